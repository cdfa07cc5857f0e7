//! `giga-cli nboard`: the full engine for analysis programs that speak NBoard's protocol 2.

mod inbox;
mod request;
mod session;
mod times;

use std::io::{BufReader, stdin};

use super::thinking::Resources;
use inbox::Inbox;
use request::{Refusal, Request};
use session::Session;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    resources: Resources,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let inbox = Inbox::open(BufReader::new(stdin()))?;
    let mut session = Session::new(arguments.resources.brain(), &inbox);
    while let Some(request) = inbox.next() {
        match request {
            Ok(Request::Quit) => break,
            Ok(request) => session.obey(request)?,
            // The protocol asks that these be ignored, so the client's status line is left alone.
            Err(unknown @ Refusal::Unknown(_)) => remark!("giga-cli: {unknown}"),
            Err(refusal) => session::refuse(&refusal)?,
        }
    }
    Ok(())
}
