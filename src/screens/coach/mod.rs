//! The coach: the review of a game, puzzles, the course, and a player's progress.

mod course;
pub(super) mod demonstration;
mod exercise;
mod lesson;
mod next_step;
mod progress;
mod puzzles;
mod rating_curve;
mod review;
mod room;
mod sparring;
pub(super) mod stage;
#[cfg(test)]
pub(super) mod tests;
pub(super) mod voice;
pub(super) mod words;

pub use course::{Chapter, Contents};
pub use lesson::Lesson;
pub use progress::Progress;
pub use puzzles::{Puzzles, Solving};
pub use review::{Pupils, ReviewEnd, ReviewScreen};
pub use room::CoachRoom;
