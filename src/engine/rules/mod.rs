//! The board, the moves and a game: the rules of Reversi.

pub(crate) mod board;
pub(crate) mod color;
pub(crate) mod game;
pub(crate) mod lines;
pub(crate) mod moves;
pub(crate) mod perft;
pub(crate) mod position;
pub(crate) mod ron;
pub(crate) mod score;
pub(crate) mod square;
pub(crate) mod square_set;
pub(crate) mod symmetry;
