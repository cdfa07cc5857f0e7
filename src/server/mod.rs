//! `giga-serve`: serves the site, and relays live games. It keeps no accounts and writes no file.

mod address;
mod command;
mod listener;
mod site;
mod socket;

pub use command::run;
