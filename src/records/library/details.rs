//! What a player can correct in a game of the library.

use std::borrow::Cow;

use crate::engine::ByColor;
use crate::notation::{Date, Heading, Scoresheet};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Details {
    pub names: ByColor<String>,
    pub event: String,
    pub date: Option<Date>,
}

#[derive(Clone, Copy)]
pub(super) enum Field {
    Black,
    White,
    Event,
    Date,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// Of the latest change, in seconds since 1970.
    pub at: i64,
    /// As the game's files have them, by which it is known when one is opened again.
    pub original: Details,
}

impl Details {
    pub fn of(sheet: &Scoresheet) -> Details {
        Details { names: sheet.names.clone(), event: sheet.event.clone(), date: sheet.date }
    }

    pub(super) fn of_heading(Heading { names, event, date }: Heading) -> Details {
        Details { names: ByColor::from_fn(|it| names[it].to_owned()), event: event.into(), date }
    }

    pub(super) fn write_on(self, sheet: &mut Scoresheet) {
        (sheet.names, sheet.event, sheet.date) = (self.names, self.event, self.date);
    }

    /// As text, which is empty if it is not known. A more exact date begins with the vaguer one.
    pub(super) fn field(&self, field: Field) -> Cow<'_, str> {
        match field {
            Field::Black => Cow::from(&self.names.black),
            Field::White => Cow::from(&self.names.white),
            Field::Event => Cow::from(&self.event),
            Field::Date => self.date.map(|date| date.to_string()).unwrap_or_default().into(),
        }
    }

    pub(super) fn take(&mut self, other: &Details, is_wanted: impl Fn(Field) -> bool) {
        for field in FIELDS.into_iter().filter(|&field| is_wanted(field)) {
            match field {
                Field::Black => self.names.black.clone_from(&other.names.black),
                Field::White => self.names.white.clone_from(&other.names.white),
                Field::Event => self.event.clone_from(&other.event),
                Field::Date => self.date = other.date,
            }
        }
    }

    /// Whether the two can be of one game, as neither contradicts the other.
    pub(super) fn agree_with(&self, other: &Details) -> bool {
        FIELDS.into_iter().all(|it| self.knows_as_much(other, it) || other.knows_as_much(self, it))
    }

    pub(super) fn knows_as_much(&self, other: &Details, field: Field) -> bool {
        let [ours, theirs] = [self, other].map(|details| details.field(field).to_lowercase());
        match field {
            Field::Date => ours.starts_with(&theirs),
            _ => ours == theirs || theirs.is_empty(),
        }
    }
}

const FIELDS: [Field; 4] = [Field::Black, Field::White, Field::Event, Field::Date];
