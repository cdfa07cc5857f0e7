//! `giga-cli bench`: fixed searches, whose count of nodes is the signature of the search. A change
//! that should alter nothing but speed leaves it as it is.

use std::io::{Write, stdout};
use std::time::Instant;

use crate::engine::search::{Horizon, Selectivity};
use crate::engine::{Game, Position};
use crate::jobs::Brain;

/// The first forty moves of games that `giga7` played against itself.
const GAMES: [&str; 4] = [
    "e6f6c4e7f5g4g5e3f4f3g6h5d6d3h3c3g3h4e2c6h6c5f2c2b4a4d8d2c1d1b5f8e1g1c7a6e8c8b7f7",
    "e6f4g3f6e3d6c4b3c6d3c5f3b4f5d2c1e2c3e1f1c2d1a3b5b6c7f2h3g4h4d7e7c8a6a5g1g5a7a8b8",
    "c4e3f5g6f3g3f2d3g5g4h5d6f4e2e6c5c3c6f7b4c2b3h3f1b5a6d2c1d7b6e1h4b2f6a2c8e7d1h6a1",
    "d3c5b6c3d6e3f4f6c4f5f3g5e6f2d2e7f8c2f7e2g6b4h5c7c6d7e8d8c8g7a3a5g3h3b3h4g4b5h8a4",
];

/// After so many moves of each game: a search as the coach's, one as `max`'s, and a solution.
const SEARCHES: [(usize, Horizon); 3] = [
    (16, Horizon::selective(14)),
    (28, Horizon { depth: 18, selectivity: Selectivity::RACING }),
    (40, Horizon::EXACT),
];

pub fn run() -> anyhow::Result<()> {
    let mut brain = Brain::new(1);
    let search = brain.search();
    let started = Instant::now();
    for game in GAMES {
        for (moves, horizon) in SEARCHES {
            search.move_on();
            search.choose(after(game, moves)?.board(), horizon, &mut |_| false);
        }
    }
    let (nodes, seconds) = (search.nodes(), started.elapsed().as_secs_f64());
    remark!("{seconds:.3} s, {:.1} million nodes a second", nodes as f64 / seconds / 1e6);
    Ok(writeln!(stdout(), "{nodes}")?)
}

fn after(transcript: &str, moves: usize) -> anyhow::Result<Position> {
    let mut game = Game::new(Position::OTHELLO);
    for ply in 0..moves {
        game.place(transcript[2 * ply..][..2].parse()?)?;
    }
    Ok(game.position())
}
