//! A record together with its saved text, which may hold more than this program understands.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use nanoserde::{DeRonErr, DeRonErrReason, DeRonState, DeRonTok};

use super::kinds::Reader;
use super::later_fields::{with_change, without_field};
use super::record::{Record, Value};

/// Each costs another reading of the entry. With more, it counts as not understood.
const MOST_LATER_FIELDS: usize = 32;

pub(crate) type Entries = BTreeMap<String, Entry>;

#[derive(Clone)]
pub(crate) struct Entry {
    text: Rc<str>,
    /// `None` if only a later program can make sense of the text.
    value: Option<Rc<dyn Value>>,
    has_later_fields: bool,
}

impl Entry {
    pub fn new(value: Rc<dyn Value>) -> Entry {
        Entry { text: value.text().into(), value: Some(value), has_later_fields: false }
    }

    /// Reads as much of `text` as `reader` knows.
    pub fn read(text: &str, reader: Option<Reader>) -> Entry {
        let mut known = Cow::from(text);
        let mut value = None;
        for reader in reader.iter().cycle().take(MOST_LATER_FIELDS + 1) {
            match read_all(&known, *reader).map(|read| value = Some(read)) {
                Err(Some(shorter)) => known = shorter.into(),
                _ => break,
            }
        }
        Entry { text: text.into(), value, has_later_fields: known.len() < text.len() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_understood(&self) -> bool {
        self.value.is_some()
    }

    pub fn record<T: Record>(&self) -> Option<&T> {
        self.value.as_deref().map(<dyn Value>::as_record)
    }

    /// The entry for `value` that succeeds this one, and keeps its later fields.
    pub fn succeeded_by(&self, value: Rc<dyn Value>) -> Entry {
        let mut next = Entry::new(value);
        if let Some(known) = self.value.as_ref().filter(|_| self.has_later_fields) {
            next.text = with_change(&self.text, &known.text(), &next.text).into();
            next.has_later_fields = true;
        }
        next
    }

    /// See [`Record::absorb`].
    pub fn absorbing(&self, imported: &Entry) -> Entry {
        match self.value.as_ref().zip(imported.value.as_ref()) {
            Some((ours, theirs)) => self.succeeded_by(ours.absorbing(&**theirs)),
            None => self.clone(),
        }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.text == other.text
    }
}

/// Where an unknown field is the obstacle, the error is the text without it.
fn read_all(text: &str, reader: Reader) -> Result<Rc<dyn Value>, Option<String>> {
    let (mut state, mut input) = (DeRonState::default(), text.chars());
    state.next(&mut input);
    match state.next_tok(&mut input).and_then(|()| reader(&mut state, &mut input)) {
        Ok(value) if state.tok == DeRonTok::Eof => Ok(value),
        Err(DeRonErr { msg: DeRonErrReason::UnexpectedKey(name), .. }) => {
            Err(without_field(text, &name, text.len() - input.as_str().len()))
        }
        _ => Err(None),
    }
}
