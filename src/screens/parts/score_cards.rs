//! Each side's disc, name and count.

use crate::engine::{ByColor, Color};
use crate::screens::board::draw_disc;
use crate::session::Preferences;
use crate::workbench::{Align, CHAR_WIDTH, Rect, Ui};

/// The disc shrinks so that a name of twelve letters is whole.
const NAME_AND_COUNT: i32 = 14 * CHAR_WIDTH + 8;

/// Black's card comes first in `areas`. That of the `active` side is framed in orange.
pub fn score_cards(
    ui: &mut Ui,
    preferences: Preferences,
    areas: [Rect; 2],
    names: &ByColor<String>,
    counts: ByColor<usize>,
    active: Option<Color>,
) {
    for (color, area) in Color::ALL.into_iter().zip(areas) {
        ui.canvas.fill(area, ui.theme.panel);
        if active == Some(color) {
            ui.canvas.frame(area, ui.theme.accent);
        }
        let mut rest = area.inset(5, 0);
        let height = (area.height - 6).min(15).min((rest.width - NAME_AND_COUNT) / 2);
        draw_disc(ui, preferences, rest.cut_left(2 * height).centered(2 * height, height), color);
        rest.cut_left(4);
        let count = counts[color].to_string();
        ui.label(rest.cut_right(2 * CHAR_WIDTH + 4), &count, Align::Right, ui.theme.accent);
        ui.label(rest, &names[color], Align::Left, ui.theme.text);
    }
}
