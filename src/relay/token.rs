//! The secrets of a live game, and what is derived from them.

use std::fmt;
use std::str::FromStr;

use nanoserde::{DeRon, SerRon};
use sha2::{Digest, Sha256};

/// 128 bits that cannot be guessed.
///
/// Each seat has a secret, of which the relay and the other player keep only the print. The key of
/// the room is the print of the host's print. So whoever has nothing but the link can neither take
/// a player's seat nor open the room anew, even at a relay that has forgotten everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerRon, DeRon)]
pub struct Token(u64, u64);

impl Token {
    pub const DIGITS: usize = 32;

    pub fn new(bits: u128) -> Token {
        Token((bits >> 64) as u64, bits as u64)
    }

    /// Tells the token from any other without giving it away.
    #[must_use]
    pub fn print(self) -> Token {
        let hash = Sha256::digest(self.to_string());
        Token::new(hash.iter().take(16).fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}{:016x}", self.0, self.1)
    }
}

impl FromStr for Token {
    type Err = ();

    fn from_str(text: &str) -> Result<Token, ()> {
        let add = |bits: u128, digit: char| Some(bits << 4 | u128::from(digit.to_digit(16)?));
        let bits = text.chars().try_fold(0, add).filter(|_| text.len() == Token::DIGITS);
        bits.map(Token::new).ok_or(())
    }
}
