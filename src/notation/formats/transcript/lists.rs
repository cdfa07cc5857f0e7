//! Lines with a layout of their own: a row of WZebra's table of moves, and a named opening.

use super::piece::Run;
use super::slips::lookalike;
use crate::engine::{Game, Position};
use crate::notation::formats::{board_string, fen};
use crate::notation::reading::error::Fault;
use crate::notation::syntax::token::{
    Token, is_like_a_square, looks_like_moves, squares_in, tokens, words,
};

const TABLE_HEADING: &str = "history: <move>";
const JUDGEMENTS: [&str; 4] = ["book", "win", "loss", "draw"];
const MOST_WORDS_IN_A_NAME: usize = 10;

/// The board string or FEN that a text begins with, and the text after it.
pub fn split_board(text: &str) -> Option<(Result<Position, Fault>, &str)> {
    board_string::split(text).or_else(|| fen::split(text))
}

pub fn is_table_heading(line: &str) -> bool {
    let start = line.trim_start().get(..TABLE_HEADING.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(TABLE_HEADING))
}

/// Reads `1: f5  +0.12 f5  book   2: d6  …`: after each move's number, the move and then WZebra's
/// judgement with the move that it prefers. Outside a table, only those show that this is a row.
pub fn table_row(line: &str, is_in_table: bool) -> Option<Run> {
    let number = |word: &str| word.strip_suffix(':')?.parse::<u32>().ok();
    let mut words = line.split_whitespace().flat_map(|word| word.split_inclusive(':'));
    let first = number(words.next()?)?;
    let words: Vec<_> = words.collect();
    let mut cells = words.split(|word| number(word).is_some()).filter(|cell| !cell.is_empty());
    let is_judged = |cell: &[&str]| {
        let is_score = |word: &str| word.contains('.') && word.parse::<f32>().is_ok();
        let is_word = |word: &&str| JUDGEMENTS.iter().any(|it| it.eq_ignore_ascii_case(word));
        cell.get(1).is_some_and(|next| *next == cell[0] || is_score(next) || is_word(next))
    };
    let is_row = is_in_table || cells.clone().any(is_judged);
    let tokens: Vec<_> = cells.by_ref().map(|cell| Token::of(cell[0])).collect();
    (is_row && !tokens.first()?.is_garbled()).then(|| Run {
        words: tokens.len(),
        tokens,
        number: Some(first),
        opens_table: first == 1,
        longest_word: 1,
        ..Run::default()
    })
}

/// Reads `C4c3D3  Name` or `Name: c4 c3 d3`, if the moves are legal from the start. Also returns the
/// name as a part of the line. Within a list, a name may also end like a sentence or look like a
/// move in part, and joined moves may have a slip after the second.
pub fn named_opening(line: &str, is_in_list: bool) -> Option<(Run, &str)> {
    let is_plain = |word: &&str| squares_in(word).is_some();
    let is_moves = |word: &&str| squares_in(word).is_some_and(|squares| squares > 0);
    let offset = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    let first = words(line).find(is_moves)?;
    let (before, from_moves) = line.split_at(offset(first));
    let length = words(from_moves).take_while(is_plain).filter(is_moves).last()?;
    let (moves, after) = from_moves.split_at(offset(length) + length.len() - before.len());
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let name = match [before, after].map(has_letters) {
        [true, false] => before,
        [false, true] => after,
        [true, true] if is_aside(after) => before,
        _ => return None,
    };
    let name = name.trim_matches(|c: char| c.is_whitespace() || "-:=,;|\"*>#/".contains(c));
    let could_be_a_move = |word: &str| {
        let is_slip = word.len() <= 3
            && word.as_bytes().windows(2).any(|it| str::from_utf8(it).is_ok_and(is_like_a_square));
        is_slip
            || looks_like_moves(word)
            || matches!(word.as_bytes(), [b'1'..=b'8', letter] if letter.is_ascii_alphabetic())
    };
    let is_name = name.len() > 1
        && !name.starts_with(['%', '{'])
        && (is_in_list || !name.ends_with(['.', '?', '!']))
        && words(name).count() <= MOST_WORDS_IN_A_NAME
        && !moves.contains(|c: char| !c.is_ascii() || "({".contains(c))
        && (is_in_list || !words(name).any(could_be_a_move));
    let run = Run {
        tokens: words(moves).flat_map(tokens).collect(),
        name: Some(name.to_owned()),
        words: words(moves).count(),
        longest_word: words(moves).filter_map(squares_in).max()?,
        number: words(before)
            .next()
            .filter(|_| !has_letters(before))
            .and_then(|it| it.parse().ok()),
        touches_prose: true,
        ..Run::default()
    };
    let mut game = Game::new(Position::OTHELLO);
    let legal = run.tokens.iter().take_while(|token| token.play(&mut game).is_ok()).count();
    let is_legal = legal == run.tokens.len() || (is_in_list && run.words == 1 && legal >= 2);
    let has_more = || {
        let mut rests = line.char_indices().map(|(at, _)| &line[at..]);
        rests.any(|rest| lookalike(rest).is_some() || split_board(rest).is_some())
            || line.contains("://")
    };
    (is_name && is_legal && run.squares() >= 2 && !has_more()).then_some((run, name))
}

/// Whether it is one remark in brackets, and names no square.
fn is_aside(text: &str) -> bool {
    let within = text.trim().strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    within.is_some_and(|within| !words(within).any(looks_like_moves))
}
