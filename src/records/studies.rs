//! What a player has added to games on the study board: variations and notes.

use nanoserde::{DeRon, SerRon};

use super::facade::Records;
use super::hash::fnv_hash;
use super::record::Record;
use super::stored_game::StoredGame;
use crate::engine::{Game, Square};
use crate::notation::{Format, MoveTree, Reader, Scoresheet, Variation};

/// What a study is found by when its game is opened again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyKey(String);

impl StudyKey {
    /// It outlasts further moves, and an import that gives the game a neighbouring id.
    pub fn of_own(stored: &StoredGame) -> StudyKey {
        StudyKey(stored.id.started().to_string())
    }

    /// The same for the same moves, wherever they come from and whatever the players are called.
    pub fn of_other(game: &Game) -> StudyKey {
        let moves = Format::Transcript.write(&Scoresheet::new(game.clone()));
        StudyKey(format!("{OTHER}{:016x}", fnv_hash(moves.bytes())))
    }
}

/// Begins the key of a game that the history does not have.
const OTHER: &str = "x";

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct SavedStudy {
    /// As PGN, without notes and variations.
    game: String,
    /// The whole tree as squares and a note, the main line first.
    lines: Vec<(String, String)>,
    /// The fingerprints of the copies of the game whose own notes and lines have been taken in.
    sources: Vec<u64>,
}

impl Record for SavedStudy {
    const COLLECTION: &'static str = "studies";

    fn is_sound(&self) -> bool {
        self.lines.iter().all(|(squares, _)| path_of(squares).is_some())
    }

    fn absorb(&mut self, imported: &SavedStudy) {
        if let Some((sheet, mut tree)) = self.read() {
            tree.graft(sheet.game.start(), &imported.variations());
            self.lines = lines_of(&tree);
            imported.sources.iter().for_each(|&source| self.add_source(source));
        }
    }
}

impl SavedStudy {
    fn variations(&self) -> Vec<Variation> {
        let variation = |(squares, note): &(String, String)| {
            Some(Variation { path: path_of(squares)?, note: note.clone() })
        };
        self.lines.iter().filter_map(variation).collect()
    }

    fn read(&self) -> Option<(Scoresheet, MoveTree)> {
        let sheet = Reader::new(self.game.as_bytes()).ok()?.games().next()?.ok()?;
        let mut tree = MoveTree::default();
        tree.graft(sheet.game.start(), &self.variations());
        Some((sheet, tree))
    }

    /// With what `sheet` has of its own. A game that has been played on since leads again.
    fn tree_for(&self, sheet: &Scoresheet) -> MoveTree {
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

impl Records {
    /// The tree of a game: as it was saved, or else as `sheet` has it.
    pub fn study(&self, key: &StudyKey, sheet: &Scoresheet) -> MoveTree {
        let saved = self.shelf.get::<SavedStudy>(&key.0);
        saved.map_or_else(|| MoveTree::of(sheet), |saved| saved.tree_for(sheet))
    }

    /// Changes that tree as the store has it now, so that another window's lines are kept, and
    /// returns it. One with nothing of the player's in it is not kept.
    pub fn update_study(
        &mut self,
        key: &StudyKey,
        sheet: &Scoresheet,
        change: impl FnOnce(&mut MoveTree),
    ) -> MoveTree {
        let (own, mut tree, mut bare) = (MoveTree::of(sheet), MoveTree::default(), sheet.clone());
        (bare.notes, bare.variations) = Default::default();
        self.update::<SavedStudy>(&key.0, |saved| {
            tree = saved.tree_for(sheet);
            change(&mut tree);
            (saved.game, saved.lines) = (Format::Pgn.write(&bare), lines_of(&tree));
            saved.add_source(fingerprint(&own));
        });
        if tree == own {
            self.delete_study(key);
        }
        tree
    }

    /// The studied games and positions that are not the history's, without their trees.
    pub fn other_studies(&self) -> Vec<Scoresheet> {
        self.saved_others().filter_map(|saved| Some(saved.read()?.0)).collect()
    }

    pub fn count_other_studies(&self) -> usize {
        self.saved_others().count()
    }

    fn saved_others(&self) -> impl Iterator<Item = &SavedStudy> {
        self.shelf.all::<SavedStudy>().filter(|(key, _)| key.starts_with(OTHER)).map(|it| it.1)
    }

    pub fn delete_study(&mut self, key: &StudyKey) {
        let _lock = self.shelf.lock();
        self.shelf.change::<SavedStudy>(|studies| studies.put(&key.0, None));
        self.revision += 1;
    }
}
