use crate::engine::{Game, Position, Square};
use crate::notation::formats::board_string;

pub fn write(game: &Game) -> String {
    let squares = squares(game);
    match game.start() {
        start if squares.is_empty() => board_string::write(start, " ") + "\n",
        Position::OTHELLO => squares + "\n",
        start => format!("{} {squares}\n", board_string::write(start, " ")),
    }
}

/// The squares played, joined.
pub fn squares(game: &Game) -> String {
    let mut out = String::with_capacity(2 * game.moves().len() + 1);
    out.extend(game.moves().iter().filter_map(|played| played.square()).map(Square::name));
    out
}
