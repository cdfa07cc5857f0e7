//! The moves of a study, and the place in them.

use super::command::{Edit, StudyCommand};
use crate::coach::review::Review;
use crate::engine::{Game, Move, Position, Square};
use crate::notation::{MoveTree, Scoresheet};
use crate::records::StoredGame;
use crate::store::{Store, StudyKey};

pub struct Study {
    /// The game as it was played, which no change to the tree alters.
    sheet: Scoresheet,
    /// The same game in the history, if it is from there.
    own: Option<StoredGame>,
    key: StudyKey,
    tree: MoveTree,
    /// The moves to the position on the board.
    path: Vec<Square>,
    /// The same with their passes, and with the pass that follows if one is forced.
    line: Game,
    /// The tree's main line, likewise.
    main: Game,
}

impl Study {
    /// It stands at the end of the game.
    pub fn new(sheet: Scoresheet, own: Option<StoredGame>) -> Study {
        let key = own.as_ref().map_or_else(|| StudyKey::of_other(&sheet.game), StudyKey::of_own);
        let (tree, path, line) = (MoveTree::of(&sheet), sheet.game.path(), sheet.game.clone());
        let mut study = Study { sheet, own, key, tree, path, main: line.clone(), line };
        study.settle();
        study
    }

    /// Takes up what was saved with the game.
    pub fn recall(&mut self, store: &Store) {
        self.tree = store.study(&self.key, &self.sheet);
        self.settle();
    }

    pub fn sheet(&self) -> &Scoresheet {
        &self.sheet
    }

    pub fn own(&self) -> Option<&StoredGame> {
        self.own.as_ref()
    }

    pub fn start(&self) -> Position {
        self.sheet.game.start()
    }

    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    pub fn position(&self) -> Position {
        self.line.position()
    }

    pub fn main(&self) -> &Game {
        &self.main
    }

    /// What the tree has at the position on the board.
    pub fn here(&self) -> &MoveTree {
        self.tree.at(&self.path).expect("the path is in the tree")
    }

    /// The moves on the board, and on to the end of their line.
    pub fn whole_line(&self) -> Vec<Square> {
        self.path.iter().copied().chain(self.here().main_line()).collect()
    }

    /// How many moves of the main line come before the variation on the board, if it is one.
    pub fn fork(&self) -> Option<usize> {
        self.tree.forks(&self.path).first().copied()
    }

    pub fn is_at_end(&self) -> bool {
        self.line == self.main
    }

    /// The last disc placed, after the moves that lead to it.
    pub fn last_move(&self) -> Option<(Game, Square)> {
        let ply = self.line.moves().iter().rposition(|&played| played != Move::Pass)?;
        Some((self.line.truncated(ply), self.line.moves()[ply].square()?))
    }

    /// The move that the coach speaks of, after the moves that lead to it: the next of the line
    /// on the board or, at the end of a line of the player's own, its last.
    pub fn move_in_question(&self) -> Option<(Game, Square)> {
        let next = self.here().main_line().next().map(|square| (self.line.clone(), square));
        next.or_else(|| self.last_move().filter(|_| !self.was_played(&self.path)))
    }

    /// A fresh review of a line from the study's start.
    pub fn review_of(&self, game: &Game) -> Review {
        Review::new(game).after_drawn(self.sheet.drawn_plies())
    }

    /// Whether the main line is just what was played.
    pub fn is_as_played(&self) -> bool {
        self.main.path() == self.sheet.game.path()
    }

    /// Whether the game itself began with these moves.
    pub fn was_played(&self, path: &[Square]) -> bool {
        self.sheet.game.path().starts_with(path)
    }

    /// Whether `path` leaves or goes beyond a game that was played.
    pub fn departs(&self, path: &[Square]) -> bool {
        !self.sheet.game.moves().is_empty() && !self.was_played(path)
    }

    /// The moves that were played are a fact, and stay.
    pub fn can_delete(&self) -> bool {
        !self.was_played(&self.path)
    }

    /// Stays where it is if the tree has no such path.
    pub fn go_to(&mut self, path: &[Square]) {
        if self.tree.at(path).is_some() {
            self.path = path.to_vec();
            self.line = past_any_pass(self.start(), path);
        }
    }

    /// The command for an edit at the end of `path`. [`Study::recall`] then finds what it did.
    pub fn edit(&self, path: &[Square], edit: Edit) -> StudyCommand {
        let (key, sheet) = (self.key.clone(), Box::new(self.sheet.clone()));
        StudyCommand { key, sheet, path: path.to_vec(), edit }
    }

    /// Whether it is a position and no more, which is nowhere kept.
    pub fn is_bare(&self) -> bool {
        self.own.is_none() && self.tree == MoveTree::default()
    }

    /// The sheet with the whole tree. A result belongs to the moves that were played, so those
    /// stay the game, unless another line has been put in their place.
    pub fn annotated(&self) -> Scoresheet {
        let mut sheet = self.sheet.clone();
        let (main, played) = (self.main.path(), sheet.game.path());
        let is_decided = sheet.recorded.is_some() && !played.is_empty();
        if main != played && !(is_decided && main.starts_with(&played)) {
            sheet.game = Game::along(self.start(), &main).expect("the tree is legal");
            (sheet.recorded, sheet.is_on_time) = (None, false);
        }
        self.tree.annotate(&mut sheet);
        sheet
    }

    fn settle(&mut self) {
        while self.tree.at(&self.path).is_none() {
            self.path.pop();
        }
        self.line = past_any_pass(self.start(), &self.path);
        self.main = past_any_pass(self.start(), &self.tree.main_line().collect::<Vec<_>>());
    }
}

fn past_any_pass(start: Position, path: &[Square]) -> Game {
    let mut game = Game::along(start, path).expect("the tree is legal");
    if game.position().must_pass() {
        game.play(Move::Pass).expect("the pass is forced");
    }
    game
}
