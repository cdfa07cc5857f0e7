use std::fmt;
use std::str::FromStr;

/// A computer opponent. Levels compare by strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// Grabs discs.
    Giga2Half,
    /// Half trusts the reckoning of 1988, and overlooks many replies.
    Giga3,
    /// Hugs the edges.
    Giga3Half,
    /// Judges sensibly, but overlooks some replies.
    Giga4,
    /// Fears the squares beside the corners.
    Giga4Half,
    /// Looks two plies ahead, and seldom overlooks a reply.
    Giga5,
    /// Keeps to the middle, and shuns the edges.
    Giga5Half,
    /// Looks three plies ahead.
    Giga6,
    /// Looks four plies ahead, and counts out the last squares.
    Giga7,
    /// Looks six plies ahead.
    Giga8,
    /// Looks ten plies ahead.
    Giga9,
    /// The full engine, for as long as it is allowed to think.
    Max,
}

/// Each level with its id and its rating, weakest first. A rating lies above the one before by
/// what the match between the two implies.
const LADDER: [(Level, &str, i32); 16] = [
    (Level::Random, "random", 0),
    (Level::Greedy, "greedy", 90),
    (Level::Giga1, "giga1", 210),
    (Level::Giga2, "giga2", 520),
    (Level::Giga2Half, "giga2.5", 670),
    (Level::Giga3, "giga3", 800),
    (Level::Giga3Half, "giga3.5", 980),
    (Level::Giga4, "giga4", 1090),
    (Level::Giga4Half, "giga4.5", 1240),
    (Level::Giga5, "giga5", 1350),
    (Level::Giga5Half, "giga5.5", 1480),
    (Level::Giga6, "giga6", 1590),
    (Level::Giga7, "giga7", 1940),
    (Level::Giga8, "giga8", 2210),
    (Level::Giga9, "giga9", 2460),
    (Level::Max, "max", 2950),
];

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + ExactSizeIterator + Clone {
        LADDER.iter().map(|&(level, ..)| level)
    }

    /// The name used on the command line, such as `giga2`. It is also what a level displays as
    /// and is parsed from.
    pub fn id(self) -> &'static str {
        LADDER[self.rank()].1
    }

    /// The measured strength on this game's own Elo scale. A later version may measure it anew.
    pub fn rating(self) -> i32 {
        LADDER[self.rank()].2
    }

    /// The place in [`Level::all`], from zero.
    pub(crate) fn rank(self) -> usize {
        self as usize
    }

    /// Whether the level searches with the trained evaluation, and so thinks in the background.
    pub(crate) fn needs_engine(self) -> bool {
        self > Level::Giga2
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0:?}")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(id: &str) -> Result<Level, ParseLevelError> {
        Level::all()
            .find(|level| level.id().eq_ignore_ascii_case(id))
            .ok_or_else(|| ParseLevelError(id.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.id())
    }
}
