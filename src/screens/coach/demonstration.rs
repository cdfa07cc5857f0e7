//! A line that the coach plays out on the board, at a pace that can be followed.

use super::stage::perform;
use crate::engine::{Game, Move, SquareSet};
use crate::screens::board::BoardView;
use crate::screens::frame::screen::Shell;
use crate::session::CoachContext;
use crate::table::{Pace, Played};

/// Seconds for taking in a move, after its discs have come to rest.
const LOOK: f64 = 0.6;

pub struct Demonstration {
    game: Game,
    line: Vec<Move>,
    /// How many moves of the line are on the board.
    shown: usize,
    /// Pointed at once the line has been played.
    marks: SquareSet,
    /// `None` once the player steps through it by hand.
    due: Option<f64>,
}

impl Demonstration {
    /// Plays the legal moves of `line` from the end of `game`.
    pub fn new(game: Game, line: &[Move], marks: SquareSet, now: f64) -> Demonstration {
        Demonstration { game, line: line.to_vec(), shown: 0, marks, due: Some(now + LOOK / 2.0) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that have been played, and those to come.
    pub fn progress(&self) -> (&[Move], &[Move]) {
        self.line.split_at(self.shown)
    }

    pub fn marks(&self) -> SquareSet {
        if self.shown == self.line.len() { self.marks } else { SquareSet::EMPTY }
    }

    /// Plays the next move on `board` if that is due.
    pub fn update<C: 'static>(
        &mut self,
        board: &mut BoardView,
        context: &mut CoachContext,
        shell: &mut Shell<C>,
    ) {
        let now = shell.now.seconds;
        if self.due.is_some_and(|due| now >= due) {
            let played = self.step_on(board, context, shell);
            self.due = played.map(|played| seen_at(played, now, context.preferences.pace));
        }
        if let Some(due) = self.due.filter(|_| self.shown < self.line.len()) {
            shell.wake_at(due);
        }
    }

    /// Plays the next move, if there is one, and waits.
    pub fn step_on<C: 'static>(
        &mut self,
        board: &mut BoardView,
        context: &mut CoachContext,
        shell: &mut Shell<C>,
    ) -> Option<Played> {
        let next = *self.line.get(self.shown)?;
        let played = Played::of(self.game.position(), next);
        self.game.play(next).expect("the coach's lines are legal");
        (self.shown, self.due) = (self.shown + 1, None);
        perform(played, board, context, shell);
        Some(played)
    }

    /// Takes back the last move, if one has been played, and waits.
    pub fn step_back(&mut self) -> Option<()> {
        (self.shown, self.due) = (self.shown.checked_sub(1)?, None);
        self.game = self.game.truncated(self.game.moves().len() - 1);
        Some(())
    }
}

/// When a move that is played now will have been seen, so that the next may follow.
pub fn seen_at(played: Played, now: f64, pace: Pace) -> f64 {
    now + played.square.map_or(LOOK, |_| pace.move_duration(played)) + LOOK
}
