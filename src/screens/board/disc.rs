//! The picture of a disc at any size, lying flat or turning over.

use super::palette::{Palette, Shades};
use crate::engine::Color;
use crate::workbench::{Canvas, Rect, Rgb};

/// The frames of a flip: the share of its width that the disc shows, how high it has jumped, and
/// the width of each colour's half of its edge. Its old face shows until it stands on that.
const FLIP_FRAMES: [(f32, i32, i32); 9] = [
    (0.92, 0, 1),
    (0.74, 1, 2),
    (0.5, 2, 3),
    (0.24, 3, 4),
    (0.0, 3, 4),
    (0.24, 3, 4),
    (0.5, 2, 3),
    (0.74, 1, 2),
    (0.92, 0, 1),
];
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
const GROOVE: (f32, f32) = (0.22, 0.42);
/// The raised rim that both sides have.
const RIM: (f32, f32) = (0.72, 0.91);
const RIM_WALL: f32 = 0.62;
/// A disc of fewer rows has no room to show its edge.
const LEAST_WITH_EDGE: i32 = 11;

/// One side of a disc, worked out once for the many that look alike.
pub struct Face {
    width: i32,
    height: i32,
    /// The disc as it lies, with its edge below it.
    pixels: Vec<Option<Rgb>>,
    /// The rows of that which the side itself takes.
    top_height: i32,
    shades: Shades,
}

impl Face {
    pub fn new(palette: &Palette, color: Color, width: i32, height: i32) -> Face {
        let (shades, under) = (palette.discs[color], palette.discs[!color]);
        let top_height = if height < LEAST_WITH_EDGE { height } else { height - 2 };
        let pixel = |x, y| {
            let (across, down) = (unit(x, width), |rows: i32| unit(y - rows, top_height));
            let is_below = |rows| across * across + down(rows) * down(rows) <= 1.0;
            let face = shade(shades, color, across, down(0), (x + y) & 1 == 0);
            face.or(is_below(1).then_some(shades.edge).filter(|_| top_height < height))
                .or(is_below(2).then_some(under.edge).filter(|_| top_height < height))
        };
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| pixel(x, y))).collect();
        Face { width, height, pixels, top_height, shades }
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
        self.draw_stretched(canvas, place.inset(-squash, 0), self.height);
    }

    /// The first so many `rows` of the picture.
    fn draw_stretched(&self, canvas: &mut Canvas, place: Rect, rows: i32) {
        let scaled = |index: i32, from: i32, to: i32| (2 * index + 1) * to / (2 * from);
        canvas.paint(place, |x, y| {
            let row = scaled(y, place.height, rows);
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
        let (share, lift, half) = FLIP_FRAMES[frame];
        let (face, back, side) =
            if 2 * frame < FLIP_FRAMES.len() { (self, next, 1) } else { (next, self, -1) };
        let width = ((self.width as f32 * share / 2.0).ceil() as i32) * 2;
        let ground = area.centered(width + 2 * half, self.height);
        canvas.ellipse(ground.moved(2 + lift, 1), shadow);
        let place = area.centered(width, face.top_height).moved(-side * half, -lift);
        // The edge is the outline swept sideways, from the far side to the near one.
        let slice = |canvas: &mut Canvas, depth: i32, ink| {
            let slice = place.moved(side * depth, 0);
            match width {
                0 => canvas
                    .fill(slice.sized(1, slice.height).inset(0, i32::from(depth > 2 * half)), ink),
                _ => canvas.ellipse(slice, ink),
            }
        };
        slice(canvas, 2 * half + 1, back.shades.dark);
        for depth in (1..=2 * half).rev() {
            slice(canvas, depth, if depth > half { back.shades.edge } else { face.shades.edge });
        }
        slice(canvas, 0, face.shades.dark);
        face.draw_stretched(canvas, place, face.top_height);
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
    let facing = lit / radius.max(0.01);
    let sunken = if facing > 0.0 { shades.edge } else { shades.light };
    Some(match radius {
        _ if radius > 1.0 => return None,
        _ if radius > RIM.1 => shades.dark,
        _ if radius > RIM.0 => match facing {
            0.94.. => shades.gleam,
            0.3.. => shades.light,
            0.0.. if is_even => shades.light,
            ..-0.75 => shades.edge,
            _ => shades.body,
        },
        _ if radius > RIM_WALL && facing.abs() > 0.35 => sunken,
        _ if color == Color::White && radius > GROOVE.0 && radius < GROOVE.1 => {
            if facing > -0.3 {
                shades.dark
            } else {
                shades.light
            }
        }
        _ => shades.body,
    })
}
