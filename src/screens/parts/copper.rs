//! Backdrops as the Amiga's copper made them: a new colour on every line.

use crate::workbench::{Rect, Rgb, Theme, Ui};

pub const DUSK: [u16; 7] = [0x002, 0x003, 0x114, 0x215, 0x416, 0x826, 0xF73];
pub const NIGHT: [u16; 5] = [0x002, 0x014, 0x036, 0x048, 0x05A];
pub const GLORY: [u16; 6] = [0x103, 0x315, 0x516, 0x725, 0x824, 0x932];

/// From the first stop at the top to the last at the bottom. High contrast stays plain.
pub fn gradient(ui: &mut Ui, area: Rect, stops: &[u16]) {
    if *ui.theme == Theme::HIGH_CONTRAST || !ui.canvas.shows(area) {
        return ui.canvas.fill(area, ui.theme.background);
    }
    for row in 0..area.height {
        // With sixteen steps a colour, neighbouring bands are woven together line by line.
        let weave = if row % 2 == 0 { 1.5 } else { -1.5 };
        let share = ((row as f32 + weave) / (area.height - 1).max(1) as f32).clamp(0.0, 1.0);
        ui.canvas.fill(Rect { y: area.y + row, height: 1, ..area }, shade(stops, share));
    }
}

/// The colour at a share of the way from the first stop to the last.
pub fn shade(stops: &[u16], share: f32) -> Rgb {
    let place = share * (stops.len() - 1) as f32;
    let index = (place as usize).min(stops.len() - 2);
    let part = |shift: u16| {
        let [from, to] = [index, index + 1].map(|it| f32::from(stops[it] >> shift & 15));
        ((from + (to - from) * (place - index as f32)).round() as u16) << shift
    };
    Rgb(part(8) | part(4) | part(0))
}

/// A number that looks random and is always the same, for placing stars and confetti.
pub fn scatter(index: i32, range: i32) -> i32 {
    let mixed = (index as u32 + 1).wrapping_mul(0x9E37_79B9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 8) as i32 % range.max(1)
}
