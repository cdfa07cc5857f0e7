//! Where the player stands in a reviewed game, and what the engine should look at next.

use crate::engine::review::{Effort, Question, Review, Value, Verdict};
use crate::engine::{Game, IllegalMove, Move, Position, Square};

/// Questions in one job: few enough that a step is soon attended to, and enough that the engine
/// seldom waits for a frame.
const BATCH: usize = 6;

pub struct Tour {
    pub review: Review,
    game: Game,
    /// The ply before each disc is placed, and the last.
    stops: Vec<usize>,
    stop: usize,
    /// The game up to the stop, followed by the moves being tried.
    trial: Option<Game>,
}

/// A legal move on the board.
pub struct Choice {
    pub square: Square,
    pub value: Value,
    pub is_best: bool,
}

impl Tour {
    /// Begins at the end, which the player has just seen.
    pub fn new(game: Game) -> Tour {
        let game = past_any_pass(game);
        let is_stop = |&ply: &usize| game.moves().get(ply) != Some(&Move::Pass);
        let stops: Vec<_> = (0..=game.moves().len()).filter(is_stop).collect();
        Tour { review: Review::new(&game), game, stop: stops.len() - 1, stops, trial: None }
    }

    pub fn stops(&self) -> &[usize] {
        &self.stops
    }

    pub fn stop(&self) -> usize {
        self.stop
    }

    pub fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn is_trying(&self) -> bool {
        self.trial.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.stop == self.last_stop() && !self.is_trying()
    }

    /// The moves that lead to the position on the board.
    pub fn line(&self) -> Game {
        self.trial.clone().unwrap_or_else(|| self.game.truncated(self.stops[self.stop]))
    }

    /// The position at a stop, and the disc that was placed there.
    pub fn turn_at(&self, stop: usize) -> (Position, Option<Square>) {
        let ply = self.stops[stop];
        (self.game.position_after(ply), self.game.moves().get(ply).and_then(|it| it.square()))
    }

    /// The move under discussion, after the moves that lead to it: the one last tried, or else the
    /// one that was played from here.
    pub fn subject(&self) -> Option<(Game, Move)> {
        let Some(trial) = &self.trial else {
            return Some((self.line(), self.turn_at(self.stop).1?.into()));
        };
        let ply = trial.moves().iter().rposition(|&played| played != Move::Pass)?;
        Some((trial.truncated(ply), trial.moves()[ply]))
    }

    pub fn verdict(&self) -> Option<Verdict<'_>> {
        let (before, played) = self.subject()?;
        self.review.notebook.verdict(before.position(), played)
    }

    /// Whether the verdict is the coach's last word.
    pub fn is_judged(&self) -> bool {
        self.about_subject(Effort::Study).all(|question| !self.review.notebook.is_open(&question))
    }

    /// Whether the same goes for the value of every legal move.
    pub fn is_valued(&self) -> bool {
        let mut questions = about_all_moves(self.line().position(), Effort::Study);
        questions.all(|question| !self.review.notebook.is_open(&question))
    }

    /// Best play from the position on the board, as far as it is known.
    pub fn best_line(&self) -> &[Move] {
        let of_played = self.verdict().filter(|_| !self.is_trying()).map(|verdict| verdict.best);
        let best = of_played.or_else(|| self.review.notebook.best(self.line().position()));
        best.map_or(&[], |best| &best.line)
    }

    /// The legal moves that have a value so far.
    pub fn choices(&self) -> Vec<Choice> {
        let (position, notebook) = (self.line().position(), &self.review.notebook);
        let choice = |square: Square| {
            let (value, best) =
                (notebook.verdict(position, square.into())?.value, notebook.best(position)?);
            let is_best = value.is_exact == best.is_exact
                && value.score.whole_discs() >= best.score.whole_discs();
            Some(Choice { square, value, is_best })
        };
        position.legal_moves().filter_map(choice).collect()
    }

    pub fn turning_point(&self) -> Option<usize> {
        self.stops.binary_search(&self.review.turning_point()?).ok()
    }

    /// The stop of the next mistake, going round to the first after the last.
    pub fn next_mistake(&self) -> Option<usize> {
        let is_mistake = |&stop: &usize| {
            self.review.verdict(self.stops[stop]).is_some_and(|verdict| verdict.is_mistake())
        };
        (self.stop + 1..self.stops.len()).chain(0..=self.stop).find(is_mistake)
    }

    pub fn go_to(&mut self, stop: usize) {
        self.stop = stop.min(self.last_stop());
        self.trial = None;
    }

    pub fn back(&mut self) {
        match self.subject().filter(|_| self.is_trying()) {
            Some((before, _)) => self.follow(before),
            None => self.go_to(self.stop.saturating_sub(1)),
        }
    }

    /// On with the game or, in a trial, with the best move.
    pub fn forward(&mut self) {
        if !self.is_trying() {
            self.go_to(self.stop + 1);
        } else if let Some(&Move::Place(square)) = self.best_line().first() {
            self.try_after(self.line(), square).expect("the best move is legal");
        }
    }

    /// Places a disc at the end of `line`, which leads through the present stop.
    pub fn try_after(&mut self, mut line: Game, square: Square) -> Result<(), IllegalMove> {
        line.place(square)?;
        self.follow(past_any_pass(line));
        Ok(())
    }

    /// A line that is the game's own is no trial.
    fn follow(&mut self, line: Game) {
        match self.stops.binary_search(&line.moves().len()) {
            Ok(stop) if self.game.moves().starts_with(line.moves()) => self.go_to(stop),
            _ => self.trial = Some(line),
        }
    }

    /// The next job: a glance at everything, then a study of what is on the board, then of the game.
    pub fn agenda(&self) -> Vec<Question> {
        let is_open = |question: &Question| self.review.notebook.is_open(question);
        let on_board_first = |effort| {
            let on_board = about_all_moves(self.line().position(), effort);
            self.about_subject(effort).chain(on_board).chain(self.review.open_questions(effort))
        };
        let other_moves = self.game.positions().flat_map(|it| about_all_moves(it, Effort::Glance));
        let glances: Vec<_> =
            on_board_first(Effort::Glance).chain(other_moves).filter(is_open).collect();
        if glances.is_empty() {
            on_board_first(Effort::Study).filter(is_open).take(BATCH).collect()
        } else {
            glances
        }
    }

    fn about_subject(&self, effort: Effort) -> impl Iterator<Item = Question> {
        (self.subject().into_iter())
            .flat_map(move |(before, played)| Question::about(before.position(), [played], effort))
    }
}

fn about_all_moves(position: Position, effort: Effort) -> impl Iterator<Item = Question> {
    Question::about(position, position.legal_moves().map(Move::Place), effort)
}

fn past_any_pass(mut game: Game) -> Game {
    if game.position().must_pass() {
        game.play(Move::Pass).expect("the pass is forced");
    }
    game
}
