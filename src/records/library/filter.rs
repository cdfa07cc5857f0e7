//! Narrows the library to one player, one colour and some years.

use std::collections::HashMap;

use nanoserde::{DeRon, SerRon};

use super::collection::Collection;
use crate::engine::Color;
use crate::notation::Heading;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Filter {
    /// In any letter case, and with its words in any order.
    pub player: Option<String>,
    /// The player's colour.
    pub side: Option<Color>,
    pub first_year: Option<u16>,
    pub last_year: Option<u16>,
}

/// A filter at work. It compares each spelling of a name only once.
pub(super) struct Sieve<'a> {
    filter: &'a Filter,
    words: Option<Vec<String>>,
    names: HashMap<&'a str, bool>,
}

impl<'a> Sieve<'a> {
    pub fn new(filter: &'a Filter) -> Sieve<'a> {
        Sieve { filter, words: filter.player.as_deref().map(words_of), names: HashMap::new() }
    }

    pub fn passes(&mut self, collection: &'a Collection, game: usize) -> bool {
        let sides = self.filter.side.map_or(Color::ALL, |side| [side; 2]);
        *self.filter == Filter::default() || {
            let heading = collection.heading(game).0;
            sides.into_iter().any(|side| self.has(&heading, side))
        }
    }

    /// Whether the game is of the years, and the player has this colour in it.
    pub fn has(&mut self, heading: &Heading<'a>, side: Color) -> bool {
        let (Filter { first_year, last_year, .. }, name) = (self.filter, heading.names[side]);
        let year = heading.date.map(|date| date.year);
        let is_player = |words: &Vec<String>| {
            *self.names.entry(name).or_insert_with(|| words_of(name) == *words)
        };
        year >= *first_year
            && last_year.is_none_or(|last| year.is_some_and(|year| year <= last))
            && self.words.as_ref().is_none_or(is_player)
    }
}

/// The players, in their commonest spellings and with their numbers of games, the busiest first.
pub fn players<'a>(collections: impl IntoIterator<Item = &'a Collection>) -> Vec<(String, usize)> {
    let mut spellings: HashMap<&str, usize> = HashMap::new();
    for collection in collections {
        for names in (0..collection.len()).map(|game| collection.heading(game).0.names) {
            [names.black, names.white]
                .into_iter()
                .for_each(|it| *spellings.entry(it).or_default() += 1);
        }
    }
    let mut spellings: Vec<_> = spellings.into_iter().collect();
    spellings.sort_by_key(|&(name, games)| (usize::MAX - games, name));
    let mut people: HashMap<Vec<String>, (&str, usize)> = HashMap::new();
    for (name, games) in spellings.into_iter().filter(|(name, _)| !words_of(name).is_empty()) {
        people.entry(words_of(name)).or_insert((name, 0)).1 += games;
    }
    let mut players: Vec<_> =
        people.into_values().map(|(name, games)| (name.to_owned(), games)).collect();
    players.sort_by_cached_key(|(name, games)| (usize::MAX - games, name.clone()));
    players
}

/// Who may be meant: the player with just these words for a name, or else all who have them in it.
pub fn players_called<'a>(players: &'a [(String, usize)], typed: &str) -> Vec<&'a str> {
    let wanted = words_of(typed);
    let names = players.iter().map(|(name, _)| (&name[..], words_of(name)));
    let found: Vec<_> =
        names.filter(|(_, words)| wanted.iter().all(|it| words.contains(it))).collect();
    let exact = found.iter().find(|(_, words)| *words == wanted);
    exact.map_or_else(|| found.iter().map(|it| it.0).collect(), |it| vec![it.0])
}

fn words_of(name: &str) -> Vec<String> {
    let words = name.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
    let mut words: Vec<_> = words.map(str::to_lowercase).collect();
    words.sort();
    words
}
