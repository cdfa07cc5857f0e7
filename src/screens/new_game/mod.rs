//! The New game requester: one player or two, the level, and how the game starts.

mod opening;
mod rows;

use opening::DrawOpening;
use rows::Rows;

use super::coach::Lesson;
use super::{Desk, Screen};
use crate::engine::{Color, Game, Level};
use crate::records::{Mode, Party, PlayerId, Setup, Start, Statistics};
use crate::table::Origin;
use crate::workbench::{Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

const WIDTH: i32 = 352;
const MODES: [(Mode, &str); 3] = [
    (Mode::OnePlayer, "new.one-player"),
    (Mode::TwoPlayers, "new.two-players"),
    (Mode::Watch, "new.watch"),
];
const NOTE_HEIGHT: i32 = 2 * LINE_HEIGHT + 6;

pub struct NewGame {
    setup: Setup,
    origin: Origin,
    /// The opponent that suits a player, kept because finding it reads the whole history.
    suggestion: Option<(PlayerId, Level)>,
}

impl NewGame {
    pub fn open(desk: &mut Desk) {
        NewGame::open_with(desk, desk.settings().setup);
    }

    pub fn open_with(desk: &mut Desk, setup: Setup) {
        desk.open(NewGame { setup, origin: Origin::Setup, suggestion: None });
    }

    /// Asks who plays on from the end of `game`, which is not over.
    pub fn play_on(desk: &mut Desk, game: Game) {
        let setup = Setup { begins: Some(Party::First), ..desk.settings().setup };
        desk.open(NewGame { setup, origin: Origin::Continued(game), suggestion: None });
    }

    fn show_modes(&mut self, ui: &mut Ui, row: Rect) {
        let buttons = MODES
            .map(|(mode, key)| Button::new(ui.language.text(key)).lit(mode == self.setup.mode));
        if let Some(index) = ui.button_row(row, &buttons) {
            self.setup.mode = MODES[index].0;
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, desk: &mut Desk, area: Rect) {
        let suggested = self.suggestion.map(|(_, level)| level);
        let mut rows = Rows { ui, desk, area, setup: &mut self.setup };
        rows.parties(suggested);
        if let Origin::Continued(game) = &self.origin {
            rows.begins("new.to-move");
            rows.color(Some(game.position().to_move()));
        } else {
            rows.start();
            rows.begins("new.begins");
            rows.color((rows.setup.start != Start::Giga).then_some(Color::Black));
            rows.handicap();
        }
        rows.undo();
    }

    /// The key of what the player should know before pressing Play.
    fn note(&self, desk: &Desk) -> String {
        match self.setup.mode {
            _ if sets_a_game_aside(desk) => "new.set-aside".to_owned(),
            Mode::OnePlayer => format!("level.{}", self.setup.level),
            Mode::TwoPlayers => "new.two-players-note".to_owned(),
            Mode::Watch => "new.watch-note".to_owned(),
        }
    }

    fn play(&self, desk: &mut Desk) {
        let kept_begins = desk.settings().setup.begins;
        desk.change_settings(|it| (it.setup, it.lesson_offered) = (self.setup, true));
        match self.origin {
            Origin::Setup => start(desk),
            _ => {
                desk.begin_game(self.origin.clone());
                // Who moved next in that position says nothing about the games to come.
                desk.change_settings(|settings| settings.setup.begins = kept_begins);
            }
        }
    }
}

impl Screen for NewGame {
    /// Finds the suggestion. A long history is read a month a frame, so that no start waits for it.
    fn update(&mut self, desk: &mut Desk) {
        let player = self.setup.players[0];
        if self.suggestion.is_some_and(|(known, _)| known == player) {
            return;
        }
        if desk.records.read_ahead() {
            return desk.animate();
        }
        let rating = Statistics::of(player, &desk.records.history()).rating;
        self.suggestion = Some((player, rating.suggested_opponent()));
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let is_fresh = matches!(self.origin, Origin::Setup);
        let (title, rows) = if is_fresh { ("game.new", 9) } else { ("new.play-on", 7) };
        let height = rows * (ui.row_height() + GAP_Y) + NOTE_HEIGHT;
        let window = ui.window(language.text(title), WIDTH, height);
        let mut rest = window.inside;
        self.show_modes(ui, ui.cut_row(&mut rest));
        let row = rest.cut_bottom(ui.row_height());
        ui.centered_paragraph(
            rest.cut_bottom(NOTE_HEIGHT + GAP_Y).moved(0, -1),
            language.text(&self.note(desk)),
            ui.theme.faint,
        );
        self.show_rows(ui, desk, rest);
        let play = Button::primary(language.text("new.play"));
        let is_played = if is_fresh && !desk.settings().lesson_offered {
            let [left, right] = row.columns(GAP_X);
            if ui.button(left, language.text("lesson.offer")) {
                Lesson::open(desk);
            }
            ui.button(right, play)
        } else {
            ui.lone_button(row, play)
        };
        if is_played {
            self.play(desk);
        } else if window.is_closed {
            desk.close();
        }
    }
}

/// Starts a game with the choices last made.
pub fn start(desk: &mut Desk) {
    match desk.settings().setup.start {
        Start::Balanced => DrawOpening::open(desk),
        Start::Giga | Start::Othello => desk.begin_game(Origin::Setup),
    }
}

/// Whether a new game would take the place of one that is under way.
pub fn sets_a_game_aside(desk: &Desk) -> bool {
    desk.is_playing() && desk.table_is(|table| !table.stored().game.moves().is_empty())
}
