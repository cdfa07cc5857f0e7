//! Games to write down in various ways, and short ways to read them.

use crate::engine::{Color, Game, Move, Position, Square};
use crate::notation::*;

pub const OPENING: &str = "f5d6c3d3c4f4";
pub const GIGA: &str = "---------------------------xx------oo--------------------------- x";

pub fn read(text: impl AsRef<[u8]>) -> Vec<Result<Scoresheet, ReadError>> {
    Reader::new(text.as_ref()).map_or_else(|error| vec![Err(error)], |it| it.games().collect())
}

pub fn only(text: &str) -> Scoresheet {
    let [sheet] = read(text).try_into().unwrap_or_else(|all| panic!("{text:?} gave {all:#?}"));
    sheet.unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// Each game as a transcript, or its error.
pub fn outline(text: impl AsRef<[u8]>) -> Vec<String> {
    let line = |sheet| Format::Transcript.write(&sheet).trim_end().to_owned();
    read(text).into_iter().map(|game| game.map_or_else(|error| error.to_string(), line)).collect()
}

/// The game in which each choice picks among the legal moves.
pub fn game_of(start: Position, choices: impl IntoIterator<Item = usize>) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        if game.position().must_pass() {
            game.play(Move::Pass).unwrap();
        }
        let moves = game.position().legal_moves();
        if let Some(square) = moves.into_iter().nth(choice % moves.len().max(1)) {
            game.place(square).unwrap();
        }
    }
    game
}

/// A whole game with passes in it.
pub fn with_passes() -> Game {
    game_of(Position::OTHELLO, [0; 60])
}

pub fn warnings(text: impl AsRef<[u8]>) -> Vec<Warning> {
    Reader::new(text.as_ref()).unwrap().warnings().collect()
}

pub fn skipped(line: usize, text: &str) -> Warning {
    Warning::Skipped { line, text: text.to_owned() }
}

/// The games of a text that must give no warning.
#[track_caller]
pub fn quietly(text: &str) -> Vec<String> {
    assert_eq!(warnings(text), [], "{text}");
    outline(text)
}

/// Eight lines, each made by `row` of its number and of its cells with `gap` between them.
pub fn grid(
    cell: impl Fn(Square) -> String,
    gap: &str,
    row: impl Fn(u8, String) -> String,
) -> String {
    let cells = |y| (0..8).map(|x| cell(Square::at(x, y).unwrap())).collect::<Vec<_>>().join(gap);
    (0..8).map(|y| row(y + 1, cells(y)) + "\n").collect()
}

/// The cells of a diagram, in these signs for Black, White and an empty square.
pub fn discs(position: Position, signs: [&str; 3]) -> impl Fn(Square) -> String {
    move |square| match position.disc_at(square) {
        Some(Color::Black) => signs[0].to_owned(),
        Some(Color::White) => signs[1].to_owned(),
        None => signs[2].to_owned(),
    }
}

/// The cells of a score sheet, with these signs on the squares that were not played.
pub fn numbers(game: &Game, signs: [&str; 3]) -> impl Fn(Square) -> String {
    move |square| match game.moves().iter().filter_map(|it| it.square()).position(|it| it == square)
    {
        Some(index) => format!("{:1$}", index + 1, signs[2].len()),
        None => discs(game.start(), signs)(square),
    }
}

/// A file that promises `count` games and holds one: f5 d6 between players 1 and 0, won 40-24.
pub fn wthor_file(count: u8) -> Vec<u8> {
    let mut file = vec![20, 26, 1, 1, count, 0, 0, 0, 0, 0, 0xC4, 0x07, 8, 0, 24, 0];
    file.extend([0, 0, 1, 0, 0, 0, 40, 32, 56, 64]);
    file.resize(16 + 68, 0);
    file
}
