//! What one snake's cards did in a battle, and what its trainer might try.

use super::{Bite, Chronicle};
use crate::snakes::{Direction, Element, Spot, View};

/// A shorter wait is not worth a look.
const LEAST_STUCK: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardUse {
    pub fired: usize,
    pub bit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// By the snake in this seat.
    Bitten(usize),
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub mishap: Mishap,
    pub step: usize,
    /// What the snake saw when it last had a choice before that.
    pub view: View,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// So many times a tail lay next to the head, and was left.
    MissedBites(usize),
    /// For so many steps.
    Stuck(usize),
    /// The index of the first card that never fired.
    IdleCard(usize),
    /// So many moves in a hundred were left to chance.
    Aimless(usize),
    /// It lost so many cells, which is more than it gained.
    Bitten(usize),
    /// It won, and none of the above holds.
    Climb,
    /// It did not win, and none of the above holds.
    Spy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debrief {
    pub cards: Vec<CardUse>,
    /// The moves for which no card fired.
    pub chance: CardUse,
    /// How the worst attack on it began, and its longest wait.
    pub moments: Vec<Moment>,
    /// At least one, the most pressing first.
    pub tips: Vec<Tip>,
}

impl Debrief {
    pub fn new(chronicle: &Chronicle, seat: usize) -> Debrief {
        let deck = chronicle.snakes()[seat].deck.cards();
        let steps = || 1..=chronicle.last_step();
        let (mut cards, mut chance) = (vec![CardUse::default(); deck.len()], CardUse::default());
        let (mut moves, mut aimless, mut missed) = (0, 0, 0);
        for made in steps().filter_map(|step| chronicle.made(step, seat)) {
            let tally = made.card.map_or(&mut chance, |card| &mut cards[card]);
            tally.fired += 1;
            tally.bit += usize::from(made.victim.is_some());
            let is_tail =
                |&way: &Direction| made.seen.at(Spot::beside_head(way)) == Element::EnemyTail;
            moves += 1;
            aimless += usize::from(made.card.is_none_or(|card| deck[card].is_blank()));
            missed += usize::from(made.victim.is_none() && Direction::ALL.iter().any(is_tail));
        }
        let stuck = steps().filter(|&step| chronicle.is_stuck(step, seat)).count();
        let lost = chronicle.bites().iter().filter(|bite| bite.victim == seat).count();
        let gained = chronicle.bites().iter().filter(|bite| bite.biter == seat).count();
        let has_won = chronicle.leader(chronicle.last_step()) == Some(seat);
        let findings = [
            (missed > 0).then_some(Tip::MissedBites(missed)),
            (3 * stuck > moves).then_some(Tip::Stuck(stuck)),
            cards.iter().position(|card| card.fired == 0).map(Tip::IdleCard),
            (2 * aimless > moves).then(|| Tip::Aimless(100 * aimless / moves)),
            (lost > gained).then_some(Tip::Bitten(lost)),
        ];
        let mut tips: Vec<_> = findings.into_iter().flatten().collect();
        if tips.is_empty() {
            tips.push(if has_won { Tip::Climb } else { Tip::Spy });
        }
        Debrief { cards, chance, moments: moments(chronicle, seat), tips }
    }
}

fn moments(chronicle: &Chronicle, seat: usize) -> Vec<Moment> {
    let suffered = || chronicle.bites().iter().filter(|bite| bite.victim == seat);
    let attack = suffered().rev().max_by_key(|bite| bite.streak).and_then(|worst| {
        let opens = |it: &&Bite| it.biter == worst.biter && it.streak == 0 && it.step <= worst.step;
        suffered().rfind(opens).map(|bite| (Mishap::Bitten(bite.biter), bite.step))
    });
    let waits = (1..=chronicle.last_step()).filter(|&step| !chronicle.is_stuck(step - 1, seat));
    let wait = waits.max_by_key(|&step| chronicle.stuck_for(step, seat));
    let wait = wait.filter(|&step| {
        let steps = chronicle.stuck_for(step, seat);
        steps >= LEAST_STUCK || step + steps > chronicle.last_step()
    });
    let moment = |(mishap, step): (Mishap, usize)| {
        let has_choice =
            |view: &View| Direction::ALL.iter().filter(|&&way| view.is_legal(way)).count() > 1;
        let mut views = (1..=step).rev().filter_map(|step| Some(chronicle.made(step, seat)?.seen));
        Some(Moment { mishap, step, view: views.find(has_choice)? })
    };
    let (bitten, stuck) =
        (attack.and_then(moment), wait.and_then(|it| moment((Mishap::Stuck, it))));
    // One that was bitten as it lay stuck has made only one mistake.
    let bitten = bitten.filter(|it| stuck.is_none_or(|stuck| stuck.view != it.view));
    bitten.into_iter().chain(stuck).collect()
}
