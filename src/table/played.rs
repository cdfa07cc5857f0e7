//! A move with its facts, from which its animation, its sound and its words follow.

use crate::engine::{Color, Game, Move, Position, Square, SquareSet, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub side: Color,
    /// `None` for a pass.
    pub square: Option<Square>,
    pub turned: SquareSet,
}

impl Played {
    /// The same move on a board that is turned or mirrored.
    pub fn seen_through(self, symmetry: Symmetry) -> Played {
        let square = self.square.map(|square| symmetry.square(square));
        Played { square, turned: symmetry.squares(self.turned), ..self }
    }

    /// The facts of a legal move.
    pub fn of(before: Position, played: Move) -> Played {
        let square = played.square();
        let turned = square.map_or(SquareSet::EMPTY, |square| before.flips(square));
        Played { side: before.to_move(), square, turned }
    }

    pub fn all_of(game: &Game) -> impl Iterator<Item = Played> {
        game.positions().zip(game.moves()).map(|(before, &played)| Played::of(before, played))
    }

    /// The disc that was placed, if `to` goes on from `from` by one and any passes.
    pub fn step(from: &Game, to: &Game) -> Option<Played> {
        let is_sequel = from.start() == to.start() && to.moves().starts_with(from.moves());
        let mut discs =
            Played::all_of(to).skip(from.moves().len()).filter(|it| it.square.is_some());
        discs.next().filter(|_| is_sequel && discs.next().is_none())
    }

    pub fn as_move(self) -> Move {
        self.square.map_or(Move::Pass, Move::Place)
    }
}
