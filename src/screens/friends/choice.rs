//! The window behind "Two players": at this screen or by link, and the games by link under way.

use super::invitation::Invitation;
use super::words::what_is_due;
use crate::engine::Color;
use crate::platform::Request;
use crate::records::{Mode, Setup, StoredGame};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::new_game::NewGame;
use crate::session::{self, LinkGames, PlayContext};
use crate::workbench::{Button, CHAR_WIDTH, Column, GAP_Y, List, Rect, Ui, text_height};

const WIDTH: i32 = 368;
/// More games scroll.
const MOST_ROWS: usize = 4;
const SCORE: Column = Column::right(5);

#[derive(Default)]
pub struct TwoPlayers {
    link_games: LinkGames,
    list: List,
}

pub enum Command {
    AtThisScreen,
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
            Command::ByLink => shell.open(Invitation::to_send(context.store, shell.language)),
            Command::Paste => shell.request(Request::Paste),
            Command::Send(command) => shell.send(*command),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let (language, rows) = (ui.language, self.link_games.games().len().min(MOST_ROWS) as i32);
        let (note, button) = (language.text("link.choice-note"), ui.row_height().max(22));
        let note_height = text_height(note, ui.window_width(WIDTH)) + 3 * GAP_Y;
        let list_height = if rows > 0 { rows * ui.list_row_height() + 2 + GAP_Y } else { 0 };
        let height = button + note_height + list_height + ui.row_height();
        let window = ui.window(language.text("title.two-players"), WIDTH, height);
        let mut rest = window.inside;
        let ways = [
            Button::primary(language.text("link.at-this-screen")),
            Button::new(language.text("link.by-link")).lit(true),
        ];
        let way = ui.button_row(rest.cut_top(button), &ways);
        let way = way.map(|index| if index == 0 { Command::AtThisScreen } else { Command::ByLink });
        ui.centered_paragraph(rest.cut_top(note_height), note, ui.theme.faint);
        let row = ui.cut_last_row(&mut rest);
        let opened = (rows > 0).then(|| self.show_games(ui, rest, context)).flatten();
        let opened = opened.map(|it| Command::Send(session::Command::Resume(Box::new(it)).into()));
        let pasted = ui.lone_button(row, language.text("link.paste").into());
        way.or(opened)
            .or(pasted.then_some(Command::Paste))
            .or(window.is_closed.then_some(Command::Close))
    }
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
