//! Goes through a game: what each move cost and why, and where the game was lost.

mod answering;
mod card;
mod flaw;
mod lesson;
mod line;
mod notebook;
mod odds;
mod praise;
mod reason;
pub(crate) mod shapes;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

pub use card::{Card, Loss, PHASES};
pub use flaw::{Flaw, Idea};
pub use lesson::{Count, Fault, Lesson};
pub use notebook::Notebook;
pub use odds::Odds;
pub use praise::{Daring, Praise};
#[cfg(test)]
pub(crate) use reason::tests::examples;
pub use reason::{Reason, reasons};
pub use verdict::{Quality, Value, Verdict};

pub use crate::engine::analysis::question::{EXACT_EMPTIES, Effort, Question};
use crate::engine::{Color, Game, Move, Position, Score};

/// The least share of a point that a move must cost to be a moment of its game.
const MOMENT_CHANCE: f32 = 0.07;
/// In the first ten moves it takes this much: anything less is a nuance of the opening.
const OPENING_MOMENT_CHANCE: f32 = 0.25;
const OPENING_EMPTIES: usize = 50;
const MOST_MOMENTS: usize = 3;

/// A game and what is known about it so far.
#[derive(Clone, Debug)]
pub struct Review {
    /// Each move with the position before it, passes included.
    turns: Vec<(Position, Move)>,
    end: Position,
    /// So many moves at the start were drawn by lot, and are nobody's fault.
    drawn: usize,
    pub notebook: Notebook,
}

impl Review {
    pub fn new(game: &Game) -> Review {
        let turns = game.positions().zip(game.moves().iter().copied()).collect();
        Review { turns, end: game.position(), drawn: 0, notebook: Notebook::default() }
    }

    pub fn after_drawn(self, plies: usize) -> Review {
        Review { drawn: plies, ..self }
    }

    pub fn end(&self) -> Position {
        self.end
    }

    pub fn drawn_plies(&self) -> usize {
        self.drawn
    }

    /// What is still to be asked before the lesson and the moments of `color` are certain. That is
    /// less than half the work of the whole game.
    pub fn open_questions_of(&self, color: Color) -> Vec<Question> {
        let own = self.turns.iter().skip(self.drawn).rev().filter(|(at, _)| at.to_move() == color);
        let own = own.filter(|(_, played)| *played != Move::Pass);
        let questions = own.flat_map(|&(at, played)| Question::about(at, [played], Effort::Study));
        questions.filter(|question| self.notebook.is_open(question)).collect()
    }

    /// What is still to be asked before every move has a verdict by `effort`.
    ///
    /// The last move comes first: the engine's hash table then holds what each played move led to
    /// by the time the move is valued.
    pub fn open_questions(&self, effort: Effort) -> impl Iterator<Item = Question> {
        self.questions(effort).filter(|question| self.notebook.is_open(question))
    }

    fn questions(&self, effort: Effort) -> impl Iterator<Item = Question> {
        let moves = self.turns.iter().rev().flat_map(move |&(position, played)| {
            let natural = praise::daring(position, played).map(|(_, natural)| natural.into());
            Question::about(position, std::iter::once(played).chain(natural), effort)
        });
        Question::about(self.end, [], effort).chain(moves)
    }

    /// The share of the game that has been studied, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let open = self.open_questions(Effort::Study).count();
        1.0 - open as f32 / self.questions(Effort::Study).count().max(1) as f32
    }

    /// The verdict on the move made after `ply` others, unless it is a pass, drawn or not yet valued.
    pub fn verdict(&self, ply: usize) -> Option<Verdict<'_>> {
        let &(position, played) = self.turns.get(ply).filter(|_| ply >= self.drawn)?;
        self.notebook.verdict(position, played.square()?.into())
    }

    /// Every verdict so far, with its ply.
    pub fn verdicts(&self) -> impl Iterator<Item = (usize, Verdict<'_>)> {
        (0..self.turns.len()).filter_map(|ply| Some((ply, self.verdict(ply)?)))
    }

    pub fn verdicts_of(&self, color: Color) -> impl Iterator<Item = (usize, Verdict<'_>)> {
        self.verdicts().filter(move |(_, verdict)| verdict.mover() == color)
    }

    /// If the move at `ply` went against a rule of thumb, was the best, and the rule a mistake.
    pub fn praise(&self, ply: usize) -> Option<Praise<'_>> {
        let &(position, played) = self.turns.get(ply)?;
        let studied = |candidate| self.notebook.verdict_by(position, candidate, Effort::Study);
        let (daring, natural) = praise::daring(position, played)?;
        let natural = studied(natural.into()).filter(Verdict::is_mistake)?;
        (studied(played)?.cost() == 0).then_some(Praise { daring, natural })
    }

    /// What `color`'s moves have lost, by phase and by idea.
    pub fn card(&self, color: Color) -> Card {
        Card::sum(self.verdicts_of(color).map(|(_, verdict)| Card::of(&verdict)))
    }

    /// The number by which players know the move at `ply`. Passes are not counted.
    pub fn move_number(&self, ply: usize) -> usize {
        1 + self.turns.iter().take(ply).filter(|(_, played)| *played != Move::Pass).count()
    }

    /// Black's lead after `ply` moves.
    pub fn lead(&self, ply: usize) -> Option<Value> {
        let position = self.turns.get(ply).map_or(self.end, |&(position, _)| position);
        self.notebook.lead(position, Color::Black)
    }

    /// The discs that `color` lost on an average move.
    pub fn average_loss(&self, color: Color) -> Option<f32> {
        let own = self.verdicts_of(color);
        let (moves, discs) =
            own.fold((0, 0), |(n, sum), (_, verdict)| (n + 1, sum + verdict.cost()));
        (moves > 0).then(|| discs as f32 / moves as f32)
    }

    /// For a player as strong as `color` was in this game.
    pub fn odds(&self, color: Color) -> Odds {
        Odds { average_loss: self.average_loss(color).unwrap_or(0.0) }
    }

    /// The sides that have not won or, in a game that is not over, do not stand better.
    pub fn losers(&self) -> impl Iterator<Item = Color> {
        let lead = move |color| self.notebook.lead(self.end, color);
        Color::ALL.into_iter().filter(move |&it| lead(it).is_some_and(|it| it.score <= Score::DRAW))
    }

    /// The mistakes of `color` that cost a good share of their chances, each with that share.
    fn slips(&self, color: Color) -> Vec<(usize, f32)> {
        let (odds, mistakes) =
            (self.odds(color), self.verdicts_of(color).filter(|it| it.1.is_mistake()));
        let slip = |(ply, verdict): (usize, Verdict)| {
            let is_early = verdict.position.empties().len() > OPENING_EMPTIES;
            let least = if is_early { OPENING_MOMENT_CHANCE } else { MOMENT_CHANCE };
            Some((ply, odds.lost_by(&verdict))).filter(|&(_, lost)| lost >= least)
        };
        mistakes.filter_map(slip).collect()
    }

    /// The ply of the costliest slip of `color` since they last stood level or better.
    pub fn fall(&self, color: Color) -> Option<usize> {
        let is_hopeful = |(_, verdict): &(usize, Verdict)| {
            verdict.best.score > Score::DRAW
                || verdict.best.score == Score::DRAW && verdict.cost() > 0
        };
        let last_hope = self.verdicts_of(color).filter(is_hopeful).last().map_or(0, |(ply, _)| ply);
        let since = self.slips(color).into_iter().filter(|&(ply, _)| ply >= last_hope);
        since.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(ply, _)| ply)
    }

    /// The ply of the loser's move that decided the game. In a draw it is the later of both sides'.
    pub fn turning_point(&self) -> Option<usize> {
        self.losers().filter_map(|color| self.fall(color)).max()
    }

    /// The plies of the few moves of `color` that are worth a look, in the order of play: the one
    /// that lost the game, and those that cost most chances.
    pub fn moments(&self, color: Color) -> Vec<usize> {
        let (mut slips, fall) = (self.slips(color), self.fall(color));
        slips.sort_by_cached_key(|&(ply, lost)| (Some(ply) != fall, (-1000.0 * lost) as i32));
        let mut plies: Vec<_> = slips.into_iter().take(MOST_MOMENTS).map(|(ply, _)| ply).collect();
        plies.sort_by_cached_key(|&ply| ply);
        plies
    }

    pub fn lesson(&self, color: Color) -> Option<Lesson> {
        let own: Vec<_> = self.verdicts_of(color).collect();
        let fall =
            self.fall(color).filter(|_| self.end.leader() != Some(color) || !self.end.is_over());
        Lesson::of(&own, self.odds(color), fall)
    }

    /// The positions in which `color` had a proved win and let it go.
    pub fn wins_thrown_away(&self, color: Color) -> impl Iterator<Item = Position> {
        (self.verdicts_of(color))
            .filter(|(_, verdict)| verdict.throws_away_win())
            .map(|(_, verdict)| verdict.position)
    }
}
