//! Tests of the engine as a whole, and what they share.

mod analysis;
mod classic;
mod kernels;
mod ladder;
mod reference;
mod rules;
mod solver;

use std::cell::Cell;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::{Color, Move, Position, SquareSet};
use crate::jobs::{Listener, Report};

/// Reads rows of `X`, `O` and `-` from a1 on, with Black (`X`) to move. The rest stays empty.
fn position(diagram: &str) -> Position {
    let cells: Vec<char> = diagram.chars().filter(|cell| !cell.is_whitespace()).collect();
    let discs = |mark| {
        super::Square::all().filter(|square| cells.get(square.index()) == Some(&mark)).collect()
    };
    Position::from_discs(discs('X'), discs('O'), Color::Black).unwrap()
}

/// Plays at random until `empties` squares are left or the game is over.
fn played_down_to(empties: usize, seed: u64) -> Position {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut position = Position::OTHELLO;
    while position.empties().len() > empties && !position.is_over() {
        let chosen = position.legal_moves().choose(&mut rng).map_or(Move::Pass, Move::Place);
        position = position.play(chosen).unwrap();
    }
    position
}

/// Discs strewn over all but `empties` squares, in any proportion: boards that no game reaches.
fn strewn(empties: usize, seed: u64) -> Position {
    let mut rng = StdRng::seed_from_u64(seed);
    let taken = super::Square::all().choose_multiple(&mut rng, 64 - empties);
    let black_share = rng.random_range(0.0..1.0);
    let black: SquareSet = taken.iter().copied().filter(|_| rng.random_bool(black_share)).collect();
    let white = taken.into_iter().collect::<SquareSet>() & !black;
    Position::from_discs(black, white, Color::Black).unwrap()
}

/// Keeps the reports. Its clock moves a millisecond at each reading.
#[derive(Default)]
struct Recorder {
    reports: Vec<Report>,
    millis: Cell<f64>,
    polls: Cell<u32>,
    cancel_after_polls: Option<u32>,
}

impl Listener for Recorder {
    fn now(&self) -> f64 {
        self.millis.replace(self.millis.get() + 1.0)
    }

    fn is_cancelled(&self) -> bool {
        self.polls.set(self.polls.get() + 1);
        self.cancel_after_polls.is_some_and(|limit| self.polls.get() > limit)
    }

    fn report(&mut self, report: Report) {
        self.reports.push(report);
    }
}
