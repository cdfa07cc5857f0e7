//! The game's command line.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::platform::{self, FolderStore};
use crate::screens::{App, Launch};
use crate::text::Language;

/// The talking Amiga Reversi of 1988, remade.
#[derive(Parser)]
#[command(name = "giga-reversi", version)]
struct Arguments {
    /// A game, a file of games, a backup or a snake to open
    file: Option<PathBuf>,
    /// Keep settings and games here instead of in the user's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Draw the same lots as in every other run with this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use this language instead of the system's or the saved one
    #[arg(long, value_name = "en|de", value_parser = language)]
    lang: Option<Language>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// Start with Snake Battle
    #[arg(long)]
    snakes: bool,
}

/// Runs the game until its window is closed.
pub fn play() -> ExitCode {
    let arguments = Arguments::parse();
    let launch = Launch {
        seed: arguments.seed.unwrap_or_else(super::seed_from_clock),
        language: arguments.lang,
        is_muted: arguments.mute,
        opens_snakes: arguments.snakes,
    };
    let store = || Box::new(FolderStore::new(arguments.data_dir.clone()));
    match platform::run(App::new(platform::traits(), store(), launch), store(), arguments.file) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("giga-reversi: {error}");
            ExitCode::FAILURE
        }
    }
}

fn language(code: &str) -> Result<Language, &'static str> {
    Language::from_locale(code).ok_or("the languages are en and de")
}
