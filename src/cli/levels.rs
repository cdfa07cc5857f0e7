//! `giga-cli levels`

use std::io::{Write, stdout};

use crate::engine::Level;

pub fn run() -> anyhow::Result<()> {
    let mut out = stdout().lock();
    for level in Level::all() {
        writeln!(out, "{}", level.id())?;
    }
    Ok(())
}
