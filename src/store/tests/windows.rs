//! Two windows on one store.

use super::*;

#[test]
fn two_windows_keep_each_others_changes() {
    let (storage, mut left) = lived_in();
    let mut right = open(&storage);
    left.add_player("Bert", NOON).unwrap();
    right.add_player("Cleo", NOON).unwrap();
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
    let (storage, left) = lived_in();
    let mut windows = [left, open(&storage)].map(|it| (it.current_game().unwrap(), it));
    for ply in 0..128 {
        for (seed, (game, store)) in (0..).zip(&mut windows) {
            advance(game, 1, ply * 2 + seed);
            store.save_game(game);
        }
    }
    let history = open(&storage).history();
    assert_eq!(history.len(), 4);
    assert!(windows.iter().all(|(game, _)| history.contains(game)));
}

#[test]
fn a_game_overwritten_by_a_tab_without_a_lock_is_filed_again() {
    let (storage, mut store) = lived_in();
    let as_the_other_tab_saw_it = text_of(&storage, DECEMBER);
    store.save_game(&mut finished(7));
    storage.write(DECEMBER, &as_the_other_tab_saw_it).unwrap();
    store.refresh();
    assert_eq!(open(&storage).history().len(), 4);
}

#[test]
fn a_refresh_with_nothing_to_mend_writes_nothing_for_another_tab_to_answer() {
    let (storage, mut store) = lived_in();
    store.save_game(&mut StoredGame { ending: Ending::Stopped, ..new_game(NOON) });
    storage.set_failure(Some(StorageError::Full));
    store.refresh();
    assert_eq!(notices(&mut store), []);
}

/// Two windows, each with the same game in progress on its board.
fn two_windows() -> [(Store, StoredGame); 2] {
    let (storage, left) = lived_in();
    [left, open(&storage)].map(|store| {
        let game = store.current_game().unwrap();
        (store, game)
    })
}

/// What one window can do to a game.
const CHANGES: [fn(&mut StoredGame); 6] = [
    |game| advance(game, 4, 1),
    |game| advance(game, 128, 1),
    |game| game.undone.extend(game.game.undo()),
    |game| game.ending = Ending::Stopped,
    |game| game.ending = Ending::Resigned(Color::Black),
    |game| game.assisted = true,
];

#[test]
fn a_window_that_has_fallen_behind_is_handed_the_newer_game() {
    for change in CHANGES {
        let [(mut ahead, mut game), (behind, old)] = two_windows();
        assert_eq!(behind.newer_version_of(&old), None);
        change(&mut game);
        ahead.save_game(&mut game);
        assert_eq!(ahead.newer_version_of(&game), None);
        assert_eq!(behind.newer_version_of(&old), Some(game));
    }
}

#[test]
fn a_window_that_has_fallen_behind_files_no_copy_of_its_old_position() {
    let endings = [Ending::InProgress, Ending::SetAside, Ending::Stopped];
    for (change, ending) in CHANGES[..5].iter().flat_map(|it| endings.map(|ending| (it, ending))) {
        let [(mut ahead, mut game), (mut behind, mut old)] = two_windows();
        change(&mut game);
        ahead.save_game(&mut game);
        let history = ahead.history();
        old.ending = ending;
        behind.save_game(&mut old);
        assert_eq!(behind.history(), history);
    }
}

#[test]
fn a_window_that_repeats_the_others_moves_files_no_copy_either() {
    let [(mut ahead, mut game), (mut behind, mut old)] = two_windows();
    advance(&mut game, 4, 1);
    ahead.save_game(&mut game);
    advance(&mut old, 2, 1);
    old.ending = Ending::Stopped;
    behind.save_game(&mut old);
    assert_eq!(behind.history()[2..], [game]);
}

#[test]
fn a_hint_in_one_window_is_not_undone_by_a_move_in_the_other() {
    let [(mut helped, mut game), (mut other, mut same)] = two_windows();
    game.assisted = true;
    helped.save_game(&mut game);
    advance(&mut same, 1, 1);
    other.save_game(&mut same);
    assert!(same.assisted && same.id == game.id);
}

#[test]
fn deleted_games_do_not_come_back_through_another_window() {
    let [(mut left, _), (mut right, mut on_board)] = two_windows();
    let mut just_ended = finished(7);
    right.save_game(&mut just_ended);
    let all = ids(&right.history());
    left.delete_games(&all[1..]);
    right.refresh();
    assert!(right.newer_version_of(&on_board).unwrap().is_deleted());
    on_board.ending = Ending::SetAside;
    right.save_game(&mut on_board);
    right.save_game(&mut just_ended);
    right.save_game(&mut finished(8));
    left.refresh();
    assert_eq!(ids(&left.history()), [all[0], finished(8).id]);
}

#[test]
fn whoever_plays_on_in_a_deleted_game_keeps_it() {
    let [(mut left, game), (mut right, mut on_board)] = two_windows();
    left.delete_games(&[game.id]);
    advance(&mut on_board, 1, 1);
    right.save_game(&mut on_board);
    left.refresh();
    assert_eq!(left.current_game(), Some(on_board));
}

#[test]
fn giving_up_a_replay_without_a_move_of_its_own_spares_another_windows_moves() {
    let storage = MemoryStorage::default();
    let (mut one, mut other, mut replay) = (open(&storage), open(&storage), finished(1));
    one.save_game(&mut replay);
    (replay.game, replay.ending) = (replay.game.truncated(10), Ending::InProgress);
    one.save_game(&mut replay);
    let mut further = replay.clone();
    advance(&mut further, 6, 99);
    other.save_game(&mut further);
    replay.ending = Ending::Resigned(Color::Black);
    one.save_game(&mut replay);
    assert_eq!(open(&storage).history()[1..], [further]);
}
