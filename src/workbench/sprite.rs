//! Pictures kept as text: a line `[name]`, then a row of characters per row of pixels.

use super::{Canvas, Point, Rect, Rgb};

pub struct Sprite {
    rows: Vec<&'static [u8]>,
}

impl Sprite {
    /// The picture of this name in a sheet. It ends at the next blank line.
    pub fn named(sheet: &'static str, name: &str) -> Sprite {
        let is_heading = |line: &str| {
            line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) == Some(name)
        };
        let below = sheet.lines().skip_while(|line| !is_heading(line)).skip(1);
        let rows: Vec<_> = below.take_while(|row| !row.is_empty()).map(str::as_bytes).collect();
        debug_assert!(!rows.is_empty(), "no sprite {name}");
        Sprite { rows }
    }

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
