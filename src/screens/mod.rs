//! One file per screen or window: lay out, draw, and turn input into commands.
//!
//! The [`App`] keeps a stack of screens above the title. `screen.rs` says what a screen is and may
//! do, and `dialog.rs` the same for a window that only asks.

mod board;
mod boot;
mod coach;
mod decor;
mod dialogs;
#[cfg(test)]
mod driver;
mod ending;
mod film;
mod finale;
mod frame;
mod friends;
mod game;
mod library;
mod menus;
mod new_game;
mod opponents;
mod parts;
mod portrait;
mod records;
mod saves;
mod snakes;
mod study;
#[cfg(test)]
mod tests;
mod title;

pub use frame::app::{App, Launch};
