//! Choosing a move: ever deeper searches, each guided by the one before.

use super::table::Key;
use super::{Horizon, Search, Selectivity, Window};
use crate::engine::rules::board::Board;
use crate::engine::rules::score::{DISC, WIPE_OUT};
use crate::engine::{Square, SquareSet};

/// Final scores are even, so this is the gap between two of them.
const FINAL_GAP: i32 = 2 * DISC;
const FIRST_DEPTH: u32 = 2;
/// Searching to every depth costs half as much again, which the finer steps do not win back.
const DEPTH_STEP: usize = 2;
/// How far a window first reaches to either side of the last score.
const FIRST_REACH: i32 = DISC;
// The empty squares from which a solution is first rehearsed at each selectivity.
const BOLD_FROM: u32 = 18;
const CAREFUL_FROM: u32 = 19;
const WARY_FROM: u32 = 21;

/// The best move found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub square: Square,
    /// In steps.
    pub score: i32,
    /// Whether the search got as far as it was asked to.
    pub is_complete: bool,
}

/// The board being searched, with its moves best first.
struct Root<'a> {
    board: Board,
    moves: Vec<Square>,
    score: i32,
    should_stop: &'a mut dyn FnMut(Square) -> bool,
}

impl Search<'_> {
    /// Searches towards `goal` until it gets there or `should_stop`, which is told the best move
    /// so far, says so. `None` if the mover has no move.
    pub fn choose(
        &mut self,
        board: Board,
        goal: Horizon,
        should_stop: &mut dyn FnMut(Square) -> bool,
    ) -> Option<Choice> {
        let mut root = self.root(board, should_stop)?;
        let is_complete = stages(board.empty_count(), goal)
            .into_iter()
            .all(|horizon| self.aspire(&mut root, horizon).is_some());
        Some(Choice { square: root.moves[0], score: root.score, is_complete })
    }

    /// The score of any board, even one on which the mover cannot move. `None` if stopped.
    pub fn appraise(
        &mut self,
        board: Board,
        goal: Horizon,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<i32> {
        if goal.depth == 0 || board.moves() | board.after_pass().moves() == 0 {
            self.score(board, Window::FULL, goal, should_stop)
        } else if board.moves() == 0 {
            Some(-self.appraise(board.after_pass(), goal, should_stop)?)
        } else {
            let choice = self.choose(board, goal, &mut |_| should_stop())?;
            choice.is_complete.then_some(choice.score)
        }
    }

    /// Like [`Search::appraise`], but content with a bound for a score outside `window`, which
    /// is much cheaper to find.
    pub fn score_within(
        &mut self,
        board: Board,
        window: Window,
        goal: Horizon,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<i32> {
        let at_most = self.score(board, Window::above(window.beta - 1), goal, should_stop)?;
        if at_most >= window.beta {
            return Some(at_most);
        }
        let at_least = self.score(board, Window::above(window.alpha), goal, should_stop)?;
        if at_least <= window.alpha {
            Some(at_least)
        } else {
            self.appraise(board, goal, should_stop)
        }
    }

    /// A move that reaches the `score` which an earlier search to `horizon` found for `board`.
    pub fn move_scoring(
        &mut self,
        board: Board,
        score: i32,
        horizon: Horizon,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Square> {
        let should_stop = &mut |_| should_stop();
        let mut root = self.root(board, should_stop)?;
        self.try_root_moves(&mut root, Window::above(score - 1), horizon)?;
        Some(root.moves[0])
    }

    /// Puts the moves in a first order. `None` if there are none.
    fn root<'a>(
        &mut self,
        board: Board,
        should_stop: &'a mut dyn FnMut(Square) -> bool,
    ) -> Option<Root<'a>> {
        let mut moves: Vec<Square> = SquareSet::from_bits(board.moves()).collect();
        moves.sort_by_cached_key(|&square| {
            let child = board.after(square, board.flips(square));
            self.score(child, Window::FULL, Horizon::full_width(0), &mut || false)
        });
        let first = self.table.get(Key::of(board)).map_or(*moves.first()?, |entry| entry.best);
        let mut root = Root { board, moves, score: 0, should_stop };
        root.promote(first);
        Some(root)
    }

    /// Finds the score at `horizon` with narrow windows, starting around the last score.
    fn aspire(&mut self, root: &mut Root, horizon: Horizon) -> Option<()> {
        if horizon.depth >= root.board.empty_count() {
            return self.close_in(root, horizon);
        }
        let mut reach = if horizon.depth <= FIRST_DEPTH { WIPE_OUT * 2 } else { FIRST_REACH };
        let around = |score: i32, reach: i32| Window {
            alpha: (score - reach).max(-WIPE_OUT - 1),
            beta: (score + reach).min(WIPE_OUT + 1),
        };
        loop {
            let window = around(root.score, reach);
            root.score = self.try_root_moves(root, window, horizon)?;
            if window.contains(root.score) {
                return Some(());
            }
            reach *= 2;
        }
    }

    /// Finds a final score with null windows alone, from both sides.
    fn close_in(&mut self, root: &mut Root, horizon: Horizon) -> Option<()> {
        let (mut lower, mut upper) = (-WIPE_OUT, WIPE_OUT);
        let mut guess = (root.score + DISC).div_euclid(FINAL_GAP) * FINAL_GAP;
        while lower < upper {
            let target = guess.clamp(lower + FINAL_GAP, upper);
            // Halfway between two final scores, so that ProbCut is fair to both sides.
            let score = self.try_root_moves(root, Window::above(target - DISC), horizon)?;
            if score > target - DISC {
                lower = (score.div_euclid(FINAL_GAP) * FINAL_GAP).clamp(target, upper);
                guess = lower;
            } else {
                upper =
                    (-(-score).div_euclid(FINAL_GAP) * FINAL_GAP).clamp(lower, target - FINAL_GAP);
                guess = upper;
            }
        }
        root.score = lower;
        Some(())
    }

    fn try_root_moves(
        &mut self,
        root: &mut Root,
        mut window: Window,
        horizon: Horizon,
    ) -> Option<i32> {
        let mut best = i32::MIN;
        for place in 0..root.moves.len() {
            let square = root.moves[place];
            let child = root.board.after(square, root.board.flips(square));
            let mut search = |root: &mut Root, window: Window| {
                let should_stop = &mut || (root.should_stop)(root.moves[0]);
                Some(-self.score(child, -window, horizon.nearer(), should_stop)?)
            };
            let first_try = if place == 0 { window } else { Window::above(window.alpha) };
            let mut score = search(root, first_try)?;
            if first_try != window && window.contains(score) {
                score = search(root, window)?;
            }
            best = best.max(score);
            if score > window.alpha {
                root.promote(square);
                window.alpha = score;
            }
            if score >= window.beta {
                break;
            }
        }
        Some(best)
    }
}

impl Root<'_> {
    fn promote(&mut self, square: Square) {
        if let Some(place) = self.moves.iter().position(|&other| other == square) {
            self.moves[..=place].rotate_right(1);
        }
    }
}

/// The searches that lead up to `goal`, itself included.
pub(super) fn stages(empties: u32, goal: Horizon) -> Vec<Horizon> {
    if goal.depth < empties {
        let depths =
            (FIRST_DEPTH..goal.depth).filter(|depth| (goal.depth - depth).is_multiple_of(2));
        return depths.map(|depth| Horizon { depth, ..goal }).chain([goal]).collect();
    }
    let last_depth = (empties.saturating_sub(shortfall(empties))).max(FIRST_DEPTH).min(empties - 1);
    let midgame = (FIRST_DEPTH..=last_depth)
        .step_by(DEPTH_STEP)
        .map(|depth| Horizon { depth, selectivity: Selectivity::RACING });
    let rehearsals = [
        (Selectivity::BOLD, BOLD_FROM),
        (Selectivity::CAREFUL, CAREFUL_FROM),
        (Selectivity::WARY, WARY_FROM),
    ]
    .into_iter()
    .filter(|&(selectivity, least)| empties >= least && selectivity < goal.selectivity)
    .map(|(selectivity, _)| Horizon { depth: empties, selectivity });
    midgame.chain(rehearsals).chain([Horizon { depth: empties, ..goal }]).collect()
}

/// A midgame search that comes closer than this to the end costs as much as going all the way.
fn shortfall(empties: u32) -> u32 {
    32u32.saturating_sub(empties).clamp(8, 12)
}
