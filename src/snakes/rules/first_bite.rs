//! The battle that ends the lesson: one in which the pupil soon grows.

use std::ops::Range;

use rand::Rng;

use crate::snakes::{Battle, START_LENGTH, Snake, fresh_seed};

/// Late enough to have found the pupil on the field, and soon enough not to bore.
const STEPS: Range<u32> = 15..40;
const TRIES: usize = 2000;

/// A seed with which the snake in the first seat bites before it is bitten, and so is seen to grow.
pub fn first_bite_seed(snakes: &[Snake], lots: &mut impl Rng) -> u64 {
    let snakes = Vec::from_iter(snakes);
    let grows_soon = |&seed: &u64| {
        let mut battle = Battle::new(&snakes, seed);
        for step in 0..STEPS.end {
            battle.step();
            let victim_of = |seat| battle.last_move(seat).and_then(|made| made.victim);
            if (0..snakes.len()).any(|seat| victim_of(seat) == Some(0)) {
                return false;
            }
            if battle.has_first_seat_grown() {
                return STEPS.contains(&step);
            }
        }
        false
    };
    std::iter::repeat_with(|| fresh_seed(lots)).take(TRIES).find(grows_soon).unwrap_or_default()
}

impl Battle {
    fn has_first_seat_grown(&self) -> bool {
        self.field().body(0).len() > START_LENGTH
    }
}
