//! A record together with its saved text, which may hold more than this program understands.

use std::any::Any;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use nanoserde::{DeRonErr, DeRonErrReason, DeRonState, DeRonTok};

use super::kinds::{Reader, RecordKind};
use super::later_fields::{with_change, without_field};
use super::record::{Record, Value};

/// Each costs another reading of the entry. With more, it counts as not understood.
const MOST_LATER_FIELDS: usize = 32;
/// A longer text is made again when it is needed, so that the library is not in memory twice.
const LONGEST_KEPT_TEXT: usize = 1 << 14;

pub(crate) type Entries = BTreeMap<String, Entry>;

#[derive(Clone)]
pub(crate) struct Entry {
    text: Text,
    /// `None` if only a later program can make sense of the text.
    value: Option<Rc<dyn Value>>,
    has_later_fields: bool,
}

#[derive(Clone, PartialEq)]
enum Text {
    Kept(Rc<str>),
    /// That of the value.
    Derived {
        length: usize,
        hash: u64,
    },
}

impl Entry {
    pub fn new(value: Rc<dyn Value>) -> Entry {
        Entry::of(&value.text(), Some(value), false)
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
        Entry::of(text, value, known.len() < text.len())
    }

    fn of(text: &str, value: Option<Rc<dyn Value>>, has_later_fields: bool) -> Entry {
        let text = match text.len() > LONGEST_KEPT_TEXT && value.is_some() && !has_later_fields {
            true => Text::Derived { length: text.len(), hash: quick_hash(text) },
            false => Text::Kept(text.into()),
        };
        Entry { text, value, has_later_fields }
    }

    pub fn text(&self) -> Cow<'_, str> {
        match &self.text {
            Text::Kept(text) => Cow::from(&**text),
            Text::Derived { .. } => self.value.iter().map(|value| value.text()).collect(),
        }
    }

    pub fn length(&self) -> usize {
        match self.text {
            Text::Kept(ref text) => text.len(),
            Text::Derived { length, .. } => length,
        }
    }

    pub fn is_understood(&self) -> bool {
        self.value.is_some()
    }

    pub fn record<T: Record>(&self) -> Option<&T> {
        self.value.as_deref().map(<dyn Value>::as_record)
    }

    pub fn shared_record<T: Record>(&self) -> Option<Rc<T>> {
        (self.value.clone()? as Rc<dyn Any>).downcast().ok()
    }

    /// The entry for `value` that succeeds this one, and keeps its later fields.
    pub fn succeeded_by(&self, value: Rc<dyn Value>) -> Entry {
        match self.value.as_ref().filter(|_| self.has_later_fields) {
            Some(known) => Entry::of(
                &with_change(&self.text(), &known.text(), &value.text()),
                Some(value),
                true,
            ),
            None => Entry::new(value),
        }
    }

    /// See [`Record::merged_with`].
    pub fn merged_with(&self, other: &Entry) -> Option<Entry> {
        self.merged_since(None, other)
    }

    fn merged_since(&self, base: Option<&Entry>, other: &Entry) -> Option<Entry> {
        let (ours, theirs) = self.value.as_ref().zip(other.value.as_ref())?;
        let base = base.and_then(|base| base.value.as_deref());
        Some(self.succeeded_by(ours.merged_with(&**theirs, base)?))
    }

    /// This entry's change to `base`, laid over what another window has made of that meanwhile.
    pub fn rebased(&self, base: Option<&Entry>, theirs: &Entry, collection: &str) -> Entry {
        let by_field = || {
            let text = with_change(&theirs.text(), &base?.text(), &self.text());
            let reader = RecordKind::named(collection).map(|kind| kind.read);
            Some(Entry::read(&text, reader)).filter(Entry::is_understood)
        };
        self.merged_since(base, theirs).or_else(by_field).unwrap_or_else(|| self.clone())
    }
}

/// Good for one run of the program.
pub(crate) fn quick_hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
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
