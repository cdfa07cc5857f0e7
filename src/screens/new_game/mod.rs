//! The New game requester: who plays, and how the game starts. It answers with those choices.

mod rows;

use rows::Rows;

use super::dialog::{Dialog, Reply};
use crate::engine::{Color, Position};
use crate::records::{Mode, PlayerId, Records, Setup, Start, StoredGame};
use crate::session::Preferences;
use crate::table::setup_to_play_on;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Rect, Ui};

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
    players: Vec<(PlayerId, String)>,
    preferences: Preferences,
}

impl NewGame {
    pub fn new(setup: Setup, records: &Records, preferences: Preferences) -> NewGame {
        let named = |id| (id, records.player_name(id, preferences.language).to_owned());
        let mut ids = records.players();
        // Someone who has left the roster still has their seat in a game of theirs.
        let absent: Vec<_> = setup.players.into_iter().filter(|id| !ids.contains(id)).collect();
        ids.extend(absent);
        NewGame { setup, to_move: None, players: ids.into_iter().map(named).collect(), preferences }
    }

    /// Asks who plays on from `position`. `own` is its game, if that is one of the history's.
    pub fn play_on(
        position: Position,
        own: Option<&StoredGame>,
        records: &Records,
        preferences: Preferences,
    ) -> NewGame {
        let setup = setup_to_play_on(position, own, preferences.settings.setup);
        NewGame { to_move: Some(position.to_move()), ..NewGame::new(setup, records, preferences) }
    }

    fn show_modes(&mut self, ui: &mut Ui, row: Rect) {
        let buttons = MODES
            .map(|(mode, key)| Button::new(ui.language.text(key)).lit(mode == self.setup.mode));
        if let Some(index) = ui.button_row(row, &buttons) {
            self.setup.mode = MODES[index].0;
        }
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
        let language = ui.language;
        let (title, count) =
            if self.to_move.is_some() { ("new.play-on", 6) } else { ("game.new", 8) };
        let mut form = ui.form(language.text(title), WIDTH, count, NOTE_HEIGHT + ui.row_height());
        self.show_modes(ui, form.row());
        let NewGame { setup, players, preferences, .. } = self;
        let mut rows = Rows { ui, form: &mut form, setup, players, preferences: *preferences };
        rows.parties();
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
        let row = form.foot.cut_bottom(ui.row_height());
        ui.centered_paragraph(form.foot.moved(0, -GAP_Y / 2), self.note(), ui.theme.faint);
        let is_played = ui.lone_button(row, Button::primary(language.text("new.play")));
        Reply::of(is_played.then_some(self.setup), form.window.is_closed)
    }
}
