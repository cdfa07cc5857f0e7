//! The menus of the main screen, and what their items do.

use super::help::Help;
use super::new_game::{self, NewGame};
use super::options::Options;
use super::question::Question;
use super::{Desk, Screen, records};
use crate::engine::Move;
use crate::platform::Request;
use crate::table::{Command, Table};
use crate::text::Language;
use crate::voice::Effect;
use crate::workbench::{Item, Key, Menu, MenuCursor, MenuOutcome, Ui};

pub type Action = fn(&mut Desk);

/// It works on every screen that has no other use for it.
pub const SOUND_KEY: Key = Key::Char('s');

/// The letters a to h name columns, so they cannot be shortcuts.
pub fn menus(desk: &Desk) -> Vec<Menu<Action>> {
    let menu = |key, items| Menu { title: desk.language().text(key), items };
    vec![
        menu("menu.game", game_items(desk)),
        menu("players.title", records::player_items(desk)),
        menu("history.title", records::history_items(desk)),
        menu("coach.name", super::coach::menu_items(desk)),
        menu("menu.options", option_items(desk)),
        menu("menu.help", help_items(desk)),
    ]
}

/// An item labelled with the text of `key`.
pub fn item(desk: &Desk, key: &str, action: Action) -> Item<Action> {
    Item::new(desk.language().text(key), action)
}

fn game_items(desk: &Desk) -> Vec<Item<Action>> {
    let mut items = vec![
        item(desk, "menu.new-game", NewGame::open).key(Key::Char('n')),
        item(desk, "menu.rematch", ask_to_restart).key(Key::Char('v')),
        item(desk, "menu.undo", |desk| desk.command(Command::Undo))
            .key(Key::Char('u'))
            .enabled(desk.table_is(Table::can_undo))
            .after_line(),
        item(desk, "menu.redo", |desk| desk.command(Command::Redo))
            .key(Key::Char('r'))
            .enabled(desk.table_is(Table::can_redo)),
        item(desk, "game.hint", |desk| desk.command(Command::Hint))
            .key(Key::Char('t'))
            .enabled(desk.table_is(Table::can_hint)),
        item(desk, "menu.move-now", |desk| desk.command(Command::MoveNow))
            .key(Key::Char('m'))
            .enabled(desk.table_is(Table::can_hurry)),
        item(desk, "game.pass", |desk| desk.command(Command::Play(Move::Pass)))
            .key(Key::Char('p'))
            .enabled(desk.table_is(Table::is_persons_turn)),
        item(desk, "menu.end", ask_to_end).key(Key::Char('x')).enabled(desk.is_playing()),
        item(desk, "snakes.title", super::snakes::open).after_line(),
    ];
    if !desk.traits.is_browser {
        items.push(
            item(desk, "menu.quit", |desk| desk.request(Request::Quit))
                .key(Key::Command('q'))
                .after_line(),
        );
    }
    items
}

fn option_items(desk: &Desk) -> Vec<Item<Action>> {
    let settings = desk.settings();
    let speaks = |language| desk.language() == language;
    vec![
        item(desk, "options.sound", toggle_sound).key(SOUND_KEY).checked(settings.sound),
        item(desk, "options.legal-moves", |desk| {
            desk.change_settings(|it| it.show_legal_moves ^= true)
        })
        .key(Key::Char('l'))
        .checked(settings.show_legal_moves),
        item(desk, "options.auto-pass", |desk| desk.change_settings(|it| it.auto_pass ^= true))
            .checked(settings.auto_pass),
        item(desk, "options.english", |desk| {
            desk.change_settings(|it| it.language = Some(Language::English))
        })
        .checked(speaks(Language::English))
        .after_line(),
        item(desk, "options.german", |desk| {
            desk.change_settings(|it| it.language = Some(Language::German))
        })
        .checked(speaks(Language::German)),
        item(desk, "menu.all-options", |desk| desk.open(Options)).key(Key::Char('o')).after_line(),
    ]
}

fn help_items(desk: &Desk) -> Vec<Item<Action>> {
    vec![
        item(desk, "help.rules", |desk| desk.open(Help::RULES)).key(Key::Function(1)),
        item(desk, "help.controls", |desk| desk.open(Help::CONTROLS)),
        item(desk, "help.about", |desk| desk.open(Help::ABOUT)),
    ]
}

pub fn toggle_sound(desk: &mut Desk) {
    desk.change_settings(|settings| settings.sound ^= true);
    desk.narrator.play(&Effect::Click);
}

pub fn ask_to_end(desk: &mut Desk) {
    ask(desk, ["end.title", "end.question", "end.yes"], |desk| desk.command(Command::End));
}

/// A page cannot close itself, so there leaving means ending the game.
pub fn ask_to_leave(desk: &mut Desk) {
    if !desk.traits.is_browser {
        ask(desk, ["menu.quit", "quit.question", "menu.quit"], |desk| desk.request(Request::Quit));
    } else if desk.is_playing() {
        ask_to_end(desk);
    }
}

fn ask_to_restart(desk: &mut Desk) {
    match new_game::sets_a_game_aside(desk) {
        true => ask(desk, ["menu.rematch", "new.set-aside", "menu.rematch"], new_game::start),
        false => new_game::start(desk),
    }
}

/// Asks before an action, with the focus on playing on.
fn ask(desk: &mut Desk, keys: [&str; 3], action: Action) {
    let [title, text, yes] = keys.map(|key| desk.language().text(key));
    desk.open(
        Question::new(title, text)
            .answer(yes, action)
            .way_out(desk.language().text("game.play-on")),
    );
}

/// A menu that has dropped down. As on the Amiga, play stands still meanwhile.
pub struct OpenMenu(MenuCursor);

impl OpenMenu {
    pub fn new(menu: usize) -> OpenMenu {
        OpenMenu(MenuCursor { menu, item: 0 })
    }
}

impl Screen for OpenMenu {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        match ui.open_menu(&menus(desk), &mut self.0) {
            MenuOutcome::Open => {}
            MenuOutcome::Dismissed => desk.close(),
            MenuOutcome::Chosen(action) => {
                desk.close();
                action(desk);
            }
        }
    }
}
