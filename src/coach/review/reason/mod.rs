//! Finds what is wrong with a move.
//!
//! Each test compares two lines of best play, one that starts with the played move and one that
//! starts with the best. It sees boards only, never a score, so it can be tried with the two
//! swapped: `tests/benches/coach.rs` checks that it then seldom finds anything.

mod balance;
mod choice;
mod corners;
mod drift;
mod edges;
mod ending;
mod finding;
mod quiet;
mod showing;
mod tempo;
#[cfg(test)]
pub(crate) mod tests;

pub use finding::Reason;

use super::line::Line;
use super::verdict::Verdict;
use crate::engine::{Move, Position};

type Test = fn(played: &Line, best: &Line) -> Option<Reason>;

/// What these find has a bearing on the loss whatever else happens.
const PLAIN_TESTS: [Test; 2] = [ending::wipe_out, ending::final_count];

/// What these find has a bearing only if the move gets nothing in return.
const TESTS_OF_A_PRICE: [Test; 31] = [
    corners::given_up,
    corners::missed,
    corners::opened,
    corners::diagonal_left,
    edges::wedge,
    edges::unbalanced_edge_lost,
    edges::unbalanced_edge_spared,
    edges::stable_discs,
    edges::edge_lost,
    quiet::frontier_widened,
    quiet::early_edge,
    quiet::centre_left,
    quiet::greed,
    quiet::poison,
    quiet::quiet_answer,
    |played, best| choice::moves_given(played, best).or_else(|| drift::choice_given(played, best)),
    |played, best| choice::moves_lost(played, best).or_else(|| drift::choice_lost(played, best)),
    choice::safe_moves_run_out,
    choice::opponent_let_off,
    tempo::move_that_could_wait,
    tempo::corner_that_could_wait,
    tempo::own_pass,
    tempo::missed_pass,
    tempo::free_move_spent,
    tempo::access_given,
    tempo::access_lost,
    drift::wall_built,
    drift::wall_spared,
    drift::quiet_moves_lost,
    drift::quiet_moves_given,
    ending::last_move,
];

impl Verdict<'_> {
    /// What is most wrong with a mistake. There may be nothing to put into words.
    pub fn reason(&self) -> Option<Reason> {
        let all = || reasons(self.position, &self.played.line, &self.best.line);
        self.is_mistake().then(all)?.first().copied()
    }
}

/// Every reason why `played` is worse than `best`, the weightiest first.
pub fn reasons(position: Position, played: &[Move], best: &[Move]) -> Vec<Reason> {
    let (Some(played), Some(best)) = (Line::new(position, played), Line::new(position, best))
    else {
        return Vec::new();
    };
    let of_a_price = if balance::is_repaid(&played, &best) { &[][..] } else { &TESTS_OF_A_PRICE };
    let tests = PLAIN_TESTS.iter().chain(of_a_price);
    let mut found: Vec<_> = tests.filter_map(|test| test(&played, &best)).collect();
    found.sort_by_cached_key(|reason| std::cmp::Reverse(reason.weight));
    found
}
