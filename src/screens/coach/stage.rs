//! How the coach shows things on any screen: marks on the board, moves, and words in a panel.

use super::words::move_in_words;
use crate::engine::{Square, SquareSet};
use crate::narrator::Mood;
use crate::screens::board::{BoardArea, BoardView};
use crate::screens::frame::screen::Shell;
use crate::screens::parts::face::Face;
use crate::screens::parts::oscilloscope::oscilloscope;
use crate::screens::portrait::Portrait;
use crate::session::CoachContext;
use crate::table::Played;
use crate::workbench::{Align, Rect, Rgb, Ui};

pub const WORSE: Rgb = Rgb(0xB11);
pub const BETTER: Rgb = Rgb(0x071);
const PLATE: (i32, i32) = (22, 11);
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

/// A red cross on the move that was worse, and a green tick on the better one.
pub fn contrast(ui: &mut Ui, board: BoardArea, [worse, better]: [Option<Square>; 2]) {
    for (square, sign, ink) in [(worse, "×", WORSE), (better, "✓", BETTER)] {
        if let Some(square) = square {
            plate(ui, board.cell(square), sign, ink);
        }
    }
}

/// A few white letters on a plate in the middle of a square.
pub fn plate(ui: &mut Ui, cell: Rect, text: &str, fill: Rgb) {
    let area = cell.centered(PLATE.0, PLATE.1);
    ui.canvas.fill(area.inset(-2, -1), ui.theme.text);
    ui.canvas.fill(area, fill);
    ui.label(area, text, Align::Center, ui.theme.text);
}

/// The coach's portrait, in a frame that fills `area`.
pub fn show_face(ui: &mut Ui, context: &CoachContext, area: Rect, mood: Mood) {
    let face = Face { level: None, mood };
    face.show_as(Portrait::coach(), ui, area, context.narrator, context.preferences);
}

/// The dark panel in which the coach's words stand. Returns the room inside.
pub fn panel(ui: &mut Ui, area: Rect) -> Rect {
    ui.canvas.fill(area, ui.theme.dark);
    ui.canvas.frame(area, ui.theme.text);
    area.inset(6, 2)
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
