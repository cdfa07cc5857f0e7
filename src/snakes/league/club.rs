//! Everything Snake Battle keeps: the roster with its careers, the ladder and the coins.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use nanoserde::{DeRon, SerRon};

use crate::snakes::{
    Bet, Career, Deck, EditorLevel, Ladder, MAX_NAME_LENGTH, Match, Settlement, Snake, SnakeId,
    built_ins, tidy_name,
};

pub const START_COINS: u32 = 100;

/// No two snakes share an id, or a name in any letter case. Careers and the ladder go by name and
/// follow a change of it. Whoever holds on to a snake outside the club holds its id.
#[derive(Clone, Debug, PartialEq, SerRon, DeRon)]
pub struct Club {
    /// The players' snakes, oldest first. The built-in ones are on the roster as well.
    pub snakes: Vec<Snake>,
    /// By name, for the snakes that have fought.
    pub careers: Vec<(String, Career)>,
    pub ladder: Ladder,
    pub coins: u32,
    pub editor_level: EditorLevel,
    /// The snakes that came by file or link, and have not been taught here.
    #[nserde(default)]
    pub visitors: Vec<SnakeId>,
    /// The snake that was last hatched or taught.
    #[nserde(default)]
    pub pupil: Option<SnakeId>,
    /// By seat, each snake once. Empty until the player chooses.
    #[nserde(default)]
    pub lineup: Vec<SnakeId>,
    /// On the next battle.
    #[nserde(default)]
    pub bet: Option<Bet>,
    /// The last bet, until the player has been told how it came out.
    #[nserde(default)]
    pub untold: Option<Settlement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Unfit,
    Taken,
}

/// Why a snake was left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Name(NameError),
    /// Another window has changed or deleted it since it was seen.
    Stale,
}

/// What became of an imported snake, with its name on the roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Joined(String),
    /// A different snake has its name.
    Renamed(String),
    AlreadyHere(String),
}

impl Arrival {
    pub fn name(&self) -> &str {
        let (Arrival::Joined(name) | Arrival::Renamed(name) | Arrival::AlreadyHere(name)) = self;
        name
    }
}

impl Default for Club {
    fn default() -> Club {
        Club {
            snakes: Vec::new(),
            careers: Vec::new(),
            ladder: Ladder::default(),
            coins: START_COINS,
            editor_level: EditorLevel::default(),
            visitors: Vec::new(),
            pupil: None,
            lineup: Vec::new(),
            bet: None,
            untold: None,
        }
    }
}

impl Club {
    /// The players' snakes, then the built-in ones.
    pub fn roster(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().chain(built_ins())
    }

    pub fn find(&self, name: &str) -> Option<&Snake> {
        self.roster().find(|snake| snake.is_called(name))
    }

    pub fn get(&self, id: SnakeId) -> Option<&Snake> {
        self.roster().find(|snake| snake.id == id)
    }

    pub fn career(&self, name: &str) -> Career {
        let known = self.careers.iter().find(|(owner, _)| owner == name);
        known.map(|(_, career)| career.clone()).unwrap_or_default()
    }

    /// By rating, and among equals the higher arena first.
    pub fn standings(&self) -> Vec<&Snake> {
        let mut ranked = Vec::new();
        for snake in self.roster() {
            // A sort would add kilobytes to the page.
            let rank = (self.career(&snake.name).rating, self.ladder.arena_of(&snake.name));
            ranked.insert(ranked.partition_point(|&(other, _)| other >= rank), (rank, snake));
        }
        ranked.into_iter().map(|(_, snake)| snake).collect()
    }

    /// The arena that a snake lives in, or else the lowest.
    pub fn home_ground(&self, snake: &Snake) -> usize {
        self.get(snake.id).and_then(|it| self.ladder.arena_of(&it.name)).unwrap_or(0)
    }

    /// Snakes of equal rating share a rank.
    pub fn rank(&self, name: &str) -> usize {
        let rating = self.career(name).rating;
        1 + self.roster().filter(|other| self.career(&other.name).rating > rating).count()
    }

    /// The tidy form of a name that is free, or that belongs to `owner`.
    pub fn check_name(&self, typed: &str, owner: Option<SnakeId>) -> Result<String, NameError> {
        let name = tidy_name(typed).ok_or(NameError::Unfit)?;
        match self.find(&name) {
            Some(holder) if Some(holder.id) != owner => Err(NameError::Taken),
            _ => Ok(name),
        }
    }

    /// Adds a snake. It never replaces another: if its name is taken, it gets a number.
    pub fn admit(&mut self, mut snake: Snake) -> Arrival {
        let wished = snake.name.clone();
        for number in 2.. {
            match self.find(&snake.name) {
                None => break,
                Some(known) if known.deck == snake.deck && known.lock == snake.lock => {
                    return Arrival::AlreadyHere(known.name.clone());
                }
                Some(_) => snake.name = numbered(&wished, number),
            }
        }
        while self.get(snake.id).is_some() {
            snake.id.0 = snake.id.0.wrapping_add(1);
        }
        let name = snake.name.clone();
        self.snakes.push(snake);
        if name == wished { Arrival::Joined(name) } else { Arrival::Renamed(name) }
    }

    /// Adds a snake that the player has just made, and returns it as it is on the roster.
    pub fn hatch(&mut self, snake: Snake) -> Result<Snake, Refusal> {
        let name = self.check_name(&snake.name, None).map_err(Refusal::Name)?;
        let arrival = self.admit(Snake { name, ..snake });
        let hatched = self.find(arrival.name()).cloned().ok_or(Refusal::Stale)?;
        self.pupil = Some(hatched.id);
        Ok(hatched)
    }

    /// Adds a snake from a file or a link, as a visitor.
    pub fn receive(&mut self, snake: Snake) -> Arrival {
        let known = self.snakes.len();
        let arrival = self.admit(snake);
        self.visitors.extend(self.snakes.get(known).map(|snake| snake.id));
        arrival
    }

    /// Gives a player's snake new cards, if it still has the cards and the lock that were `seen`.
    pub fn teach(&mut self, seen: &Snake, deck: &Deck) -> Result<(), Refusal> {
        let snake = self.own(seen.id).filter(|it| it.deck == seen.deck && it.lock == seen.lock);
        snake.ok_or(Refusal::Stale)?.deck = deck.clone();
        self.visitors.retain(|&id| id != seen.id);
        self.pupil = Some(seen.id);
        Ok(())
    }

    /// Gives a player's snake the name, colour and lock of `wished`, if it still has those that were
    /// `seen`. It keeps its cards, its career and its arena.
    pub fn amend(&mut self, seen: &Snake, wished: &Snake) -> Result<Snake, Refusal> {
        let name = self.check_name(&wished.name, Some(seen.id));
        let is_as_seen =
            |it: &&mut Snake| (&it.name, it.skin, it.lock) == (&seen.name, seen.skin, seen.lock);
        let snake = self.own(seen.id).filter(is_as_seen).ok_or(Refusal::Stale)?;
        let name = name.map_err(Refusal::Name)?;
        (snake.name, snake.skin, snake.lock) = (name.clone(), wished.skin, wished.lock);
        let amended = snake.clone();
        for (owner, _) in self.careers.iter_mut().filter(|(owner, _)| *owner == seen.name) {
            owner.clone_from(&name);
        }
        self.ladder.replace(&seen.name, &name);
        Ok(amended)
    }

    /// Removes a player's snake.
    pub fn dismiss(&mut self, id: SnakeId) {
        if let Some(place) = self.snakes.iter().position(|snake| snake.id == id) {
            let snake = self.snakes.remove(place);
            self.careers.retain(|(owner, _)| *owner != snake.name);
            self.ladder.vacate(&snake.name);
            self.seal_replays(&snake);
            self.visitors.retain(|&other| other != id);
            self.lineup.retain(|&other| other != id);
            self.pupil.take_if(|pupil| *pupil == id);
        }
    }

    /// Enters a battle that ran to its end.
    pub fn enter_battle(&mut self, snakes: &[Snake], seed: u64, lengths: &[u32]) {
        for seat in 0..snakes.len() {
            if let Some(career) = self.career_in_seat(snakes, seat) {
                career.enter_battle(seat, snakes, seed, lengths);
            }
        }
    }

    /// Enters a match and returns each entrant's change of rating.
    pub fn enter_match(&mut self, played: &Match) -> Vec<i32> {
        let enter = |entrant| {
            let career = self.career_in_seat(&played.entrants, entrant);
            career.map_or(0, |career| career.enter_match(entrant, played))
        };
        (0..played.entrants.len()).map(enter).collect()
    }

    pub(super) fn own(&mut self, id: SnakeId) -> Option<&mut Snake> {
        self.snakes.iter_mut().find(|snake| snake.id == id)
    }

    /// A fight counts once for a snake, however many seats it had, and under its present name.
    fn career_in_seat(&mut self, snakes: &[Snake], seat: usize) -> Option<&mut Career> {
        let id = snakes[seat].id;
        let snake = self.get(id).filter(|_| snakes[..seat].iter().all(|it| it.id != id))?;
        self.career_mut(&snake.name.clone())
    }

    pub(super) fn career_mut(&mut self, name: &str) -> Option<&mut Career> {
        self.find(name)?;
        if self.careers.iter().all(|(owner, _)| owner != name) {
            self.careers.push((name.to_owned(), Career::default()));
        }
        self.careers.iter_mut().find(|(owner, _)| owner == name).map(|(_, career)| career)
    }
}

pub(super) fn numbered(name: &str, number: u32) -> String {
    let suffix = format!(" {number}");
    let stem: String = name.chars().take(MAX_NAME_LENGTH.saturating_sub(suffix.len())).collect();
    stem.trim_end().to_owned() + &suffix
}
