//! The boards of the course: for each idea a demonstration, and then the exercises.

use std::sync::LazyLock;

use super::measure::Measure;
use crate::coach::review::{Idea, Reason, reasons};
use crate::engine::{Color, Level, Move, Position, Square};

/// In each chapter.
pub const EXERCISES: usize = 5;

/// A position in which one move is clearly best, and the chapter's way of counting finds it.
pub struct Example {
    pub position: Position,
    pub measure: Measure,
    /// In a demonstration, each goes on with best play.
    pub best: Vec<Move>,
    pub tempting: Vec<Move>,
}

static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/course.txt").lines();
    (lines.filter(|line| !line.starts_with('#')))
        .map(|line| read(line).expect("an example is a measure, a board and two lines"))
        .collect()
});

fn read(line: &str) -> Option<Example> {
    let mut fields = line.split(" | ");
    let (measure, position) = (Measure::from_id(fields.next()?)?, diagram(fields.next()?)?);
    let mut next_line = || -> Option<Vec<Move>> {
        fields.next()?.split(' ').map(|played| played.parse().ok()).collect()
    };
    Some(Example { position, measure, best: next_line()?, tempting: next_line()? })
}

/// Rows from the top, with `X` for Black, who is to move, and `O` for White.
pub fn diagram(rows: &str) -> Option<Position> {
    let cells = || Square::all().zip(rows.bytes().filter(|&cell| cell != b' '));
    let discs = |sign| cells().filter(|&(_, cell)| cell == sign).map(|(at, _)| at).collect();
    Position::from_discs(discs(b'X'), discs(b'O'), Color::Black)
}

fn chapter(idea: Idea) -> impl Iterator<Item = &'static Example> {
    EXAMPLES.iter().filter(move |example| example.measure.idea() == idea)
}

/// The opponent to try an idea on: one whose habit or short sight neglects it.
pub fn sparring_partner(idea: Idea) -> Level {
    match idea {
        Idea::Corners => Level::Random,
        Idea::BesideCorners => Level::Greedy,
        Idea::Frontier => Level::Giga1,
        Idea::Mobility => Level::Giga2Half,
        Idea::Stability => Level::Giga2,
        Idea::Edges => Level::Giga3Half,
        Idea::Access | Idea::Parity => Level::Giga3,
        Idea::Tempo | Idea::Diagonals => Level::Giga4Half,
        Idea::Counting => Level::Giga4,
    }
}

impl Example {
    pub fn demonstration(idea: Idea) -> &'static Example {
        chapter(idea).next().expect("every idea has a chapter")
    }

    /// `index` is below [`EXERCISES`].
    pub fn exercise(idea: Idea, index: usize) -> &'static Example {
        chapter(idea).nth(1 + index).expect("every chapter has all its exercises")
    }

    /// The tempting move's, and the best move's.
    pub fn squares(&self) -> [Square; 2] {
        [&self.tempting, &self.best]
            .map(|line| line[0].square().expect("no line begins with a pass"))
    }

    /// What the tempting line of a demonstration leads to, in the terms of its chapter.
    pub fn reason(&self) -> Option<Reason> {
        let mut found = reasons(self.position, &self.tempting, &self.best).into_iter();
        found.find(|reason| reason.flaw.idea() == self.measure.idea())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::{Attempt, Puzzle, Standing, Task};
    use crate::coach::review::tests::answer;
    use crate::engine::SquareSet;
    use crate::jobs::Brain;

    #[test]
    fn the_judge_accepts_just_the_moves_that_meet_an_exercises_words() {
        for idea in Idea::ALL {
            assert_eq!(chapter(idea).count(), 1 + EXERCISES, "{idea:?}");
            assert!(Example::demonstration(idea).reason().is_some(), "{idea:?}");
            for (index, example) in chapter(idea).enumerate() {
                let (position, mut brain) = (example.position, Brain::new(1));
                let is_accepted = |&square: &Square| {
                    let mut attempt = Attempt::new(Puzzle { position, task: Task::GoodMove });
                    attempt.play(square.into()).unwrap();
                    answer(&mut brain, attempt.open_questions(), &mut attempt.notebook);
                    attempt.standing() == Standing::Solved
                };
                let accepted: SquareSet = position.legal_moves().filter(is_accepted).collect();
                assert_eq!(accepted, example.measure.answers(position), "{idea:?} {index}");
                assert_eq!(accepted, example.squares()[1].into(), "{idea:?} {index}");
            }
        }
    }
}
