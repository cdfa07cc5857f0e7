//! The pixel toolkit: canvas, palette, font, gadgets, requesters, menus and focus.
//!
//! Gadgets are methods of [`Ui`], called afresh in every pass; `ui.rs` explains the passes.

mod drawing;
mod gadgets;
mod input;
#[cfg(test)]
mod tests;
mod ui;

pub use drawing::canvas::{Canvas, Rgb};
pub use drawing::font::{CHAR_WIDTH, LINE_HEIGHT, shortened, text_height, text_width, wrap_evenly};
pub use drawing::geometry::{Point, Rect};
pub use drawing::metrics::{LEAST_SQUARE, LEAST_TALL, Shape, Target};
pub use drawing::sprite::{Sprite, Sprites, picture_sections};
pub use drawing::theme::Theme;
pub use gadgets::answer::Answer;
pub use gadgets::button::Button;
pub use gadgets::form::Form;
pub use gadgets::grid::{Grid, GridOutcome};
pub use gadgets::label::Align;
pub use gadgets::list::{Column, List};
pub use gadgets::menu::{Item, Menu, MenuCursor, MenuOutcome};
pub use gadgets::scroll::Scroll;
pub use gadgets::text_field::TextField;
pub use gadgets::window::Window;
pub use input::aim::Aim;
pub use input::events::{Input, Key, Pointer};
pub use input::focus::{Focus, Gadget};
pub use input::hand::Hand;
pub use input::stroke::Stroke;
pub use ui::{Findings, GAP_X, GAP_Y, Pass, Selectable, TextEntry, Touch, Ui};
