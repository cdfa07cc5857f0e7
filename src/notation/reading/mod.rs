//! From the bytes of a file to its games, whatever the format.

pub(super) mod error;
pub(super) mod file;
pub(crate) mod import;
pub(super) mod parsed_games;
pub(super) mod parser;
pub(super) mod reader;
pub(super) mod remark;
pub(super) mod report;
pub(super) mod source;
pub(super) mod warning;
