//! The engine beside the exact scores that WTHOR records for 24 empty squares.

use std::path::Path;

use giga_reversi::engine::{Color, Position, Square};
use giga_reversi::notation::Reader;

use crate::cli::giga_cli_reading;

#[test]
#[ignore = "takes minutes, in a release build, and needs GIGA_TEST_DATA"]
fn the_solver_agrees() {
    const GAMES: usize = 200;
    let cases = solved_positions(2024).into_iter().take(GAMES);
    let (boards, expected): (String, Vec<i32>) =
        cases.map(|(position, lead)| (board_string(position), lead)).unzip();

    let solved = giga_cli_reading(&["solve", "-"], boards.as_bytes()).output();
    let score = |line: &str| line.split_whitespace().nth(2).unwrap().parse().unwrap();
    assert_eq!(expected.len(), GAMES);
    assert_eq!(solved.lines().map(score).collect::<Vec<i32>>(), expected);
}

#[test]
#[cfg(feature = "workshop")]
#[ignore = "needs GIGA_TEST_DATA"]
fn the_evaluation_comes_close_on_public_games() {
    use giga_reversi::workshop::engine::{DISC, Network, Portable, board};

    let network = Network::trained();
    let error = |(position, lead): (Position, i32)| {
        let steps = network.evaluate(Portable, board(position));
        (f64::from(steps) / f64::from(DISC) - f64::from(lead)).abs()
    };
    let errors: Vec<f64> = solved_positions(2024).into_iter().map(error).collect();
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    println!("mean error of {} positions: {mean:.2} discs", errors.len());
    assert!(mean < 4.2);
}

/// Each with the mover's final lead.
fn solved_positions(year: u32) -> Vec<(Position, i32)> {
    const HEADER: usize = 16;
    const RECORD: usize = 68;
    const THEORETICAL_SCORE: usize = 7;
    const SOLVED_EMPTIES: usize = 24;

    let data = std::env::var_os("GIGA_TEST_DATA").expect("GIGA_TEST_DATA names a folder");
    let file = std::fs::read(Path::new(&data).join(format!("wthor/WTH_{year}.wtb"))).unwrap();
    let reader = Reader::new(&file).unwrap();
    let cases = reader.games().zip(file[HEADER..].chunks(RECORD)).filter_map(|(sheet, record)| {
        let is_solved = |position: &Position| position.empties().len() == SOLVED_EMPTIES;
        let position = sheet.unwrap().game.positions().filter(is_solved).last()?;
        let black_lead = 2 * i32::from(record[THEORETICAL_SCORE]) - 64;
        Some((position, if position.to_move() == Color::Black { black_lead } else { -black_lead }))
    });
    cases.collect()
}

fn board_string(position: Position) -> String {
    let sign = |color| if color == Color::Black { 'X' } else { 'O' };
    let cells: String =
        Square::all().map(|square| position.disc_at(square).map_or('-', sign)).collect();
    format!("{cells} {};\n", sign(position.to_move()))
}
