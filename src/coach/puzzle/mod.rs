//! Puzzles: endgames to win, moves to find, openings to remember, and the boards of the course.

mod attempt;
mod compose;
mod course;
mod measure;
mod source;
mod task;
#[cfg(test)]
pub(crate) mod tests;

pub use attempt::{Attempt, Standing};
pub use compose::{EndgameRecipe, Grade, Recipe};
pub use course::{EXERCISES, Example, diagram, sparring_partner};
pub use measure::Measure;
pub use source::{Endgame, Origin, Run, Source, Try};
pub use task::{Puzzle, Task};
