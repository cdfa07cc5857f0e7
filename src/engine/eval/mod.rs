//! The evaluation: a guess at the final score, from patterns of discs and of legal moves.
//!
//! Each arrangement of a pattern owns a row of 32 small weights. The rows seen in one orientation
//! are added up and cut off at zero, which lets overlapping patterns qualify each other. The
//! eight orientations are then pooled, and a small layer for the phase of the game gives the score.

mod patterns;

use std::array::from_fn;
use std::sync::LazyLock;

pub use patterns::Indexer;

use super::board::Board;
use super::kernel::Kernel;
use super::kernel::shape::{HIDDEN, Mixer, ROWS, Row, Rows, WIDTH};
use super::score::{DISC, WIPE_OUT};

pub static TRAINED_WEIGHTS: &[u8] = include_bytes!("../../../assets/engine/weights.bin");

pub const PHASES: usize = 16;
/// Bits dropped from a hidden unit, and from the output to make it a score.
pub const HIDDEN_SHIFT: u32 = 9;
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

pub struct Network {
    indexer: Indexer,
    rows: Box<Rows>,
    heads: [Head; PHASES],
}

impl Network {
    /// The weights that ship with the game.
    pub fn trained() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(TRAINED_WEIGHTS));
        &NETWORK
    }

    /// Reads what the trainer wrote: the rows, a byte a weight, and then for each phase its
    /// mixer, biases and outputs as little-endian `i32`.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let (rows, heads) = bytes.split_at(ROWS * WIDTH);
        let rows = rows.as_chunks().0.iter().map(|row| Row(row.map(u8::cast_signed)));
        let mut numbers = heads.as_chunks().0.iter().copied().map(i32::from_le_bytes);
        let mut next = || numbers.next().expect("the weights are whole");
        Network {
            indexer: Indexer::new(),
            rows: rows.collect::<Vec<_>>().try_into().expect("the split left that many rows"),
            heads: from_fn(|_| Head {
                mixer: Mixer(from_fn(|_| from_fn(|_| from_fn(|_| next() as i16)))),
                biases: from_fn(|_| next()),
                outputs: from_fn(|_| next()),
            }),
        }
    }

    /// The mover's expected lead, in steps. It stays short of a proven wipe-out.
    #[inline(always)]
    pub fn evaluate(&self, kernel: impl Kernel, board: Board) -> i32 {
        let empties = board.empty_count();
        let indices = self.indexer.indices(kernel, board);
        let pooled = kernel.pool(&self.rows, &indices, &self.rows[bias_row(empties)]);
        let head = &self.heads[phase(empties)];
        let hidden = kernel.mix(&pooled, &head.mixer);
        let mut output = 0;
        for (unit, sum) in hidden.into_iter().enumerate() {
            let floor = if unit == 0 { i32::MIN } else { 0 };
            output += ((sum + head.biases[unit]).max(floor) >> HIDDEN_SHIFT) * head.outputs[unit];
        }
        (output >> OUTPUT_SHIFT).clamp(DISC - WIPE_OUT, WIPE_OUT - DISC)
    }
}
