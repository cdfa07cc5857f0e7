//! The text of a save: a line with the version and a checksum, then a line per entry.
//!
//! A document of the store holds one collection, a backup all of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use nanoserde::{DeRon, SerRon};

use super::entry::{Entries, Entry};
use super::kinds::RecordKind;
use super::record::Record;
use super::version_1;
use crate::records::hash::fnv_hash;
use crate::records::library::Collection;
use crate::text::decode;

/// New fields, variants and collections need no new version: see `docs/saves.md`.
pub(crate) const VERSION: u32 = 2;

/// Entries by the name of their collection.
pub(crate) type Contents = BTreeMap<String, Entries>;

/// Why a save cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It does not even begin like a save.
    Foreign,
    Damaged,
    Newer,
}

pub(crate) fn write<'a>(collections: impl IntoIterator<Item = (&'a str, &'a Entries)>) -> String {
    let mut body = String::new();
    for (name, entries) in collections {
        body.extend([name, ": {\n"]);
        for (key, entry) in entries {
            body.extend([&key.serialize_ron(), ":", &entry.text(), ",\n"]);
        }
        body += "},\n";
    }
    sealed(&(body + ")\n"))
}

/// `body` below its first line.
pub(crate) fn sealed(body: &str) -> String {
    format!("{}\n{body}", heading(&checksum(body)))
}

/// Reads a save into `contents` and returns its version. Of a damaged one, the entries that can
/// still be read are left there.
pub(crate) fn read(bytes: &[u8], contents: &mut Contents) -> Result<u32, Unreadable> {
    // Release 2.0.0's `.games` file is a collection's packed bytes alone.
    if let Some(collection) = Collection::from_bytes(bytes) {
        let id = format!("{:016x}", collection.fingerprint());
        let library = contents.entry(Collection::COLLECTION.to_owned()).or_default();
        library.insert(id, Entry::new(Rc::new(collection)));
        return Ok(VERSION);
    }
    if is_foreign(bytes) {
        return Err(Unreadable::Foreign);
    }
    let decoded = decode(bytes);
    let text = &*decoded.text;
    let (first_line, body) = text.split_once('\n').unwrap_or((text, ""));
    let is_ours = || first_line.contains(&checksum(body));
    match version_1::version_of(text) {
        Some(1) if version_1::read(text, contents).is_ok() && decoded.is_whole => {
            return Ok(1);
        }
        Some(1) => return Err(Unreadable::Damaged),
        // With our checksum below it, a higher number is only damage.
        Some(version) if version > VERSION && !is_ours() => return Err(Unreadable::Newer),
        _ => read_lines(body, contents),
    }
    if first_line.trim_end_matches('\r') == heading(&checksum(body)) {
        return Ok(VERSION);
    }
    contents.values_mut().for_each(|entries| entries.retain(|_, entry| entry.is_understood()));
    Err(Unreadable::Damaged)
}

/// Whether it is meant to be one, though it may be damaged or of a newer version.
pub fn is_backup(bytes: &[u8]) -> bool {
    !is_foreign(bytes) || Collection::from_bytes(bytes).is_some()
}

/// Looks only at the start, since every file of games is asked, however big.
fn is_foreign(bytes: &[u8]) -> bool {
    let start = decode(&bytes[..bytes.len().min(1 << 16)]).text;
    let has_checksum = start.split('\n').next().is_some_and(|line| line.contains("checksum: \""));
    !has_checksum && version_1::version_of(&start).is_none()
}

fn heading(checksum: &str) -> String {
    format!("(version: {VERSION}, checksum: \"{checksum}\",")
}

/// Covers the version and every line. Mail and editors may change how lines end.
fn checksum(body: &str) -> String {
    let lines = body.trim_end_matches(['\r', '\n']).lines();
    let bytes = lines.flat_map(|line| line.bytes().chain(*b"\n"));
    format!("{:016x}", fnv_hash(VERSION.to_le_bytes().into_iter().chain(bytes)))
}

fn read_lines(body: &str, contents: &mut Contents) {
    let mut section = None;
    for line in body.lines() {
        if let Some(name) = line.strip_suffix(": {") {
            let reader = RecordKind::named(name).map(|collection| collection.read);
            section = Some((contents.entry(name.to_owned()).or_default(), reader));
        } else if let Some((entries, reader)) = &mut section
            && let Ok(key) = String::deserialize_ron(line)
            && let Some(rest) = line.strip_prefix(&key.serialize_ron())
            && let Some(text) = rest.strip_prefix(':').and_then(|rest| rest.strip_suffix(','))
        {
            entries.insert(key, Entry::read(text, *reader));
        }
    }
}
