//! What a game counts for: who won it, whether it is rated, and how many stars it earns.

use super::stored_game::{Ending, StoredGame};
use super::task::Task;
use crate::engine::{ByColor, Color, Level, SquareSet};

/// The lead in discs, with the empty squares going to the winner, that earned the third star until
/// the opponents had their tasks.
const WIDE_WIN: i8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

impl Outcome {
    /// The outcome of a game that ended with so many discs more than the opponent.
    pub fn of_margin(margin: i8) -> Outcome {
        match margin {
            1.. => Outcome::Won,
            0 => Outcome::Drawn,
            _ => Outcome::Lost,
        }
    }
}

/// Whether a game is rated, or else the first reason, in this order, why it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Rated,
    /// Two people played, or two computers.
    NoComputerOpponent,
    Stopped,
    Continued,
    /// Giga 2 made moves for the opponent, who has then been neither beaten nor lost to.
    StandIn,
    /// By a hint or an undo.
    Helped,
    HandicapForPerson,
    HandicapForComputer,
}

impl StoredGame {
    pub const MOST_STARS: u8 = 3;

    /// For a game that is not over, how it will stand if nothing changes.
    pub fn standing(&self) -> Standing {
        let Some((person, _)) = self.person_against_level() else {
            return Standing::NoComputerOpponent;
        };
        match self.handicapped() {
            _ if self.ending == Ending::Stopped => Standing::Stopped,
            _ if self.is_continued => Standing::Continued,
            _ if self.had_stand_in => Standing::StandIn,
            _ if self.assisted => Standing::Helped,
            Some(color) if color == person => Standing::HandicapForPerson,
            Some(_) => Standing::HandicapForComputer,
            None => Standing::Rated,
        }
    }

    /// `None` unless the game was played out, resigned or lost on time.
    pub fn outcome(&self, color: Color) -> Option<Outcome> {
        self.margin(color).map(Outcome::of_margin)
    }

    pub fn winner(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.outcome(color) == Some(Outcome::Won))
    }

    pub fn levels(&self) -> ByColor<Option<Level>> {
        ByColor::from_fn(|side| self.seats[side].level())
    }

    /// The person's colour and the level, where one plays the other.
    pub fn person_against_level(&self) -> Option<(Color, Level)> {
        match (self.seats.black.level(), self.seats.white.level()) {
            (None, Some(level)) => Some((Color::Black, level)),
            (Some(level), None) => Some((Color::White, level)),
            _ => None,
        }
    }

    /// The same if the person has won.
    pub fn win_against_level(&self) -> Option<(Color, Level)> {
        self.person_against_level().filter(|it| Some(it.0) == self.winner())
    }

    /// Whether the person had no help, and no corners given.
    pub fn is_on_even_terms(&self) -> bool {
        matches!(self.standing(), Standing::Rated | Standing::HandicapForComputer)
    }

    /// The colour that was given corners.
    pub fn handicapped(&self) -> Option<Color> {
        let has_corners = |color| self.corners_given(color) > 0;
        Color::ALL.into_iter().find(|&color| has_corners(color) && !self.is_continued)
    }

    /// What the person earns from the level: a star for a win, two for one without help, and three
    /// if that did the level's [`Task`].
    pub fn stars(&self) -> u8 {
        let Some((person, level)) = self.win_against_level() else { return 0 };
        let has_third = || match self.predates_tasks {
            true => self.game.position().final_lead(person) >= WIDE_WIN,
            false => Task::of(level).is_done(&self.game, person),
        };
        match self.standing() {
            Standing::Rated | Standing::HandicapForComputer => 2 + u8::from(has_third()),
            Standing::Helped | Standing::HandicapForPerson => 1,
            Standing::Continued
            | Standing::StandIn
            | Standing::Stopped
            | Standing::NoComputerOpponent => 0,
        }
    }

    /// The discs of `color` less the other's. Whoever forfeits is behind by at least one.
    pub(crate) fn margin(&self, color: Color) -> Option<i8> {
        let end = self.game.position();
        let lead = end.count(color) as i8 - end.count(!color) as i8;
        match self.ending.forfeited_by() {
            Some(loser) if loser == color => Some(lead.min(-1)),
            Some(_) => Some(lead.max(1)),
            None => (self.ending == Ending::PlayedOut).then_some(lead),
        }
    }

    pub(crate) fn corners_given(&self, color: Color) -> u8 {
        (self.game.start().discs(color) & SquareSet::CORNERS).len() as u8
    }
}
