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

fn has_cue(words: &[String]) -> bool {
    words.iter().any(|word| is_among(word, CUES))
}

/// Of the moves between the texts `before` and `after`. `is_short` says that they are few and
/// spaced, as after a player's name, and `is_numbered` that their line begins with a number.
pub fn setting(before: &str, after: &str, is_short: bool, is_numbered: bool) -> Setting {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    let (above, line) = before.split_at(before.rfind(is_line_end).unwrap_or(0));
    let (lead, after) = (prose(line), split_line(head(after, REACH)).0.trim_end());
    let trail = prose(after.split(['(', '{', '%', ';']).next().unwrap_or(after));
    let ends_sentence = after.ends_with(['.', ',', '?', '!']);
    if lead.is_empty() {
        return at_line_start(above, &trail, is_numbered, ends_sentence);
    }
    let is_label = lead.iter().all(|word| is_among(word, LABELS)) && !has_cue(&trail);
    let is_name = is_short && lead.len() <= 2 && !ends_sentence;
    let is_annotated_game = is_numbered && words(line).any(has_moves);
    match !has_cue(&lead) && (is_label || is_name || is_annotated_game) {
        true => Setting::Plain,
        false => Setting::InSentence,
    }
}

/// Such moves may begin a sentence, whose `trail` follows them, or stand in one from the line above.
fn at_line_start(above: &str, trail: &[String], is_numbered: bool, ends_sentence: bool) -> Setting {
    let above = above.strip_suffix('\r').unwrap_or(above);
    let above = above.rsplit(is_line_end).next().unwrap_or("").trim_end();
    let begins_with = |list| trail.first().is_some_and(|word| is_among(word, list));
    // A few words, or "and White resigned", are a remark on the game's last moves.
    let has_words = |count| trail.len() >= count && !begins_with(LABELS) && !is_numbered;
    let is_in_sentence = if words(above).last().is_some_and(has_moves) {
        if !begins_with(VERBS)
            && !has_words(5)
            && !is_numbered
            && (ends_sentence || !trail.is_empty())
        {
            return Setting::EndOfSentence;
        }
        has_words(5)
    } else {
        let open = prose(above.rsplit(['.', '!', '?']).next().unwrap_or(""));
        let goes_on = !above.ends_with(':') && open.len() > 2 && !trail.is_empty();
        let is_row = is_numbered && !ends_sentence;
        has_cue(&open) || has_words(3) || (!is_row && (goes_on || has_cue(trail)))
    };
    if is_in_sentence || begins_with(VERBS) { Setting::InSentence } else { Setting::Plain }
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
