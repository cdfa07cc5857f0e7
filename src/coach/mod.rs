//! Judges a move and explains it; puzzles, the course and drills.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

pub mod first_lesson;
pub mod hint;
mod practice;
pub mod puzzle;
pub mod review;

pub use practice::{Drill, NextStep, Practice, Progress, SEARCHED_GAMES, SOLVED_TO_PASS};
