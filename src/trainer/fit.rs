//! Fits the model to labelled boards by stochastic gradient descent.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use rand::Rng;
use rand::seq::SliceRandom;

use super::model::{Head, Model, OUTPUT_UNIT, Row};
use super::rounding::grain;
use super::self_play::{PackedSample, Sample};
use crate::engine::eval::{Indexer, PHASES, bias_row, phase};
use crate::engine::kernel::shape::{ORIENTATIONS, ROWS};
use crate::engine::kernel::{Kernel, tuned, with_kernel};
use crate::engine::rules::score::DISC;

const ROW_RATE: f32 = 0.006;
const HEAD_RATE: f32 = 0.0015;
/// The share by which the rows shrink now and then, so that rare ones stay small.
const DECAY: f32 = 0.002;
/// Rows met less often than this per sample all take about the same step.
const RARE: f32 = 2e-4;
/// Errors beyond this pull no harder, so that a few wild labels do little harm.
const ERROR_LIMIT: f32 = 7.0 * DISC as f32 / OUTPUT_UNIT;
/// Samples between two updates of the heads.
const BATCH: usize = 2048;
/// Batches between two shrinkings of the rows.
const BATCHES_PER_DECAY: usize = 64;
const SAMPLES_TO_COUNT: usize = 1 << 22;

/// Goes over `samples` several times, at a pace that falls evenly from `pace` to nothing.
pub fn fit(
    model: &mut Model,
    samples: &mut [PackedSample],
    passes: usize,
    pace: f32,
    rng: &mut impl Rng,
) {
    let pace_before = |pass: usize| pace * (1.0 - pass as f32 / passes as f32);
    for pass in 0..passes {
        samples.shuffle(rng);
        go_over(model, samples, [pace_before(pass), pace_before(pass + 1)]);
    }
}

/// Makes one pass over `samples`, which are shuffled. The pace falls evenly over `pace`.
fn go_over(model: &mut Model, samples: &[PackedSample], pace: [f32; 2]) {
    let indexer = &Indexer::new();
    let shares = with_kernel!(|kernel| row_shares(kernel, indexer, samples));
    model.grains = shares.iter().copied().map(grain).collect();
    // Rows that are seldom met take larger steps.
    let row_rates: Vec<_> = shares.iter().map(|share| (share + RARE).sqrt().recip()).collect();
    let mut optimiser = HeadOptimiser::new();
    for (number, batch) in samples.chunks(BATCH).enumerate() {
        let done = (number * BATCH) as f32 / samples.len() as f32;
        let pace = pace[0] + (pace[1] - pace[0]) * done;
        let slopes = with_kernel!(|kernel| {
            learn_rows(kernel, model, indexer, batch, &row_rates, pace * ROW_RATE)
        });
        optimiser.step(&mut model.heads, &slopes, pace * HEAD_RATE);
        if number % BATCHES_PER_DECAY == 0 {
            let kept = 1.0 - pace * DECAY;
            cast_slice_mut::<_, f32>(&mut model.rows).iter_mut().for_each(|weight| *weight *= kept);
        }
    }
}

/// The root of the mean squared error, in discs.
pub fn error(model: &Model, samples: &[PackedSample]) -> f32 {
    let indexer = Indexer::new();
    let squares = samples.iter().map(Sample::from_bytes).map(|Sample { board, score }| {
        let indices = indexer.indices(crate::engine::kernel::BASELINE, board);
        let output = model.forward(&indices, board.empty_count()).output;
        f64::from((output * OUTPUT_UNIT - f32::from(score)) / DISC as f32).powi(2)
    });
    (squares.sum::<f64>() / samples.len() as f64).sqrt() as f32
}

/// How often each row is met per sample.
fn row_shares(kernel: impl Kernel, indexer: &Indexer, samples: &[PackedSample]) -> Vec<f32> {
    let counted = &samples[..samples.len().min(SAMPLES_TO_COUNT)];
    let counts = tuned!(kernel, {
        let mut counts = vec![0u32; ROWS];
        for sample in counted {
            let board = Sample::from_bytes(sample).board;
            counts[bias_row(board.empty_count())] += ORIENTATIONS as u32;
            for &row in indexer.indices(kernel, board).as_flattened() {
                counts[usize::from(row)] += 1;
            }
        }
        counts
    });
    counts.iter().map(|&count| count as f32 / counted.len() as f32).collect()
}

/// Updates the rows after each sample, and returns the heads' summed gradients.
fn learn_rows(
    kernel: impl Kernel,
    model: &mut Model,
    indexer: &Indexer,
    batch: &[PackedSample],
    row_rates: &[f32],
    rate: f32,
) -> Vec<Head> {
    tuned!(kernel, {
        let mut head_slopes = vec![Head::zeroed(); PHASES];
        let unmixers: Vec<_> = model.heads.iter().map(Head::unmixer).collect();
        let mut upcoming = indexer.indices(kernel, Sample::from_bytes(&batch[0]).board);
        for (sample, next) in batch.iter().zip(batch.iter().cycle().skip(1)) {
            let Sample { board, score } = Sample::from_bytes(sample);
            let (indices, empties) = (upcoming, board.empty_count());
            upcoming = indexer.indices(kernel, Sample::from_bytes(next).board);
            for &row in upcoming.as_flattened() {
                let Row { gates, values } = &model.rows[usize::from(row)];
                gates.iter().chain(values).for_each(|line| kernel.prefetch(line));
            }
            let pass = model.forward(&indices, empties);
            let error =
                (pass.output - f32::from(score) / OUTPUT_UNIT).clamp(-ERROR_LIMIT, ERROR_LIMIT);
            let phase = phase(empties);
            let slopes = pass.backward(
                &model.heads[phase],
                &unmixers[phase],
                error,
                &mut head_slopes[phase],
            );
            let mut bias_slopes = Row::zeroed();
            for (orientation, slopes) in slopes.into_iter().enumerate() {
                for pattern in &indices {
                    let row = usize::from(pattern[orientation]);
                    model.rows[row].add_scaled(&slopes, -rate * row_rates[row]);
                }
                bias_slopes.add_scaled(&slopes, 1.0);
            }
            model.rows[bias_row(empties)].add_scaled(&bias_slopes, -rate);
        }
        head_slopes
    })
}

/// Adam, for the few weights that every sample touches.
struct HeadOptimiser {
    /// For each weight, the running means of its gradient and of that gradient's square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl HeadOptimiser {
    const MEMORY: (f32, f32) = (0.9, 0.995);

    fn new() -> HeadOptimiser {
        let weights = PHASES * size_of::<Head>() / size_of::<f32>();
        HeadOptimiser { moments: vec![(0.0, 0.0); weights], steps: 0 }
    }

    fn step(&mut self, heads: &mut [Head], slopes: &[Head], rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - Self::MEMORY.1.powi(self.steps)).sqrt();
        let weights = cast_slice_mut::<_, f32>(heads).iter_mut();
        let slopes = cast_slice::<_, f32>(slopes);
        for ((weight, slope), (mean, square)) in weights.zip(slopes).zip(&mut self.moments) {
            // The small terms keep an idle weight's moments out of the slow subnormal range.
            *mean += (1.0 - Self::MEMORY.0) * (slope + 1e-12 - *mean);
            *square += (1.0 - Self::MEMORY.1) * (slope * slope + 1e-8 - *square);
            *weight -= rate * *mean / square.sqrt();
        }
    }
}
