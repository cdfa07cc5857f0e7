//! The page takes the command line's flags in its address, as in `?lang=de&mute`.

use std::process::ExitCode;

use crate::platform::{self, LocalStorage, parameter};
use crate::screens::{App, Launch};
use crate::text::Language;

/// Sets the game up and returns; the browser then calls for each frame.
pub fn play() -> ExitCode {
    let seed = parameter("seed").and_then(|seed| seed.parse().ok());
    let launch = Launch {
        seed: seed.unwrap_or_else(|| macroquad::miniquad::date::now().to_bits()),
        language: parameter("lang").and_then(|code| Language::from_locale(&code)),
        is_muted: parameter("mute").is_some(),
        opens_snakes: parameter("snakes").is_some(),
        may_boot: false,
    };
    let app = App::new(platform::traits(), Box::new(LocalStorage), launch);
    let language = app.session.preferences().chosen_language;
    platform::run(app, language);
    ExitCode::SUCCESS
}
