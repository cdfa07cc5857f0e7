//! A snake as its owner makes it and passes it on.

use nanoserde::{DeRon, SerRon};
use sha2::{Digest, Sha256};

use super::{Deck, Lock};

pub const MAX_NAME_LENGTH: usize = 12;

/// Tells a snake from all others in its club, whatever it is called later. Files and links do not
/// carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerRon, DeRon)]
pub struct SnakeId(pub u64);

impl SnakeId {
    /// The id of a snake that comes without one. Every window finds the same.
    pub fn of_name(name: &str) -> SnakeId {
        SnakeId(Sha256::digest(name).iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub id: SnakeId,
    pub name: String,
    pub skin: Skin,
    pub lock: Option<Lock>,
    pub deck: Deck,
}

impl Snake {
    /// A snake with one blank card and no password.
    pub fn new(name: String, skin: Skin) -> Snake {
        Snake { id: SnakeId::of_name(&name), name, skin, lock: None, deck: Deck::default() }
    }

    /// Another snake with the same colour, lock and cards.
    #[cfg(test)]
    pub fn copy_called(&self, name: &str) -> Snake {
        Snake { id: SnakeId::of_name(name), name: name.to_owned(), ..self.clone() }
    }

    /// Names that differ only in letter case are the same.
    pub fn is_called(&self, name: &str) -> bool {
        let letters = |name| str::chars(name).flat_map(char::to_lowercase);
        letters(&self.name).eq(letters(name))
    }
}

/// A typed name without stray spaces, if it has one to twelve printable characters.
pub fn tidy_name(typed: &str) -> Option<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = (1..=MAX_NAME_LENGTH).contains(&name.chars().count());
    (fits && !name.contains(char::is_control)).then_some(name)
}

/// A snake's colour. The order is part of the link format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skin {
    #[default]
    Green,
    Yellow,
    Orange,
    Red,
    Pink,
    Purple,
    Blue,
    White,
}

impl Skin {
    pub const ALL: [Skin; 8] = [
        Skin::Green,
        Skin::Yellow,
        Skin::Orange,
        Skin::Red,
        Skin::Pink,
        Skin::Purple,
        Skin::Blue,
        Skin::White,
    ];

    /// The word for the colour in a snake file.
    pub fn id(self) -> &'static str {
        ["green", "yellow", "orange", "red", "pink", "purple", "blue", "white"][self as usize]
    }
}
