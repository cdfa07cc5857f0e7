//! All that lies on the study board, for its parts to show.

use crate::coach::review::{Reason, Verdict};
use crate::engine::{ByColor, Color, Game, Move, Position, Square};
use crate::records::library::Continuation;
use crate::records::preparation::Preparation;
use crate::records::{PlayerId, Seat};
use crate::screens::coach::demonstration::Demonstration;
use crate::session::study::{Analysis, Analyzer, Attention, ScopeCache, Stake, Study};
use crate::session::{CoachContext, seat_names};

/// What a demonstration is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Flaw,
    BestPlay,
}

pub struct StudyState {
    pub study: Study,
    pub analyzer: Analyzer,
    pub attention: Attention,
    pub stake: Stake,
    /// A line that the coach plays out, and that is no part of the study.
    pub demonstration: Option<(Demonstration, Shown)>,
    /// On a tall canvas, the move list stands in the board's place.
    pub shows_list: bool,
    /// The side that the coach addresses: the only one from the roster, or the one that the player
    /// has said was theirs.
    pub pupil: Option<Color>,
    /// Whoever played last, whose preparation is used.
    pub player: PlayerId,
    pub preparation: Preparation,
    /// That of the records, when those two were read.
    revision: Option<u64>,
    pub scope: ScopeCache,
    explored: Option<(Position, Vec<Continuation>)>,
}

fn only_player(study: &Study) -> Option<Color> {
    let seats = &study.own()?.seats;
    let is_player = |color| matches!(seats[color], Seat::Player(_));
    Color::ALL.into_iter().find(|&color| is_player(color) && !is_player(!color))
}

impl StudyState {
    pub fn new(study: Study) -> StudyState {
        StudyState {
            analyzer: Analyzer::new(&study),
            stake: Stake::default(),
            pupil: only_player(&study),
            study,
            attention: Attention::default(),
            demonstration: None,
            shows_list: false,
            player: PlayerId::GUEST,
            preparation: Preparation::default(),
            revision: None,
            scope: ScopeCache::default(),
            explored: None,
        }
    }

    pub fn names(&self, context: &CoachContext) -> ByColor<String> {
        match self.study.own() {
            Some(own) => seat_names(&own.seats, context.store, context.preferences),
            None => context.preferences.distinct_names(&self.study.sheet().names),
        }
    }

    /// Takes up the player's preparation and, while the explorer is on, what was played here.
    pub fn follow_records(&mut self, context: &CoachContext) {
        let CoachContext { library, store, preferences, .. } = context;
        if self.revision.replace(store.revision()) != Some(store.revision()) {
            self.player = preferences.settings.setup.players[0];
            self.preparation = store.preparation(self.player);
        }
        if self.attention.explores {
            let (scope, position) = (&self.preparation.scope, self.study.position());
            let are_others =
                self.scope.follow(scope, self.player, library, store, preferences.language);
            if are_others || self.explored.as_ref().is_none_or(|it| it.0 != position) {
                self.explored = Some((position, self.scope.games.continuations(position)));
            }
        }
    }

    /// The colours whose repertoire has this move in the position on the board.
    pub fn prepared_with(&self, square: Square) -> impl Iterator<Item = Color> {
        let has = move |&color: &Color| {
            self.preparation.repertoire(color).has(self.study.position(), square)
        };
        Color::ALL.into_iter().filter(has)
    }

    pub fn continuations(&self) -> &[Continuation] {
        self.explored.as_ref().map_or(&[], |(_, moves)| moves)
    }

    /// The moves that lead to what the board shows.
    pub fn shown(&self) -> &Game {
        self.demonstration.as_ref().map_or(self.study.line(), |(it, _)| it.game())
    }

    /// Whether the board shows something other than the main line.
    pub fn is_away(&self) -> bool {
        self.demonstration.is_some() || self.study.fork().is_some()
    }

    /// The number of the move on the board, or of the one from which its variation branches.
    pub fn place_in_game(&self) -> usize {
        self.study.fork().unwrap_or(self.study.path().len())
    }

    /// On the move in question, while the analysis is on.
    pub fn verdict(&self) -> Option<Verdict<'_>> {
        self.analyzer.verdict(&self.study).filter(|_| self.attention.analyses)
    }

    /// What is wrong with that move.
    pub fn reason(&self) -> Option<Reason> {
        self.verdict()?.reason()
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

    /// Best play from the position on the board. Where the coach names a better move than the next,
    /// it begins with that.
    pub fn best_play(&self) -> Option<Vec<Move>> {
        let is_here = |it: &Verdict| it.position == self.study.position() && it.is_surely_worse();
        let named = self.verdict().filter(is_here).map(|verdict| verdict.best.line.clone());
        named.or_else(|| Some(self.analysis()?.values.swap_remove(0).line))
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
