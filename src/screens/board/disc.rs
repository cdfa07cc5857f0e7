//! The picture of a disc at any size, lying flat or turning over.

use super::palette::{Palette, Shades};
use crate::engine::Color;
use crate::workbench::{Canvas, Rect, Rgb};

/// The frames of a flip: the share of its width that the disc shows, and how high it has jumped.
/// Its old face shows until it stands on edge.
const FLIP_FRAMES: [(f32, i32); 7] =
    [(0.85, 0), (0.6, 1), (0.3, 2), (0.1, 2), (0.3, 2), (0.6, 1), (0.85, 0)];
/// The frames of a landing: how high the disc is, how much it is squashed, and how far the dust has
/// spread.
const LANDING_FRAMES: [(i32, i32, i32); 10] = [
    (7, 0, 0),
    (3, 0, 0),
    (0, 2, 2),
    (0, 1, 3),
    (1, 0, 4),
    (2, 0, 5),
    (1, 0, 6),
    (0, 1, 0),
    (0, 0, 0),
    (0, 0, 0),
];
/// Where White's groove runs, as shares of the radius. It tells the sides apart without colour.
const GROOVE: (f32, f32) = (0.36, 0.52);
const RIM: f32 = 0.77;
const OUTLINE: f32 = 0.92;

/// One side of a disc, worked out once for the many that look alike.
pub struct Face {
    width: i32,
    height: i32,
    pixels: Vec<Option<Rgb>>,
    edge: Rgb,
}

impl Face {
    pub fn new(palette: &Palette, color: Color, width: i32, height: i32) -> Face {
        let pixel = |x, y| {
            shade(palette.discs[color], color, unit(x, width), unit(y, height), (x + y) & 1 == 0)
        };
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| pixel(x, y))).collect();
        Face { width, height, pixels, edge: palette.discs[color].dark }
    }

    /// In the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, shadow: Rgb) {
        canvas.ellipse(area.centered(self.width, self.height).moved(2, 1), shadow);
        self.draw_flat(canvas, area);
    }

    /// With no shadow.
    pub fn draw_flat(&self, canvas: &mut Canvas, area: Rect) {
        let place = area.centered(self.width, self.height);
        canvas.paint(place, |x, y| self.pixels[(y * self.width + x) as usize]);
    }

    /// Every other pixel only, for a disc that is not there yet.
    pub fn draw_ghost(&self, canvas: &mut Canvas, area: Rect) {
        let place = area.centered(self.width, self.height);
        canvas.paint(place, |x, y| {
            self.pixels[(y * self.width + x) as usize].filter(|_| (x + y) & 1 == 0)
        });
    }

    /// Falling on to `area`, and bouncing once; `progress` runs from 0 to 1.
    pub fn draw_landing(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        [shadow, dust]: [Rgb; 2],
        progress: f64,
    ) {
        let frame =
            ((progress * LANDING_FRAMES.len() as f64) as usize).min(LANDING_FRAMES.len() - 1);
        let (lift, squash, spread) = LANDING_FRAMES[frame];
        let ground = area.centered(self.width, self.height);
        if spread > 0 {
            let ring = ground.inset(-2 * spread, -spread);
            let sparseness = if spread < 5 { 2 } else { 4 };
            canvas.paint(ring, |x, y| {
                let radius = unit(x, ring.width).hypot(unit(y, ring.height));
                ((0.88..1.0).contains(&radius) && (x + y) % sparseness == 0).then_some(dust)
            });
        }
        canvas.ellipse(ground.inset(lift, lift / 2).moved(2, 1), shadow);
        let place = Rect { y: ground.y + squash - lift, height: ground.height - squash, ..ground };
        self.draw_stretched(canvas, place.inset(-squash, 0));
    }

    fn draw_stretched(&self, canvas: &mut Canvas, place: Rect) {
        let scaled = |index: i32, from: i32, to: i32| (2 * index + 1) * to / (2 * from);
        canvas.paint(place, |x, y| {
            let row = scaled(y, place.height, self.height);
            self.pixels[(row * self.width + scaled(x, place.width, self.width)) as usize]
        });
    }

    /// Turning over from `self` to `next`; `progress` runs from 0 to 1.
    pub fn draw_flip(
        &self,
        next: &Face,
        canvas: &mut Canvas,
        area: Rect,
        shadow: Rgb,
        progress: f64,
    ) {
        let frame = ((progress * FLIP_FRAMES.len() as f64) as usize).min(FLIP_FRAMES.len() - 1);
        let (share, lift) = FLIP_FRAMES[frame];
        let (face, back, side) =
            if 2 * frame < FLIP_FRAMES.len() { (self, next, 1) } else { (next, self, -1) };
        let width = ((self.width as f32 * share / 2.0).ceil() as i32) * 2;
        let ground = area.centered(width, self.height);
        canvas.ellipse(ground.moved(2 + lift, 1), shadow);
        let place = ground.moved(-side * lift / 2, -lift);
        canvas.ellipse(place.moved(side * (2 + lift), 0), back.edge);
        canvas.ellipse(place.moved(side * (1 + lift / 2), 0), face.edge);
        face.draw_stretched(canvas, place);
    }
}

/// The middle of a pixel, from -1 to 1 across a picture of this size.
fn unit(index: i32, size: i32) -> f32 {
    (2 * index + 1 - size) as f32 / size as f32
}

/// The colour at a point of the unit disc, lit from the top left. `is_even` dithers the borders.
fn shade(shades: Shades, color: Color, x: f32, y: f32, is_even: bool) -> Option<Rgb> {
    let radius = (x * x + y * y).sqrt();
    let lit = -(0.6 * x + 0.8 * y);
    let glint = (x + 0.4).powi(2) + (y + 0.52).powi(2);
    Some(match color {
        _ if radius > 1.0 => return None,
        _ if radius > OUTLINE || radius > RIM && lit < -0.45 => shades.dark,
        _ if radius > RIM && lit > 0.4 => shades.light,
        Color::White if radius > GROOVE.0 && radius < GROOVE.1 => {
            if lit > -0.1 {
                shades.dark
            } else {
                shades.light
            }
        }
        Color::Black if glint < 0.014 => shades.gleam,
        Color::Black if glint < 0.07 || glint < 0.22 && is_even => shades.light,
        _ if radius > 0.62 && lit < -0.4 && is_even => shades.dark,
        _ => shades.body,
    })
}
