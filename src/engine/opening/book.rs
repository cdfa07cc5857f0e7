//! The opening book: the positions that tournament games often reach, with this engine's values.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use crate::engine::analysis::report::{BookExit, BookMove};
use crate::engine::rules::board::Board;
use crate::engine::{Position, Score, Square};

/// What the book knows of a position or of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: Score,
    /// The tournament games that got there.
    pub games: u32,
}

/// A position in the book's file, which lists them as a walk down the tree of moves.
#[derive(Clone, Copy)]
pub struct Record {
    /// The move leads on from the last position listed with one ply fewer. Zero is the start.
    pub plies: u8,
    pub square: Square,
    pub entry: Entry,
}

impl Record {
    const BYTES: usize = 8;

    /// The file of a book of this depth. The records' first bytes come first, then their second
    /// ones, and so on, which compresses a third better.
    #[cfg(feature = "workshop")]
    pub fn file(depth: u8, store: &[Record]) -> Vec<u8> {
        let column = |byte| store.iter().map(move |record| record.to_bytes()[byte]);
        [depth].into_iter().chain((0..Record::BYTES).flat_map(column)).collect()
    }

    #[cfg(feature = "workshop")]
    fn to_bytes(self) -> [u8; Record::BYTES] {
        let [low, high] = (self.entry.score.steps() as i16).to_le_bytes();
        let [a, b, c, d] = self.entry.games.to_le_bytes();
        [self.plies, self.square.index() as u8, low, high, a, b, c, d]
    }

    fn from_bytes([plies, square, low, high, games @ ..]: [u8; Record::BYTES]) -> Record {
        let score = Score::from_steps(i16::from_le_bytes([low, high]).into());
        let entry = Entry { score, games: u32::from_le_bytes(games) };
        Record { plies, square: Square::from_low_bits(square), entry }
    }
}

pub struct Book {
    /// How many plies ahead every move that leaves the book was searched.
    pub depth: u8,
    /// By canonical board, which joins transpositions and symmetries.
    entries: HashMap<Board, Entry>,
}

impl Book {
    pub fn shipped() -> &'static Book {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::from_bytes(include_bytes!("../../../assets/engine/book.bin"))
                .expect("the trainer wrote the book")
        });
        &BOOK
    }

    /// Reads what `Record::file` wrote.
    pub fn from_bytes(bytes: &[u8]) -> Option<Book> {
        let (&depth, columns) = bytes.split_first()?;
        let count = columns.len() / Record::BYTES;
        let mut entries = HashMap::with_capacity(count);
        let mut line: Vec<Position> = Vec::new();
        for row in 0..count {
            let record =
                Record::from_bytes(std::array::from_fn(|byte| columns[byte * count + row]));
            line.truncate(record.plies.into());
            let position = match line.last() {
                Some(before) => before.play(record.square.into()).ok()?,
                None => Position::OTHELLO,
            };
            line.push(position);
            entries.insert(position.board().canonical(), record.entry);
        }
        Some(Book { depth, entries })
    }

    /// The score is that of the best move, whether it is in the book or not.
    pub fn entry(&self, position: Position) -> Option<Entry> {
        self.entries.get(&position.board().canonical()).copied()
    }

    /// The most played move, the most played reply to that, and so on for three moves each.
    pub fn main_line(&self, mut position: Position) -> Vec<Square> {
        let next = || {
            let (square, _) = self.moves(position).max_by_key(|(_, entry)| entry.games)?;
            position = position.play(square.into()).ok()?;
            Some(square)
        };
        std::iter::from_fn(next).take(6).collect()
    }

    /// The moves that lead into the book, each scored for the side that plays it.
    pub fn moves(&self, position: Position) -> impl Iterator<Item = (Square, Entry)> {
        position.legal_moves().filter_map(move |square| {
            let after = self.entry(position.play(square.into()).ok()?)?;
            Some((square, Entry { score: -after.score, ..after }))
        })
    }

    /// The same, most played first.
    pub fn usual_moves(&self, position: Position) -> Vec<BookMove> {
        let described = |(square, Entry { score, games })| BookMove { square, games, score };
        let mut moves: Vec<_> = self.moves(position).map(described).collect();
        moves.sort_by_key(|it| Reverse(it.games));
        moves
    }

    /// Where a game, given as all its positions, left the book for good. `None` if it was never in.
    pub fn exit(&self, positions: &[Position]) -> Option<BookExit> {
        let mut latest_first = positions.iter().enumerate().rev();
        let (plies, entry) =
            latest_first.find_map(|(plies, &at)| Some((plies, self.entry(at)?)))?;
        let usual = self.usual_moves(positions[plies]).iter().map(|it| it.square).collect();
        Some(BookExit { plies, games: entry.games, usual })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::review::tests::replay;

    #[test]
    fn it_holds_twenty_thousand_positions_and_is_deeply_searched() {
        let book = Book::shipped();
        assert!(book.entries.len() >= 20_000 && book.depth >= 16);
    }

    #[test]
    fn no_move_within_it_is_worth_more_than_the_position() {
        let book = Book::shipped();
        let mut waiting = vec![Position::OTHELLO];
        let mut seen = std::collections::HashSet::new();
        while let Some(position) = waiting.pop() {
            for (square, entry) in book.moves(position) {
                assert!(entry.score <= book.entry(position).unwrap().score);
                let after = position.play(square.into()).unwrap();
                waiting.extend(seen.insert(after.board().canonical()).then_some(after));
            }
        }
        assert_eq!(seen.len() + 1, book.entries.len());
    }

    #[test]
    fn a_game_leaves_it_at_the_same_ply_in_any_orientation() {
        let exit = |moves| Book::shipped().exit(&replay(moves).positions().collect::<Vec<_>>());
        let [one, two] = ["f5d6c3d3c4g6", "c4e3f6e6f5b3"].map(|moves| exit(moves).unwrap());
        assert_eq!((one.plies, two.plies, one.games), (5, 5, two.games));
        assert_eq!([one.usual[0].name(), two.usual[0].name()], ["f4", "c5"]);
    }
}
