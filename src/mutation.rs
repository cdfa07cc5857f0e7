//! Chance in the tests: their lots, and damaged copies of a sample for whatever reads outside input.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

const MARKS: &[u8] = b"()[]{}\"\\;:,.-*/#&=% \n\0\xC3\xFF0189aexBW";

/// The same lots in every run, unless `GIGA_TEST_SEED` asks for others.
pub fn lots(seed: u64) -> StdRng {
    let shift = std::env::var("GIGA_TEST_SEED").map_or(0, |it| it.parse::<u32>().unwrap());
    StdRng::seed_from_u64(seed ^ u64::from(shift) << 32)
}

/// An endless, repeatable series of copies with one to four changes each.
pub fn mutants(sample: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut lot = lots(sample.len() as u64);
    std::iter::repeat_with(move || {
        let mut bytes = sample.to_vec();
        mutate(&mut bytes, &mut lot);
        bytes
    })
}

pub fn mutate(bytes: &mut Vec<u8>, lot: &mut StdRng) {
    for _ in 0..lot.random_range(1..=4) {
        let from = lot.random_range(0..=bytes.len());
        let to = bytes.len().min(from + lot.random_range(0..12));
        match lot.random_range(0..6) {
            0 => bytes.truncate(from),
            1 => drop(bytes.drain(from..to)),
            2 => drop(bytes.splice(from..from, bytes[from..to].to_vec())),
            3 => bytes.insert(from, MARKS[lot.random_range(0..MARKS.len())]),
            4 => bytes[from..to]
                .iter_mut()
                .take(1)
                .for_each(|byte| *byte ^= 1 << lot.random_range(0..8)),
            _ => bytes[from..to].iter_mut().take(1).for_each(|byte| *byte = lot.random()),
        }
    }
}
