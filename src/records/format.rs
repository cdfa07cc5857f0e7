//! The text of a save: `(version: 1, players: {"key": value, ...}, ...)`.
//!
//! A document of the store holds one collection, a backup all of them.

use std::collections::BTreeMap;
use std::str::Chars;

use nanoserde::{DeRon, DeRonErr, DeRonState, DeRonTok, SerRon};

use super::collection::{COLLECTIONS, Entries};

/// Raise it with every change that an older program could not read, and add a fixture.
pub(super) const VERSION: u32 = 1;

/// Entries by the name of their collection.
pub(super) type Contents = BTreeMap<&'static str, Entries>;

/// Why a save cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It does not even begin like a save.
    Foreign,
    Damaged,
    Newer,
}

/// Writes a line per entry, which keeps a save both small and legible.
pub(super) fn write<'a>(collections: impl IntoIterator<Item = (&'a str, &'a Entries)>) -> String {
    let mut text = format!("(version: {VERSION},\n");
    for (name, entries) in collections {
        text.extend([name, ": {\n"]);
        for (key, value) in entries {
            let value: String = value.serialize_ron().lines().map(str::trim_start).collect();
            text.extend([&key.serialize_ron(), ":", &value, ",\n"]);
        }
        text += "},\n";
    }
    text + ")\n"
}

/// Reads a save into `contents`. Of a damaged one, the entries before the damage are left there.
pub(super) fn read(bytes: &[u8], contents: &mut Contents) -> Result<(), Unreadable> {
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let input = text.trim_start_matches('\u{FEFF}').chars();
    let mut reader = Reader { state: DeRonState::default(), input };
    match reader.version().map_err(|_| Unreadable::Foreign)? {
        0 => Err(Unreadable::Damaged),
        1..=VERSION => reader.collections(contents).map_err(|_| Unreadable::Damaged),
        _ => Err(Unreadable::Newer),
    }
}

struct Reader<'a> {
    state: DeRonState,
    input: Chars<'a>,
}

impl Reader<'_> {
    /// Stops on the number, as a newer version may go on in a way that this one cannot read.
    fn version(&mut self) -> Result<u32, DeRonErr> {
        let Reader { state, input } = self;
        state.next(input);
        state.next_tok(input)?;
        state.paren_open(input)?;
        if state.next_ident().is_none() || state.identbuf != "version" {
            return Err(state.err_nf("version"));
        }
        state.next_colon(input)?;
        Ok(state.u64_range(u32::MAX.into())? as u32)
    }

    fn collections(&mut self, contents: &mut Contents) -> Result<(), DeRonErr> {
        let Reader { state, input } = self;
        state.next_tok(input)?;
        state.eat_comma_paren(input)?;
        while state.next_ident().is_some() {
            let collection = COLLECTIONS.iter().find(|known| known.name == state.identbuf);
            let collection = collection.ok_or_else(|| state.err_exp(&state.identbuf))?;
            let entries = contents.entry(collection.name).or_default();
            state.next_colon(input)?;
            state.curly_open(input)?;
            while state.tok != DeRonTok::CurlyClose {
                let key = String::de_ron(state, input)?;
                state.colon(input)?;
                entries.insert(key, (collection.read)(state, input)?);
                state.eat_comma_curly(input)?;
            }
            state.curly_close(input)?;
            state.eat_comma_paren(input)?;
        }
        state.paren_close(input)?;
        if state.tok == DeRonTok::Eof { Ok(()) } else { Err(state.err_token("the end")) }
    }
}
