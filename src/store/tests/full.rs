//! A store with no room.

use super::*;
use crate::notation::Scoresheet;
use crate::records::library::Collection;

fn fill(storage: &MemoryStorage) {
    storage.set_quota(Some(storage.size()));
}

/// Another player's backup, with `games` games of November.
fn berts_backup(games: u64) -> String {
    let mut store = open(&MemoryStorage::default());
    let bert = store.add_player("Bert", NOON).unwrap();
    for seed in 0..games {
        let id = new_game(NOON - 30 * 86_400 + seed as i64).id;
        let mut game = StoredGame { id, ..finished(seed) };
        game.seats.black = Seat::Player(bert);
        store.save_game(&mut game);
    }
    store.backup()
}

#[test]
fn every_kind_of_change_is_flagged_and_retried_every_time_that_the_store_fills() {
    let changes: [fn(&mut Store); 8] = [
        |store| store.save_game(&mut finished(7)),
        |store| store.save_game(&mut finished(8)),
        |store| {
            let mut game = store.current_game().unwrap();
            advance(&mut game, 2, 1);
            store.save_game(&mut game);
        },
        |store| _ = store.add_player("Cleo", NOON),
        |store| store.update_settings(|settings| settings.sound = false),
        |store| store.update_practice(PlayerId::GUEST, |practice| practice.solve_daily(7)),
        |store| store.update_club(|club| club.coins = 3),
        |store| _ = import(store, &berts_backup(2)),
    ];
    let (storage, mut store) = lived_in();
    for change in changes {
        let before = open(&storage).backup();
        fill(&storage);
        change(&mut store);
        assert!(store.has_unsaved() && !store.retry());
        assert_eq!(notices(&mut store), [Notice::Full]);
        assert!(!store.retry() && notices(&mut store).is_empty());
        let in_memory = store.backup();
        assert!(in_memory != before && open(&storage).backup() == before);
        storage.set_quota(None);
        assert!(store.retry() && !store.has_unsaved());
        assert_eq!(open(&storage).backup(), in_memory);
    }
}

#[test]
fn a_finished_game_that_only_its_month_has_no_room_for_is_saved_all_the_same() {
    let (storage, mut store) = lived_in();
    let mut game = store.current_game().unwrap();
    advance(&mut game, 128, 1);
    storage.set_quota(Some(storage.size() + 100));
    store.save_game(&mut game);
    assert!(!text_of(&storage, DECEMBER).contains(&game.id.key()));
    assert_eq!((store.has_unsaved(), notices(&mut store)), (false, vec![]));
    assert_eq!(open(&storage).history().pop(), Some(game));
}

#[test]
fn an_import_reports_as_saved_only_what_was_written() {
    let (storage, mut store) = lived_in();
    let backup = berts_backup(20);
    storage.set_quota(Some(storage.size() + 500));
    let first = import(&mut store, &backup);
    let bert = store.players()[2];
    assert_eq!(first.saved, Added { players: vec![bert], ..Added::default() });
    assert_eq!(first.waiting, Added { games: 20, ..Added::default() });
    let again = import(&mut store, &backup);
    assert_eq!((again.saved, again.waiting), (Added::default(), first.waiting));
    assert_eq!(open(&storage).history().len(), 3);
}

#[test]
fn deleting_games_makes_room_for_what_was_waiting() {
    let (storage, mut store) = lived_in();
    import(&mut store, &berts_backup(20));
    fill(&storage);
    let (size, november) = (storage.size(), ids(&store.history()[..20]));
    store.save_game(&mut finished(7));
    assert!(store.has_unsaved());
    store.delete_games(&november);
    assert!(!store.has_unsaved() && storage.size() < size / 2);
    assert_eq!(open(&storage).history().len(), 4);
}

#[test]
fn games_are_deleted_even_from_a_month_that_has_more_waiting() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    import(&mut store, &berts_backup(2));
    let old = ids(&store.history());
    fill(&storage);
    import(&mut store, &berts_backup(20));
    store.delete_games(&old);
    assert_eq!((store.history().len(), open(&storage).history().len()), (18, 0));
    assert!(store.has_unsaved());
}

#[test]
fn games_can_be_deleted_from_a_disk_without_one_free_byte() {
    let (storage, store) = lived_in();
    let history = store.history();
    storage.set_disk_size(storage.size());
    let mut store = open(&storage);
    store.delete_games(&[history[0].id]);
    assert!(!store.has_unsaved());
    assert_eq!(open(&storage).history(), history[1..]);
}

#[test]
fn a_stale_move_that_is_retried_does_not_replace_the_finished_game() {
    let (storage, mut stale) = lived_in();
    let (mut other, mut game) = (open(&storage), stale.current_game().unwrap());
    let mut finished = game.clone();
    fill(&storage);
    advance(&mut game, 1, 1);
    stale.save_game(&mut game);
    storage.set_quota(None);
    advance(&mut finished, 128, 1);
    other.save_game(&mut finished);
    assert!(stale.retry());
    assert_eq!(open(&storage).history()[2..], [finished]);
}

#[test]
fn a_retry_keeps_what_another_window_changed_in_the_same_record() {
    let (storage, mut late) = lived_in();
    storage.set_failure(Some(StorageError::Full));
    late.update_settings(|settings| settings.sound = false);
    late.update_practice(PlayerId::GUEST, |practice| practice.solve_daily(7));
    storage.set_failure(None);
    let mut other = open(&storage);
    other.update_settings(|settings| settings.volume = 9);
    other.update_practice(PlayerId::GUEST, |it| it.add_card("1".into(), Default::default()));
    assert!(late.retry());
    let (settings, practice) =
        (open(&storage).settings(), open(&storage).practice(PlayerId::GUEST));
    assert_eq!((settings.sound, settings.volume), (false, 9));
    assert!(practice.has_solved_daily(7) && practice.has_searched("1"));
}

#[test]
fn a_refused_deletion_is_given_up_and_never_hits_what_comes_back() {
    let (storage, mut store) = lived_in();
    let (mut file, sheet) = (Collection::new("Year"), Scoresheet::new(finished(1).game));
    let study = StudyKey::of_other(&sheet.game);
    file.add(&sheet);
    store.add_to_library(&file);
    store.update_study(&study, &sheet, |tree| tree.note = "Why?".into());
    let (whole, games, id) =
        (store.backup(), ids(&store.history()), store.collections()[0].0.clone());
    let deletions: [&dyn Fn(&mut Store); 4] = [
        &|store| assert!(!store.delete_games(&games[..1])),
        &|store| assert!(!store.delete_games(&games[2..])),
        &|store| store.delete_collection(&id),
        &|store| store.delete_study(&study),
    ];
    for delete in deletions {
        storage.set_failure(Some(StorageError::Unavailable));
        delete(&mut store);
        assert_eq!((notices(&mut store), store.has_unsaved()), (vec![Notice::NotDeleted], false));
        storage.set_failure(None);
        store.refresh();
        assert_eq!(store.backup(), whole);
    }
}

#[test]
fn a_replay_is_no_second_game_when_the_first_has_gone_to_a_newcomer_meanwhile() {
    let (mut store, mut replay) = (open(&MemoryStorage::default()), finished(1));
    store.save_game(&mut replay);
    let whole = replay.game.clone();
    (replay.game, replay.ending) = (whole.truncated(50), Ending::InProgress);
    store.save_game(&mut replay);
    let anna = store.add_player("Anna", NOON).unwrap();
    store.pass_games_on(PlayerId::GUEST, anna, |game| game.ending.is_final());
    (replay.game, replay.ending) = (whole, Ending::PlayedOut);
    store.save_game(&mut replay);
    assert_eq!(store.history().len(), 1);
}
