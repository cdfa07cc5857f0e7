//! The field and the bodies on it.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::snakes::{Direction, Spot, Spots, View};

pub const FIELD_SIDE: i32 = 25;
pub const START_LENGTH: usize = 10;
pub const MAX_SEATS: usize = 4;
/// How many snakes can fight at once.
pub const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;

/// For each seat, where the tail starts and which way the snake lies from there.
const STARTS: [(Cell, Direction); MAX_SEATS] = [
    (Cell { x: 12, y: 24 }, Direction::Up),
    (Cell { x: 0, y: 12 }, Direction::Right),
    (Cell { x: 12, y: 0 }, Direction::Down),
    (Cell { x: 24, y: 12 }, Direction::Left),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub fn neighbour(self, direction: Direction) -> Cell {
        let (x, y) = direction.offset();
        Cell { x: self.x + x, y: self.y + y }
    }

    /// The cell's spot in the view from `head`, or no spot.
    fn seen_from(self, head: Cell) -> Spots {
        Spot::at_offset((self.x - head.x, self.y - head.y)).map_or(Spots::NONE, Spots::from)
    }
}

const LAYER_SIDE: usize = (FIELD_SIDE + 2 * Spot::REACH) as usize;

/// A bit for each cell, with a margin as wide as a snake can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Layer([u32; LAYER_SIDE]);

impl Layer {
    const WALLS: Layer = {
        let mut rows = [u32::MAX; LAYER_SIDE];
        let mut y = 0;
        while y < FIELD_SIDE {
            rows[(y + Spot::REACH) as usize] = !(((1 << FIELD_SIDE) - 1) << Spot::REACH);
            y += 1;
        }
        Layer(rows)
    };

    fn toggle(&mut self, cell: Cell) {
        self.0[(cell.y + Spot::REACH) as usize] ^= 1 << (cell.x + Spot::REACH);
    }

    fn around(&self, head: Cell) -> Spots {
        const ROW: u32 = (1 << Spot::SIDE) - 1;
        let rows = self.0[head.y as usize..][..Spot::SIDE as usize].iter().rev();
        Spots(rows.fold(0, |spots, row| spots << Spot::SIDE | u64::from(row >> head.x & ROW)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    /// By seat, each from head to tail.
    bodies: Vec<VecDeque<Cell>>,
    layers: [Layer; MAX_SEATS],
    occupied: Layer,
}

impl Field {
    /// The field before the first step.
    pub fn new(seats: usize) -> Field {
        assert!(SEATS.contains(&seats), "{seats} snakes cannot fight");
        let body = |&(tail, direction): &(Cell, Direction)| {
            let cells = std::iter::successors(Some(tail), |cell| Some(cell.neighbour(direction)));
            let mut body: Vec<_> = cells.take(START_LENGTH).collect();
            body.reverse();
            body
        };
        Field::with_bodies(STARTS[..seats].iter().map(body))
    }

    /// A field with these bodies, each from head to tail. They must not overlap.
    pub(in crate::snakes) fn with_bodies(bodies: impl IntoIterator<Item = Vec<Cell>>) -> Field {
        let mut field = Field::default();
        for (seat, body) in bodies.into_iter().enumerate() {
            body.iter().for_each(|&cell| field.toggle(seat, cell));
            field.bodies.push(body.into());
        }
        field
    }

    pub fn seats(&self) -> usize {
        self.bodies.len()
    }

    /// The cells of a snake from head to tail.
    pub fn body(&self, seat: usize) -> &VecDeque<Cell> {
        &self.bodies[seat]
    }

    pub fn lengths(&self) -> impl Iterator<Item = u32> {
        self.bodies.iter().map(|body| body.len() as u32)
    }

    /// A snake cut to one cell is only a tail.
    pub fn is_alive(&self, seat: usize) -> bool {
        self.bodies[seat].len() > 1
    }

    /// What a living snake sees.
    pub fn view(&self, seat: usize) -> View {
        let head = self.bodies[seat][0];
        let (mut tails, mut heads) = (Spots::NONE, Spots::NONE);
        for body in &self.bodies {
            if let (Some(front), Some(back)) = (body.front(), body.back()) {
                heads = heads | front.seen_from(head);
                tails = tails | back.seen_from(head);
            }
        }
        let own = self.layers[seat].around(head);
        let enemies = self.occupied.around(head) ^ own;
        View::from_layers(Layer::WALLS.around(head), own, enemies, tails, heads & enemies & !tails)
    }

    /// Makes a legal move, and returns the seat whose tail it bites off.
    pub(in crate::snakes) fn advance(
        &mut self,
        seat: usize,
        direction: Direction,
    ) -> Option<usize> {
        let target = self.bodies[seat][0].neighbour(direction);
        let victim = self.bodies.iter().position(|body| body.back() == Some(&target));
        // One tail goes either way: the victim's, or the mover's own as it is dragged along.
        let shortened = victim.unwrap_or(seat);
        if let Some(tail) = self.bodies[shortened].pop_back() {
            self.toggle(shortened, tail);
        }
        self.bodies[seat].push_front(target);
        self.toggle(seat, target);
        victim
    }

    fn toggle(&mut self, seat: usize, cell: Cell) {
        self.layers[seat].toggle(cell);
        self.occupied.toggle(cell);
    }
}
