//! The sizes and layout of the evaluation's weights, to which the kernels are written.

/// A row holds so many gates, and then as many values.
pub const UNITS: usize = 32;
/// The weights in a row, which fill a cache line.
pub const WIDTH: usize = 2 * UNITS;
/// The units of a phase's layer. The first is linear, and the others are cut off at zero.
pub const HIDDEN: usize = 32;
/// A row for every `u16`, so that no index needs checking.
pub const ROWS: usize = 1 << 16;
/// The board's rotations and reflections. Every pattern is read in all of them.
pub const ORIENTATIONS: usize = 8;
pub const PATTERNS: usize = 10;
/// Bits dropped from the sum of two gated values.
pub const GATE_SHIFT: u32 = 4;

/// The orientations whose values an orientation's gates let through: for the first half of the
/// units the one that shares its corner, and for the second half the one that shares its edge.
pub const PARTNERS: [[usize; 2]; ORIENTATIONS] =
    [[4, 1], [6, 0], [5, 3], [7, 2], [0, 5], [2, 4], [1, 7], [3, 6]];

/// For each pattern in each orientation, the number of a row of weights.
pub type Indices = [[u16; ORIENTATIONS]; PATTERNS];

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Row(pub [i8; WIDTH]);
pub type Rows = [Row; ROWS];
pub type Sums = [Row; ORIENTATIONS];
pub type Pooled = [i16; UNITS];

/// For each pair of pooled units, their two weights in each hidden unit.
#[repr(C, align(64))]
pub struct Mixer(pub [[[i16; 2]; HIDDEN]; UNITS / 2]);
