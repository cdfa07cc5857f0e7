//! Snake Battle's screens. They open on top of Reversi's.

mod arena;
mod art;
mod card_view;
mod editor;
mod exchange;
mod form;
mod help;
mod ladder;
mod league;
mod lineup;
mod menu;
mod passport;
mod password;
mod picker;
mod scenery;
mod show;
#[cfg(test)]
mod tests;
mod tour;
mod verdict;

pub use exchange::is_for_snakes;
pub use menu::PictureMenu;
