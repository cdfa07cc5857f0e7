//! Where the parts of the Battle screen lie.

use super::controls;
use super::field_view::MINI_CELL;
use crate::screens::snakes::{art, card_view};
use crate::snakes::{FIELD_SIDE, MAX_SEATS};
use crate::workbench::{GAP_Y, LINE_HEIGHT, Point, Rect, Ui};

const BOARD_HEIGHT: i32 = 56;
const WALL: Point = Point::new(8, 4);
/// The width on either side of the field on a wide canvas, and the least height of a row there.
const LEAST_WING: i32 = 174;
const MOST_WING: i32 = 260;
const ROOMY_ROW: i32 = 22;

pub struct Layout {
    /// With its walls.
    pub field: Rect,
    pub board: Rect,
    pub card: Rect,
    pub caption: Rect,
    /// The bet, or the coins.
    pub purse: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(ui: &mut Ui) -> Layout {
        let buttons = controls::rows(ui) * (ui.row_height() + GAP_Y) - GAP_Y;
        let (room, field) = (ui.room(), field_size(art::TILE, WALL));
        if room.width >= field.x + 2 * LEAST_WING {
            ui.require(room.height >= field.y);
            return Layout::winged(ui, room.centered(room.width, field.y));
        }
        match (ui.stage(), ui.is_tall()) {
            (stage, true) => Layout::portrait(stage, buttons),
            (stage, false) => Layout::landscape(stage, buttons),
        }
    }

    /// The field in the middle, with room on both sides for targets that a finger can hit.
    fn winged(ui: &Ui, room: Rect) -> Layout {
        let (size, card) = (field_size(art::TILE, WALL), card_view::size(art::TILE));
        let field = room.centered(size.x, size.y);
        let wing = ((room.width - size.x) / 2).min(MOST_WING);
        let mut whole = room.centered(size.x + 2 * wing, size.y);
        let (mut left, mut right) =
            (whole.cut_left(wing).inset(5, 0), whole.cut_right(wing).inset(5, 0));
        let row = ui.canvas.target().0.max(ROOMY_ROW);
        let board =
            left.cut_top((MAX_SEATS as i32 * row + 2).min(size.y - card.y - 2 * LINE_HEIGHT));
        let mut shown = left.centered(left.width, card.y + LINE_HEIGHT + 2);
        let card = shown.cut_bottom(card.y).centered(card.x, card.y);
        let buttons = right.cut_bottom(controls::rows(ui) * (row + GAP_Y) - GAP_Y).moved(-2, -2);
        Layout { field, board, card, caption: shown, purse: right, buttons }
    }

    fn landscape(mut stage: Rect, buttons_height: i32) -> Layout {
        let (size, card) = (field_size(art::TILE, WALL), card_view::size(MINI_CELL));
        let field = stage.cut_left(size.x + 4).centered(size.x, size.y);
        let mut side = stage.inset(4, 6).moved(-2, 0);
        let (board, buttons) = (side.cut_top(BOARD_HEIGHT), side.cut_bottom(buttons_height));
        let purse = side.cut_bottom(2 * LINE_HEIGHT + 2 * GAP_Y);
        let card = side.cut_bottom(card.y).centered(card.x, card.y);
        Layout { field, board, card, caption: side.cut_bottom(LINE_HEIGHT + 2), purse, buttons }
    }

    fn portrait(mut stage: Rect, buttons_height: i32) -> Layout {
        let size = field_size(MINI_CELL, Point::new(4, 2));
        let buttons = stage.cut_bottom(buttons_height + 2).inset(4, 1).moved(-2, -1);
        let for_card = stage.height - size.y - 2 * LINE_HEIGHT - 2;
        let large = card_view::size(art::TILE);
        let card = if large.y <= for_card { large } else { card_view::size(MINI_CELL) };
        let gap = (for_card - card.y).max(0) / 5;
        let mut cut = |height: i32| stage.cut_top(height + gap).cut_bottom(height);
        let (mut board, caption) =
            (cut(card.y + 1).cut_bottom(card.y).inset(1, 0), cut(LINE_HEIGHT));
        let (field, purse) = (cut(size.y).centered(size.x, size.y), cut(LINE_HEIGHT));
        let card = board.cut_right(card.x);
        board.cut_right(2);
        Layout { field, board, card, caption, purse, buttons }
    }
}

fn field_size(cell: Point, wall: Point) -> Point {
    Point::new(FIELD_SIDE * cell.x + 2 * wall.x, FIELD_SIDE * cell.y + 2 * wall.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::fit::{Viewport, canvas_for};
    use crate::text::Language;
    use crate::workbench::{Focus, Hand, Pass, Theme};

    #[test]
    fn a_phone_shows_the_card_that_fired_in_whole_tiles() {
        for size in [(360.0, 640.0), (390.0, 780.0), (844.0, 390.0)] {
            let mut canvas = canvas_for(Viewport { size, pixel_ratio: 1.0, is_touched: true });
            let (theme, language, target) = (&Theme::WORKBENCH, Language::English, canvas.target());
            let pass =
                Pass { theme, language, now: 0.0, target, hand: Hand::default(), has_sign: false };
            let card =
                Layout::new(&mut Ui::new(&mut canvas, &mut Focus::default(), pass, None)).card;
            assert_eq!(Point::new(card.width, card.height), card_view::size(art::TILE), "{size:?}");
        }
    }
}
