//! How the coach shows things on any screen: marks on the board, moves, and words in a panel.

use super::words::move_in_words;
use crate::engine::SquareSet;
use crate::screens::board::{BoardArea, BoardView};
use crate::screens::frame::screen::Shell;
use crate::screens::parts::oscilloscope::oscilloscope;
use crate::session::CoachContext;
use crate::table::Played;
use crate::workbench::{Rect, Ui};

const BRACKET_ARMS: [(i32, i32); 2] = [(10, 1), (2, 5)];
/// The most that the oscilloscope takes, and the least that it needs.
const TRACE_HEIGHTS: (i32, i32) = (26, 9);

/// Puts brackets round squares, outlined so that they show on any board.
pub fn mark(ui: &mut Ui, board: BoardArea, squares: SquareSet) {
    for (ink, outline) in [(ui.theme.dark, 1), (ui.theme.accent, 0)] {
        for cell in squares.map(|square| board.cell(square)) {
            for (width, height) in BRACKET_ARMS {
                for x in [cell.x, cell.right() - width] {
                    for y in [cell.y, cell.bottom() - height] {
                        let arm = Rect::new(x, y, width, height);
                        ui.canvas.fill(arm.inset(-2 * outline, -outline), ink);
                    }
                }
            }
        }
    }
}

/// The dark panel in which the coach's words stand. Returns the room inside.
pub fn panel(ui: &mut Ui, area: Rect) -> Rect {
    ui.canvas.fill(area, ui.theme.dark);
    ui.canvas.frame(area, ui.theme.text);
    area.inset(6, 2)
}

/// Writes `words` at the top of `room`, with the voice's trace below them if there is space.
pub fn show_words(ui: &mut Ui, context: &CoachContext, mut room: Rect, words: &str) {
    let height = ui.paragraph(room, words, ui.theme.accent);
    room.cut_top(height);
    show_trace(ui, context, room);
}

/// The voice's trace at the foot of `room`, if that is high enough.
pub fn show_trace(ui: &mut Ui, context: &CoachContext, mut room: Rect) {
    if room.height >= TRACE_HEIGHTS.1 {
        let trace = room.cut_bottom(room.height.min(TRACE_HEIGHTS.0));
        oscilloscope(ui, trace, context.narrator, context.preferences);
    }
}

/// Shows, sounds and announces a move that has just been made.
pub fn perform<C: 'static>(
    played: Played,
    board: &mut BoardView,
    context: &mut CoachContext,
    shell: &mut Shell<C>,
) {
    let pace = context.preferences.pace;
    board.animate(Some(played), shell.now.seconds, pace);
    pace.move_sound(played).iter().for_each(|sound| context.narrator.play(sound));
    shell.announce(move_in_words(played, context.preferences));
}
