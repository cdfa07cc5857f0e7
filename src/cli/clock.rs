//! One side's time under a main time and Canadian overtime.

/// Seconds kept back for the pipe and the controller's own delays.
const RESERVE: f64 = 0.05;
/// Time is shared out as if this many more moves were to come.
const SPARE_MOVES: u32 = 1;

/// Seconds in which a number of moves must be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub seconds: f64,
    /// Zero stands for all the moves that remain.
    pub moves: u32,
}

/// The default clock has no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    left: Option<Period>,
    overtime: Option<Period>,
}

impl Clock {
    /// The clock of `time_settings`.
    pub fn new(main_seconds: f64, overtime: Period) -> Clock {
        // The protocol's way to say "no limit" is overtime for no moves.
        if overtime.moves == 0 && (overtime.seconds > 0.0 || main_seconds == 0.0) {
            return Clock::default();
        }
        let main = Period { seconds: main_seconds, moves: 0 };
        Clock { left: Some(main), overtime: (overtime.seconds > 0.0).then_some(overtime) }
    }

    /// Takes the controller's word, from `time_left`.
    pub fn correct(&mut self, left: Period) {
        self.left = Some(left);
    }

    /// Keeps time for controllers that never send `time_left`.
    pub fn spend(&mut self, seconds: f64) {
        let Some(left) = &mut self.left else { return };
        left.seconds -= seconds;
        match (left.moves, self.overtime) {
            (0, Some(overtime)) if left.seconds <= 0.0 => {
                let overrun = -left.seconds;
                *left = overtime;
                self.spend(overrun);
            }
            (0, _) => {}
            (1, Some(overtime)) => *left = overtime,
            (moves, _) => left.moves = moves - 1,
        }
    }

    /// Milliseconds for the next of `moves_to_make` moves, if time is limited.
    pub fn allowance(&self, moves_to_make: u32) -> Option<u32> {
        let share = |period: Period| {
            let moves = if period.moves == 0 { moves_to_make } else { period.moves };
            (period.seconds - RESERVE) / f64::from(moves.min(moves_to_make) + SPARE_MOVES)
        };
        let left = self.left?;
        let to_come = self.overtime.filter(|_| left.moves == 0);
        let seconds = share(left).max(to_come.map_or(0.0, share));
        Some(((seconds * 1000.0) as u32).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NO_OVERTIME: Period = Period { seconds: 0.0, moves: 0 };

    #[test]
    fn overtime_for_no_moves_is_no_limit() {
        assert_eq!(Clock::new(60.0, Period { seconds: 1.0, moves: 0 }).allowance(30), None);
        assert_eq!(Clock::new(0.0, NO_OVERTIME).allowance(30), None);
    }

    #[test]
    fn a_side_that_takes_every_allowance_uses_most_of_its_time_and_no_more() {
        let mut clock = Clock::new(60.0, NO_OVERTIME);
        let mut used = 0.0;
        for moves_to_make in (1..=30).rev() {
            let seconds = f64::from(clock.allowance(moves_to_make).unwrap()) / 1000.0;
            clock.spend(seconds);
            used += seconds;
        }
        assert!((55.0..60.0).contains(&used), "{used}");
    }

    #[test]
    fn overtime_follows_the_main_time_and_renews_itself() {
        let overtime = Period { seconds: 10.0, moves: 2 };
        let mut clock = Clock::new(1.0, overtime);
        clock.spend(3.0);
        assert_eq!(clock.left, Some(Period { seconds: 8.0, moves: 1 }));
        clock.spend(3.0);
        assert_eq!(clock.left, Some(overtime));
    }

    #[test]
    fn a_clock_that_has_run_out_still_allows_a_move() {
        let mut clock = Clock::default();
        clock.correct(NO_OVERTIME);
        assert_eq!(clock.allowance(10), Some(1));
    }
}
