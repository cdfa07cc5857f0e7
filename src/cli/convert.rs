//! `giga-cli convert`

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::Context;

use super::input::Input;
use crate::notation::{Fault, Format, ReadError};

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, board strings, OBF, PGN, GGF, WTHOR or links; - reads standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Transcript,
    Pgn,
    Ggf,
}

/// Writes every game that can be read. Each other one gets a line, and fails the command unless it
/// is merely of an unsupported kind.
pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let format = match arguments.to {
        Target::Transcript => Format::Transcript,
        Target::Pgn => Format::Pgn,
        Target::Ggf => Format::Ggf,
    };
    let input = Input::read(&arguments.file)?;
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    let warn = |error| eprintln!("giga-cli: {}: {error}", input.name);
    let (mut has_written, mut has_failed, mut last_error) = (false, false, None);
    for game in input.reader()?.games() {
        match game {
            Ok(sheet) => {
                out.write_all(format.write(&sheet).as_bytes())?;
                has_written = true;
            }
            Err(error) => {
                has_failed |=
                    !matches!(error, ReadError::Game { fault: Fault::Unsupported(_), .. });
                last_error.replace(error).map(warn);
            }
        }
    }
    out.flush()?;
    match last_error {
        Some(error) if has_failed || !has_written => return Err(error).context(input.name.clone()),
        Some(error) => warn(error),
        None => {}
    }
    Ok(())
}
