//! The trace of the voice.

use crate::narrator::Narrator;
use crate::session::Preferences;
use crate::workbench::{Rect, Ui};

/// Each column spans the samples that fall on it, so the trace has no gaps.
pub fn oscilloscope(ui: &mut Ui, area: Rect, narrator: &Narrator, preferences: Preferences) {
    let samples = if preferences.reduces_motion { &[] } else { narrator.scope() };
    let (middle, reach) = (area.center().y, ((area.height - 1) / 2) as f32);
    let row = |sample: f32| middle - (sample.clamp(-1.0, 1.0) * reach).round() as i32;
    let index = |column: i32| samples.len() * column as usize / area.width as usize;
    for column in 0..area.width {
        let span = &samples[index(column).saturating_sub(1)..index(column + 1)];
        let rows = span.iter().map(|&sample| row(sample));
        let (top, bottom) = (rows.clone().min().unwrap_or(middle), rows.max().unwrap_or(middle));
        ui.canvas.fill(Rect::new(area.x + column, top, 1, bottom - top + 1), ui.theme.good);
    }
}
