//! A press belongs to what it began on: not to what the first half of a double click uncovered,
//! nor to a gadget that took the place of the pressed one before the release.

use crate::workbench::{Focus, Point, Rect};

/// Within this time a second press is taken for half of a double one.
pub const SECONDS: f64 = 0.4;
/// How far a finger may stray between two taps, across and down.
const REACH: Point = Point::new(10, 5);

/// A press, and what it was aimed at.
#[derive(Debug)]
pub struct Aim {
    point: Point,
    seconds: f64,
    targets: Vec<(Rect, String)>,
}

impl Aim {
    pub fn new(point: Point, seconds: f64, focus: &Focus) -> Aim {
        let under = focus.gadgets().filter(|gadget| gadget.area.contains(point));
        Aim { point, seconds, targets: under.map(|it| (it.area, name_of(&it.label))).collect() }
    }

    /// Whether what was pressed is still there.
    pub fn holds(&self, focus: &Focus) -> bool {
        self.targets == Aim::new(self.point, self.seconds, focus).targets
    }

    /// Whether this press only repeats `first`, but would hit something else.
    pub fn is_stray_after(&self, first: &Aim) -> bool {
        self.seconds - first.seconds < SECONDS
            && (self.point.x - first.point.x).abs() <= REACH.x
            && (self.point.y - first.point.y).abs() <= REACH.y
            && self.targets != first.targets
    }
}

/// "Level: Giga 2" and "c4, empty" stay the same gadgets when their values change.
pub fn name_of(label: &str) -> String {
    label.split([':', ',']).next().unwrap_or(label).to_owned()
}
