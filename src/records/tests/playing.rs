//! The roster, the history and the figures derived from it.

use super::*;

#[test]
fn names_in_any_script_are_kept_whole() {
    let store = MemoryStore::default();
    let mut records = open(&store);
    let wanted = ["\"Q\" \\ {x} //", "Ömer", "Александр", "為則英司 🙂"];
    for name in wanted {
        records.add_player(name).unwrap();
    }
    assert_eq!(names(&open(&store))[1..], wanted);
}

#[test]
fn a_name_must_be_new_and_of_some_length() {
    let (_, mut records) = lived_in();
    assert_eq!(records.add_player(" \t"), Err(NameError::Empty));
    assert_eq!(records.add_player(" ANNA "), Err(NameError::Taken));
    assert_eq!(records.add_player("gast"), Err(NameError::Taken));
    assert_eq!(records.add_player(&"ü".repeat(MAX_NAME_LENGTH + 1)), Err(NameError::TooLong));
    assert_eq!(records.rename_player(records.players()[1], "ANNA"), Ok(()));
}

#[test]
fn a_deleted_player_keeps_a_name_but_passes_no_games_to_a_namesake() {
    let (_, mut records) = lived_in();
    let anna = records.players()[1];
    records.update_settings(|settings| settings.setup.players[0] = anna);
    records.delete_player(anna);
    records.delete_player(PlayerId::GUEST);
    assert_eq!(names(&records), ["Guest"]);
    assert_eq!(records.settings().setup.players[0], PlayerId::GUEST);
    assert_eq!(records.player_name(anna, Language::German), "Anna");
    assert_ne!(records.add_player("Anna"), Ok(anna));
}

#[test]
fn the_game_in_progress_resumes_as_it_was() {
    let store = MemoryStore::default();
    let start = Position::OTHELLO.with_to_move(Color::White).with_handicap(Color::Black, 3);
    let mut game = StoredGame { game: Game::new(start), assisted: true, ..new_game(NOON) };
    game.seats.white = Seat::Named("Tastet Marc".to_owned());
    (game.undo, game.settled) = (UndoRule::Once, 4);
    advance(&mut game, 20, 1);
    open(&store).save_game(&mut game);
    assert_eq!(open(&store).current_game(), Some(game));
}

#[test]
fn a_game_set_aside_can_be_resumed_and_stays_one_game() {
    let (store, mut records) = lived_in();
    let mut game = records.current_game().unwrap();
    game.ending = Ending::SetAside;
    records.save_game(&mut game);
    assert_eq!(records.current_game(), None);

    let mut resumed = open(&store).history().pop().unwrap();
    resumed.ending = Ending::InProgress;
    resumed.game.undo();
    records.save_game(&mut resumed);
    assert_eq!((records.current_game().unwrap().id, records.history().len()), (game.id, 3));
}

#[test]
fn a_game_left_before_its_first_move_is_dropped() {
    let (_, mut records) = lived_in();
    records.save_game(&mut StoredGame { ending: Ending::SetAside, ..new_game(NOON) });
    assert_eq!(records.history().len(), 3);
}

#[test]
fn starting_up_and_saving_a_move_leave_the_history_unread() {
    let (store, _) = lived_in();
    store.write(DECEMBER, "reading this would raise a notice").unwrap();
    let mut records = open(&store);
    let mut game = records.current_game().unwrap();
    advance(&mut game, 1, 1);
    records.save_game(&mut game);
    assert_eq!(notices(&mut records), []);
}

#[test]
fn the_history_can_be_read_a_month_at_a_time() {
    let (store, mut records) = lived_in();
    records.save_game(&mut StoredGame { id: new_game(0).id, ..finished(7) });
    let mut reopened = open(&store);
    assert_eq!([(); 3].map(|()| reopened.read_ahead()), [true, true, false]);
    assert_eq!(reopened.history(), records.history());
}

fn with_outcome(outcome: Outcome) -> StoredGame {
    let leader = [Some(Color::Black), None, Some(Color::White)][outcome as usize];
    (0..).map(finished).find(|stored| stored.game.position().leader() == leader).unwrap()
}

#[test]
fn statistics_count_outcomes_and_streaks_and_a_stopped_game_is_neither() {
    use Outcome::*;
    let mut history = [Won, Won, Won, Drawn, Won, Lost, Lost].map(with_outcome).to_vec();
    history.push(StoredGame { ending: Ending::Stopped, ..with_outcome(Won) });
    history.push(StoredGame { ending: Ending::SetAside, ..with_outcome(Won) });
    let statistics = Statistics::of(PlayerId::GUEST, &history);
    let best_score = Some(history[0].game.position().count(Color::Black));
    assert_eq!(statistics.total, Tally { played: 8, won: 4, drawn: 1, lost: 2, best_score });
    assert_eq!(statistics.by_level[&Level::Giga2], statistics.total);
    assert_eq!(statistics.total.percent_won(), Some(57));
    assert_eq!(statistics.current_streak(), Some((Lost, 2)));
    assert_eq!(statistics.longest_winning_streak(), 3);
}

#[test]
fn head_to_head_is_the_same_from_both_sides() {
    let (_, records) = lived_in();
    let (guest, anna) = (PlayerId::GUEST, records.players()[1]);
    let mut history = [with_outcome(Outcome::Won)];
    history[0].seats.white = Seat::Player(anna);
    assert_eq!(Statistics::of(guest, &history).head_to_head[&anna].won, 1);
    assert_eq!(Statistics::of(anna, &history).head_to_head[&guest].lost, 1);
}

#[test]
fn only_unassisted_games_without_handicap_are_rated() {
    let won = with_outcome(Outcome::Won);
    let handicap = Game::new(Position::GIGA.with_handicap(Color::Black, 1));
    let rating = |game| Statistics::of(PlayerId::GUEST, &[game]).rating.value();
    assert_eq!(rating(StoredGame { assisted: true, ..won.clone() }), None);
    assert_eq!(rating(StoredGame { game: handicap, ..won.clone() }), None);
    assert!(rating(won) > Some(Level::Giga1.rating()));
}

#[test]
fn a_rating_never_falls_below_the_weakest_level() {
    let mut rating = Rating::default();
    (0..5).for_each(|_| rating.add(Level::Random, Outcome::Lost));
    assert_eq!(rating.value(), Some(0));
}

#[test]
fn following_the_suggestions_leads_to_opponents_of_ones_own_strength() {
    let mut lot = StdRng::seed_from_u64(1);
    for strength in Level::all().map(Level::rating) {
        let mut rating = Rating::default();
        for _ in 0..60 {
            let level = rating.suggested_opponent();
            let chance = 1.0 / (1.0 + 10f64.powf(f64::from(level.rating() - strength) / 400.0));
            rating.add(level, if lot.random_bool(chance) { Outcome::Won } else { Outcome::Lost });
        }
        assert!(rating.value().unwrap().abs_diff(strength) < 200, "{rating:?} for {strength}");
    }
}
