//! The panel with the voice's caption and its oscilloscope.

use super::Desk;
use crate::narrator::Cue;
use crate::voice::Voice;
use crate::workbench::{Rect, Ui, text_height};

/// The oscilloscope keeps this many rows, however long the caption.
const LEAST_TRACE: i32 = 5;

/// Shows what is being said. A click switches between speech and beeps.
pub fn caption_panel(ui: &mut Ui, desk: &mut Desk, area: Rect) {
    let voice = desk.settings().voice;
    let label =
        format!("{}: {}", ui.language.text("options.voice"), ui.language.text(voice_key(voice)));
    let touch = ui.gadget(area, &label);
    ui.canvas.fill(area, ui.theme.dark);
    ui.canvas.frame(area, ui.theme.text);
    ui.mark_focus(area, touch);

    let mut inside = area.inset(5, 2);
    if let Some(caption) = desk.narrator.caption() {
        let height = text_height(caption, inside.width).min(inside.height);
        ui.centered_paragraph(inside.cut_top(height), caption, ui.theme.accent);
    }
    if inside.height >= LEAST_TRACE {
        let samples = if desk.reduces_motion() { &[] } else { desk.narrator.scope() };
        oscilloscope(ui, inside, samples);
    }
    if ui.is_activated(touch) {
        let other = if voice == Voice::Speech { Voice::Beeps } else { Voice::Speech };
        desk.change_settings(|settings| settings.voice = other);
        desk.narrator.cue(Cue::SoundCheck);
        desk.mention(format!(
            "{}: {}",
            ui.language.text("options.voice"),
            ui.language.text(voice_key(other))
        ));
    }
}

pub fn voice_key(voice: Voice) -> &'static str {
    match voice {
        Voice::Speech => "options.speech",
        Voice::Beeps => "options.beeps",
    }
}

/// Each column spans the samples that fall on it, so the trace has no gaps.
pub fn oscilloscope(ui: &mut Ui, area: Rect, samples: &[f32]) {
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
