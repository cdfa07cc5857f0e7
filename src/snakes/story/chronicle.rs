//! Every step of a battle, fought ahead.

use crate::snakes::rules::battle::Move;
use crate::snakes::{Battle, Cell, Ending, Field, MAX_SEATS, START_LENGTH, Snake, winner};

/// Bites of the same tail at most this many steps apart are one attack.
const ATTACK_GAP: usize = 10;
/// For so many steps a face shows a bite.
const AFTERTASTE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bite {
    pub step: usize,
    pub biter: usize,
    pub victim: usize,
    pub cell: Cell,
    /// How many bites of the same attack came before it.
    pub streak: usize,
}

/// How a snake is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    Even,
    Leading,
    Trailing,
    /// It has just bitten, or won.
    Glad,
    Bitten,
    Stuck,
    Dead,
}

pub struct Chronicle {
    snakes: Vec<Snake>,
    seed: u64,
    /// The field after each step, from step 0, with the moves that led there.
    frames: Vec<(Field, [Option<Move>; MAX_SEATS])>,
    bites: Vec<Bite>,
    ending: Ending,
}

impl Chronicle {
    pub fn new(snakes: Vec<Snake>, seed: u64) -> Chronicle {
        let mut battle = Battle::new(&Vec::from_iter(&snakes), seed);
        let (mut frames, mut bites) = (Vec::new(), Vec::<Bite>::new());
        loop {
            let moves = std::array::from_fn(|seat| battle.last_move(seat));
            let step = frames.len();
            for (biter, made) in moves.iter().enumerate() {
                if let Some(Move { victim: Some(victim), to: cell, .. }) = *made {
                    let last = bites.iter().rfind(|it| (it.biter, it.victim) == (biter, victim));
                    let streak = last.filter(|it| step - it.step <= ATTACK_GAP);
                    let streak = streak.map_or(0, |last| last.streak + 1);
                    bites.push(Bite { step, biter, victim, cell, streak });
                }
            }
            frames.push((battle.field().clone(), moves));
            match battle.ending() {
                Some(ending) => return Chronicle { snakes, seed, frames, bites, ending },
                None => battle.step(),
            }
        }
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn last_step(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    pub fn field(&self, step: usize) -> &Field {
        &self.frames[step].0
    }

    /// A seat's move in a step. A dead or waiting snake has none.
    pub fn made(&self, step: usize, seat: usize) -> Option<Move> {
        self.frames.get(step)?.1[seat]
    }

    pub fn lengths(&self, step: usize) -> Vec<u32> {
        self.field(step).lengths().collect()
    }

    /// Who would win if this step were the last.
    pub fn leader(&self, step: usize) -> Option<usize> {
        winner(&self.lengths(step))
    }

    pub fn bites(&self) -> &[Bite] {
        &self.bites
    }

    pub fn bites_at(&self, step: usize) -> impl Iterator<Item = Bite> {
        self.bites.iter().copied().filter(move |bite| bite.step == step)
    }

    /// The bite after which the lead never changed again.
    pub fn decisive_bite(&self) -> Option<Bite> {
        let winner = self.leader(self.last_step());
        let step = self.bites.iter().rfind(|bite| self.leader(bite.step - 1) != winner)?.step;
        let former = self.leader(step - 1);
        self.bites_at(step).max_by_key(|it| (Some(it.biter) == winner, Some(it.victim) == former))
    }

    /// Whether it left its victim dead.
    pub fn is_fatal(&self, Bite { step, victim, .. }: Bite) -> bool {
        self.field(step - 1).is_alive(victim) && !self.field(step).is_alive(victim)
    }

    /// Whether the snake lives, and could not move in this step.
    pub fn is_stuck(&self, step: usize, seat: usize) -> bool {
        step > 0 && self.made(step, seat).is_none() && self.field(step).is_alive(seat)
    }

    /// For how many steps it is stuck, from this one on.
    pub fn stuck_for(&self, step: usize, seat: usize) -> usize {
        (step..=self.last_step()).take_while(|&step| self.is_stuck(step, seat)).count()
    }

    pub fn fortune(&self, step: usize, seat: usize) -> Fortune {
        let is_recent = |bite: &&Bite| (bite.step..bite.step + AFTERTASTE).contains(&step);
        let latest =
            self.bites.iter().filter(is_recent).rfind(|it| [it.biter, it.victim].contains(&seat));
        let (is_over, leads) = (step == self.last_step(), self.leader(step) == Some(seat));
        match latest.filter(|_| !is_over) {
            _ if !self.field(step).is_alive(seat) => Fortune::Dead,
            Some(bite) if bite.victim == seat => Fortune::Bitten,
            _ if self.is_stuck(step, seat) => Fortune::Stuck,
            Some(_) => Fortune::Glad,
            None if leads && is_over => Fortune::Glad,
            None if leads => Fortune::Leading,
            None if is_over && self.leader(step).is_some() => Fortune::Trailing,
            None if self.field(step).body(seat).len() < START_LENGTH => Fortune::Trailing,
            None => Fortune::Even,
        }
    }
}
