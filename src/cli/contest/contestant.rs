//! One side of a match: what it is told and asked, and how long it thinks.

use std::time::{Duration, Instant};

use anyhow::anyhow;

use super::process::{Fault, Process};
use crate::engine::{Color, Game, Move};

pub struct Contestant {
    command: String,
    name: String,
    process: Process,
    thinking: Duration,
    longest: Duration,
    moves: u32,
}

impl Contestant {
    /// Starts the engine, which then has `patience` for each answer.
    pub fn start(command: &str, patience: Duration) -> anyhow::Result<Contestant> {
        let blame = |fault| anyhow!("{command:?} {fault}");
        let mut process = Process::spawn(command, patience).map_err(blame)?;
        let name = process.ask_politely("name").map_err(blame)?;
        Ok(Contestant {
            command: command.to_owned(),
            name: name.filter(|name| !name.is_empty()).unwrap_or_else(|| command.to_owned()),
            process,
            thinking: Duration::ZERO,
            longest: Duration::ZERO,
            moves: 0,
        })
    }

    /// Replaces the process, whose state is unknown after a fault.
    pub fn restart(&mut self) -> Result<(), Fault> {
        self.process = Process::spawn(&self.command, self.process.patience)?;
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The wall-clock time of its moves, in words.
    pub fn time(&self) -> String {
        let total = self.thinking.as_secs_f64();
        let mean = 1000.0 * total / f64::from(self.moves.max(1));
        let (moves, longest) = (self.moves, self.longest.as_millis());
        format!("{total:.1} s for {moves} moves, {mean:.1} ms a move, longest {longest} ms")
    }

    /// Clears the engine's board and plays the moves of `game` on it.
    pub fn set_up(&mut self, game: &Game) -> Result<(), Fault> {
        self.process.ask_politely("boardsize 8")?;
        self.process.ask("clear_board")?;
        (game.positions().zip(game.moves()))
            .try_for_each(|(position, &played)| self.tell(position.to_move(), played))
    }

    pub fn tell(&mut self, color: Color, played: Move) -> Result<(), Fault> {
        let request = format!("play {} {played}", side(color));
        match played {
            // Some engines need to hear a pass; others have made it already and refuse the word.
            Move::Pass => self.process.ask_politely(&request).map(drop),
            Move::Place(_) => self.process.ask(&request).map(drop),
        }
    }

    /// The engine's move, or `None` if it resigns.
    pub fn choose(&mut self, color: Color) -> Result<Option<Move>, Fault> {
        let started = Instant::now();
        let answer = self.process.ask(&format!("genmove {}", side(color)))?;
        let taken = started.elapsed();
        self.thinking += taken;
        self.longest = self.longest.max(taken);
        self.moves += 1;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        answer.parse().map(Some).map_err(|_| Fault::NoMove(answer))
    }
}

fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}
