//! Between the model in floating point and the whole numbers that are shipped.

use std::array::from_fn;

use bytemuck::cast;

use super::model::{Head, Model, OUTPUT_UNIT, POOL_SCALE, ROW_SCALE};
use crate::engine::eval::{HIDDEN_SHIFT, OUTPUT_SHIFT, PHASES, split_weights};
use crate::engine::kernel::shape::{GATE_SHIFT, HIDDEN, UNITS, WIDTH};

const MIXER_SCALE: f32 = 1024.0;
const HIDDEN_SCALE: f32 =
    MIXER_SCALE * ROW_SCALE * ROW_SCALE / (1 << GATE_SHIFT) as f32 / POOL_SCALE;
const OUTPUT_SCALE: f32 = OUTPUT_UNIT * (1 << (HIDDEN_SHIFT + OUTPUT_SHIFT)) as f32 / HIDDEN_SCALE;
/// A row that is met this often per board has a grain of one. A larger value shrinks the download.
const FINE_SHARE: f32 = 1e-3;
const COARSEST_GRAIN: f32 = 32.0;

/// The grain of a row that is met so often per board. Each row then costs about the same error.
pub fn grain(share: f32) -> u8 {
    (FINE_SHARE / share).sqrt().clamp(1.0, COARSEST_GRAIN).round() as u8
}

impl Model {
    /// The model as [`Network::from_bytes`](crate::engine::eval::Network::from_bytes) reads it.
    pub fn rounded(&self) -> Vec<u8> {
        let mut bytes = self.grains.clone();
        for (&row, &grain) in self.rows.iter().zip(&self.grains) {
            let row: [f32; WIDTH] = cast(row);
            let most = f32::from(i8::MAX as u8 / grain);
            let grains = |weight: f32| (weight * ROW_SCALE / f32::from(grain)).round();
            bytes.extend(row.map(|weight| grains(weight).clamp(-most, most) as i8 as u8));
        }
        let scaled =
            |weights, scale| cast::<_, [f32; HIDDEN]>(weights).map(|weight| weight * scale);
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
        let (grains, rows, numbers) = split_weights(bytes);
        let numbers: Vec<_> = numbers.map(|number| number as f32).collect();
        let head = |numbers: &[f32]| {
            let hidden = |first: usize, stride: usize, scale: f32| {
                cast::<[f32; HIDDEN], _>(from_fn(|unit| numbers[first + unit * stride] / scale))
            };
            Head {
                mixer: from_fn(|unit| hidden(unit / 2 * 2 * HIDDEN + unit % 2, 2, MIXER_SCALE)),
                biases: hidden(UNITS * HIDDEN, 1, HIDDEN_SCALE),
                outputs: hidden((UNITS + 1) * HIDDEN, 1, OUTPUT_SCALE),
            }
        };
        Model {
            rows: rows.map(|row| cast(row.0.map(|weight| f32::from(weight) / ROW_SCALE))).collect(),
            grains: grains.to_vec(),
            heads: numbers.chunks(numbers.len() / PHASES).map(head).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use crate::engine::eval::{Indexer, Network, TRAINED_WEIGHTS};
    use crate::engine::kernel::Portable;
    use crate::engine::rules::score::DISC;

    #[test]
    fn the_shipped_weights_can_be_taken_up_again() {
        assert!(Model::unrounded(TRAINED_WEIGHTS).rounded() == TRAINED_WEIGHTS);
    }

    #[test]
    fn the_model_judges_as_the_engine_does() {
        let (model, indexer) = (Model::unrounded(TRAINED_WEIGHTS), Indexer::new());
        let (mut position, mut misses) = (Position::OTHELLO, Vec::new());
        while let Some(square) = position.legal_moves().nth(position.legal_moves().len() / 2) {
            position = position.play(square.into()).unwrap();
            let board = position.board();
            let pass = model.forward(&indexer.indices(Portable, board), board.empty_count());
            let steps = Network::trained().evaluate(Portable, board);
            misses.push((pass.output * OUTPUT_UNIT - steps as f32).abs() / DISC as f32);
        }
        assert!(misses.len() > 30);
        assert!(misses.iter().sum::<f32>() < 0.3 * misses.len() as f32, "{misses:?}");
    }
}
