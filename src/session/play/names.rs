//! Players and moves in words.

use crate::engine::{ByColor, Color, Position};
use crate::records::Seat;
use crate::session::Preferences;
use crate::store::Store;
use crate::table::Played;

pub fn seat_names(
    seats: &ByColor<Seat>,
    store: &Store,
    preferences: Preferences,
) -> ByColor<String> {
    let name = |side| store.seat_name(&seats[side], preferences.language);
    preferences.distinct_names(&ByColor::from_fn(name))
}

/// A move by the one called `name` and the count after it, for a screen reader.
pub fn move_in_words(
    played: Played,
    name: &str,
    after: Position,
    preferences: Preferences,
) -> String {
    let language = preferences.language;
    let Some(square) = played.square else {
        return language.format("game.passes", &[("name", &name)]);
    };
    let [black, white] =
        Color::ALL.map(|side| format!("{} {}", preferences.color_name(side), after.count(side)));
    let values = [
        ("name", &name as _),
        ("square", &square as _),
        ("black", &black as _),
        ("white", &white as _),
    ];
    language.format("game.plays", &values)
}
