//! Reads requests on a thread of its own, so that a search can tell when the next one is waiting.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use super::request::{LONGEST_LINE, Refusal, Request};

/// Reading rests while so many lines wait.
const CAPACITY: usize = 1024;

pub struct Inbox {
    lines: Receiver<Result<Request, Refusal>>,
    /// The lines waiting that make sense. No other is worth stopping for.
    requests: Arc<AtomicUsize>,
}

impl Inbox {
    pub fn open(mut input: impl BufRead + Send + 'static) -> io::Result<Inbox> {
        let (sender, lines) = sync_channel(CAPACITY);
        let inbox = Inbox { lines, requests: Arc::default() };
        let requests = Arc::clone(&inbox.requests);
        thread::Builder::new().spawn(move || {
            while let Some(line) = read_request(&mut input) {
                requests.fetch_add(line.is_ok().into(), SeqCst);
                if sender.send(line).is_err() {
                    break;
                }
            }
        })?;
        Ok(inbox)
    }

    /// Waits for the next line. `None` once the input has ended.
    pub fn next(&self) -> Option<Result<Request, Refusal>> {
        let line = self.lines.recv().ok()?;
        self.requests.fetch_sub(line.is_ok().into(), SeqCst);
        Some(line)
    }

    pub fn has_request(&self) -> bool {
        self.requests.load(SeqCst) > 0
    }
}

/// The next line that is not blank.
fn read_request(input: &mut impl BufRead) -> Option<Result<Request, Refusal>> {
    loop {
        let mut line = Vec::new();
        match input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line).ok()? {
            0 => return None,
            length if length > LONGEST_LINE && !line.ends_with(b"\n") => {
                return input.skip_until(b'\n').ok().map(|_| Err(Refusal::TooLong));
            }
            _ => {}
        }
        // NBoard sends players' names in the system's own encoding, and they do not matter here.
        match String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim() {
            "" => {}
            line => return Some(line.parse()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Color;
    use crate::mutation::mutants;

    #[test]
    fn a_damaged_line_is_a_request_or_gets_a_refusal_that_fits_one_status_line() {
        let script = "nboard 2\nset depth 12\nset game (;GM[Othello]PB[Zoë]TI[15:00//1:00]TW[1e308]TY[8]\
                      BO[8 ---------------------------O*------*O--------------------------- *]\
                      B[F5/1,5/2.5]W[D6//1e308];)\nmove C3/-0.5/1:02\nhint 3\nset contempt 1\nping 7\n";
        let (mut games, mut refusals) = (0, 0);
        for damaged in mutants(script.as_bytes()).take(10_000) {
            let mut input = &damaged[..];
            while let Some(request) = read_request(&mut input) {
                match request {
                    Ok(Request::SetGame(_, times)) => {
                        assert_ne!(times.0[Color::White].allowance(30), Some(0));
                        games += 1;
                    }
                    Ok(_) => {}
                    Err(refusal) => {
                        let said = refusal.to_string();
                        assert!(!said.contains(['\n', '\r']) && said.len() < 300, "{said:?}");
                        refusals += 1;
                    }
                }
            }
        }
        assert!(games > 2_000 && refusals > 2_000, "{games} {refusals}");
    }
}
