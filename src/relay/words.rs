//! A message is words with a space between them.

use std::str::{FromStr, Split};

pub(super) struct Words<'a>(Split<'a, char>);

/// Stands for a value that is not there.
const NONE: &str = "-";

impl<'a> Words<'a> {
    /// What `read` makes of the text, if that is all of it.
    pub fn read<T>(text: &'a str, read: impl FnOnce(&mut Words<'a>) -> Option<T>) -> Option<T> {
        let mut words = Words(text.split(' '));
        read(&mut words).filter(|_| words.next().is_none())
    }

    pub fn next(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.next()?.parse().ok()
    }

    pub fn named<T: Named>(&mut self) -> Option<T> {
        let word = self.next()?;
        T::NAMES.iter().find(|(_, name)| *name == word).map(|(value, _)| *value)
    }

    /// The outer `None` is a fault, and the inner one a value that is not there.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        match self.0.clone().next()? {
            NONE => self.next().map(|_| None),
            _ => read(self).map(Some),
        }
    }
}

pub(super) fn optional(value: Option<impl ToString>) -> String {
    value.map_or_else(|| NONE.to_owned(), |value| value.to_string())
}

/// A value that is written as one of a few words.
pub(super) trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];

    /// One that has no word of its own is written as the first.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).unwrap_or(&Self::NAMES[0]).1
    }
}
