//! The programs and the public interface, used as a player or a script would use them.

#![cfg(not(target_arch = "wasm32"))]

mod api;
mod cli;
mod engine_commands;
mod exchange;
mod explore;
mod floors;
mod nboard;
mod opening;
mod review;
mod say;
#[cfg(all(feature = "server", feature = "workshop"))]
mod serve;
mod snakes;
mod solve;
mod tune;
mod wthor;
