//! Damaged documents and backups.

use super::*;

const SPARE: &str = "games-2026-12.bak";

#[test]
fn a_damaged_document_is_set_aside_and_its_last_good_state_recovered() {
    let (storage, before) = lived_in();
    let history = before.history();
    for (name, damage) in
        [(DECEMBER, ""), ("playing.bak", "?"), ("players.ron", "(version: 1, players: {\"1\":(na")]
    {
        storage.write(name, damage).unwrap();
        let mut store = open(&storage);
        assert_eq!(store.history(), history);
        assert_eq!(names(&store), ["Guest", "Anna"]);
        let kept_as = format!("{name}.damaged-1");
        assert_eq!(text_of(&storage, &kept_as), damage);
        assert_eq!(notices(&mut store), [Notice::Damaged { kept_as, is_recovered: true }]);
    }
    assert_eq!(notices(&mut open(&storage)), []);
}

#[test]
fn later_damage_does_not_overwrite_what_was_set_aside() {
    let (storage, _) = lived_in();
    for damage in ["first", "second"] {
        storage.write("players.ron", damage).unwrap();
        open(&storage);
    }
    assert_eq!(text_of(&storage, "players.ron.damaged-1"), "first");
    assert_eq!(text_of(&storage, "players.ron.damaged-2"), "second");
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_overwritten() {
    let (storage, _) = lived_in();
    storage.write("players.ron", "?").unwrap();
    storage.set_failure(Some(StorageError::Full));
    assert_eq!(names(&open(&storage)), ["Guest", "Anna"]);
    assert_eq!(text_of(&storage, "players.ron"), "?");
}

#[test]
fn every_flipped_bit_in_either_copy_is_noticed_and_the_other_copy_used() {
    let (storage, before) = lived_in();
    let (history, sound) = (before.history(), text_of(&storage, DECEMBER));
    for (name, bit) in (0..8 * sound.len()).flat_map(|bit| [(DECEMBER, bit), (SPARE, bit)]) {
        let storage = MemoryStorage::default();
        storage.plant(DECEMBER, sound.clone());
        storage.plant(SPARE, sound.clone());
        let mut damaged = sound.clone().into_bytes();
        damaged[bit / 8] ^= 1 << (bit % 8);
        storage.plant(name, damaged);
        let mut store = open(&storage);
        assert_eq!(store.history(), history[..2], "{name} {bit}");
        let notice = Notice::Damaged { kept_as: format!("{name}.damaged-1"), is_recovered: true };
        assert_eq!(notices(&mut store), [notice], "{name} {bit}");
        assert_eq!([text_of(&storage, DECEMBER), text_of(&storage, SPARE)], [&sound[..]; 2]);
    }
}

#[test]
fn a_backup_with_any_bit_flipped_is_refused_as_damaged() {
    let backup = lived_in().1.backup();
    let store = open(&MemoryStorage::default());
    for bit in 0..8 * backup.len() {
        let mut damaged = backup.clone().into_bytes();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let refusal = store.plan_import(&damaged).err();
        assert_eq!(refusal, Some(Unreadable::Damaged), "{bit}");
    }
}

#[test]
fn with_both_copies_damaged_every_line_that_either_still_has_is_kept() {
    let (storage, before) = lived_in();
    let (history, sound) = (before.history(), text_of(&storage, DECEMBER));
    storage.plant(DECEMBER, &sound[..sound.len() - 30]);
    storage.plant(SPARE, sound.replacen("black", "bl#ck", 1));
    let mut store = open(&storage);
    assert_eq!(store.history(), history);
    assert!(matches!(store.take_notice(), Some(Notice::Damaged { is_recovered: false, .. })));
    assert_eq!(text_of(&storage, DECEMBER), sound);
}

#[test]
fn a_spare_that_fell_behind_or_is_missing_is_made_anew() {
    let (storage, mut store) = lived_in();
    let old = text_of(&storage, SPARE);
    store.save_game(&mut finished(7));
    storage.plant(SPARE, old);
    assert_eq!(open(&storage).history().len(), 4);
    assert_eq!(text_of(&storage, SPARE), text_of(&storage, DECEMBER));
    for lost in [SPARE, DECEMBER] {
        storage.remove(lost).unwrap();
        assert_eq!(open(&storage).history().len(), 4);
        assert_eq!(text_of(&storage, SPARE), text_of(&storage, DECEMBER));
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
        let storage = MemoryStorage::default();
        storage.plant(DECEMBER, damaged.clone());
        let mut store = open(&storage);
        let imported = store.plan_import(&damaged).map(|plan| store.import(plan));
        accepted += usize::from(imported.is_ok());
        let history = store.history();
        history.iter().for_each(|game| _ = game.rematch());
        for player in store.players() {
            assert!(Statistics::of(player, &history).total.played as usize <= history.len());
        }
        let backup = store.backup();
        assert_eq!(import(&mut store, &backup).saved.players, []);
    }
    assert!((3_030..5_700).contains(&accepted), "{accepted}");
}
