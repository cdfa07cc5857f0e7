//! A card: the picture of a situation in which the snake goes straight up the card.

use crate::snakes::{Direction, Orientation, Spot};

/// What a snake can see in a cell. The order is part of the link format and of a [`crate::snakes::View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Empty,
    Wall,
    OwnBody,
    OwnTail,
    EnemyBody,
    EnemyTail,
    EnemyHead,
}

impl Element {
    pub const ALL: [Element; 7] = [
        Element::Empty,
        Element::Wall,
        Element::OwnBody,
        Element::OwnTail,
        Element::EnemyBody,
        Element::EnemyTail,
        Element::EnemyHead,
    ];
}

/// The colour of an element or of a frame. The order is part of the link format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Group {
    #[default]
    Grey,
    Red,
    Black,
    Blue,
    Green,
}

impl Group {
    pub const ALL: [Group; 5] = [Group::Grey, Group::Red, Group::Black, Group::Blue, Group::Green];

    /// Whether all members have to agree (AND) or one is enough (OR).
    pub fn needs_all(self) -> bool {
        matches!(self, Group::Grey | Group::Red | Group::Black)
    }

    /// The word for the colour in a snake file.
    pub fn id(self) -> &'static str {
        ["grey", "red", "black", "blue", "green"][self as usize]
    }
}

/// An element as drawn on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub element: Element,
    /// NOT: agrees with anything but the element.
    pub is_crossed: bool,
    pub group: Group,
}

impl Mark {
    pub const fn plain(element: Element) -> Mark {
        Mark { element, is_crossed: false, group: Group::Grey }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub frame: Group,
    marks: [Option<Mark>; Spot::COUNT],
}

/// How a card repeats another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Same,
    Mirrored,
    /// The same picture turned about the head, and perhaps mirrored too.
    Rotated,
}

impl Card {
    pub const BLANK: Card = Card { frame: Group::Grey, marks: [None; Spot::COUNT] };

    pub fn mark(&self, spot: Spot) -> Option<Mark> {
        self.marks[spot.index()]
    }

    /// Draws or rubs out an element. The head stays as it is.
    pub fn set(&mut self, spot: Spot, mark: Option<Mark>) {
        if spot != Spot::HEAD {
            self.marks[spot.index()] = mark;
        }
    }

    pub fn marks(&self) -> impl Iterator<Item = (Spot, Mark)> {
        Spot::around_head().filter_map(|spot| Some((spot, self.mark(spot)?)))
    }

    pub fn is_blank(&self) -> bool {
        self.marks().next().is_none()
    }

    /// The card with its elements moved about the head.
    pub fn turned(&self, orientation: Orientation) -> Card {
        let mut turned = Card { frame: self.frame, ..Card::BLANK };
        for (spot, mark) in self.marks() {
            turned.set(orientation.apply(spot), Some(mark));
        }
        turned
    }

    pub fn likeness(&self, other: &Card) -> Option<Likeness> {
        let is_alike = |&orientation: &Orientation| {
            self.frame.needs_all() == other.frame.needs_all()
                && self.turned(orientation).marks == other.marks
        };
        Orientation::all().find(is_alike).map(|orientation| match orientation {
            Orientation { direction: Direction::Up, is_mirrored: false } => Likeness::Same,
            Orientation::MIRRORED => Likeness::Mirrored,
            _ => Likeness::Rotated,
        })
    }
}
