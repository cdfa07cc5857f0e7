//! Where everything on the title screen lies.

use crate::screens::parts::face::Face;
use crate::screens::portrait::Emblem;
use crate::workbench::{GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

const STAGE_WIDTH: i32 = 500;
const NAME: i32 = 20;
const LEAST_FLOOR: i32 = 10;
const TILE: i32 = 28;
/// Beside the face of a tall screen: why it is here, its name and its stars.
const LEAST_CAPTIONS: i32 = 60;

pub struct Layout {
    pub logo: (Emblem, Rect),
    /// All that is about the opponent.
    pub stage: Rect,
    pub face: Rect,
    /// Why this face is here.
    pub kicker: Rect,
    pub name: Rect,
    pub stars: Rect,
    pub words: Rect,
    pub buttons: Rect,
    /// The floor begins here.
    pub horizon: i32,
    /// The part of the floor that nothing stands on.
    pub clearing: Rect,
    /// The games by link that wait for the player, if any do.
    pub link_games: Option<Rect>,
    pub tiles: [Rect; 4],
}

impl Layout {
    pub fn of(ui: &mut Ui, has_link_games: bool) -> Layout {
        let mut room = ui.room().inset(8, GAP_Y).moved(-2, 0);
        let is_large = room.width >= Emblem::LARGE_LOGO.width();
        let logo = if is_large { Emblem::LARGE_LOGO } else { Emblem::SMALL_LOGO };
        let tile = ui.by_shape(TILE, (room.height / 12).min(TILE));
        let (button, tile) = (ui.row_height().max(22), ui.row_height().max(tile));
        let tiles = match ui.is_tall() {
            true => {
                let [upper, lower] = room.cut_bottom(2 * tile + GAP_Y + 1).rows(GAP_Y + 1);
                let ([first, second], [third, fourth]) =
                    (upper.columns(GAP_X), lower.columns(GAP_X));
                [first, second, third, fourth]
            }
            false => room.cut_bottom(tile).centered(room.width.min(760), tile).columns(GAP_X),
        };
        let link_games = has_link_games.then(|| {
            room.cut_bottom(GAP_Y + 1);
            let row = room.cut_bottom(ui.row_height());
            row.centered(row.width.min(760), row.height)
        });
        let below_face = ui.by_shape(0, 2 * LINE_HEIGHT + 12 + GAP_Y + button);
        let free = room.height - logo.height() - below_face - LEAST_FLOOR;
        let (face_width, face_height) = Face::size(if free >= Face::size(2).1 { 2 } else { 1 });
        let beside = ui.by_shape(2 * LINE_HEIGHT + NAME + 24 + button, LEAST_CAPTIONS);
        let stage_height = face_height.max(beside);
        let spare = free - stage_height;
        ui.require(spare >= 0);
        let gap = spare.max(0) / 5;
        let logo = (logo, room.cut_top(logo.height() + 2 * gap).moved(2, 0));
        let mut stage = room.cut_top(stage_height + below_face);
        stage = stage.centered(stage.width.min(STAGE_WIDTH), stage.height);
        let whole_stage = stage;
        let mut beside = stage.cut_top(stage_height);
        let face = beside.cut_left(face_width).centered(face_width, face_height);
        beside.cut_left(ui.by_shape(20, 8));
        let (kicker, name, stars, words, buttons);
        if ui.is_tall() {
            [kicker, name, stars] = beside.centered(beside.width, stage_height.min(70)).rows(0);
            buttons = stage.cut_bottom(button);
            words = Rect { y: stage.y + 6, height: stage.height - 6 - GAP_Y, ..stage };
        } else {
            kicker = beside.cut_top(LINE_HEIGHT);
            let mut row = beside.cut_top(NAME + 2);
            (stars, name) = (row.cut_right(112), row);
            buttons = beside.cut_bottom(button);
            beside.cut_bottom(GAP_Y);
            words = Rect { x: beside.x - 10, width: beside.width + 10, ..beside };
        }
        let horizon = buttons.bottom() + ui.by_shape(gap, 0) + 5;
        let clearing = Rect { y: horizon, height: room.bottom() - horizon, ..room };
        Layout {
            logo,
            stage: whole_stage,
            face,
            kicker,
            name,
            stars,
            words,
            buttons,
            horizon,
            clearing,
            link_games,
            tiles,
        }
    }
}
