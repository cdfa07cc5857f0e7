//! The evaluation: a guess at the final score, from patterns of discs and of legal moves.
//!
//! Each arrangement of a pattern owns a row of small weights, and the rows seen in one orientation
//! are added up. Half of that sum gates the other half of two neighbouring orientations' sums,
//! which lets the parts of the board qualify each other. The products are pooled, and a small
//! layer for the phase of the game gives the score.

mod patterns;

use std::array::from_fn;
use std::sync::LazyLock;

pub use patterns::Indexer;

use super::kernel::Kernel;
use super::kernel::shape::{HIDDEN, Mixer, ROWS, Row, Rows, WIDTH};
use super::rules::board::Board;
use super::rules::score::{DISC, WIPE_OUT};

pub static TRAINED_WEIGHTS: &[u8] = include_bytes!("../../../assets/engine/weights.bin");

pub const PHASES: usize = 16;
/// Bits dropped from a hidden unit, and from the output to make it a score.
pub const HIDDEN_SHIFT: u32 = 10;
pub const OUTPUT_SHIFT: u32 = 10;

struct Head {
    mixer: Mixer,
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
}

/// The phase of a board. Odd and even are kept apart, as they decide who moves last.
pub const fn phase(empties: u32) -> usize {
    (empties as usize / 8 * 2 + empties as usize % 2) % PHASES
}

/// The row that every orientation starts from. The last 64 rows are kept for these.
pub const fn bias_row(empties: u32) -> usize {
    ROWS - 1 - empties as usize % 64
}

/// Reads what the trainer wrote: a grain for each row; the rows, a byte a weight, in multiples of
/// their grain; and for each phase its mixer, biases and outputs as little-endian `i32`. Rare rows
/// have a coarse grain, which keeps the download small.
pub fn split_weights(
    bytes: &[u8],
) -> (&[u8], impl Iterator<Item = Row>, impl Iterator<Item = i32>) {
    let (grains, rest) = bytes.split_at(ROWS);
    let (rows, heads) = rest.split_at(ROWS * WIDTH);
    let rows = (rows.as_chunks().0.iter().zip(grains))
        .map(|(row, &grain)| Row(row.map(|weight| weight.wrapping_mul(grain).cast_signed())));
    (grains, rows, heads.as_chunks().0.iter().copied().map(i32::from_le_bytes))
}

pub struct Network {
    indexer: Indexer,
    rows: Box<Rows>,
    heads: [Head; PHASES],
    /// The least value of each hidden unit. As a constant it would keep their loop out of vectors.
    floors: [i32; HIDDEN],
}

impl Network {
    /// The weights that ship with the game.
    pub fn trained() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(TRAINED_WEIGHTS));
        &NETWORK
    }

    pub fn from_bytes(bytes: &[u8]) -> Network {
        let (_, rows, mut numbers) = split_weights(bytes);
        let mut next = || numbers.next().expect("the weights are whole");
        Network {
            indexer: Indexer::new(),
            rows: rows.collect::<Vec<_>>().try_into().expect("the split left that many rows"),
            heads: from_fn(|_| Head {
                mixer: Mixer(from_fn(|_| from_fn(|_| from_fn(|_| next() as i16)))),
                biases: from_fn(|_| next()),
                outputs: from_fn(|_| next()),
            }),
            floors: from_fn(|unit| if unit == 0 { i32::MIN } else { 0 }),
        }
    }

    /// The mover's expected lead, in steps. It stays short of a proven wipe-out.
    #[inline(always)]
    pub fn evaluate(&self, kernel: impl Kernel, board: Board) -> i32 {
        let empties = board.empty_count();
        let indices = self.indexer.indices(kernel, board);
        let pooled =
            kernel.pool(&kernel.add_up(&self.rows, &indices, &self.rows[bias_row(empties)]));
        let head = &self.heads[phase(empties)];
        let hidden = kernel.mix(&pooled, &head.mixer);
        let mut output = 0;
        for (unit, sum) in hidden.into_iter().enumerate() {
            let floor = self.floors[unit];
            output += ((sum + head.biases[unit]).max(floor) >> HIDDEN_SHIFT) * head.outputs[unit];
        }
        (output >> OUTPUT_SHIFT).clamp(DISC - WIPE_OUT, WIPE_OUT - DISC)
    }
}
