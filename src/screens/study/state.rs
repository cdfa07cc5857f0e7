//! All that lies on the study board, for its parts to show.

use crate::coach::review::{Reason, Verdict};
use crate::engine::{Color, Game, Move, Position};
use crate::records::library::{Continuation, continuations};
use crate::records::{PlayerId, Seat};
use crate::screens::coach::demonstration::Demonstration;
use crate::session::Library;
use crate::session::study::{Analysis, Analyzer, Attention, Stake, Study};

pub struct StudyState {
    pub study: Study,
    pub analyzer: Analyzer,
    pub attention: Attention,
    pub stake: Stake,
    /// A line that the coach plays out, and that is no part of the study.
    pub demonstration: Option<Demonstration>,
    /// On a tall canvas, the move list stands in the board's place.
    pub shows_list: bool,
    /// The player has asked about the move on the board, rather than the whole game.
    pub asks_about_move: bool,
    /// What the library had in a position, at one of its revisions.
    explored: Option<((Position, u64), Vec<Continuation>)>,
}

impl StudyState {
    pub fn new(study: Study) -> StudyState {
        StudyState {
            analyzer: Analyzer::new(study.main()),
            stake: Stake::default(),
            study,
            attention: Attention::default(),
            demonstration: None,
            shows_list: false,
            asks_about_move: false,
            explored: None,
        }
    }

    /// Looks the position up in the library, unless that has been done.
    pub fn explore(&mut self, library: &Library) {
        library.load();
        let question = (self.study.position(), library.revision());
        if self.explored.as_ref().is_none_or(|(answered, _)| *answered != question) {
            self.explored = Some((question, continuations(library.collections(), question.0)));
        }
    }

    pub fn continuations(&self) -> &[Continuation] {
        self.explored.as_ref().map_or(&[], |(_, moves)| moves)
    }

    /// The moves that lead to what the board shows.
    pub fn shown(&self) -> &Game {
        self.demonstration.as_ref().map_or(self.study.line(), Demonstration::game)
    }

    /// Whether the board shows something other than the main line.
    pub fn is_away(&self) -> bool {
        self.demonstration.is_some() || self.study.fork().is_some()
    }

    /// The number of the move on the board, or of the one from which its variation branches.
    pub fn place_in_game(&self) -> usize {
        self.study.fork().unwrap_or(self.study.path().len())
    }

    /// On the last move, while the analysis is on.
    pub fn verdict(&self) -> Option<Verdict<'_>> {
        self.analyzer.verdict(&self.study).filter(|_| self.attention.analyses)
    }

    /// What is wrong with that move.
    pub fn reason(&self) -> Option<Reason> {
        self.verdict()?.reason()
    }

    /// Who on the roster had this colour.
    pub fn player(&self, color: Color) -> Option<PlayerId> {
        match self.study.own()?.seats[color] {
            Seat::Player(player) => Some(player),
            _ => None,
        }
    }

    /// The side of the only player from the roster.
    pub fn own_side(&self) -> Option<Color> {
        match Color::ALL.map(|color| self.player(color).is_some()) {
            [true, false] => Some(Color::Black),
            [false, true] => Some(Color::White),
            _ => None,
        }
    }

    /// The side that the coach advises.
    pub fn pupil(&self) -> Option<Color> {
        self.own_side().or_else(|| self.analyzer.review.weaker_side())
    }

    /// The number of the move that decided the game, once that is certain.
    pub fn turning_point(&self) -> Option<usize> {
        let is_known = self.attention.analyses && self.analyzer.is_studied();
        is_known.then(|| self.analyzer.turning_point()).flatten()
    }

    /// The number of the first move that the book does not have.
    pub fn exit_number(&self) -> Option<usize> {
        let plies = self.analyzer.book_exit()?.plies;
        (plies < self.study.main().moves().len()).then(|| self.analyzer.review.move_number(plies))
    }

    /// Best play and the moves that lead to it: in place of a last move that is a mistake, or
    /// else from the position on the board.
    pub fn line_to_show(&self) -> Option<(Game, Vec<Move>)> {
        if let Some(verdict) = self.verdict().filter(|verdict| verdict.is_mistake()) {
            return Some((self.study.last_move()?.0, verdict.best.line.clone()));
        }
        Some((self.study.line().clone(), self.analysis()?.values.swap_remove(0).line))
    }

    /// The values in the position on the board, while they are wanted.
    pub fn analysis(&self) -> Option<Analysis> {
        self.attention.analyses.then(|| self.analyzer.analysis(self.study.position())).flatten()
    }

    /// Whether the board stands where the player's own unfinished game does.
    pub fn can_resume(&self) -> bool {
        let path = self.shown().path();
        self.study.own().is_some_and(|own| !own.ending.is_final() && own.game.path() == path)
    }
}
