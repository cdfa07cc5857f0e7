//! `giga-train`: makes the evaluation's weights and ProbCut's margins from self-play alone, and
//! the opening book.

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
