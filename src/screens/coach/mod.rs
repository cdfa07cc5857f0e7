//! The coach: the review of a game, puzzles, and a first lesson.

mod demonstration;
mod lesson;
mod puzzles;
mod review;
mod stage;
#[cfg(test)]
mod tests;
mod words;

pub use lesson::Lesson;
pub use puzzles::Puzzles;
pub use review::ReviewScreen;
