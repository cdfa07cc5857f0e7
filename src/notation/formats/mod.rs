//! One file or folder per format.

pub(super) mod board_string;
pub(super) mod fen;
pub(super) mod figure;
pub(super) mod format;
pub(super) mod labelled;
pub(super) mod link;
pub(super) mod pgn;
pub(super) mod transcript;
pub(super) mod tree;
pub(super) mod turn_link;
pub(super) mod wthor;
