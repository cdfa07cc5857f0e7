//! The third star: a task of each opponent's own, which is a way to beat it.

use crate::engine::{Color, Game, Level, Move, Position, Square, SquareSet};

/// Each is done in the course of a win. Moves are counted as the list counts them, by discs placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Own so many corners by this move.
    Corners {
        count: usize,
        by_move: usize,
    },
    /// Have fewer discs after this move.
    BeBehindAt(usize),
    /// Be so many discs behind at some time.
    BeBehindBy(u8),
    /// Never play diagonally next to an empty corner.
    ShunDiagonals,
    MakeItPass,
    /// Play on no edge up to this move.
    ShunEdgesUntil(usize),
    /// Leave it no more than so many choices, after the opening and by this move.
    Squeeze {
        choices: usize,
        by_move: usize,
    },
    /// Leave it only moves beside an empty corner.
    ForceBesideCorner,
    OwnAnEdge,
    /// Play so many moves that turn no disc beside an empty square, by this move.
    QuietMoves {
        count: usize,
        by_move: usize,
    },
    PlayLast,
    /// End with so many discs.
    Score(u8),
    /// Whether the first corner goes to the player, or is given away.
    FirstCorner {
        is_taken: bool,
    },
}

/// Up to this move anyone has few moves to choose from.
const OPENING: usize = 10;
const LAST_MOVE: usize = 60;
const EDGES: [u64; 4] = [0xFF, 0xFF << 56, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080];

impl Task {
    /// The texts `task.LEVEL` say the same.
    pub fn of(level: Level) -> Task {
        match level {
            Level::Random => Task::Corners { count: 3, by_move: LAST_MOVE },
            Level::Greedy => Task::BeBehindAt(30),
            Level::Giga1 => Task::ShunDiagonals,
            Level::Giga2 => Task::MakeItPass,
            Level::Giga2Half => Task::BeBehindBy(15),
            Level::Giga3 => Task::Corners { count: 4, by_move: LAST_MOVE },
            Level::Giga3Half => Task::ShunEdgesUntil(20),
            Level::Giga4 => Task::Squeeze { choices: 2, by_move: 45 },
            Level::Giga4Half => Task::ForceBesideCorner,
            Level::Giga5 => Task::Corners { count: 2, by_move: 52 },
            Level::Giga5Half => Task::OwnAnEdge,
            Level::Giga6 => Task::QuietMoves { count: 3, by_move: 40 },
            Level::Giga7 => Task::PlayLast,
            Level::Giga8 => Task::Score(42),
            Level::Giga9 => Task::FirstCorner { is_taken: true },
            Level::Max => Task::FirstCorner { is_taken: false },
        }
    }

    pub fn is_done(self, game: &Game, player: Color) -> bool {
        let placed = |(at, played): (Position, &Move)| Some((at, played.square()?));
        // Each disc with the position in which it was placed.
        let moves = || game.positions().zip(game.moves()).filter_map(placed);
        let own = |by_move| moves().take(by_move).filter(|(at, _)| at.to_move() == player);
        let others = || moves().filter(|(at, _)| at.to_move() != player);
        let is_corner = |(_, square): &(Position, Square)| SquareSet::CORNERS.contains(*square);
        let deficit = |at: Position| at.count(!player).saturating_sub(at.count(player));
        match self {
            Task::Corners { count, by_move } => own(by_move).filter(is_corner).count() >= count,
            Task::BeBehindAt(number) => moves().nth(number).is_some_and(|(at, _)| deficit(at) > 0),
            Task::BeBehindBy(discs) => game.positions().any(|at| deficit(at) >= discs),
            Task::ShunDiagonals => own(LAST_MOVE).all(|(at, square)| {
                !(beside_empty_corners(at) & !SquareSet::EDGES).contains(square)
            }),
            Task::MakeItPass => game.positions().any(|at| at.to_move() != player && at.must_pass()),
            Task::ShunEdgesUntil(number) => {
                own(number).all(|(_, square)| !SquareSet::EDGES.contains(square))
            }
            Task::Squeeze { choices, by_move } => (moves().take(by_move).skip(OPENING))
                .any(|(at, _)| at.to_move() != player && at.legal_moves().len() <= choices),
            Task::ForceBesideCorner => {
                others().any(|(at, _)| (at.legal_moves() & !beside_empty_corners(at)).is_empty())
            }
            Task::OwnAnEdge => {
                EDGES.into_iter().any(|edge| game.position().discs(player).bits() & edge == edge)
            }
            Task::QuietMoves { count, by_move } => {
                own(by_move).filter(|&(at, square)| is_quiet(at, square)).count() >= count
            }
            Task::PlayLast => moves().last().is_some_and(|(at, _)| at.to_move() == player),
            Task::Score(discs) => game.position().count(player) >= discs,
            Task::FirstCorner { is_taken } => {
                moves().find(is_corner).is_some_and(|(at, _)| (at.to_move() == player) == is_taken)
            }
        }
    }
}

fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    (0..9).filter(|&way| way != 4).filter_map(move |way| square.offset(way % 3 - 1, way / 3 - 1))
}

fn beside_empty_corners(position: Position) -> SquareSet {
    (position.empties() & SquareSet::CORNERS).flat_map(neighbours).collect()
}

fn is_quiet(position: Position, square: Square) -> bool {
    let empties = position.empties() & !SquareSet::from(square);
    position.flips(square).flat_map(neighbours).all(|it| !empties.contains(it))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::levels::classic::Deliberation;

    fn game(moves: &str) -> Game {
        let mut game = Game::new(Position::OTHELLO);
        moves.split_whitespace().for_each(|it| game.place(it.parse().unwrap()).unwrap());
        game
    }

    #[test]
    fn a_task_is_read_off_the_moves() {
        // Black plays b2 beside the empty a1, and White takes that corner.
        let corner = game("d3 c3 b3 b2 b1 a1");
        let wipe_out = game("d3 c3 b3 d2 e1 d6 d7 e3 f4");
        for (task, game, [by_black, by_white]) in [
            (Task::Corners { count: 1, by_move: 6 }, &corner, [false, true]),
            (Task::Corners { count: 1, by_move: 5 }, &corner, [false, false]),
            (Task::ShunDiagonals, &corner, [true, false]),
            (Task::FirstCorner { is_taken: true }, &corner, [false, true]),
            (Task::FirstCorner { is_taken: false }, &corner, [true, false]),
            (Task::FirstCorner { is_taken: false }, &wipe_out, [false, false]),
            (Task::ShunEdgesUntil(4), &wipe_out, [true, true]),
            (Task::ShunEdgesUntil(5), &wipe_out, [false, true]),
            (Task::BeBehindAt(1), &wipe_out, [false, true]),
            (Task::BeBehindBy(13), &wipe_out, [false, true]),
            (Task::PlayLast, &wipe_out, [true, false]),
            (Task::Score(13), &wipe_out, [true, false]),
            (Task::Score(14), &wipe_out, [false, false]),
            (Task::MakeItPass, &wipe_out, [false, false]),
        ] {
            assert_eq!(
                Color::ALL.map(|side| task.is_done(game, side)),
                [by_black, by_white],
                "{task:?}"
            );
        }
    }

    #[test]
    fn every_task_can_be_done_in_a_win_and_none_comes_with_every_win() {
        let rng = &mut StdRng::seed_from_u64(1988);
        let play = |_| {
            let mut game = Game::new(Position::GIGA);
            while !game.position().is_over() {
                let is_black = game.position().to_move() == Color::Black;
                let level = if is_black { Level::Giga2 } else { Level::Greedy };
                let square = Deliberation::new(level, game.position()).decide(rng);
                game.play(square.map_or(Move::Pass, Move::Place)).unwrap();
            }
            game
        };
        let wins: Vec<_> =
            (0..400).map(play).filter(|it| it.position().final_lead(Color::Black) > 0).collect();
        for task in Level::all().map(Task::of) {
            let done = wins.iter().filter(|game| task.is_done(game, Color::Black)).count();
            assert!((1..wins.len()).contains(&done), "{task:?}");
        }
    }
}
