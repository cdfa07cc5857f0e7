//! A game with its variations and notes. A path through it is the squares played, without passes.

use super::scoresheet::{Note, Scoresheet, Variation};
use crate::engine::{Game, Move, Position, Square};

/// A position, and all that was played or tried from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveTree {
    /// Several notes on one move are a line each.
    pub note: String,
    /// The first is the main line.
    pub branches: Vec<(Square, MoveTree)>,
}

impl Game {
    /// The discs placed, in order.
    pub(crate) fn path(&self) -> Vec<Square> {
        self.moves().iter().filter_map(|played| played.square()).collect()
    }

    /// The game along `path`, with every pass that it takes. `None` if a move is illegal.
    pub(crate) fn along(start: Position, path: &[Square]) -> Option<Game> {
        let mut game = Game::new(start);
        path.iter().try_for_each(|&square| game.place(square)).ok()?;
        Some(game)
    }
}

impl MoveTree {
    /// Variations that the rules refuse are left out.
    pub fn of(sheet: &Scoresheet) -> MoveTree {
        let (mut tree, path) = (MoveTree::default(), sheet.game.path());
        tree.grow(&path);
        for note in &sheet.notes {
            let before = sheet.game.moves().iter().take(note.after);
            let discs = before.filter(|&&played| played != Move::Pass).count();
            tree.grow(&path[..discs]).add_note(&note.text);
        }
        tree.graft(sheet.game.start(), &sheet.variations);
        tree
    }

    /// Adds the lines that are legal from `start` behind those that are there.
    pub fn graft(&mut self, start: Position, lines: &[Variation]) {
        for line in lines.iter().filter(|line| Game::along(start, &line.path).is_some()) {
            self.grow(&line.path).add_note(&line.note);
        }
    }

    /// The path of the first note or variation after `from`, going round to the start.
    pub fn next_remark(&self, from: &[Square]) -> Option<Vec<Square>> {
        let (mut first, mut next, mut is_past) = (None, None, false);
        self.visit(&mut Vec::new(), false, &mut |path, is_remark| {
            if is_remark {
                (if is_past { &mut next } else { &mut first }).get_or_insert_with(|| path.to_vec());
            }
            is_past |= path == from;
        });
        next.or(first)
    }

    /// Shows `see` every path, a move's variations before the move, and whether it ends in a note
    /// or begins a variation.
    fn visit(&self, path: &mut Vec<Square>, forks: bool, see: &mut impl FnMut(&[Square], bool)) {
        see(path, forks || !self.note.is_empty());
        for rank in (1..self.branches.len()).chain((!self.branches.is_empty()).then_some(0)) {
            path.push(self.branches[rank].0);
            self.branches[rank].1.visit(path, rank > 0, see);
            path.pop();
        }
    }

    /// Replaces the notes and variations of `sheet`, whose game is one of the tree's lines.
    pub fn annotate(&self, sheet: &mut Scoresheet) {
        let path = sheet.game.path();
        let (on_game, beside): (Vec<_>, _) =
            self.lines().into_iter().partition(|line| path.starts_with(&line.path));
        let plies = sheet.game.moves().iter().zip(1..).filter(|(played, _)| **played != Move::Pass);
        let plies: Vec<_> = [0].into_iter().chain(plies.map(|(_, plies)| plies)).collect();
        sheet.notes.clear();
        for line in &on_game {
            sheet.notes.extend(line.note.lines().map(|it| Note::new(plies[line.path.len()], it)));
        }
        sheet.variations = beside;
    }

    /// The paths to every note and every end, in an order from which grafting rebuilds the tree.
    pub fn lines(&self) -> Vec<Variation> {
        let mut lines = Vec::new();
        self.gather(&mut Vec::new(), &mut lines);
        lines
    }

    fn gather(&self, path: &mut Vec<Square>, lines: &mut Vec<Variation>) {
        if self.branches.is_empty() || !self.note.is_empty() {
            lines.push(Variation { path: path.clone(), note: self.note.clone() });
        }
        for (square, branch) in &self.branches {
            path.push(*square);
            branch.gather(path, lines);
            path.pop();
        }
    }

    pub fn at(&self, path: &[Square]) -> Option<&MoveTree> {
        path.iter().try_fold(self, |node, &square| Some(&node.branches[node.rank(square)?].1))
    }

    /// The end of `path`, which is added as far as it is new.
    pub fn grow(&mut self, path: &[Square]) -> &mut MoveTree {
        path.iter().fold(self, |node, &square| {
            let rank = node.rank(square).unwrap_or_else(|| {
                node.branches.push((square, MoveTree::default()));
                node.branches.len() - 1
            });
            &mut node.branches[rank].1
        })
    }

    pub fn main_line(&self) -> impl Iterator<Item = Square> {
        std::iter::successors(self.branches.first(), |(_, node)| node.branches.first())
            .map(|(square, _)| *square)
    }

    /// How many moves of `path` come before each one that is not the first choice.
    pub fn forks(&self, path: &[Square]) -> Vec<usize> {
        let rank = |depth: usize| self.at(&path[..depth])?.rank(path[depth]);
        (0..path.len()).filter(|&depth| rank(depth).is_some_and(|rank| rank > 0)).collect()
    }

    /// Makes the last move of `path` the first choice in its position.
    pub fn promote(&mut self, path: &[Square]) {
        let Some((&square, before)) = path.split_last() else { return };
        let node = self.grow(before);
        if let Some(rank) = node.rank(square) {
            node.branches[..=rank].rotate_right(1);
        }
    }

    /// Removes the last move of `path` and all that follows it.
    pub fn cut(&mut self, path: &[Square]) {
        if let Some((&square, before)) = path.split_last() {
            self.grow(before).branches.retain(|(other, _)| *other != square);
        }
    }

    /// Lines that have been added since the note was `seen`, in another window, stay.
    pub fn change_note(&mut self, seen: &str, wished: String) {
        let present = std::mem::replace(&mut self.note, wished);
        let added = present.lines().filter(|line| !seen.lines().any(|known| known == *line));
        added.for_each(|line| self.add_note(line));
    }

    /// Adds the lines of `text` that the note lacks.
    fn add_note(&mut self, text: &str) {
        for line in text.lines().filter(|line| !line.is_empty()) {
            if !self.note.lines().any(|known| known == line) {
                self.note.extend([if self.note.is_empty() { "" } else { "\n" }, line]);
            }
        }
    }

    fn rank(&self, square: Square) -> Option<usize> {
        self.branches.iter().position(|(other, _)| *other == square)
    }
}
