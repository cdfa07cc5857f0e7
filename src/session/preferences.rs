//! The settings in force: those that were saved, the command line's, and the system's.

use crate::engine::{ByColor, Color};
use crate::narrator::SoundSettings;
use crate::platform::Traits;
use crate::records::Settings;
use crate::store::Store;
use crate::table::Pace;
use crate::text::Language;

/// `--lang` and `--mute`. They hold until the player chooses otherwise, and are not saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub language: Option<Language>,
    pub is_muted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub settings: Settings,
    pub language: Language,
    /// The same, but for the moments in which the page is still fetching it.
    pub chosen_language: Language,
    pub reduces_motion: bool,
    pub pace: Pace,
    pub is_browser: bool,
}

impl Overrides {
    fn laid_over(self, saved: Settings) -> Settings {
        let language = self.language.or(saved.language);
        Settings { language, sound: saved.sound && !self.is_muted, ..saved }
    }

    pub(super) fn save(&mut self, chosen: Settings, store: &mut Store) {
        let before = self.laid_over(store.settings());
        self.is_muted &= chosen.sound == before.sound;
        self.language.take_if(|_| chosen.language != before.language);
        store.update_settings(|saved| {
            let sound = if self.is_muted { saved.sound } else { chosen.sound };
            let language = self.language.map_or(chosen.language, |_| saved.language);
            *saved = Settings { sound, language, ..chosen };
        });
    }
}

impl Preferences {
    pub(super) fn new(saved: Settings, overrides: Overrides, traits: Traits) -> Preferences {
        let settings = overrides.laid_over(saved);
        let reduces_motion = settings.reduced_motion.unwrap_or(traits.prefers_reduced_motion);
        let chosen_language = settings.language.unwrap_or(traits.language);
        Preferences {
            settings,
            language: chosen_language.or_default_until_here(),
            chosen_language,
            reduces_motion,
            pace: Pace::new(settings.speed, reduces_motion),
            is_browser: traits.is_browser,
        }
    }

    pub(super) fn sound(self) -> SoundSettings {
        let Settings { sound, voice, volume, music_volume, .. } = self.settings;
        SoundSettings { is_on: sound, voice, volume, music_volume, language: self.language }
    }

    /// Green and red, or black and white, as the palette has it.
    pub fn color_name(self, color: Color) -> &'static str {
        self.language.text(match (self.settings.palette.is_green_and_red(), color) {
            (true, Color::Black) => "color.green",
            (true, Color::White) => "color.red",
            (_, Color::Black) => "color.black",
            (_, Color::White) => "color.white",
        })
    }

    /// What to call two sides. The nameless and namesakes go by their colours.
    pub fn distinct_names(self, names: &ByColor<String>) -> ByColor<String> {
        ByColor::from_fn(|color| match names[color].is_empty() || names.black == names.white {
            true => self.color_name(color).to_owned(),
            false => names[color].clone(),
        })
    }
}
