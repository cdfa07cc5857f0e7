//! The canvas, and what is drawn on it.

pub(super) mod canvas;
pub(super) mod font;
pub(super) mod geometry;
pub(super) mod metrics;
pub(super) mod sprite;
pub(super) mod theme;
