//! The Reversi board, for play, replay, review and lessons alike.

mod disc;
mod layout;
mod paint;
mod palette;
mod ripple;
mod scene;
mod view;

pub use layout::BoardArea;
pub use paint::{draw_disc, draw_hint};
pub use palette::{Inks, Palette};
pub use scene::Scene;
pub use view::BoardView;
