//! The players, the history, the library and backups, as the session changes and guards them.

pub(super) mod backups;
pub(super) mod command;
pub(super) mod handling;
pub(super) mod library;
pub(super) mod save_guard;
pub(super) mod statistics_cache;
