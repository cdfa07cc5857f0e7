//! What is said over the WebSocket at `live/ROOM`: one line of text to a message.

use std::fmt;

use super::snapshot::Snapshot;
use super::words::{Named, Words, optional};
use crate::engine::{ByColor, Color};
use crate::records::{Prints, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToRelay {
    /// The first message, with the sender's secret. A visitor has no claim, and is given the free
    /// seat or else watches.
    Hello(Token, Option<Claim>),
    /// The game with the sender's move, or their resignation.
    Game(Snapshot),
    Ask(Wish),
    Grant(Wish),
    Decline,
    Say(Remark),
}

/// What a player knows of the room, which is enough to open it anew.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub prints: Prints,
    pub snapshot: Snapshot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromRelay {
    /// To both players, whenever one of them comes. Whoever hears a state before this is watching.
    Seats(Prints),
    State(State),
    Said(Color, Remark),
    /// To the one who had asked.
    Declined,
    /// Shows that a quiet connection still works.
    Beat,
    /// The last message.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub is_present: ByColor<bool>,
    /// Who has asked for what.
    pub wish: Option<(Color, Wish)>,
    /// The milliseconds after which the clock of the side to move runs, unless it stands.
    pub clock_runs_in: Option<u32>,
    pub snapshot: Snapshot,
}

/// What one player may ask and the other grant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    TakeBack,
    Rematch,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Hello,
    GoodMove,
    Oops,
    Thinking,
    Thanks,
    GoodGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The message is none of these, or does not fit the room.
    Garbled,
    /// No player has brought the game to this relay yet.
    Unknown,
    /// The seat is another's.
    Taken,
    /// The player has come again over another connection.
    Replaced,
    Idle,
    Full,
    TooFast,
    TooLong,
}

impl Remark {
    pub fn all() -> impl Iterator<Item = Remark> {
        Remark::NAMES.iter().map(|(remark, _)| *remark)
    }

    pub fn text_key(self) -> String {
        ["live", ".say-", self.name()].concat()
    }
}

impl Named for Color {
    const NAMES: &[(Color, &str)] = &[(Color::Black, "black"), (Color::White, "white")];
}

impl Named for ByColor<bool> {
    const NAMES: &[(ByColor<bool>, &str)] = &[
        (ByColor { black: true, white: true }, "both"),
        (ByColor { black: true, white: false }, "black"),
        (ByColor { black: false, white: true }, "white"),
        (ByColor { black: false, white: false }, "neither"),
    ];
}

impl Named for Wish {
    const NAMES: &[(Wish, &str)] = &[(Wish::TakeBack, "take-back"), (Wish::Rematch, "rematch")];
}

impl Named for Remark {
    const NAMES: &[(Remark, &str)] = &[
        (Remark::Hello, "hello"),
        (Remark::GoodMove, "good-move"),
        (Remark::Oops, "oops"),
        (Remark::Thinking, "thinking"),
        (Remark::Thanks, "thanks"),
        (Remark::GoodGame, "good-game"),
    ];
}

impl Named for Refusal {
    const NAMES: &[(Refusal, &str)] = &[
        (Refusal::Garbled, "garbled"),
        (Refusal::Unknown, "unknown"),
        (Refusal::Taken, "taken"),
        (Refusal::Replaced, "replaced"),
        (Refusal::Idle, "idle"),
        (Refusal::Full, "full"),
        (Refusal::TooFast, "too-fast"),
        (Refusal::TooLong, "too-long"),
    ];
}

impl ToRelay {
    pub fn parse(text: &str) -> Option<ToRelay> {
        Words::read(text, |words| {
            Some(match words.next()? {
                "hello" => ToRelay::Hello(words.parse()?, words.optional(Claim::read)?),
                "game" => ToRelay::Game(Snapshot::read(words)?),
                "ask" => ToRelay::Ask(words.named()?),
                "grant" => ToRelay::Grant(words.named()?),
                "decline" => ToRelay::Decline,
                "say" => ToRelay::Say(words.named()?),
                _ => return None,
            })
        })
    }
}

impl fmt::Display for ToRelay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ToRelay::Hello(secret, claim) => {
                let claim = claim.as_ref().map(|it| format!("{} {}", it.prints, it.snapshot));
                write!(out, "hello {secret} {}", optional(claim))
            }
            ToRelay::Game(snapshot) => write!(out, "game {snapshot}"),
            ToRelay::Ask(wish) => write!(out, "ask {}", wish.name()),
            ToRelay::Grant(wish) => write!(out, "grant {}", wish.name()),
            ToRelay::Decline => write!(out, "decline"),
            ToRelay::Say(remark) => write!(out, "say {}", remark.name()),
        }
    }
}

impl FromRelay {
    pub fn parse(text: &str) -> Option<FromRelay> {
        Words::read(text, |words| {
            Some(match words.next()? {
                "seats" => FromRelay::Seats(Prints::read(words)?),
                "state" => FromRelay::State(State {
                    is_present: words.named()?,
                    wish: words.optional(|words| Some((words.named()?, words.named()?)))?,
                    clock_runs_in: words.optional(Words::parse)?,
                    snapshot: Snapshot::read(words)?,
                }),
                "said" => FromRelay::Said(words.named()?, words.named()?),
                "declined" => FromRelay::Declined,
                "beat" => FromRelay::Beat,
                "refused" => FromRelay::Refused(words.named()?),
                _ => return None,
            })
        })
    }
}

impl fmt::Display for FromRelay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            FromRelay::Seats(prints) => write!(out, "seats {prints}"),
            FromRelay::State(State { is_present, wish, clock_runs_in, snapshot }) => {
                let wish = optional(wish.map(|(by, it)| format!("{} {}", by.name(), it.name())));
                let clock = optional(*clock_runs_in);
                write!(out, "state {} {wish} {clock} {snapshot}", is_present.name())
            }
            FromRelay::Said(side, remark) => write!(out, "said {} {}", side.name(), remark.name()),
            FromRelay::Declined => write!(out, "declined"),
            FromRelay::Beat => write!(out, "beat"),
            FromRelay::Refused(refusal) => write!(out, "refused {}", refusal.name()),
        }
    }
}

impl Claim {
    fn read(words: &mut Words) -> Option<Claim> {
        Some(Claim { prints: Prints::read(words)?, snapshot: Snapshot::read(words)? })
    }
}

impl Prints {
    fn read(words: &mut Words) -> Option<Prints> {
        Some(Prints { host: words.parse()?, guest: words.optional(Words::parse)? })
    }
}

impl fmt::Display for Prints {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.host, optional(self.guest))
    }
}
