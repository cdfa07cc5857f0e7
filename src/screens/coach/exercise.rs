//! Where everything lies in a puzzle, a lesson, a chapter or a review.

use super::stage::{panel, show_face, show_trace};
use crate::engine::Color;
use crate::narrator::Mood;
use crate::screens::board::{BoardArea, Scene, draw_disc};
use crate::screens::parts::face::Face;
use crate::session::{CoachContext, Preferences};
use crate::workbench::{
    Align, Button, CHAR_WIDTH, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui, text_width,
};

/// Room at the left of the board and above it for the coordinates.
const COORDINATES: (i32, i32) = (22, 15);
const CELL: i32 = 25;
const FACE: (i32, i32) = Face::size(1);
/// The least that the words get on a tall canvas, and a side's count below the face there.
const TALL_WORDS: i32 = 7 * LINE_HEIGHT + 4;
const TALL_COUNT: i32 = 14;
const DISC: (i32, i32) = (16, 8);

pub struct Exercise {
    pub board: BoardArea,
    face: Rect,
    /// The pupil's count, and the other side's.
    counts: [Rect; 2],
    words: Rect,
    buttons: [Rect; 3],
}

impl Exercise {
    pub fn layout(ui: &mut Ui) -> Exercise {
        let room = ui.finger_stage();
        if ui.is_tall() { Exercise::tall(ui, room) } else { Exercise::broad(ui, room) }
    }

    fn tall(ui: &Ui, mut room: Rect) -> Exercise {
        room.cut_top(1);
        let board = BoardArea::cut_from(ui, &mut room, TALL_WORDS + ui.row_height() + 2 * GAP_Y);
        room = room.inset(5, 0).moved(-1, 0);
        room.cut_bottom(GAP_Y);
        let buttons = ui.cut_last_row(&mut room).columns(GAP_X);
        let mut side = room.cut_left(FACE.0 + 6).sized(FACE.0, room.height);
        let face = side.cut_top(FACE.1);
        let counts = side.sized(side.width, 2 * TALL_COUNT + 1).moved(0, 3).rows(1);
        Exercise { board, face, counts, words: room, buttons }
    }

    /// The buttons stand below the board or, on a phone on its side, below the words.
    fn broad(ui: &Ui, room: Rect) -> Exercise {
        let board = BoardArea::at(room.x + COORDINATES.0, room.y + COORDINATES.1, CELL);
        let (frame, right) = (board.frame(), room.right() - 8);
        let x = frame.right() + GAP_X + 2;
        let mut words = Rect { x, width: right - x, ..frame };
        let buttons = match ui.is_sideways() {
            true => ui.cut_last_row(&mut words),
            false => {
                Rect::new(frame.x, frame.bottom() + GAP_Y + 2, right - frame.x, ui.row_height())
            }
        };
        let mut top = words.cut_top(FACE.1);
        let face = top.cut_left(FACE.0 + 8).sized(FACE.0, FACE.1);
        words.cut_top(GAP_Y + 1);
        Exercise { board, face, counts: top.rows(2), words, buttons: buttons.columns(GAP_X) }
    }

    /// Returns the command of the button that was worked.
    pub fn show_buttons<C>(&self, ui: &mut Ui, buttons: [(Button, C); 3]) -> Option<C> {
        ui.buttons(self.buttons, buttons)
    }

    /// Puts the keyboard on the last button, which leads on.
    pub fn focus_on_way_on(&self, ui: &mut Ui) {
        ui.focus_on(self.buttons[2]);
    }

    /// The face, and the words with the voice's trace below them if there is space.
    pub fn show_coach(&self, ui: &mut Ui, context: &CoachContext, mood: Mood, words: &str) {
        show_face(ui, context, self.face, mood);
        let mut room = panel(ui, self.words);
        room.cut_top(ui.paragraph(room, words, ui.theme.accent));
        show_trace(ui, context, room);
    }

    /// The counts of the pupil, who has `color`, and of the coach.
    pub fn show_cards(&self, ui: &mut Ui, preferences: Preferences, scene: Scene, color: Color) {
        let names = ["coach.you", "coach.name"].map(|key| ui.language.text(key));
        self.show_counts(ui, preferences, scene, color, names);
    }

    /// `color` and its name come first. A name that has no room is left out.
    pub fn show_counts(
        &self,
        ui: &mut Ui,
        preferences: Preferences,
        scene: Scene,
        color: Color,
        names: [&str; 2],
    ) {
        for ((side, area), name) in [color, !color].into_iter().zip(self.counts).zip(names) {
            ui.canvas.fill(area, ui.theme.panel);
            if scene.active() == Some(side) {
                ui.canvas.frame(area, ui.theme.accent);
            }
            let mut rest = area.inset(4, 0);
            draw_disc(ui, preferences, rest.cut_left(DISC.0).centered(DISC.0, DISC.1), side);
            let count = scene.counts()[side].to_string();
            ui.label(rest.cut_right(2 * CHAR_WIDTH), &count, Align::Right, ui.theme.accent);
            if text_width(name) + 4 <= rest.width {
                ui.label(rest.inset(2, 0), name, Align::Left, ui.theme.text);
            }
        }
    }
}
