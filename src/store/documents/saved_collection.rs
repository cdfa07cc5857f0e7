//! A collection of the library in the save format: its packed games in Base64, and what the player
//! has changed.

use std::str::Chars;

use base64::prelude::{BASE64_STANDARD, Engine};
use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};

use super::record::Record;
use crate::engine::ByColor;
use crate::notation::Date;
use crate::records::library::{Collection, Correction, Details};

#[derive(SerRon, DeRon)]
struct Saved {
    packed: String,
    renamed: Option<i64>,
    corrections: Vec<SavedCorrection>,
}

#[derive(SerRon, DeRon)]
struct SavedCorrection {
    game: usize,
    at: i64,
    black: String,
    white: String,
    event: String,
    date: String,
}

impl Record for Collection {
    const COLLECTION: &'static str = "library";

    fn merged_with(&self, other: &Collection) -> Option<Collection> {
        let mut merged = self.clone();
        merged.absorb(other);
        Some(merged)
    }
}

impl SerRon for Collection {
    fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
        let corrections = self.corrections.iter().map(|(&game, Correction { at, original })| {
            let Details { names: ByColor { black, white }, event, date } = original.clone();
            let date = date.map(|date| date.to_string()).unwrap_or_default();
            SavedCorrection { game, at: *at, black, white, event, date }
        });
        let packed = BASE64_STANDARD.encode(self.to_bytes());
        Saved { packed, renamed: self.renamed, corrections: corrections.collect() }
            .ser_ron(depth, state);
    }
}

impl DeRon for Collection {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Collection, DeRonErr> {
        let Saved { packed, renamed, corrections } = Saved::de_ron(state, input)?;
        let collection =
            BASE64_STANDARD.decode(packed).ok().and_then(|it| Collection::from_bytes(&it));
        let mut collection = collection.ok_or_else(|| state.err_parse("collection"))?;
        collection.renamed = renamed;
        for SavedCorrection { game, at, black, white, event, date } in corrections {
            let original =
                Details { names: ByColor { black, white }, event, date: Date::from_typed(&date) };
            collection.corrections.insert(game, Correction { at, original });
        }
        Ok(collection)
    }
}
