//! Everything Snake Battle keeps: the roster with its careers, the ladder and the coins.

use nanoserde::{DeRon, SerRon};

use super::{
    Bet, Career, Deck, EditorLevel, Ladder, MAX_NAME_LENGTH, Match, START_COINS, Snake, built_in,
    built_ins, tidy_name,
};

/// A snake's name is its identity here, whatever the letter case.
#[derive(Clone, Debug, PartialEq, SerRon, DeRon)]
pub struct Club {
    /// The players' snakes, oldest first. The built-in ones are on the roster as well.
    pub snakes: Vec<Snake>,
    /// By name, for the snakes that have fought.
    pub careers: Vec<(String, Career)>,
    pub ladder: Ladder,
    pub coins: u32,
    pub editor_level: EditorLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Unfit,
    Taken,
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

    pub fn career(&self, name: &str) -> Career {
        let known = self.careers.iter().find(|(owner, _)| owner == name);
        known.map(|(_, career)| career.clone()).unwrap_or_default()
    }

    /// The roster, highest rating first.
    pub fn standings(&self) -> Vec<&Snake> {
        let mut ranked: Vec<(i32, &Snake)> = Vec::new();
        for snake in self.roster() {
            // A sort would add kilobytes to the page.
            let rating = self.career(&snake.name).rating;
            ranked.insert(ranked.partition_point(|&(other, _)| other >= rating), (rating, snake));
        }
        ranked.into_iter().map(|(_, snake)| snake).collect()
    }

    /// The tidy form of a name that is free, or that belongs to the snake called `owner`.
    pub fn check_name(&self, typed: &str, owner: Option<&str>) -> Result<String, NameError> {
        let name = tidy_name(typed).ok_or(NameError::Unfit)?;
        match self.find(&name) {
            Some(holder) if Some(holder.name.as_str()) != owner => Err(NameError::Taken),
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
        let name = snake.name.clone();
        self.snakes.push(snake);
        if name == wished { Arrival::Joined(name) } else { Arrival::Renamed(name) }
    }

    /// Gives a player's snake new cards.
    pub fn teach(&mut self, name: &str, deck: &Deck) {
        if let Some(snake) = self.snakes.iter_mut().find(|snake| snake.name == name) {
            snake.deck = deck.clone();
        }
    }

    /// Changes a player's snake, which keeps its career and its arena under a new, free name.
    pub fn amend(&mut self, name: &str, amended: Snake) {
        let is_free = self.check_name(&amended.name, Some(name)).is_ok();
        let Some(snake) = self.snakes.iter_mut().find(|s| s.name == name && is_free) else {
            return;
        };
        for (owner, _) in self.careers.iter_mut().filter(|(owner, _)| owner == name) {
            owner.clone_from(&amended.name);
        }
        self.ladder.replace(name, &amended.name);
        *snake = amended;
    }

    /// Removes a player's snake.
    pub fn dismiss(&mut self, name: &str) {
        if built_in(name).is_none() {
            self.snakes.retain(|snake| snake.name != name);
            self.careers.retain(|(owner, _)| owner != name);
            self.ladder.vacate(name);
        }
    }

    /// Enters a battle that ran to its end, and settles the bet on it.
    pub fn enter_battle(&mut self, names: &[&str], lengths: &[u32], bet: Option<Bet>) {
        for (seat, name) in names.iter().enumerate() {
            if let Some(career) = self.career_mut(name) {
                career.enter_battle(seat, names, lengths);
            }
        }
        if let Some(bet) = bet {
            self.coins = self.coins.saturating_sub(bet.stake).saturating_add(bet.payout(lengths));
        }
    }

    /// Enters a match and returns each entrant's change of rating.
    pub fn enter_match(&mut self, played: &Match) -> Vec<i32> {
        let enter = |(entrant, snake): (usize, &Snake)| {
            self.career_mut(&snake.name).map_or(0, |career| career.enter_match(entrant, played))
        };
        played.entrants.iter().enumerate().map(enter).collect()
    }

    /// Takes in another club's snakes, and of two careers the longer. Its ladder and coins count
    /// only where ours are still untouched.
    pub fn merge(&mut self, other: &Club) {
        if self.careers.is_empty() {
            self.coins = other.coins;
        }
        self.editor_level = self.editor_level.max(other.editor_level);
        let mut ladder = other.ladder.clone();
        for snake in other.roster() {
            let arrival = self.admit(snake.clone());
            ladder.replace(&snake.name, arrival.name());
            let theirs = other.career(&snake.name);
            if theirs.battles() > self.career(arrival.name()).battles()
                && let Some(ours) = self.career_mut(arrival.name())
            {
                *ours = theirs;
            }
        }
        if self.ladder == Ladder::default() {
            self.ladder = ladder;
        }
    }

    fn career_mut(&mut self, name: &str) -> Option<&mut Career> {
        self.find(name)?;
        if self.careers.iter().all(|(owner, _)| owner != name) {
            self.careers.push((name.to_owned(), Career::default()));
        }
        self.careers.iter_mut().find(|(owner, _)| owner == name).map(|(_, career)| career)
    }
}

fn numbered(name: &str, number: u32) -> String {
    let suffix = format!(" {number}");
    let stem: String = name.chars().take(MAX_NAME_LENGTH - suffix.len()).collect();
    stem.trim_end().to_owned() + &suffix
}
