//! The pixel toolkit: canvas, palette, font, gadgets, requesters, menus and focus.
//!
//! Gadgets are methods of [`Ui`], called afresh in every pass; `ui.rs` explains the passes.

mod aim;
mod answer;
mod button;
mod canvas;
mod cycle;
mod focus;
mod font;
mod form;
mod geometry;
mod grid;
mod hand;
mod input;
mod label;
mod list;
mod menu;
mod metrics;
mod scroll;
mod sprite;
#[cfg(test)]
mod tests;
mod text_field;
mod theme;
mod ui;
mod window;

pub use aim::Aim;
pub use answer::Answer;
pub use button::Button;
pub use canvas::{Canvas, Rgb};
pub use focus::{Focus, Gadget};
pub use font::{CHAR_WIDTH, LINE_HEIGHT, shortened, text_height, text_width};
pub use form::Form;
pub use geometry::{Point, Rect};
pub use grid::{Grid, GridOutcome};
pub use hand::Hand;
pub use input::{Input, Key, Pointer};
pub use label::Align;
pub use list::{Column, List};
pub use menu::{Item, Menu, MenuCursor, MenuOutcome};
pub use metrics::{LEAST_SQUARE, LEAST_TALL, Shape, Target};
pub use scroll::Scroll;
pub use sprite::Sprites;
pub use text_field::TextField;
pub use theme::Theme;
pub use ui::{Findings, GAP_X, GAP_Y, Pass, Selectable, TextEntry, Touch, Ui};
pub use window::Window;
