//! A line that the coach plays out on the board, at a pace that can be followed.

use std::collections::VecDeque;

use super::stage::perform;
use crate::engine::{Game, Move, SquareSet};
use crate::screens::board::BoardView;
use crate::screens::frame::screen::Shell;
use crate::session::CoachContext;
use crate::table::{Pace, Played};

/// How much of its line is shown after a mistake that no idea explains.
pub const SEQUEL_PLIES: usize = 6;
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
    pub fn new(game: Game, line: &[Move], marks: SquareSet, now: f64) -> Demonstration {
        let due = now + LOOK / 2.0;
        Demonstration { game, to_come: line.iter().copied().collect(), marks, due }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn marks(&self) -> SquareSet {
        if self.to_come.is_empty() { self.marks } else { SquareSet::EMPTY }
    }

    /// Plays the next move on `board` if that is due.
    pub fn update<C: 'static>(
        &mut self,
        board: &mut BoardView,
        context: &mut CoachContext,
        shell: &mut Shell<C>,
    ) {
        let now = shell.now.seconds;
        if let Some(next) = self.to_come.pop_front_if(|_| now >= self.due) {
            let played = Played::of(self.game.position(), next);
            self.game.play(next).expect("the coach's lines are legal");
            self.due = seen_at(played, now, context.preferences.pace);
            perform(played, board, context, shell);
        }
        if !self.to_come.is_empty() {
            shell.wake_at(self.due);
        }
    }
}

/// When a move that is played now will have been seen, so that the next may follow.
pub fn seen_at(played: Played, now: f64, pace: Pace) -> f64 {
    now + played.square.map_or(LOOK, |_| pace.move_duration(played)) + LOOK
}
