//! The boards of the course: for each idea a demonstration, and then the exercises.

use std::sync::LazyLock;

use crate::coach::review::{Idea, Reason, reasons};
use crate::engine::{Color, Move, Position, Square};

/// In each chapter.
pub const EXERCISES: usize = 5;

/// A position in which one move is clearly best, and the chapter's idea tells why.
pub struct Example {
    pub position: Position,
    pub best: Vec<Move>,
    pub tempting: Vec<Move>,
    /// Why the tempting line is worse.
    pub reason: Reason,
}

static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/course.txt").lines();
    (lines.filter(|line| !line.starts_with('#')))
        .map(|line| read(line).expect("an example is a board and two lines that show its idea"))
        .collect()
});

fn read(line: &str) -> Option<Example> {
    let mut fields = line.split(" | ");
    let (chapter, position) = (fields.next()?, diagram(fields.next()?)?);
    let mut next_line = || -> Option<Vec<Move>> {
        fields.next()?.split(' ').map(|played| played.parse().ok()).collect()
    };
    let (best, tempting) = (next_line()?, next_line()?);
    let mut found = reasons(position, &tempting, &best).into_iter();
    let reason = found.find(|reason| reason.flaw.idea().id() == chapter)?;
    Some(Example { position, best, tempting, reason })
}

/// Rows from the top, with `X` for Black, who is to move, and `O` for White.
pub fn diagram(rows: &str) -> Option<Position> {
    let cells = || Square::all().zip(rows.bytes().filter(|&cell| cell != b' '));
    let discs = |sign| cells().filter(|&(_, cell)| cell == sign).map(|(at, _)| at).collect();
    Position::from_discs(discs(b'X'), discs(b'O'), Color::Black)
}

fn chapter(idea: Idea) -> impl Iterator<Item = &'static Example> {
    EXAMPLES.iter().filter(move |example| example.reason.flaw.idea() == idea)
}

impl Example {
    pub fn demonstration(idea: Idea) -> &'static Example {
        chapter(idea).next().expect("every idea has a chapter")
    }

    /// `index` is below [`EXERCISES`].
    pub fn exercise(idea: Idea, index: usize) -> &'static Example {
        chapter(idea).nth(1 + index).expect("every chapter has all its exercises")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::review::Verdict;
    use crate::engine::analysis::report::Unattended;
    use crate::engine::analysis::values::Depth;
    use crate::jobs::Brain;

    #[test]
    fn the_engine_finds_each_answer_best_and_every_other_move_a_mistake() {
        let mut brain = Brain::new(1);
        for idea in Idea::ALL {
            assert_eq!(chapter(idea).count(), 1 + EXERCISES, "{idea:?}");
            for (index, Example { position, best, .. }) in chapter(idea).enumerate() {
                let is_late = position.empties().len() <= 14;
                let depth = if is_late { Depth::Exact } else { Depth::Plies(8) };
                let values = brain.value_moves(*position, depth, &Unattended).unwrap();
                let second = Verdict::new(*position, &values[1], &values[0]);
                assert!(values[0].played == best[0] && second.is_mistake(), "{idea:?} {index}");
            }
        }
    }
}
