//! `giga-cli review`, and the exact values behind it.

use std::path::Path;

use giga_reversi::engine::{Color, Position, Square};
use giga_reversi::notation::Reader;

use crate::cli::giga_cli_reading;

/// The last five moves of a game, in which Black gives up the last move in the corner at a8.
const ENDING: &str =
    "XXXXXXXOO-OXOX-OOOOOXOOOXOXXXXOOXOOXXOOOXOOOXOOOXO-OOOOO--OOOOXO X a8 b8 g2 c7 b2";

#[test]
fn each_disc_gets_a_line() {
    let run = giga_cli_reading(&["review", "-"], ENDING.as_bytes());
    assert_eq!(run.stderr, "game 1: no turning point; average loss: Black 8.0, White 0.0\n");
    let lines = [
        "1  a8 g2 24 exact    loses the last move in the region of c7",
        "2  b8 b8  0 exact    -",
        "3  g2 g2  0 exact    -",
        "4  c7 c7  0 exact    -",
        "5  b2 b2  0 exact    -",
    ];
    assert_eq!(run.output().lines().collect::<Vec<_>>(), lines);
}

#[test]
fn a_pass_gets_no_line_and_the_opening_is_estimated() {
    let output = giga_cli_reading(&["review", "-"], b"d3 c3 b3 b2 f5 a3 a1 c1 e3").output();
    let lines: Vec<Vec<_>> = output.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!((lines.len(), &lines[8][..2]), (9, &["9", "e3"][..]));
    assert!(lines.iter().all(|fields| fields[4] == "estimate"), "{output}");
}

#[test]
fn an_illegal_move_is_named() {
    assert!(giga_cli_reading(&["review", "-"], b"f5d6a1").failure().contains("a1"));
}

#[test]
#[ignore = "takes minutes, in a release build, and needs GIGA_TEST_DATA"]
fn exact_values_agree_with_wthor() {
    const GAMES: usize = 200;
    const HEADER: usize = 16;
    const RECORD: usize = 68;
    const THEORETICAL_SCORE: usize = 7;
    const SOLVED_EMPTIES: usize = 24;

    let data = std::env::var_os("GIGA_TEST_DATA").expect("GIGA_TEST_DATA names a folder");
    let file = std::fs::read(Path::new(&data).join("wthor/WTH_2024.wtb")).unwrap();
    let reader = Reader::new(&file).unwrap();
    let cases = reader.games().zip(file[HEADER..].chunks(RECORD)).filter_map(|(sheet, record)| {
        let is_solved = |position: &Position| position.empties().len() == SOLVED_EMPTIES;
        let position = sheet.unwrap().game.positions().filter(is_solved).last()?;
        let black_lead = 2 * i32::from(record[THEORETICAL_SCORE]) - 64;
        let lead = if position.to_move() == Color::Black { black_lead } else { -black_lead };
        Some((board_string(position), lead))
    });
    let (boards, expected): (String, Vec<i32>) = cases.take(GAMES).unzip();

    let solved = giga_cli_reading(&["solve", "-"], boards.as_bytes()).output();
    let score = |line: &str| line.split_whitespace().nth(2).unwrap().parse().unwrap();
    assert_eq!(expected.len(), GAMES);
    assert_eq!(solved.lines().map(score).collect::<Vec<i32>>(), expected);
}

fn board_string(position: Position) -> String {
    let sign = |color| if color == Color::Black { 'X' } else { 'O' };
    let cells: String =
        Square::all().map(|square| position.disc_at(square).map_or('-', sign)).collect();
    format!("{cells} {};\n", sign(position.to_move()))
}
