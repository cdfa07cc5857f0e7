//! What the coach's screens have in common: the board's place, marks on it, and the coach's voice.

use super::words::move_in_words;
use crate::engine::{ByColor, Color, SquareSet};
use crate::narrator::Weight;
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::oscilloscope::oscilloscope;
use crate::screens::score_cards::score_cards;
use crate::screens::screen::Shell;
use crate::session::{Coach, Preferences};
use crate::table::Played;
use crate::workbench::{Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

/// Room at the left of the board and above it for the coordinates.
const COORDINATES: (i32, i32) = (22, 15);
const EXERCISE_CELL: i32 = 25;
const CARD_HEIGHT: i32 = 19;
const BRACKET_ARMS: [(i32, i32); 2] = [(10, 1), (2, 5)];
/// The most that the oscilloscope takes, and the least that it needs.
const TRACE_HEIGHTS: (i32, i32) = (26, 9);

/// In landscape: a board with squares of this height at the top left, and the column beside it.
pub fn board_and_column(ui: &mut Ui, cell: i32) -> (BoardArea, Rect) {
    let mut room = ui.stage();
    let board = BoardArea(room.moved(COORDINATES.0, COORDINATES.1).sized(16 * cell, 8 * cell));
    room.cut_left(board.frame().right() - room.x + GAP_X + 2);
    room.cut_right(8);
    (board, room.inset(0, GAP_Y).moved(0, -1))
}

/// In portrait: the board at the top of `room`, which keeps this many rows and gets margins.
pub fn board_on_top(ui: &Ui, room: &mut Rect, keep_below: i32) -> BoardArea {
    room.cut_top(1);
    let board = BoardArea::cut_from(ui, room, keep_below);
    *room = room.inset(7, 0).moved(-1, 0);
    room.cut_bottom(GAP_Y);
    board
}

/// The layout of a puzzle or a lesson.
pub struct Exercise {
    pub board: BoardArea,
    cards: [Rect; 2],
    pub words: Rect,
    buttons: [Rect; 3],
}

impl Exercise {
    pub fn layout(ui: &mut Ui) -> Exercise {
        if ui.is_tall() {
            let mut room = ui.stage();
            let below = CARD_HEIGHT + 5 * LINE_HEIGHT + ui.row_height() + 4 * GAP_Y;
            let board = board_on_top(ui, &mut room, below);
            let cards = room.cut_top(CARD_HEIGHT).columns(6);
            room.cut_top(GAP_Y - 1);
            let buttons = ui.cut_last_row(&mut room).columns(GAP_X);
            return Exercise { board, cards, words: room, buttons };
        }
        let (board, column) = board_and_column(ui, EXERCISE_CELL);
        let frame = board.frame();
        let mut column = Rect { y: frame.y, height: frame.height, ..column };
        let cards = column.cut_top(2 * CARD_HEIGHT + 2).rows(2);
        column.cut_top(GAP_Y);
        let below = Rect { y: frame.bottom() + GAP_Y + 2, height: ui.row_height(), ..frame };
        let buttons = Rect { width: column.right() - below.x, ..below }.columns(GAP_X);
        Exercise { board, cards, words: column, buttons }
    }

    /// Returns the command of the button that was worked.
    pub fn show_buttons<C>(&self, ui: &mut Ui, buttons: [(Button, C); 3]) -> Option<C> {
        ui.buttons(self.buttons, buttons)
    }

    /// The counts of the player, who has `color`, and of the coach.
    pub fn show_cards(&self, ui: &mut Ui, preferences: Preferences, scene: Scene, color: Color) {
        let key = |side| if side == color { "coach.you" } else { "coach.name" };
        let names = ByColor::from_fn(|side| ui.language.text(key(side)).to_owned());
        score_cards(ui, preferences, self.cards, &names, scene.counts(), scene.active());
    }
}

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
pub fn show_words(ui: &mut Ui, coach: &Coach, mut room: Rect, words: &str) {
    let height = ui.paragraph(room, words, ui.theme.accent);
    room.cut_top(height);
    show_trace(ui, coach, room);
}

/// The voice's trace at the foot of `room`, if that is high enough.
pub fn show_trace(ui: &mut Ui, coach: &Coach, mut room: Rect) {
    if room.height >= TRACE_HEIGHTS.1 {
        let trace = room.cut_bottom(room.height.min(TRACE_HEIGHTS.0));
        oscilloscope(ui, trace, coach.narrator, coach.preferences);
    }
}

/// Shows, sounds and announces a move that has just been made.
pub fn perform<C: 'static>(
    played: Played,
    board: &mut BoardView,
    coach: &mut Coach,
    shell: &mut Shell<C>,
) {
    let pace = coach.preferences.pace;
    board.animate(Some(played), shell.now.seconds, pace);
    pace.move_sound(played).iter().for_each(|sound| coach.narrator.play(sound));
    shell.announce(move_in_words(played, coach.preferences));
}

/// Says each of a screen's changing texts once.
#[derive(Default)]
pub struct Mouth {
    said: String,
}

impl Mouth {
    /// Aloud. A screen reader hears it too, as it does every caption.
    pub fn speak(&mut self, coach: &mut Coach, words: &str) {
        if self.is_news(words) {
            coach.narrator.say(words, Weight::Important);
        }
    }

    /// To a screen reader only.
    pub fn announce<C: 'static>(&mut self, shell: &mut Shell<C>, words: &str) {
        if self.is_news(words) {
            shell.announce(words);
        }
    }

    /// Breaks off, so that even the same words are said afresh.
    pub fn hush(&mut self, coach: &mut Coach) {
        self.said.clear();
        coach.narrator.hush();
    }

    fn is_news(&mut self, words: &str) -> bool {
        let is_news = !words.is_empty() && self.said != words;
        words.clone_into(&mut self.said);
        is_news
    }
}
