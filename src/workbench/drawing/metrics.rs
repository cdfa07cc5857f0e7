//! The two separate choices behind every layout: the canvas's shape, and the size of its targets.

/// The least canvas of each shape, across and down. A narrower one than the square is tall.
pub const LEAST_TALL: (i32, i32) = (360, 308);
pub const LEAST_SQUARE: (i32, i32) = (640, 256);
const LEAST_WIDE: i32 = 780;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Tall,
    Square,
    Wide,
}

impl Shape {
    pub fn of_width(width: i32) -> Shape {
        match width {
            LEAST_WIDE.. => Shape::Wide,
            _ if width >= LEAST_SQUARE.0 => Shape::Square,
            _ => Shape::Tall,
        }
    }
}

/// How many rows high the things that can be pressed have to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target(pub i32);

impl Target {
    pub const MOUSE: Target = Target(11);

    pub fn is_for_finger(self) -> bool {
        self != Target::MOUSE
    }

    /// The next size to try for a screen that has no room for this one.
    pub fn smaller(self) -> Option<Target> {
        self.is_for_finger().then(|| Target((self.0 - 2).max(Target::MOUSE.0)))
    }
}
