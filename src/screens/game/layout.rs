//! Where everything on the game screen lies, in landscape and in portrait.

use crate::screens::board::BoardArea;
use crate::workbench::{GAP_X, GAP_Y, Rect, Ui};

pub struct Layout {
    pub board: BoardArea,
    pub progress: Rect,
    /// Pass, End and Sound.
    pub switches: [Rect; 3],
    pub cards: [Rect; 2],
    pub turn: Rect,
    pub caption: Rect,
    /// Undo and Hint.
    pub helpers: [Rect; 2],
    /// A phone has no room for it.
    pub tip: Option<Rect>,
}

impl Layout {
    pub fn of(ui: &Ui) -> Layout {
        if ui.is_portrait() { Layout::portrait(ui) } else { Layout::landscape(ui) }
    }

    fn landscape(ui: &Ui) -> Layout {
        let mut room = ui.stage();
        let tip = room.cut_bottom(15).inset(8, 0);
        let left = room.x;
        let board = BoardArea::cut_from(ui, &mut room, 0);
        let frame = board.frame();
        let mut side = Rect { x: room.x, width: room.width - 8, ..frame };
        let switches = side.cut_top(53).rows(GAP_Y);
        side.cut_top(7);
        let cards = side.cut_top(44).rows(2);
        let turn = side.cut_top(24);
        let helpers = side.cut_bottom(15).columns(GAP_X);
        side.cut_bottom(6);
        let progress = Rect { x: left + 6, width: 16, ..frame };
        Layout { board, progress, switches, cards, turn, caption: side, helpers, tip: Some(tip) }
    }

    fn portrait(ui: &Ui) -> Layout {
        const LEAST_CAPTION: i32 = 24;
        let mut room = ui.stage().inset(0, 2);
        let margins = |row: Rect| Rect { x: row.x + 6, width: row.width - 14, ..row };
        let cards = margins(room.cut_top(19)).columns(6);
        let turn = margins(room.cut_top(14));
        let board =
            BoardArea::cut_from(ui, &mut room, 2 * (ui.row_height() + GAP_Y) + LEAST_CAPTION);
        let frame = board.frame();
        let switches = margins(ui.cut_row(&mut room)).columns(GAP_X);
        let helpers = margins(ui.cut_row(&mut room)).columns(GAP_X);
        let progress = Rect { x: frame.x - 23, width: 8, ..frame };
        Layout {
            board,
            progress,
            switches,
            cards,
            turn,
            caption: margins(room),
            helpers,
            tip: None,
        }
    }
}
