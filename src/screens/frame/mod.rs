//! What carries the screens: the frame, the stack, and what a screen is.

pub(super) mod app;
pub(super) mod description;
pub(super) mod dialog;
pub(super) mod root;
pub(super) mod screen;
pub(super) mod stack;
mod waiting;
