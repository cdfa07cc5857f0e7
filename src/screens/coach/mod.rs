//! The coach: words for the study board, puzzles, and a first lesson.

pub(super) mod demonstration;
mod lesson;
mod puzzles;
pub(super) mod stage;
#[cfg(test)]
pub(super) mod tests;
pub(super) mod words;

pub use lesson::Lesson;
pub use puzzles::{Puzzles, file_drills};
