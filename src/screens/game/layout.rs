//! Where everything on the game screen lies. The board takes all it can, and the rest is filled
//! in the order of what matters most.

use super::clocks::CLOCK_WIDTH;
use crate::screens::board::BoardArea;
use crate::screens::parts::face::Face;
use crate::workbench::{CHAR_WIDTH, GAP_X, GAP_Y, Rect, Shape, Ui};

/// At the board's left: the bar that fills, and the digits.
const LEFT_MARGIN: i32 = 44;
const LETTERS: i32 = 14;
const TIP: i32 = 15;
const LEAST_SIDE: i32 = 154;
const MOST_SIDE: i32 = 560;
const SIDE_MARGINS: (i32, i32) = (18, 8);
const CARD: i32 = 19;
const CLOCK: i32 = 18;
/// A card that has its clock below it in a narrow column.
const SLIM_CARD: i32 = 12;
const LEAST_MOVES: i32 = 24;
/// The letters that Pass, End, Sound, Undo and Hint need in the wordiest language.
const BUTTON_LETTERS: [i32; 5] = [6, 8, 8, 10, 4];

#[derive(Default)]
pub struct Layout {
    pub bar: Rect,
    pub board: BoardArea,
    pub progress: Rect,
    pub face: Rect,
    pub bubble: Rect,
    pub cards: [Rect; 2],
    /// Empty in a game without them.
    pub clocks: [Rect; 2],
    pub turn: Rect,
    /// Pass, End, Sound, Undo and Hint. Those below are empty where there is no room for them, and
    /// so is Sound, which is in the corner too.
    pub buttons: [Rect; 5],
    pub scope: Rect,
    pub moves: Rect,
    pub tip: Rect,
}

impl Layout {
    pub fn of(ui: &mut Ui, is_timed: bool) -> Layout {
        if ui.is_tall() { Layout::tall(ui, is_timed) } else { Layout::broad(ui, is_timed) }
    }

    fn broad(ui: &mut Ui, is_timed: bool) -> Layout {
        let is_wide = ui.shape() == Shape::Wide;
        // Squares for a finger need the whole height, so the bar keeps to the side.
        let is_bare = is_wide && ui.has_menu_sheet();
        let mut room = if is_bare { ui.canvas.area() } else { ui.room() };
        let tip = room.cut_bottom(if is_wide { 0 } else { TIP }).inset(8, 0);
        let above = if is_bare { 2 } else { LETTERS };
        let margins = LEFT_MARGIN + SIDE_MARGINS.0 + SIDE_MARGINS.1;
        let cell = ((room.height - above - 5) / 8).min((room.width - margins - LEAST_SIDE) / 16);
        let mut room = room.centered(room.width.min(margins + 16 * cell + MOST_SIDE), room.height);
        let board = BoardArea::at(room.x + LEFT_MARGIN, room.y + above, cell);
        let (frame, mut bar) = (board.frame(), ui.bar());
        let progress = Rect { x: room.x + 6, width: 16, ..frame };
        let spare = room.bottom() - frame.bottom() - 2 * GAP_Y;
        let below = (spare >= LEAST_MOVES).then(|| room.cut_bottom(spare).inset(8, 0));
        room.cut_left(LEFT_MARGIN + 16 * cell + SIDE_MARGINS.0);
        room.cut_right(SIDE_MARGINS.1);
        if is_bare {
            bar.cut_left(room.x - 6);
        }
        let top = bar.bottom() + GAP_Y;
        let mut side = Rect { y: top, height: frame.bottom() - top, ..room };

        let mut layout = Layout { bar, board, progress, tip, ..Layout::default() };
        let rows: &[&[usize]] = match side.width {
            440.. => &[&[0, 1, 2, 3, 4]],
            260.. => &[&[0, 1, 2], &[3, 4]],
            _ if is_timed => &[&[0, 1], &[3, 4]],
            _ => &[&[0, 1], &[2], &[3, 4]],
        };
        layout.cut_buttons(ui, &mut side, rows);
        if side.width >= 330 {
            layout.cut_speaker_beside(&mut side, 2);
            layout.cards = side.cut_top(CARD + 2).columns(6);
            layout.cut_turn(&mut side, 16, is_timed);
        } else {
            layout.cut_speaker_above(&mut side);
            let card = if is_timed { SLIM_CARD + CLOCK } else { CARD };
            layout.cards = side.cut_top(2 * card + 2).rows(2);
            if is_timed {
                layout.clocks = layout.cards.each_mut().map(|card| card.cut_bottom(CLOCK));
            }
            let is_roomy = side.height >= 22 + LEAST_MOVES && below.is_none();
            layout.turn = side.cut_top(if is_roomy { 22 } else { side.height.max(22) });
        }
        ui.require(side.height >= 0);
        layout.moves = below.or((side.height >= LEAST_MOVES).then_some(side)).unwrap_or_default();
        layout
    }

    fn tall(ui: &mut Ui, is_timed: bool) -> Layout {
        const BELOW_BOARD: i32 = 6;
        let turn = if is_timed { CLOCK + GAP_Y } else { 13 };
        let mut layout = Layout { bar: ui.bar(), ..Layout::default() };
        let mut room = ui.room().inset(7, 3).moved(-1, 0);
        let (row, face) = (ui.row_height() + GAP_Y, Face::size(1).1);
        let free = room.height - face - GAP_Y - CARD - turn - LETTERS + 2 - BELOW_BOARD - row;
        let cell = (free / 8).min((room.width - 24) / 16);
        let mut spare = free - 8 * cell;
        let mut affords = |rows: i32| (spare >= rows).then(|| spare -= rows).is_some();
        let is_one_row = room.width >= 440;
        let rows: &[&[usize]] = match is_one_row || affords(row) {
            true if is_one_row => &[&[0, 1, 2, 3, 4]],
            true => &[&[0, 1, 2], &[3, 4]],
            false => &[&[0, 1, 3, 4]],
        };
        let scale = if affords(Face::size(2).1 - face) { 2 } else { 1 };
        let has_moves = affords(LEAST_MOVES);
        layout.cut_buttons(ui, &mut room, rows);
        layout.cut_speaker_beside(&mut room, scale);
        layout.cards = room.cut_top(CARD).columns(6);
        layout.cut_turn(&mut room, turn + if has_moves { 0 } else { spare / 2 }, is_timed);
        room.cut_top(LETTERS - 2);
        layout.board = BoardArea::at(room.center().x - 8 * cell + 9, room.y, cell);
        room.cut_top(8 * cell + BELOW_BOARD);
        let frame = layout.board.frame();
        layout.progress = Rect { x: frame.x - 23, width: 8, ..frame };
        layout.moves = if has_moves { room } else { Rect::default() };
        layout
    }

    /// Whose turn it is, between the clocks if there are any. Each hangs from its card.
    fn cut_turn(&mut self, room: &mut Rect, height: i32, is_timed: bool) {
        self.turn = room.cut_top(if is_timed { height.max(CLOCK + GAP_Y) } else { height });
        if is_timed {
            let ends = [self.turn.cut_left(CLOCK_WIDTH), self.turn.cut_right(CLOCK_WIDTH)];
            self.clocks = ends.map(|end| end.sized(CLOCK_WIDTH, CLOCK));
        }
    }

    /// Each of `rows` lists its buttons.
    fn cut_buttons(&mut self, ui: &Ui, room: &mut Rect, rows: &[&[usize]]) {
        for buttons in rows.iter().rev() {
            let needs: Vec<_> =
                buttons.iter().map(|&it| BUTTON_LETTERS[it] * CHAR_WIDTH + 4).collect();
            for (&index, place) in
                buttons.iter().zip(ui.cut_last_row(room).columns_for(&needs, GAP_X - 2))
            {
                self.buttons[index] = place;
            }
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
