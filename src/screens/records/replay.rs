//! A game move by move, from which the player can play on, ask for a review, or share it.

use super::catalogue::remark_key;
use super::{Share, sheet_of, wording};
use crate::engine::{ByColor, Game, Move};
use crate::notation::{Format, Scoresheet};
use crate::records::StoredGame;
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::coach::ReviewScreen;
use crate::screens::new_game::NewGame;
use crate::screens::score_cards::score_cards;
use crate::screens::{Desk, Screen};
use crate::workbench::{Button, GAP_X, GAP_Y, Input, Key, Rect, Scroll, Ui};

/// As many as the box beside the board holds below a date and an event.
const LATEST_MOVES: usize = 19;
const STEPS: [(&str, &str, Key); 4] = [
    ("|◀", "replay.first", Key::Home),
    ("◀", "replay.back", Key::Left),
    ("▶", "replay.forward", Key::Right),
    ("▶|", "replay.last", Key::End),
];

pub struct Replay {
    sheet: Scoresheet,
    /// The same game in the history, if it is from there.
    stored: Option<StoredGame>,
    /// The game up to the move shown.
    shown: Game,
    board: BoardView,
    details: Scroll,
}

struct Layout {
    board: BoardArea,
    cards: [Rect; 2],
    status: Rect,
    steps: Rect,
    timeline: Rect,
    details: Rect,
    /// Play on, Review and Share.
    actions: [Rect; 3],
}

impl Layout {
    fn landscape(ui: &Ui) -> Layout {
        let mut room = ui.stage();
        let foot = room.cut_bottom(15).inset(0, 3);
        let board = BoardArea::cut_from(ui, &mut room, 0);
        let frame = board.frame();
        let mut side = Rect { x: room.x, width: room.width - 8, ..frame };
        let cards = side.cut_top(44).rows(2);
        let status = side.cut_top(24);
        let steps = ui.cut_row(&mut side);
        let actions = side.cut_bottom(53).rows(GAP_Y);
        side.cut_bottom(GAP_Y);
        let timeline = Rect { x: frame.x, width: frame.width, ..foot };
        Layout { board, cards, status, steps, timeline, details: side, actions }
    }

    fn portrait(ui: &Ui) -> Layout {
        const TIMELINE: i32 = 8;
        const LEAST_DETAILS: i32 = 24;
        let mut room = ui.stage().inset(7, 2);
        let cards = room.cut_top(19).columns(6);
        let status = room.cut_top(14);
        let below = 2 * ui.row_height() + 3 * GAP_Y + TIMELINE + LEAST_DETAILS;
        let board = BoardArea::cut_from(ui, &mut room, below);
        let timeline = room.cut_top(TIMELINE);
        room.cut_top(GAP_Y);
        let steps = ui.cut_row(&mut room);
        let actions = ui.cut_row(&mut room).columns(GAP_X);
        Layout { board, cards, status, steps, timeline, details: room, actions }
    }
}

impl Replay {
    /// A finished game opens at its start, any other where it stands.
    pub fn open_stored(desk: &mut Desk, stored: StoredGame) {
        let plies = if stored.ending.is_final() { 0 } else { usize::MAX };
        desk.open(Replay::new(sheet_of(desk, &stored), Some(stored), plies));
    }

    /// A game from outside opens at its end, which is what its sender was looking at.
    pub fn open_sheet(desk: &mut Desk, sheet: Scoresheet) {
        desk.open(Replay::new(sheet, None, usize::MAX));
    }

    fn new(sheet: Scoresheet, stored: Option<StoredGame>, plies: usize) -> Replay {
        let (board, details) = Default::default();
        Replay { shown: sheet.game.truncated(plies), sheet, stored, board, details }
    }

    fn plies(&self) -> usize {
        self.shown.moves().len()
    }

    fn last(&self) -> usize {
        self.sheet.game.moves().len()
    }

    fn go_to(&mut self, plies: usize, desk: &mut Desk) {
        if plies.min(self.last()) != self.plies() {
            (self.shown, self.details) = (self.sheet.game.truncated(plies), Scroll::default());
            desk.announce(self.status(desk));
        }
    }

    fn status(&self, desk: &Desk) -> String {
        let placed = |game: &Game| game.moves().iter().filter(|it| **it != Move::Pass).count();
        let (number, all) = (placed(&self.shown), placed(&self.sheet.game));
        let to_move = self.shown.position().to_move();
        let (key, color, square) = match self.shown.moves().last() {
            None => ("replay.start", to_move, String::new()),
            Some(Move::Pass) => ("replay.pass", !to_move, String::new()),
            Some(played) => ("replay.move", !to_move, played.to_string()),
        };
        let color = desk.color_name(color);
        let values = [
            ("number", &number as _),
            ("all", &all as _),
            ("color", &color as _),
            ("square", &square as _),
        ];
        desk.language().format(key, &values)
    }

    /// The notes on the move shown, what is known of the game, and the latest moves.
    fn details(&self, desk: &Desk, names: &ByColor<String>) -> String {
        let (language, sheet) = (desk.language(), &self.sheet);
        let notes = sheet.notes.iter().filter(|note| note.after == self.plies());
        let facts = [
            sheet.date.map(|date| wording::date(language, date)),
            Some(sheet.event.clone()).filter(|event| !event.is_empty()),
            self.stored.as_ref().and_then(remark_key).map(|key| language.text(key).to_owned()),
            wording::recorded_result(language, sheet, [&names.black, &names.white]),
        ];
        let moves = self.shown.moves();
        let (earlier, latest) = moves.split_at(moves.len().saturating_sub(LATEST_MOVES));
        let squares = latest.iter().filter_map(|played| Some(played.square()?.to_string()));
        let words: Vec<_> =
            earlier.first().map(|_| "…".to_owned()).into_iter().chain(squares).collect();
        let so_far =
            if words.is_empty() { language.text("replay.tip").into() } else { words.join(" ") };
        let facts = facts.into_iter().flatten();
        notes
            .map(|note| note.text.clone())
            .chain(facts)
            .chain([so_far])
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn show_steps(&mut self, ui: &mut Ui, desk: &mut Desk, row: Rect) {
        let targets = [0, self.plies().saturating_sub(1), self.plies() + 1, self.last()];
        ui.prefer_focus(row.column(2, STEPS.len(), GAP_X));
        let buttons = STEPS.map(|(sign, name, _)| Button::new(sign).spoken(ui.language.text(name)));
        let by_key = ui.take_key(|key| STEPS.iter().position(|step| step.2 == key));
        if let Some(index) = ui.button_row(row, &buttons).or(by_key) {
            self.go_to(targets[index], desk);
        }
    }

    /// A bar that shows how far the game has got, and is dragged to go anywhere in it.
    fn show_timeline(&mut self, ui: &mut Ui, desk: &mut Desk, area: Rect) {
        let is_held = ui.hand.pressed_at.is_some_and(|at| area.inset(0, -GAP_Y).contains(at));
        if let Some(point) = ui.take_input(|input| match *input {
            Input::Pressed(point, _) | Input::Moved(point) if is_held => Some(point),
            _ => None,
        }) {
            let along = (point.x - area.x).max(0) * self.last() as i32 + area.width / 2;
            self.go_to((along / area.width) as usize, desk);
        }
        ui.progress_bar(area, self.plies() as f32 / self.last().max(1) as f32);
    }

    fn show_actions(&mut self, ui: &mut Ui, desk: &mut Desk, [play_on, review, share]: [Rect; 3]) {
        let language = ui.language;
        let unfinished = self.stored.as_ref().filter(|stored| !stored.ending.is_final());
        match unfinished.filter(|_| self.plies() == self.last()) {
            Some(stored) if ui.button(play_on, language.text("history.resume")) => {
                desk.resume_game(stored.clone());
            }
            Some(_) => {}
            None => {
                let button = Button::new(language.text("replay.play-on"));
                if ui.button(play_on, button.enabled(!self.shown.position().is_over())) {
                    NewGame::play_on(desk, self.shown.clone());
                }
            }
        }
        if ui.button(review, language.text("review.open")) {
            match &mut self.stored {
                Some(stored) => ReviewScreen::open_stored(desk, stored),
                None => ReviewScreen::open_sheet(desk, &self.sheet),
            }
        }
        if ui.button(share, language.text("replay.share")) || ui.key(Key::Command('s')) {
            Share::open(desk, self.sheet.clone());
        }
        if ui.key(Key::Command('c')) {
            super::share::copy(desk, &self.sheet, Format::Transcript);
        }
    }
}

impl Screen for Replay {
    fn is_window(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if ui.title_bar(ui.language.text("replay.title")) {
            desk.close();
        }
        let layout = if ui.is_portrait() { Layout::portrait(ui) } else { Layout::landscape(ui) };
        self.show_steps(ui, desk, layout.steps);
        self.show_timeline(ui, desk, layout.timeline);
        let (scene, names) =
            (Scene::after(&self.shown), desk.distinct_names(self.sheet.names.clone()));
        self.board.show(ui, desk, layout.board, scene);
        score_cards(ui, desk, layout.cards, &names, scene.counts(), scene.active());
        let status = self.status(desk).replace('\n', ui.by_layout("\n", " "));
        ui.centered_paragraph(layout.status, &status, ui.theme.text);
        let details = self.details(desk, &names);
        ui.scrolled_text(layout.details, &mut self.details, &details);
        self.show_actions(ui, desk, layout.actions);
    }
}
