//! The player's options.

use nanoserde::{DeRon, SerRon};

use super::setup::Setup;
use crate::audio::Voice;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub sound: bool,
    pub voice: Voice,
    /// From 0 to [`Settings::MAX_VOLUME`].
    pub volume: u8,
    /// The same for the music, which `volume` turns down as well.
    #[nserde(default = "8")]
    pub music_volume: u8,
    pub speed: Speed,
    pub palette: PaletteChoice,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    #[nserde(default)]
    pub scanlines: bool,
    /// In place of the game's own, for those who need a larger or a quicker one.
    #[nserde(default)]
    pub system_pointer: bool,
    pub show_legal_moves: bool,
    pub auto_pass: bool,
    pub lesson_offered: bool,
    /// The player has heard that this browser may erase the saves.
    #[nserde(default)]
    pub erasure_told: bool,
    /// The window has played its boot.
    #[nserde(default)]
    pub has_booted: bool,
    /// The choices made for the last game.
    pub setup: Setup,
}

/// The pace of the animations and of the 1988 levels' thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Speed {
    /// As in 1988.
    Original,
    Brisk,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum PaletteChoice {
    /// Green and red as in 1988, at each opponent's own table.
    Original,
    /// The same on the board of 1988, whoever plays.
    Plain,
    /// Black and white on green.
    Classic,
    HighContrast,
}

impl PaletteChoice {
    pub fn is_green_and_red(self) -> bool {
        matches!(self, PaletteChoice::Original | PaletteChoice::Plain)
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
    pub(crate) const KEY: &str = "settings";
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            sound: true,
            voice: Voice::Speech,
            volume: 7,
            music_volume: 8,
            speed: Speed::Original,
            palette: PaletteChoice::Original,
            reduced_motion: None,
            scanlines: false,
            system_pointer: false,
            show_legal_moves: true,
            auto_pass: false,
            lesson_offered: false,
            erasure_told: false,
            has_booted: false,
            setup: Setup::default(),
        }
    }
}

impl Settings {
    pub fn is_sound(&self) -> bool {
        self.volume.max(self.music_volume) <= Settings::MAX_VOLUME
            && self.setup.handicap <= Setup::MAX_HANDICAP
            && self.setup.clock.is_none_or(|control| control.minutes > 0)
    }

    /// Whether the Options window would show the same for both.
    pub fn has_options_of(&self, other: &Settings) -> bool {
        let Settings { lesson_offered, erasure_told, has_booted, setup, .. } = *self;
        *self == Settings { lesson_offered, erasure_told, has_booted, setup, ..*other }
    }
}
