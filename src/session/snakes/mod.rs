//! Snake Battle as the session carries it out: every change to the club is made here.

mod command;
mod event;
mod selection;
mod state;

pub use command::SnakeCommand;
pub use event::SnakeEvent;
pub use selection::SnakeSelection;
pub(super) use state::SnakeSession;
