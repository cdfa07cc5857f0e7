//! What an opponent remembers, and what it notices.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::engine::{Game, Move, Square};
use crate::narrator::memory::Habit;
use crate::narrator::observation::Observation;
use crate::records::{Ending, Outcome, PlayerId, Seat, StoredGame, UndoRule};

const DAY: i64 = 24 * 60 * 60;

/// The guest plays Black.
fn stored(day: i64, level: Level, game: Game, ending: Ending) -> StoredGame {
    let seats = ByColor { black: Seat::Player(PlayerId::GUEST), white: Seat::Computer(level) };
    let mut stored = StoredGame::new(day * DAY, seats, game, UndoRule::Once);
    stored.ending = ending;
    stored
}

fn unplayed(day: i64, level: Level, ending: Ending) -> StoredGame {
    stored(day, level, Game::new(Position::OTHELLO), ending)
}

fn random_game(lots: &mut StdRng) -> Game {
    let mut game = Game::new(Position::OTHELLO);
    while !game.position().is_over() {
        let square = game.position().legal_moves().choose(lots);
        game.play(square.map_or(Move::Pass, Move::Place)).unwrap();
    }
    game
}

#[test]
fn an_opponent_remembers_its_own_games_with_this_player() {
    use Memory::*;
    let [lost, won] = Color::ALL.map(Ending::Resigned);
    let mut history = Vec::from_iter(
        (1..)
            .zip([lost, won, won, Ending::Stopped, won])
            .map(|(day, ending)| unplayed(day, Level::Max, ending)),
    );
    history.push(unplayed(6, Level::Random, lost));
    let memories = |day, level, games| {
        Memory::before(&unplayed(day, level, Ending::InProgress), &history[..games])
    };
    assert_eq!(memories(7, Level::Giga1, 6), []);
    assert_eq!(memories(7, Level::Max, 1), [LastGame(Outcome::Lost)]);
    assert_eq!(memories(7, Level::Max, 4), [LastGame(Outcome::Won)]);
    assert_eq!(memories(11, Level::Max, 6), [Streak(Outcome::Won, 3), LastGame(Outcome::Won)]);
    assert_eq!(memories(12, Level::Max, 6)[0], LongAbsence);
}

#[test]
fn a_habit_is_named_only_after_a_lost_game_that_shows_it() {
    let (mut lots, mut named) = (StdRng::seed_from_u64(7), Vec::new());
    for _ in 0..300 {
        let game = random_game(&mut lots);
        let last = [stored(1, Level::Max, game.clone(), Ending::PlayedOut)];
        for memory in Memory::before(&unplayed(2, Level::Max, Ending::InProgress), &last) {
            let Memory::Habit(habit) = memory else { continue };
            let end = game.position();
            let is_stuck = |it: &Position| it.must_pass() && it.to_move() == Color::Black;
            let is_greedy = |it: Position| it.count(Color::Black) >= 20 && it.empties().len() == 32;
            let shows = match habit {
                Habit::GivingCorners => (end.discs(Color::White) & SquareSet::CORNERS).len() >= 2,
                Habit::Greed => game.positions().any(is_greedy),
                Habit::RunningOutOfMoves => game.positions().filter(is_stuck).count() >= 2,
            };
            assert!(shows && end.leader() == Some(Color::White), "{habit:?}: {:?}", game.moves());
            named.push(habit);
        }
    }
    for habit in [Habit::GivingCorners, Habit::Greed, Habit::RunningOutOfMoves] {
        assert!(named.contains(&habit), "{habit:?}");
    }
}

#[test]
fn the_most_striking_memory_comes_first_and_the_others_in_later_games() {
    let memories = vec![Memory::Streak(Outcome::Lost, 4), Memory::LastGame(Outcome::Lost)];
    let mut listener = Listener::against(Level::Giga7, MUTE);
    let welcome = Cue::Welcome { is_rematch: true, memories };
    let lines = [(); 3].map(|()| listener.cue(welcome.clone(), 10.0).unwrap());
    let expected = [
        "4 in a row for me. Identical copies.",
        "According to my files, I won last time.",
        "Another copy? Certainly. I never run out of paper.",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn what_is_noticed_is_true_of_the_board() {
    use Observation::*;
    let mut lots = StdRng::seed_from_u64(8);
    for position in (0..40).flat_map(|_| Vec::from_iter(random_game(&mut lots).positions())) {
        let (you, moves) = (position.to_move(), position.legal_moves().len());
        let count = |color, is_counted: fn(Square) -> bool| {
            Square::all()
                .filter(|&it| is_counted(it) && position.disc_at(it) == Some(color))
                .count()
        };
        let both = |is_counted| (count(!you, is_counted), count(you, is_counted));
        let on_edge = |it: Square| it.row().is_multiple_of(7) || it.column().is_multiple_of(7);
        for observation in Observation::of_position(position) {
            let is_true = match observation {
                NobodyOnEdge => both(on_edge) == (0, 0),
                CornersFree => both(|it| it.row() % 7 == 0 && it.column() % 7 == 0) == (0, 0),
                FewMoves(said) | ManyMoves(said) => said == moves && moves > 1,
                Discs { mine, yours } => both(|_| true) == (mine, yours) && mine != yours,
                Edges { mine, yours } => both(on_edge) == (mine, yours) && mine != yours,
                EmptySquares(said) => said == position.empties().len() && said > 1,
                LastSquares => (2..12).contains(&position.empties().len()),
                RiskyMove | QuietMove => false,
            };
            assert!(is_true, "{observation:?} of {position:?}");
        }
    }
    let risky = |name: &str, position| {
        Observation::of_move(name.parse().unwrap(), SquareSet::CORNERS, position) == [RiskyMove]
    };
    assert_eq!(
        ["b2", "a2", "c1", "g7"].map(|it| risky(it, Position::OTHELLO)),
        [true, true, false, true]
    );
    assert!(!risky("b2", board(9, 9)));
}
