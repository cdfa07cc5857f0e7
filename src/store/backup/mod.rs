//! One file that carries all records to another machine, or between window and browser.

pub(super) mod export;
pub(super) mod import;
pub(super) mod plan;
pub(super) mod report;
