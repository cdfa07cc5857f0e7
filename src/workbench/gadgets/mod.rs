//! Buttons, lists, menus and windows.

pub(super) mod answer;
pub(super) mod button;
pub(super) mod cycle;
pub(super) mod form;
pub(super) mod grid;
pub(super) mod label;
pub(super) mod list;
pub(super) mod menu;
pub(super) mod scroll;
pub(super) mod text_field;
pub(super) mod window;
