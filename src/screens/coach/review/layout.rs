//! Where everything in the review lies, in landscape and in portrait.

use crate::screens::board::BoardArea;
use crate::screens::coach::stage::{board_and_column, board_on_top};
use crate::workbench::{GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

const LANDSCAPE_CELL: i32 = 21;
/// Eight rows and the frame.
const LIST_HEIGHT: i32 = 90;
const SIDES_HEIGHT: i32 = 2 * LINE_HEIGHT + 4;
const BUTTON_GAP: i32 = GAP_X - 2;
const PORTRAIT_GRAPH: i32 = 19;
const PORTRAIT_WORDS: i32 = 5 * LINE_HEIGHT + 4;

pub struct Layout {
    pub board: BoardArea,
    pub graph: Rect,
    /// In portrait these three take the board's place when they are asked for.
    pub sides: Rect,
    pub headings: Rect,
    pub list: Rect,
    pub words: Rect,
    /// Back, forward, next mistake, and then the turning point or, in portrait, the list.
    pub steps: [Rect; 4],
    /// Why, best line, play on.
    pub actions: [Rect; 3],
}

impl Layout {
    pub fn of(ui: &mut Ui) -> Layout {
        if ui.is_tall() { Layout::portrait(ui) } else { Layout::landscape(ui) }
    }

    fn landscape(ui: &mut Ui) -> Layout {
        let (board, mut column) = board_and_column(ui, LANDSCAPE_CELL);
        let (frame, top) = (board.frame(), board.frame().bottom() + GAP_Y + 1);
        let mut below = Rect { y: top, height: column.bottom() - top, ..frame };
        let steps = steps(ui.cut_last_row(&mut below), 90);
        let actions = ui.cut_last_row(&mut column).columns(BUTTON_GAP);
        let (sides, headings) = (column.cut_top(SIDES_HEIGHT), column.cut_top(LINE_HEIGHT + 2));
        let list = column.cut_top(LIST_HEIGHT);
        column.cut_top(GAP_Y);
        Layout { board, graph: below, sides, headings, list, words: column, steps, actions }
    }

    fn portrait(ui: &mut Ui) -> Layout {
        let mut room = ui.stage();
        let below = PORTRAIT_GRAPH + PORTRAIT_WORDS + 2 * ui.row_height() + 4 * GAP_Y;
        let board = board_on_top(ui, &mut room, below);
        let mut table = Rect { x: room.x, width: room.width, ..board.frame() };
        let (sides, headings) = (table.cut_top(SIDES_HEIGHT), table.cut_top(LINE_HEIGHT + 2));
        let graph = room.cut_top(PORTRAIT_GRAPH);
        room.cut_top(GAP_Y - 1);
        let steps = steps(ui.cut_last_row(&mut room), 150);
        let actions = ui.cut_last_row(&mut room).columns(BUTTON_GAP);
        Layout { board, graph, sides, headings, list: table, words: room, steps, actions }
    }
}

fn steps(mut row: Rect, width_of_arrows: i32) -> [Rect; 4] {
    let [back, forward] = row.cut_left(width_of_arrows).columns(BUTTON_GAP);
    row.cut_left(BUTTON_GAP);
    let [third, fourth] = row.columns(BUTTON_GAP);
    [back, forward, third, fourth]
}
