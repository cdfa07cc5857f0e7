//! How far each line of a verdict has to be played for the difference to be seen.

use super::finding::Reason;
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::Line;
use crate::coach::review::shapes::{frontier, moves_of, quiet_moves, stable};
use crate::coach::review::verdict::Verdict;
use crate::engine::{Move, SquareSet};

/// How much of an estimated line is shown if no reason says how much it takes.
const SEQUEL_PLIES: usize = 6;

/// Moves to play out, and the squares to point at after them.
pub type Showing<'a> = (&'a [Move], SquareSet);

impl Reason {
    /// The best line as far as it bears out what is said of it, with the counterpart of what is
    /// pointed at in the played line.
    fn remedy(self, best: &Line) -> Option<(usize, SquareSet)> {
        let (mover, plies) = (best.mover(), self.plies.min(best.plies()));
        let at = best.at(plies)?;
        let until_named = || Some((best.step_on(self.square)?.plies, self.square.into()));
        Some(match self.flaw {
            Flaw::MissesCorner | Flaw::LeavesDiagonal | Flaw::SparesUnbalancedEdge => {
                until_named()?
            }
            Flaw::GivesUpCorner if best.first.square == self.square => until_named()?,
            Flaw::GivesUpCorner | Flaw::OpensCorner | Flaw::LetsWedgeIn | Flaw::GivesAccess => {
                (plies, self.square.into())
            }
            Flaw::LosesUnbalancedEdge => (plies, self.squares),
            Flaw::HurriesToCorner => until_named()?,
            Flaw::LosesLastMove => {
                (best.steps().rfind(|step| self.squares.contains(step.square))?.plies, self.squares)
            }
            Flaw::LosesEdge => (best.plies(), self.squares),
            Flaw::Miscounts => (best.plies(), best.end().discs(mover)),
            Flaw::LosesStableDiscs => (plies, stable(at, !mover)),
            Flaw::WidensFrontier | Flaw::BuildsWall => (plies, frontier(at, mover)),
            Flaw::SparesWall => (plies, frontier(at, !mover)),
            Flaw::GrabsDiscs => (plies, best.first.turned()),
            Flaw::LosesQuietMoves => (plies, quiet_moves(at, mover)),
            Flaw::GivesQuietMoves => (plies, quiet_moves(at, !mover)),
            Flaw::LeavesFewMoves | Flaw::RunsOutOfSafeMoves => (plies, moves_of(at, mover)),
            Flaw::GivesMoves | Flaw::LetsOpponentOff => (plies, moves_of(at, !mover)),
            Flaw::MissesPass => ((plies + 1).min(best.plies()), SquareSet::EMPTY),
            _ => (plies, best.first.square.into()),
        })
    }
}

impl<'a> Verdict<'a> {
    /// The played line, and the best.
    pub fn showings(&self) -> [Showing<'a>; 2] {
        let [played, best] = [&self.played.line, &self.best.line];
        let sequel =
            (if self.value.is_exact { usize::MAX } else { SEQUEL_PLIES }, SquareSet::EMPTY);
        let reason = self.reason();
        let flaw = reason.map(|reason| (reason.plies, reason.squares));
        let remedy = reason.and_then(|reason| reason.remedy(&Line::new(self.position, best)?));
        [(played, flaw), (best, remedy)].map(|(line, shown)| {
            let (plies, marks) = shown.unwrap_or(sequel);
            (&line[..plies.min(line.len())], marks)
        })
    }
}
