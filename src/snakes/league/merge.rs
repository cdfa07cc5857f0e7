//! Two copies of a club become one: a backup's, or another window's.

use super::club::numbered;
use crate::snakes::{Club, Ladder, Snake, SnakeId};

impl Club {
    /// Takes in another club's snakes, and of two careers the longer. Its ladder, coins and
    /// line-up count only where ours are still untouched. Its bets stay behind.
    pub fn merge(&mut self, other: &Club) {
        if self.careers.is_empty() {
            self.coins = other.coins;
        }
        self.editor_level = self.editor_level.max(other.editor_level);
        let (mut ladder, had_no_snake) = (other.ladder.clone(), self.is_newcomer());
        // Each of their snakes with the one that it is here.
        let mut pairs: Vec<(&Snake, Snake)> = Vec::new();
        for snake in other.roster() {
            let name = match self.twin_of(snake, other) {
                Some(twin) => twin.name.clone(),
                None if other.visitors.contains(&snake.id) => {
                    self.receive(snake.clone()).name().to_owned()
                }
                None => self.admit(snake.clone()).name().to_owned(),
            };
            if pairs
                .iter()
                .any(|(first, ours)| ours.name == name && ladder.arena_of(&first.name).is_some())
            {
                ladder.vacate(&snake.name);
            }
            pairs.extend(self.find(&name).map(|ours| (snake, ours.clone())));
        }
        // A snake may have another id here, and its own may be a different snake's.
        let here = |id: SnakeId| pairs.iter().find(|it| it.0.id == id).map_or(id, |it| it.1.id);
        for (snake, Snake { name, .. }) in &pairs {
            let mut theirs = other.career(&snake.name);
            if theirs.battles() > self.career(name).battles()
                && let Some(ours) = self.career_mut(name)
            {
                theirs.revise_replays(|snake| snake.id = here(snake.id));
                *ours = theirs;
            }
        }
        self.pupil = self.pupil.or(other.pupil.map(here).filter(|_| had_no_snake));
        if self.lineup.is_empty() && had_no_snake {
            self.lineup = other.lineup.iter().copied().map(here).collect();
        }
        if self.ladder == Ladder::default() {
            ladder.rename(|name| Some(pairs.iter().find(|it| it.0.name == name)?.1.name.clone()));
            self.ladder = ladder;
        }
    }

    /// This club with what another window has changed in `base`, from which both began. A snake
    /// that both have changed is kept twice.
    pub fn with_changes(mut self, base: &Club, mut theirs: Club) -> Club {
        let takes_ladder = self.ladder == base.ladder;
        let coins = self.coins.saturating_add(theirs.coins).saturating_sub(base.coins);
        for old in &base.snakes {
            match (self.get(old.id).cloned(), theirs.get(old.id).cloned()) {
                (ours, Some(other)) if other == *old => theirs.follow(old, ours),
                (Some(ours), other) if ours == *old => self.follow(old, other),
                _ => {}
            }
        }
        if takes_ladder {
            self.ladder = Ladder::default();
        }
        self.merge(&theirs);
        Club { coins, ..self }
    }

    /// Gives a snake the fate that it has had in another window.
    fn follow(&mut self, old: &Snake, new: Option<Snake>) {
        let Some(new) = new else { return self.dismiss(old.id) };
        self.own(old.id).into_iter().for_each(|snake| snake.deck = new.deck.clone());
        // If its name is taken here, it keeps its old one.
        if self.amend(old, &new).is_err() {
            _ = self.amend(old, &Snake { name: old.name.clone(), ..new });
        }
    }

    /// Our snake that is `snake` of the `other` club under a new name or lock, or without the number
    /// that it got there.
    fn twin_of(&self, snake: &Snake, other: &Club) -> Option<&Snake> {
        let number = snake.name.rsplit_once(' ').and_then(|(_, number)| number.parse().ok());
        let is_renumbered = |ours: &Snake| {
            ours.lock == snake.lock
                && number.is_some_and(|it| numbered(&ours.name, it) == snake.name)
        };
        let is_anothers = |ours: &Snake| {
            let mut others = other.snakes.iter().filter(|it| it.id != snake.id);
            others.any(|it| it.deck == ours.deck && (it.id == ours.id || it.name == ours.name))
        };
        let mut alike = self.snakes.iter().filter(|ours| ours.deck == snake.deck);
        alike.find(|ours| (ours.id == snake.id || is_renumbered(ours)) && !is_anothers(ours))
    }
}
