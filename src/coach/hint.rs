//! What can be said for a move from the board alone, as the reason behind a hint.

use super::review::shapes::{frontier, region, safe_moves, stable};
use crate::engine::{Position, Square, SquareSet};

/// With more empty squares, nobody goes by their regions yet.
const PARITY_EMPTIES: usize = 16;
/// A move that secures fewer discs is not worth a word for that.
const LEAST_SECURED: usize = 2;

/// The plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    IsForced,
    WinsAtOnce,
    TakesCorner,
    ForcesPass,
    /// The opponent's every reply offers a corner or lands beside an empty one.
    Squeezes,
    /// So many more discs can never be turned again.
    Secures(usize),
    /// It is in a region of so many empty squares, an odd number.
    OddRegion(usize),
    /// No move leaves fewer replies than these, and some leave more.
    LeavesFewest(usize),
    /// Likewise for the mover's discs that touch an empty square.
    KeepsInside,
    /// Other moves let the opponent take a corner next, and this one does not.
    GuardsCorners,
    /// It is on a square that the opponent could take too.
    ComesFirst,
    /// It takes a search to see.
    LiesAhead,
}

impl Merit {
    /// The plainest that is true of the legal move to `square`.
    pub fn of(position: Position, square: Square) -> Merit {
        let (mover, moves) = (position.to_move(), position.legal_moves());
        let play = |square: Square| position.play(square.into()).expect("the move is legal");
        let after = play(square);
        let is_least = |count: &dyn Fn(Position) -> usize| {
            let counts = moves.map(|other| count(play(other)));
            counts.clone().min() == Some(count(after)) && counts.max() > Some(count(after))
        };
        let offers_corner = |at: Position| !(at.legal_moves() & SquareSet::CORNERS).is_empty();
        let secured = stable(after, mover).len().saturating_sub(stable(position, mover).len());
        let room = region(position, square).len();
        let is_late = position.empties().len() <= PARITY_EMPTIES;
        let is_contested = position.with_to_move(!mover).legal_moves().contains(square);
        let merits = [
            (moves.len() == 1, Merit::IsForced),
            (after.is_over() && after.leader() == Some(mover), Merit::WinsAtOnce),
            (SquareSet::CORNERS.contains(square), Merit::TakesCorner),
            (after.must_pass(), Merit::ForcesPass),
            (!is_late && safe_moves(after).is_empty(), Merit::Squeezes),
            (secured >= LEAST_SECURED, Merit::Secures(secured)),
            (is_late && room % 2 == 1 && room < position.empties().len(), Merit::OddRegion(room)),
            (
                is_least(&|at| at.legal_moves().len()),
                Merit::LeavesFewest(after.legal_moves().len()),
            ),
            (is_least(&|at| frontier(at, mover).len()), Merit::KeepsInside),
            (is_least(&|at| offers_corner(at).into()), Merit::GuardsCorners),
            (is_contested, Merit::ComesFirst),
        ];
        merits.into_iter().find(|(is_so, _)| *is_so).map_or(Merit::LiesAhead, |(_, merit)| merit)
    }

    /// The key of its sentence, and the number in that.
    pub fn words(self) -> (&'static str, usize) {
        match self {
            Merit::IsForced => ("hint.forced", 0),
            Merit::WinsAtOnce => ("hint.wins", 0),
            Merit::TakesCorner => ("hint.corner", 0),
            Merit::ForcesPass => ("hint.pass", 0),
            Merit::GuardsCorners => ("hint.guards", 0),
            Merit::Squeezes => ("hint.squeezes", 0),
            Merit::Secures(discs) => ("hint.secures", discs),
            Merit::LeavesFewest(1) => ("hint.one-reply", 1),
            Merit::LeavesFewest(replies) => ("hint.replies", replies),
            Merit::KeepsInside => ("hint.inside", 0),
            Merit::ComesFirst => ("hint.first", 0),
            Merit::OddRegion(1) => ("hint.hole", 1),
            Merit::OddRegion(squares) => ("hint.odd", squares),
            Merit::LiesAhead => ("hint.ahead", 0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::diagram;

    #[test]
    fn a_hint_names_the_plainest_merit_of_its_move() {
        let merit = |rows, square: &str| Merit::of(diagram(rows).unwrap(), square.parse().unwrap());
        let corner = "...OOO.. .O.X.... ..XO.... .X.OO... ...OOO.. ........ ........ ........";
        let quiet = "........ .....X.. ....X... .OOXO... ..XOX... ..O..X.. .O...... ........";
        let squeeze = "...XXXX. ...OXX.. ...OXXXX ...OO... ..OXO... ..OO.... ..OOO... ........";
        let rout = "........ ........ ........ ...OOX.. ..OOX... ..O.O... ..X..X.. ........";
        assert_eq!(merit(corner, "a1"), Merit::TakesCorner);
        assert_eq!(merit(quiet, "d6"), Merit::LeavesFewest(3));
        assert_eq!(merit(squeeze, "c1"), Merit::Squeezes);
        assert_eq!(merit(rout, "c4"), Merit::WinsAtOnce);
        assert_eq!(Merit::of(Position::OTHELLO, "f5".parse().unwrap()), Merit::LiesAhead);
    }
}
