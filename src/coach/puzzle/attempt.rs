//! A puzzle being played out: against perfect defence, for one move, or along an opening.

use super::task::{Puzzle, Task};
use crate::coach::review::{Effort, Notebook, Question, Verdict};
use crate::engine::{Color, Game, IllegalMove, Move, Position, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing<'a> {
    /// [`Attempt::open_questions`] must be answered first.
    Waiting,
    /// The player chooses. The move is one that would do.
    ToPlay(Move),
    /// The other side's move, or a forced pass by either side.
    Follows(Move),
    /// The player's last move let the win go, or was not good enough.
    Slipped(Verdict<'a>),
    /// The player's last move left the opening, which goes on with this one.
    Strayed(Move),
    Solved,
    /// There never was a win, which only a tampered save can bring about.
    Unsound,
}

#[derive(Clone, Debug)]
enum Goal {
    Win,
    GoodMove,
    /// To follow an opening of this name, turned or mirrored in any way.
    Line(String, Game),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    game: Game,
    player: Color,
    goal: Goal,
    pub notebook: Notebook,
}

impl Attempt {
    /// The puzzle must be sound.
    pub fn new(puzzle: impl Into<Puzzle>) -> Attempt {
        let Puzzle { position, task } = puzzle.into();
        let game = Game::new(position);
        let goal = match task {
            Task::Win => Goal::Win,
            Task::GoodMove => Goal::GoodMove,
            Task::Recall { opening, answer } => {
                let mut line = game.clone();
                line.play(answer.into()).expect("the answer to a sound puzzle is legal");
                Goal::Line(opening, line)
            }
        };
        Attempt { game, player: position.to_move(), goal, notebook: Notebook::default() }
    }

    /// `player` is to make their side's moves of `line`.
    pub fn of_opening(name: &str, line: Game, player: Color) -> Attempt {
        let (game, goal) = (Game::new(line.start()), Goal::Line(name.to_owned(), line));
        Attempt { game, player, goal, notebook: Notebook::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn player(&self) -> Color {
        self.player
    }

    /// What to come back to if the player fails now. In an opening, that is the move in hand.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let start = self.game.start();
        let (position, task) = match (&self.goal, self.standing()) {
            (Goal::Win, _) => (start, Task::Win),
            (Goal::GoodMove, _) => (start, Task::GoodMove),
            (Goal::Line(name, _), standing) => {
                let (position, answer) = match standing {
                    Standing::ToPlay(answer) => (self.game.position(), answer),
                    Standing::Strayed(answer) => (self.last_choice()?.0, answer),
                    _ => return None,
                };
                (position, Task::Recall { opening: name.clone(), answer: answer.square()? })
            }
        };
        Some(Puzzle { position, task })
    }

    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.game.play(played)
    }

    /// Goes back to the first position, or to before the move that left an opening, and keeps what
    /// the engine has proved.
    pub fn restart(&mut self) {
        let has_strayed = matches!(self.standing(), Standing::Strayed(_));
        self.game = self.game.truncated(if has_strayed { self.game.moves().len() - 1 } else { 0 });
    }

    pub fn open_questions(&self) -> Vec<Question> {
        let (choice, position) = (self.last_choice(), self.game.position());
        let (choice, position) = match self.goal {
            Goal::Win => (choice, Some(position)),
            Goal::GoodMove => (choice, Some(self.game.start())),
            Goal::Line(..) => (None, None),
        };
        let last = (choice.into_iter())
            .flat_map(|(position, played)| Question::about(position, [played], Effort::Study));
        let next = position.into_iter().flat_map(|it| Question::about(it, [], Effort::Study));
        last.chain(next).filter(|question| self.notebook.is_open(question)).collect()
    }

    pub fn standing(&self) -> Standing<'_> {
        let standing = match &self.goal {
            Goal::Win => self.towards_win(),
            Goal::GoodMove => self.towards_good_move(),
            Goal::Line(_, line) => self.along(line),
        };
        standing.unwrap_or(Standing::Waiting)
    }

    fn towards_win(&self) -> Option<Standing<'_>> {
        if let Some((position, played)) = self.last_choice() {
            let verdict = self.notebook.verdict_by(position, played, Effort::Study)?;
            if verdict.throws_away_win() {
                return Some(Standing::Slipped(verdict));
            }
        }
        let position = self.game.position();
        if position.is_over() {
            let has_won = position.leader() == Some(self.player);
            return Some(if has_won { Standing::Solved } else { Standing::Unsound });
        }
        Some(match self.notebook.best_by(position, Effort::Study)? {
            best if position.to_move() != self.player || position.must_pass() => {
                Standing::Follows(best.played)
            }
            best if best.is_exact && best.score > Score::DRAW => Standing::ToPlay(best.played),
            _ => Standing::Unsound,
        })
    }

    fn towards_good_move(&self) -> Option<Standing<'_>> {
        let Some((position, played)) = self.last_choice() else {
            let best = self.notebook.best_by(self.game.start(), Effort::Study)?;
            return Some(Standing::ToPlay(best.played));
        };
        let verdict = self.notebook.verdict_by(position, played, Effort::Study)?;
        Some(if verdict.is_mistake() { Standing::Slipped(verdict) } else { Standing::Solved })
    }

    fn along(&self, line: &Game) -> Option<Standing<'_>> {
        let (plies, position) = (self.game.moves().len(), self.game.position());
        let is_on_line = |position: Position, plies: usize| {
            position.board().canonical() == line.position_after(plies).board().canonical()
        };
        let move_at = |from: Position, ply: usize| {
            let mut moves = line.moves().get(ply).copied().into_iter().chain(from.choices());
            moves.find(|&played| from.play(played).is_ok_and(|after| is_on_line(after, ply + 1)))
        };
        Some(if !is_on_line(position, plies) {
            Standing::Strayed(move_at(self.last_choice()?.0, plies - 1)?)
        } else if plies == line.moves().len() {
            Standing::Solved
        } else if position.to_move() == self.player && !position.must_pass() {
            Standing::ToPlay(move_at(position, plies)?)
        } else {
            Standing::Follows(move_at(position, plies)?)
        })
    }

    /// The last move with the position before it, if the player made it.
    fn last_choice(&self) -> Option<(Position, Move)> {
        let (&played, earlier) = self.game.moves().split_last()?;
        let position = self.game.position_after(earlier.len());
        (position.to_move() == self.player).then_some((position, played))
    }
}
