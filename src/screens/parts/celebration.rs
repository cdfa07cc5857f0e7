//! What makes an occasion look like one: rays, medals, fireworks, confetti and shining letters.

use std::f64::consts::TAU;

use super::copper::{scatter, shade};
use crate::assets::Late;
use crate::screens::portrait::sheet::{self, Section};
use crate::workbench::{Point, Rect, Rgb, Theme, Ui, text_width};

pub const GOLD: [u16; 4] = [0xFFF, 0xFE7, 0xFB2, 0xE71];
const CONFETTI: [u16; 6] = [0xFD3, 0xF54, 0x4D5, 0xFFF, 0x5BF, 0xF8C];
const RAYS: i32 = 12;
const SPARKS: i32 = 22;
/// Seconds for which a rocket's sparks fly.
const BURST: f64 = 1.3;

static MEDALS: Late<Vec<Section>> =
    Late::new("scenes/honours.txt", |file| sheet::read(file).collect());

/// A picture of `assets/scenes/honours.txt` in the middle of `area`, once that has arrived.
pub fn medal(ui: &mut Ui, area: Rect, name: &str, scale: i32) {
    let section = MEDALS.get().into_iter().flatten().find(|section| section.heading == name);
    if let Some(picture) = section.map(Section::picture) {
        let place = area.centered(picture.width() * scale, picture.height() * scale);
        picture.draw(ui.canvas, Point::new(place.x, place.y), scale);
    }
}

/// Rays from `centre` that fill `area`, in the two gradients by turns, so many `seconds` into their
/// turning. High contrast stays plain.
pub fn sunburst(ui: &mut Ui, area: Rect, centre: Point, inks: [&[u16]; 2], seconds: f64) {
    if *ui.theme == Theme::HIGH_CONTRAST || !ui.canvas.shows(area) {
        return ui.canvas.fill(area, ui.theme.background);
    }
    // The borders between the rays of the lower half, from right to left. The upper mirrors them.
    let turned = seconds * 0.35;
    let slopes: Vec<_> = (0..RAYS)
        .map(|ray| 2.0 / ((f64::from(ray) + turned.fract()) * TAU / f64::from(2 * RAYS)).tan())
        .collect();
    for row in 0..area.height {
        let line = Rect { y: area.y + row, height: 1, ..area };
        let inks = inks.map(|stops| shade(stops, row as f32 / area.height as f32));
        let down = f64::from(line.y - centre.y) + 0.5;
        let border = |slope: f64| (f64::from(centre.x) + slope * down).clamp(-1e4, 1e4) as i32;
        let mut from = if down > 0.0 { area.right() } else { area.x };
        let last = if down > 0.0 { area.x } else { area.right() };
        for (ray, to) in slopes.iter().map(|&slope| border(slope)).chain([last]).enumerate() {
            let span = Rect { x: from.min(to), width: (from - to).abs(), ..line };
            let is_onward = (to - from).signum() == (last - from).signum();
            if is_onward {
                ui.canvas.fill(span.intersection(line), inks[(ray + turned as usize) % 2]);
                from = to.clamp(area.x, area.right());
            }
        }
    }
}

/// One outlined line in the middle of `area`, as large as fits, with a colour for each row.
pub fn shining(ui: &mut Ui, area: Rect, text: &str, stops: &[u16]) {
    let scale = (area.height / 8).min((area.width - 4) / text_width(text).max(1)).max(1);
    let place = area.centered(scale * text_width(text), scale * 7);
    ui.read_out(text);
    for (right, down) in [(-2, 0), (2, 0), (0, -1), (0, 1), (4, 2)] {
        ui.canvas.large_text(
            Point::new(place.x + right, place.y + down),
            text,
            scale,
            ui.theme.dark,
        );
    }
    ui.scaled_label(area, text, scale, Rgb(stops[0]));
    for band in 1..4 {
        let below = Rect { y: place.y + (2 * band - 1) * scale, height: 10 * scale, ..place };
        let ink = shade(stops, band as f32 / 3.0);
        ui.canvas.within(below, |canvas| {
            canvas.large_text(Point::new(place.x, place.y), text, scale, ink)
        });
    }
}

/// `seconds` into a display of so many rockets.
pub fn fireworks(ui: &mut Ui, area: Rect, seconds: f64, rockets: i32) {
    for rocket in 0..rockets {
        let age = (seconds - 0.3 * f64::from(rocket)) / BURST;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let x = area.x + area.width / 10 + scatter(2 * rocket + 40, area.width * 4 / 5);
        let y = area.y + area.height / 8 + scatter(2 * rocket + 41, area.height / 2);
        let ink = shade(&[0xFFF, CONFETTI[rocket as usize % CONFETTI.len()], 0x626], age as f32);
        for (spark, trail) in (0..SPARKS).flat_map(|spark| [0.0, 0.05, 0.1].map(|it| (spark, it))) {
            let (angle, age) = (f64::from(spark) * TAU / f64::from(SPARKS), (age - trail).max(0.0));
            let reach = (1.0 - (1.0 - age).powi(3)) * f64::from(26 + 12 * (spark % 2));
            let across = x + (2.0 * reach * angle.cos()) as i32;
            let down = y + (reach * angle.sin() + 14.0 * age * age) as i32;
            let size = if trail == 0.0 { 2 } else { 1 };
            ui.canvas.fill(Rect::new(across, down, 2 * size, size).intersection(area), ink);
        }
    }
    ui.animate();
}

/// `seconds` into its fall through `area`.
pub fn confetti(ui: &mut Ui, area: Rect, seconds: f64) {
    let clip = ui.canvas.set_clip(area);
    for index in 0..area.width / 5 {
        let speed = f64::from(area.height) * (0.5 + f64::from(scatter(3 * index, 50)) / 100.0);
        let fall = speed * (seconds - f64::from(scatter(3 * index + 1, 120)) / 100.0);
        let swing = (seconds * 7.0 + f64::from(index)).sin();
        let x = area.x + scatter(3 * index + 2, area.width) + (10.0 * swing) as i32;
        let flake =
            Rect::new(x, area.y + fall as i32 - 3, if swing.abs() < 0.6 { 6 } else { 2 }, 2);
        ui.canvas.fill(flake.intersection(clip), Rgb(CONFETTI[index as usize % CONFETTI.len()]));
    }
    ui.canvas.set_clip(clip);
    ui.animate();
}
