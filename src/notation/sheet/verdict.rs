//! Results, as formats and people write them.

use crate::engine::{ByColor, Color};
use crate::notation::syntax::typing::UNREADABLE;

const SQUARES: i8 = 64;
const HALVES: [&str; 4] = ["1/2", "½", "0.5", "0,5"];

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Black's discs less White's, without komi: from -64 to 64.
    Margin(i8),
    /// A win with no score, as by resignation.
    Win(Color),
}

impl Verdict {
    /// The discs of each side that give the margin, with the empty squares going to the winner.
    pub(crate) fn score(self) -> Option<ByColor<u8>> {
        let Verdict::Margin(margin) = self else { return None };
        let margin = i16::from(margin.clamp(-SQUARES, SQUARES));
        let black = (i16::from(SQUARES) + margin) / 2;
        Some(ByColor { black: black as u8, white: (black - margin) as u8 })
    }
}

/// Reads the shares that plain text begins with, Black's first: `34-30`, `34 : 30`, `1-0`, `½-½`.
/// Within is `None` for those that name no result, `*` and `0-0`.
pub fn from_shares(text: &str) -> Option<Option<Verdict>> {
    if text.starts_with('*') {
        return Some(None);
    }
    let (black, rest) = split_share(text)?;
    let rest = rest.trim_start_matches(' ').strip_prefix(['-', ':', UNREADABLE])?;
    let (white, rest) = split_share(rest.trim_start_matches([' ', '-']))?;
    // A date or a time of day goes on.
    if rest.trim_start_matches(['-', ':', '.']).starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    Some(match (black, white) {
        (None, None) => Some(Verdict::Margin(0)),
        (Some(0), Some(0)) => None,
        (Some(1), Some(0)) => Some(Verdict::Win(Color::Black)),
        (Some(0), Some(1)) => Some(Verdict::Win(Color::White)),
        _ => Some(Verdict::Margin(black? - white?)),
    })
}

/// A number of discs, or `None` for half a point, and the text after it.
fn split_share(text: &str) -> Option<(Option<i8>, &str)> {
    if let Some(rest) = HALVES.iter().find_map(|half| text.strip_prefix(half)) {
        return Some((None, rest));
    }
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let discs = text[..text.len() - rest.len()].parse().ok().filter(|&discs| discs <= SQUARES)?;
    Some((Some(discs), rest))
}

/// Reads GGF's `+8.000` and `-64.00:r`, and SGF's `B+8`, `W+R` and `Draw`. A margin that no board
/// allows, as Edax's -127, marks a game without a result.
pub fn from_margin(text: &str, komi: f32) -> Option<Verdict> {
    let most = f32::from(SQUARES);
    let margin = |margin: f32| {
        let discs = (margin + komi).round().clamp(-most, most);
        (margin.abs() <= most + komi.abs()).then_some(Verdict::Margin(discs as i8))
    };
    let text = text.to_ascii_lowercase();
    for (prefix, winner, sign) in [("b+", Color::Black, 1.0), ("w+", Color::White, -1.0)] {
        if let Some(lead) = text.strip_prefix(prefix) {
            return lead.parse().map_or(Some(Verdict::Win(winner)), |it: f32| margin(sign * it));
        }
    }
    match text.split_once(':').unwrap_or((&text, "")) {
        ("draw" | "jigo", _) => Some(Verdict::Margin(0)),
        (number, "") => margin(number.parse().ok()?),
        (number, _) => match number.parse::<f32>().ok()? {
            lead if lead.abs() < most => margin(lead),
            lead => {
                let winner = if lead > 0.0 { Color::Black } else { Color::White };
                margin(lead).map(|_| Verdict::Win(winner))
            }
        },
    }
}

/// Whether a result is GGF's `-64.00:t`, or SGF's `B+T` or `B+Time`.
pub fn is_on_time(text: &str) -> bool {
    let (_, cause) = text.rsplit_once([':', '+']).unwrap_or_default();
    ["t", "time"].iter().any(|word| cause.eq_ignore_ascii_case(word))
}
