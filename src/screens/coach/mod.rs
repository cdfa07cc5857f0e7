//! The coach: words for the study board, puzzles, the course, and a player's progress.

mod course;
pub(super) mod demonstration;
mod exercise;
mod lesson;
mod progress;
mod puzzles;
mod rating_curve;
pub(super) mod stage;
#[cfg(test)]
pub(super) mod tests;
pub(super) mod voice;
pub(super) mod words;

pub use course::{Chapter, Contents};
pub use lesson::Lesson;
pub use progress::Progress;
pub use puzzles::{Puzzles, Solving};
