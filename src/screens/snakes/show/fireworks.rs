//! Fireworks for a win.

use std::f64::consts::TAU;

use super::bodies::disc;
use crate::screens::parts::copper::{scatter, shade};
use crate::workbench::{Rect, Ui};

/// Seconds from one rocket to the next, and for which one burns.
const SPACING: f64 = 0.3;
const BURN: f64 = 1.2;
const SPARKS: i32 = 16;
const COLOURS: [[u16; 3]; 4] =
    [[0xFFF, 0xFD2, 0xF60], [0xFFF, 0xF8C, 0xD25], [0xFFF, 0x8EF, 0x26E], [0xFFF, 0xBF7, 0x2A3]];

/// So many rockets burst over `area`, of which the first went up `seconds` ago.
pub fn fireworks(ui: &mut Ui, area: Rect, seconds: f64, rockets: i32) {
    let clip = ui.canvas.narrow_clip(area);
    for rocket in 0..rockets {
        let age = (seconds - f64::from(rocket) * SPACING) / BURN;
        if age < 1.0 {
            ui.animate();
        }
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        // Each goes off well away from the last.
        let x = (area.x + area.width * (10 + (rocket * 31) % 80) / 100) / 2;
        let y = area.y + area.height * (12 + scatter(rocket, 45)) / 100;
        for spark in 0..SPARKS {
            let angle = TAU * f64::from(spark) / f64::from(SPARKS);
            for (lag, size) in [(0.55, 0.9), (0.7, 1.1), (0.85, 1.4), (1.0, 2.0)] {
                let flown = lag * (1.0 - (1.0 - age).powi(3)) * f64::from(30 - 7 * (spark % 2));
                let place = (
                    f64::from(x) + flown * angle.cos(),
                    f64::from(y) + flown * angle.sin() + 9.0 * age * age,
                );
                let colour = shade(
                    &COLOURS[rocket as usize % COLOURS.len()],
                    (age + 1.0 - lag).min(1.0) as f32,
                );
                disc(
                    ui.canvas,
                    (place.0 as f32, place.1 as f32),
                    size * (1.2 - 0.7 * age as f32),
                    colour,
                );
            }
        }
    }
    ui.canvas.set_clip(clip);
}
