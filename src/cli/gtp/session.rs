//! The state of a GTP engine, and what each command does to it.

use std::time::Instant;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::cli::clock::{Clock, Period};
use crate::cli::thinking::think;
use crate::engine::{ByColor, Color, IllegalMove, Level, Move, Position, Square};
use crate::jobs::{Brain, Job, Report};

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "set_game",
    "list_games",
];

/// Thinking time when neither the command line nor a clock sets one.
const USUAL_MILLIS: u32 = 1000;

/// Each message begins with the words that the protocol lays down.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error")]
    Syntax,
    #[error("unacceptable size")]
    Size,
    #[error("unsupported game")]
    Game,
    #[error("illegal move: {0}")]
    Illegal(#[from] IllegalMove),
    #[error("illegal move: it is the other side's turn")]
    OutOfTurn,
    #[error("cannot undo")]
    NothingToUndo,
    #[error("cannot score")]
    Unfinished,
}

pub struct Session {
    level: Level,
    move_millis: Option<u32>,
    brain: Brain,
    rng: StdRng,
    position: Position,
    /// The position before each `play` and `genmove`, so that `undo` takes back just one.
    earlier: Vec<Position>,
    full_clock: Clock,
    clocks: ByColor<Clock>,
    has_quit: bool,
}

impl Session {
    pub fn new(level: Level, seed: u64, move_millis: Option<u32>, brain: Brain) -> Session {
        Session {
            level,
            move_millis,
            brain,
            rng: StdRng::seed_from_u64(seed),
            position: Position::OTHELLO,
            earlier: Vec::new(),
            full_clock: Clock::default(),
            clocks: ByColor::default(),
            has_quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Obeys a request, given as lower-case words. A refused one changes nothing.
    pub fn answer(&mut self, words: &[&str]) -> Result<String, Refusal> {
        Ok(match *words {
            ["protocol_version"] => "2".to_owned(),
            ["name"] => format!("Giga-Reversi {}", self.level),
            ["version"] => env!("CARGO_PKG_VERSION").to_owned(),
            ["known_command", command] => COMMANDS.contains(&command).to_string(),
            ["list_commands"] => COMMANDS.join("\n"),
            ["list_games"] => "Othello".to_owned(),
            ["showboard"] => diagram(self.position),
            ["final_score"] => final_score(self.position)?,
            ["reg_genmove", side] => self.choose(color(side)?)?.to_string(),
            ["genmove", side] => self.generate(color(side)?)?.to_string(),
            _ => self.obey(words).map(|()| String::new())?,
        })
    }

    /// The commands whose answer is empty.
    fn obey(&mut self, words: &[&str]) -> Result<(), Refusal> {
        match *words {
            ["quit"] => self.has_quit = true,
            ["boardsize", size] if count(size)? != 8 => return Err(Refusal::Size),
            ["boardsize", _] | ["clear_board"] => self.clear(),
            ["komi", komi] if komi.parse::<f64>().is_ok() => {}
            ["set_game", "othello" | "reversi"] => {}
            ["set_game", _, ..] => return Err(Refusal::Game),
            ["play", side, played] => self.play(color(side)?, vertex(played)?)?,
            ["undo"] => self.position = self.earlier.pop().ok_or(Refusal::NothingToUndo)?,
            ["time_settings", main, overtime, moves] => {
                self.full_clock = Clock::new(seconds(main)?, period(overtime, moves)?);
                self.clocks = ByColor::from_fn(|_| self.full_clock);
            }
            ["time_left", side, left, moves] => {
                self.clocks[color(side)?].correct(period(left, moves)?);
            }
            [command, ..] if COMMANDS.contains(&command) => return Err(Refusal::Syntax),
            _ => return Err(Refusal::UnknownCommand),
        }
        Ok(())
    }

    fn clear(&mut self) {
        self.position = Position::OTHELLO;
        self.earlier.clear();
        self.clocks = ByColor::from_fn(|_| self.full_clock);
    }

    /// The position with `color` to move, after a forced pass that the controller left out.
    fn turn_of(&self, color: Color) -> Result<Position, Refusal> {
        if color == self.position.to_move() || self.position.legal_moves().is_empty() {
            Ok(self.position.with_to_move(color))
        } else {
            Err(Refusal::OutOfTurn)
        }
    }

    fn play(&mut self, color: Color, played: Move) -> Result<(), Refusal> {
        let before = self.turn_of(color)?;
        // Many controllers end a game with a pass from each side.
        let is_closing_pass = played == Move::Pass && before.is_over();
        let after = if is_closing_pass { before } else { before.play(played)? };
        self.earlier.push(self.position);
        self.position = after;
        Ok(())
    }

    fn generate(&mut self, color: Color) -> Result<Move, Refusal> {
        let started = Instant::now();
        let chosen = self.choose(color)?;
        self.play(color, chosen)?;
        self.clocks[color].spend(started.elapsed().as_secs_f64());
        Ok(chosen)
    }

    fn choose(&mut self, color: Color) -> Result<Move, Refusal> {
        let position = self.turn_of(color)?;
        let mut chosen = Move::Pass;
        if !position.legal_moves().is_empty() {
            let allowance =
                self.clocks[color].allowance(position.empties().len().div_ceil(2) as u32);
            let millis =
                allowance.into_iter().chain(self.move_millis).min().unwrap_or(USUAL_MILLIS);
            let job = Job::Move { level: self.level, position, seed: self.rng.random(), millis };
            think(&mut self.brain, &job, |report| {
                if let Report::Move(square) = report {
                    chosen = square.into();
                }
            });
        }
        Ok(chosen)
    }
}

fn color(word: &str) -> Result<Color, Refusal> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(Refusal::Syntax),
    }
}

fn vertex(word: &str) -> Result<Move, Refusal> {
    match word {
        "pa" | "ps" | "--" => Ok(Move::Pass),
        _ => word.parse().map_err(|_| Refusal::Syntax),
    }
}

fn count(word: &str) -> Result<u32, Refusal> {
    word.parse().map_err(|_| Refusal::Syntax)
}

fn seconds(word: &str) -> Result<f64, Refusal> {
    word.parse().ok().filter(|seconds: &f64| seconds.is_finite()).ok_or(Refusal::Syntax)
}

fn period(time: &str, moves: &str) -> Result<Period, Refusal> {
    Ok(Period { seconds: seconds(time)?, moves: count(moves)? })
}

fn final_score(position: Position) -> Result<String, Refusal> {
    let margin = position.final_lead(Color::Black).abs();
    match position.leader() {
        _ if !position.is_over() => Err(Refusal::Unfinished),
        Some(Color::Black) => Ok(format!("B+{margin}")),
        Some(Color::White) => Ok(format!("W+{margin}")),
        None => Ok("0".to_owned()),
    }
}

fn diagram(position: Position) -> String {
    let mut text = match position.to_move() {
        _ if position.is_over() => "Game over",
        Color::Black => "Black (X) to move",
        Color::White => "White (O) to move",
    }
    .to_owned();
    text += "\n  a b c d e f g h";
    for square in Square::all() {
        if square.column() == 0 {
            text += &format!("\n{}", square.row() + 1);
        }
        text += match position.disc_at(square) {
            Some(Color::Black) => " X",
            Some(Color::White) => " O",
            None => " .",
        };
    }
    text
}
