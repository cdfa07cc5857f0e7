//! `giga-cli explore`

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::input::Input;
use crate::engine::{Color, Position};
use crate::notation::{ReadError, Reader};
use crate::records::library::{Collection, Filter, continuations, players, players_called};

#[derive(clap::Args)]
pub struct Arguments {
    /// The moves to the position, such as f5d6c3, or a board; "" is the start
    #[arg(allow_hyphen_values = true)]
    moves: String,
    /// Games in any format that `convert` reads; - reads standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Only this player's games. Letter case and the order of the words do not matter, and one
    /// word of the name will do if nobody else has it
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those in which the player had this colour
    #[arg(long, requires = "player", ignore_case = true)]
    side: Option<Side>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Black,
    White,
}

/// So many of the players that a name may mean are listed.
const MOST_NAMED: usize = 5;

/// Games that cannot be read fail the command, once the others have been counted.
pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let position = position_after(&arguments.moves).context("the moves to explore")?;
    let (mut games, mut outcome) = (Collection::default(), Ok(()));
    let is_name_file = |path: &&PathBuf| Reader::is_name_file(&path.to_string_lossy());
    for path in arguments.files.iter().filter(|path| !is_name_file(path)) {
        let read = Input::read(path)?.for_each_game(|_, sheet| {
            games.add(&sheet);
            Ok(())
        });
        if let Err(error) = read
            && let Err(earlier) = std::mem::replace(&mut outcome, Err(error))
        {
            remark!("giga-cli: {earlier:#}");
        }
    }
    if games.is_empty() && outcome.is_ok() {
        bail!("those files hold only WTHOR's names, and no game");
    }
    let player = arguments.player.as_deref().map(|name| the_player(&games, name)).transpose()?;
    let filter = Filter {
        player,
        side: arguments.side.map(|it| Color::ALL[it as usize]),
        ..Filter::default()
    };
    let (moves, mut out) = (continuations([&games], &filter, position), stdout().lock());
    for next in &moves {
        let share = next.score.share().map_or("-".to_owned(), |it| format!("{:.1}%", 100.0 * it));
        writeln!(out, "{} {:>6} {share:>6}", next.square, next.score.games)?;
    }
    if outcome.is_ok() {
        let count: u32 = moves.iter().map(|next| next.score.games).sum();
        remark!("{count} of {} games go on from this position", games.len());
    }
    outcome
}

fn the_player(games: &Collection, name: &str) -> anyhow::Result<String> {
    let players = players([games]);
    match &players_called(&players, name)[..] {
        [] if players.is_empty() => bail!("those games have no names; WTHOR's are in WTH.JOU"),
        [] => bail!("nobody called {name:?} plays in those games"),
        [one] => Ok((*one).to_owned()),
        several => {
            let named = several[..several.len().min(MOST_NAMED)].join("; ");
            bail!("{name:?} fits {} players, such as {named}", several.len())
        }
    }
}

fn position_after(moves: &str) -> Result<Position, ReadError> {
    if moves.trim().is_empty() {
        return Ok(Position::OTHELLO);
    }
    let first = Reader::new(moves.as_bytes())?.games().next().unwrap_or(Err(ReadError::NoGame));
    Ok(first?.game.position())
}
