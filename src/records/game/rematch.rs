//! From a game back to the choices that it was dealt from.
//!
//! Nearly all of them can be read off the game. It keeps only who was first and what was left to
//! chance; where it has neither, a rematch is dealt as the game was.

use super::stored_game::{Lots, StoredGame};
use crate::engine::{Color, Position};
use crate::records::players::player::PlayerId;
use crate::records::setup::{Mode, Party, Setup, Start};

impl StoredGame {
    /// The same game, remembering for its rematch that `setup` dealt it.
    #[must_use]
    pub fn dealt_from(mut self, setup: &Setup) -> StoredGame {
        let opener = self.game.start().to_move();
        let has_first = |color| self.seats[color] == setup.seat(Party::First);
        self.first = match (Color::ALL.map(has_first), setup.begins) {
            ([true, false], _) => Color::Black,
            ([false, true], _) => Color::White,
            (_, Some(Party::First)) => opener,
            (_, Some(Party::Second)) => !opener,
            (_, None) => setup.color.unwrap_or(Color::Black),
        };
        self.lots = match (setup.color, setup.begins) {
            (None, None) => Some(Lots::Both),
            (None, Some(_)) => Some(Lots::Color),
            (Some(_), None) => Some(Lots::Begins),
            (Some(_), Some(_)) => None,
        };
        self
    }

    /// The choices for another game like this one. Those without a bearing on it are the defaults.
    pub fn rematch(&self) -> Setup {
        let first = self.person_against_level().map_or(self.first, |(person, _)| person);
        let party_of = |color| if color == first { Party::First } else { Party::Second };
        let is_drawn = |lot| self.lots == Some(lot) || self.lots == Some(Lots::Both);
        let helped = self.handicapped();
        let start = self.start_kind();
        // A chosen position may have White to move, but Black opens its rematch.
        let opener =
            if start == Start::Othello { Color::Black } else { self.game.start().to_move() };
        let seats = [&self.seats[first], &self.seats[!first]];
        let mut setup = Setup {
            players: seats.map(|seat| seat.player().unwrap_or(PlayerId::GUEST)),
            color: Some(first).filter(|_| !is_drawn(Lots::Color)),
            begins: Some(party_of(opener)).filter(|_| !is_drawn(Lots::Begins)),
            start,
            handicap: helped.map_or(0, |color| self.corners_given(color)),
            handicap_for: helped.map_or(Party::First, party_of),
            clock: self.clocks.map(|clocks| clocks.control),
            ..Setup::default()
        };
        match seats.map(|seat| seat.level()) {
            [Some(one), Some(other)] => (setup.mode, setup.watched) = (Mode::Watch, [one, other]),
            [_, Some(level)] => (setup.mode, setup.level) = (Mode::OnePlayer, level),
            [_, None] => setup.mode = Mode::TwoPlayers,
        }
        match setup.mode {
            Mode::TwoPlayers => setup.undo_together = self.undo,
            Mode::OnePlayer | Mode::Watch => setup.undo_alone = self.undo,
        }
        setup
    }

    fn start_kind(&self) -> Start {
        let start = self.game.start();
        let helped = self.handicapped().unwrap_or(Color::Black);
        let is_from = |discs: Position| {
            start
                == discs
                    .with_to_move(start.to_move())
                    .with_handicap(helped, self.corners_given(helped))
        };
        if is_from(Position::GIGA) {
            Start::Giga
        } else if is_from(Position::OTHELLO) || self.is_continued {
            Start::Othello
        } else {
            Start::Balanced
        }
    }
}
