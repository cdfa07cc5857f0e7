//! Where everything on the game screen lies. The board takes all it can, and the rest is filled
//! in the order of what matters most.

use super::clocks::CLOCK_WIDTH;
use crate::screens::board::BoardArea;
use crate::screens::parts::face::Face;
use crate::workbench::{CHAR_WIDTH, GAP_X, GAP_Y, Rect, Shape, Ui};

/// Round the board, clockwise from its left, where the bar and the digits are.
const MARGINS: [i32; 4] = [44, LETTERS, 18, 5];
/// The same with an opponent's rim. See [`BoardArea::rim`] for the rims.
const FURNISHED_MARGINS: [i32; 4] = [54, 18, 24, 11];
const WHOLE_RIM: [i32; 4] = [13, 15, 8, 8];
const BARE_RIM: [i32; 4] = [9, 1, 5, 3];
const LETTERS: i32 = 14;
const TIP: i32 = 15;
const LEAST_SIDE: i32 = 154;
const MOST_SIDE: i32 = 560;
const RIGHT_MARGIN: i32 = 8;
const CARD: i32 = 19;
const CLOCK: i32 = 18;
/// A card that has its clock below it in a narrow column.
const SLIM_CARD: i32 = 12;
const LEAST_MOVES: i32 = 24;
const ONE_ROW_OF_MOVES: i32 = 13;
const LEAST_SHELF: i32 = 30;
/// The letters that Pass, End, Undo and Hint need in the wordiest language.
const BUTTON_LETTERS: [i32; 4] = [6, 8, 10, 4];

#[derive(Default)]
pub struct Layout {
    pub bar: Rect,
    pub board: BoardArea,
    pub rim: Rect,
    pub progress: Rect,
    pub face: Rect,
    pub bubble: Rect,
    pub cards: [Rect; 2],
    /// Empty in a game without them.
    pub clocks: [Rect; 2],
    pub turn: Rect,
    /// Pass, End, Undo and Hint.
    pub buttons: [Rect; 4],
    /// This and those below are empty where there is no room for them.
    pub scope: Rect,
    pub moves: Rect,
    /// For the opponent's belongings.
    pub shelf: Rect,
    pub tip: Rect,
    pub is_furnished: bool,
}

impl Layout {
    /// A game `is_furnished` if it is played at an opponent's own table.
    pub fn of(ui: &mut Ui, is_timed: bool, is_furnished: bool) -> Layout {
        let mut layout = Layout { bar: ui.bar(), is_furnished, ..Layout::default() };
        if ui.is_tall() {
            layout.fill_tall(ui, is_timed)
        } else {
            layout.fill_broad(ui, is_timed)
        }
        layout
    }

    fn fill_broad(&mut self, ui: &mut Ui, is_timed: bool) {
        let is_wide = ui.shape() == Shape::Wide;
        // Squares for a finger need the whole height, so the bar keeps to the side.
        let is_bare = is_wide && ui.has_menu_sheet();
        let has_rim = self.is_furnished && !is_bare;
        let mut room = if is_bare { ui.canvas.area() } else { ui.room() };
        self.tip = room.cut_bottom(if is_wide { 0 } else { TIP });
        let [left, above, right, below] = if has_rim { FURNISHED_MARGINS } else { MARGINS };
        let (above, margins) = (if is_bare { 2 } else { above }, left + right + RIGHT_MARGIN);
        let cell =
            ((room.height - above - below) / 8).min((room.width - margins - LEAST_SIDE) / 16);
        let mut room = room.centered(room.width.min(margins + 16 * cell + MOST_SIDE), room.height);
        self.board = BoardArea::at(room.x + left, room.y + above, cell);
        self.rim = self.board.rim(if is_bare { BARE_RIM } else { WHOLE_RIM });
        self.progress = Rect { x: room.x + 6, width: 16, ..self.board.frame() };
        let bottom = if has_rim { self.rim.bottom() } else { self.progress.bottom() };
        let spare = room.bottom() - bottom - 2 * GAP_Y;
        if spare >= LEAST_MOVES {
            self.share_out(room.cut_bottom(spare).inset(8, 0));
        }
        room.cut_left(left + 16 * cell + right);
        room.cut_right(RIGHT_MARGIN);
        if is_bare {
            self.bar.cut_left(room.x - 6);
        }
        let top = self.bar.bottom() + GAP_Y;
        let mut side = Rect { y: top, height: bottom - top, ..room };
        self.cut_buttons(ui, &mut side);
        match side.width >= 330 {
            true => self.fill_wide_side(&mut side, is_timed),
            false => self.fill_narrow_side(&mut side, is_timed),
        }
        ui.require(side.height >= 0);
    }

    fn fill_wide_side(&mut self, side: &mut Rect, is_timed: bool) {
        self.cut_speaker_beside(side, 2);
        let turn = if is_timed { CLOCK + GAP_Y } else { 16 };
        let (kept, most) =
            if self.is_furnished { (LEAST_SHELF + 34, 46) } else { (LEAST_MOVES + 10, 66) };
        self.cards = side.cut_top((side.height - turn - kept).clamp(CARD + 2, most)).columns(6);
        self.cut_turn(side, turn, is_timed);
        if side.height >= ONE_ROW_OF_MOVES {
            self.share_out(*side);
        }
    }

    fn fill_narrow_side(&mut self, side: &mut Rect, is_timed: bool) {
        /// A bubble seldom takes all its place, so the shelf reaches into it.
        const UNDER_BUBBLE: i32 = 14;
        self.cut_speaker_above(side);
        self.turn = side.cut_bottom(22);
        let (least, most) = match is_timed {
            true => (SLIM_CARD + CLOCK, CARD + CLOCK),
            false => (CARD, if self.is_furnished { CARD } else { 30 }),
        };
        self.cards = side.cut_bottom(2 * (side.height / 2 - 1).clamp(least, most) + 2).rows(2);
        if is_timed {
            self.clocks = self.cards.each_mut().map(|card| card.cut_bottom(CLOCK));
        }
        if self.is_furnished && side.height + UNDER_BUBBLE >= LEAST_SHELF && self.shelf.is_empty() {
            self.shelf = side.moved(0, -UNDER_BUBBLE).sized(side.width, side.height + UNDER_BUBBLE);
        }
    }

    fn fill_tall(&mut self, ui: &mut Ui, is_timed: bool) {
        const BELOW_BOARD: i32 = 7;
        let turn = if is_timed { CLOCK + GAP_Y } else { 13 };
        let mut room = ui.room().inset(7, 3).moved(-1, 0);
        let (row, face) = (ui.row_height() + GAP_Y, Face::size(1).1);
        let free = room.height - face - GAP_Y - CARD - turn - LETTERS + 2 - BELOW_BOARD + 1 - row;
        let cell = (free / 8).min((room.width - 24) / 16);
        let mut spare = free - 8 * cell;
        let mut affords = |rows: i32| (spare >= rows).then(|| spare -= rows).is_some();
        let scale = if affords(Face::size(2).1 - face) { 2 } else { 1 };
        let card = if affords(9) { CARD + 9 } else { CARD };
        let has_rest = affords(ONE_ROW_OF_MOVES + 1);
        self.cut_buttons(ui, &mut room);
        self.cut_speaker_beside(&mut room, scale);
        self.cards = room.cut_top(card).columns(6);
        self.cut_turn(&mut room, turn + if has_rest { 0 } else { spare / 2 }, is_timed);
        room.cut_top(LETTERS - 2);
        self.board = BoardArea::at(room.center().x - 8 * cell + 9, room.y, cell);
        room.cut_top(8 * cell + BELOW_BOARD);
        let (frame, [left, _, right, _]) = (self.board.frame(), WHOLE_RIM);
        let (left, bar) = if self.is_furnished && frame.x >= 48 { (left, 16) } else { (7, 8) };
        self.rim =
            self.board.rim([left, 12, right.min((ui.canvas.width() - frame.right()) / 2), 3]);
        self.progress = Rect { x: self.rim.x - bar - bar / 8, width: bar, ..frame };
        if has_rest {
            self.share_out(room);
        }
    }

    /// What is left goes to the latest moves and, at an opponent's table, to its belongings first.
    fn share_out(&mut self, mut rest: Rect) {
        if self.is_furnished && rest.height >= LEAST_SHELF {
            if rest.height >= LEAST_SHELF + 10 + ONE_ROW_OF_MOVES {
                self.moves = rest.cut_bottom(ONE_ROW_OF_MOVES);
            }
            self.shelf = rest;
        } else {
            self.moves = rest;
        }
    }

    /// Whose turn it is, between the clocks if there are any. Each hangs from its card.
    fn cut_turn(&mut self, room: &mut Rect, height: i32, is_timed: bool) {
        self.turn = room.cut_top(if is_timed { height.max(CLOCK + GAP_Y) } else { height });
        if is_timed {
            let ends = [self.turn.cut_left(CLOCK_WIDTH), self.turn.cut_right(CLOCK_WIDTH)];
            self.clocks = ends.map(|end| end.sized(CLOCK_WIDTH, CLOCK));
        }
    }

    /// In one row if they fit, and else in two.
    fn cut_buttons(&mut self, ui: &Ui, room: &mut Rect) {
        let per_row = if room.width >= 270 { 4 } else { 2 };
        let needs = BUTTON_LETTERS.map(|letters| letters * CHAR_WIDTH + 4);
        for (places, needs) in self.buttons.chunks_mut(per_row).zip(needs.chunks(per_row)).rev() {
            places.copy_from_slice(&ui.cut_last_row(room).columns_for(needs, GAP_X - 2));
        }
    }

    /// The face, with the bubble at its right. A large one leaves room for the oscilloscope.
    fn cut_speaker_beside(&mut self, room: &mut Rect, scale: i32) {
        let (width, height) = Face::size(scale);
        self.bubble = room.cut_top(height);
        room.cut_top(GAP_Y);
        self.face = self.bubble.cut_left(width);
        self.bubble.cut_left(2);
        if scale > 1 {
            self.scope = self.bubble.cut_bottom(height / 4);
            self.scope.cut_left(8);
            self.bubble.cut_bottom(3);
        }
    }

    /// The face and the oscilloscope, with the bubble below them.
    fn cut_speaker_above(&mut self, room: &mut Rect) {
        let (width, height) = Face::size(1);
        self.scope = room.cut_top(height);
        self.face = self.scope.cut_left(width);
        self.scope.cut_left(8);
        room.cut_top(5);
        self.bubble = room.cut_top(if room.width >= 240 { 35 } else { 45 });
        room.cut_top(GAP_Y);
    }
}
