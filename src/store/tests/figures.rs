//! What is derived from the games: standing, statistics, stars and the rematch.

use super::*;
use crate::records::players::rating::Rating;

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
    history.iter_mut().zip(NOON..).for_each(|(stored, ended)| stored.ended = Some(ended));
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
    let (_, store) = lived_in();
    let (guest, anna) = (PlayerId::GUEST, store.players()[1]);
    let mut history = [with_outcome(Outcome::Won)];
    history[0].seats.white = Seat::Player(anna);
    assert_eq!(Statistics::of(guest, &history).head_to_head[&anna].won, 1);
    assert_eq!(Statistics::of(anna, &history).head_to_head[&guest].lost, 1);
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

/// Guest's win with Black, by a lead in this range, after corners were given to one colour.
fn win(lead: std::ops::Range<i8>, handicap: Option<Color>) -> StoredGame {
    let start = handicap.map_or(Position::GIGA, |color| Position::GIGA.with_handicap(color, 2));
    let mut games = (0..).map(|seed| {
        let mut stored = StoredGame { game: Game::new(start), ..new_game(NOON) };
        advance(&mut stored, 128, seed);
        stored
    });
    games.find(|stored| lead.contains(&stored.game.position().final_lead(Color::Black))).unwrap()
}

/// As release 2.0.0 saved it, when the third star was for a wide win.
fn before_tasks(game: StoredGame) -> StoredGame {
    StoredGame { predates_tasks: true, ..game }
}

fn against(level: Level, mut game: StoredGame) -> StoredGame {
    game.seats.white = Seat::Computer(level);
    game
}

fn statistics(history: &[StoredGame]) -> Statistics {
    Statistics::of(PlayerId::GUEST, history)
}

#[test]
fn each_kind_of_game_has_its_standing_and_its_stars() {
    let (narrow, wide) = (before_tasks(win(18..20, None)), before_tasks(win(20..21, None)));
    let ended = |ending| StoredGame { ending, ..wide.clone() };
    let mut between_people = wide.clone();
    between_people.seats.white = Seat::Named("Marc".into());
    for (game, standing, stars, played) in [
        (narrow, Standing::Rated, 2, 1),
        (wide.clone(), Standing::Rated, 3, 1),
        (with_outcome(Outcome::Drawn), Standing::Rated, 0, 1),
        (ended(Ending::Resigned(Color::Black)), Standing::Rated, 0, 1),
        (StoredGame { assisted: true, ..wide.clone() }, Standing::Helped, 1, 1),
        (win(20..64, Some(Color::Black)), Standing::HandicapForPerson, 1, 1),
        (before_tasks(win(20..64, Some(Color::White))), Standing::HandicapForComputer, 3, 1),
        (StoredGame { is_continued: true, ..wide.clone() }, Standing::Continued, 0, 0),
        (ended(Ending::Stopped), Standing::Stopped, 0, 1),
        (between_people, Standing::NoComputerOpponent, 0, 1),
    ] {
        assert_eq!((game.standing(), game.stars()), (standing, stars));
        let figures = statistics(&[game]);
        assert_eq!((figures.stars(Level::Giga2), figures.total.played), (stars, played));
        assert_eq!(figures.rating.value().is_some(), standing == Standing::Rated);
    }
}

#[test]
fn resigning_while_ahead_is_a_loss_like_any_other() {
    let resigned = StoredGame { ending: Ending::Resigned(Color::Black), ..win(20..64, None) };
    assert_eq!(resigned.winner(), Some(Color::White));
    let figures = statistics(&[resigned]);
    assert_eq!(figures.total, Tally { played: 1, lost: 1, ..Tally::default() });
    assert_eq!(figures.current_streak(), Some((Outcome::Lost, 1)));
    assert_eq!(figures.rating, statistics(&[with_outcome(Outcome::Lost)]).rating);
}

#[test]
fn games_count_in_the_order_in_which_they_ended() {
    let at = |outcome, started, ended: Option<i64>| StoredGame {
        id: new_game(started).id,
        ended,
        ..with_outcome(outcome)
    };
    let history =
        [at(Outcome::Won, 1, Some(9)), at(Outcome::Lost, 2, None), at(Outcome::Lost, 3, Some(4))];
    let figures = statistics(&history);
    assert_eq!(figures.margins.iter().map(|it| it.signum()).collect::<Vec<_>>(), [-1, -1, 1]);
    assert!(!figures.tip_is_due(Level::Giga2));

    let [before, after] = Statistics::around(PlayerId::GUEST, &history, history[0].id);
    assert_eq!((before.tip_is_due(Level::Giga2), before.stars(Level::Giga2)), (true, 0));
    assert!(after == figures && after.rating.value() > before.rating.value());
    let [before, after] = Statistics::around(PlayerId::GUEST, &history, history[1].id);
    assert_eq!((before.total.played, after.total.played), (0, 1));
}

#[test]
fn stars_once_earned_stay() {
    let history = [before_tasks(win(20..64, None)), win(2..20, None), with_outcome(Outcome::Lost)];
    assert_eq!(statistics(&history).stars(Level::Giga2), 3);
}

#[test]
fn a_win_is_judged_by_the_rule_of_its_release_after_a_restart_too() {
    // It is wide, but short of Hi-Score's 42 discs.
    let mut wipe_out = StoredGame { game: Game::new(Position::OTHELLO), ..new_game(NOON) };
    for square in "d3 c3 b3 d2 e1 d6 d7 e3 f4".split(' ') {
        wipe_out.game.place(square.parse().unwrap()).unwrap();
    }
    let won = against(Level::Giga8, StoredGame { ending: Ending::PlayedOut, ..wipe_out });
    for (mut game, stars) in [(won.clone(), 2), (before_tasks(won), 3)] {
        let storage = MemoryStorage::default();
        Store::open(Box::new(storage.clone())).save_game(&mut game);
        let history = Store::open(Box::new(storage)).history();
        assert_eq!(statistics(&history).stars(Level::Giga8), stars);
    }
}

#[test]
fn the_next_opponent_is_the_one_above_the_strongest_beaten() {
    let (narrow, wide) = (before_tasks(win(2..20, None)), before_tasks(win(20..64, None)));
    let next = |history: &[StoredGame]| statistics(history).next_opponent();
    assert_eq!(next(&[with_outcome(Outcome::Lost)]), Level::Giga1);
    for (level, above) in Level::all().zip(Level::all().skip(1)) {
        let history = [against(level, narrow.clone()), against(Level::Random, narrow.clone())];
        assert_eq!(next(&history), above);
    }
    assert_eq!(next(&[against(Level::Max, narrow)]), Level::Max);
    assert_eq!(next(&[against(Level::Max, wide.clone())]), Level::Giga9);
    let all: Vec<_> = Level::all().map(|level| against(level, wide.clone())).collect();
    assert_eq!(next(&all), Level::Max);
}

#[test]
fn a_rematch_has_the_choices_that_dealt_the_game_even_after_a_restart() {
    let storage = MemoryStorage::default();
    let [anna, bert] = ["Anna", "Bert"].map(|name| open(&storage).add_player(name, NOON).unwrap());
    let (usual, guests) = (Setup::default(), [PlayerId::GUEST; 2]);
    let modes = [
        Setup { players: [anna, PlayerId::GUEST], level: Level::Giga6, ..usual },
        Setup { undo_alone: UndoRule::Once, handicap: 3, handicap_for: Party::Second, ..usual },
        Setup { mode: Mode::TwoPlayers, players: [bert, anna], handicap: 1, ..usual },
        Setup { mode: Mode::TwoPlayers, players: guests, undo_together: UndoRule::Free, ..usual },
        Setup { mode: Mode::Watch, watched: [Level::Max, Level::Greedy], ..usual },
    ];
    let colors = [None, Some(Color::White)];
    let begins = [None, Some(Party::First), Some(Party::Second)];
    for (setup, color) in modes.into_iter().flat_map(|it| colors.map(|color| (it, color))) {
        for setup in begins.map(|begins| Setup { color, begins, ..setup }) {
            let side_of = |party| if party == Party::First { Color::White } else { Color::Black };
            let start = Position::GIGA
                .with_to_move(side_of(setup.begins.unwrap_or(Party::First)))
                .with_handicap(side_of(setup.handicap_for), setup.handicap);
            let seats =
                ByColor { white: setup.seat(Party::First), black: setup.seat(Party::Second) };
            let dealt = StoredGame::new(NOON, seats, Game::new(start), setup.undo_rule());
            open(&storage).save_game(&mut dealt.dealt_from(&setup));
            assert_eq!(open(&storage).current_game().unwrap().rematch(), setup);
        }
    }
}

#[test]
fn a_game_that_knows_no_setup_is_rematched_with_the_same_sides() {
    let middle = finished(1).game.position_after(57).with_to_move(Color::White);
    for (start, is_continued, kind, begins) in [
        (Position::OTHELLO, false, Start::Othello, Party::Second),
        (Position::GIGA.with_to_move(Color::White), true, Start::Giga, Party::First),
        (finished(1).game.position_after(8), false, Start::Balanced, Party::Second),
        (middle, true, Start::Othello, Party::Second),
    ] {
        let mut game = StoredGame { game: Game::new(start), is_continued, ..new_game(NOON) };
        std::mem::swap(&mut game.seats.black, &mut game.seats.white);
        let (color, begins) = (Some(Color::White), Some(begins));
        let setup = Setup { level: Level::Giga2, color, begins, start: kind, ..Setup::default() };
        assert_eq!(game.rematch(), setup);
    }
}
