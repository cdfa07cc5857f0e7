//! The evaluation in floating point, as it is trained.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast, cast_ref, cast_slice, cast_slice_mut};
use rand::Rng;
use wide::f32x16;

use crate::engine::eval::{PHASES, bias_row, phase};
use crate::engine::kernel::shape::{HIDDEN, Indices, ORIENTATIONS, PARTNERS, ROWS, UNITS};
use crate::engine::rules::score::DISC;

/// The steps of score in one unit of the model's output.
pub const OUTPUT_UNIT: f32 = 8.0 * DISC as f32;
/// What a row's weight of one becomes as a byte.
pub const ROW_SCALE: f32 = 32.0;
/// Keeps the pooled units near one.
pub const POOL_SCALE: f32 = 0.25;
/// Where the sum of an orientation's rows saturates.
const CEILING: f32 = i8::MAX as f32 / ROW_SCALE;
const FLOOR: f32 = i8::MIN as f32 / ROW_SCALE;
const LANES: usize = 16;

/// A vector for each of an orientation's two partners.
type Units = [f32x16; UNITS / LANES];
type Hidden = [f32x16; HIDDEN / LANES];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Row {
    pub gates: Units,
    pub values: Units,
}

impl Row {
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Row, factor: f32) {
        add_scaled(&mut self.gates, &other.gates, factor);
        add_scaled(&mut self.values, &other.values, factor);
    }

    /// The engine's sums are bytes, which saturate after every row.
    #[inline(always)]
    fn add_saturating(&mut self, other: &Row) {
        self.add_scaled(other, 1.0);
        for sum in self.gates.iter_mut().chain(&mut self.values) {
            *sum = sum.fast_max(FLOOR.into()).fast_min(CEILING.into());
        }
    }
}

/// A phase's weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// For each pooled unit, its weights in the hidden units.
    pub mixer: [Hidden; UNITS],
    pub biases: Hidden,
    pub outputs: Hidden,
}

/// The mixer the other way round: for each hidden unit, its weights for the pooled units.
pub type Unmixer = [Units; HIDDEN];

impl Head {
    pub fn unmixer(&self) -> Unmixer {
        let mixer: &[[f32; HIDDEN]; UNITS] = cast_ref(&self.mixer);
        from_fn(|hidden| cast(mixer.each_ref().map(|weights| weights[hidden])))
    }
}

pub struct Model {
    pub rows: Vec<Row>,
    /// For each row, the whole number to whose multiples it is rounded.
    pub grains: Vec<u8>,
    pub heads: Vec<Head>,
}

/// The values met on the way from a board to its score.
pub struct Pass {
    /// Cut off as in the engine.
    sums: [Row; ORIENTATIONS],
    pooled: [f32; UNITS],
    hidden: Hidden,
    pub output: f32,
}

/// The least value of each hidden unit: the first is linear, the others are cut off at zero.
#[inline(always)]
fn floors() -> Hidden {
    cast::<[f32; HIDDEN], _>(from_fn(|unit| if unit == 0 { f32::MIN } else { 0.0 }))
}

impl Model {
    pub fn random(rng: &mut impl Rng) -> Model {
        let mut randomise =
            |weights: &mut [f32], limit: f32| weights.fill_with(|| rng.random_range(-limit..limit));
        let (mut rows, mut head) = (vec![Row::zeroed(); ROWS], [Head::zeroed()]);
        randomise(cast_slice_mut(&mut rows), 0.05);
        randomise(cast_slice_mut(&mut head), 0.3);
        cast_slice_mut(&mut head[0].outputs)[0] = 1f32;
        Model { rows, grains: vec![1; ROWS], heads: head.repeat(PHASES) }
    }

    #[inline(always)]
    pub fn forward(&self, indices: &Indices, empties: u32) -> Pass {
        let mut sums = [Row::zeroed(); ORIENTATIONS];
        for (orientation, sums) in sums.iter_mut().enumerate() {
            let mut sum = self.rows[bias_row(empties)];
            for pattern in indices {
                sum.add_saturating(&self.rows[usize::from(pattern[orientation])]);
            }
            *sums = Row { gates: sum.gates.map(|gates| gates.fast_max(f32x16::ZERO)), ..sum };
        }
        let mut pooled = Units::zeroed();
        for (own, partners) in sums.iter().zip(PARTNERS) {
            for (half, partner) in partners.into_iter().enumerate() {
                pooled[half] += own.gates[half] * sums[partner].values[half] * POOL_SCALE;
            }
        }
        let pooled: [f32; UNITS] = cast(pooled);
        let head = &self.heads[phase(empties)];
        let mut hidden = head.biases;
        for (weights, &value) in head.mixer.iter().zip(&pooled) {
            add_scaled(&mut hidden, weights, value);
        }
        let mut output = f32x16::ZERO;
        for ((hidden, floor), weights) in hidden.iter_mut().zip(floors()).zip(head.outputs) {
            *hidden = hidden.fast_max(floor);
            output += *hidden * weights;
        }
        Pass { sums, pooled, hidden, output: output.reduce_add() }
    }

    /// The model in full precision, to resume from on the same machine.
    pub fn to_bytes(&self) -> Vec<u8> {
        [cast_slice(&self.rows), &self.grains[..], cast_slice(&self.heads)].concat()
    }

    /// `None` unless `bytes` have the length of a model.
    pub fn from_bytes(bytes: &[u8]) -> Option<Model> {
        let (rows, rest) = bytes.split_at_checked(ROWS * size_of::<Row>())?;
        let (grains, heads) = rest.split_at_checked(ROWS)?;
        (heads.len() == PHASES * size_of::<Head>()).then(|| Model {
            rows: bytemuck::pod_collect_to_vec(rows),
            grains: grains.to_vec(),
            heads: bytemuck::pod_collect_to_vec(heads),
        })
    }
}

impl Pass {
    /// Adds the head's part of the gradient of `error` to `head_slopes`, and returns the
    /// gradient for the rows of each orientation.
    #[inline(always)]
    pub fn backward(
        &self,
        head: &Head,
        unmixer: &Unmixer,
        error: f32,
        head_slopes: &mut Head,
    ) -> [Row; ORIENTATIONS] {
        let mut hidden_slopes = floors();
        for (part, slope) in hidden_slopes.iter_mut().enumerate() {
            *slope = self.hidden[part].simd_gt(*slope) & (head.outputs[part] * error);
        }
        add_scaled(&mut head_slopes.outputs, &self.hidden, error);
        add_scaled(&mut head_slopes.biases, &hidden_slopes, 1.0);
        for (slopes, &value) in head_slopes.mixer.iter_mut().zip(&self.pooled) {
            add_scaled(slopes, &hidden_slopes, value);
        }
        let mut pooled_slopes = Units::zeroed();
        for (weights, &slope) in unmixer.iter().zip(cast_slice(&hidden_slopes)) {
            add_scaled(&mut pooled_slopes, weights, slope);
        }
        let mut slopes = [Row::zeroed(); ORIENTATIONS];
        for ((slopes, own), partners) in slopes.iter_mut().zip(&self.sums).zip(PARTNERS) {
            for (half, partner) in partners.into_iter().enumerate() {
                // Partners gate each other.
                let (slope, partner) = (pooled_slopes[half] * POOL_SCALE, &self.sums[partner]);
                slopes.gates[half] = is_free(own.gates[half], 0.0) & (slope * partner.values[half]);
                slopes.values[half] =
                    is_free(own.values[half], FLOOR) & (slope * partner.gates[half]);
            }
        }
        slopes
    }
}

/// A mask of the sums that were not cut off.
#[inline(always)]
fn is_free(sums: f32x16, floor: f32) -> f32x16 {
    sums.simd_gt(f32x16::from(floor)) & sums.simd_lt(f32x16::from(CEILING))
}

#[inline(always)]
fn add_scaled<const LEN: usize>(sums: &mut [f32x16; LEN], values: &[f32x16; LEN], factor: f32) {
    for (sum, &value) in sums.iter_mut().zip(values) {
        *sum += value * factor;
    }
}
