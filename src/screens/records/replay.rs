//! A game move by move, from which the player can play on, ask for a review, or share it.

use super::wording::{self, remark_key};
use super::{Share, share};
use crate::engine::{ByColor, Game, Move};
use crate::notation::{Format, Scoresheet};
use crate::records::{Setup, StoredGame};
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::coach::ReviewScreen;
use crate::screens::dates::date;
use crate::screens::new_game::NewGame;
use crate::screens::score_cards::score_cards;
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::{self, Lobby, Preferences};
use crate::table::Played;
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

#[derive(Clone, Copy)]
pub enum Command {
    Close,
    GoTo(usize),
    Resume,
    PlayOn,
    Begin(Setup),
    Review,
    Share,
    Copy,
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
    fn landscape(ui: &mut Ui) -> Layout {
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

    fn portrait(ui: &mut Ui) -> Layout {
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
    pub fn of_stored(sheet: Scoresheet, stored: &StoredGame) -> Replay {
        let plies = if stored.ending.is_final() { 0 } else { usize::MAX };
        Replay::new(sheet, Some(stored.clone()), plies)
    }

    /// A game from outside opens at its end, which is what its sender was looking at.
    pub fn of_sheet(sheet: Scoresheet) -> Replay {
        Replay::new(sheet, None, usize::MAX)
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

    fn go_to(&mut self, plies: usize, lobby: &mut Lobby, shell: &mut Shell<Command>) {
        if plies.min(self.last()) == self.plies() {
            return;
        }
        let before = std::mem::replace(&mut self.shown, self.sheet.game.truncated(plies));
        let (step, pace) = (Played::step(&before, &self.shown), lobby.preferences.pace);
        self.board.animate(step, shell.now.seconds, pace);
        step.and_then(|it| pace.move_sound(it)).iter().for_each(|it| lobby.narrator.play(it));
        self.details = Scroll::default();
        shell.announce(self.status(lobby.preferences));
    }

    fn status(&self, preferences: Preferences) -> String {
        let placed = |game: &Game| game.moves().iter().filter(|it| **it != Move::Pass).count();
        let (number, all) = (placed(&self.shown), placed(&self.sheet.game));
        let to_move = self.shown.position().to_move();
        let (key, color, square) = match self.shown.moves().last() {
            None => ("replay.start", to_move, String::new()),
            Some(Move::Pass) => ("replay.pass", !to_move, String::new()),
            Some(played) => ("replay.move", !to_move, played.to_string()),
        };
        let color = preferences.color_name(color);
        let values = [
            ("number", &number as _),
            ("all", &all as _),
            ("color", &color as _),
            ("square", &square as _),
        ];
        preferences.language.format(key, &values)
    }

    /// The notes on the move shown, what is known of the game, and the latest moves.
    fn details(&self, preferences: Preferences, names: &ByColor<String>) -> String {
        let (language, sheet) = (preferences.language, &self.sheet);
        let notes = sheet.notes.iter().filter(|note| note.after == self.plies());
        let unfinished = sheet.is_unfinished().then_some("history.unfinished");
        let remark = self.stored.as_ref().map_or(unfinished, remark_key);
        let facts = [
            remark.map(|key| language.text(key).to_owned()),
            wording::recorded_result(language, sheet, [&names.black, &names.white]),
            sheet.date.map(|day| date(language, day)),
            Some(sheet.event.clone()).filter(|event| !event.is_empty()),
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

    fn show_steps(&mut self, ui: &mut Ui, row: Rect) -> Option<Command> {
        let targets = [0, self.plies().saturating_sub(1), self.plies() + 1, self.last()];
        ui.prefer_focus(row.column(2, STEPS.len(), GAP_X));
        let buttons = STEPS.map(|(sign, name, _)| Button::new(sign).spoken(ui.language.text(name)));
        let by_key = ui.take_key(|key| STEPS.iter().position(|step| step.2 == key));
        ui.button_row(row, &buttons).or(by_key).map(|index| Command::GoTo(targets[index]))
    }

    /// A bar that shows how far the game has got, and is dragged to go anywhere in it.
    fn show_timeline(&mut self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let is_held = ui.hand.pressed_at.is_some_and(|at| area.inset(0, -GAP_Y).contains(at));
        let point = ui.take_input(|input| match *input {
            Input::Pressed(point, _) | Input::Moved(point) if is_held => Some(point),
            _ => None,
        });
        ui.progress_bar(area, self.plies() as f32 / self.last().max(1) as f32);
        let along = (point?.x - area.x).max(0) * self.last() as i32 + area.width / 2;
        Some(Command::GoTo((along / area.width) as usize))
    }

    fn show_actions(&self, ui: &mut Ui, areas: [Rect; 3]) -> Option<Command> {
        let button = |key| Button::new(ui.language.text(key));
        let is_unfinished = self.stored.as_ref().is_some_and(|stored| !stored.ending.is_final());
        let first = match is_unfinished && self.plies() == self.last() {
            true => (button("history.resume"), Command::Resume),
            false => (
                button("replay.play-on").enabled(!self.shown.position().is_over()),
                Command::PlayOn,
            ),
        };
        let buttons = [
            first,
            (button("review.open"), Command::Review),
            (button("replay.share"), Command::Share),
        ];
        ui.buttons(areas, buttons).or(ui.take_key(|key| match key {
            Key::Command('s') => Some(Command::Share),
            Key::Command('c') => Some(Command::Copy),
            _ => None,
        }))
    }
}

impl Screen for Replay {
    type Command = Command;
    type Uses<'a> = Lobby<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, lobby: &mut Lobby, shell: &mut Shell<Command>) {
        match (command, &self.stored) {
            (Command::Close, _) => shell.close(),
            (Command::GoTo(plies), _) => self.go_to(plies, lobby, shell),
            (Command::Resume, Some(stored)) => shell.send(session::Command::Resume(stored.clone())),
            (Command::Resume | Command::PlayOn, own) => {
                let position = self.shown.position();
                let choices =
                    NewGame::play_on(position, own.as_ref(), lobby.records, lobby.preferences);
                shell.ask(choices, Command::Begin);
            }
            (Command::Begin(setup), _) => {
                shell.send(session::Command::PlayOn(setup, self.shown.clone()))
            }
            (Command::Review, Some(stored)) => shell.open(ReviewScreen::of_stored(stored)),
            (Command::Review, None) => shell.open(ReviewScreen::of_sheet(&self.sheet)),
            (Command::Share, _) => shell.open(Share::new(self.sheet.clone())),
            (Command::Copy, _) => share::copy(shell, &self.sheet, Format::Transcript),
        }
    }

    fn show(&mut self, ui: &mut Ui, lobby: &Lobby) -> Option<Command> {
        let preferences = lobby.preferences;
        let closed = ui.title_bar(ui.language.text("replay.title")).then_some(Command::Close);
        let layout = if ui.is_tall() { Layout::portrait(ui) } else { Layout::landscape(ui) };
        let stepped = self.show_steps(ui, layout.steps);
        let dragged = self.show_timeline(ui, layout.timeline);
        let (scene, names) =
            (Scene::after(&self.shown), preferences.distinct_names(&self.sheet.names));
        self.board.show(ui, preferences, layout.board, scene);
        score_cards(ui, preferences, layout.cards, &names, scene.counts(), scene.active());
        let status = self.status(preferences).replace('\n', ui.by_shape("\n", " "));
        ui.centered_paragraph(layout.status, &status, ui.theme.text);
        let details = self.details(preferences, &names);
        ui.scrolled_text(layout.details, &mut self.details, &details);
        self.show_actions(ui, layout.actions).or(stepped).or(dragged).or(closed)
    }
}
