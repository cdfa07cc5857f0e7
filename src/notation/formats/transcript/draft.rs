//! A game as far as it has been read.

use super::piece::{Board, Run};
use crate::engine::{Color, Game, Position};
use crate::notation::reading::error::Fault;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::syntax::token::{Token, next_number};

#[derive(Clone)]
pub struct Draft {
    pub sheet: Scoresheet,
    pub fault: Option<Fault>,
    /// Of its fault, or else of its start.
    pub line: usize,
    pub origin: Origin,
    pub assumed_turn: Option<Color>,
    /// The empty squares that are left, counting moves after a fault as played.
    pub room: usize,
}

/// What a draft consists of, so far.
#[derive(Clone, PartialEq)]
pub enum Origin {
    Figure,
    /// A line that may belong to a list of openings. Until a second shows that it does, a short one
    /// may also be a sentence.
    Entry {
        name: String,
        is_doubtful: bool,
    },
    Other,
}

/// A draft with a run played on it.
pub struct Trial {
    pub draft: Draft,
    /// How many of the run's squares were legal.
    pub legal: usize,
    /// The squares mentioned before the run were played too.
    pub has_mentions: bool,
}

impl Draft {
    pub fn new(line: usize) -> Draft {
        let sheet = Ok(Scoresheet::new(Game::new(Position::OTHELLO)));
        Draft::of(Board { sheet, line, is_figure: false, assumed_turn: None })
    }

    pub fn of(board: Board) -> Draft {
        let fault = board.sheet.as_ref().err().cloned();
        let sheet = board.sheet.unwrap_or_else(|_| Scoresheet::new(Game::new(Position::OTHELLO)));
        Draft {
            room: sheet.game.position().empties().len(),
            sheet,
            fault,
            line: board.line,
            origin: if board.is_figure { Origin::Figure } else { Origin::Other },
            assumed_turn: board.assumed_turn,
        }
    }

    /// The draft's game alone, after more moves, and how many squares of them were legal.
    pub fn with<'a>(
        &self,
        tokens: impl IntoIterator<Item = &'a Token>,
        line: usize,
    ) -> (Draft, usize) {
        let mut draft = Draft {
            sheet: Scoresheet::new(self.sheet.game.clone()),
            fault: self.fault.clone(),
            origin: Origin::Other,
            ..*self
        };
        let game = &mut draft.sheet.game;
        let before = next_number(game);
        for token in tokens {
            if draft.fault.is_none()
                && let Err(fault) = token.play(game)
            {
                (draft.fault, draft.line) = (Some(fault), line);
            }
            draft.room = draft.room.saturating_sub(usize::from(!token.is_pass()));
        }
        let legal = next_number(game) - before;
        (draft, legal)
    }

    /// Plays `run`, with or without the `mentions` before it, whichever is more legal. A side line
    /// among them counts only if the run needs it.
    pub fn try_run(&self, mentions: &[Run], run: &Run) -> Trial {
        let (draft, legal) = self.with(&run.tokens, run.line);
        let with =
            (!mentions.is_empty()).then(|| self.with_runs(mentions).with(&run.tokens, run.line));
        let least = legal + usize::from(mentions.iter().any(Run::is_side_line));
        match with.filter(|(_, more)| *more > 0 && *more >= least) {
            Some((draft, legal)) => Trial { draft, legal, has_mentions: true },
            None => Trial { draft, legal, has_mentions: false },
        }
    }

    pub fn with_runs(&self, runs: &[Run]) -> Draft {
        self.with(runs.iter().flat_map(|run| &run.tokens), self.line).0
    }

    /// Becomes a draft that was made from it, and keeps its names and notes.
    pub fn advance_to(&mut self, mut later: Draft) {
        std::mem::swap(&mut self.sheet.game, &mut later.sheet.game);
        std::mem::swap(&mut self.sheet, &mut later.sheet);
        *self = later;
    }

    pub fn is_over(&self) -> bool {
        self.fault.is_none() && self.sheet.game.position().is_over()
    }

    /// Whether `other` is a figure that shows nothing but this draft's moves, or a position in them.
    pub fn is_illustrated_by(&self, other: &Draft) -> bool {
        let (game, shown) = (&self.sheet.game, &other.sheet.game);
        let is_shown = || match shown.moves() {
            [] => {
                game.positions().any(|it| it.with_to_move(shown.start().to_move()) == shown.start())
            }
            moves => game.start() == shown.start() && game.moves().starts_with(moves),
        };
        let is_text = self.origin != Origin::Figure && !game.moves().is_empty();
        is_text && other.origin == Origin::Figure && other.fault.is_none() && is_shown()
    }
}
