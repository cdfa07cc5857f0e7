//! The cards being edited, with the selected one and the way back.

use super::sheet::Dab;
use crate::session::SnakeCommand;
use crate::snakes::{Card, Club, Deck, Snake, Warning};

const UNDO_DEPTH: usize = 200;

pub struct Draft {
    snake: Snake,
    /// The snake as the club had it when last seen. A practice snake is in no club.
    seen: Option<Snake>,
    selected: usize,
    /// Earlier decks, each with the card that was selected.
    history: Vec<(Deck, usize)>,
    /// The next card chosen changes places with the selected one.
    pub is_swapping: bool,
}

/// What another window has done to the snake.
#[derive(Clone, Copy)]
pub enum Interference {
    /// The draft has those cards now.
    NewCards,
    /// The same, and the last change made here was dropped for them.
    Overtaken,
    Locked,
    Deleted,
}

impl Draft {
    pub fn new(snake: &Snake) -> Draft {
        Draft { seen: Some(snake.clone()), ..Draft::practice(snake.clone()) }
    }

    pub fn practice(snake: Snake) -> Draft {
        Draft { snake, seen: None, selected: 0, history: Vec::new(), is_swapping: false }
    }

    pub fn is_practice(&self) -> bool {
        self.seen.is_none()
    }

    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// A built-in snake's cards can be read and copied, but not changed.
    pub fn is_editable(&self) -> bool {
        !self.snake.is_built_in()
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn card(&self) -> &Card {
        &self.snake.deck.cards()[self.selected]
    }

    pub fn warning(&self) -> Option<Warning> {
        self.snake.deck.warning(self.selected)
    }

    pub fn can_grow(&self) -> bool {
        self.is_editable() && !self.snake.deck.is_full()
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Turns to a card, or swaps with it. The place after the last card gets a new one.
    pub fn choose(&mut self, index: usize) {
        let count = self.snake.deck.cards().len();
        if std::mem::take(&mut self.is_swapping) && index < count {
            self.change(|deck, selected| deck.cards_mut().swap(selected, index));
        } else if index == count {
            self.change(|deck, _| deck.insert(index, Card::BLANK));
        }
        if index < self.snake.deck.cards().len() {
            self.selected = index;
        }
    }

    /// Changes the deck, given the selected card's index, as one step for undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Deck, usize)) {
        let mut deck = self.snake.deck.clone();
        change(&mut deck, self.selected);
        self.is_swapping = false;
        if self.is_editable() && deck != self.snake.deck {
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
            self.history.push((self.snake.deck.clone(), self.selected));
            self.restore(deck, self.selected);
        }
    }

    pub fn change_card(&mut self, change: impl FnOnce(&mut Card)) {
        self.change(|deck, selected| change(&mut deck.cards_mut()[selected]));
    }

    /// A whole stroke is one step for undo.
    pub fn paint(&mut self, dab: Dab) {
        self.change_card(|card| card.set(dab.spot, dab.mark));
        if dab.continues_stroke {
            self.history.pop();
        }
    }

    pub fn undo(&mut self) {
        if let Some((deck, selected)) = self.history.pop() {
            self.restore(deck, selected);
        }
    }

    /// The command that saves what has changed here, if anything has.
    pub fn unsaved(&self) -> Option<SnakeCommand> {
        let seen = self.seen.as_ref().filter(|seen| seen.deck != self.snake.deck)?;
        Some(SnakeCommand::Teach { seen: seen.clone(), deck: self.snake.deck.clone() })
    }

    /// Follows the club, once the changes made here have been saved or refused.
    pub fn follow(&mut self, club: &Club, is_refused: bool) -> Option<Interference> {
        let (seen, deck) = (self.seen.as_mut()?, &self.snake.deck);
        let Some(now) = club.get(seen.id).cloned() else {
            return Some(Interference::Deleted);
        };
        if now.lock.is_some() && now.lock != seen.lock {
            return Some(Interference::Locked);
        }
        let has_other_cards = now.deck != *deck;
        (*seen, self.snake) = (now.clone(), now.clone());
        has_other_cards.then(|| {
            self.history.clear();
            self.restore(now.deck, self.selected);
            if is_refused { Interference::Overtaken } else { Interference::NewCards }
        })
    }

    fn restore(&mut self, deck: Deck, selected: usize) {
        self.selected = selected.min(deck.cards().len() - 1);
        self.snake.deck = deck;
    }
}
