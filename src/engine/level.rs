use std::fmt;
use std::str::FromStr;

use nanoserde::{DeRon, SerRon};

/// A computer opponent. Levels compare by strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerRon, DeRon)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// The move that turns most discs.
    Greedy,
    /// Level 1 of 1988: the move worth most, by corners and edges.
    Giga1,
    /// Level 2 of 1988: the same, less the best reply.
    Giga2,
    /// Looks at its own move only, and often misjudges it.
    Giga3,
    /// Sees the reply, but overlooks some.
    Giga4,
    /// Looks two moves ahead, with fair judgement.
    Giga5,
    /// Looks three moves ahead.
    Giga6,
    /// Looks four moves ahead, and counts out the last squares.
    Giga7,
    /// Looks six moves ahead.
    Giga8,
    /// Looks ten moves ahead.
    Giga9,
    /// The full engine, for as long as it is allowed to think.
    Max,
}

/// Each level with its id and its rating.
const LADDER: [(Level, &str, i32); 12] = [
    (Level::Random, "random", 0),
    (Level::Greedy, "greedy", 100),
    (Level::Giga1, "giga1", 250),
    (Level::Giga2, "giga2", 400),
    (Level::Giga3, "giga3", 650),
    (Level::Giga4, "giga4", 900),
    (Level::Giga5, "giga5", 1150),
    (Level::Giga6, "giga6", 1400),
    (Level::Giga7, "giga7", 1650),
    (Level::Giga8, "giga8", 1900),
    (Level::Giga9, "giga9", 2150),
    (Level::Max, "max", 2400),
];

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + Clone {
        LADDER.iter().map(|&(level, ..)| level)
    }

    /// The name used on the command line and in saves, such as `giga2`.
    pub fn id(self) -> &'static str {
        LADDER[self as usize].1
    }

    /// The measured strength on this game's own Elo scale.
    pub fn rating(self) -> i32 {
        LADDER[self as usize].2
    }

    /// Whether the level searches with the trained evaluation, and so thinks in the background.
    pub(crate) fn needs_engine(self) -> bool {
        self > Level::Giga2
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0:?}")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(id: &str) -> Result<Level, UnknownLevel> {
        Level::all()
            .find(|level| level.id().eq_ignore_ascii_case(id))
            .ok_or_else(|| UnknownLevel(id.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.id())
    }
}
