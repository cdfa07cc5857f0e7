//! The variations of PGN and SGF: gathered while a game is read, and walked while it is written.

use crate::engine::{Game, Move, Position, Square};
use crate::notation::sheet::move_tree::MoveTree;
use crate::notation::sheet::scoresheet::{Scoresheet, Variation};

/// The lines and notes kept beside one game. Further ones are left out, with a warning.
pub const MOST_VARIATIONS: usize = 2000;
/// No line has more discs, and so no sensible file more brackets within each other.
const SQUARES: usize = 64;

/// Follows a reader through the brackets of one variation and those within it.
pub struct Gatherer {
    start: Position,
    path: Vec<Square>,
    /// The path to return to at each closing bracket.
    outer: Vec<Vec<Square>>,
    found: Vec<Variation>,
    /// Whether nothing has had to be left out.
    is_whole: bool,
}

impl Gatherer {
    pub fn new(start: Position, path: Vec<Square>) -> Gatherer {
        Gatherer { start, path, outer: Vec::new(), found: Vec::new(), is_whole: true }
    }

    /// An opening bracket, whose moves take the place of the last `replaced` ones.
    pub fn open(&mut self, replaced: usize) {
        self.is_whole &= self.outer.len() < SQUARES && self.path.len() >= replaced;
        if self.is_whole {
            self.mark();
            self.outer.push(self.path.clone());
            self.path.truncate(self.path.len() - replaced);
        }
    }

    pub fn close(&mut self) {
        self.mark();
        self.path = self.outer.pop().unwrap_or_default();
    }

    pub fn play(&mut self, played: Move) {
        self.is_whole &= self.path.len() < SQUARES || played == Move::Pass;
        self.path.extend(played.square().filter(|_| self.is_whole));
    }

    /// A note on the latest move, on one line and with single spaces.
    pub fn note(&mut self, text: &str) {
        self.keep(text.split_whitespace().collect::<Vec<_>>().join(" "));
    }

    /// Something has come that no variation can hold.
    pub fn give_up(&mut self) {
        self.is_whole = false;
    }

    /// Gives `sheet` what was found, unless any of it is illegal or too much. Tells which.
    pub fn finish(mut self, sheet: &mut Scoresheet) -> bool {
        let is_kept = self.is_whole
            && sheet.variations.len() + self.found.len() <= MOST_VARIATIONS
            && self.found.iter().all(|line| Game::along(self.start, &line.path).is_some());
        if is_kept {
            sheet.variations.append(&mut self.found);
        }
        is_kept
    }

    /// Keeps the line so far, so that it comes before any that branches off from it.
    fn mark(&mut self) {
        if !self.outer.is_empty() {
            self.keep(String::new());
        }
    }

    fn keep(&mut self, note: String) {
        self.is_whole &= self.found.len() < MOST_VARIATIONS;
        if self.is_whole {
            self.found.push(Variation { path: self.path.clone(), note });
        }
    }
}

/// Puts the variations that were gathered into the one order that a tree gives.
pub fn tidy(sheet: &mut Scoresheet) {
    if !sheet.variations.is_empty() {
        MoveTree::of(sheet).annotate(sheet);
    }
}

/// For each move of the game, passes included, what was tried in its place. What was tried after
/// the game's end is a variation that begins with its last move.
pub fn alternatives(sheet: &Scoresheet) -> impl Iterator<Item = Vec<(Square, MoveTree)>> {
    let is_plain = sheet.variations.is_empty();
    let mut node = if is_plain { MoveTree::default() } else { MoveTree::of(sheet) };
    let last = sheet.game.moves().iter().rposition(|&played| played != Move::Pass);
    sheet.game.moves().iter().enumerate().map(move |(ply, &played)| {
        if is_plain || played == Move::Pass {
            return Vec::new();
        }
        let mut others = std::mem::take(&mut node.branches);
        let square;
        (square, node) = others.remove(0);
        if Some(ply) == last && !node.branches.is_empty() {
            let branches = std::mem::take(&mut node.branches);
            others.push((square, MoveTree { note: String::new(), branches }));
        }
        others
    })
}

/// A move of a variation: whether a pass comes before it, and the position in which it is played.
pub fn after_any_pass(position: Position) -> (bool, Position) {
    position.play(Move::Pass).map_or((false, position), |passed| (true, passed))
}
