//! The study board's menus and keys.

use super::command::Command;
use super::controls::Control;
use super::state::StudyState;
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::text::Language;
use crate::workbench::{Item, Key, Menu, MenuCursor, MenuOutcome, Ui};

/// Its place among the menus.
pub const PREPARE: usize = 3;

/// The letters a to h name columns, so they cannot be shortcuts.
pub fn menus(state: &StudyState, language: Language) -> Vec<Menu<Command>> {
    let item = |(key, command): Control| {
        let is_enabled = command.is_some();
        Item::new(language.text(key), command.unwrap_or(Command::Return)).enabled(is_enabled)
    };
    let always = |key, command| item((key, Some(command)));
    let game = vec![
        item(state.play_on()).key(Key::Char('p')),
        always("study.set-up", Command::SetUp).key(Key::Char('u')),
        always("share.menu-open", Command::OpenFile).key(Key::Command('o')),
        always("replay.share", Command::Share).key(Key::Command('s')).after_line(),
        always("share.menu-copy", Command::Copy).key(Key::Command('c')),
        always("picture.menu", Command::Picture).key(Key::Char('i')),
        always("help.controls", Command::Help).key(Key::Function(1)).after_line(),
    ];
    let line = vec![
        always("study.note", Command::AskForNote).key(Key::Char('k')),
        item(state.promote()).key(Key::Char('+')),
        item(state.delete()).key(Key::Delete),
        item(state.remark()).key(Key::Char('!')).after_line(),
        item(state.book_exit()).key(Key::Char('v')),
        item(state.way_back()).key(Key::Escape),
    ];
    let engine = vec![
        always("study.analysis", Command::ToggleAnalysis)
            .key(Key::Char('y'))
            .checked(state.attention.analyses),
        item(state.solve()).key(Key::Char('x')),
        item(state.mistake()).key(Key::Char('n')).after_line(),
        item(state.turn()).key(Key::Char('t')),
        item(state.why()).key(Key::Char('w')),
        item(state.best_line()).key(Key::Char('l')),
        item(state.chapter("course.to-chapter")).key(Key::Char('q')).after_line(),
        item(state.review("coach.review")).key(Key::Char('j')),
        always("coach.puzzles", Command::Puzzles).key(Key::Char('z')).after_line(),
    ];
    let prepare = vec![
        always("study.explore", Command::ToggleExplorer)
            .key(Key::Char('o'))
            .checked(state.attention.explores),
        always("scouting.open", Command::Scout).key(Key::Char('s')),
        always("repertoire.menu", Command::Repertoire).key(Key::Char('#')).after_line(),
        item(state.prepare("repertoire.add-menu")).key(Key::Char('*')),
        item(state.unprepare()).key(Key::Char('/')),
    ];
    let view = vec![
        always("study.turn", Command::Turn).key(Key::Char('r')),
        always("study.mirror", Command::Mirror).key(Key::Char('m')),
        always("study.straighten", Command::Straighten).key(Key::Char('0')),
    ];
    [
        ("study.game", game),
        ("study.line", line),
        ("coach.name", engine),
        ("study.prepare", prepare),
        ("study.view", view),
    ]
    .map(|(key, items)| Menu { title: language.text(key), items })
    .into()
}

/// The keys that step, unless the board or a list has taken them.
pub fn stepping_key(key: Key) -> Option<Command> {
    match key {
        Key::Left | Key::Backspace | Key::Char(',') => Some(Command::Back),
        Key::Right | Key::Char('.') => Some(Command::Forward),
        Key::Home => Some(Command::First),
        Key::End => Some(Command::Last),
        _ => None,
    }
}

/// A menu that has dropped down.
pub struct OpenMenu {
    pub menus: Vec<Menu<Command>>,
    pub cursor: MenuCursor,
}

impl Dialog for OpenMenu {
    type Answer = Command;

    fn show(&mut self, ui: &mut Ui) -> Reply<Command> {
        if ui.key(Key::Escape) {
            return Reply::Dismissed;
        }
        match ui.open_menu_in(ui.bar_beside_back(), &self.menus, &mut self.cursor) {
            MenuOutcome::Open => Reply::Open,
            MenuOutcome::Dismissed => Reply::Dismissed,
            MenuOutcome::Chosen(command) => Reply::Answered(command),
        }
    }
}
