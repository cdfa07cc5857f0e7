//! Moves as they are written, and their replay.

use crate::engine::{Game, Move, Square};
use crate::notation::reading::error::{Fault, excerpt};

const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

/// What stands where a move should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Move(Move),
    /// Holds its first few characters.
    Garbled(Box<str>),
}

impl Token {
    /// Reads text that should be exactly one move.
    pub fn of(text: &str) -> Token {
        match split_move(text) {
            Some((played, "")) => Token::Move(played),
            _ => Token::garbled(text),
        }
    }

    pub fn garbled(text: &str) -> Token {
        Token::Garbled(excerpt(text).into())
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Token::Move(Move::Pass))
    }

    pub fn is_square(&self) -> bool {
        matches!(self, Token::Move(Move::Place(_)))
    }

    pub fn is_garbled(&self) -> bool {
        matches!(self, Token::Garbled(_))
    }

    /// Plays the move, after a pass if one was left out. Passes after the end are ignored.
    pub fn play(&self, game: &mut Game) -> Result<(), Fault> {
        let played = match self {
            Token::Move(played) => *played,
            Token::Garbled(text) => {
                return Err(Fault::NotAMove { number: next_number(game), text: text.to_string() });
            }
        };
        match played {
            Move::Place(square) => game.place(square),
            Move::Pass if game.position().is_over() => Ok(()),
            Move::Pass => game.play(played),
        }
        .map_err(|reason| Fault::IllegalMove { number: next_number(game), played, reason })
    }
}

/// The number by which messages call the next move.
pub fn next_number(game: &Game) -> usize {
    game.start().empties().len() - game.position().empties().len() + 1
}

/// The tokens of a word such as `F5`, `f5d6--c3` or `1f52d6`, less its numbers and hyphens. From
/// the first thing that is no move, the rest is one garbled token.
pub fn tokens(word: &str) -> impl Iterator<Item = Token> {
    let mut rest = word;
    std::iter::from_fn(move || {
        loop {
            if let Some((played, after)) = split_move(rest) {
                rest = after;
                return Some(Token::Move(played));
            }
            match rest.as_bytes().first()? {
                b'0'..=b'9' | b'-' => rest = &rest[1..],
                _ => return Some(Token::garbled(std::mem::take(&mut rest))),
            }
        }
    })
}

/// The words of plain text, as far as they could hold moves.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(|word| !word.is_empty())
}

/// How many squares a word names, if it has nothing but moves and numbers.
pub fn squares_in(word: &str) -> Option<usize> {
    let count = |sum, it: Token| (!it.is_garbled()).then(|| sum + usize::from(it.is_square()));
    tokens(word).try_fold(0, count)
}

/// Whether a word is a square, perhaps after its number, or has two squares in a row somewhere.
pub fn looks_like_moves(word: &str) -> bool {
    let is_square = |pair: &[u8]| matches!(*pair, [a, b] if Square::from_ascii(a, b).is_some());
    is_square(word.trim_start_matches(|c: char| c.is_ascii_digit()).as_bytes())
        || word.as_bytes().windows(4).any(|four| is_square(&four[..2]) && is_square(&four[2..]))
}

/// The same, or moves with hyphens between them.
pub fn has_moves(word: &str) -> bool {
    looks_like_moves(word) || squares_in(word).is_some_and(|squares| squares > 0)
}

/// Whether a word is a letter and a digit, as a mistyped square is.
pub fn is_like_a_square(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9'])
}

/// The move that a text begins with, and the text after it.
pub fn split_move(text: &str) -> Option<(Move, &str)> {
    let [letter, digit, ..] = *text.as_bytes() else { return None };
    if let Some(square) = Square::from_ascii(letter, digit) {
        return Some((square.into(), &text[2..]));
    }
    PASSES.iter().find_map(|pass| {
        let (word, rest) = text.split_at_checked(pass.len())?;
        word.eq_ignore_ascii_case(pass).then_some((Move::Pass, rest))
    })
}
