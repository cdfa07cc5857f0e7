//! `giga-cli match`: two GTP engines play balanced openings, each once with either colour.

mod contestant;
mod process;
mod referee;
mod tally;

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::bail;
use clap::{Args, value_parser};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::thinking::think;
use crate::engine::{ByColor, Color, Game, Position};
use crate::jobs::{Brain, Job, Report};
use crate::notation::{Format, Scoresheet};
use contestant::Contestant;
use referee::{Ending, referee};
use tally::Tally;

/// A match in which this many games have been forfeited measures nothing, and is given up.
const MOST_FORFEITS: usize = 3;

#[derive(Args)]
pub struct Arguments {
    /// The command that starts the engine whose score is printed
    #[arg(value_name = "GTP COMMAND")]
    first: String,
    /// The command that starts its opponent
    #[arg(value_name = "OTHER GTP COMMAND")]
    second: String,
    /// Games to play, two to an opening
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Chooses the openings; matches with different seeds can be added up
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// An engine that is silent for this long forfeits the game
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let patience = Duration::from_secs(arguments.timeout.into());
    let mut first = Contestant::start(&arguments.first, patience)?;
    let mut second = Contestant::start(&arguments.second, patience)?;
    let mut tally = Tally::default();
    let mut forfeits = Vec::new();

    for (number, (mut game, color)) in (1..=arguments.games).zip(pairings(arguments.seed)) {
        let mut seats = match color {
            Color::Black => ByColor { black: &mut first, white: &mut second },
            Color::White => ByColor { black: &mut second, white: &mut first },
        };
        let ending = referee(&mut game, &mut seats);
        tally.add(ending.margin_for(color, &game));
        let result = describe(&ending, &game, &seats);
        let transcript = Format::Transcript.write(&Scoresheet::new(game));
        remark!("game {number}: {result}; {}", transcript.trim_end());
        if let Ending::Forfeit(culprit, _) = ending {
            forfeits.push(format!("in game {number} {result}"));
            if forfeits.len() == MOST_FORFEITS || seats[culprit].restart().is_err() {
                break;
            }
        }
    }

    let mut out = stdout().lock();
    writeln!(out, "{} against {}\n{tally}", first.name(), second.name())?;
    for contestant in [&first, &second] {
        writeln!(out, "time of {}: {}", contestant.name(), contestant.time())?;
    }
    if let Some(forfeit) = forfeits.first() {
        bail!("{} of {} games were forfeited; {forfeit}", forfeits.len(), tally.games());
    }
    Ok(())
}

/// Each opening twice, with the colour that the first engine takes.
fn pairings(seed: u64) -> impl Iterator<Item = (Game, Color)> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut brain = Brain::new(1);
    std::iter::repeat_with(move || opening(&mut brain, rng.random()))
        .flat_map(|game| Color::ALL.map(|color| (game.clone(), color)))
}

fn opening(brain: &mut Brain, seed: u64) -> Game {
    let mut game = Game::new(Position::OTHELLO);
    think(brain, &Job::BalancedOpening { seed }, |report| {
        if let Report::Opening(squares) = report {
            for square in squares {
                game.place(square).expect("the engine's openings are legal");
            }
        }
    });
    game
}

fn describe(ending: &Ending, game: &Game, seats: &ByColor<&mut Contestant>) -> String {
    match ending {
        Ending::PlayedOut => {
            let score = game.position().final_score();
            format!("{} {}-{} {}", seats.black.name(), score.black, score.white, seats.white.name())
        }
        Ending::Resigned(color) => format!("{} resigned", seats[*color].name()),
        Ending::Forfeit(color, fault) => format!("{} {fault}", seats[*color].name()),
    }
}
