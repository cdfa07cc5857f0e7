//! Brings the evaluation to the scale of people's games. Those are more lopsided than self-play,
//! from which the model learns to doubt a lead more than it should.

use super::model::Model;
use crate::engine::eval::{Network, phase};
use crate::engine::kernel::BASELINE;
use crate::engine::rules::board::Board;
use crate::engine::rules::score::DISC;
use crate::engine::search::{Horizon, Search};

/// From earlier stages no search gets near enough to the end to tell. They follow the last of these.
const MEASURED_STAGES: usize = 4;
const BOARDS_PER_STAGE: usize = 2000;
/// Deep enough to arrive in a later stage, which is to scale already.
const HORIZON: Horizon = Horizon::selective(10);
const SOLVED_UP_TO: u32 = 17;
/// Larger leads come too near a wipe-out to grow.
const WIDEST_LEAD: i32 = 36 * DISC;
const TABLE_BYTES: usize = 1 << 22;

/// Stretches each stage's scores to agree with deep searches, from the end of the game backwards.
/// `boards` are shuffled.
pub fn to_scale(model: &mut Model, boards: &[Board]) {
    for stage in 0..MEASURED_STAGES {
        let network = Network::from_bytes(&model.rounded());
        let mut search = Search::new(&network, TABLE_BYTES, 1);
        let guesses = boards
            .iter()
            .filter(|board| phase(board.empty_count()) / 2 == stage)
            .map(|&board| (board, network.evaluate(BASELINE, board)))
            .filter(|(_, guess)| guess.abs() <= WIDEST_LEAD);
        // The least-squares factor, which is one if there are no boards.
        let (mut products, mut squares) = (1.0, 1.0);
        for (board, guess) in guesses.take(BOARDS_PER_STAGE) {
            search.move_on();
            let goal = if board.empty_count() <= SOLVED_UP_TO { Horizon::EXACT } else { HORIZON };
            let score = search.appraise(board, goal, &mut || false).expect("nothing stops it");
            products += (guess * score) as f32;
            squares += (guess * guess) as f32;
        }
        eprintln!("stage {stage} and those before it are stretched by {:.3}", products / squares);
        for head in &mut model.heads[2 * stage..] {
            head.outputs = head.outputs.map(|weights| weights * (products / squares));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use crate::engine::eval::TRAINED_WEIGHTS;

    #[test]
    fn a_model_that_halves_every_lead_is_brought_back_to_scale() {
        let game = |stride: usize| {
            std::iter::successors(Some(Position::OTHELLO), move |position| {
                let choices: Vec<_> = position.choices().collect();
                position.play(*choices.get(stride % choices.len().max(1))?).ok()
            })
        };
        let boards = (0..30).flat_map(game).map(Position::board);
        let late: Vec<_> = boards.filter(|board| board.empty_count() < 8).collect();
        let mut model = Model::unrounded(TRAINED_WEIGHTS);
        for head in &mut model.heads {
            head.outputs = head.outputs.map(|weights| weights * 0.5);
        }
        to_scale(&mut model, &late);
        let size = |network: &Network| -> i32 {
            late.iter().map(|&board| network.evaluate(BASELINE, board).abs()).sum()
        };
        let ratio =
            size(&Network::from_bytes(&model.rounded())) as f32 / size(Network::trained()) as f32;
        assert!((0.9..1.1).contains(&ratio), "{ratio}");
    }
}
