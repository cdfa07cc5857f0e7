//! Starts the game on the page's canvas.

use std::{iter, panic};

use super::bridge::{call, call_with_text};
use super::machine::Page;
use crate::assets;
use crate::notation::MAX_INPUT_BYTES;
use crate::platform::{Program, Traits, window};
use crate::text::Language;

pub fn traits() -> Traits {
    let mut locales = call("locales", &[]);
    let language = iter::from_fn(|| locales.text()).find_map(|code| Language::from_locale(&code));
    Traits {
        is_browser: true,
        language: language.unwrap_or_default(),
        prefers_reduced_motion: call("prefersReducedMotion", &[]).parse().unwrap_or(false),
    }
}

/// The value of `name` in the query of the page's address, which is empty for a bare name.
pub fn parameter(name: &str) -> Option<String> {
    call("parameter", &[name.as_bytes()]).text()
}

/// Returns at once. The browser calls for each frame, once it has the words of `language`.
pub fn run(program: impl Program + 'static, language: Language) {
    let packs: Vec<_> = [language.code()].into_iter().chain(assets::missing_packs()).collect();
    call_with_text("setPacks", &packs);
    call_with_text("setSizeLimit", &[MAX_INPUT_BYTES.to_string()]);
    macroquad::Window::from_config(window::settings(), window::run(program, Page));
    // This replaces the hook that miniquad has just set, which loses the message.
    panic::set_hook(Box::new(|panic| drop(call_with_text("panicked", &[panic.to_string()]))));
}
