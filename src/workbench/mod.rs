//! The pixel toolkit: canvas, palette, font, gadgets, requesters, menus and focus.

mod canvas;
mod geometry;
mod input;

pub use canvas::{Canvas, Rgb};
pub use geometry::{Point, Rect};
pub use input::{Input, Key, Pointer};
