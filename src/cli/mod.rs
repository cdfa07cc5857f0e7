//! `giga-cli`: one file per subcommand.

mod levels;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Giga-Reversi without the window.
#[derive(Parser)]
#[command(name = "giga-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the levels, weakest first
    Levels,
}

/// Runs the subcommand named on the command line.
pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Levels => levels::run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("giga-cli: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
