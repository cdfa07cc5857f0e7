//! The sign that stands in the bar, over every screen and window, while anything is unsaved.

use std::sync::LazyLock;

use crate::workbench::{Align, CHAR_WIDTH, Key, LINE_HEIGHT, Point, Sprites, Ui, text_width};

/// Works the sign from the keyboard.
pub const UNSAVED_KEY: Key = Key::Function(2);
const DISK_WIDTH: i32 = 3 * CHAR_WIDTH;
const PADDING: i32 = 3;

static SIGNS: LazyLock<Sprites> =
    LazyLock::new(|| Sprites::parse(include_str!("../../../assets/board.txt")));

/// Returns whether it was clicked.
pub fn unsaved_sign(ui: &mut Ui) -> bool {
    let (mut bar, theme, words) = (ui.bar(), ui.theme, ui.language.text("saves.sign"));
    // The middle of a narrow bar may be taken, so there the words are stacked or left out.
    let (words, disk_width) = match bar.height >= 2 * LINE_HEIGHT {
        true => (words.replace(' ', "\n"), 0),
        false => (ui.by_shape(words, "!").to_owned(), DISK_WIDTH),
    };
    let width = words.lines().map(text_width).max().unwrap_or(0) + disk_width + 2 * PADDING;
    bar.cut_right(ui.corner().width);
    let area = bar.cut_right(width.max(ui.corner().width));
    ui.hotspot(area, ui.language.text("saves.sign-spoken"));
    ui.canvas.fill(area, if ui.hovers(area) { theme.accent } else { theme.bad });
    let mut rest = area.inset(PADDING, 0);
    if disk_width > 0 {
        let ink = |ink| (ink == b'#').then_some(theme.dark);
        ui.canvas.sprite(rest.cut_left(disk_width), SIGNS.named("disk"), Point::new(1, 1), ink);
    }
    ui.label(rest, &words, Align::Center, theme.dark);
    ui.click(area).is_some()
}
