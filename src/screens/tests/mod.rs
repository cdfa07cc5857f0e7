//! The Reversi screens, played from the outside.

mod looks;
