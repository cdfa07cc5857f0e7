//! Looking ahead: selectively in the midgame, and exactly to the end of the game.
//!
//! | Part | File | Method |
//! |---|---|---|
//! | Driver | `deepening.rs` | Iterative deepening, two plies at a time, with aspiration windows. Near the end, selective solutions of rising confidence lead up to the exact one, which closes in with null windows. |
//! | Tree | `pvs.rs` | Principal-variation search with a hash table and a look at the children's entries. The last three plies use a small table that stays in the processor's cache. |
//! | Order | `ordering.rs` | The table's move, then a shallow search of each move, less the replies it leaves. In the last three plies, mobility and corners stand in for that search. |
//! | History | `history.rs` | How often each square was good enough of late. It counts in every order, and alone at the last ply. |
//! | Pruning | `probcut.rs` | Multi-ProbCut, with margins fitted by empty squares and by both depths. Against the clock, moves after the third are first tried two plies less deeply. |
//! | Last 11 squares | `endgame.rs` | Fastest first with a small table for each thread; from 5 squares by parity alone |
//! | Stable discs | `stability.rs` | A ceiling on the score, which cuts off hopeless nodes |
//! | Threads | `team.rs` | All threads search the same tree through a lock-free table, put off moves that another is at (ABDADA), and leave a node that another has settled |
//!
//! The innermost loops are a `Kernel`: plain Rust, AVX2, AVX-512 or NEON, picked at run time, or
//! 128-bit SIMD in the browser. AVX-512 sorts eight moves at once, and plays the last three squares
//! in every order at once. All visit the same nodes, which `giga-cli bench` counts.

mod deepening;
mod endgame;
mod heap;
mod history;
mod horizon;
mod ordering;
pub mod probcut;
mod pvs;
mod queue;
mod ranking;
mod searcher;
pub(crate) mod stability;
mod table;
mod team;
mod threads;

pub use horizon::{Horizon, Selectivity, Window};
pub use ranking::{Known, Ranking};
pub use threads::Search;
