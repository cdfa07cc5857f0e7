//! What a commentator could say of a battle, and when.

use super::Chronicle;

/// An attack is worth a word at this bite.
const FEAST: usize = 4;
/// A shorter wait is no knot.
const KNOT_STEPS: usize = 25;
/// So many steps without a bite are a lull.
const LULL_STEPS: usize = 160;

/// The numbers are seats: who did it, and to whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Start,
    FirstBite(usize, usize),
    Lead(usize),
    Feast(usize, usize),
    Kill(usize, usize),
    Knot(usize),
    Lull,
}

/// By step, the one that matters most.
pub fn remarks(chronicle: &Chronicle) -> Vec<Option<Remark>> {
    let first_bite = chronicle.bites().first();
    let mut last_leader = None;
    let remark = |step: usize| {
        let bites = || chronicle.bites_at(step);
        let seats = 0..chronicle.snakes().len();
        let new_leader = chronicle.leader(step).filter(|&it| last_leader.replace(it) != Some(it));
        let knots = |&seat: &usize| {
            !chronicle.is_stuck(step - 1, seat) && chronicle.stuck_for(step, seat) >= KNOT_STEPS
        };
        let next_bite = chronicle.bites().iter().find(|bite| bite.step + FEAST > step);
        let is_quiet = next_bite.map_or(chronicle.last_step(), |it| it.step) >= step + LULL_STEPS;
        match step {
            0 => None,
            1 => Some(Remark::Start),
            _ => (bites()
                .find(|&bite| chronicle.is_fatal(bite))
                .map(|it| Remark::Kill(it.biter, it.victim)))
            .or(first_bite
                .filter(|it| it.step == step)
                .map(|it| Remark::FirstBite(it.biter, it.victim)))
            .or(new_leader.map(Remark::Lead))
            .or(seats.into_iter().find(knots).map(Remark::Knot))
            .or(bites()
                .find(|it| it.streak + 1 == FEAST)
                .map(|it| Remark::Feast(it.biter, it.victim)))
            .or(is_quiet.then_some(Remark::Lull)),
        }
    };
    (0..=chronicle.last_step()).map(remark).collect()
}
