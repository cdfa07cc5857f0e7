//! A rectangle of coloured and clear pixels.

use crate::workbench::{Canvas, Point, Rect, Rgb};

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    /// Row by row. `None` is clear.
    pixels: Vec<Option<Rgb>>,
}

impl Picture {
    /// Rows that are shorter than the longest end in clear pixels.
    pub fn from_rows(rows: &[&str], ink: impl Fn(u8) -> Option<Rgb>) -> Picture {
        let width = rows.iter().map(|row| row.len()).max().expect("a picture has rows");
        let mut pixels = vec![None; width * rows.len()];
        for (line, row) in pixels.chunks_mut(width).zip(rows) {
            for (pixel, letter) in line.iter_mut().zip(row.bytes()) {
                *pixel = ink(letter);
            }
        }
        Picture { width, pixels }
    }

    pub fn width(&self) -> i32 {
        self.width as i32
    }

    pub fn height(&self) -> i32 {
        (self.pixels.len() / self.width) as i32
    }

    pub fn row(&self, y: i32) -> &[Option<Rgb>] {
        &self.pixels[y as usize * self.width..][..self.width]
    }

    /// Lays `patch`, which must fit, over this picture.
    pub fn overlay(&mut self, patch: &Picture, at: Point) {
        for (y, row) in (at.y as usize..).zip(patch.rows()) {
            let line = &mut self.pixels[y * self.width..][..self.width];
            for (pixel, over) in line[at.x as usize..][..patch.width].iter_mut().zip(row) {
                *pixel = over.or(*pixel);
            }
        }
    }

    /// Each pixel becomes `scale` by `scale` canvas pixels.
    pub fn draw(&self, canvas: &mut Canvas, top_left: Point, scale: i32) {
        // Dividing once a column, not once a pixel, keeps large pictures quick.
        let columns: Vec<usize> = (0..self.width() * scale).map(|x| (x / scale) as usize).collect();
        for (y, row) in (0..).zip(self.rows()) {
            let line = Rect::new(top_left.x, top_left.y + y * scale, self.width() * scale, scale);
            canvas.paint(line, |x, _| row[columns[x as usize]]);
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[Option<Rgb>]> {
        self.pixels.chunks(self.width)
    }
}
