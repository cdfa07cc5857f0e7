//! `giga-cli gtp`: a level as an engine of the Go Text Protocol, version 2.

mod session;
#[cfg(test)]
mod tests;

use std::io::{BufRead, Read, Write, stdin, stdout};

use anyhow::ensure;
use clap::{Args, value_parser};

use super::seed::random_seed;
use super::thinking::Resources;
use crate::engine::Level;
use session::Session;

/// No command comes near this many bytes.
const LONGEST_LINE: u64 = 64 * 1024;

#[derive(Args)]
pub struct Arguments {
    /// Who plays: an id from `giga-cli levels`
    #[arg(long, value_name = "ID")]
    level: Level,
    /// Makes the choice among equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Most milliseconds that `max` takes for a move [default: a share of the clock, or 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    move_ms: Option<u32>,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let seed = arguments.seed.unwrap_or_else(random_seed);
    let session =
        Session::new(arguments.level, seed, arguments.move_ms, arguments.resources.brain());
    serve(session, stdin().lock(), stdout().lock())
}

/// Answers requests until `quit` or the end of the input.
fn serve(mut session: Session, mut input: impl BufRead, mut out: impl Write) -> anyhow::Result<()> {
    while !session.has_quit() {
        let mut line = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if length == 0 {
            break;
        }
        ensure!((length as u64) < LONGEST_LINE, "a request is longer than {LONGEST_LINE} bytes");
        if let Some(reply) = reply_to(&mut session, &String::from_utf8_lossy(&line)) {
            write!(out, "{reply}\n\n")?;
            out.flush()?;
        }
    }
    Ok(())
}

/// The reply to `[id] command arguments`. Blank lines and comments get none.
fn reply_to(session: &mut Session, line: &str) -> Option<String> {
    let request = line.trim_start_matches('\u{feff}').split('#').next()?.to_ascii_lowercase();
    let words: Vec<&str> = request.split_whitespace().collect();
    let (id, words) = match words.split_first()? {
        (id, rest) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
        _ => ("", &words[..]),
    };
    Some(match session.answer(words) {
        Ok(answer) => format!("={id} {answer}"),
        Err(refusal) => format!("?{id} {refusal}"),
    })
}
