//! The title's backdrop: a board that reaches to the horizon, under a copper sky.

use crate::engine::Color;
use crate::screens::board::Palette;
use crate::screens::parts::copper::{DUSK, gradient, scatter, shade};
use crate::workbench::{Rect, Rgb, Theme, Ui};

const STARS: i32 = 90;
const LIGHT_SQUARES: [u16; 4] = [0xB47, 0x549, 0x16B, 0x17C];
const DARK_SQUARES: [u16; 4] = [0x836, 0x226, 0x037, 0x048];
/// The width of a square for each row that it lies below the horizon, and the rows that the
/// vanishing point lies above it.
const SPREAD: f32 = 1.5;
const VANISHING: f32 = 7.0;
const DEPTH: f32 = 190.0;

/// No star shines in `words`, where it would pass for a full stop.
pub fn draw(ui: &mut Ui, horizon: i32, words: Rect) {
    let mut floor = ui.room();
    let sky = floor.cut_top(horizon - floor.y);
    if *ui.theme == Theme::HIGH_CONTRAST || !ui.canvas.shows(sky) {
        return;
    }
    let mut upper = sky;
    let glow = upper.cut_bottom(16);
    gradient(ui, upper, &DUSK[..5]);
    gradient(ui, glow, &DUSK[4..]);
    for index in 0..STARS * sky.width / 640 {
        let (x, y) = (scatter(2 * index, sky.width), scatter(2 * index + 1, sky.height * 2 / 3));
        let ink = Rgb([0xFFF, 0x99C, 0x66A, 0x558][index as usize % 4]);
        let star = Rect::new(x, sky.y + y, 2, 1);
        if !words.contains(star.center()) {
            ui.canvas.fill(star, ink);
        }
    }
    for row in 0..floor.height {
        let (line, below) = (Rect { y: floor.y + row, height: 1, ..floor }, row as f32 + VANISHING);
        let haze = (row as f32 / 48.0).min(1.0).sqrt();
        ui.canvas.fill(line, shade(&DARK_SQUARES, haze));
        let (width, light) = (below * SPREAD, shade(&LIGHT_SQUARES, haze));
        let edge = |column: i32| floor.center().x + (column as f32 * width).round() as i32;
        let (reach, rank) = ((floor.width as f32 / width) as i32 / 2 + 2, (DEPTH / below) as i32);
        for column in (-reach..reach).filter(|column| (column + rank) % 2 == 0) {
            ui.canvas.fill(
                Rect { x: edge(column), width: edge(column + 1) - edge(column), ..line },
                light,
            );
        }
    }
}

/// The four discs of the start, lying in `area`. `dealt` counts those that have fallen, and its
/// fraction is how far the next has come.
pub fn draw_discs(ui: &mut Ui, area: Rect, palette: &Palette, dealt: f64) {
    let height = (area.height * 2 / 5).clamp(6, 14);
    let width = 5 * height;
    let places = [(-3, Color::Black), (3, Color::White), (-1, Color::White), (1, Color::Black)];
    for (index, (across, color)) in places.into_iter().enumerate() {
        let fallen = (dealt - index as f64).min(1.0);
        if fallen <= 0.0 {
            break;
        }
        let pitch = (area.width / 8).min(width);
        let is_outer = index < 2;
        let ground = area
            .centered(width, height)
            .moved(across * pitch, if is_outer { 0 } else { -height / 4 });
        let ground = if is_outer { ground } else { ground.inset(width / 12, height / 12) };
        let disc = ground.moved(0, -((1.0 - fallen * fallen) * 40.0) as i32);
        let (shades, thickness) = (palette.discs[color], (height / 4).max(2));
        ui.canvas.ellipse(ground.moved(4, 2), ui.theme.shadow);
        for step in 0..thickness {
            ui.canvas.ellipse(disc.moved(0, -step), shades.dark);
        }
        let top = disc.moved(0, -thickness);
        ui.canvas.ellipse(top, shades.light);
        ui.canvas
            .ellipse(top.inset(2, 0).moved(1, 1).sized(top.width - 4, top.height - 1), shades.body);
        let middle = top.inset(top.width / 4, top.height / 4);
        match color {
            Color::Black => ui.canvas.fill(Rect::new(middle.x, middle.y, 8, 1), shades.gleam),
            Color::White => {
                ui.canvas.ellipse(middle, shades.dark);
                ui.canvas.ellipse(middle.inset(3, 1), shades.body);
            }
        }
    }
}
