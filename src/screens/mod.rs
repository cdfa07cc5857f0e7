//! One file per screen or window: lay out, draw, and turn input into commands.
//!
//! The [`App`] keeps a stack of [`Screen`]s, with the board at the bottom. Only the top one gets
//! input. All that they share lies on the [`Desk`].

mod app;
mod board;
mod caption;
mod coach;
mod description;
mod desk;
#[cfg(test)]
mod driver;
mod files;
mod game;
mod help;
mod insert_disk;
mod menus;
mod new_game;
mod options;
mod portrait;
mod question;
mod records;
mod score_cards;
mod sitting;
mod snakes;
#[cfg(test)]
mod tests;
mod toast;
mod troubles;
mod verdict;

pub use app::{App, Launch};
use desk::Desk;

use crate::platform::Event;
use crate::workbench::Ui;

trait Screen {
    /// Lays out, draws and takes input. It runs several times a frame, and under windows too, so
    /// it changes things only in answer to input.
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk);

    /// A window lets the screens below it show. A full screen paints the whole canvas.
    fn is_window(&self) -> bool {
        true
    }

    /// Runs once a frame while this is the top screen: the place for whatever goes by the clock.
    fn update(&mut self, _desk: &mut Desk) {}

    /// Runs when this has become the top screen again.
    fn uncovered(&mut self, _desk: &mut Desk) {}

    /// Is offered every event but input, from the top screen down, until one returns true.
    fn hear(&mut self, _event: &Event, _desk: &mut Desk) -> bool {
        false
    }
}
