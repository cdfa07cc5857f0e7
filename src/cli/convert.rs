//! `giga-cli convert`

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use super::input::Input;
use crate::notation::Format;

#[derive(clap::Args)]
pub struct Arguments {
    /// Transcripts, boards, score sheets, PGN, GGF, SGF, WTHOR, JSON, CSV or links; - reads standard input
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
    Sgf,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let format = match arguments.to {
        Target::Transcript => Format::Transcript,
        Target::Pgn => Format::Pgn,
        Target::Ggf => Format::Ggf,
        Target::Sgf => Format::Sgf,
    };
    let input = Input::read(&arguments.file)?;
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    let outcome =
        input.for_each_game(|_, sheet| Ok(out.write_all(format.write(&sheet).as_bytes())?));
    out.flush()?;
    outcome
}
