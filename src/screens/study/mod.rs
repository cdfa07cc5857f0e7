//! The study board, for every game and position: step, branch, annotate, analyse and explore.

mod board;
mod buttons;
mod coaching;
mod command;
mod commentary;
mod controls;
mod explorer;
mod facts;
mod graph;
mod layout;
mod menus;
mod move_list;
mod note;
mod picture;
mod preparation;
mod set_up;
mod sides;
mod state;
#[cfg(test)]
mod tests;
mod values;
mod view;

pub use board::StudyBoard;
pub use preparation::RepertoireScreen;
