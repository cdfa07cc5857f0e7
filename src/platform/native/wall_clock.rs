//! Watches the system's clock on behalf of macroquad, which reads it after every frame. It panics
//! at a time before 1970, and it counts through every sixtieth of a second that has gone by, which
//! takes six seconds for a year. Neither can be switched off, so the loop has to end before that.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// macroquad counts through this in about a second.
const LONGEST_JUMP: Duration = Duration::from_secs(60 * 24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Before1970,
    Jumped,
}

#[derive(Default)]
pub struct WallClock {
    /// The latest time so far. macroquad does not count the way back to it a second time.
    latest: Option<SystemTime>,
}

impl WallClock {
    pub fn check(&mut self, now: SystemTime) -> Result<(), Fault> {
        let jump = self.latest.and_then(|latest| now.duration_since(latest).ok());
        self.latest = self.latest.max(Some(now));
        match jump {
            _ if now < UNIX_EPOCH => Err(Fault::Before1970),
            Some(jump) if jump > LONGEST_JUMP => Err(Fault::Jumped),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_way_into_new_time_is_a_jump() {
        let (mut clock, day) = (WallClock::default(), Duration::from_secs(24 * 60 * 60));
        let outcomes =
            [20_000, 20_030, 10, 20_031, 20_400].map(|it| clock.check(UNIX_EPOCH + it * day));
        assert_eq!(outcomes, [Ok(()), Ok(()), Ok(()), Ok(()), Err(Fault::Jumped)]);
        assert_eq!(clock.check(UNIX_EPOCH - day), Err(Fault::Before1970));
    }
}
