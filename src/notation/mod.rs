//! The formats in which players exchange games.
//!
//! A [`Reader`] recognises transcripts, boards, score sheets, PGN, GGF, SGF, WTHOR, JSON, CSV
//! and links, and replays every game, so a [`Scoresheet`] holds only legal moves. A [`Format`]
//! writes one out again.
//!
//! ```
//! use giga_reversi::notation::{Format, Reader};
//!
//! let reader = Reader::new(b"Sunday's game: 1. F5 D6 2. C3 D3")?;
//! for sheet in reader.games() {
//!     assert_eq!(Format::Transcript.write(&sheet?), "f5d6c3d3\n");
//! }
//! assert_eq!(reader.warnings().count(), 0);
//! # Ok::<(), giga_reversi::notation::ReadError>(())
//! ```

#![warn(missing_docs)]

mod formats;
pub(crate) mod reading;
pub(crate) mod sheet;
mod syntax;
#[cfg(test)]
mod tests;

pub use formats::format::Format;
pub(crate) use formats::link::read_alone as read_link;
pub(crate) use formats::pgn::read_bare as read_bare_pgn;
pub(crate) use formats::turn_link::{TurnLink, TurnLinkError};
pub use reading::error::{Fault, MAX_INPUT_BYTES, ReadError};
pub(crate) use reading::file::Reading;
pub(crate) use reading::import::{Import, Progress};
pub(crate) use reading::parsed_games::{Heading, ParsedGames, Problem};
pub use reading::reader::Reader;
pub(crate) use reading::report::Finding;
pub use reading::warning::Warning;
pub use sheet::date::Date;
pub(crate) use sheet::move_tree::MoveTree;
pub(crate) use sheet::scoresheet::Variation;
pub use sheet::scoresheet::{Note, Scoresheet};
pub use sheet::verdict::Verdict;
