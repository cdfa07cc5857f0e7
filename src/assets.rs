//! The files that a first game does not need.
//!
//! The native game embeds them. The page fetches them after its first picture, so whoever asks for
//! one there must be able to do without it for a while.

/// By their paths below `assets/`, as the build script found them.
static LATE_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/late_files.rs"));

/// The text of a file such as `music/title.txt`, or `None` until it has arrived.
pub fn late(path: &str) -> Option<&'static str> {
    LATE_FILES.iter().find(|(name, _)| *name == path).map(|(_, text)| *text)
}
