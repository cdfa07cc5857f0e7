//! Random openings that leave the sides level, for matches and for a change.

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::engine::analysis::report::Listener;
use crate::engine::eval::Network;
use crate::engine::rules::score::DISC;
use crate::engine::search::{Horizon, Search, Window};
use crate::engine::{Position, Square};

const TABLE_BYTES: usize = 2 << 20;
const OPENING_DISCS: usize = 8;
const OPENING_HORIZON: Horizon = Horizon::selective(10);
const BALANCED: Window = Window { alpha: -2 * DISC, beta: 2 * DISC };

/// Draws random openings until one leaves the sides level. `None` if the listener cancels.
pub fn balanced_opening(rng: &mut impl Rng, listener: &dyn Listener) -> Option<Vec<Square>> {
    let mut search = Search::new(Network::trained(), TABLE_BYTES, 1);
    while !listener.is_cancelled() {
        let mut position = Position::OTHELLO;
        let moves = std::iter::from_fn(|| {
            let square = position.legal_moves().choose(rng)?;
            position = position.play(square.into()).ok()?;
            Some(square)
        });
        let opening: Vec<_> = moves.take(OPENING_DISCS).collect();
        let should_stop = &mut || listener.is_cancelled();
        let score =
            search.score_within(position.board(), BALANCED, OPENING_HORIZON, should_stop)?;
        if opening.len() == OPENING_DISCS && BALANCED.contains(score) {
            return Some(opening);
        }
    }
    None
}
