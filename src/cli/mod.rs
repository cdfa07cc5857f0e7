//! `giga-cli`: one file per subcommand.

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
macro_rules! remark {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

mod bench;
mod clock;
mod contest;
mod convert;
mod explore;
mod gtp;
mod history;
mod input;
mod levels;
mod nboard;
mod opening;
mod perft;
mod review;
mod say;
mod seed;
mod snakes;
mod solve;
mod thinking;
mod tune;
mod wav;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// The customary exit status for a command line that makes no sense.
const USAGE_FAILURE: u8 = 2;

/// Giga-Reversi without the window.
#[derive(Parser)]
#[command(name = "giga-cli", version, arg_required_else_help = false)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the levels, weakest first
    Levels,
    /// Write the games of a file in another format
    Convert(convert::Arguments),
    /// Print the stored games as PGN
    History(history::Arguments),
    /// Go through games: what each move cost, and why
    Review(review::Arguments),
    /// Name the openings of games, and count their moves in the book
    Opening(opening::Arguments),
    /// Count the moves that some games played next in a position
    Explore(explore::Arguments),
    /// Solve endgames exactly
    Solve(solve::Arguments),
    /// Play a level over the Go Text Protocol
    Gtp(gtp::Arguments),
    /// Serve an analysis program over the NBoard protocol
    Nboard(nboard::Arguments),
    /// Let two GTP engines play a match
    Match(contest::Arguments),
    /// Count the lines of play, to check and time the move generator
    Perft(perft::Arguments),
    /// Run fixed searches, to check and time the engine
    Bench,
    /// Speak a text into a WAV file
    Say(say::Arguments),
    /// List the tunes, or write one into a WAV file
    Tune(tune::Arguments),
    /// Let the snakes of Snake Battle fight
    #[command(subcommand, arg_required_else_help = false)]
    Snakes(snakes::Command),
}

/// Runs the subcommand named on the command line.
pub fn run() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(mistake) if mistake.use_stderr() => {
            remark!("giga-cli: {}", in_one_line(&mistake));
            return ExitCode::from(USAGE_FAILURE);
        }
        Err(help) => help.exit(),
    };
    let outcome = match arguments.command {
        Command::Levels => levels::run(),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::History(arguments) => history::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Opening(arguments) => opening::run(&arguments),
        Command::Explore(arguments) => explore::run(&arguments),
        Command::Nboard(arguments) => nboard::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Gtp(arguments) => gtp::run(&arguments),
        Command::Match(arguments) => contest::run(&arguments),
        Command::Perft(arguments) => perft::run(&arguments),
        Command::Bench => bench::run(),
        Command::Say(arguments) => say::run(arguments),
        Command::Tune(arguments) => tune::run(arguments),
        Command::Snakes(command) => snakes::run(&command),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            remark!("giga-cli: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The cause of a usage error and any tip, without the synopsis that clap adds.
fn in_one_line(mistake: &clap::Error) -> String {
    let text = mistake.to_string();
    let paragraphs = (text.trim_start_matches("error: ").split("\n\n"))
        .take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more"))
        .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    paragraphs.collect::<Vec<_>>().join("; ")
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
