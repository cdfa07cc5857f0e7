//! How one player opens with one colour.

use std::collections::HashMap;

use super::collection::Collection;
use super::filter::{Filter, Sieve};
use crate::engine::{Color, Game, Position, Square};

/// Later positions are seldom reached twice.
const OPENING_PLIES: usize = 24;
/// So many of a player's choices are worth the engine's time.
const MOST_CHOICES: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub total: Score,
    /// By name, the most played first. A game that has none is under the empty name.
    pub openings: Vec<(String, Score)>,
    /// The moves that the player has made most often, and more than once.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u32,
    /// How many of them have a result, and the player's half points from those.
    decided: u32,
    half_points: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The moves before it in one of the games.
    pub line: Game,
    pub square: Square,
    pub games: u32,
}

impl Score {
    /// From 0 to 1, of the games that have a result.
    pub fn share(self) -> Option<f64> {
        (self.decided > 0).then(|| f64::from(self.half_points) / f64::from(2 * self.decided))
    }

    pub(super) fn add(&mut self, half_points: Option<u8>) {
        self.games += 1;
        self.decided += u32::from(half_points.is_some());
        self.half_points += u32::from(half_points.unwrap_or(0));
    }

    pub(super) fn include(&mut self, other: Score) {
        self.games += other.games;
        self.decided += other.decided;
        self.half_points += other.half_points;
    }
}

impl Profile {
    /// `side` counts in the place of the filter's.
    pub fn of<'a>(
        collections: impl IntoIterator<Item = &'a Collection>,
        filter: &'a Filter,
        side: Color,
    ) -> Profile {
        let (mut sieve, mut profile) = (Sieve::new(filter), Profile::default());
        let mut openings: HashMap<&str, Score> = HashMap::new();
        let mut choices: HashMap<[Position; 2], Choice> = HashMap::new();
        for (collection, game) in
            collections.into_iter().flat_map(|it| (0..it.len()).map(move |game| (it, game)))
        {
            let (heading, opening) = collection.heading(game);
            if sieve.has(&heading, side) {
                let half_points = collection
                    .moves(game)
                    .2
                    .map(|it| if side == Color::Black { it } else { 2 - it });
                profile.total.add(half_points);
                openings.entry(opening).or_default().add(half_points);
                count_choices(&collection.sheet(game).game, side, &mut choices);
            }
        }
        profile.openings =
            openings.into_iter().map(|(name, score)| (name.to_owned(), score)).collect();
        profile
            .openings
            .sort_by_cached_key(|(name, score)| (usize::MAX - score.games as usize, name.clone()));
        profile.choices = choices.into_values().filter(|choice| choice.games > 1).collect();
        profile.choices.sort_by_cached_key(|it| {
            let moves =
                it.line.path().into_iter().chain([it.square]).map(Square::name).collect::<String>();
            (usize::MAX - it.games as usize, moves)
        });
        profile.choices.truncate(MOST_CHOICES);
        profile
    }
}

/// A choice is known by the positions before and after it, in whatever orientation.
fn count_choices(game: &Game, side: Color, choices: &mut HashMap<[Position; 2], Choice>) {
    let positions: Vec<_> = game.positions().take(OPENING_PLIES + 1).collect();
    for (ply, pair) in positions.windows(2).enumerate().filter(|(_, it)| it[0].to_move() == side) {
        if let Some(square) = game.moves()[ply].square() {
            let first = || Choice { line: game.truncated(ply), square, games: 0 };
            choices
                .entry([pair[0], pair[1]].map(|it| it.canonical().0))
                .or_insert_with(first)
                .games += 1;
        }
    }
}
