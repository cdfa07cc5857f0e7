//! Tells moves that a text only talks about from moves that go on with its game.

use crate::notation::syntax::token::{has_moves, words};
use crate::notation::syntax::typing::{head, is_line_end, split_line};

/// In bytes: so much is looked at on either side of the moves.
const REACH: usize = 300;
/// A label of these words alone stands before moves that were played.
const LABELS: &str = "and then next rest the of move moves game part continued opening midgame middle \
    middlegame end endgame ending black white played plays transcript kifu und dann weiter danach \
    zug zge partie teil erffnung mittelspiel endspiel schwarz wei weiss spielt spielte";
/// Words that speak of what was not played. Like the labels, they lack their umlauts.
const CUES: &str = "if would could should might instead better best stronger correct thought \
    considered feared planned expected alternative alternatively variation line or threat hint pv \
    analysis suggests suggested recommends prefers wenn falls statt stattdessen besser strker \
    richtig htte wre wrde variante oder berlegte dachte";
/// After moves, these make them the subject of a sentence.
const VERBS: &str =
    "is was would could might wins loses looks looked seemed ist war wre htte gewinnt";

/// How some moves stand in their text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting {
    #[default]
    Plain,
    /// They follow the moves of the line above, and a sentence ends after them.
    EndOfSentence,
    /// They are part of a sentence, so that after a game they are a side line.
    InSentence,
}

/// The words of a text in lower case, without numbers, moves, and letters beyond ASCII.
fn prose(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    let is_prose = |word: &&str| {
        word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit())
    };
    let plain = |word: &str| word.to_lowercase().chars().filter(char::is_ascii).collect();
    words.filter(is_prose).map(plain).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Of the moves between the texts `before` and `after`. `is_short` says that they are few and
/// spaced, as after a player's name, and `is_numbered` that their line begins with a number.
pub fn setting(before: &str, after: &str, is_short: bool, is_numbered: bool) -> Setting {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    let (above, line) = before.split_at(before.rfind(is_line_end).unwrap_or(0));
    let (lead, after) = (prose(line), split_line(head(after, REACH)).0);
    let has_cue = |words: &[String]| words.iter().any(|word| is_among(word, CUES));
    let is_in_sentence = if lead.is_empty() {
        let above = above.strip_suffix('\r').unwrap_or(above);
        let above = above.rsplit(is_line_end).next().unwrap_or("").trim_end();
        let follows_moves = words(above).last().is_some_and(has_moves);
        let open = above.rsplit(['.', '!', '?']).next().filter(|_| !follows_moves);
        let trail = prose(after.split(['(', '{', '%', ';']).next().unwrap_or(after));
        let is_subject = trail.first().is_some_and(|word| is_among(word, VERBS));
        if follows_moves && !is_subject {
            let ends = !trail.is_empty() || after.trim_end().ends_with(['.', ',']);
            return if ends && !is_numbered { Setting::EndOfSentence } else { Setting::Plain };
        }
        let open = prose(open.unwrap_or(""));
        let goes_on = !above.ends_with(':') && open.len() > 2 && !trail.is_empty();
        let is_row = is_numbered && !after.trim_end().ends_with(['.', ',']);
        is_subject || has_cue(&open) || (!is_row && (goes_on || has_cue(&trail)))
    } else {
        let is_label = lead.iter().all(|word| is_among(word, LABELS));
        let is_annotated_game = is_numbered && words(line).any(has_moves);
        has_cue(&lead) || !(is_label || is_annotated_game || (is_short && lead.len() <= 2))
    };
    if is_in_sentence { Setting::InSentence } else { Setting::Plain }
}

/// Whether a line heads an engine's table of depths, scores and the lines that it expects.
pub fn is_analysis_heading(line: &str) -> bool {
    let has = |word: &str| words(line).any(|it| it.eq_ignore_ascii_case(word));
    line.len() > "depth pv".len()
        && has("depth")
        && ["score", "eval", "value", "pv"].into_iter().any(has)
}

/// Whether a line is a row of such a table. Without the heading, only a score and then a time show
/// it, as in Edax's `21 +04 0:00.120 1234567 b3 C7`.
pub fn is_analysis(line: &str, is_below_heading: bool) -> bool {
    let cells = line.split([' ', '\t', '|']).filter(|cell| !cell.is_empty());
    let is_score = |cell: &str| {
        matches!(
            cell.trim_start_matches(['<', '>', '=', '?']).as_bytes(),
            [b'+' | b'-', b'0'..=b'9', ..]
        )
    };
    let is_time = |cell: &str| cell.contains(':') && cell.contains('.');
    match is_below_heading {
        true => cells.clone().any(is_score) || !line.contains(char::is_alphanumeric),
        false => {
            let figures = cells.take_while(|cell| !has_moves(cell)).take(3);
            figures.skip_while(|cell| !is_score(cell)).any(is_time)
        }
    }
}
