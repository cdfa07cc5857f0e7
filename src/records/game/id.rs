//! What a game is known by.

const IDS_PER_SECOND: u64 = 100;

/// The second in which a game began, and two digits to tell games of one second apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u64);

impl GameId {
    pub(crate) fn first_of(second: i64) -> GameId {
        GameId(u64::try_from(second).unwrap_or(0).saturating_mul(IDS_PER_SECOND))
    }

    pub(crate) fn from_key(key: &str) -> Option<GameId> {
        key.parse().ok().map(GameId)
    }

    pub(crate) fn key(self) -> String {
        self.0.to_string()
    }

    pub(crate) fn next(self) -> GameId {
        GameId(self.0.wrapping_add(1))
    }

    /// Seconds since 1970, UTC.
    pub fn started(self) -> i64 {
        (self.0 / IDS_PER_SECOND) as i64
    }
}
