//! Records as text in documents, with checksums, spare copies and migrations.

pub(super) mod cache;
pub(super) mod copies;
pub(super) mod document;
pub(super) mod entry;
pub(super) mod format;
pub(super) mod kinds;
pub(super) mod later_fields;
pub(super) mod notice;
pub(super) mod record;
mod saved_collection;
pub(super) mod saved_game;
pub(super) mod saved_snakes;
pub(super) mod version_1;
