//! The pictures in full colour: the opponents' portraits, and the logo, stars and icons.

mod cast;
mod emblem;
mod picture;
mod pose;
pub mod sheet;
#[cfg(test)]
mod tests;

pub use cast::Portrait;
pub use emblem::Emblem;
pub use pose::{Mouth, Pose};
