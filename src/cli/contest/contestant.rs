//! A GTP engine in a process of its own, trusted with nothing.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;

use crate::engine::{Color, Game, IllegalMove, Move};

/// Longer lines are read in pieces, so that a babbling engine cannot fill the memory.
const LONGEST_LINE: u64 = 1024;
/// How long an engine may take to leave before it is killed.
const FAREWELL: Duration = Duration::from_secs(1);

/// What an engine did wrong, worded to follow its name.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("is not a command")]
    NoCommand,
    #[error("could not be started: {0}")]
    Start(io::Error),
    #[error("ended without answering {0:?}")]
    Died(String),
    #[error("did not answer {0:?} within {1:?}")]
    Silent(String, Duration),
    #[error("refused {0:?}: {1:?}")]
    Refused(String, String),
    #[error("answered {0:?}, which is no move")]
    NoMove(String),
    #[error("played {0}, but {1}")]
    Illegal(Move, IllegalMove),
}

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

struct Process {
    child: Child,
    lines: Receiver<String>,
    patience: Duration,
}

impl Process {
    fn spawn(command: &str, patience: Duration) -> Result<Process, Fault> {
        let words = shlex::split(command).ok_or(Fault::NoCommand)?;
        let (program, arguments) = words.split_first().ok_or(Fault::NoCommand)?;
        let mut child = (Command::new(program).args(arguments))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(Fault::Start)?;
        let lines = read_in_background(child.stdout.take().expect("the output is piped"));
        Ok(Process { child, lines, patience })
    }

    /// The first line of the answer. Whatever stands between answers, such as a banner, is skipped.
    fn ask(&mut self, request: &str) -> Result<String, Fault> {
        let died = || Fault::Died(request.to_owned());
        self.send(request).map_err(|_| died())?;
        let deadline = Instant::now() + self.patience;
        loop {
            let line = self.next_line(deadline).map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::Silent(request.to_owned(), self.patience),
                RecvTimeoutError::Disconnected => died(),
            })?;
            match line.split_at_checked(1) {
                Some(("=", answer)) => return Ok(answer.trim().to_owned()),
                Some(("?", why)) => return Err(Fault::Refused(request.into(), why.trim().into())),
                _ => {}
            }
        }
    }

    /// Asks what the engine is free to refuse.
    fn ask_politely(&mut self, request: &str) -> Result<Option<String>, Fault> {
        match self.ask(request) {
            Err(Fault::Refused(..)) => Ok(None),
            answer => answer.map(Some),
        }
    }

    fn send(&mut self, request: &str) -> io::Result<()> {
        let input = self.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        input.write_all(format!("{request}\n").as_bytes())
    }

    fn next_line(&self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now());
        self.lines.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each step may find the engine gone already, which is all that is wanted.
        _ = self.send("quit");
        self.child.stdin = None;
        let deadline = Instant::now() + FAREWELL;
        while self.next_line(deadline).is_ok() {}
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A thread does the reading, because only a channel can be waited on with a time limit.
fn read_in_background(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = sync_channel(1);
    thread::spawn(move || {
        let mut output = BufReader::new(output);
        let mut line = Vec::new();
        while let Ok(1..) = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)
            && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
        {
            line.clear();
        }
    });
    lines
}
