//! `giga-cli opening`

use std::io::{Write, stdout};
use std::path::PathBuf;

use super::input::Input;
use crate::engine::opening::book::Book;

#[derive(clap::Args)]
pub struct Arguments {
    /// Games in any format that `convert` reads; - reads standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut out = stdout().lock();
    Input::read(&arguments.file)?.for_each_game(|_, sheet| {
        let positions: Vec<_> = sheet.game.positions().collect();
        let in_book = Book::shipped().exit(&positions).map_or(0, |exit| exit.plies);
        Ok(writeln!(out, "{in_book:<2} {}", sheet.game.opening_name().unwrap_or("-"))?)
    })
}
