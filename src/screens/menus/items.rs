//! What the menus offer, and under which keys.

use super::action::{Action, Place};
use crate::engine::Move;
use crate::notation::Format;
use crate::platform::Request;
use crate::records::Settings;
use crate::screens::dialogs::help::Help;
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::screens::friends::{self, Errand};
use crate::screens::parts::sound_switch::SOUND_KEY;
use crate::session::{ActiveGame, Command, PlayContext};
use crate::table::Table;
use crate::text::Language;
use crate::workbench::{Item, Key, Menu, MenuCursor, MenuOutcome, Rect, Ui};

/// It works on every screen.
pub const FULL_SCREEN_KEY: Key = Key::Function(11);

/// Clears the canvas and puts the menus in `bar`. Returns what a click on them or a shortcut asks for.
pub fn show(ui: &mut Ui, bar: Rect, context: &PlayContext, place: Place) -> Option<Action> {
    let menus = menus(context, place);
    let opened = ui.menu_bar(bar, &menus, ui.language.text("app.name")).map(Action::OpenMenu);
    opened.or_else(|| ui.shortcut(&menus)).or_else(|| {
        // Keys that every program has, and the menus need not list.
        ui.take_key(|key| match (key, place) {
            (Key::Command('z'), Place::Board) => Some(Action::Send(Command::Undo)),
            (Key::Command('y'), Place::Board) => Some(Action::Send(Command::Redo)),
            (Key::Escape, _) => Some(Action::Leave),
            _ => None,
        })
    })
}

/// The letters a to h name columns, so they cannot be shortcuts.
fn menus(context: &PlayContext, place: Place) -> Vec<Menu<Action>> {
    let language = context.preferences.language;
    let item = |key, action| Item::new(language.text(key), action);
    let of_game = |key, action| item(key, action).enabled(context.active.is_some());
    let is_over = context.active.is_some_and(|active| active.table().is_over());
    let players = vec![
        item("players.menu", Action::Players).key(Key::Char('w')),
        item("statistics.menu", Action::Statistics).key(Key::Char('i')),
    ];
    let history = vec![
        item("history.menu", Action::History).key(Key::Char('j')),
        item("library.menu", Action::Library),
        item("scouting.menu", Action::Explore),
        item("repertoire.menu", Action::Repertoire),
        of_game("replay.menu", Action::Replay),
        item("study.set-up", Action::SetUp),
        of_game("share.menu-copy", Action::Copy(Format::Transcript))
            .key(Key::Command('c'))
            .after_line(),
        item("share.menu-paste", Action::Request(Request::Paste)).key(Key::Command('v')),
        item("share.menu-open", Action::OpenFile).key(Key::Command('o')),
        of_game("share.menu-save", Action::Share).key(Key::Command('s')),
        of_game("share.menu-link", Action::Copy(Format::Link)),
        item("backup.export", Action::Backup).after_line(),
        item("backup.import", Action::OpenFile),
    ];
    let coach = vec![
        item("coach.review", Action::Review).key(Key::Char('y')).enabled(is_over),
        item("coach.puzzles", Action::Puzzles).key(Key::Char('z')),
        item("coach.lesson", Action::Lesson),
        item("course.menu", Action::Course),
        item("progress.menu", Action::Progress),
    ];
    let help = vec![
        item("help.rules", Action::Help(Help::RULES)).key(Key::Function(1)),
        item("help.controls", Action::Help(Help::CONTROLS)),
        item("help.about", Action::Help(Help::ABOUT)),
    ];
    let menus = [
        ("menu.game", game_items(context, place)),
        ("players.title", players),
        ("history.title", history),
        ("coach.name", coach),
        ("menu.options", option_items(context)),
        ("menu.help", help),
    ];
    menus.map(|(key, items)| Menu { title: language.text(key), items }).into()
}

fn game_items(context: &PlayContext, place: Place) -> Vec<Item<Action>> {
    let item = |key, action| Item::new(context.preferences.language.text(key), action);
    let stored = context.active.map(|active| active.table().stored());
    let awaits_friend = stored.is_some_and(|it| it.link.is_some() && !it.ending.is_final());
    let mut items = vec![
        item("menu.new-game", Action::NewGame(None)).key(Key::Char('n')),
        item("menu.rematch", Action::AskForRematch).key(Key::Char('v')).enabled(!awaits_friend),
        item("menu.opponents", Action::Opponents).key(Key::Char('k')),
    ];
    if let (Place::Board, Some(active)) = (place, context.active) {
        items.extend(play_items(active, context.preferences.language));
        items.push(item("menu.title", Action::Leave).key(Key::Escape).after_line());
    }
    items.push(item("snakes.title", Action::Snakes));
    if !context.preferences.is_browser {
        items.push(
            item("menu.quit", Action::Send(Command::Quit)).key(Key::Command('q')).after_line(),
        );
    }
    items
}

fn play_items(active: &ActiveGame, language: Language) -> Vec<Item<Action>> {
    let item = |key, letter, command, is_enabled| {
        Item::new(language.text(key), Action::Send(command))
            .key(Key::Char(letter))
            .enabled(is_enabled)
    };
    let table: &Table = active.table();
    let pause =
        || item("game.pause", 'p', Command::Pause, table.can_pause()).checked(table.is_paused());
    let mut items = match table.is_watched() {
        true => vec![pause().after_line()],
        false if table.stored().link.is_some() => {
            let undo = item("menu.undo", 'u', Command::Undo, table.can_undo()).after_line();
            [undo].into_iter().chain(friends::menu_items(table, language, Action::Friend)).collect()
        }
        false => vec![
            item("menu.undo", 'u', Command::Undo, table.can_undo()).after_line(),
            item("menu.redo", 'r', Command::Redo, table.can_redo()),
            item("game.hint", 't', Command::Hint, active.can_hint()),
            match table.is_timed() {
                true => pause(),
                false => {
                    item("game.pass", 'p', Command::Play(Move::Pass), active.is_persons_turn())
                }
            },
        ],
    };
    items.push(item("menu.move-now", 'm', Command::MoveNow, active.can_hurry()));
    let end = Item::new(language.text("menu.end"), Action::AskToEnd);
    items.push(end.key(Key::Char('x')).enabled(!table.is_over()));
    items
}

fn option_items(context: &PlayContext) -> Vec<Item<Action>> {
    let (language, now) = (context.preferences.language, context.preferences.settings);
    let item = |label, settings| Item::new(label, Action::Send(Command::ChangeSettings(settings)));
    let sound = Item::new(language.text("options.sound"), Action::Send(Command::ToggleSound));
    let mut items = vec![
        sound.key(SOUND_KEY).checked(now.sound),
        item(
            language.text("options.legal-moves"),
            Settings { show_legal_moves: !now.show_legal_moves, ..now },
        )
        .key(Key::Char('l'))
        .checked(now.show_legal_moves),
        item(language.text("options.auto-pass"), Settings { auto_pass: !now.auto_pass, ..now })
            .checked(now.auto_pass),
        Item::new(language.text("machine.full-screen"), Action::Request(Request::ToggleFullScreen))
            .key(FULL_SCREEN_KEY)
            .after_line(),
        item(language.text("machine.scanlines"), Settings { scanlines: !now.scanlines, ..now })
            .checked(now.scanlines),
        item(
            language.text("machine.pointer"),
            Settings { system_pointer: !now.system_pointer, ..now },
        )
        .checked(!now.system_pointer),
    ];
    for (index, other) in Language::ALL.into_iter().enumerate() {
        let item = item(other.name(), Settings { language: Some(other), ..now })
            .checked(other == language);
        items.push(if index == 0 { item.after_line() } else { item });
    }
    items.push(
        Item::new(language.text("menu.all-options"), Action::Options)
            .key(Key::Char('o'))
            .after_line(),
    );
    let site = Item::new(language.text("live.menu-site"), Action::Friend(Errand::SetSite));
    items.extend((!context.preferences.is_browser).then_some(site));
    items
}

/// A menu that has dropped down.
pub struct OpenMenu {
    menus: Vec<Menu<Action>>,
    cursor: MenuCursor,
}

impl OpenMenu {
    pub fn new(menu: usize, context: &PlayContext, place: Place) -> OpenMenu {
        OpenMenu { menus: menus(context, place), cursor: MenuCursor { menu, item: 0 } }
    }
}

impl Dialog for OpenMenu {
    type Answer = Action;

    fn show(&mut self, ui: &mut Ui) -> Reply<Action> {
        match ui.open_menu(&self.menus, &mut self.cursor) {
            MenuOutcome::Open => Reply::Open,
            MenuOutcome::Dismissed => Reply::Dismissed,
            MenuOutcome::Chosen(action) => Reply::Answered(action),
        }
    }
}
