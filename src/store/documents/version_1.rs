//! Reads format 1, which release 1.0.0 wrote.
//!
//! It has no checksum and may have been edited by hand, so it is read as free RON, and whatever
//! is unknown in it is damage. Its records are today's without the optional fields, except that a
//! game being played was wrapped and the practice had one field more.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::str::Chars;

use nanoserde::{DeRon, DeRonErr, DeRonState, DeRonTok};

use super::entry::{Entries, Entry};
use super::kinds::{Reader, RecordKind};
use super::record::Record;
use super::saved_game::{Filed, Playing};
use crate::coach::{Drill, Practice, Progress};

#[derive(DeRon)]
struct Wrapped {
    order: u64,
    game: Filed,
}

#[derive(DeRon)]
struct OldPractice {
    drills: Vec<Drill>,
    grades: Vec<Progress>,
    daily: Option<u32>,
    /// The games that had been searched for drills. Searching them again adds none twice.
    #[nserde(rename = "searched")]
    _searched: Vec<String>,
}

/// The version with which a save of any format begins.
pub(crate) fn version_of(text: &str) -> Option<u32> {
    read_version(&mut DeRonState::default(), &mut text.chars()).ok()
}

/// After an error, the entries before it are left in `contents`.
pub(crate) fn read(text: &str, contents: &mut BTreeMap<String, Entries>) -> Result<(), DeRonErr> {
    let (state, input) = (&mut DeRonState::default(), &mut text.chars());
    read_version(state, input)?;
    state.next_tok(input)?;
    state.eat_comma_paren(input)?;
    while state.next_ident().is_some() {
        let name = state.identbuf.clone();
        let reader = reader_of(&name).ok_or_else(|| state.err_exp(&name))?;
        let entries = contents.entry(name).or_default();
        state.next_colon(input)?;
        state.curly_open(input)?;
        while state.tok != DeRonTok::CurlyClose {
            let key = String::de_ron(state, input)?;
            state.colon(input)?;
            entries.insert(key, Entry::new(reader(state, input)?));
            state.eat_comma_curly(input)?;
        }
        state.curly_close(input)?;
        state.eat_comma_paren(input)?;
    }
    state.paren_close(input)?;
    if state.tok == DeRonTok::Eof { Ok(()) } else { Err(state.err_token("the end")) }
}

/// Stops on the number, as a newer version may go on in a way that this one cannot read.
fn read_version(state: &mut DeRonState, input: &mut Chars) -> Result<u32, DeRonErr> {
    state.next(input);
    state.next_tok(input)?;
    state.paren_open(input)?;
    if state.next_ident().is_none() || state.identbuf != "version" {
        return Err(state.err_nf("version"));
    }
    state.next_colon(input)?;
    Ok(state.u64_range(u32::MAX.into())? as u32)
}

fn reader_of(collection: &str) -> Option<Reader> {
    let unwrap: Reader = |state, input| match Wrapped::de_ron(state, input)? {
        Wrapped { order, game: Filed::Game(game) } => Ok(Rc::new(Playing { order, game })),
        _ => Err(state.err_nf("game")),
    };
    let practice: Reader = |state, input| {
        let OldPractice { drills, grades, daily, .. } = OldPractice::de_ron(state, input)?;
        match Practice::new(drills, grades, daily) {
            practice if practice.is_sound() => Ok(Rc::new(practice)),
            _ => Err(state.err_range(Practice::COLLECTION)),
        }
    };
    match collection {
        Practice::COLLECTION => Some(practice),
        Playing::COLLECTION => Some(unwrap),
        name => RecordKind::named(name).map(|collection| collection.read),
    }
}
