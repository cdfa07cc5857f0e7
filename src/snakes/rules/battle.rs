//! One battle, step by step. The same cards, seats and seed give the same battle on any machine.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::snakes::{Brain, Cell, Direction, Field, MAX_SEATS, Snake, View};

pub const MAX_STEPS: u32 = 550;

/// What a snake did in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What it saw when its turn came.
    pub seen: View,
    pub direction: Direction,
    pub to: Cell,
    /// The index of the card that fired, or `None` for a random move.
    pub card: Option<usize>,
    /// The seat whose tail was bitten off.
    pub victim: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    LastSnake,
    Standstill,
    OutOfSteps,
}

#[derive(Clone, Debug)]
pub struct Battle {
    field: Field,
    brains: Vec<Brain>,
    lots: StdRng,
    steps: u32,
    moves: [Option<Move>; MAX_SEATS],
    ending: Option<Ending>,
}

impl Battle {
    /// Seats two to four snakes in the order given.
    pub fn new(snakes: &[&Snake], seed: u64) -> Battle {
        Battle::on_field(Field::new(snakes.len()), snakes, seed)
    }

    pub(in crate::snakes) fn on_field(field: Field, snakes: &[&Snake], seed: u64) -> Battle {
        Battle {
            field,
            brains: snakes.iter().map(|snake| Brain::new(snake.deck.cards())).collect(),
            lots: StdRng::seed_from_u64(seed),
            steps: 0,
            moves: [None; MAX_SEATS],
            ending: None,
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The move of a seat in the latest step. A dead or waiting snake has none.
    pub fn last_move(&self, seat: usize) -> Option<Move> {
        self.moves[seat]
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Gives every snake its turn, unless the battle is over.
    pub fn step(&mut self) {
        if self.ending.is_some() {
            return;
        }
        let mut order: [usize; MAX_SEATS] = std::array::from_fn(|seat| seat);
        let order = &mut order[..self.field.seats()];
        order.shuffle(&mut self.lots);
        for &seat in order.iter() {
            self.moves[seat] = self.take_turn(seat);
        }
        self.steps += 1;
        self.ending = if self.field.lengths().filter(|&length| length > 0).count() == 1 {
            Some(Ending::LastSnake)
        } else if self.moves.iter().all(Option::is_none) {
            Some(Ending::Standstill)
        } else {
            (self.steps == MAX_STEPS).then_some(Ending::OutOfSteps)
        };
    }

    /// Plays to the end and returns the final lengths by seat.
    pub fn finish(&mut self) -> Vec<u32> {
        while self.ending.is_none() {
            self.step();
        }
        self.field.lengths().collect()
    }

    fn take_turn(&mut self, seat: usize) -> Option<Move> {
        if !self.field.is_alive(seat) {
            return None;
        }
        let seen = self.field.view(seat);
        let choice = self.brains[seat].choose(&seen);
        let direction = draw(choice.directions(), &mut self.lots)?;
        let victim = self.field.advance(seat, direction);
        Some(Move { seen, direction, to: self.field.body(seat)[0], card: choice.card, victim })
    }
}

/// One of the candidates, each as likely. The lot is a `u32`, which is the same in a browser.
pub(in crate::snakes) fn draw<T>(
    mut candidates: impl Iterator<Item = T> + Clone,
    lots: &mut StdRng,
) -> Option<T> {
    match candidates.clone().count() as u32 {
        0 | 1 => candidates.next(),
        count => candidates.nth(lots.random_range(0..count) as usize),
    }
}

/// Who has the most, unless the top score is shared.
pub fn winner(scores: &[u32]) -> Option<usize> {
    let top = scores.iter().max()?;
    let mut leaders = (0..scores.len()).filter(|&index| scores[index] == *top);
    leaders.next().filter(|_| leaders.next().is_none())
}
