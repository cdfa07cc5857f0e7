use super::board::Board;
use crate::engine::{ByColor, Color, IllegalMove, Move, Square, SquareSet};

const D4: u64 = 1 << 27;
const E4: u64 = 1 << 28;
const D5: u64 = 1 << 35;
const E5: u64 = 1 << 36;

/// The discs on the board and the side to move.
///
/// ```
/// use giga_reversi::engine::{Color, Position};
///
/// let position = Position::OTHELLO.play("f5".parse()?)?;
/// assert_eq!(position.disc_at("e5".parse()?), Some(Color::Black));
/// assert_eq!((position.to_move(), position.legal_moves().len()), (Color::White, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    to_move: Color,
}

impl Position {
    /// The standard, diagonal start.
    pub const OTHELLO: Position =
        Position { board: Board { mover: E4 | D5, other: D4 | E5 }, to_move: Color::Black };
    /// The parallel start of 1988, with Black to move.
    pub const GIGA: Position =
        Position { board: Board { mover: D4 | E4, other: D5 | E5 }, to_move: Color::Black };

    /// Any arrangement of discs; `None` if a square is in both sets.
    pub fn from_discs(black: SquareSet, white: SquareSet, to_move: Color) -> Option<Position> {
        let board = Board { mover: black.bits(), other: white.bits() };
        let position = Position { board, to_move: Color::Black };
        (black & white).is_empty().then(|| position.with_to_move(to_move))
    }

    /// The inverse of [`Position::to_bits`].
    pub(crate) fn from_bits((black, white, to_move): (u64, u64, Color)) -> Option<Position> {
        Position::from_discs(SquareSet::from_bits(black), SquareSet::from_bits(white), to_move)
    }

    /// Black's squares, White's and the side to move, as a save has them.
    pub(crate) fn to_bits(self) -> (u64, u64, Color) {
        (self.discs(Color::Black).bits(), self.discs(Color::White).bits(), self.to_move)
    }

    /// The same discs with `color` to move.
    #[must_use]
    pub fn with_to_move(self, color: Color) -> Position {
        let board = if color == self.to_move { self.board } else { self.board.after_pass() };
        Position { board, to_move: color }
    }

    /// Gives `color` up to four corners, in the customary order a1, h8, h1, a8. A corner that
    /// has a disc stays as it is.
    #[must_use]
    pub fn with_handicap(self, color: Color, corners: u8) -> Position {
        let given = [0, 63, 7, 56].iter().take(corners.into()).fold(0, |bits, n| bits | 1u64 << n);
        let mut position = self.with_to_move(color);
        position.board.mover |= given & self.board.empties();
        position.with_to_move(self.to_move)
    }

    pub(crate) const fn board(self) -> Board {
        self.board
    }

    /// Whose turn it is, even if that side can only pass.
    pub const fn to_move(self) -> Color {
        self.to_move
    }

    /// The squares that `color` holds.
    pub fn discs(self, color: Color) -> SquareSet {
        SquareSet::from_bits(self.with_to_move(color).board.mover)
    }

    /// The squares without a disc.
    pub const fn empties(self) -> SquareSet {
        SquareSet::from_bits(self.board.empties())
    }

    /// The disc on `square`, if any.
    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// How many discs `color` has.
    pub fn count(self, color: Color) -> u8 {
        self.discs(color).len() as u8
    }

    /// The tournament score: empty squares go to the winner, and are shared in a draw.
    pub fn final_score(self) -> ByColor<u8> {
        ByColor::from_fn(|color| match self.leader() {
            None => 32,
            Some(leader) if leader == color => 64 - self.count(!color),
            Some(_) => self.count(color),
        })
    }

    /// By how many discs `color` is ahead in the [`Position::final_score`].
    pub(crate) fn final_lead(self, color: Color) -> i8 {
        self.with_to_move(color).board.final_lead() as i8
    }

    /// The side with more discs, unless they are level.
    pub fn leader(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.count(color) > self.count(!color))
    }

    /// Where the side to move may place a disc.
    pub fn legal_moves(self) -> SquareSet {
        SquareSet::from_bits(self.board.moves())
    }

    /// Every legal move; a forced pass counts as the only one.
    pub(crate) fn choices(self) -> impl Iterator<Item = Move> {
        self.legal_moves().map(Move::Place).chain(self.must_pass().then_some(Move::Pass))
    }

    /// The discs that playing `square` would turn; none if the move is illegal.
    pub fn flips(self, square: Square) -> SquareSet {
        let is_free = self.empties().contains(square);
        SquareSet::from_bits(if is_free { self.board.flips(square) } else { 0 })
    }

    /// Whether the side to move is blocked while the other is not.
    pub fn must_pass(self) -> bool {
        self.board.moves() == 0 && self.board.after_pass().moves() != 0
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.board.moves() == 0 && self.board.after_pass().moves() == 0
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// Says why the rules refuse the move.
    pub fn play(self, played: Move) -> Result<Position, IllegalMove> {
        let board = match played {
            Move::Place(square) => match self.flips(square).bits() {
                0 => return Err(self.refusal(played)),
                flips => self.board.after(square, flips),
            },
            Move::Pass if self.must_pass() => self.board.after_pass(),
            Move::Pass => return Err(self.refusal(played)),
        };
        Ok(Position { board, to_move: !self.to_move })
    }

    fn refusal(self, played: Move) -> IllegalMove {
        match played {
            _ if self.is_over() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::NeedlessPass,
            Move::Place(square) if self.empties().contains(square) => IllegalMove::EnclosesNothing,
            Move::Place(_) => IllegalMove::Occupied,
        }
    }
}
