//! The first moves: their names, the book, and random ones that leave the sides level.

pub mod balanced;
pub mod book;
pub mod names;
