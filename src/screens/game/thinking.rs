//! The computer's thinking as it shows: the bar, the moves that it has weighed, and the one that it
//! is looking at.

use super::layout::Layout;
use crate::screens::decor::Decor;
use crate::session::{ActiveGame, Preferences};
use crate::workbench::{Rect, Ui};

pub fn show_bar(ui: &mut Ui, layout: &Layout, share: Option<f32>, decor: Option<&Decor>) {
    match decor {
        Some(decor) => decor.draw_bar(ui.canvas, layout.progress, share),
        None => ui.progress_bar(layout.progress, share.unwrap_or(0.0)),
    }
}

/// With reduced motion the marks only gather, and nothing hops from one to the next.
pub fn show_weighing(
    ui: &mut Ui,
    layout: &Layout,
    active: &ActiveGame,
    decor: Option<&Decor>,
    preferences: Preferences,
) {
    let candidate = active.candidate().filter(|_| !preferences.reduces_motion);
    for &square in active.weighed().iter().filter(|&&square| Some(square) != candidate) {
        brackets(ui, layout.board.cell(square));
    }
    let Some(cell) = candidate.map(|square| layout.board.cell(square)) else { return };
    let to_move = active.table().position().to_move();
    match decor.filter(|decor| Some(decor.level) == active.levels()[to_move]) {
        Some(decor) => decor.draw_pointer(ui.canvas, cell),
        None => {
            ui.canvas.frame(cell.inset(6, 3).moved(2, 1), ui.theme.dark);
            ui.canvas.frame(cell.inset(6, 3), ui.theme.accent);
        }
    }
}

/// The corners of a small frame, in two colours so that they show on any square.
fn brackets(ui: &mut Ui, cell: Rect) {
    let frame = cell.centered(20, 10);
    for (frame, ink) in [(frame.moved(2, 1), ui.theme.dark), (frame, ui.theme.accent)] {
        ui.canvas.paint(frame, |x, y| {
            let (x, y) = (x.min(frame.width - 1 - x) / 2, y.min(frame.height - 1 - y));
            (x.min(y) == 0 && x.max(y) < 3).then_some(ink)
        });
    }
}
