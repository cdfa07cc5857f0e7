//! What builds up over several turns, where no single move shows it.

use super::finding::{COUNTABLE, FAR_HORIZON, Reason, margin};
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::Line;
use crate::coach::review::shapes::{frontier, moves_of, quiet_moves};
use crate::engine::{Color, Position, SquareSet};

/// The least by which two lines must differ.
const LEAST: usize = 2;

/// Something that one side has, which is looked at whenever it is that side's turn.
struct Drift {
    flaw: Flaw,
    squares: fn(Position, Color) -> SquareSet,
    is_movers: bool,
    /// Whether more of it is good for the side that has it.
    is_asset: bool,
}

impl Drift {
    /// The turn at which the lines differ most for the time that it takes, if the other side is not
    /// as badly off then.
    fn find(&self, played: &Line, best: &Line) -> Option<Reason> {
        let owner = if self.is_movers { played.mover() } else { !played.mover() };
        let at_turn = |plies: usize| {
            let is_open = |at: &Position| at.empties().len() > COUNTABLE / 2 && !at.is_over();
            let ends = [played.at(plies).filter(is_open)?, best.at(plies).filter(is_open)?];
            let harm = |color: Color, [has, instead]: [usize; 2]| {
                let is_good = self.is_asset == (color == played.mover());
                if is_good { (instead, has) } else { (has, instead) }
            };
            let counts = |color| ends.map(|at| (self.squares)(at, color).len());
            let ((more, less), theirs) = (harm(owner, counts(owner)), harm(!owner, counts(!owner)));
            let gap = margin(more, less, LEAST).filter(|gap| theirs.1 < theirs.0 + gap)?;
            let reason = Reason::new(self.flaw, (12 * gap / (plies + 6)).min(9), played.first);
            let marks = (self.squares)(ends[0], owner);
            Some(reason.counting(counts(owner)).marking_after(plies, marks))
        };
        let turns = (1 + usize::from(self.is_movers)..=FAR_HORIZON).step_by(2);
        turns.filter_map(at_turn).reduce(|a, b| if b.weight > a.weight { b } else { a })
    }
}

pub fn wall_built(played: &Line, best: &Line) -> Option<Reason> {
    Drift { flaw: Flaw::BuildsWall, squares: frontier, is_movers: true, is_asset: false }
        .find(played, best)
}

pub fn wall_spared(played: &Line, best: &Line) -> Option<Reason> {
    Drift { flaw: Flaw::SparesWall, squares: frontier, is_movers: false, is_asset: false }
        .find(played, best)
}

pub fn quiet_moves_lost(played: &Line, best: &Line) -> Option<Reason> {
    Drift { flaw: Flaw::LosesQuietMoves, squares: quiet_moves, is_movers: true, is_asset: true }
        .find(played, best)
}

pub fn quiet_moves_given(played: &Line, best: &Line) -> Option<Reason> {
    Drift { flaw: Flaw::GivesQuietMoves, squares: quiet_moves, is_movers: false, is_asset: true }
        .find(played, best)
}

pub fn choice_lost(played: &Line, best: &Line) -> Option<Reason> {
    Drift { flaw: Flaw::LeavesFewMoves, squares: moves_of, is_movers: true, is_asset: true }
        .find(played, best)
}

pub fn choice_given(played: &Line, best: &Line) -> Option<Reason> {
    Drift { flaw: Flaw::GivesMoves, squares: moves_of, is_movers: false, is_asset: true }
        .find(played, best)
}
