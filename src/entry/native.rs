//! The game's command line.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use crate::notation::TurnLink;
use crate::platform::{self, FolderStorage};
use crate::screens::{App, Launch};
use crate::text::Language;

/// The talking Amiga Reversi of 1988, remade.
#[derive(Parser)]
#[command(name = "giga-reversi", version)]
struct Arguments {
    /// A game, a file of games, a backup, a snake or a link to open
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
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // The help and the version come this way too.
        Err(answer) => {
            platform::report(&answer.to_string(), |_| _ = answer.print());
            return ExitCode::from(answer.exit_code() as u8);
        }
    };
    let launch = Launch {
        seed: arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
        language: arguments.lang,
        is_muted: arguments.mute,
        opens_snakes: arguments.snakes,
        may_boot: !arguments.snakes && arguments.file.is_none(),
    };
    let storage = || Box::new(FolderStorage::new(arguments.data_dir.clone()));
    let mut app = App::new(platform::traits(), storage(), launch);
    let link = arguments.file.as_deref().and_then(link_in);
    link.into_iter().for_each(|link| app.open_link(link));
    match platform::run(app, storage, arguments.file.clone().filter(|_| link.is_none())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            platform::report(&format!("giga-reversi: {error}"), |text| eprintln!("{text}"));
            ExitCode::FAILURE
        }
    }
}

/// The argument as a link, if it reads like one and no file has that name.
fn link_in(argument: &Path) -> Option<&str> {
    let is_link = |text: &&str| {
        text.contains("://") && text.contains('#')
            || text.starts_with('#')
            || TurnLink::find(text).is_some()
    };
    argument.to_str().filter(is_link).filter(|_| !argument.exists())
}

fn language(code: &str) -> Result<Language, &'static str> {
    Language::from_locale(code).ok_or("the languages are en and de")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_a_link_only_if_it_reads_like_one() {
        let links =
            ["https://example.org/#play=1abc.", "play=1abc", "https://example.org/#moves=f5"];
        assert_eq!(links.map(|link| link_in(Path::new(link))), links.map(Some));
        assert_eq!(
            ["game #1.pgn", "display=1.txt"].map(|name| link_in(Path::new(name))),
            [None; 2]
        );
    }
}
