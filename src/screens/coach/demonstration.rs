//! A line that the coach plays out on the board, at a pace that can be followed.

use std::collections::VecDeque;

use crate::engine::{Game, Move, SquareSet};
use crate::screens::Desk;

/// Seconds for taking in a move, after its discs have come to rest.
const LOOK: f64 = 0.6;

pub struct Demonstration {
    game: Game,
    to_come: VecDeque<Move>,
    /// Pointed at once the line has been played.
    marks: SquareSet,
    due: f64,
}

impl Demonstration {
    /// Plays the legal moves of `line` from the end of `game`.
    pub fn new(game: Game, line: &[Move], marks: SquareSet, desk: &Desk) -> Demonstration {
        let due = desk.now.seconds + LOOK / 2.0;
        Demonstration { game, to_come: line.iter().copied().collect(), marks, due }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn marks(&self) -> SquareSet {
        if self.to_come.is_empty() { self.marks } else { SquareSet::EMPTY }
    }

    pub fn update(&mut self, desk: &mut Desk) {
        if desk.now.seconds >= self.due
            && let Some(played) = self.to_come.pop_front()
        {
            self.due = seen_at(&self.game, played, desk);
            self.game.play(played).expect("the coach's lines are legal");
            desk.announce(super::words::last_move(&self.game, desk));
        }
        if !self.to_come.is_empty() {
            desk.wake_at(self.due);
        }
    }
}

/// When a move that is played now will have been seen, so that the next may follow.
pub fn seen_at(game: &Game, played: Move, desk: &Desk) -> f64 {
    let turning = |square| desk.pace().move_duration(game.position(), square);
    desk.now.seconds + played.square().map_or(LOOK, turning) + LOOK
}
