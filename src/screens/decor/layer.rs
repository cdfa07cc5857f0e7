//! One picture of a table, and how it is fitted to a place of any size.

use crate::engine::{Square, SquareSet};
use crate::screens::portrait::sheet::Section;
use crate::workbench::{Canvas, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Behind everything.
    Room,
    Rim,
    /// Across all the squares, under the lines between them.
    Board,
    Squares(SquareSet),
    /// Whatever room the screen has to spare. What is too large for it is left out.
    Shelf,
    Bar,
    Filled,
    /// It rides on the filled part of the bar.
    Head,
    Pointer,
}

pub struct Layer {
    pub part: Part,
    across: Axis,
    down: Axis,
    section: Section,
}

/// In the picture's pixels, which are square: two of the canvas's across, and one down.
#[derive(Clone, Copy, Default)]
struct Axis {
    fit: Fit,
    offset: i32,
    /// So much at either end is not repeated.
    edge: i32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Fit {
    Start,
    #[default]
    Middle,
    End,
    Repeated,
    Stretched,
}

impl Layer {
    /// The heading is such as `rim left down at 1,0` or `squares dark across down edges 3,3`.
    pub fn new(section: Section) -> Option<Layer> {
        let mut words = section.heading.split_whitespace();
        let mut part = match words.next()? {
            "room" => Part::Room,
            "rim" => Part::Rim,
            "board" => Part::Board,
            "squares" => Part::Squares(!SquareSet::EMPTY),
            "shelf" => Part::Shelf,
            "bar" => Part::Bar,
            "filled" => Part::Filled,
            "head" => Part::Head,
            "pointer" => Part::Pointer,
            _ => return None,
        };
        let (mut across, mut down, mut named) =
            (Axis::default(), Axis::default(), SquareSet::EMPTY);
        while let Some(word) = words.next() {
            match word {
                "left" => across.fit = Fit::Start,
                "right" => across.fit = Fit::End,
                "across" => across.fit = Fit::Repeated,
                "top" => down.fit = Fit::Start,
                "bottom" => down.fit = Fit::End,
                "down" => down.fit = Fit::Repeated,
                "stretched" => (across.fit, down.fit) = (Fit::Stretched, Fit::Stretched),
                "at" => (across.offset, down.offset) = pair(words.next()?)?,
                "edges" => (across.edge, down.edge) = pair(words.next()?)?,
                _ => {
                    named = named | squares_called(word)?;
                    part = Part::Squares(named);
                }
            }
        }
        Some(Layer { part, across, down, section })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, visible: Rect) {
        if !canvas.shows(visible) {
            return;
        }
        let (picture, width) = (self.section.picture(), (area.width + 1) / 2);
        let is_whole = self.across.holds(width, picture.width())
            && self.down.holds(area.height, picture.height());
        if self.part == Part::Shelf && !is_whole {
            return;
        }
        let source = |x| self.across.source((x - area.x) / 2, width, picture.width());
        let columns: Vec<_> = (visible.x..visible.right()).map(source).collect();
        for y in visible.y..visible.bottom() {
            let Some(row) = self.down.source(y - area.y, area.height, picture.height()) else {
                continue;
            };
            let row = picture.row(row);
            canvas
                .paint(Rect { y, height: 1, ..visible }, |x, _| row[columns[x as usize]? as usize]);
        }
    }
}

impl Axis {
    /// Where a picture of this `size` begins in so much `room`, unless it fills it.
    fn start(self, room: i32, size: i32) -> Option<i32> {
        match self.fit {
            Fit::Start => Some(self.offset),
            Fit::Middle => Some(self.offset + (room - size) / 2),
            Fit::End => Some(self.offset + room - size),
            Fit::Repeated | Fit::Stretched => None,
        }
    }

    fn holds(self, room: i32, size: i32) -> bool {
        self.start(room, size).is_none_or(|start| start >= 0 && start + size <= room)
    }

    /// The pixel of the picture that shows at `index`.
    fn source(self, index: i32, room: i32, size: i32) -> Option<i32> {
        let source = match self.start(room, size) {
            Some(start) => index - start,
            None if self.fit == Fit::Stretched => index * size / room,
            None if index < self.edge => index,
            None if index >= room - self.edge => size - (room - index),
            None => self.edge + (index - self.edge) % (size - 2 * self.edge),
        };
        (0..size).contains(&source).then_some(source)
    }
}

fn pair(word: &str) -> Option<(i32, i32)> {
    let (x, y) = word.split_once(',')?;
    Some((x.parse().ok()?, y.parse().ok()?))
}

/// `light`, `dark`, a column, a row or a square.
fn squares_called(word: &str) -> Option<SquareSet> {
    let is_meant = |square: &Square| match word {
        "light" | "dark" => ((square.column() + square.row()) % 2 == 1) == (word == "dark"),
        _ => square.to_string().contains(word),
    };
    Some(Square::all().filter(is_meant).collect()).filter(|it: &SquareSet| !it.is_empty())
}
