//! Where everything in the final evaluation lies.

use crate::screens::board::BoardArea;
use crate::screens::parts::face::Face;
use crate::workbench::{GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

const HEADLINE: i32 = 22;
const TALLY: i32 = 30;
const AWARDS: i32 = 22;
const HINT: i32 = LINE_HEIGHT + 2;
/// For the coordinates, at the left and above.
const MARGINS: (i32, i32) = (18, 13);
const PANEL_WIDTHS: (i32, i32) = (316, 480);
const FILM: i32 = 44;
const COLUMN_WIDTH: i32 = 124;

#[derive(Default)]
pub struct Layout {
    pub board: BoardArea,
    pub tally: Rect,
    pub headline: Rect,
    pub face: Rect,
    pub bubble: Rect,
    pub awards: Rect,
    pub notes: Rect,
    /// For the next opponent. It is empty where there is none, or no room.
    pub challenger: Rect,
    pub hint: Rect,
    /// The next step, the two others, and the film.
    pub buttons: [Rect; 4],
    /// Where a click takes the next step.
    pub verdict: Rect,
}

impl Layout {
    /// `notes` gives the height of the small print at a width.
    pub fn of(ui: &mut Ui, has_challenger: bool, notes: impl Fn(i32) -> i32) -> Layout {
        let mut layout = Layout::default();
        let mut room = ui.room().inset(8, GAP_Y).moved(-2, 0);
        if !ui.is_tall() {
            let across = (room.width - PANEL_WIDTHS.0 - MARGINS.0 - 2 * GAP_X) / 16;
            let cell = across.min((room.height - MARGINS.1 - TALLY - 6) / 8);
            let left_width = MARGINS.0 + 16 * cell + 2 * GAP_X;
            room = room.centered(room.width.min(left_width + PANEL_WIDTHS.1), room.height.min(250));
            let left = room.cut_left(left_width);
            layout.place_board(
                left.centered(left.width, MARGINS.1 + 8 * cell + 6 + TALLY),
                cell,
                true,
            );
        }
        layout.cut_buttons(ui, &mut room);
        layout.verdict = room;
        layout.hint = room.cut_bottom(HINT);
        layout.headline = room.cut_top(HEADLINE);
        let notes = notes(room.width);
        let for_card = if has_challenger { Face::size(1).1 + GAP_Y - HINT } else { 0 };
        let for_board = ui.by_shape(for_card, MARGINS.1 + 8 * 18 + TALLY);
        let is_large = room.height >= Face::size(2).1 + for_board + AWARDS + notes + GAP_Y;
        let (width, height) = Face::size(if is_large { 2 } else { 1 });
        layout.bubble = room.cut_top(height);
        layout.face = layout.bubble.cut_left(width);
        layout.bubble.cut_left(2);
        room.cut_top(GAP_Y);
        if ui.is_tall() {
            layout.notes = room.cut_bottom(notes);
            layout.share_with_board(room);
        } else {
            let card = Face::size(1).1;
            if has_challenger && room.height + HINT >= AWARDS + notes + card + GAP_Y {
                // The card says what a click does, in the hint's place.
                room.height += std::mem::take(&mut layout.hint).height;
                layout.challenger = room.cut_bottom(card + GAP_Y).sized(room.width, card);
            }
            layout.awards = room.cut_top(AWARDS.max((room.height - notes) * 2 / 3));
            layout.notes = room;
            ui.require(room.height >= notes);
        }
        layout
    }

    fn cut_buttons(&mut self, ui: &Ui, room: &mut Rect) {
        let mut row = ui.cut_last_row(room);
        let next = match room.width >= 470 {
            true => row.cut_left(row.width / 2 - 60).inset(GAP_X / 2, 0).moved(-GAP_X / 2, 0),
            false => ui.cut_last_row(room),
        };
        let film = row.cut_right(FILM);
        row.cut_right(GAP_X);
        let [second, third] = row.columns(GAP_X);
        self.buttons = [next, second, third, film];
    }

    /// The count and the awards go below the board or beside it, whichever leaves it larger.
    fn share_with_board(&mut self, mut room: Rect) {
        let cell = |width: i32, height: i32| {
            ((width - MARGINS.0 - 6) / 16).min((height - MARGINS.1 - 6) / 8)
        };
        let above = cell(room.width, room.height - TALLY - AWARDS);
        let beside = cell(room.width - COLUMN_WIDTH, room.height);
        if above >= beside {
            self.awards = room.cut_bottom(AWARDS);
            let size = (MARGINS.0 + 16 * above + 6, MARGINS.1 + 8 * above + 6 + TALLY);
            return self.place_board(room.centered(size.0, size.1), above, true);
        }
        room = room.centered(room.width, MARGINS.1 + 8 * beside + 6);
        self.awards = room.cut_right(COLUMN_WIDTH).inset(2, 6).moved(2, 4);
        self.tally = self.awards.cut_top(TALLY);
        self.place_board(room, beside, false);
    }

    fn place_board(&mut self, area: Rect, cell: i32, has_tally: bool) {
        self.board = BoardArea::at(area.x + MARGINS.0, area.y + MARGINS.1, cell);
        let frame = self.board.frame();
        if has_tally {
            self.tally = Rect { y: frame.bottom() + GAP_Y, height: TALLY, ..frame };
        }
    }
}
