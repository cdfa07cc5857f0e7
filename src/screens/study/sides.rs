//! Each side's name, count and average loss.

use super::state::StudyState;
use crate::engine::Color;
use crate::screens::board::{Scene, draw_disc};
use crate::screens::coach::words::to_a_tenth;
use crate::session::CoachContext;
use crate::workbench::{Align, CHAR_WIDTH, Rect, Ui, shortened, text_width};

pub const SMALL_DISC: (i32, i32) = (14, 7);
/// The average loss gives way to so much of a name.
const LEAST_NAME: i32 = 12 * CHAR_WIDTH;

/// A line for each side. That of the side to move is framed.
pub fn show(ui: &mut Ui, context: &CoachContext, areas: [Rect; 2], state: &StudyState) {
    let (scene, preferences) = (Scene::after(state.shown()), context.preferences);
    let names = state.names(context);
    for (color, area) in Color::ALL.into_iter().zip(areas) {
        ui.canvas.fill(area, ui.theme.panel);
        if scene.active() == Some(color) {
            ui.canvas.frame(area, ui.theme.accent);
        }
        let mut line = area.inset(5, 0);
        let place = line.cut_left(SMALL_DISC.0 + 6).centered(SMALL_DISC.0, SMALL_DISC.1);
        draw_disc(ui, preferences, place.moved(-2, 0), color);
        let count = scene.counts()[color].to_string();
        ui.label(line.cut_right(2 * CHAR_WIDTH + 4), &count, Align::Right, ui.theme.accent);
        if let Some(loss) =
            state.analyzer.review.average_loss(color).filter(|_| state.attention.analyses)
        {
            let loss = to_a_tenth(loss, ui.language);
            let text = ui.language.format("review.average", &[("discs", &loss)]);
            let width = text_width(&text) + 2 * CHAR_WIDTH;
            if line.width - width >= LEAST_NAME.min(text_width(&names[color])) {
                ui.label(line.cut_right(width), &text, Align::Center, ui.theme.faint);
            }
        }
        ui.label(line, &shortened(&names[color], line.width), Align::Left, ui.theme.text);
    }
}
