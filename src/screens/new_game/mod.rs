//! The New game requester: who plays, and how the game starts. It answers with those choices.

mod rows;
mod time;

pub use time::options as clock_options;

use rows::Rows;

use super::frame::dialog::{Dialog, Reply};
use super::portrait::{Portrait, Pose};
use crate::engine::{Color, Position};
use crate::records::{Mode, Party, PlayerId, Setup, Start, StoredGame, TimeControl};
use crate::session::Preferences;
use crate::store::Store;
use crate::table::setup_to_play_on;
use crate::workbench::{Answer, Button, GAP_X, GAP_Y, LINE_HEIGHT, Point, Rect, Ui};

const WIDTH: i32 = 352;
const MODES: [(Mode, &str); 3] = [
    (Mode::OnePlayer, "new.one-player"),
    (Mode::TwoPlayers, "new.two-players"),
    (Mode::Watch, "new.watch"),
];
const NOTE_HEIGHT: i32 = 2 * LINE_HEIGHT + 2;

pub struct NewGame {
    setup: Setup,
    /// Who is to move, if the game goes on from a position.
    to_move: Option<Color>,
    shows_more: bool,
    /// While the window for the player's own time has taken this one's place, what is set there.
    own_time: Option<TimeControl>,
    players: Vec<(PlayerId, String)>,
    preferences: Preferences,
}

impl NewGame {
    pub fn new(setup: Setup, store: &Store, preferences: Preferences) -> NewGame {
        let named = |id| (id, store.player_name(id, preferences.language).to_owned());
        let mut ids = store.players();
        // Someone who has left the roster still has their seat in a game of theirs.
        let absent: Vec<_> = setup.players.into_iter().filter(|id| !ids.contains(id)).collect();
        ids.extend(absent);
        NewGame {
            setup,
            to_move: None,
            // What changes the game is never taken over unseen.
            shows_more: setup.clock.is_some() || setup.handicap > 0,
            own_time: None,
            players: ids.into_iter().map(named).collect(),
            preferences,
        }
    }

    /// Asks who plays on from `position`. `own` is its game, if that is one of the history's.
    pub fn play_on(
        position: Position,
        own: Option<&StoredGame>,
        store: &Store,
        preferences: Preferences,
    ) -> NewGame {
        let setup = setup_to_play_on(position, own, preferences.settings.setup);
        NewGame {
            to_move: Some(position.to_move()),
            shows_more: true,
            ..NewGame::new(setup, store, preferences)
        }
    }

    fn show_modes(&mut self, ui: &mut Ui, row: Rect) {
        let buttons = MODES
            .map(|(mode, key)| Button::new(ui.language.text(key)).lit(mode == self.setup.mode));
        if let Some(index) = ui.button_row(row, &buttons) {
            self.setup.mode = MODES[index].0;
        }
    }

    /// Who plays, and the start.
    fn show_few(&mut self, ui: &mut Ui) -> Reply<Setup> {
        let language = ui.language;
        let names_player = self.setup.mode != Mode::OnePlayer || self.players.len() > 1;
        // The window keeps its size in every mode, so that its buttons stay under the hand.
        let foot = Portrait::HEIGHT + 2 + 2 * GAP_Y + ui.row_height();
        let mut form = ui.form(language.text("game.new"), WIDTH, 4, foot);
        self.show_modes(ui, form.row());
        let NewGame { setup, players, preferences, .. } = self;
        let mut rows = Rows { ui, form: &mut form, setup, players, preferences: *preferences };
        rows.parties(names_player);
        rows.start();
        let row = ui.cut_last_row(&mut form.foot);
        let spare = (!names_player).then(|| form.row());
        if let Some(spare) = spare.filter(|spare| spare.width == form.foot.width) {
            form.foot = Rect { y: spare.y, height: form.foot.bottom() - spare.y, ..form.foot };
        }
        self.show_introduction(ui, form.foot);
        let [more, play] = row.columns(GAP_X);
        let is_played = ui.button(play, Button::primary(language.text("new.play")));
        if ui.button(more, language.text("new.more")) {
            self.shows_more = true;
            ui.announce(language.text("new.more"));
        }
        Reply::of(is_played.then_some(self.setup), form.window.is_closed)
    }

    fn show_introduction(&self, ui: &mut Ui, mut area: Rect) {
        let face =
            area.cut_left(Portrait::WIDTH + 4).centered(Portrait::WIDTH + 4, Portrait::HEIGHT + 2);
        let portrait =
            self.setup.seat(Party::Second).level().map_or_else(Portrait::person, Portrait::of);
        ui.raised(face, ui.theme.dark);
        portrait.draw(ui.canvas, Point::new(face.x + 2, face.y + 1), 1, Pose::default());
        ui.centered_paragraph(area.inset(GAP_X, 0).moved(4, 0), self.note(), ui.theme.faint);
    }

    fn show_all(&mut self, ui: &mut Ui) -> Reply<Setup> {
        let language = ui.language;
        let (title, count) =
            if self.to_move.is_some() { ("new.play-on", 6) } else { ("game.new", 9) };
        // On a short phone the note gives way, so that the rows stay high enough for a finger.
        let spare = ui.window_height() - count as i32 * (ui.row_height() + GAP_Y) - ui.row_height();
        let note = if ui.is_tall() && spare < NOTE_HEIGHT { 0 } else { NOTE_HEIGHT };
        let mut form = ui.form(language.text(title), WIDTH, count, note + ui.row_height());
        self.show_modes(ui, form.row());
        let NewGame { setup, players, preferences, .. } = self;
        let mut rows = Rows { ui, form: &mut form, setup, players, preferences: *preferences };
        rows.parties(true);
        if let Some(color) = self.to_move {
            rows.begins("new.to-move");
            rows.color(Some(color));
        } else {
            rows.start();
            rows.begins("new.begins");
            rows.color((rows.setup.start != Start::Giga).then_some(Color::Black));
            rows.handicap();
        }
        rows.undo();
        if self.to_move.is_none() && rows.clock() {
            self.own_time = self.setup.clock.or(Some(TimeControl::RAPID));
            ui.announce(language.text("clock.own-title"));
        }
        let row = form.foot.cut_bottom(ui.row_height());
        if note > 0 {
            ui.centered_paragraph(form.foot.moved(0, -GAP_Y / 2), self.note(), ui.theme.faint);
        }
        let is_played = ui.lone_button(row, Button::primary(language.text("new.play")));
        Reply::of(is_played.then_some(self.setup), form.window.is_closed)
    }

    /// What the player should know before pressing Play.
    fn note(&self) -> &'static str {
        let language = self.preferences.language;
        match self.setup.mode {
            _ if self.to_move.is_some() => language.text("new.continued-note"),
            Mode::OnePlayer => language.level_description(self.setup.level),
            Mode::TwoPlayers => language.text("new.two-players-note"),
            Mode::Watch => language.text("new.watch-note"),
        }
    }
}

impl Dialog for NewGame {
    type Answer = Setup;

    fn show(&mut self, ui: &mut Ui) -> Reply<Setup> {
        if let Some(control) = &mut self.own_time {
            match time::show_own_time(ui, control) {
                Some(Answer::Accepted) => self.setup.clock = self.own_time.take(),
                Some(Answer::Cancelled) => self.own_time = None,
                None => {}
            }
            return Reply::Open;
        }
        if self.shows_more { self.show_all(ui) } else { self.show_few(ui) }
    }
}
