//! The loudspeaker in the corner of the bar. It lies over every screen and window.

use std::sync::LazyLock;

use crate::workbench::{Key, Point, Sprites, Ui};

/// It works on every screen that has no other use for it.
pub const SOUND_KEY: Key = Key::Char('s');

static SIGNS: LazyLock<Sprites> =
    LazyLock::new(|| Sprites::parse(include_str!("../../../assets/board.txt")));

fn sound_text(is_on: bool) -> &'static str {
    if is_on { "game.sound-on" } else { "game.sound-off" }
}

/// Returns whether it was worked.
pub fn sound_switch(ui: &mut Ui, is_on: bool) -> bool {
    let (area, theme) = (ui.corner(), ui.theme);
    ui.hotspot(area, ui.language.text(sound_text(is_on)));
    ui.canvas.fill(area, if ui.hovers(area) { theme.accent } else { theme.text });
    let sign = SIGNS.named(if is_on { "sound-on" } else { "sound-off" });
    let scale = (area.height / (sign.height() + 2)).clamp(1, 2);
    ui.canvas.sprite(area, sign, Point::new(scale, scale), |ink| match ink {
        b'#' => Some(theme.dark),
        b'o' => Some(theme.background),
        _ => None,
    });
    ui.click(area).is_some()
}
