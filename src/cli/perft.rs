//! `giga-cli perft`

use std::io::{Write, stdout};
use std::time::Instant;

use clap::{Args, ValueEnum, value_parser};

use crate::engine::Position;
use crate::engine::perft;

#[derive(Args)]
pub struct Arguments {
    /// Plies to look ahead; a pass is a ply and a finished game a leaf
    #[arg(value_parser = value_parser!(u8).range(..=DEEPEST))]
    depth: u8,
    /// The arrangement of the first four discs
    #[arg(long, value_enum, default_value_t = Start::Othello, ignore_case = true)]
    start: Start,
}

/// The count still fits in 64 bits here.
const DEEPEST: i64 = 20;

#[derive(Clone, Copy, ValueEnum)]
enum Start {
    /// Diagonal, the standard
    Othello,
    /// Parallel, as in 1988
    Giga,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let start = match arguments.start {
        Start::Othello => Position::OTHELLO,
        Start::Giga => Position::GIGA,
    };
    let started = Instant::now();
    let leaves = perft(start, arguments.depth.into());
    let seconds = started.elapsed().as_secs_f64();
    remark!("{seconds:.3} s, {:.0} million leaves a second", leaves as f64 / seconds / 1e6);
    Ok(writeln!(stdout(), "{leaves}")?)
}
