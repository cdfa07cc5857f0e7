//! What was played in a position, by whatever order of moves and in whatever orientation.
//!
//! There is no index. A game can only have reached the position if its first moves fill just the
//! squares that are taken there, which most games fail to do within a few moves. Only the others
//! are replayed, and each order of moves only once.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::collection::Collection;
use super::filter::{Filter, Sieve};
use super::profile::Score;
use crate::engine::{Move, Position, Square, Symmetry};

/// A game that went on from the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// The collection's place among those that were searched, and the game's in it.
    pub collection: usize,
    pub game: usize,
    /// How many discs had been placed by then.
    pub discs: usize,
    /// The next move, as it lies in the position that was asked about.
    pub next: Square,
    half_points: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub square: Square,
    /// Black's.
    pub score: Score,
}

/// Most played first. Moves that a symmetrical position makes the same count as the usual one.
pub fn continuations<'a>(
    collections: impl IntoIterator<Item = &'a Collection>,
    filter: &'a Filter,
    position: Position,
) -> Vec<Continuation> {
    let none = |square| Continuation { square, score: Score::default() };
    let mut tallies: Vec<_> = Square::all().map(none).collect();
    search(collections, filter, position, |sighting| {
        tallies[sighting.next.index()].score.add(sighting.half_points)
    });
    tallies.sort_by_cached_key(|tally| Reverse(tally.score.games));
    let mut merged: Vec<Continuation> = Vec::new();
    for tally in tallies.into_iter().take_while(|tally| tally.score.games > 0) {
        match merged.iter_mut().find(|usual| position.are_twins(usual.square, tally.square)) {
            Some(usual) => usual.score.include(tally.score),
            None => merged.push(tally),
        }
    }
    merged.sort_by_cached_key(|tally| Reverse(tally.score.games));
    merged
}

/// The games that went on with `square`.
pub fn sightings<'a>(
    collections: impl IntoIterator<Item = &'a Collection>,
    filter: &'a Filter,
    position: Position,
    square: Square,
) -> Vec<Sighting> {
    let twins: Vec<_> = Square::all().map(|other| position.are_twins(square, other)).collect();
    let mut found = Vec::new();
    search(collections, filter, position, |it| found.extend(twins[it.next.index()].then_some(it)));
    found
}

fn search<'a>(
    collections: impl IntoIterator<Item = &'a Collection>,
    filter: &'a Filter,
    position: Position,
    mut found: impl FnMut(Sighting),
) {
    let mut target = Target::new(position.play(Move::Pass).unwrap_or(position));
    let mut sieve = Sieve::new(filter);
    for (collection, games) in collections.into_iter().enumerate() {
        for game in 0..games.len() {
            let (start, moves, half_points) = games.moves(game);
            if let Some((discs, next)) = target.reached_by(start, moves)
                && sieve.passes(games, game)
            {
                found(Sighting { collection, game, discs, next, half_points });
            }
        }
    }
}

struct Target<'a> {
    /// The position under each symmetry.
    images: [Position; 8],
    /// For each square, a bit for each image that has a disc there.
    taken: [u8; 64],
    /// The image, if any, that these first moves of a game lead to.
    replayed: HashMap<(Position, &'a [u8]), Option<usize>>,
}

impl<'a> Target<'a> {
    fn new(position: Position) -> Target<'a> {
        let images = Symmetry::all().map(|symmetry| symmetry.position(position));
        let mut taken = [0; 64];
        for (bit, image) in images.iter().enumerate() {
            (!image.empties()).for_each(|square| taken[square.index()] |= 1 << bit);
        }
        Target { images, taken, replayed: HashMap::new() }
    }

    /// How many discs it takes the game to get there, and the next one.
    fn reached_by(&mut self, start: Position, moves: &'a [u8]) -> Option<(usize, Square)> {
        let discs = start.empties().len().checked_sub(self.images[0].empties().len())?;
        let squares = moves.iter().map(|&byte| Square::from_index(byte.into()));
        let mut placed = squares.enumerate().filter_map(|(ply, square)| Some((ply, square?)));
        let mut candidates = u8::MAX;
        for _ in 0..discs {
            candidates &= self.taken[placed.next()?.1.index()];
            if candidates == 0 {
                return None;
            }
        }
        let ((plies, next), images) = (placed.next()?, &self.images);
        let image = self.replayed.entry((start, &moves[..plies])).or_insert_with(|| {
            let play = |position: Position, &byte: &u8| {
                position.play(Square::from_index(byte.into()).map_or(Move::Pass, Move::Place)).ok()
            };
            let reached = moves[..plies].iter().try_fold(start, play)?;
            images.iter().position(|&image| image == reached)
        });
        Some((discs, Symmetry::all()[(*image)?].inverse().square(next)))
    }
}
