//! The roster and the history, in one window.

use super::*;

#[test]
fn names_in_any_script_are_kept_whole() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    let wanted = ["\"Q\" \\ {x} //", "Ömer", "Александр", "為則英司 🙂"];
    for name in wanted {
        store.add_player(name, NOON).unwrap();
    }
    assert_eq!(names(&open(&storage))[1..], wanted);
}

#[test]
fn a_name_must_be_new_and_of_some_length() {
    let (_, mut store) = lived_in();
    assert_eq!(store.add_player(" \t", NOON), Err(NameError::Empty));
    assert_eq!(store.add_player(" ANNA ", NOON), Err(NameError::Taken));
    assert_eq!(store.add_player("gast", NOON), Err(NameError::Taken));
    assert_eq!(store.add_player(&"ü".repeat(MAX_NAME_LENGTH + 1), NOON), Err(NameError::TooLong));
    assert_eq!(store.rename_player(store.players()[1], "ANNA"), Ok(()));
}

#[test]
fn a_deleted_player_keeps_a_name_but_passes_no_games_to_a_namesake() {
    let (_, mut store) = lived_in();
    let anna = store.players()[1];
    store.update_settings(|settings| settings.setup.players[0] = anna);
    store.delete_player(anna);
    store.delete_player(PlayerId::GUEST);
    assert_eq!(names(&store), ["Guest"]);
    assert_eq!(store.settings().setup.players[0], PlayerId::GUEST);
    assert_eq!(store.player_name(anna, Language::German), "Anna");
    assert_ne!(store.add_player("Anna", NOON), Ok(anna));
}

#[test]
fn the_game_in_progress_resumes_as_it_was() {
    let storage = MemoryStorage::default();
    let start = Position::OTHELLO.with_to_move(Color::White).with_handicap(Color::Black, 3);
    let mut game = StoredGame { game: Game::new(start), assisted: true, ..new_game(NOON) };
    game.seats.white = Seat::Named("Tastet Marc".to_owned());
    (game.undo, game.settled) = (UndoRule::Once, 4);
    (game.is_paused, game.is_continued) = (true, true);
    game = game.in_zone(-34_200).dealt_from(&Setup { color: None, ..Setup::default() });
    advance(&mut game, 23, 1);
    game.undone = [(); 3].map(|()| game.game.undo().unwrap()).to_vec();
    open(&storage).save_game(&mut game);
    assert_eq!(open(&storage).current_game(), Some(game));
}

#[test]
fn a_game_set_aside_can_be_resumed_and_stays_one_game() {
    let (storage, mut store) = lived_in();
    let mut game = store.current_game().unwrap();
    game.ending = Ending::SetAside;
    store.save_game(&mut game);
    assert_eq!(store.current_game(), None);

    let mut resumed = open(&storage).history().pop().unwrap();
    resumed.ending = Ending::InProgress;
    resumed.game.undo();
    store.save_game(&mut resumed);
    assert_eq!((store.current_game().unwrap().id, store.history().len()), (game.id, 3));
}

#[test]
fn a_game_left_before_its_first_move_is_dropped() {
    let (_, mut store) = lived_in();
    store.save_game(&mut StoredGame { ending: Ending::SetAside, ..new_game(NOON) });
    assert_eq!(store.history().len(), 3);
}

#[test]
fn starting_up_and_saving_a_move_leave_the_history_unread() {
    let (storage, _) = lived_in();
    storage.write(DECEMBER, "reading this would raise a notice").unwrap();
    let mut store = open(&storage);
    let mut game = store.current_game().unwrap();
    advance(&mut game, 1, 1);
    store.save_game(&mut game);
    assert_eq!(notices(&mut store), []);
}

#[test]
fn the_history_can_be_read_a_month_at_a_time() {
    let (storage, mut store) = lived_in();
    store.save_game(&mut StoredGame { id: new_game(0).id, ..finished(7) });
    let reopened = open(&storage);
    assert_eq!([(); 3].map(|()| reopened.read_ahead()), [true, true, false]);
    assert_eq!(reopened.history(), store.history());
}

#[test]
fn a_resigned_game_keeps_its_ending_and_time_and_is_exported_as_a_loss() {
    let storage = MemoryStorage::default();
    let ending = Ending::Resigned(Color::Black);
    let mut game = StoredGame { ending, ended: Some(NOON + 412), ..new_game(NOON) };
    open(&storage).save_game(&mut game);
    let store = open(&storage);
    assert_eq!(store.history(), [game.clone()]);
    let recorded = store.scoresheet(&game, Language::English).recorded;
    assert_eq!(recorded, Some(crate::notation::Verdict::Win(Color::White)));
}

#[test]
fn a_game_is_dated_by_the_clock_at_its_start() {
    let half_past_midnight_in_berlin = 1_784_068_200;
    let storage = MemoryStorage::default();
    let mut game = new_game(half_past_midnight_in_berlin).in_zone(7200);
    advance(&mut game, 1, 1);
    open(&storage).save_game(&mut game);
    let store = open(&storage);
    let sheet = store.scoresheet(&store.current_game().unwrap(), Language::English);
    assert_eq!(sheet.date.unwrap().to_string(), "2026-07-15");
}

/// Takes back the end of a finished game, as the table does, and saves.
fn undo_the_end(store: &mut Store, game: &mut StoredGame) {
    game.game = game.game.truncated(50);
    (game.ending, game.ended, game.assisted) = (Ending::InProgress, None, true);
    store.save_game(game);
}

#[test]
fn a_game_finished_again_after_an_undo_is_filed_once() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    let mut original = StoredGame { ended: Some(NOON + 300), ..finished(1) };
    store.save_game(&mut original);
    let mut game = original.clone();
    for _ in 0..3 {
        undo_the_end(&mut store, &mut game);
        assert_eq!(open(&storage).history(), [original.clone(), game.clone()]);
        (game.game, game.ending) = (original.game.clone(), Ending::PlayedOut);
        store.save_game(&mut game);
        assert_eq!(game, original);
        assert_eq!(open(&storage).history(), [original.clone()]);
    }
    store.save_game(&mut finished(1));
    assert_eq!(store.history(), [original]);
}

#[test]
fn what_follows_an_undone_end_is_kept_only_with_a_move_of_its_own() {
    for (plies, ending, kept) in [
        (0, Ending::SetAside, 1),
        (0, Ending::Stopped, 1),
        (0, Ending::Resigned(Color::Black), 1),
        (5, Ending::SetAside, 2),
    ] {
        let mut store = open(&MemoryStorage::default());
        let mut game = finished(1);
        store.save_game(&mut game);
        undo_the_end(&mut store, &mut game);
        advance(&mut game, plies, 99);
        game.ending = ending;
        store.save_game(&mut game);
        assert_eq!((store.history().len(), store.current_game()), (kept, None));
        assert_eq!(store.history()[0].game, finished(1).game);
        assert_eq!(store.newer_version_of(&game), None);
    }
}

#[test]
fn a_usual_game_leaves_room_for_ten_thousand_in_a_browser() {
    const CHARACTERS_IN_LOCAL_STORAGE: usize = 5 << 20;
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    let anna = store.add_player("Anna", NOON).unwrap();
    for seed in 0..50 {
        let mut game = finished(seed).in_zone(3600).dealt_from(&Setup::default());
        (game.seats.black, game.ended) = (Seat::Player(anna), Some(NOON + 999));
        store.save_game(&mut game);
    }
    assert!(
        storage.size() / 50 * 10_000 < CHARACTERS_IN_LOCAL_STORAGE * 8 / 10,
        "{}",
        storage.size()
    );
}

#[test]
fn the_same_moves_against_another_opponent_are_another_game() {
    let mut store = open(&MemoryStorage::default());
    for level in [Level::Giga2, Level::Giga3] {
        let mut stored = finished(1);
        stored.seats.white = Seat::Computer(level);
        store.save_game(&mut stored);
    }
    assert_eq!(store.history().len(), 2);
}

#[test]
fn a_deleted_players_game_goes_on_under_whoever_has_the_name_now() {
    let (_, mut store) = lived_in();
    let (anna, mut game) = (store.players()[1], store.current_game().unwrap());
    game.seats.black = Seat::Player(anna);
    store.save_game(&mut game);
    store.delete_player(anna);
    assert_eq!(store.successor(anna), PlayerId::GUEST);
    let new_anna = store.add_player("anna", NOON + 1).unwrap();
    store.save_game(&mut game);
    assert_eq!(store.current_game().unwrap().rematch().players[0], new_anna);
}

#[test]
fn a_newcomer_can_keep_guests_games_and_progress_also_against_a_second_window() {
    let (storage, mut store) = lived_in();
    let (mut other, anna) = (open(&storage), store.players()[1]);
    let mut on_its_board = other.current_game().unwrap();
    store.update_practice(PlayerId::GUEST, |practice| practice.solve_daily(7));
    let before = Statistics::of(PlayerId::GUEST, &store.history());
    store.give_guests_records_to(anna);
    advance(&mut on_its_board, 1, 1);
    other.save_game(&mut on_its_board);
    let store = open(&storage);
    assert_eq!(Statistics::of(anna, &store.history()), before);
    assert!(store.practice(anna).has_solved_daily(7) && !store.has_guest_played());
}

#[test]
fn progress_alone_is_worth_keeping() {
    let mut store = open(&MemoryStorage::default());
    store.update_settings(|settings| settings.sound = false);
    assert!(!store.has_anything());
    store.update_practice(PlayerId::GUEST, |practice| practice.solve_daily(7));
    assert!(store.has_anything());
}
