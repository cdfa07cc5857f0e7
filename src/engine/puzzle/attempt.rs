//! A puzzle being played out against perfect defence.

use crate::engine::review::{Effort, Notebook, Question, Verdict};
use crate::engine::{Color, Game, IllegalMove, Move, Position, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing<'a> {
    /// [`Attempt::open_questions`] must be answered first.
    Waiting,
    /// The player chooses. The move is one that keeps the win.
    ToPlay(Move),
    /// The defender's best move, or a forced pass by either side.
    Follows(Move),
    /// The player's last move let the win go.
    Slipped(Verdict<'a>),
    Solved,
    /// There never was a win, which only a tampered save can bring about.
    Unsound,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    game: Game,
    pub notebook: Notebook,
}

impl Attempt {
    pub fn new(puzzle: Position) -> Attempt {
        Attempt { game: Game::new(puzzle), notebook: Notebook::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The side that is to win.
    pub fn player(&self) -> Color {
        self.game.start().to_move()
    }

    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.game.play(played)
    }

    /// Goes back to the first position, and keeps what the engine has proved.
    pub fn restart(&mut self) {
        self.game = Game::new(self.game.start());
    }

    pub fn open_questions(&self) -> Vec<Question> {
        let last = (self.last_choice().into_iter())
            .flat_map(|(position, played)| Question::about(position, [played], Effort::Study));
        let next = Question::about(self.game.position(), [], Effort::Study);
        last.chain(next).filter(|question| self.notebook.is_open(question)).collect()
    }

    pub fn standing(&self) -> Standing<'_> {
        if let Some((position, played)) = self.last_choice() {
            match self.notebook.verdict_by(position, played, Effort::Study) {
                None => return Standing::Waiting,
                Some(verdict) if verdict.throws_away_win() => return Standing::Slipped(verdict),
                Some(_) => {}
            }
        }
        let position = self.game.position();
        if position.is_over() {
            let has_won = position.leader() == Some(self.player());
            return if has_won { Standing::Solved } else { Standing::Unsound };
        }
        match self.notebook.best_by(position, Effort::Study) {
            None => Standing::Waiting,
            Some(best) if position.to_move() != self.player() || position.must_pass() => {
                Standing::Follows(best.played)
            }
            Some(best) if best.is_exact && best.score > Score::DRAW => {
                Standing::ToPlay(best.played)
            }
            Some(_) => Standing::Unsound,
        }
    }

    /// The last move with the position before it, if the player made it.
    fn last_choice(&self) -> Option<(Position, Move)> {
        let (&played, earlier) = self.game.moves().split_last()?;
        let position = self.game.position_after(earlier.len());
        (position.to_move() == self.player()).then_some((position, played))
    }
}
