//! The window behind "Two players": at this screen, live or by link, and the games under way.

use super::invitation::{Invitation, Offer};
use super::live::{Connection, Purpose};
use super::words::what_is_due;
use crate::engine::Color;
use crate::platform::Request;
use crate::records::{Mode, Setup, StoredGame};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::new_game::NewGame;
use crate::session::{self, LinkGames, PlayContext};
use crate::workbench::{Button, CHAR_WIDTH, Column, GAP_X, GAP_Y, List, Rect, Ui, text_height};

const WIDTH: i32 = 416;
const BUTTON_WIDTH: i32 = 132;
/// More games scroll.
const MOST_ROWS: i32 = 4;
const SCORE: Column = Column::right(5);

#[derive(Default)]
pub struct TwoPlayers {
    link_games: LinkGames,
    list: List,
}

pub enum Command {
    AtThisScreen,
    Live,
    ByLink,
    Paste,
    Send(Box<session::Command>),
    Close,
}

impl Screen for TwoPlayers {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut PlayContext, _: &mut Shell<Command>) {
        self.link_games.follow(context.store);
    }

    fn obey(&mut self, command: Command, context: &mut PlayContext, shell: &mut Shell<Command>) {
        match command {
            Command::AtThisScreen => {
                let setup = Setup { mode: Mode::TwoPlayers, ..context.preferences.settings.setup };
                let choices = NewGame::new(setup, context.store, context.preferences);
                shell.ask(choices, |setup| Command::Send(session::Command::Begin(setup).into()));
            }
            Command::Live => shell.open(Connection::new(Purpose::NewGame)),
            Command::ByLink => {
                let kind = if gives_codes(context) { Offer::Code } else { Offer::Link };
                shell.open(Invitation::to_send(kind, context.store, shell.language))
            }
            Command::Paste => shell.request(Request::Paste),
            Command::Send(command) => shell.send(*command),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let language = ui.language;
        let by_link = if gives_codes(context) { "link.code-note" } else { "link.choice-note" };
        let ways = [
            ("link.at-this-screen", "link.screen-note", Command::AtThisScreen),
            ("live.choice", "live.choice-note", Command::Live),
            ("link.by-link", by_link, Command::ByLink),
        ];
        let note_width = ui.window_width(WIDTH) - BUTTON_WIDTH - GAP_X;
        let notes = ways.iter().map(|(_, note, _)| text_height(language.text(note), note_width));
        let way_height = notes.fold(ui.row_height().max(22), i32::max);
        let fixed = 3 * (way_height + 2 * GAP_Y) + ui.row_height();
        let room =
            ((ui.window_height() - fixed - 2 - GAP_Y) / ui.list_row_height()).clamp(1, MOST_ROWS);
        let rows = room.min(self.link_games.games().len() as i32);
        let list_height = if rows > 0 { rows * ui.list_row_height() + 2 + GAP_Y } else { 0 };
        let window = ui.window(language.text("title.two-players"), WIDTH, fixed + list_height);
        let (mut rest, mut way) = (window.inside, None);
        for (label, note, command) in ways {
            let mut row = rest.cut_top(way_height + 2 * GAP_Y).cut_top(way_height);
            let button = match (language.text(label), &command) {
                (label, Command::AtThisScreen) => Button::primary(label),
                (label, _) => Button::new(label).lit(true),
            };
            way = way.or(ui.button(row.cut_left(BUTTON_WIDTH), button).then_some(command));
            let note = language.text(note);
            let place =
                row.cut_right(note_width).centered(note_width, text_height(note, note_width));
            ui.paragraph(place, note, ui.theme.faint);
        }
        let row = ui.cut_last_row(&mut rest);
        let opened = (rows > 0).then(|| self.show_games(ui, rest, context)).flatten();
        let opened = opened.map(|it| Command::Send(session::Command::Resume(Box::new(it)).into()));
        let pasted = ui.lone_button(row, language.text("link.paste").into());
        way.or(opened)
            .or(pasted.then_some(Command::Paste))
            .or(window.is_closed.then_some(Command::Close))
    }
}

fn gives_codes(context: &PlayContext) -> bool {
    !context.preferences.is_browser && context.live.site().address.is_empty()
}

impl TwoPlayers {
    /// Returns the game that was opened, for which one click is enough.
    fn show_games(&mut self, ui: &mut Ui, area: Rect, context: &PlayContext) -> Option<StoredGame> {
        let games = self.link_games.games();
        let cells = |index: usize| {
            let (stage, stored) = &games[index];
            let (position, friend) =
                (stored.game.position(), stored.friend().unwrap_or(Color::White));
            let words = what_is_due(*stage, stored, context, area.width - 13 * CHAR_WIDTH);
            vec![words, format!("{}:{}", position.count(!friend), position.count(friend))]
        };
        let outcome = ui.list(area, &mut self.list, &[Column::REST, SCORE], games.len(), cells);
        let is_opened = outcome.is_opened || outcome.is_picked && !ui.hand.uses_keyboard;
        is_opened.then(|| games[self.list.selected].1.clone())
    }
}
