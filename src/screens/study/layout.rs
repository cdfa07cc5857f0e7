//! Where everything on the study board lies. The board takes all it can.

use crate::screens::board::BoardArea;
use crate::workbench::{GAP_Y, LINE_HEIGHT, Rect, Ui};

/// Room for the coordinates at the board's left and above it, and for its frame and shadow.
const BEFORE_BOARD: (i32, i32) = (22, 14);
const AFTER_BOARD: (i32, i32) = (14, 6);
const MARGIN: i32 = 8;
const LEAST_COLUMN: i32 = 260;
/// From this width the list and the words stand side by side.
const BROAD_COLUMN: i32 = 446;
const MOST_COLUMN: i32 = 680;
const LIST_WIDTH: i32 = 210;
const SIDE: i32 = 13;
const GRAPH: i32 = 26;
const TALL_GRAPH: i32 = 14;
const TALL_WORDS: i32 = 4 * LINE_HEIGHT + 4;

#[derive(Default)]
pub struct Layout {
    pub board: BoardArea,
    pub sides: [Rect; 2],
    pub graph: Rect,
    /// On a tall canvas it takes the board's place when it is asked for.
    pub list: Rect,
    pub words: Rect,
    /// It takes the place of the words and, on a tall canvas, of the graph and the actions.
    pub explorer: Rect,
    pub steps: Rect,
    pub actions: Rect,
}

impl Layout {
    /// With little to read, the list gets most of a column that it shares with the words.
    pub fn of(ui: &mut Ui, is_plain: bool) -> Layout {
        if ui.is_tall() { Layout::tall(ui) } else { Layout::broad(ui, is_plain) }
    }

    fn broad(ui: &mut Ui, is_plain: bool) -> Layout {
        let room = ui.room();
        let margins = BEFORE_BOARD.0 + AFTER_BOARD.0 + MARGIN;
        let height = room.height - BEFORE_BOARD.1 - AFTER_BOARD.1;
        let cell = |below: i32, column: i32| {
            ((height - below) / 8).min((room.width - margins - column) / 16)
        };
        // The graph and the steps go below the board, or beside it if that leaves it larger.
        let cells =
            [cell(0, BROAD_COLUMN), cell(GRAPH + ui.row_height() + 2 * GAP_Y, LEAST_COLUMN)];
        let (is_full_height, cell) = (cells[0] > cells[1], cells[0].max(cells[1]));
        ui.require(cell >= 18);
        let mut room =
            room.centered(room.width.min(margins + 16 * cell + MOST_COLUMN), room.height);
        let board = BoardArea::at(room.x + BEFORE_BOARD.0, room.y + BEFORE_BOARD.1, cell);
        room.cut_left(margins - MARGIN + 16 * cell);
        room.cut_right(MARGIN);
        let mut column = room.inset(0, GAP_Y).moved(0, -1);

        let mut layout = Layout { board, ..Layout::default() };
        layout.actions = ui.cut_last_row(&mut column);
        if is_full_height {
            layout.steps = ui.cut_last_row(&mut column);
        } else {
            let (frame, top) = (board.frame(), board.frame().bottom() + GAP_Y + 1);
            layout.graph = Rect { y: top, height: layout.actions.bottom() - top, ..frame };
            layout.steps = ui.cut_last_row(&mut layout.graph);
        }
        // A list with rows for fingers needs the height beside the graph too.
        let is_beside_list = is_full_height && ui.is_sideways();
        let cut_graph =
            |column: &mut Rect| (column.cut_bottom(GRAPH), column.cut_bottom(GAP_Y - 1)).0;
        if is_full_height && !is_beside_list {
            layout.graph = cut_graph(&mut column);
        }
        if column.width >= BROAD_COLUMN {
            layout.sides = column.cut_top(SIDE + 2).columns(6);
            column.cut_top(GAP_Y - 1);
            layout.list = column.cut_left(LIST_WIDTH);
            column.cut_left(6);
        } else {
            layout.sides = column.cut_top(2 * SIDE + 1).rows(1);
            column.cut_top(GAP_Y - 1);
            let rows = column.height * if is_plain { 11 } else { 8 } / 20 / ui.list_row_height();
            layout.list = column.cut_top(rows * ui.list_row_height() + LINE_HEIGHT + 4);
            column.cut_top(GAP_Y - 1);
        }
        if is_beside_list {
            layout.graph = cut_graph(&mut column);
        }
        Layout { words: column, explorer: column, ..layout }
    }

    fn tall(ui: &mut Ui) -> Layout {
        let mut room = ui.room().inset(7, 0).moved(-1, 0);
        room.cut_top(2);
        room.cut_bottom(GAP_Y);
        let sides = room.cut_top(SIDE).columns(6);
        let steps = ui.cut_last_row(&mut room);
        let below = TALL_GRAPH + 2 + TALL_WORDS + GAP_Y + ui.row_height();
        let cell = ((room.height - below - 17) / 8).min((room.width - 24) / 16);
        let mut list = room.cut_top(8 * cell + 17);
        let board = BoardArea::at(room.center().x - 8 * cell + 6, list.y + 12, cell);
        let explorer = room;
        let actions = ui.cut_last_row(&mut room);
        let graph =
            room.cut_top(TALL_GRAPH + ((room.height - TALL_GRAPH - TALL_WORDS) / 5).min(10));
        room.cut_top(2);
        list = list.inset(0, 2);
        Layout { board, sides, graph, list, words: room, explorer, steps, actions }
    }
}
