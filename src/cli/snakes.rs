//! `giga-cli snakes`

use std::fs::File;
use std::io::{ErrorKind, Read, Write, stdin, stdout};

use anyhow::{Context, bail, ensure};
use clap::{Subcommand, value_parser};
use indicatif::ProgressBar;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::seed::random_seed;
use crate::snakes::{
    Battle, Career, Ending, MATCH_BATTLES, MAX_FILE_BYTES, Match, Outcome, RESIDENTS, SEATS, Snake,
    built_in, built_ins, fresh_seed, winner,
};

const MOST_BATTLES: i64 = 100_000;

/// A snake is a built-in name, a snake file, a snake's link, or - for standard input.
#[derive(Subcommand)]
pub enum Command {
    /// Fight one battle, and print each seat's snake and final length
    Battle {
        /// Two to four built-in names, snake files or links
        #[arg(required = true, value_name = "SNAKE")]
        snakes: Vec<String>,
        /// Replays the battle of this seed
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Let every snake play a match against every other, and print the table
    League {
        /// Built-in names, snake files or links [default: all built-in snakes]
        #[arg(value_name = "SNAKE")]
        snakes: Vec<String>,
        /// Battles in a match
        #[arg(long, value_name = "N", default_value_t = MATCH_BATTLES, value_parser = value_parser!(u32).range(1..=MOST_BATTLES))]
        battles: u32,
        /// Replays the league of this seed
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// List the built-in snakes with their arenas, weakest first
    List,
    /// Print a snake as a snake file
    Show {
        /// A built-in name, a snake file or a link
        snake: String,
    },
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    let seed_or_fresh = |seed: &Option<u64>| {
        seed.unwrap_or_else(|| fresh_seed(&mut StdRng::seed_from_u64(random_seed())))
    };
    let lines = match command {
        Command::Battle { snakes, seed } => battle(&load_all(snakes)?, seed_or_fresh(seed))?,
        Command::League { snakes, battles, seed } => {
            let snakes = if snakes.is_empty() { built_ins().to_vec() } else { load_all(snakes)? };
            league(&snakes, *battles, seed_or_fresh(seed))?
        }
        Command::List => (built_ins().iter().enumerate())
            .map(|(place, snake)| format!("{:12} arena {}", snake.name, place / RESIDENTS + 1))
            .collect(),
        Command::Show { snake } => load(snake)?.to_string().lines().map(String::from).collect(),
    };
    Ok(writeln!(stdout(), "{}", lines.join("\n"))?)
}

fn battle(snakes: &[Snake], seed: u64) -> anyhow::Result<Vec<String>> {
    ensure!(SEATS.contains(&snakes.len()), "a battle takes 2 to 4 snakes, not {}", snakes.len());
    let mut battle = Battle::new(&snakes.iter().collect::<Vec<_>>(), seed);
    let lengths = battle.finish();
    let result = winner(&lengths).map_or("a tie".into(), |s| format!("{} wins", snakes[s].name));
    let ending = match battle.ending() {
        Some(Ending::LastSnake) => "one snake is left",
        Some(Ending::Standstill) => "nobody can move",
        Some(Ending::OutOfSteps) | None => "time is up",
    };
    remark!("seed {seed}: {result}; {ending} after {} steps", battle.steps());
    let seats = (1..).zip(snakes).zip(lengths);
    Ok(seats
        .map(|((seat, snake), length)| format!("{seat} {:12} {length:2}", snake.name))
        .collect())
}

/// A snake's line in the league table.
#[derive(Clone, Default)]
struct Standing {
    career: Career,
    /// Matches, by [`Outcome`].
    outcomes: [u32; 3],
    points: u64,
}

fn league(snakes: &[Snake], battles: u32, seed: u64) -> anyhow::Result<Vec<String>> {
    ensure!(snakes.len() > 1, "a league takes at least 2 snakes");
    let pairs: Vec<_> = (0..snakes.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    let mut lots = StdRng::seed_from_u64(seed);
    let mut table = vec![Standing::default(); snakes.len()];
    let progress = ProgressBar::new(pairs.len() as u64);
    for pair in progress.wrap_iter(pairs.iter()) {
        let played = Match::play(pair.map(|at| snakes[at].clone()).into(), battles, lots.random());
        let points = played.points();
        for (entrant, &at) in pair.iter().enumerate() {
            table[at].career.enter_match(entrant, &played);
            table[at].outcomes[Outcome::of(entrant, &points) as usize] += 1;
            table[at].points += u64::from(points[entrant]);
        }
    }
    progress.finish_and_clear();
    remark!("seed {seed}: {} matches of {battles} battles", pairs.len());

    let mut rows: Vec<_> = snakes.iter().zip(table).collect();
    rows.sort_by_key(|(_, row)| {
        std::cmp::Reverse((row.outcomes[Outcome::Won as usize], row.points))
    });
    let line = |(rank, (snake, row)): (u32, (&Snake, Standing))| {
        let Standing { career, outcomes: [won, tied, lost], points } = row;
        format!(
            "{rank:4} {:12} {won:4} {tied:4} {lost:4} {points:7} {:6}",
            snake.name, career.rating
        )
    };
    let heading = "rank snake         won tied lost  points rating".to_owned();
    Ok([heading].into_iter().chain((1..).zip(rows).map(line)).collect())
}

fn load_all(sources: &[String]) -> anyhow::Result<Vec<Snake>> {
    ensure!(
        sources.iter().filter(|source| *source == "-").count() <= 1,
        "only one snake can come from standard input"
    );
    sources.iter().map(|source| load(source)).collect()
}

fn load(source: &str) -> anyhow::Result<Snake> {
    if let Some(snake) = built_in(source) {
        return Ok(snake.clone());
    }
    if let Some(snake) = Snake::from_link(source) {
        return Ok(snake?);
    }
    let (name, reader): (_, Box<dyn Read>) = match source {
        "-" => ("standard input", Box::new(stdin())),
        path => match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("{path:?} is no file and no built-in snake; see `giga-cli snakes list`")
            }
            opened => (path, Box::new(opened.with_context(|| format!("cannot open {path}"))?)),
        },
    };
    let mut bytes = Vec::new();
    let read = reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {name}"))?;
    Snake::from_file(&bytes).context(name.to_owned())
}
