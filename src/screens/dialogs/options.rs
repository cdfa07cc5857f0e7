//! The Options window. Every change takes effect at once.

use crate::audio::Voice;
use crate::narrator::Cue;
use crate::records::{PaletteChoice, Settings, Speed};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{self, Preferences};
use crate::text::Language;
use crate::workbench::{Form, Ui};

const WIDTH: i32 = 320;
const NAME_WIDTH: i32 = 104;
const ROWS: usize = 9;

pub struct Options;

pub enum Command {
    Change(Settings),
    Close,
}

impl Screen for Options {
    type Command = Command;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn obey(
        &mut self,
        command: Command,
        preferences: &mut Preferences,
        shell: &mut Shell<Command>,
    ) {
        let Command::Change(settings) = command else { return shell.close() };
        shell.send(session::Command::ChangeSettings(settings));
        let before = preferences.settings;
        if (settings.voice, settings.volume) != (before.voice, before.volume) {
            shell.send(session::Command::Say(Cue::SoundCheck));
        } else if settings.music_volume != before.music_volume {
            shell.send(session::Command::Say(Cue::MusicCheck));
        }
    }

    fn show(&mut self, ui: &mut Ui, preferences: &Preferences) -> Option<Command> {
        let language = ui.language;
        let rows = &mut ui.form(language.text("menu.options"), WIDTH, ROWS, ui.row_height());
        let mut settings = preferences.settings;

        let mut languages = vec![(None, language.text("options.system").to_owned())];
        languages.extend(Language::ALL.map(|it| (Some(it), it.name().to_owned())));
        let name = language.text("options.language");
        ui.choice_row(&mut rows.row(), NAME_WIDTH, name, &mut settings.language, &languages);
        let voices = [Voice::Speech, Voice::Beeps].map(|voice| (voice, voice_key(voice)));
        choice(ui, rows, "options.voice", &mut settings.voice, &voices);
        volume(ui, rows, "options.volume", &mut settings.volume);
        volume(ui, rows, "options.music", &mut settings.music_volume);
        let speeds = [
            (Speed::Original, "options.1988"),
            (Speed::Brisk, "options.brisk"),
            (Speed::Instant, "options.instant"),
        ];
        choice(ui, rows, "options.speed", &mut settings.speed, &speeds);
        let palettes = [
            (PaletteChoice::Original, "options.tables"),
            (PaletteChoice::Plain, "options.1988"),
            (PaletteChoice::Classic, "options.classic"),
            (PaletteChoice::HighContrast, "options.high-contrast"),
        ];
        choice(ui, rows, "options.palette", &mut settings.palette, &palettes);

        let mut check_box =
            |key, is_checked: &mut bool| ui.check_box(rows.row(), language.text(key), is_checked);
        check_box("options.legal-moves", &mut settings.show_legal_moves);
        check_box("options.auto-pass", &mut settings.auto_pass);
        let mut reduces_motion = preferences.reduces_motion;
        if check_box("options.reduced-motion", &mut reduces_motion) {
            settings.reduced_motion = Some(reduces_motion);
        }

        let closed = ui.acknowledge(rows.window, rows.foot).then_some(Command::Close);
        closed.or((settings != preferences.settings).then_some(Command::Change(settings)))
    }
}

pub fn voice_key(voice: Voice) -> &'static str {
    match voice {
        Voice::Speech => "options.speech",
        Voice::Beeps => "options.beeps",
    }
}

/// A row that cycles through values, each with the key of its text.
fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    rows: &mut Form,
    key: &str,
    value: &mut T,
    options: &[(T, &str)],
) {
    let language = ui.language;
    let options: Vec<_> =
        options.iter().map(|&(value, key)| (value, language.text(key).to_owned())).collect();
    ui.choice_row(&mut rows.row(), NAME_WIDTH, language.text(key), value, &options);
}

fn volume(ui: &mut Ui, rows: &mut Form, key: &str, volume: &mut u8) {
    let name = ui.language.text(key);
    let area = ui.named(rows.row(), name, NAME_WIDTH);
    if let Some(step) = ui.stepper(area, name, &format!("{volume} / {}", Settings::MAX_VOLUME)) {
        *volume = volume.saturating_add_signed(step as i8).min(Settings::MAX_VOLUME);
    }
}
