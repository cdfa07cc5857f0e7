//! Who lives in which of the eight arenas.

use nanoserde::{DeRon, SerRon};

use crate::snakes::{ARENAS, RESIDENTS, built_ins};

/// The names of the residents, three to an arena, from the lowest arena up.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Ladder(Vec<String>);

impl Default for Ladder {
    fn default() -> Ladder {
        Ladder(built_ins().iter().map(|snake| snake.name.clone()).collect())
    }
}

impl Ladder {
    /// Whether each place has a snake of its own.
    pub fn is_whole(&self) -> bool {
        let is_first = |(place, name): (usize, &String)| self.place_of(name) == Some(place);
        self.0.len() == ARENAS * RESIDENTS && self.0.iter().enumerate().all(is_first)
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    /// The residents of an arena, counted from 0.
    pub fn residents(&self, arena: usize) -> &[String] {
        &self.0[arena * RESIDENTS..][..RESIDENTS]
    }

    pub fn arena_of(&self, name: &str) -> Option<usize> {
        self.place_of(name).map(|place| place / RESIDENTS)
    }

    /// Where a snake's climb begins: at the bottom, or above the arena it lives in.
    pub(in crate::snakes) fn first_arena(&self, name: &str) -> usize {
        self.arena_of(name).map_or(0, |arena| arena + 1)
    }

    /// Gives a resident's place to a successor. If that has a place already, the two swap.
    pub(in crate::snakes) fn replace(&mut self, resident: &str, successor: &str) {
        match (self.place_of(resident), self.place_of(successor)) {
            (Some(place), Some(left)) => self.0.swap(place, left),
            (Some(place), None) => self.0[place] = successor.to_owned(),
            (None, _) => {}
        }
    }

    pub(in crate::snakes) fn rename(&mut self, new_name: impl Fn(&str) -> Option<String>) {
        self.0.iter_mut().for_each(|name| *name = new_name(name).unwrap_or_else(|| name.clone()));
    }

    /// Gives a resident's place to the homeless built-in snake that started nearest to it.
    pub(in crate::snakes) fn vacate(&mut self, resident: &str) {
        let Some(place) = self.place_of(resident) else { return };
        let homeless =
            built_ins().iter().enumerate().filter(|(_, s)| self.place_of(&s.name).is_none());
        if let Some((_, snake)) = homeless.min_by_key(|(start, _)| start.abs_diff(place)) {
            self.replace(resident, &snake.name);
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|resident| resident == name)
    }
}
