use crate::engine::{Color, IllegalMove, Move, Position, Square};

/// A start and the legal moves played from it, passes included.
///
/// ```
/// use giga_reversi::engine::{Game, IllegalMove, Position};
///
/// let mut game = Game::new(Position::OTHELLO);
/// game.play("f5".parse()?)?;
/// assert_eq!(game.play("a1".parse()?), Err(IllegalMove::EnclosesNothing));
/// assert_eq!(game.undo(), Some("f5".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game with no move played yet.
    pub fn new(start: Position) -> Game {
        Game { start, moves: Vec::with_capacity(64), position: start }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Every move so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Says why the rules refuse it, and leaves the game as it was.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.position = self.position.play(played)?;
        self.moves.push(played);
        Ok(())
    }

    /// Places a disc, after a pass if one is forced.
    ///
    /// # Errors
    ///
    /// Says why the rules refuse it, and leaves the game as it was, without the pass.
    pub fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        let refusal = match self.play(square.into()) {
            Ok(()) => return Ok(()),
            Err(refusal) => refusal,
        };
        let passed = self.position.play(Move::Pass).map_err(|_| refusal)?;
        self.position = passed.play(square.into())?;
        self.moves.extend([Move::Pass, square.into()]);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position = self.position_after(self.moves.len());
        Some(last)
    }

    /// The game as it stood after its first `plies` moves.
    #[must_use]
    pub fn truncated(&self, plies: usize) -> Game {
        let moves = self.moves[..plies.min(self.moves.len())].to_vec();
        Game { start: self.start, moves, position: self.position_after(plies) }
    }

    /// The position after the first `plies` moves, or after all if there are fewer.
    pub fn position_after(&self, plies: usize) -> Position {
        self.positions().take(plies.saturating_add(1)).last().unwrap_or(self.start)
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start), move |position| position.play(*moves.next()?).ok())
    }

    /// Who placed each disc after the first `plies` moves.
    pub(crate) fn placers(&self, plies: usize) -> impl Iterator<Item = Color> {
        let turns = self.positions().zip(self.moves()).skip(plies);
        turns.filter(|(_, played)| **played != Move::Pass).map(|(before, _)| before.to_move())
    }
}
