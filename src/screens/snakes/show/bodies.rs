//! Draws a snake's body in curves, at any size and between two steps.

use crate::screens::snakes::art::{self, Coat};
use crate::workbench::{Canvas, Rect, Rgb};

const OUTLINE: Rgb = Rgb(0x002);
/// The body is so many discs to a cell.
const DISCS: f32 = 6.0;
/// In cells: the radius of the body, the length of its tip, and how much of a corner is rounded off.
const GIRTH: f32 = 0.4;
const TIP: f32 = 1.7;
const ROUNDING: f32 = 0.42;

/// A place in square pixels, which are two of the canvas's wide.
pub type Place = (f32, f32);

pub struct Body<'a> {
    /// The middles of its cells, from the head.
    pub path: &'a [Place],
    /// Where along the path it begins and ends, in cells.
    pub span: (f32, f32),
    /// Where swallowed bites bulge, in cells from the head.
    pub lumps: &'a [f32],
    /// The side of a cell.
    pub cell: f32,
    pub coat: Coat,
}

impl Body<'_> {
    /// The place that lies so many cells behind the head.
    pub fn at(&self, behind: f32) -> Place {
        let (along, (from, to)) = (self.span.0 + behind, self.span);
        let reach = ROUNDING.min(behind).min(to - along).max(0.0);
        let [a, b] = [along - reach, along + reach].map(|it| self.on_path(it.clamp(from, to)));
        between(a, b, 0.5)
    }

    pub fn draw(&self, canvas: &mut Canvas, shadow: Option<Rgb>) {
        let [colour, shade, highlight] = art::shades(self.coat.skin);
        let length = self.span.1 - self.span.0;
        let discs: Vec<_> = (0..=(length * DISCS) as i32 + 1)
            .map(|index| (index as f32 / DISCS).min(length))
            .map(|behind| (behind, self.at(behind), self.radius(behind, length)))
            .collect();
        let pixel = (self.cell / 8.0).round();
        for &(_, (x, y), radius) in &discs {
            shadow.inspect(|&it| {
                disc(canvas, (x + pixel, y + 1.5 * pixel), radius + 0.5 * pixel, it)
            });
        }
        discs.iter().for_each(|&(_, place, radius)| disc(canvas, place, radius + 1.0, OUTLINE));
        discs.iter().for_each(|&(_, place, radius)| disc(canvas, place, radius, shade));
        for (index, &(behind, (x, y), radius)) in discs.iter().enumerate().rev() {
            // Each disc covers most of the one behind, so that a dark pair leaves a curved stripe.
            let ink = match self.coat.seat {
                _ if length - behind < 0.7 => highlight,
                1 if index % DISCS as usize >= 4 => OUTLINE,
                _ => colour,
            };
            disc(canvas, (x - 0.5 * pixel, y - 0.5 * pixel), radius - 0.6 * pixel, ink);
        }
        for (index, &(_, (x, y), radius)) in
            discs.iter().enumerate().filter(|it| length - it.1.0 > 1.0)
        {
            let phase = index % DISCS as usize;
            match self.coat.seat {
                0 => disc(canvas, (x - 0.5 * pixel, y - 0.5 * pixel), 0.6 * pixel, highlight),
                2 if phase == 0 => {
                    disc(canvas, (x, y), 0.7 * radius, shade);
                    disc(canvas, (x, y), 0.35 * radius, Rgb(0xFFF));
                }
                3 if phase.is_multiple_of(3) => {
                    let aside = if phase == 0 { -0.4 * radius } else { 0.4 * radius };
                    disc(canvas, (x + aside, y + aside), 0.42 * radius, OUTLINE);
                }
                _ => {}
            }
        }
    }

    fn radius(&self, behind: f32, length: f32) -> f32 {
        let taper = 0.4 + 0.6 * ((length - behind) / TIP).min(1.0);
        let nearest = self.lumps.iter().map(|lump| (lump - behind).abs()).fold(1.0, f32::min);
        self.cell * GIRTH * taper * (1.0 + 0.4 * (1.0 - nearest * nearest))
    }

    fn on_path(&self, along: f32) -> Place {
        let cell = |index: usize| self.path[index.min(self.path.len() - 1)];
        between(cell(along as usize), cell(along as usize + 1), along.fract())
    }
}

/// A straight piece of snake from the left of `area` to its right, where the tail is.
pub fn bar(canvas: &mut Canvas, area: Rect, coat: Coat) {
    let (cell, y) = (area.height as f32, area.y as f32 + area.height as f32 / 2.0);
    let length = (area.width as f32 / 2.0 / cell - 1.0).max(0.0);
    let path: Vec<_> = (0..=length as i32 + 1)
        .map(|it| (area.x as f32 / 2.0 + (it as f32 + 0.5) * cell, y))
        .collect();
    Body { path: &path, span: (0.0, length), lumps: &[], cell, coat }.draw(canvas, None);
}

pub fn disc(canvas: &mut Canvas, (x, y): Place, radius: f32, colour: Rgb) {
    for row in (y - radius).round() as i32..(y + radius).round() as i32 {
        let down = row as f32 + 0.5 - y;
        let half = (radius * radius - down * down).max(0.0).sqrt();
        let [left, right] = [x - half, x + half].map(|edge| 2 * edge.round() as i32);
        canvas.fill(Rect::new(left, row, right - left, 1), colour);
    }
}

fn between(from: Place, to: Place, share: f32) -> Place {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
