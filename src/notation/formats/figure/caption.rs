//! The words around a diagram that say whose turn it is.

use crate::engine::Color;

/// They follow the side, as in "Black to move", or come before a colon and the side.
const CUES: [&str; 10] =
    ["to move", "to play", "turn", "move", "plays", "next", "am zug", "zieht", "trait", "番"];
const FILLERS: [&str; 3] = ["s", "is", "ist"];

fn side(word: &str) -> Option<Color> {
    match word {
        "black" | "x" | "*" | "b" | "●" | "schwarz" | "noir" | "黒" | "green" | "grün" => {
            Some(Color::Black)
        }
        "white" | "o" | "w" | "○" | "weiß" | "weiss" | "blanc" | "白" | "red" | "rot" => {
            Some(Color::White)
        }
        _ => None,
    }
}

fn words(line: &str) -> Vec<&str> {
    let is_sign = |c| matches!(c, '*' | '●' | '○' | ':' | '=' | '黒' | '白' | '番');
    let pieces = line.split(|c: char| !c.is_alphanumeric() && !is_sign(c));
    let pieces = pieces.flat_map(|piece| piece.split_inclusive(is_sign));
    let halves = pieces.flat_map(|piece| {
        let (word, sign) = piece.split_at(piece.trim_end_matches(is_sign).len());
        [word, sign]
    });
    halves
        .filter(|word| !word.is_empty() && !FILLERS.contains(word) && !["の", "手"].contains(word))
        .collect()
}

/// The side that a line gives the move to.
pub fn stated_turn(line: &str) -> Option<Color> {
    let line = line.to_lowercase().replace("の手番", "番");
    let words = words(&line);
    let cues = (0..words.len()).flat_map(|at| CUES.map(|cue| (at, cue.split(' '))));
    let mut cues = cues.filter_map(|(at, cue)| {
        let end = at + cue.clone().count();
        let is_past = at > 0 && words[at - 1] == "last";
        (!is_past && cue.eq(words.get(at..end)?.iter().copied())).then_some((at, end))
    });
    let by_label = cues.clone().find_map(|(_, end)| match words[end..] {
        [":" | "=", word, ..] | ["player" | "side", ":" | "=", word, ..] => side(word),
        _ => None,
    });
    by_label.or_else(|| cues.find_map(|(at, _)| side(words[at.checked_sub(1)?])))
}

/// The same for the line below a diagram, where the side may also stand alone.
pub fn turn_below(line: &str) -> Option<Color> {
    side(&line.trim_matches([' ', '\t', '>', '.', ';']).to_lowercase())
        .or_else(|| stated_turn(line))
}

/// Zebra marks the mover's disc in the panel beside its board.
pub fn marked_turn(lines: &[&str]) -> Option<Color> {
    match [" (*) ", " (O) "].map(|mark| lines.iter().any(|line| line.contains(mark))) {
        [true, false] => Some(Color::Black),
        [false, true] => Some(Color::White),
        _ => None,
    }
}
