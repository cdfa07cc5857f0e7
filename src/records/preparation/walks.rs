//! The ways through a repertoire: all its lines, one drawn by lot, its gaps, and where a game left it.

use std::collections::{HashMap, HashSet};

use rand::Rng;
use rand::seq::IndexedRandom;

use super::repertoire::{Repertoire, after};
use crate::engine::{Color, Game, Position, Square};
use crate::notation::MoveTree;

/// How often people play each move, in the canonical positions of which that is known.
#[derive(Clone, Debug, Default)]
pub struct Replies(HashMap<Position, Vec<(Square, u32)>>);

/// A reply that the repertoire has no answer to.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// It ends with the reply.
    pub line: Game,
    /// The share of the player's games that would come here.
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    /// How many discs were placed before the move that left it.
    pub discs: usize,
    pub played: Square,
    /// The player's prepared move, if it was they who left.
    pub prepared: Option<Square>,
}

impl Replies {
    pub fn knows(&self, position: Position) -> bool {
        self.0.contains_key(&position.canonical().0)
    }

    pub fn learn(&mut self, position: Position, moves: impl IntoIterator<Item = (Square, u32)>) {
        let (canonical, symmetry) = position.canonical();
        let mut known: Vec<(Square, u32)> = Vec::new();
        // The book lists twins each with the games of both.
        for (square, games) in
            moves.into_iter().map(|(square, games)| (symmetry.square(square), games))
        {
            if !known.iter().any(|it| canonical.are_twins(it.0, square)) {
                known.push((square, games));
            }
        }
        self.0.insert(canonical, known);
    }

    /// Each move with its share of the games.
    fn shares(&self, position: Position) -> Vec<(Square, f64)> {
        let (canonical, symmetry) = position.canonical();
        let known = self.0.get(&canonical).map_or(&[][..], Vec::as_slice);
        let all: f64 = known.iter().map(|it| f64::from(it.1)).sum();
        known
            .iter()
            .map(|it| (symmetry.inverse().square(it.0), f64::from(it.1) / all.max(1.0)))
            .collect()
    }
}

impl Repertoire {
    /// One way to each position that can be reached, the shorter ones first.
    pub fn lines(&self) -> Vec<Game> {
        let (mut lines, mut seen) = (vec![Game::new(Position::OTHELLO)], HashSet::new());
        let mut next = 0;
        while let Some(line) = lines.get(next).cloned() {
            let sequels =
                self.moves(line.position()).into_iter().map(|square| after(&line, square));
            lines.extend(sequels.filter(|it| seen.insert(it.position().canonical().0)));
            next += 1;
        }
        lines
    }

    /// How many positions of the player of `color` have an answer.
    pub fn answers(&self, color: Color) -> usize {
        let positions = self.lines().into_iter().map(|line| line.position());
        positions.filter(|&it| it.to_move() == color && !self.moves(it).is_empty()).count()
    }

    /// Every move once. A line that transposes into another ends there.
    pub fn tree(&self) -> MoveTree {
        let mut tree = MoveTree::default();
        for line in self.lines() {
            let here = tree.grow(&line.path());
            self.moves(line.position()).into_iter().for_each(|square| _ = here.grow(&[square]));
        }
        tree
    }

    /// The lines of [`Repertoire::tree`] to their ends, each with the number of discs before the
    /// first move that it shares with no other.
    pub fn branches(&self) -> Vec<(Game, usize)> {
        fn walk(tree: &MoveTree, line: &Game, shared: usize, found: &mut Vec<(Game, usize)>) {
            if tree.branches.is_empty() && !line.moves().is_empty() {
                found.push((line.clone(), shared));
            }
            let shared = if tree.branches.len() > 1 { line.path().len() } else { shared };
            tree.branches
                .iter()
                .for_each(|(square, rest)| walk(rest, &after(line, *square), shared, found));
        }
        let mut found = Vec::new();
        walk(&self.tree(), &Game::new(Position::OTHELLO), 0, &mut found);
        found
    }

    /// A line that ends with a move of the player's, with the replies drawn as people play them.
    pub fn draw(&self, color: Color, replies: &Replies, lots: &mut impl Rng) -> Game {
        /// The weight of a prepared reply that nobody is known to play.
        const RARE: f64 = 0.01;
        let mut line = Game::new(Position::OTHELLO);
        loop {
            let (position, mut moves) = (line.position(), self.moves(line.position()));
            let goes_on =
                |square: &Square| !self.moves(after(&line, *square).position()).is_empty();
            moves.retain(|square| position.to_move() == color || goes_on(square));
            let shares = replies.shares(position);
            let weight = |&square: &Square| {
                shares
                    .iter()
                    .find(|it| position.are_twins(it.0, square))
                    .map_or(RARE, |it| it.1.max(RARE))
            };
            match moves.choose_weighted(lots, weight) {
                Ok(&square) => line = after(&line, square),
                Err(_) => return line,
            }
        }
    }

    /// The likeliest first.
    pub fn gaps(&self, color: Color, replies: &Replies) -> Vec<Gap> {
        let key = |line: &Game| line.position().canonical().0;
        let mut chances = HashMap::from([(Position::OTHELLO.canonical().0, 1.0)]);
        let mut gaps: Vec<Game> = Vec::new();
        // What followed a deleted move is still there, but answers nothing.
        let lines = self.lines();
        let answered = lines.iter().filter(|it| !self.moves(it.position()).is_empty());
        let answered: HashSet<_> = answered.map(key).collect();
        // Every way into a position is counted before it is left, as they all have as many discs.
        for line in lines {
            let position = line.position();
            let shares = match position.to_move() == color {
                true => self.moves(position).into_iter().map(|square| (square, 1.0)).collect(),
                false => replies.shares(position),
            };
            let chance = chances.get(&key(&line)).copied().unwrap_or(0.0);
            for (square, share) in shares {
                let next = after(&line, square);
                let is_open = next.position().to_move() == color && !answered.contains(&key(&next));
                if is_open && !chances.contains_key(&key(&next)) {
                    gaps.push(next.clone());
                }
                *chances.entry(key(&next)).or_default() += chance * share;
            }
        }
        let mut gaps: Vec<_> =
            gaps.into_iter().map(|line| Gap { chance: chances[&key(&line)], line }).collect();
        gaps.retain(|gap| gap.chance > 0.0 && !gap.line.position().is_over());
        gaps.sort_by_cached_key(|gap| u64::MAX - gap.chance.to_bits());
        gaps
    }

    /// The move after the last position of the game that has prepared moves, unless it is one of
    /// them. A game that transposes back has not left.
    pub fn exit(&self, game: &Game, color: Color) -> Option<Exit> {
        let turns =
            game.positions().zip(game.moves()).filter_map(|(at, it)| Some((at, it.square()?)));
        let turns: Vec<_> = turns.collect();
        let discs = turns.iter().rposition(|&(position, _)| !self.moves(position).is_empty())?;
        let (position, played) = turns[discs];
        let prepared = self.moves(position).pop().filter(|_| position.to_move() == color);
        (!self.has(position, played)).then_some(Exit { discs, played, prepared })
    }
}
