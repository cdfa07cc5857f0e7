//! The boards that people reach in their games. Their results are not read.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::folder;
use crate::engine::Position;
use crate::engine::rules::board::Board;
use crate::notation::Reader;

/// How many games from the standard start reach each canonical board within so many plies.
pub fn count_games(paths: &[PathBuf], plies: usize) -> Result<HashMap<Board, u32>> {
    let mut counts = HashMap::new();
    for path in paths {
        let (bytes, name) = (folder::read(path)?, || path.display().to_string());
        for sheet in Reader::new(&bytes).with_context(name)?.games() {
            let game = sheet.with_context(name)?.game;
            if game.start() == Position::OTHELLO {
                for position in game.positions().take(plies + 1) {
                    *counts.entry(position.board().canonical()).or_default() += 1;
                }
            }
        }
    }
    Ok(counts)
}

/// Each of those boards once, in an order that depends on the boards alone.
pub fn shuffled_boards(paths: &[PathBuf], plies: usize) -> Result<Vec<Board>> {
    let mut boards: Vec<_> = count_games(paths, plies)?.into_keys().collect();
    boards.sort_by_key(|board| (board.mover, board.other));
    boards.shuffle(&mut StdRng::seed_from_u64(0));
    Ok(boards)
}
