//! The review that a player meets: one lesson, at most three moments, and what to do next.

mod evidence;
mod pages;
mod screen;

pub use screen::{Pupils, ReviewEnd, ReviewScreen};
