//! A game's variations and notes in the save format.

use nanoserde::{DeRon, SerRon};

use super::hash::fnv_hash;
use crate::engine::Square;
use crate::notation::{Format, MoveTree, Scoresheet, Variation, read_bare_pgn};

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct SavedStudy {
    /// As PGN, without notes and variations.
    game: String,
    /// The whole tree as squares and a note, the main line first.
    lines: Vec<(String, String)>,
    /// The fingerprints of the copies of the game whose own notes and lines have been taken in.
    sources: Vec<u64>,
    /// When the player named it, and the name. Times are in seconds since 1970.
    name: Option<(i64, String)>,
    changed: Option<i64>,
}

impl SavedStudy {
    pub fn is_sound(&self) -> bool {
        self.lines.iter().all(|(squares, _)| path_of(squares).is_some())
    }

    pub fn absorb(&mut self, imported: &SavedStudy) {
        if let Some((sheet, mut tree)) = self.read() {
            tree.graft(sheet.game.start(), &imported.variations());
            self.lines = lines_of(&tree);
            imported.sources.iter().for_each(|&source| self.add_source(source));
            self.name = self.name.take().max(imported.name.clone());
            self.changed = self.changed.max(imported.changed);
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_ref().map(|(_, name)| &name[..])
    }

    pub fn changed(&self) -> Option<i64> {
        self.changed
    }

    /// Notes a change, and perhaps a new name, which outranks the last whatever the clock says.
    pub fn mark(&mut self, name: Option<String>, now: i64) {
        let at = self.name.as_ref().map_or(now, |(at, _)| now.max(at + 1));
        (self.name, self.changed) = (name.map(|name| (at, name)).or(self.name.take()), Some(now));
    }

    /// All in one text, to be searched.
    pub fn notes(&self) -> String {
        self.lines.iter().flat_map(|(_, note)| [" ", note]).collect()
    }

    fn variations(&self) -> Vec<Variation> {
        let variation = |(squares, note): &(String, String)| {
            Some(Variation { path: path_of(squares)?, note: note.clone() })
        };
        self.lines.iter().filter_map(variation).collect()
    }

    /// The game, without its tree.
    pub fn sheet(&self) -> Option<Scoresheet> {
        read_bare_pgn(&self.game)
    }

    /// Keeps `tree` for the game of `sheet`, whose own notes and lines it has taken in.
    pub fn replace(&mut self, sheet: &Scoresheet, tree: &MoveTree) {
        let mut bare = sheet.clone();
        (bare.notes, bare.variations) = Default::default();
        (self.game, self.lines) = (Format::Pgn.write(&bare), lines_of(tree));
        self.add_source(fingerprint(&MoveTree::of(sheet)));
    }

    fn read(&self) -> Option<(Scoresheet, MoveTree)> {
        let sheet = self.sheet()?;
        let mut tree = MoveTree::default();
        tree.graft(sheet.game.start(), &self.variations());
        Some((sheet, tree))
    }

    /// With what `sheet` has of its own. A game that has been played on since leads again.
    pub fn tree_for(&self, sheet: &Scoresheet) -> MoveTree {
        let (own, start, played) = (MoveTree::of(sheet), sheet.game.start(), sheet.game.path());
        let Some((then, mut tree)) = self.read().filter(|(then, _)| then.game.start() == start)
        else {
            return own;
        };
        tree.grow(&played);
        if then.game.path() != played {
            (1..=played.len()).for_each(|discs| tree.promote(&played[..discs]));
        }
        if !self.sources.contains(&fingerprint(&own)) {
            tree.graft(start, &own.lines());
        }
        tree
    }

    fn add_source(&mut self, source: u64) {
        if !self.sources.contains(&source) {
            self.sources.push(source);
        }
    }
}

fn fingerprint(tree: &MoveTree) -> u64 {
    fnv_hash(lines_of(tree).serialize_ron().bytes())
}

fn lines_of(tree: &MoveTree) -> Vec<(String, String)> {
    let written = |line: Variation| (line.path.iter().map(|it| it.name()).collect(), line.note);
    tree.lines().into_iter().map(written).collect()
}

fn path_of(squares: &str) -> Option<Vec<Square>> {
    let (pairs, []) = squares.as_bytes().as_chunks() else { return None };
    pairs.iter().map(|&[letter, digit]| Square::from_ascii(letter, digit)).collect()
}
