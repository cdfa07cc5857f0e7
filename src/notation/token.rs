//! Moves as they are written, and their replay.

use super::Fault;
use super::error::excerpt;
use crate::engine::{Game, Move, Square};

const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

/// What stands where a move should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Move(Move),
    Garbled(&'a str),
}

impl<'a> Token<'a> {
    /// Reads text that should be exactly one move.
    pub fn of(text: &'a str) -> Token<'a> {
        match split_move(text) {
            Some((played, "")) => Token::Move(played),
            _ => Token::Garbled(text),
        }
    }

    pub fn is_pass(self) -> bool {
        self == Token::Move(Move::Pass)
    }

    /// Plays the move, after a pass if one was left out. Passes after the end are ignored.
    pub fn play(self, game: &mut Game) -> Result<(), Fault> {
        let played = match self {
            Token::Move(played) => played,
            Token::Garbled(text) => {
                return Err(Fault::NotAMove { number: next_number(game), text: excerpt(text) });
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
pub fn tokens(word: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = word;
    std::iter::from_fn(move || {
        loop {
            if let Some((played, after)) = split_move(rest) {
                rest = after;
                return Some(Token::Move(played));
            }
            match rest.as_bytes().first()? {
                b'0'..=b'9' | b'-' => rest = &rest[1..],
                _ => return Some(Token::Garbled(std::mem::take(&mut rest))),
            }
        }
    })
}

/// Whether a word is a letter and a digit, as a mistyped square is.
pub fn is_like_a_square(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9'])
}

fn split_move(text: &str) -> Option<(Move, &str)> {
    let [letter, digit, ..] = *text.as_bytes() else { return None };
    if let Some(square) = Square::from_ascii(letter, digit) {
        return Some((square.into(), &text[2..]));
    }
    PASSES.iter().find_map(|pass| {
        let (word, rest) = text.split_at_checked(pass.len())?;
        word.eq_ignore_ascii_case(pass).then_some((Move::Pass, rest))
    })
}
