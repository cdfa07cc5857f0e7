//! What the board is asked to show.

use crate::engine::{ByColor, Color, Game, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub position: Position,
    pub last_move: Option<Square>,
    /// Whether it is a gadget at all. If not, the arrow keys are left to the screen.
    pub takes_input: bool,
    /// Whether the side to move is played by hand, so that pointing previews a move.
    pub invites_move: bool,
    pub shows_legal_moves: bool,
    /// Discs that have not been put down yet.
    pub hidden: SquareSet,
    /// Discs that have not been counted yet.
    pub faded: SquareSet,
}

impl Scene {
    /// A position to look at only.
    pub fn still(position: Position) -> Scene {
        Scene {
            position,
            last_move: None,
            takes_input: false,
            invites_move: false,
            shows_legal_moves: false,
            hidden: SquareSet::EMPTY,
            faded: SquareSet::EMPTY,
        }
    }

    /// The end of a game to look at, with its last disc marked.
    pub fn after(game: &Game) -> Scene {
        let last_move = game.moves().iter().rev().find_map(|played| played.square());
        Scene { last_move, ..Scene::still(game.position()) }
    }

    /// The discs on show.
    pub fn counts(self) -> ByColor<usize> {
        ByColor::from_fn(|color| (self.position.discs(color) & !self.hidden & !self.faded).len())
    }

    /// The side to move, unless the game is over.
    pub fn active(self) -> Option<Color> {
        (!self.position.is_over()).then_some(self.position.to_move())
    }

    /// The same, waiting for a move.
    pub fn inviting(self, shows_legal_moves: bool) -> Scene {
        Scene { takes_input: true, invites_move: true, shows_legal_moves, ..self }
    }
}
