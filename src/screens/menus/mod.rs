//! The menus of the title and of the game.

mod action;
mod items;
mod perform;

pub use action::{Action, Place};
pub use items::show;
pub use perform::perform;
