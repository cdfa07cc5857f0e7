//! The menus of the title and of the game.

mod action;
mod items;
mod perform;

pub use action::{Action, Place};
pub use items::{FULL_SCREEN_KEY, show};
pub use perform::perform;
