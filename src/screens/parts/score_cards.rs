//! Each side's disc, name and count. The count is as large as the card allows.

use crate::engine::{ByColor, Color};
use crate::screens::board::draw_disc;
use crate::session::Preferences;
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Rect, Ui, text_width};

/// The disc and the count shrink so that a name of twelve letters is whole.
const NAME: i32 = 12 * CHAR_WIDTH;
const LEAST_DISC: i32 = 12;
const GAP: i32 = 4;
/// From this height the disc stands above the name.
const STACKED: i32 = 40;

/// Black's card comes first in `areas`. That of the `active` side is framed in orange.
pub fn score_cards(
    ui: &mut Ui,
    preferences: Preferences,
    areas: [Rect; 2],
    names: &ByColor<String>,
    counts: ByColor<usize>,
    active: Option<Color>,
) {
    let name = text_width(&names.black).max(text_width(&names.white)).min(NAME);
    for (color, area) in Color::ALL.into_iter().zip(areas) {
        ui.canvas.fill(area, ui.theme.panel);
        if active == Some(color) {
            ui.canvas.frame(area, ui.theme.accent);
        }
        let (mut rest, is_stacked) = (area.inset(5, 0), area.height >= STACKED);
        let beside = name + if is_stacked { 0 } else { LEAST_DISC + GAP };
        let scale =
            ((area.height - 3) / 8).min((rest.width - beside) / (2 * CHAR_WIDTH)).clamp(1, 6);
        let (count, mut place) =
            (counts[color].to_string(), rest.cut_right(2 * CHAR_WIDTH * scale));
        ui.scaled_label(
            place.cut_right(scale * text_width(&count)),
            &count,
            scale,
            ui.theme.accent,
        );
        let (disc, align) = if is_stacked {
            let height = (rest.height - LINE_HEIGHT - 10).min(28);
            rest = rest.centered(rest.width, height + LINE_HEIGHT + 2);
            (rest.cut_top(height).centered(2 * height, height), Align::Center)
        } else {
            let height = (area.height - 6).min(19).min((rest.width - name - GAP) / 2);
            let disc = rest.cut_left(2 * height).centered(2 * height, height);
            rest.cut_left(GAP);
            (disc, Align::Left)
        };
        draw_disc(ui, preferences, disc, color);
        ui.label(rest, &names[color], align, ui.theme.text);
    }
}
