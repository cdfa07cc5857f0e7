//! `giga-cli tune`

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::wav;
use crate::audio::{Performance, Tune};
use crate::text::Language;

#[derive(clap::Args)]
pub struct Arguments {
    /// The tune to write; without it, all are listed
    #[arg(requires = "out")]
    id: Option<String>,
    /// The WAV file, or `-` for standard output
    #[arg(long, value_name = "PATH", requires = "id")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Some((id, out)) = arguments.id.zip(arguments.out) else { return list() };
    let tune = Tune::all().find(|tune| tune.to_string().eq_ignore_ascii_case(&id));
    let performance = tune
        .and_then(Performance::of)
        .with_context(|| format!("there is no tune {id:?}; `giga-cli tune` lists them"))?;
    wav::write(&out, 2, performance.interleaved())
}

fn list() -> Result<()> {
    let mut out = stdout().lock();
    for tune in Tune::all() {
        let kind = match tune {
            Tune::Sting(level) => format!("{}'s sting", Language::English.level_name(level)),
            Tune::Fanfare(_) => "fanfare".to_owned(),
            _ => "loop".to_owned(),
        };
        writeln!(out, "{:<14} {:>5.1} s  {kind}", tune.to_string(), tune.seconds().unwrap_or(0.0))?;
    }
    Ok(())
}
