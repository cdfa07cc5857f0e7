//! A player's seat in a live game: its secret, and what is derived from that.

use std::fmt;
use std::str::FromStr;

use nanoserde::{DeRon, SerRon};
use sha2::{Digest, Sha256};

/// What a game by link needs to be played live. A rematch keeps the seat.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct LiveSeat {
    /// The address of the relay's site, or [`LiveSeat::AT_HOME`]. Empty until a relay is found.
    pub site: String,
    pub secret: Token,
    pub prints: Prints,
    /// Counts the take-backs and rematches, after which a shorter game is the later.
    pub round: u32,
}

/// Of the two seats' secrets. Only the players are told them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Prints {
    pub host: Token,
    /// `None` while the seat is free.
    pub guest: Option<Token>,
}

/// 128 bits that cannot be guessed.
///
/// Each seat has a secret, of which the relay and the other player keep only the print. The key of
/// the room is the print of the host's print. So whoever has nothing but the link can neither take
/// a player's seat nor open the room anew, even at a relay that has forgotten everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerRon, DeRon)]
pub struct Token(u64, u64);

impl LiveSeat {
    /// The site of a game on the server that the native game starts, whose address may change.
    pub const AT_HOME: &str = "home";

    pub fn is_host(&self) -> bool {
        self.secret.print() == self.prints.host
    }
}

impl Prints {
    /// The key of the room.
    pub fn room(self) -> Token {
        self.host.print()
    }
}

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
