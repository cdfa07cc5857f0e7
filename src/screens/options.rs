//! The Options window. Every change takes effect at once.

use super::caption::voice_key;
use super::{Desk, Screen};
use crate::narrator::Cue;
use crate::records::{PaletteChoice, Settings, Speed};
use crate::text::Language;
use crate::voice::Voice;
use crate::workbench::{GAP_Y, Rect, Ui};

const WIDTH: i32 = 320;
const NAME_WIDTH: i32 = 104;
const ROWS: i32 = 9;

pub struct Options;

impl Screen for Options {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let window =
            ui.window(language.text("menu.options"), WIDTH, ROWS * (ui.row_height() + GAP_Y));
        let rows = &mut { window.inside };
        let before = desk.settings();
        let mut settings = before;

        let languages = [
            (None, "options.system"),
            (Some(Language::English), "options.english"),
            (Some(Language::German), "options.german"),
        ];
        choice(ui, rows, "options.language", &mut settings.language, &languages);
        let voices = [Voice::Speech, Voice::Beeps].map(|voice| (voice, voice_key(voice)));
        choice(ui, rows, "options.voice", &mut settings.voice, &voices);
        volume(ui, rows, &mut settings.volume);
        let speeds = [
            (Speed::Original, "options.1988"),
            (Speed::Brisk, "options.brisk"),
            (Speed::Instant, "options.instant"),
        ];
        choice(ui, rows, "options.speed", &mut settings.speed, &speeds);
        let palettes = [
            (PaletteChoice::Original, "options.1988"),
            (PaletteChoice::Classic, "options.classic"),
            (PaletteChoice::HighContrast, "options.high-contrast"),
        ];
        choice(ui, rows, "options.palette", &mut settings.palette, &palettes);

        let mut check_box = |key, is_checked: &mut bool| {
            let row = ui.cut_row(rows);
            ui.check_box(row, language.text(key), is_checked)
        };
        check_box("options.legal-moves", &mut settings.show_legal_moves);
        check_box("options.auto-pass", &mut settings.auto_pass);
        let mut reduces_motion = desk.reduces_motion();
        if check_box("options.reduced-motion", &mut reduces_motion) {
            settings.reduced_motion = Some(reduces_motion);
        }

        if settings != before {
            desk.change_settings(|changed| *changed = settings);
        }
        if (settings.voice, settings.volume) != (before.voice, before.volume) {
            desk.narrator.cue(Cue::SoundCheck);
        }
        let row = ui.cut_last_row(rows);
        if ui.acknowledge(window, row) {
            desk.close();
        }
    }
}

/// A row that cycles through values, each with the key of its text.
fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    rows: &mut Rect,
    key: &str,
    value: &mut T,
    options: &[(T, &str)],
) {
    let language = ui.language;
    let options: Vec<_> =
        options.iter().map(|&(value, key)| (value, language.text(key).to_owned())).collect();
    ui.choice_row(rows, NAME_WIDTH, language.text(key), value, &options);
}

fn volume(ui: &mut Ui, rows: &mut Rect, volume: &mut u8) {
    let name = ui.language.text("options.volume");
    let area = ui.named(ui.cut_row(rows), name, NAME_WIDTH);
    if let Some(step) = ui.stepper(area, name, &format!("{volume} / {}", Settings::MAX_VOLUME)) {
        *volume = volume.saturating_add_signed(step as i8).min(Settings::MAX_VOLUME);
    }
}
