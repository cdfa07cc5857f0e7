//! Tells a mistyped square from a word.

use crate::engine::Square;
use crate::notation::syntax::token::{Token, is_like_a_square};

/// Joins a column's letter to its row's digit across a space or a line break.
pub fn mend_torn_square(token: &mut Token, rest: &mut &str) {
    if let Token::Garbled(column) = token
        && let [column] = *column.as_bytes()
        && let Some((row, after)) = rest.trim_start().split_at_checked(1)
        && !after.starts_with(|c: char| c.is_ascii_digit())
        && let Some(square) = Square::from_ascii(column, row.as_bytes()[0])
    {
        (*token, *rest) = (Token::Move(square.into()), after);
    }
}

/// Whether a word is a square with a key too many, turned round, or without its row. A letter
/// alone is more often a word, unless the moves go on `after` it.
pub fn is_mistyped(word: &str, after: &str) -> bool {
    let is_square = |column, row| Square::from_ascii(column, row).is_some();
    match (word.as_bytes(), after.trim_start_matches(' ').as_bytes()) {
        (&[column], &[next_column, next_row, ..]) => {
            is_square(column, b'1') && is_square(next_column, next_row)
        }
        (&[row, column], _) => is_square(column, row),
        (&[first, second, third], _) => is_square(first, second) || is_square(second, third),
        _ => false,
    }
}

/// Whether a word is a column's letter that ends its line, as where a text was cut off.
pub fn is_cut_off(word: &str, after: &str) -> bool {
    let is_last =
        matches!(after.trim_start_matches(' ').bytes().next(), None | Some(b'\n' | b'\r'));
    is_last && matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H'])
}

/// Whether a word is three or more pairs of letter and digit, as joined squares with a slip are.
pub fn is_joined(word: &str) -> bool {
    let pairs = (0..word.len()).step_by(2);
    word.len() >= 6
        && pairs.into_iter().all(|at| word.get(at..at + 2).is_some_and(is_like_a_square))
}

/// A square typed with a letter of another alphabet, such as the Cyrillic `с3`, if one begins here.
pub fn lookalike(text: &str) -> Option<&str> {
    let after =
        text.strip_prefix(|c: char| c.is_alphabetic() && ('\u{80}'..'\u{500}').contains(&c))?;
    let after = after.strip_prefix(|c| matches!(c, '1'..='8'))?;
    (!after.starts_with(|c: char| c.is_ascii_digit())).then(|| &text[..text.len() - after.len()])
}
