//! The picture, drawn pixel by pixel in memory.

use crate::workbench::{Point, Rect, Shape, Target};

/// A 12-bit colour, written `0xRGB` as on the Amiga.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u16);

impl Rgb {
    pub const fn rgba(self) -> [u8; 4] {
        let Rgb(bits) = self;
        [(bits >> 8 & 15) as u8 * 17, (bits >> 4 & 15) as u8 * 17, (bits & 15) as u8 * 17, 255]
    }

    /// The nearest to a pixel's bytes.
    pub fn of_rgba(bytes: &[u8]) -> Rgb {
        Rgb(bytes[..3].iter().fold(0, |rgb, &part| rgb << 4 | u16::from(part >> 4)))
    }
}

pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<[u8; 4]>,
    clip: Rect,
    target: Target,
}

impl Canvas {
    pub fn new(width: i32, height: i32, target: Target) -> Canvas {
        let pixels = vec![Rgb(0x05A).rgba(); (width * height) as usize];
        Canvas { width, height, pixels, clip: Rect::new(0, 0, width, height), target }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn shape(&self) -> Shape {
        Shape::of_width(self.width)
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// The pixels row by row, as red, green, blue and alpha bytes.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Confines drawing to `area`, and returns the area it was confined to before.
    pub fn set_clip(&mut self, area: Rect) -> Rect {
        let area = area.intersection(self.area());
        std::mem::replace(&mut self.clip, area)
    }

    /// Lets `draw` show only in `area`, and only where drawing would show anyway.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let clip = self.narrow_clip(area);
        draw(self);
        self.clip = clip;
    }

    /// The same until the area that it returns is set again.
    pub fn narrow_clip(&mut self, area: Rect) -> Rect {
        self.set_clip(area.intersection(self.clip))
    }

    /// Whether drawing in `area` would show. Costly drawing asks first.
    pub fn shows(&self, area: Rect) -> bool {
        !area.intersection(self.clip).is_empty()
    }

    pub fn pixel(&mut self, x: i32, y: i32, color: Rgb) {
        if self.clip.contains(Point::new(x, y)) {
            self.pixels[(y * self.width + x) as usize] = color.rgba();
        }
    }

    /// Only the first row is filled pixel by pixel: in wasm, copying it is several times as fast.
    pub fn fill(&mut self, area: Rect, color: Rgb) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        let (stride, start) = (self.width as usize, (area.y * self.width + area.x) as usize);
        let first_row = start..start + area.width as usize;
        self.pixels[first_row.clone()].fill(color.rgba());
        for row in 1..area.height as usize {
            self.pixels.copy_within(first_row.clone(), start + row * stride);
        }
    }

    /// Copies `area` from a canvas of the same size.
    pub fn copy_from(&mut self, other: &Canvas, area: Rect) {
        self.for_rows(area, |x, y, row| {
            row.copy_from_slice(&other.pixels[(y * other.width + x) as usize..][..row.len()]);
        });
    }

    /// Colours every other pixel, like a chessboard.
    pub fn dither(&mut self, area: Rect, color: Rgb) {
        self.for_rows(area, |x, y, row| {
            for pixel in row.iter_mut().skip(((x + y) & 1) as usize).step_by(2) {
                *pixel = color.rgba();
            }
        });
    }

    /// Darkens what is there, like the Amiga's half-bright mode.
    pub fn dim(&mut self, area: Rect) {
        self.for_rows(area, |_, _, row| {
            for pixel in row {
                *pixel =
                    (u32::from_le_bytes(*pixel) >> 1 & 0x007F_7F7F | 0xFF00_0000).to_le_bytes();
            }
        });
    }

    /// Asks `shade` for each pixel, counted from the corner of `area`; `None` leaves it as it is.
    pub fn paint(&mut self, area: Rect, shade: impl Fn(i32, i32) -> Option<Rgb>) {
        self.for_rows(area, |left, y, row| {
            for (x, pixel) in (left..).zip(row) {
                if let Some(color) = shade(x - area.x, y - area.y) {
                    *pixel = color.rgba();
                }
            }
        });
    }

    /// An outline just inside `area` that looks equally thick all round.
    pub fn frame(&mut self, area: Rect, color: Rgb) {
        let mut rest = area;
        for side in [rest.cut_top(1), rest.cut_bottom(1), rest.cut_left(2), rest.cut_right(2)] {
            self.fill(side, color);
        }
    }

    /// The ellipse that fills `area`: a circle if that is twice as wide as high.
    pub fn ellipse(&mut self, area: Rect, color: Rgb) {
        if !self.shows(area) {
            return;
        }
        for row in 0..area.height {
            let down = (2 * row + 1 - area.height) as f32 / area.height as f32;
            let indent = (area.width as f32 * (1.0 - (1.0 - down * down).sqrt()) / 2.0).round();
            self.fill(area.moved(0, row).sized(area.width, 1).inset(indent as i32, 0), color);
        }
    }

    /// Hands `draw` the visible part of each row of `area`, after the place of its first pixel.
    fn for_rows(&mut self, area: Rect, mut draw: impl FnMut(i32, i32, &mut [[u8; 4]])) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            let start = (y * self.width + area.x) as usize;
            draw(area.x, y, &mut self.pixels[start..][..area.width as usize]);
        }
    }
}
