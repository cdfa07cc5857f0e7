//! The time that each side has left, which a client tells only through the game's tags.

use crate::cli::clock::{Clock, Period};
use crate::engine::{ByColor, Color};

#[derive(Clone, Copy, Default)]
pub struct Times(pub ByColor<Clock>);

impl Times {
    /// Starts from `TI`, or `TB` and `TW`, and takes off each move's time. Increments and grace
    /// are left as a reserve.
    pub fn of_game(ggf: &str) -> Times {
        let mut clocks = ByColor::<Clock>::default();
        for (key, value) in ggf.split(']').filter_map(|tag| tag.split_once('[')) {
            match key.trim_start_matches("(;").trim() {
                "TI" => clocks = ByColor::from_fn(|_| clock(value)),
                "TB" => clocks[Color::Black] = clock(value),
                "TW" => clocks[Color::White] = clock(value),
                "B" => clocks[Color::Black].spend(of_move(value)),
                "W" => clocks[Color::White].spend(of_move(value)),
                _ => {}
            }
        }
        Times(clocks)
    }
}

/// The seconds of `F5/eval/seconds`.
pub fn of_move(text: &str) -> f64 {
    text.split('/').nth(2).and_then(seconds).unwrap_or(0.0)
}

/// A time of zero, or none, is no limit.
fn clock(text: &str) -> Clock {
    let main = text.split(['/', ',']).next().and_then(seconds);
    Clock::new(main.unwrap_or(0.0), Period { seconds: 0.0, moves: 0 })
}

/// Reads `1:02:03`, `15:00` or `2.5`.
fn seconds(text: &str) -> Option<f64> {
    let add = |sum: f64, part: &str| Some(60.0 * sum + part.trim().parse::<f64>().ok()?);
    text.split(':').try_fold(0.0, add).filter(|seconds| (0.0..f64::INFINITY).contains(seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis_for_a_last_move(ggf: &str) -> [Option<u32>; 2] {
        Color::ALL.map(|color| Times::of_game(ggf).0[color].allowance(0))
    }

    #[test]
    fn each_side_has_its_time_less_what_its_moves_took() {
        let game = "(;GM[Othello]TB[1:00.05//0:30]TW[10.05]B[F5/1,50/12.0]W[D6//2]B[C3];)";
        let [black, white] = millis_for_a_last_move(game).map(Option::unwrap);
        assert!(black.abs_diff(48_000) <= 1 && white.abs_diff(8_000) <= 1, "{black} {white}");
    }

    #[test]
    fn a_game_without_a_time_has_no_limit() {
        for game in ["(;GM[Othello];)", "(;TI[0]B[F5//3];)", "(;TI[soon];)", "(;TI[NaN];)"] {
            assert_eq!(millis_for_a_last_move(game), [None; 2], "{game}");
        }
    }
}
