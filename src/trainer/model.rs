//! The evaluation in floating point, as it is trained, and its rounding into the shipped form.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast, cast_ref, cast_slice, cast_slice_mut};
use rand::Rng;
use wide::{CmpGt, CmpLt, f32x8};

use crate::engine::eval::{HIDDEN_SHIFT, OUTPUT_SHIFT, PHASES, bias_row, phase};
use crate::engine::kernel::shape::{HIDDEN, Indices, ORIENTATIONS, ROWS, WIDTH};
use crate::engine::score::DISC;

/// The steps of score in one unit of the model's output.
pub const OUTPUT_UNIT: f32 = 8.0 * DISC as f32;
/// What a row's weight of one becomes as a byte.
const ROW_SCALE: f32 = 32.0;
/// Where the sum of an orientation's rows saturates.
const CEILING: f32 = i8::MAX as f32 / ROW_SCALE;
/// Keeps the pooled units near one.
const POOL_SCALE: f32 = 0.25;
const MIXER_SCALE: f32 = 1024.0;
const HIDDEN_SCALE: f32 = MIXER_SCALE * ROW_SCALE / POOL_SCALE;
const OUTPUT_SCALE: f32 = OUTPUT_UNIT * (1 << (HIDDEN_SHIFT + OUTPUT_SHIFT)) as f32 / HIDDEN_SCALE;

pub type Units = [f32x8; WIDTH / 8];
type Hidden = [f32x8; HIDDEN / 8];

/// Aligned so as to fill two cache lines, not three.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub Units);

/// A phase's weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// For each pooled unit, its weights in the hidden units.
    mixer: [Hidden; WIDTH],
    biases: Hidden,
    outputs: Hidden,
}

pub struct Model {
    pub rows: Vec<Row>,
    pub heads: Vec<Head>,
}

/// The values met on the way from a board to its score.
pub struct Pass {
    sums: [Units; ORIENTATIONS],
    pooled: [f32; WIDTH],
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
        Model { rows, heads: head.repeat(PHASES) }
    }

    #[inline(always)]
    pub fn forward(&self, indices: &Indices, empties: u32) -> Pass {
        let mut sums = [self.rows[bias_row(empties)].0; ORIENTATIONS];
        let mut pooled = Units::zeroed();
        for (orientation, sums) in sums.iter_mut().enumerate() {
            for pattern in indices {
                add_scaled(sums, &self.rows[usize::from(pattern[orientation])].0, 1.0);
            }
            for (pooled, sum) in pooled.iter_mut().zip(sums) {
                *pooled += sum.fast_max(f32x8::ZERO).fast_min(CEILING.into()) * POOL_SCALE;
            }
        }
        let pooled: [f32; WIDTH] = cast(pooled);
        let head = &self.heads[phase(empties)];
        let mut hidden = head.biases;
        for (weights, value) in head.mixer.iter().zip(pooled) {
            add_scaled(&mut hidden, weights, value);
        }
        for (hidden, floor) in hidden.iter_mut().zip(floors()) {
            *hidden = hidden.fast_max(floor);
        }
        Pass { sums, pooled, hidden, output: products(&hidden, &head.outputs).reduce_add() }
    }

    /// The model as [`Network::from_bytes`](crate::engine::eval::Network::from_bytes) reads it.
    pub fn rounded(&self) -> Vec<u8> {
        let rows = cast_slice::<_, f32>(&self.rows).iter();
        let mut bytes: Vec<u8> =
            rows.map(|weight| (weight * ROW_SCALE).round() as i8 as u8).collect();
        let scaled =
            |weights, scale| cast::<Hidden, [f32; HIDDEN]>(weights).map(|weight| weight * scale);
        for head in &self.heads {
            let mixer = head.mixer.map(|weights| scaled(weights, MIXER_SCALE));
            let pairs = mixer.as_chunks().0.iter().flat_map(|&[one, two]| one.into_iter().zip(two));
            let numbers = (pairs.flat_map(<[f32; 2]>::from))
                .chain(scaled(head.biases, HIDDEN_SCALE))
                .chain(scaled(head.outputs, OUTPUT_SCALE));
            bytes.extend(numbers.flat_map(|number| (number.round() as i32).to_le_bytes()));
        }
        bytes
    }

    /// The inverse of [`Model::rounded`].
    pub fn unrounded(bytes: &[u8]) -> Model {
        let (rows, heads) = bytes.split_at(ROWS * WIDTH);
        let rows: Vec<_> = rows.iter().map(|&byte| f32::from(byte as i8) / ROW_SCALE).collect();
        let numbers: Vec<_> =
            heads.as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes) as f32).collect();
        let head = |numbers: &[f32]| {
            let hidden = |first: usize, stride: usize, scale: f32| {
                cast::<[f32; HIDDEN], _>(from_fn(|unit| numbers[first + unit * stride] / scale))
            };
            Head {
                mixer: from_fn(|unit| hidden(unit / 2 * 2 * HIDDEN + unit % 2, 2, MIXER_SCALE)),
                biases: hidden(WIDTH * HIDDEN, 1, HIDDEN_SCALE),
                outputs: hidden((WIDTH + 1) * HIDDEN, 1, OUTPUT_SCALE),
            }
        };
        Model {
            rows: bytemuck::pod_collect_to_vec(&rows),
            heads: numbers.chunks(numbers.len() / PHASES).map(head).collect(),
        }
    }

    /// The model in full precision, to resume from on the same machine.
    pub fn to_bytes(&self) -> Vec<u8> {
        [cast_slice(&self.rows), cast_slice(&self.heads)].concat()
    }

    /// `None` unless `bytes` have the length of a model.
    pub fn from_bytes(bytes: &[u8]) -> Option<Model> {
        let (rows, heads) = bytes.split_at_checked(ROWS * size_of::<Row>())?;
        (heads.len() == PHASES * size_of::<Head>()).then(|| Model {
            rows: bytemuck::pod_collect_to_vec(rows),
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
        error: f32,
        head_slopes: &mut Head,
    ) -> [Units; ORIENTATIONS] {
        let mut hidden_slopes = floors();
        for (part, slope) in hidden_slopes.iter_mut().enumerate() {
            *slope = self.hidden[part].cmp_gt(*slope) & (head.outputs[part] * error);
        }
        add_scaled(&mut head_slopes.outputs, &self.hidden, error);
        add_scaled(&mut head_slopes.biases, &hidden_slopes, 1.0);
        for (slopes, value) in head_slopes.mixer.iter_mut().zip(self.pooled) {
            add_scaled(slopes, &hidden_slopes, value);
        }
        let mut slopes = self.sums;
        let mixer: &[[Hidden; 8]; WIDTH / 8] = cast_ref(&head.mixer);
        for (part, weights) in mixer.iter().enumerate() {
            // Transposing turns eight sums across a vector into one sum of eight vectors.
            let terms = f32x8::transpose(from_fn(|unit| products(&weights[unit], &hidden_slopes)));
            let slope = terms.into_iter().fold(f32x8::ZERO, |sum, term| sum + term) * POOL_SCALE;
            for sums in &mut slopes {
                sums[part] = slope
                    & sums[part].cmp_gt(f32x8::ZERO)
                    & sums[part].cmp_lt(f32x8::from(CEILING));
            }
        }
        slopes
    }
}

#[inline(always)]
pub fn add_scaled<const LEN: usize>(sums: &mut [f32x8; LEN], values: &[f32x8; LEN], factor: f32) {
    for (sum, &value) in sums.iter_mut().zip(values) {
        *sum += value * factor;
    }
}

/// A dot product, short of adding up the lanes.
#[inline(always)]
fn products(one: &Hidden, two: &Hidden) -> f32x8 {
    one.iter().zip(two).fold(f32x8::ZERO, |sum, (&one, &two)| sum + one * two)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::eval::TRAINED_WEIGHTS;

    #[test]
    fn the_shipped_weights_can_be_taken_up_again() {
        assert!(Model::unrounded(TRAINED_WEIGHTS).rounded() == TRAINED_WEIGHTS);
    }
}
