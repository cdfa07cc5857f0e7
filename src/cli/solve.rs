//! `giga-cli solve`

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Instant;

use super::input::Input;
use super::thinking::Threads;
use crate::engine::{Engine, Solution};

/// Beyond this a solution takes days, and is more likely a slip than a wish.
const MOST_EMPTIES: usize = 36;

#[derive(clap::Args)]
pub struct Arguments {
    /// Positions in OBF, or games to solve from their last position; - reads standard input
    file: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let input = Input::read(&arguments.file)?;
    let mut engine = Engine::with_threads(arguments.threads.count.into());
    let name = input.name.clone();
    let (mut solved, mut all_nodes, mut all_seconds) = (0, 0, 0.0);
    input.for_each_game(|number, sheet| {
        let position = sheet.game.position();
        let empties = position.empties().len();
        anyhow::ensure!(
            empties <= MOST_EMPTIES || position.is_over(),
            "{name}: position {number} has {empties} empty squares; at most {MOST_EMPTIES} can be solved"
        );
        let started = Instant::now();
        let Solution { best, score, nodes } = engine.solve(position);
        let seconds = started.elapsed().as_secs_f64();
        (solved, all_nodes, all_seconds) = (solved + 1, all_nodes + nodes, all_seconds + seconds);
        let best = best.map_or("-".to_owned(), |best| best.to_string());
        Ok(writeln!(stdout(), "{number:<3} {best:<4} {score:>3} {nodes:>12} {seconds:>8.3}")?)
    })?;
    remark!("{solved} solved: {all_nodes} nodes in {all_seconds:.3} s");
    Ok(())
}
