//! A GTP engine in a process of its own, trusted with nothing.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::{IllegalMove, Move};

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

pub struct Process {
    child: Child,
    lines: Receiver<String>,
    pub patience: Duration,
}

impl Process {
    pub fn spawn(command: &str, patience: Duration) -> Result<Process, Fault> {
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
    pub fn ask(&mut self, request: &str) -> Result<String, Fault> {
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
    pub fn ask_politely(&mut self, request: &str) -> Result<Option<String>, Fault> {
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
