//! `giga-train`: makes the evaluation's weights and ProbCut's margins from self-play alone, and
//! the opening book.
//!
//! ```text
//! RUSTFLAGS="-C target-cpu=native" cargo build --release --no-default-features \
//!   --features workshop --bin giga-train
//! ```
//!
//! | Command | Does |
//! |---|---|
//! | `giga-train FOLDER --out DIR` | Makes a first `weights.bin` and `probcut.ron` from nothing, in the rounds of `src/trainer/schedule.rs` |
//! | `giga-train play FOLDER [FILE...]` | Lets the built-in weights play themselves, and keeps the labelled boards. Most games start from a board of the files' games. |
//! | `giga-train refine FOLDER [FILE...] --out DIR` | Fits the built-in weights further to those boards, brings them to the scale of the files' games, and fits ProbCut's margins anew |
//! | `giga-train book FOLDER FILE... --out DIR --depth 16` | Makes `book.bin` from files of games |
//!
//! All but `refine` go on where they were stopped. Games are played on all cores
//! (`RAYON_NUM_THREADS` limits them). A new run gives similar weights, not the same bytes. With
//! `--out assets/engine`, the next build plays with the result.
//!
//! Every label is the engine's own. In self-play the leading side now and then moves at random, and
//! the last squares are solved. An earlier board's label mixes its own search with the label of the
//! board that followed, which carries the exact result back through the game. People's games are
//! more lopsided than these, so at the end each stage's scores are stretched until they agree with
//! deep searches of people's boards.
//!
//! The shipped weights are fitted to 128 million boards, in eight passes at most. Earlier weights
//! of our own played them, three or four plies deep, in about 40 minutes of processor time; fitting
//! took 16. WTHOR's games up to 2022 gave the boards to start from and to stretch on, and their
//! results were not read. The network's shape was chosen on 2023, and 2024 is kept for measuring.
//!
//! The rungs judge with the same weights as `max`, so new weights need the rungs matched to their
//! old selves again, in `temperament.rs`.

mod book;
mod fit;
mod folder;
mod model;
mod refining;
mod rounding;
mod rounds;
mod schedule;
mod self_play;
mod spread;
mod stretch;
mod tournaments;

use clap::{Parser, Subcommand};

/// Train the engine. Stop it at any time; the same command goes on from there.
#[derive(Parser)]
#[command(name = "giga-train", args_conflicts_with_subcommands = true)]
#[command(subcommand_negates_reqs = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    from_nothing: Option<rounds::Rounds>,
}

#[derive(Subcommand)]
enum Command {
    /// Let the shipped weights play against themselves, and keep the labelled boards
    Play(refining::Play),
    /// Fit the shipped weights further, to the boards of `play`
    Refine(refining::Refine),
    /// Make the opening book from tournament games, and value it with the shipped weights
    Book(book::Arguments),
}

/// Trains as the command line asks.
pub fn run() -> anyhow::Result<()> {
    let Arguments { command, from_nothing } = Arguments::parse();
    match command {
        Some(Command::Play(play)) => play.run(),
        Some(Command::Refine(refine)) => refine.run(),
        Some(Command::Book(arguments)) => book::run(&arguments),
        None => from_nothing.expect("clap asks for these without a subcommand").run(),
    }
}
