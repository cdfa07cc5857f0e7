//! The cast's parade: each takes a bow in its own room, above a scroller that waves.

use super::failure::wants_to_go_on;
use crate::engine::Level;
use crate::narrator::Mood;
use crate::screens::decor::{Decor, Places, Scenery};
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::celebration::{self, GOLD};
use crate::screens::parts::copper::{DUSK, gradient, shade};
use crate::screens::parts::face::Face;
use crate::session::PlayContext;
use crate::text::Language;
use crate::workbench::{CHAR_WIDTH, Point, Rect, Theme, Ui};

/// Seconds for each bow, and for walking on.
pub const BOW: f64 = 4.0;
const ENTRY: f64 = 0.5;
const SCROLLER: i32 = 42;
const SHELF: i32 = 48;
const RAINBOW: [u16; 7] = [0xF66, 0xFB3, 0xFF6, 0x6F8, 0x6DF, 0xC9F, 0xF66];

#[derive(Default)]
pub struct Parade {
    scenery: Scenery,
}

/// What the scroller says while this level bows.
pub fn caption(level: Level, name: &str, language: Language) -> String {
    language.format(&format!("ending.scroll.{level}"), &[("name", &name)])
}

impl Parade {
    /// `seconds` into the bow is `None` with reduced motion. Returns whether to go on.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        level: Level,
        [name, words]: [&str; 2],
        seconds: Option<f64>,
        context: &PlayContext,
    ) -> bool {
        let mut room = ui.room();
        let band = room.cut_bottom(SCROLLER);
        let (whole, shelf) = (room, room.cut_bottom(SHELF));
        match Decor::of(level).filter(|_| *ui.theme != Theme::HIGH_CONTRAST) {
            Some(decor) => self.scenery.draw(
                ui.canvas,
                decor,
                Places { room: whole, shelf, ..Places::default() },
            ),
            None => gradient(ui, whole, &DUSK),
        }
        let (width, height) = Face::size(2);
        let mut stage = room.centered(room.width.min(400) - 8, height + 66);
        celebration::shining(ui, stage.cut_top(28), &ui.language.level_name(level), &GOLD);
        let place = stage.cut_top(height).centered(width, height);
        let age = seconds.unwrap_or(ENTRY);
        let to_go = (1.0 - age / ENTRY).max(0.0);
        let hop = seconds.map_or(0.0, |_| 4.0 * (age * 6.0).sin().abs());
        let face =
            place.moved((to_go * to_go * f64::from(room.width / 2 + width)) as i32, -hop as i32);
        show_neighbours(ui, level, place, age, context);
        let mood = if context.narrator.is_speaking() { Mood::Pleased } else { Mood::Triumphant };
        Face { level: Some(level), mood }.show(ui, face, context.narrator, context.preferences);
        stage.cut_top(6);
        bubble(
            ui,
            Rect { x: place.x - 20, width: width + 40, ..stage }.inset(-60, 0),
            place,
            words,
        );
        gradient(ui, band, &[0x001, 0x114, 0x001]);
        for edge in [band.sized(band.width, 2), { band }.cut_bottom(2)] {
            gradient(ui, edge, &GOLD[1..]);
        }
        match seconds {
            Some(seconds) => scroll(ui, band, level, name, seconds),
            None => {
                let caption = caption(level, name, ui.language);
                ui.centered_paragraph(band.inset(8, 2), &caption, ui.theme.text)
            }
        }
        wants_to_go_on(ui)
    }
}

/// Those who have bowed stand at the left, and those who wait at the right.
fn show_neighbours(ui: &mut Ui, level: Level, middle: Rect, age: f64, context: &PlayContext) {
    let (width, height) = Face::size(1);
    for other in Level::all().filter(|&other| other != level) {
        let steps = other.rank() as i32 - level.rank() as i32;
        let across = steps * (width + 12) + steps.signum() * (middle.width - width) / 2;
        let is_still = context.preferences.reduces_motion;
        let hop = if is_still { 0.0 } else { 3.0 * (age * 6.0 + f64::from(steps)).sin().abs() };
        let face = middle.centered(width, height).moved(across, height / 2 - hop as i32);
        if ui.canvas.shows(face) {
            Face { level: Some(other), mood: Mood::Pleased }.show(
                ui,
                face,
                context.narrator,
                context.preferences,
            );
        }
    }
}

/// Each caption crosses the middle of `band` during its bow, with the others before and behind it.
fn scroll(ui: &mut Ui, band: Rect, level: Level, name: &str, seconds: f64) {
    const PITCH: i32 = 2 * CHAR_WIDTH;
    let captions: Vec<_> =
        Level::all().map(|it| caption(it, name, ui.language) + "  ★  ").collect();
    let widths: Vec<_> = captions.iter().map(|it| it.chars().count() as i32 * PITCH).collect();
    let within = f64::from(widths[level.rank()]) * (seconds / BOW).min(1.0);
    let start = band.center().x - widths[..level.rank()].iter().sum::<i32>() - within as i32;
    for (x, letter) in (start..).step_by(PITCH as usize).zip(captions.concat().chars()) {
        if (-PITCH..band.right()).contains(&x) {
            let wave = 8.0 * (f64::from(x) / 70.0 + ui.now * 2.5).sin();
            let ink = shade(&RAINBOW, (x + PITCH) as f32 / (band.width + PITCH) as f32);
            let at = Point::new(x, band.center().y - 7 + wave as i32);
            ui.canvas.large_text(at, letter.encode_utf8(&mut [0; 4]), 2, ink);
        }
    }
    ui.animate();
}
