//! Where the parts of a show lie.

use crate::screens::snakes::scenery::WALL;
use crate::screens::snakes::{art, card_view};
use crate::snakes::{FIELD_SIDE, MAX_SEATS};
use crate::workbench::{GAP_Y, LINE_HEIGHT, Point, Rect, Ui};

const LARGE_CARD: Point = card_view::size(art::TILE);
const SMALL_CARD: Point = card_view::size(card_view::SMALL_CELL);
/// The side of a cell in square pixels, and on a narrow or short phone.
const CELL: i32 = 8;
const SMALL_CELL: i32 = 7;
/// The width on either side of the field on a wide canvas.
const LEAST_WING: i32 = 180;
const MOST_WING: i32 = 250;
/// On a phone: the rows of the board, and the most that it and the view can use.
const BOARD: i32 = 28;
const MOST_BOARD: i32 = 36;
const TIMELINE: i32 = 7;

pub struct Layout {
    /// What lies beyond the far wall, and the part of it that is the commentator's.
    pub view: Rect,
    pub commentary: Rect,
    pub walls: Rect,
    pub field: Rect,
    pub board: Rect,
    /// Who has led so far.
    pub timeline: Rect,
    pub card: Rect,
    /// The words for the card. A phone has no room for them.
    pub caption: Option<Rect>,
    /// The bet, or the coins. On a phone it lies over the view.
    pub purse: Rect,
    /// One row on a phone, and otherwise three.
    pub buttons: Rect,
}

impl Layout {
    pub fn new(ui: &mut Ui) -> Layout {
        let room = ui.room();
        if room.width >= walled(CELL).x + 2 * LEAST_WING {
            ui.require(room.height >= walled(CELL).y + 16);
            return Layout::winged(ui, room);
        }
        let stage = ui.stage();
        if ui.is_tall() { Layout::upright(ui, stage) } else { Layout::square(ui, stage) }
    }

    /// The field in the middle, with room on both sides for targets that a finger can hit.
    fn winged(ui: &Ui, mut view: Rect) -> Layout {
        let size = walled(CELL);
        let wing = ((view.width - size.x) / 2).min(MOST_WING);
        let mut whole = even(view.cut_bottom(size.y).centered(size.x + 2 * wing, size.y));
        let commentary = Rect { x: whole.x + 4, width: whole.width - 8, ..view };
        let [mut left, mut right] = [whole.cut_left(wing), whole.cut_right(wing)]
            .map(|it| it.inset(6, 2).moved(0, WALL).sized(wing - 12, it.height - WALL - 4));
        let (purse, timeline) =
            (left.cut_bottom(2 * LINE_HEIGHT + 2 * GAP_Y), left.cut_bottom(TIMELINE));
        left.cut_bottom(GAP_Y);
        let row = ui.row_height().max(22);
        let buttons = right.cut_bottom(3 * (row + GAP_Y) - GAP_Y).moved(-2, -2);
        let mut shown = right.centered(right.width, LARGE_CARD.y + LINE_HEIGHT + 6);
        let card = shown.cut_top(LARGE_CARD.y).centered(LARGE_CARD.x, LARGE_CARD.y);
        let (walls, caption) = (even(whole), Some(shown.cut_top(LINE_HEIGHT + 3)));
        let field = walls.inset(2 * WALL, WALL);
        Layout {
            view,
            commentary,
            walls,
            field,
            board: left,
            timeline,
            card,
            caption,
            purse,
            buttons,
        }
    }

    fn square(ui: &Ui, stage: Rect) -> Layout {
        let (size, mut side) = (walled(CELL), even(stage));
        let mut view = side.cut_left(size.x);
        let walls = view.cut_bottom(size.y);
        side = side.inset(4, 2);
        let board = side.cut_top(MAX_SEATS as i32 * 27);
        let timeline = side.cut_top(TIMELINE + 2).cut_bottom(TIMELINE);
        let buttons = side.cut_bottom(3 * (ui.row_height() + GAP_Y) - 2).inset(2, 1).moved(-2, -1);
        let mut words = side.centered(side.width, SMALL_CARD.y + 2);
        let card = words.cut_left(SMALL_CARD.x).inset(0, 1);
        words.cut_left(4);
        let caption = Some(words.cut_top(2 * LINE_HEIGHT + 2));
        let field = walls.inset(2 * WALL, WALL);
        Layout {
            view,
            commentary: view.inset(2, 0),
            walls,
            field,
            board,
            timeline,
            card,
            caption,
            purse: words,
            buttons,
        }
    }

    fn upright(ui: &mut Ui, mut stage: Rect) -> Layout {
        let buttons = stage
            .cut_bottom(ui.row_height() + 3)
            .inset(4, 0)
            .moved(-2, 1)
            .sized(stage.width - 8, ui.row_height());
        let fits = |cell| {
            walled(cell).x <= stage.width && walled(cell).y + BOARD + SMALL_CARD.y <= stage.height
        };
        let side = FIELD_SIDE * if fits(CELL) { CELL } else { SMALL_CELL };
        let above = stage.height - side - 2;
        ui.require(above - SMALL_CARD.y >= BOARD - 2);
        let board = (above - LARGE_CARD.y).clamp(BOARD, MOST_BOARD).min(above - SMALL_CARD.y);
        let board = stage.cut_top(board);
        let mut view = stage.cut_top(above - board.height);
        let size = if view.height >= LARGE_CARD.y { LARGE_CARD } else { SMALL_CARD };
        let card = { view }.cut_right(size.x).cut_bottom(size.y);
        view.cut_bottom(WALL);
        let mut commentary = view;
        commentary.cut_right(size.x);
        let field = even(stage.sized(stage.width, side).centered(2 * side, side));
        let (walls, purse) = (
            field.inset(-2 * WALL, -WALL).sized(2 * side + 4 * WALL, side + WALL + 2),
            view.moved(0, 1),
        );
        Layout {
            view,
            commentary,
            walls,
            field,
            board,
            timeline: Rect { y: field.bottom(), height: 2, ..field },
            card,
            caption: None,
            purse,
            buttons,
        }
    }
}

/// The size of a field with its walls.
fn walled(cell: i32) -> Point {
    let side = FIELD_SIDE * cell + 2 * WALL;
    Point::new(2 * side, side)
}

/// A square pixel begins at an even column.
fn even(area: Rect) -> Rect {
    area.moved(-(area.x & 1), 0)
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
