//! Damage, newer versions, two windows, full disks and backups.

use super::*;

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
fn with_both_copies_damaged_the_entries_before_the_damage_are_kept() {
    let (store, _) = lived_in();
    let whole = text_of(&store, DECEMBER);
    store.write(DECEMBER, &whole[..whole.len() - 30]).unwrap();
    store.write("games-2026-12.bak", "?").unwrap();
    let mut records = open(&store);
    assert_eq!(records.history()[0].game, finished(1).game);
    assert!(matches!(records.take_notice(), Some(Notice::Damaged { is_recovered: false, .. })));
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
fn a_value_out_of_range_counts_as_damage() {
    let (store, _) = lived_in();
    let too_loud = text_of(&store, "settings.ron").replace("volume:3", "volume:200");
    store.write("settings.ron", &too_loud).unwrap();
    assert_eq!(open(&store).settings().volume, 3);
}

#[test]
fn a_newer_document_is_left_untouched_and_play_goes_on() {
    let (store, _) = lived_in();
    let newer = "(version: 2 <something new>";
    for name in ["players.ron", DECEMBER] {
        store.write(name, newer).unwrap();
    }
    let mut records = open(&store);
    records.add_player("Bert").unwrap();
    records.save_game(&mut finished(7));
    assert_eq!(names(&records), ["Guest", "Bert"]);
    assert_eq!(notices(&mut records), [Notice::Newer]);
    assert_eq!([text_of(&store, "players.ron"), text_of(&store, DECEMBER)], [newer; 2]);
    assert_eq!(open(&store).history()[0].game, finished(7).game);
}

#[test]
fn a_full_store_is_reported_once_and_gets_everything_when_there_is_room() {
    let (store, mut records) = lived_in();
    store.set_failure(Some(StoreError::Full));
    records.add_player("Bert").unwrap();
    records.save_game(&mut finished(7));
    assert_eq!(notices(&mut records), [Notice::Full]);
    assert_eq!(records.history().len(), 4);
    store.set_failure(None);
    records.save_game(&mut finished(8));
    let mut reopened = open(&store);
    assert_eq!(reopened.history().len(), 5);
    assert_eq!(names(&reopened), ["Guest", "Anna", "Bert"]);
}

#[test]
fn two_windows_keep_each_others_changes() {
    let (store, mut left) = lived_in();
    let mut right = open(&store);
    left.add_player("Bert").unwrap();
    right.add_player("Cleo").unwrap();
    left.update_settings(|settings| settings.sound = false);
    right.update_settings(|settings| settings.auto_pass = true);
    let (mut one, mut other) = (finished(7), finished(8));
    other.id = one.id;
    left.save_game(&mut one);
    right.save_game(&mut other);
    left.refresh();
    assert_eq!(names(&left), ["Guest", "Anna", "Bert", "Cleo"]);
    assert!(!left.settings().sound && left.settings().auto_pass);
    assert_eq!(left.history().len(), 5);
}

#[test]
fn one_game_resumed_in_two_windows_becomes_two_games() {
    let (store, left) = lived_in();
    let mut windows = [left, open(&store)].map(|it| (it.current_game().unwrap(), it));
    for ply in 0..128 {
        for (seed, (game, records)) in (0..).zip(&mut windows) {
            advance(game, 1, ply * 2 + seed);
            records.save_game(game);
        }
    }
    let history = open(&store).history();
    assert_eq!(history.len(), 4);
    assert!(windows.iter().all(|(game, _)| history.contains(game)));
}

#[test]
fn a_game_overwritten_by_a_tab_without_a_lock_is_filed_again() {
    let (store, mut records) = lived_in();
    let as_the_other_tab_saw_it = text_of(&store, DECEMBER);
    records.save_game(&mut finished(7));
    store.write(DECEMBER, &as_the_other_tab_saw_it).unwrap();
    records.refresh();
    assert_eq!(open(&store).history().len(), 4);
}

#[test]
fn a_backup_carries_everything_and_importing_it_twice_adds_nothing() {
    let (_, mut source) = lived_in();
    let backup = source.backup();
    assert_eq!(source.import_backup(backup.as_bytes()), Ok(Imported::default()));

    let mut target = open(&MemoryStore::default());
    let mut same_id = StoredGame { id: finished(1).id, ..finished(9) };
    target.save_game(&mut same_id);
    assert_eq!(target.import_backup(backup.as_bytes()), Ok(Imported { games: 3, players: 1 }));
    let once = target.backup();
    assert_eq!(target.import_backup(backup.as_bytes()), Ok(Imported::default()));
    assert_eq!(target.backup(), once);
    assert_eq!((target.settings().volume, target.history().len()), (3, 4));
}

#[test]
fn an_old_backup_does_not_take_a_finished_game_back() {
    let (_, mut records) = lived_in();
    let backup = records.backup();
    let mut game = records.current_game().unwrap();
    advance(&mut game, 128, 5);
    records.save_game(&mut game);
    let history = records.history();
    assert_eq!(records.import_backup(backup.as_bytes()), Ok(Imported::default()));
    assert_eq!(records.history(), history);
}

#[test]
fn a_backup_that_cannot_be_read_changes_nothing() {
    let backup = lived_in().1.backup();
    let mut records = open(&MemoryStore::default());
    let refusals = [
        (&backup[..backup.len() - 9], Unreadable::Damaged),
        ("(version: 99)", Unreadable::Newer),
        ("f5d6", Unreadable::Foreign),
    ];
    for (text, refusal) in refusals {
        assert_eq!(records.import_backup(text.as_bytes()), Err(refusal));
    }
    assert_eq!((records.players().len(), records.history().len()), (1, 0));
    let mailed = format!("\u{FEFF}{}", backup.replace('\n', "\r\n"));
    assert_eq!(records.import_backup(mailed.as_bytes()), Ok(Imported { games: 3, players: 1 }));
}

/// A backup of each format version, with something in every collection.
const FIXTURES: [&str; format::VERSION as usize] =
    [include_str!("../../../tests/fixtures/save-version-1.ron")];

#[test]
fn damaged_saves_are_refused_or_usable() {
    let mut accepted = 0;
    for damaged in crate::mutation::mutants(FIXTURES[0].as_bytes()).take(10_000) {
        let store = MemoryStore::default();
        store.write(DECEMBER, &String::from_utf8_lossy(&damaged)).unwrap();
        let mut records = open(&store);
        accepted += usize::from(records.import_backup(&damaged).is_ok());
        let history = records.history();
        for player in records.players() {
            assert!(Statistics::of(player, &history).total.played as usize <= history.len());
        }
        let backup = records.backup();
        assert_eq!(records.import_backup(backup.as_bytes()).map(|added| added.players), Ok(0));
    }
    assert!((100..9_000).contains(&accepted), "{accepted}");
}

#[test]
fn the_latest_fixture_has_every_collection() {
    let mut contents = format::Contents::new();
    format::read(FIXTURES.last().unwrap().as_bytes(), &mut contents).unwrap();
    assert!(COLLECTIONS.iter().all(|collection| !contents[collection.name].is_empty()));
}

#[test]
fn a_refresh_with_nothing_to_mend_writes_nothing_for_another_tab_to_answer() {
    let (store, mut records) = lived_in();
    records.save_game(&mut StoredGame { ending: Ending::Stopped, ..new_game(NOON) });
    store.set_failure(Some(StoreError::Full));
    records.refresh();
    assert_eq!(notices(&mut records), []);
}

#[test]
fn a_save_of_every_version_still_reads() {
    for fixture in FIXTURES {
        let mut records = open(&MemoryStore::default());
        assert_eq!(
            records.import_backup(fixture.as_bytes()),
            Ok(Imported { games: 3, players: 1 })
        );
        assert_eq!(names(&records), ["Guest", "Zoë 為"]);
        assert_eq!(records.settings().language, Some(Language::German));
        let statistics = Statistics::of(records.players()[1], &records.history());
        assert_eq!((statistics.total.played, statistics.margins), (2, vec![13]));
    }
}
