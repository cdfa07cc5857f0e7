//! Directions, the spots of a 7 x 7 picture, and the eight ways to turn one.

use std::ops::{BitAnd, BitOr, BitXor, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

    pub fn clockwise(self) -> Direction {
        Direction::ALL[(self as usize + 1) % Direction::ALL.len()]
    }

    pub fn opposite(self) -> Direction {
        self.clockwise().clockwise()
    }

    /// The change of column and row.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Direction::Up => (0, -1),
            Direction::Right => (1, 0),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
        }
    }
}

/// One way to lay a card on the field: mirrored or not, then turned until its head points in
/// `direction`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    pub direction: Direction,
    pub is_mirrored: bool,
}

impl Orientation {
    pub const MIRRORED: Orientation = Orientation { direction: Direction::Up, is_mirrored: true };

    pub fn all() -> impl Iterator<Item = Orientation> {
        Direction::ALL.into_iter().flat_map(Orientation::both)
    }

    /// The two mirror images that point in `direction`.
    pub fn both(direction: Direction) -> [Orientation; 2] {
        [false, true].map(|is_mirrored| Orientation { direction, is_mirrored })
    }

    /// Where `spot` of a card comes to lie.
    pub fn apply(self, spot: Spot) -> Spot {
        let (x, y) = spot.offset();
        let x = if self.is_mirrored { -x } else { x };
        let (x, y) = match self.direction {
            Direction::Up => (x, y),
            Direction::Right => (-y, x),
            Direction::Down => (-x, -y),
            Direction::Left => (y, -x),
        };
        Spot::new(x + Spot::REACH, y + Spot::REACH)
    }
}

/// A place on a card, or in the part of the field that a snake sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u8);

impl Spot {
    /// How far a snake sees from its head.
    pub const REACH: i32 = 3;
    pub const SIDE: i32 = 2 * Spot::REACH + 1;
    pub const COUNT: usize = (Spot::SIDE * Spot::SIDE) as usize;
    pub const HEAD: Spot = Spot::new(Spot::REACH, Spot::REACH);

    /// The spot in a column and row below [`Spot::SIDE`].
    pub const fn new(column: i32, row: i32) -> Spot {
        Spot((row * Spot::SIDE + column) as u8)
    }

    /// The spot so far to the right of the head and below it, if that is in sight.
    pub fn at_offset((x, y): (i32, i32)) -> Option<Spot> {
        (x.abs().max(y.abs()) <= Spot::REACH).then(|| Spot::new(x + Spot::REACH, y + Spot::REACH))
    }

    pub fn beside_head(direction: Direction) -> Spot {
        let (x, y) = direction.offset();
        Spot::new(x + Spot::REACH, y + Spot::REACH)
    }

    /// Every spot but the head's, row by row.
    pub fn around_head() -> impl Iterator<Item = Spot> {
        (0..Spot::COUNT as u8).map(Spot).filter(|&spot| spot != Spot::HEAD)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> i32 {
        i32::from(self.0) % Spot::SIDE
    }

    pub fn row(self) -> i32 {
        i32::from(self.0) / Spot::SIDE
    }

    pub fn offset(self) -> (i32, i32) {
        (self.column() - Spot::REACH, self.row() - Spot::REACH)
    }
}

/// A set of spots, one bit for each, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots(pub u64);

impl Spots {
    pub const NONE: Spots = Spots(0);

    pub fn contains(self, spot: Spot) -> bool {
        !(self & spot.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Spots::NONE
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn set(&mut self, spot: Spot, is_member: bool) {
        *self = if is_member { *self | spot.into() } else { *self & !Spots::from(spot) };
    }
}

impl From<Spot> for Spots {
    fn from(spot: Spot) -> Spots {
        Spots(1 << spot.0)
    }
}

impl BitAnd for Spots {
    type Output = Spots;

    fn bitand(self, other: Spots) -> Spots {
        Spots(self.0 & other.0)
    }
}

impl BitOr for Spots {
    type Output = Spots;

    fn bitor(self, other: Spots) -> Spots {
        Spots(self.0 | other.0)
    }
}

impl BitXor for Spots {
    type Output = Spots;

    fn bitxor(self, other: Spots) -> Spots {
        Spots(self.0 ^ other.0)
    }
}

/// The complement has bits beyond the picture, so it serves only as a mask.
impl Not for Spots {
    type Output = Spots;

    fn not(self) -> Spots {
        Spots(!self.0)
    }
}
