//! Pictures kept as text: a line `[name]`, then a row of characters per row of pixels.

use std::collections::BTreeMap;

use crate::workbench::{Canvas, Point, Rect, Rgb};

/// Each name of a picture file with its rows, which end at the next blank line.
pub fn picture_sections(file: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let mut lines = file.lines();
    std::iter::from_fn(move || {
        let name = lines.find_map(|line| line.strip_prefix('[')?.strip_suffix(']'))?;
        Some((name, lines.by_ref().take_while(|row| !row.is_empty()).collect()))
    })
}

/// The pictures of one file.
pub struct Sprites(BTreeMap<&'static str, Sprite>);

pub struct Sprite {
    rows: Vec<&'static [u8]>,
}

impl Sprites {
    pub fn parse(file: &'static str) -> Sprites {
        let sprite = |rows: Vec<&'static str>| Sprite {
            rows: rows.into_iter().map(str::as_bytes).collect(),
        };
        Sprites(picture_sections(file).map(|(name, rows)| (name, sprite(rows))).collect())
    }

    pub fn named(&self, name: &str) -> &Sprite {
        &self.0[name]
    }
}

impl Sprite {
    pub fn width(&self) -> i32 {
        self.rows.iter().map(|row| row.len() as i32).max().unwrap_or(0)
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The character in a column and row.
    pub fn at(&self, x: i32, y: i32) -> Option<u8> {
        self.rows.get(y as usize)?.get(x as usize).copied()
    }
}

impl Canvas {
    /// Draws a sprite in the middle of `area`, each of its pixels `scale` canvas pixels large.
    /// `ink` gives the colour of a character, or `None` where the picture is clear.
    pub fn sprite(
        &mut self,
        area: Rect,
        sprite: &Sprite,
        scale: Point,
        ink: impl Fn(u8) -> Option<Rgb>,
    ) {
        let area = area.centered(sprite.width() * scale.x, sprite.height() * scale.y);
        self.paint(area, |x, y| ink(sprite.at(x / scale.x, y / scale.y)?));
    }
}
