//! The sizes and layout of the evaluation's weights, to which the kernels are written.

/// The weights in a row.
pub const WIDTH: usize = 32;
/// The units of a phase's layer. The first is linear, and the others are cut off at zero.
pub const HIDDEN: usize = 16;
/// A row for every `u16`, so that no index needs checking.
pub const ROWS: usize = 1 << 16;
/// The board's rotations and reflections. Every pattern is read in all of them.
pub const ORIENTATIONS: usize = 8;
pub const PATTERNS: usize = 10;

/// For each pattern in each orientation, the number of a row of weights.
pub type Indices = [[u16; ORIENTATIONS]; PATTERNS];

#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Row(pub [i8; WIDTH]);
pub type Rows = [Row; ROWS];
pub type Pooled = [i16; WIDTH];

/// For each pair of pooled units, their two weights in each hidden unit.
#[repr(C, align(32))]
pub struct Mixer(pub [[[i16; 2]; HIDDEN]; WIDTH / 2]);
