//! A snake's cards, compiled to bit masks in all eight orientations, and the moves they choose.

use crate::snakes::{Card, Direction, Group, Orientation, Spots, View};

/// A card in one orientation.
#[derive(Clone, Copy, Debug, Default)]
struct Pattern {
    picture: View,
    crossed: Spots,
    /// A match needs all of these to agree and one of `wanted`. Most patterns fail here.
    required: Spots,
    wanted: Spots,
    groups: [Spots; Group::ALL.len()],
    needs_all_groups: bool,
}

impl Pattern {
    fn new(card: &Card, orientation: Orientation) -> Pattern {
        let mut pattern =
            Pattern { needs_all_groups: card.frame.needs_all(), ..Pattern::default() };
        for (spot, mark) in card.marks() {
            let spot = orientation.apply(spot);
            pattern.picture.set(spot, mark.element);
            pattern.crossed.set(spot, mark.is_crossed);
            pattern.groups[mark.group as usize].set(spot, true);
            pattern.required.set(spot, pattern.needs_all_groups && mark.group.needs_all());
        }
        pattern.wanted = pattern.marked() & !pattern.required;
        pattern
    }

    fn marked(&self) -> Spots {
        self.groups.into_iter().fold(Spots::NONE, |marked, members| marked | members)
    }

    /// The spots whose element agrees, along with any that have none.
    fn agreeing(&self, view: &View) -> Spots {
        !view.differences(&self.picture) ^ self.crossed
    }

    /// The score, if the pattern matches.
    fn score(&self, view: &View) -> Option<u32> {
        let agreeing = self.agreeing(view);
        let lacks_required = !(self.required & !agreeing).is_empty();
        let lacks_wanted = (self.wanted & agreeing).is_empty() && !self.wanted.is_empty();
        if lacks_required || lacks_wanted {
            return None;
        }
        let (mut scoring, mut all_hold) = (Spots::NONE, true);
        for (group, members) in Group::ALL.into_iter().zip(self.groups) {
            let agreed = members & agreeing;
            let holds = agreed == members || !(group.needs_all() || agreed.is_empty());
            all_hold &= holds;
            scoring = scoring | if holds { agreed } else { Spots::NONE };
        }
        let one_is_enough = !self.needs_all_groups && !scoring.is_empty();
        (all_hold || one_is_enough).then(|| scoring.count())
    }
}

/// The moves that a snake finds equally good, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The index of the card that fired. Without one, every legal move is as good.
    pub card: Option<usize>,
    is_best: [bool; Direction::ALL.len()],
}

impl Choice {
    /// The best moves. There is none for a snake that has to wait.
    pub fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.is_best[direction as usize])
    }
}

/// How one card fits a view, for showing a player why it fires or does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    pub orientation: Orientation,
    /// `None` if the card does not match.
    pub score: Option<u32>,
    pub agreeing: Spots,
    pub disagreeing: Spots,
}

impl Fit {
    /// The orientation that scores most or, if none matches, comes closest. A snake without a
    /// legal move tries none.
    pub fn best(card: &Card, view: &View) -> Option<Fit> {
        let fit = |orientation| {
            let pattern = Pattern::new(card, orientation);
            let agreeing = pattern.agreeing(view) & pattern.marked();
            let disagreeing = pattern.marked() & !agreeing;
            Fit { orientation, score: pattern.score(view), agreeing, disagreeing }
        };
        (Orientation::all().filter(|orientation| view.is_legal(orientation.direction)).map(fit))
            .min_by_key(|fit| std::cmp::Reverse((fit.score, fit.agreeing.count())))
    }
}

#[derive(Clone, Debug)]
pub struct Brain {
    /// For each card and direction, its two mirror images.
    cards: Vec<[[Pattern; 2]; Direction::ALL.len()]>,
}

impl Brain {
    pub fn new(cards: &[Card]) -> Brain {
        let compile = |card| {
            Direction::ALL.map(|to| Orientation::both(to).map(|way| Pattern::new(card, way)))
        };
        Brain { cards: cards.iter().map(compile).collect() }
    }

    pub fn choose(&self, view: &View) -> Choice {
        let is_legal = Direction::ALL.map(|direction| view.is_legal(direction));
        for (index, card) in self.cards.iter().enumerate() {
            let mut scores = [None; Direction::ALL.len()];
            for (direction, [plain, mirrored]) in card.iter().enumerate() {
                if is_legal[direction] {
                    scores[direction] = plain.score(view).max(mirrored.score(view));
                }
            }
            if let Some(best) = scores.into_iter().flatten().max() {
                return Choice { card: Some(index), is_best: scores.map(|s| s == Some(best)) };
            }
        }
        Choice { card: None, is_best: is_legal }
    }
}
