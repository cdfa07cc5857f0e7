//! The shapes on the board that the coach talks about.

use crate::engine::rules::board::COLUMN_A;
use crate::engine::search::stability::stable_discs;
use crate::engine::{Color, Position, Square, SquareSet};

const COLUMN_H: u64 = COLUMN_A << 7;

fn widened(bits: u64) -> u64 {
    bits | (bits & !COLUMN_H) << 1 | (bits & !COLUMN_A) >> 1
}

fn heightened(bits: u64) -> u64 {
    bits | bits << 8 | bits >> 8
}

/// `squares` and all that touch them by a side or a corner.
pub fn around(squares: SquareSet) -> SquareSet {
    SquareSet::from_bits(heightened(widened(squares.bits())))
}

/// `squares` and all that share a side with them.
fn beside(squares: SquareSet) -> SquareSet {
    SquareSet::from_bits(widened(squares.bits()) | heightened(squares.bits()))
}

/// The empty squares that hang together with `square`.
pub fn region(position: Position, square: Square) -> SquareSet {
    let mut reached = SquareSet::from(square) & position.empties();
    while around(reached) & position.empties() != reached {
        reached = around(reached) & position.empties();
    }
    reached
}

/// The discs of `color` that touch an empty square, and so give the other side moves.
pub fn frontier(position: Position, color: Color) -> SquareSet {
    position.discs(color) & around(position.empties())
}

/// 0 for the four squares in the middle, up to 3 for the edges.
pub fn ring(square: Square) -> u8 {
    (2 * square.column()).abs_diff(7).max((2 * square.row()).abs_diff(7)) / 2
}

/// The two squares on either side of `square` along its edge; none for a corner or an inner square.
pub fn edge_neighbours(square: Square) -> SquareSet {
    let here = SquareSet::from(square);
    let is_on_edge = (SquareSet::EDGES & !SquareSet::CORNERS).contains(square);
    if is_on_edge { beside(here) & SquareSet::EDGES & !here } else { SquareSet::EMPTY }
}

/// The discs of `color` that can never be turned. It may miss a few, and never claims too many.
pub fn stable(position: Position, color: Color) -> SquareSet {
    SquareSet::from_bits(stable_discs(position.discs(color).bits(), position.empties().bits()))
}

/// Where `color` could play if it were its turn.
pub fn moves_of(position: Position, color: Color) -> SquareSet {
    position.with_to_move(color).legal_moves()
}

/// The squares that touch an empty corner.
pub fn beside_empty_corners(position: Position) -> SquareSet {
    around(SquareSet::CORNERS & position.empties()) & !SquareSet::CORNERS
}

/// The safe moves of `color` that would turn at most one disc on the frontier.
pub fn quiet_moves(position: Position, color: Color) -> SquareSet {
    let position = position.with_to_move(color);
    let is_quiet = |&square: &Square| {
        (position.flips(square) & around(position.empties() & !SquareSet::from(square))).len() <= 1
    };
    safe_moves(position).filter(is_quiet).collect()
}

/// The moves of the side to move that neither land beside an empty corner nor offer a corner.
pub fn safe_moves(position: Position) -> SquareSet {
    let risky = beside_empty_corners(position);
    let offered = moves_of(position, !position.to_move());
    let offers_corner = |&square: &Square| {
        (position.play(square.into()))
            .is_ok_and(|after| !(after.legal_moves() & SquareSet::CORNERS & !offered).is_empty())
    };
    (position.legal_moves() & !risky).filter(|square| !offers_corner(square)).collect()
}

/// The squares from `from` onwards in the direction of `towards`, which is in line with it.
pub fn ray(from: Square, towards: Square) -> impl Iterator<Item = Square> {
    let step = |from: u8, to: u8| to.cmp(&from) as i8;
    let (columns, rows) = (step(from.column(), towards.column()), step(from.row(), towards.row()));
    std::iter::successors(from.offset(columns, rows), move |at| at.offset(columns, rows))
}

/// The two long diagonals, without their corners.
pub const DIAGONALS: [SquareSet; 2] =
    [SquareSet::from_bits(0x0040_2010_0804_0200), SquareSet::from_bits(0x0002_0408_1020_4000)];

/// The four edges, each with its corners.
pub const SIDES: [SquareSet; 4] = [
    SquareSet::from_bits(0xFF),
    SquareSet::from_bits(0xFF << 56),
    SquareSet::from_bits(COLUMN_A),
    SquareSet::from_bits(COLUMN_H),
];

/// Each edge on which `color` has five discs in a row and both corners are empty: the discs, and
/// the gap that is left beside one corner.
pub fn unbalanced_edges(
    position: Position,
    color: Color,
) -> impl Iterator<Item = (SquareSet, Square)> {
    SIDES.into_iter().filter_map(move |side| {
        let gap = (side & SquareSet::BESIDE_CORNERS & position.empties()).next()?;
        let discs = side & !SquareSet::CORNERS & !SquareSet::from(gap);
        let is_unbalanced = side & position.discs(color) == discs;
        (is_unbalanced && (side & position.discs(!color)).is_empty()).then_some((discs, gap))
    })
}
