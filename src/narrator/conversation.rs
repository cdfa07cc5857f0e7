//! What is remembered of the game at the table.

use super::cue::Cue;
use super::observation::Observation;
use super::script::Computers;
use crate::engine::{Color, Move, Position, SquareSet};
use crate::records::LineMark;

/// After so many moves without a word, an opponent looks for something to say.
const LONGEST_SILENCE: u8 = 7;

#[derive(Default)]
pub struct Conversation {
    pub computers: Computers,
    /// In this game and, against one opponent, in those just before it.
    pub used_up: Vec<LineMark>,
    /// Those of them that the records have yet to hear of.
    pub unrecorded: Vec<LineMark>,
    /// Each kind comes once in a game, which leaves lines for the next two.
    pub noticed: Vec<Observation>,
    silent_moves: u8,
}

impl Conversation {
    pub fn new(computers: Computers) -> Conversation {
        Conversation { computers, ..Conversation::default() }
    }

    pub fn note_said(&mut self, marks: &[LineMark]) {
        self.silent_moves = 0;
        for &mark in marks {
            if !self.used_up.contains(&mark) {
                self.used_up.push(mark);
                self.unrecorded.push(mark);
            }
        }
    }

    /// Counts a move that led to `position`, and returns what could end too long a silence.
    pub fn small_talk(
        &mut self,
        mover: Color,
        played: Move,
        turned: SquareSet,
        position: Position,
    ) -> Vec<Cue> {
        self.silent_moves = self.silent_moves.saturating_add(1);
        let is_due = self.silent_moves >= LONGEST_SILENCE && !position.is_over();
        let observations = match (self.computers[mover], self.computers[!mover], played) {
            (Some(_), None, _) if is_due => Observation::of_position(position),
            (None, Some(_), Move::Place(square)) if is_due => {
                Observation::of_move(square, turned, position)
            }
            _ => Vec::new(),
        };
        let is_new = |it: &Observation| !self.noticed.iter().any(|said| said.is_like(*it));
        observations.into_iter().filter(is_new).map(Cue::Notices).collect()
    }
}
