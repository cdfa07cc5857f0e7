//! How long each step of a battle stays on the screen: long before a bite, short in a lull.

use super::{Bite, Chronicle};

/// Seconds for a step in which nothing happens.
const FASTEST: f64 = 1.0 / 100.0;
/// A step this short is too quick to follow.
pub const HURRIED: f64 = 0.05;
const STEADY: f64 = 0.1;
/// From the step of a great bite backwards.
const SUSPENSE: [f64; 5] = [0.42, 0.3, 0.2, 0.14, STEADY];
/// The same for the first bite of any other attack.
const GLANCE: [f64; 2] = [0.16, 0.12];
/// The later bites of an attack come at this pace.
const CHEWING: f64 = 0.075;
/// The snakes can be told apart before they speed up.
const OPENING_STEPS: usize = 8;
/// In a wild battle only so many bites are great, or it would crawl.
const MOST_GREAT: usize = 6;
/// From one step to the next, the pace rises or falls by no more than this factor.
const EASING: f64 = 0.72;

/// Seconds by step. A step lasts from the field before it to the field after it.
pub fn pacing(chronicle: &Chronicle) -> Vec<f64> {
    let mut seconds = vec![FASTEST; chronicle.last_step() + 1];
    seconds.iter_mut().take(OPENING_STEPS + 1).for_each(|time| *time = STEADY);
    let great = great_bites(chronicle);
    for bite in chronicle.bites() {
        let run_up: &[f64] = match bite.streak {
            _ if great.contains(bite) => &SUSPENSE,
            0 => &GLANCE,
            _ => &[CHEWING],
        };
        for (time, least) in seconds[..=bite.step].iter_mut().rev().zip(run_up) {
            *time = time.max(*least);
        }
    }
    for step in 1..seconds.len() {
        seconds[step] = seconds[step].max(EASING * seconds[step - 1].min(2.0 * STEADY));
    }
    for step in (1..seconds.len()).rev() {
        seconds[step - 1] = seconds[step - 1].max(EASING * seconds[step].min(STEADY));
    }
    seconds
}

/// The decisive bite, the first, those that kill or take the lead, and then any that opens an attack.
fn great_bites(chronicle: &Chronicle) -> Vec<Bite> {
    let bites = || chronicle.bites().iter().copied();
    let takes_lead = |bite: &Bite| {
        let leads = |step| chronicle.leader(step) == Some(bite.biter);
        leads(bite.step) && !leads(bite.step - 1)
    };
    let by_weight = (chronicle.decisive_bite().into_iter().chain(bites().next()))
        .chain(bites().filter(|&bite| chronicle.is_fatal(bite)))
        .chain(bites().filter(takes_lead))
        .chain(bites().filter(|bite| bite.streak == 0));
    let mut great: Vec<Bite> = Vec::new();
    for bite in by_weight {
        let is_apart = great.iter().all(|other| other.step.abs_diff(bite.step) >= SUSPENSE.len());
        if is_apart && great.len() < MOST_GREAT {
            great.push(bite);
        }
    }
    great
}
