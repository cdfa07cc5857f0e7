//! A portrait for every seat: a base picture, and the patches that bring it to life.

use std::sync::Mutex;

use super::picture::Picture;
use super::pose::{Condition, Pose};
use super::sheet::{self, Section};
use crate::assets;
use crate::engine::Level;
use crate::workbench::{Canvas, Point, Rect};

const TEST_CARD: &str = include_str!("../../../assets/cast/test-card.txt");

pub struct Portrait {
    base: Section,
    patches: Vec<Patch>,
}

struct Patch {
    condition: Condition,
    at: Point,
    section: Section,
}

impl Portrait {
    pub const WIDTH: i32 = 80;
    pub const HEIGHT: i32 = 40;

    pub fn of(level: Level) -> &'static Portrait {
        Portrait::named(level.id())
    }

    /// The portrait for a seat that a person takes.
    pub fn person() -> &'static Portrait {
        Portrait::named("person")
    }

    pub fn coach() -> &'static Portrait {
        Portrait::named("coach")
    }

    /// Covers `WIDTH` by `HEIGHT` canvas pixels, times `scale`, backdrop included.
    pub fn draw(&self, canvas: &mut Canvas, top_left: Point, scale: i32, pose: Pose) {
        let area = Rect::new(top_left.x, top_left.y, Self::WIDTH * scale, Self::HEIGHT * scale);
        if canvas.shows(area) {
            self.posed(pose).draw(canvas, top_left, scale);
        }
    }

    pub(super) fn posed(&self, pose: Pose) -> Picture {
        let mut picture = self.base.picture().clone();
        for patch in self.patches.iter().filter(|patch| patch.condition.holds_in(pose)) {
            picture.overlay(patch.section.picture(), patch.at);
        }
        picture
    }

    pub(super) fn parse(file: &'static str) -> Portrait {
        let mut sections = sheet::read(file);
        let base = sections.next().filter(|first| first.heading == "base");
        let patch = |section: Section| {
            let heading = section.heading;
            Patch::new(section).unwrap_or_else(|| panic!("[{heading}] is no patch"))
        };
        Portrait {
            base: base.expect("[base] after [colors]"),
            patches: sections.map(patch).collect(),
        }
    }

    /// Each file is read when its portrait is first wanted. Until it has arrived in the page, the
    /// test card stands in.
    fn named(id: &'static str) -> &'static Portrait {
        static PORTRAITS: Mutex<Vec<(&str, &Portrait)>> = Mutex::new(Vec::new());
        let file = assets::late(&format!("cast/portraits/{id}.txt"));
        let (id, file) = file.map_or(("", TEST_CARD), |file| (id, file));
        let mut portraits = PORTRAITS.lock().expect("the files are valid");
        if let Some((_, portrait)) = portraits.iter().find(|(known, _)| *known == id) {
            return portrait;
        }
        let portrait = Box::leak(Box::new(Portrait::parse(file)));
        portraits.push((id, portrait));
        portrait
    }
}

impl Patch {
    /// The heading is such as `thinking 2/3 at 20,4`.
    fn new(section: Section) -> Option<Patch> {
        let (words, place) = section.heading.split_once(" at ")?;
        let (x, y) = place.split_once(',')?;
        let at = Point::new(x.parse().ok()?, y.parse().ok()?);
        Some(Patch { condition: Condition::parse(words)?, at, section })
    }
}
