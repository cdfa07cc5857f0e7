//! Where everything lies in a puzzle, a lesson or a chapter.

use crate::engine::{ByColor, Color};
use crate::screens::board::{BoardArea, Scene};
use crate::screens::parts::score_cards::score_cards;
use crate::session::Preferences;
use crate::workbench::{Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

/// Room at the left of the board and above it for the coordinates.
const COORDINATES: (i32, i32) = (22, 15);
const CELL: i32 = 25;
const CARD_HEIGHT: i32 = 19;

pub struct Exercise {
    pub board: BoardArea,
    cards: [Rect; 2],
    pub words: Rect,
    buttons: [Rect; 3],
}

impl Exercise {
    pub fn layout(ui: &mut Ui) -> Exercise {
        let room = ui.finger_stage();
        if ui.is_tall() { Exercise::tall(ui, room) } else { Exercise::broad(ui, room) }
    }

    fn tall(ui: &Ui, mut room: Rect) -> Exercise {
        room.cut_top(1);
        let below = CARD_HEIGHT + 5 * LINE_HEIGHT + ui.row_height() + 4 * GAP_Y;
        let board = BoardArea::cut_from(ui, &mut room, below);
        room = room.inset(7, 0).moved(-1, 0);
        room.cut_bottom(GAP_Y);
        let cards = room.cut_top(CARD_HEIGHT).columns(6);
        room.cut_top(GAP_Y - 1);
        let buttons = ui.cut_last_row(&mut room).columns(GAP_X);
        Exercise { board, cards, words: room, buttons }
    }

    /// The buttons stand below the board or, on a phone on its side, below the words.
    fn broad(ui: &Ui, room: Rect) -> Exercise {
        let board = BoardArea::at(room.x + COORDINATES.0, room.y + COORDINATES.1, CELL);
        let (frame, right) = (board.frame(), room.right() - 8);
        let x = frame.right() + GAP_X + 2;
        let mut words = Rect { x, width: right - x, ..frame };
        let (cards, buttons) = if ui.is_sideways() {
            (words.cut_top(CARD_HEIGHT).columns(6), ui.cut_last_row(&mut words))
        } else {
            let below =
                Rect::new(frame.x, frame.bottom() + GAP_Y + 2, right - frame.x, ui.row_height());
            (words.cut_top(2 * CARD_HEIGHT + 2).rows(2), below)
        };
        words.cut_top(GAP_Y);
        Exercise { board, cards, words, buttons: buttons.columns(GAP_X) }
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
