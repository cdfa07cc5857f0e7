//! Goes through a game: what each move cost and why, and where the game was lost.

mod answering;
mod card;
mod flaw;
mod line;
mod notebook;
mod praise;
mod reason;
mod shapes;
mod story;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

pub use answering::Pace;
pub use card::{Card, Loss, PHASES};
pub use flaw::{Flaw, Idea};
pub use notebook::Notebook;
pub use praise::{Daring, Praise};
#[cfg(test)]
pub(crate) use reason::tests::examples;
pub use reason::{Reason, reasons};
pub use story::Story;
pub use verdict::{Quality, Value, Verdict};

pub use crate::engine::analysis::question::{EXACT_EMPTIES, Effort, Question};
use crate::engine::{Color, Game, Move, Position, Score};

/// A game and what is known about it so far.
#[derive(Clone, Debug)]
pub struct Review {
    /// Each move with the position before it, passes included.
    turns: Vec<(Position, Move)>,
    end: Position,
    pub notebook: Notebook,
}

impl Review {
    pub fn new(game: &Game) -> Review {
        let turns = game.positions().zip(game.moves().iter().copied()).collect();
        Review { turns, end: game.position(), notebook: Notebook::default() }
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

    /// The verdict on the move made after `ply` others, unless it is a pass or not yet valued.
    pub fn verdict(&self, ply: usize) -> Option<Verdict<'_>> {
        let &(position, played) = self.turns.get(ply)?;
        self.notebook.verdict(position, played.square()?.into())
    }

    /// Every verdict so far, with its ply.
    pub fn verdicts(&self) -> impl Iterator<Item = (usize, Verdict<'_>)> {
        (0..self.turns.len()).filter_map(|ply| Some((ply, self.verdict(ply)?)))
    }

    /// If the move at `ply` went against a rule of thumb, was the best, and the rule a mistake.
    pub fn praise(&self, ply: usize) -> Option<Praise<'_>> {
        let &(position, played) = self.turns.get(ply)?;
        let studied = |candidate| self.notebook.verdict_by(position, candidate, Effort::Study);
        let (daring, natural) = praise::daring(position, played)?;
        let natural = studied(natural.into()).filter(Verdict::is_mistake)?;
        (studied(played)?.cost() == 0).then_some(Praise { daring, natural })
    }

    /// `None` until every position has a value.
    pub fn story(&self) -> Option<Story> {
        let leads: Option<Vec<_>> = (0..=self.turns.len()).map(|ply| self.lead(ply)).collect();
        Story::of(&leads?, self.end)
    }

    /// What `color`'s moves have lost, by phase and by idea.
    pub fn card(&self, color: Color) -> Card {
        let own = self.verdicts().filter(|(_, verdict)| verdict.mover() == color);
        Card::sum(own.map(|(_, verdict)| Card::of(&verdict)))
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
        let own = self.verdicts().filter(|(_, verdict)| verdict.mover() == color);
        let (moves, discs) =
            own.fold((0, 0), |(n, sum), (_, verdict)| (n + 1, sum + verdict.cost()));
        (moves > 0).then(|| discs as f32 / moves as f32)
    }

    /// The side that lost more discs on an average move, of those that have moved.
    pub fn weaker_side(&self) -> Option<Color> {
        let losses = Color::ALL.into_iter().filter_map(|it| Some((it, self.average_loss(it)?)));
        losses.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(color, _)| color)
    }

    /// The ply of the move that decided the game: of the loser's moves since they last stood level
    /// or better, the one that cost most of their chances. In a draw either side may have made it.
    /// An unfinished game has not turned on anything less than a mistake.
    pub fn turning_point(&self) -> Option<usize> {
        let result = self.lead(self.turns.len())?.score;
        let has_won = |color| match color {
            Color::Black => result > Score::DRAW,
            Color::White => result < Score::DRAW,
        };
        let slips: Vec<_> = (self.verdicts())
            .filter(|(_, verdict)| !has_won(verdict.mover()) && verdict.chances_lost() > 0.0)
            .collect();
        let last_hope = slips.iter().rposition(|(_, verdict)| verdict.best.score >= Score::DRAW);
        (slips[last_hope.unwrap_or(0)..].iter())
            .max_by(|(_, a), (_, b)| a.chances_lost().total_cmp(&b.chances_lost()))
            .filter(|(_, verdict)| self.end.is_over() || verdict.is_mistake())
            .map(|&(ply, _)| ply)
    }

    /// The plies of `color`'s three mistakes that lost most discs, in the order of play.
    pub fn costliest_mistakes(&self, color: Color) -> Vec<usize> {
        let own = self.verdicts().filter(|(_, it)| it.mover() == color && it.is_mistake());
        let mut mistakes: Vec<_> = own.map(|(ply, verdict)| (-verdict.cost(), ply)).collect();
        mistakes.sort_by_cached_key(|&(gain, _)| gain);
        let mut plies: Vec<_> = mistakes.into_iter().take(3).map(|(_, ply)| ply).collect();
        plies.sort_by_cached_key(|&ply| ply);
        plies
    }

    /// The positions in which `color` had a proved win and let it go.
    pub fn wins_thrown_away(&self, color: Color) -> impl Iterator<Item = Position> {
        (self.verdicts())
            .filter(move |(_, verdict)| verdict.mover() == color && verdict.throws_away_win())
            .map(|(_, verdict)| verdict.position)
    }
}
