//! The occasions on which the computer speaks at the Reversi table.

use super::memory::Memory;
use super::observation::Observation;
use super::occasion::Occasion;
use super::side::Side;
use crate::audio::Tune;
use crate::engine::{ByColor, Color, IllegalMove, Level, Position, Square};

/// How much a line matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Made only into a silence, and seldom. With Beeps it is only captioned.
    Remark,
    Important,
    /// A final evaluation: spoken even with Beeps.
    Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Greeting {
        name: Option<String>,
    },
    /// An opponent says who it is. This needs no game.
    Introduces(Level),
    /// A person sits down to a new game with an opponent.
    Welcome {
        is_rematch: bool,
        memories: Vec<Memory>,
    },
    /// A stored game is taken up again.
    Resumed,
    /// The voice or the volume was changed, and the player wants to hear the result.
    SoundCheck,
    /// The same for the music: where none plays, a sting does.
    MusicCheck,
    Begins {
        side: Side,
        by_lot: bool,
    },
    /// An illegal move or a false pass.
    Refused(IllegalMove),
    /// A person has no move, and has to press Pass.
    MustPass,
    Passed(Side),
    CornerTaken(Side),
    /// The person's move has opened a corner to the computer.
    CornerOffered,
    BigFlip {
        side: Side,
        discs: u8,
    },
    Comeback(Side),
    Notices(Observation),
    LongWait,
    Undo,
    Hint(Square),
    /// The game is over or, if `position` still has moves, was stopped with End.
    Verdict {
        position: Position,
        computers: ByColor<bool>,
    },
    /// In place of the verdict.
    Resigned {
        by: Color,
    },
    /// So is this.
    OutOfTime(Color),
    Occasion(Occasion),
    /// An opponent takes its bow in the parade, in about three seconds. This needs no game.
    Bows(Level),
}

impl Cue {
    pub(super) fn weight(&self) -> Weight {
        match self {
            Cue::Verdict { .. } | Cue::Resigned { .. } | Cue::OutOfTime(_) | Cue::Occasion(_) => {
                Weight::Verdict
            }
            Cue::CornerTaken(_)
            | Cue::CornerOffered
            | Cue::BigFlip { .. }
            | Cue::Comeback(_)
            | Cue::Notices(_)
            | Cue::LongWait
            | Cue::Undo => Weight::Remark,
            _ => Weight::Important,
        }
    }

    /// How many further moves leave the line true. What tells of a thing done may be finished
    /// while the reply is played; what tells of the board as it stands may not.
    pub(super) fn moves_outlasted(&self) -> u8 {
        match self {
            Cue::Greeting { .. } | Cue::Introduces(_) | Cue::Welcome { .. } | Cue::SoundCheck => {
                u8::MAX
            }
            Cue::Begins { side: Side::Me | Side::Named(_), .. }
            | Cue::Resumed
            | Cue::Passed(_)
            | Cue::CornerTaken(_)
            | Cue::CornerOffered
            | Cue::Notices(_)
            | Cue::BigFlip { .. } => 1,
            _ => 0,
        }
    }

    /// What is played before `speaker` says the line.
    pub(super) fn prelude(&self, speaker: Option<Level>) -> Option<Tune> {
        match self {
            Cue::Introduces(_) | Cue::Welcome { is_rematch: false, .. } => speaker.map(Tune::Sting),
            Cue::MusicCheck => Some(Tune::Sting(speaker.unwrap_or(Level::Giga1))),
            Cue::Occasion(occasion) => occasion.fanfare().map(Tune::Fanfare),
            _ => None,
        }
    }

    /// Whether the player has just asked for this, so that it should not wait its turn.
    pub(super) fn interrupts(&self) -> bool {
        match self {
            Cue::Occasion(occasion) => *occasion == Occasion::SystemFailure,
            Cue::Hint(_) => true,
            _ => self.is_demonstration() || self.weight() == Weight::Verdict,
        }
    }

    /// Whether the player wants to hear a voice, however often it has said the same.
    pub(super) fn is_demonstration(&self) -> bool {
        matches!(self, Cue::SoundCheck | Cue::Introduces(_) | Cue::Bows(_))
    }
}
