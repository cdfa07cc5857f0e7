//! A snake's cards in their order, and what an editor can do with them or say about them.

use crate::snakes::{Card, Likeness};

pub const MAX_CARDS: usize = 9;

/// One to nine cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(Vec<Card>);

/// Why a card is probably not what its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Repeats {
        earlier: usize,
        likeness: Likeness,
    },
    /// A blank card always matches, so no card after it gets a turn.
    AfterBlank {
        earlier: usize,
    },
}

impl Default for Deck {
    fn default() -> Deck {
        Deck(vec![Card::BLANK])
    }
}

impl Deck {
    pub fn new(cards: Vec<Card>) -> Option<Deck> {
        (1..=MAX_CARDS).contains(&cards.len()).then_some(Deck(cards))
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.0
    }

    pub fn is_full(&self) -> bool {
        self.0.len() == MAX_CARDS
    }

    /// Puts a card before the one at `index`, if there is room.
    pub fn insert(&mut self, index: usize, card: Card) {
        if !self.is_full() {
            self.0.insert(index, card);
        }
    }

    /// Takes a card out. The only card is wiped instead.
    pub fn remove(&mut self, index: usize) {
        self.0.remove(index);
        if self.0.is_empty() {
            *self = Deck::default();
        }
    }

    pub fn warning(&self, index: usize) -> Option<Warning> {
        let card = &self.0[index];
        let warning = |(earlier, other): (usize, &Card)| match other.is_blank() {
            true => Some(Warning::AfterBlank { earlier }),
            false => card.likeness(other).map(|likeness| Warning::Repeats { earlier, likeness }),
        };
        self.0[..index].iter().enumerate().find_map(warning)
    }
}
