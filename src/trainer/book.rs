//! Makes the opening book: tournament games choose the positions, and the search values them.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;

use super::folder::Folder;
use super::tournaments::count_games;
use crate::engine::eval::{Network, TRAINED_WEIGHTS};
use crate::engine::opening::book::{Entry, Record};
use crate::engine::rules::board::Board;
use crate::engine::search::{Horizon, Known, Ranking, Search};
use crate::engine::{Position, Score, Square};

/// Lines end here, since what follows is better searched than remembered.
const MOST_PLIES: usize = 24;
const POSITIONS_PER_FILE: usize = 250;
const TABLE_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to keep the values found so far
    folder: PathBuf,
    /// Files of games, such as WTHOR's
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where to write book.bin
    #[arg(long)]
    out: PathBuf,
    /// How many games must reach a position
    #[arg(long, default_value_t = 8)]
    least_games: u32,
    /// How many plies ahead to search the moves that leave the book
    #[arg(long, default_value_t = 18, value_parser = value_parser!(u8).range(2..=30))]
    depth: u8,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (folder, out) = (Folder::make(&arguments.folder)?, Folder::make(&arguments.out)?);
    let mut games = count_games(&arguments.games, MOST_PLIES)?;
    games.retain(|_, games| *games >= arguments.least_games);
    let mut tree = Tree { unlisted: games, store: Vec::new(), children_first: Vec::new() };
    tree.list(Position::OTHELLO, 0, Square::lowest(1));

    let scores = value(&tree.children_first, arguments.depth, &folder)?;
    let store = tree.store.into_iter().map(|(board, mut record)| {
        record.entry.score = Score::from_steps(scores[&board]);
        record
    });
    out.write("book.bin", &Record::file(arguments.depth, &store.collect::<Vec<_>>()))
}

/// The chosen positions that can be reached through chosen ones, each listed once.
struct Tree {
    unlisted: HashMap<Board, u32>,
    /// In the order of the book's file, each with its canonical board.
    store: Vec<(Board, Record)>,
    children_first: Vec<Position>,
}

impl Tree {
    fn list(&mut self, position: Position, plies: u8, square: Square) {
        let board = position.board().canonical();
        let Some(games) = self.unlisted.remove(&board).filter(|_| !position.is_over()) else {
            return;
        };
        let entry = Entry { score: Score::DRAW, games };
        self.store.push((board, Record { plies, square, entry }));
        for square in position.legal_moves() {
            self.list(position.play(square.into()).expect("it is legal"), plies + 1, square);
        }
        self.children_first.push(position);
    }
}

/// Each canonical board's score in steps: the best of its moves within the book, whose scores
/// are carried back, and of the others, which are searched.
fn value(positions: &[Position], depth: u8, folder: &Folder) -> Result<HashMap<Board, i32>> {
    // Values that were found with other weights, or for other positions, are not taken up.
    let mut recipe = DefaultHasher::new();
    (TRAINED_WEIGHTS, positions, depth).hash(&mut recipe);
    let mut search = Search::new(Network::trained(), TABLE_BYTES, 1);
    let mut scores = HashMap::new();
    for (number, part) in positions.chunks(POSITIONS_PER_FILE).enumerate() {
        let bytes = folder.kept(&format!("{:016x}-{number:04}.values", recipe.finish()), || {
            search.move_on();
            let values = part.iter().flat_map(|&position| {
                let score = best_score(&mut search, position, depth, &scores);
                scores.insert(position.board().canonical(), score);
                score.to_le_bytes()
            });
            Ok(values.collect())
        })?;
        for (position, &score) in part.iter().zip(bytes.as_chunks().0) {
            scores.insert(position.board().canonical(), i32::from_le_bytes(score));
        }
        eprintln!("{} of {} positions valued", scores.len(), positions.len());
    }
    Ok(scores)
}

fn best_score(
    search: &mut Search,
    position: Position,
    depth: u8,
    scores: &HashMap<Board, i32>,
) -> i32 {
    let in_book = position.choices().filter_map(|played| {
        let score = -scores.get(&position.play(played).ok()?.board().canonical())?;
        Some(Known { played, score, depth: depth.into() })
    });
    let in_book: Vec<_> = in_book.collect();
    let mut ranking = Ranking::new(position, &in_book, 1);
    for horizon in ranking.stages(Horizon::selective(depth.into())) {
        ranking.deepen(search, horizon, &mut || false);
    }
    ranking.leaders()[0].score
}
