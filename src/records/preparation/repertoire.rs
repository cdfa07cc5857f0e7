//! The moves that a player has prepared with one colour.
//!
//! They hang on positions and not on lines, so transpositions and mirror images are one. The player
//! has one move in a position, and the opponent any number.

use nanoserde::{DeRon, SerRon};

use crate::engine::{Color, Game, Move, Position, Square};
use crate::notation::MoveTree;

/// Ten times what a club player knows, and few enough for a browser's quota.
pub const MOST_MOVES: usize = 3000;

/// In the order of their keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Repertoire(Vec<Entry>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
struct Entry {
    /// The canonical position, and the move there.
    discs: (u64, u64, Color),
    square: Square,
    /// When it was added or removed, in seconds since 1970. Of two copies the later counts.
    at: i64,
    /// A removed move stays, so that a backup does not bring it back.
    is_kept: bool,
}

/// What some lines have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub new: usize,
    /// The player's earlier moves that have made way.
    pub replaced: usize,
    /// Second choices of the player's within those lines.
    pub left_out: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A repertoire begins at the tournament start.
    OtherStart,
    TooMany,
}

type Key = ((u64, u64, bool), usize);

impl Entry {
    fn new(position: Position, square: Square, at: i64) -> Entry {
        let (canonical, symmetry) = position.canonical();
        let square = symmetry.square(square);
        let first_twin = canonical.legal_moves().find(|&it| canonical.are_twins(it, square));
        Entry {
            discs: canonical.to_bits(),
            square: first_twin.unwrap_or(square),
            at,
            is_kept: true,
        }
    }

    fn key(&self) -> Key {
        (key_of(self.discs), self.square.index())
    }
}

fn key_of((black, white, side): (u64, u64, Color)) -> (u64, u64, bool) {
    (black, white, side == Color::White)
}

impl Repertoire {
    /// The prepared moves in a position, as they lie there.
    pub fn moves(&self, position: Position) -> Vec<Square> {
        let (canonical, symmetry) = position.canonical();
        let kept = self.0[self.span(canonical.to_bits())].iter().filter(|entry| entry.is_kept);
        // Players write the first move as f5.
        let usual = |square| match Square::from_ascii(b'f', b'5') {
            Some(f5) if position.are_twins(square, f5) => f5,
            _ => square,
        };
        kept.map(|entry| usual(symmetry.inverse().square(entry.square))).collect()
    }

    pub fn has(&self, position: Position, square: Square) -> bool {
        self.moves(position).into_iter().any(|it| position.are_twins(it, square))
    }

    /// Takes in some trees for the player of `color`, whole or not at all. Where they have several
    /// moves of the player's, the first counts.
    pub fn add(
        &mut self,
        trees: &[(Position, MoveTree)],
        color: Color,
        now: i64,
    ) -> Result<Added, Refusal> {
        let (mut fresh, mut added) = (Repertoire::default(), Added::default());
        for (start, tree) in trees {
            if start.canonical().0 != Position::OTHELLO.canonical().0 {
                return Err(Refusal::OtherStart);
            }
            fresh.gather(*start, tree, color, &mut added.left_out)?;
        }
        let mut changed = self.clone();
        for entry in fresh.0 {
            let rivals = changed.span(entry.discs);
            let at = changed.0[rivals.clone()].iter().map(|it| it.at + 1).fold(now, i64::max);
            if changed.find(&entry).is_ok_and(|known| changed.0[known].is_kept) {
                continue;
            }
            for rival in changed.0[rivals].iter_mut().filter(|it| it.is_kept && it.discs.2 == color)
            {
                (rival.is_kept, rival.at) = (false, at);
                added.replaced += 1;
            }
            changed.put(Entry { at, ..entry });
            added.new += 1;
        }
        if changed.0.iter().filter(|entry| entry.is_kept).count() > MOST_MOVES {
            return Err(Refusal::TooMany);
        }
        *self = changed;
        Ok(added)
    }

    /// What follows it stays, for other ways there, and returns if the move does.
    pub fn remove(&mut self, position: Position, square: Square, now: i64) {
        if let Ok(place) = self.find(&Entry::new(position, square, now)) {
            let entry = &mut self.0[place];
            (entry.is_kept, entry.at) = (false, now.max(entry.at + 1));
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_legal = |it: &Entry| {
            Position::from_bits(it.discs).is_some_and(|at| at.legal_moves().contains(it.square))
        };
        self.0.is_sorted_by(|one, next| one.key() < next.key()) && self.0.iter().all(is_legal)
    }

    /// Where the two copies have different moves for the player of `color`, the later stays.
    pub(super) fn absorb(&mut self, other: &Repertoire, color: Color) {
        for &theirs in &other.0 {
            if !self
                .find(&theirs)
                .is_ok_and(|it| (self.0[it].at, self.0[it].is_kept) >= (theirs.at, theirs.is_kept))
            {
                self.put(theirs);
            }
        }
        for own in
            self.0.chunk_by_mut(|a, b| a.discs == b.discs).filter(|it| it[0].discs.2 == color)
        {
            let latest = own.iter().filter(|it| it.is_kept).max_by_key(|it| it.at).copied();
            for entry in own.iter_mut().filter(|it| it.is_kept && Some(**it) != latest) {
                (entry.is_kept, entry.at) = (false, entry.at + 1);
            }
        }
    }

    fn gather(
        &mut self,
        position: Position,
        tree: &MoveTree,
        color: Color,
        left_out: &mut usize,
    ) -> Result<(), Refusal> {
        let position = position.play(Move::Pass).unwrap_or(position);
        for (square, rest) in &tree.branches {
            let is_answered = position.to_move() == color && !self.moves(position).is_empty();
            if is_answered && !self.has(position, *square) {
                *left_out += 1;
            } else if let Ok(next) = position.play((*square).into()) {
                self.put(Entry::new(position, *square, 0));
                (self.0.len() <= MOST_MOVES).then_some(()).ok_or(Refusal::TooMany)?;
                self.gather(next, rest, color, left_out)?;
            }
        }
        Ok(())
    }

    fn find(&self, entry: &Entry) -> Result<usize, usize> {
        self.0.binary_search_by_key(&entry.key(), Entry::key)
    }

    fn put(&mut self, entry: Entry) {
        match self.find(&entry) {
            Ok(place) => self.0[place] = entry,
            Err(place) => self.0.insert(place, entry),
        }
    }

    fn span(&self, discs: (u64, u64, Color)) -> std::ops::Range<usize> {
        let start = self.0.partition_point(|entry| key_of(entry.discs) < key_of(discs));
        start..start + self.0[start..].partition_point(|entry| entry.discs == discs)
    }
}

/// The line one disc further, and past a pass if one is forced.
pub(super) fn after(line: &Game, square: Square) -> Game {
    let mut next = line.clone();
    next.place(square).expect("a prepared move is legal");
    _ = next.play(Move::Pass);
    next
}
