//! One file per screen or window: lay out, draw, and turn input into commands.
//!
//! The [`App`] keeps a stack of screens above the title. `screen.rs` says what a screen is and may
//! do, and `dialog.rs` the same for a window that only asks.

mod app;
mod board;
mod bubble;
mod coach;
mod copper;
mod dates;
mod dealing;
mod description;
mod dialog;
#[cfg(test)]
mod driver;
mod face;
mod files;
mod finale;
mod friends;
mod game;
mod help;
mod insert_disk;
mod library;
mod menus;
mod new_game;
mod opponents;
mod options;
mod oscilloscope;
mod portrait;
mod question;
mod reception;
mod records;
mod saves;
mod score_cards;
mod screen;
mod snakes;
mod sound_switch;
mod stack;
mod stars;
mod study;
#[cfg(test)]
mod tests;
mod title;
mod toast;
mod uncopied;

pub use app::{App, Launch};
