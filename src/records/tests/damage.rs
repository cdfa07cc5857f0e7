//! Damaged documents and backups.

use super::*;

const SPARE: &str = "games-2026-12.bak";

#[test]
fn a_damaged_document_is_set_aside_and_its_last_good_state_recovered() {
    let (store, mut before) = lived_in();
    let history = before.history();
    for (name, damage) in
        [(DECEMBER, ""), ("playing.bak", "?"), ("players.ron", "(version: 1, players: {\"1\":(na")]
    {
        store.write(name, damage).unwrap();
        let mut records = open(&store);
        assert_eq!(records.history(), history);
        assert_eq!(names(&records), ["Guest", "Anna"]);
        let kept_as = format!("{name}.damaged-1");
        assert_eq!(text_of(&store, &kept_as), damage);
        assert_eq!(notices(&mut records), [Notice::Damaged { kept_as, is_recovered: true }]);
    }
    assert_eq!(notices(&mut open(&store)), []);
}

#[test]
fn later_damage_does_not_overwrite_what_was_set_aside() {
    let (store, _) = lived_in();
    for damage in ["first", "second"] {
        store.write("players.ron", damage).unwrap();
        open(&store);
    }
    assert_eq!(text_of(&store, "players.ron.damaged-1"), "first");
    assert_eq!(text_of(&store, "players.ron.damaged-2"), "second");
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_overwritten() {
    let (store, _) = lived_in();
    store.write("players.ron", "?").unwrap();
    store.set_failure(Some(StoreError::Full));
    assert_eq!(names(&open(&store)), ["Guest", "Anna"]);
    assert_eq!(text_of(&store, "players.ron"), "?");
}

#[test]
fn every_flipped_bit_in_either_copy_is_noticed_and_the_other_copy_used() {
    let (store, mut before) = lived_in();
    let (history, sound) = (before.history(), text_of(&store, DECEMBER));
    for (name, bit) in (0..8 * sound.len()).flat_map(|bit| [(DECEMBER, bit), (SPARE, bit)]) {
        let store = MemoryStore::default();
        store.plant(DECEMBER, sound.clone());
        store.plant(SPARE, sound.clone());
        let mut damaged = sound.clone().into_bytes();
        damaged[bit / 8] ^= 1 << (bit % 8);
        store.plant(name, damaged);
        let mut records = open(&store);
        assert_eq!(records.history(), history[..2], "{name} {bit}");
        let notice = Notice::Damaged { kept_as: format!("{name}.damaged-1"), is_recovered: true };
        assert_eq!(notices(&mut records), [notice], "{name} {bit}");
        assert_eq!([text_of(&store, DECEMBER), text_of(&store, SPARE)], [&sound[..]; 2]);
    }
}

#[test]
fn a_backup_with_any_bit_flipped_is_refused_as_damaged() {
    let backup = lived_in().1.backup();
    let records = open(&MemoryStore::default());
    for bit in 0..8 * backup.len() {
        let mut damaged = backup.clone().into_bytes();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let refusal = records.plan_import(&damaged).err();
        assert_eq!(refusal, Some(Unreadable::Damaged), "{bit}");
    }
}

#[test]
fn with_both_copies_damaged_every_line_that_either_still_has_is_kept() {
    let (store, mut before) = lived_in();
    let (history, sound) = (before.history(), text_of(&store, DECEMBER));
    store.plant(DECEMBER, &sound[..sound.len() - 30]);
    store.plant(SPARE, sound.replacen("black", "bl#ck", 1));
    let mut records = open(&store);
    assert_eq!(records.history(), history);
    assert!(matches!(records.take_notice(), Some(Notice::Damaged { is_recovered: false, .. })));
    assert_eq!(text_of(&store, DECEMBER), sound);
}

#[test]
fn a_spare_that_fell_behind_or_is_missing_is_made_anew() {
    let (store, mut records) = lived_in();
    let old = text_of(&store, SPARE);
    records.save_game(&mut finished(7));
    store.plant(SPARE, old);
    assert_eq!(open(&store).history().len(), 4);
    assert_eq!(text_of(&store, SPARE), text_of(&store, DECEMBER));
    for lost in [SPARE, DECEMBER] {
        store.remove(lost).unwrap();
        assert_eq!(open(&store).history().len(), 4);
        assert_eq!(text_of(&store, SPARE), text_of(&store, DECEMBER));
    }
}

#[test]
fn damaged_saves_are_refused_or_usable() {
    let resealed = |text: Vec<u8>| format::sealed(&String::from_utf8_lossy(&text)).into_bytes();
    let body = FIXTURES[1].split_once('\n').unwrap().1;
    let first = crate::mutation::mutants(FIXTURES[0].as_bytes()).take(3_000);
    let second = crate::mutation::mutants(body.as_bytes()).take(3_000).map(resealed);
    let mut accepted = 0;
    for damaged in first.chain(second) {
        let store = MemoryStore::default();
        store.plant(DECEMBER, damaged.clone());
        let mut records = open(&store);
        let imported = records.plan_import(&damaged).map(|plan| records.import(plan, &[]));
        accepted += usize::from(imported.is_ok());
        let history = records.history();
        history.iter().for_each(|game| _ = game.rematch());
        for player in records.players() {
            assert!(Statistics::of(player, &history).total.played as usize <= history.len());
        }
        let backup = records.backup();
        assert_eq!(import(&mut records, &backup).saved.players, []);
    }
    assert!((3_030..5_700).contains(&accepted), "{accepted}");
}
