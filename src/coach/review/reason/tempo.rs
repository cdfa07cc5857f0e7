//! Who gets to play where, and when.

use super::finding::{COUNTABLE, HORIZON, Reason};
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::Line;
use crate::coach::review::shapes::moves_of;
use crate::engine::{Color, Position, SquareSet};

/// How far into a line a pass is still put down to its first move.
const PASS_PLIES: usize = 10;

/// The opponent at once takes the square of the best move, and could not have answered the best
/// move by taking the played one's.
pub fn move_that_could_wait(played: &Line, best: &Line) -> Option<Reason> {
    let answer = played.answer().filter(|answer| answer.square == best.first.square)?;
    let square = played.first.square;
    let stays_open = moves_of(best.at(2)?, best.mover()).contains(square);
    (!best.offered().contains(square) && stays_open && played.empties() > COUNTABLE / 2)
        .then(|| Reason::new(Flaw::WastesTempo, 16, answer))
}

/// Whether the best line gets round to the played square, which the opponent can never take first.
fn is_kept_for_later(played: &Line, best: &Line) -> bool {
    let (square, mover) = (played.first.square, played.mover());
    let is_contested =
        |plies| best.at(plies).is_some_and(|at| moves_of(at, !mover).contains(square));
    (best.step_on(square))
        .is_some_and(|later| later.color() == mover && !(0..later.plies).any(is_contested))
}

/// The move uses up a square that only the mover can play, and the opponent soon gets the best
/// move's.
pub fn free_move_spent(played: &Line, best: &Line) -> Option<Reason> {
    let taken = played.step_on(best.first.square).filter(|it| it.color() != played.mover())?;
    let squares = SquareSet::from(played.first.square) | taken.square.into();
    (taken.plies <= HORIZON && is_kept_for_later(played, best) && played.empties() > COUNTABLE / 2)
        .then(|| Reason::new(Flaw::SpendsFreeMove, 10, taken).marking(squares))
}

pub fn corner_that_could_wait(played: &Line, best: &Line) -> Option<Reason> {
    let is_corner = |line: &Line| SquareSet::CORNERS.contains(line.first.square);
    let can_wait = played.empties() > COUNTABLE / 2 && is_kept_for_later(played, best);
    (is_corner(played) && !is_corner(best) && can_wait)
        .then(|| Reason::new(Flaw::HurriesToCorner, 15, played.first))
}

/// The plies after which `color` has to pass.
fn passes(line: &Line, color: Color) -> impl Iterator<Item = usize> {
    let is_stuck = move |at: Position| at.to_move() == color && at.must_pass();
    (1..PASS_PLIES).filter(move |&plies| line.at(plies).is_some_and(is_stuck))
}

/// Whether the mover places fewer discs in the played line, over the plies that count.
fn gets_fewer_turns(played: &Line, best: &Line) -> bool {
    let spare = |line: &Line| {
        passes(line, !line.mover()).count() + PASS_PLIES - passes(line, line.mover()).count()
    };
    [played, best].iter().all(|line| line.at(PASS_PLIES).is_some()) && spare(played) < spare(best)
}

pub fn own_pass(played: &Line, best: &Line) -> Option<Reason> {
    let plies = passes(played, played.mover()).next()?;
    let extra = played.steps().find(|step| step.plies > plies)?;
    (passes(best, best.mover()).next().is_none() && gets_fewer_turns(played, best))
        .then(|| Reason::new(Flaw::HasToPass, 18 - plies, extra))
}

pub fn missed_pass(played: &Line, best: &Line) -> Option<Reason> {
    let plies = passes(best, !best.mover()).next()?;
    let reason = Reason::new(Flaw::MissesPass, 18 - plies, played.first);
    let is_stuck = |at: Position| at.to_move() != played.mover() && at.must_pass();
    (!(1..played.plies()).filter_map(|plies| played.at(plies)).any(is_stuck)
        && gets_fewer_turns(played, best))
    .then_some(
        reason.marking_after(plies, played.at(plies).filter(|at| !at.is_over())?.legal_moves()),
    )
}

/// The opponent's answer is a quiet move that the best move would have denied them.
pub fn access_given(played: &Line, best: &Line) -> Option<Reason> {
    let (answer, otherwise) = (played.answer()?, best.answer()?);
    let is_denied = (best.first.after.empties() & !best.offered()).contains(answer.square);
    let is_quiet = answer.is_quiet() && answer.noise().len() < otherwise.noise().len();
    (is_denied && is_quiet && played.empties() > COUNTABLE)
        .then(|| Reason::new(Flaw::GivesAccess, 11, answer))
}

/// The best move is quiet, and after the answer its square is empty but out of reach.
pub fn access_lost(played: &Line, best: &Line) -> Option<Reason> {
    let (answer, square) = (played.answer()?, best.first.square);
    let is_lost = (answer.after.empties() & !answer.after.legal_moves()).contains(square);
    (is_lost && best.first.is_quiet() && played.empties() > COUNTABLE)
        .then(|| Reason::new(Flaw::LosesAccess, 4, answer).about(square))
}
