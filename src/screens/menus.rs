//! The menus of the title and of the game, and what their items do.

use super::coach::{Contents, Lesson, Puzzles};
use super::dialog::{Dialog, Reply};
use super::files::open_file;
use super::friends::TwoPlayers;
use super::help::Help;
use super::library::Collections;
use super::new_game::NewGame;
use super::opponents::Opponents;
use super::options::Options;
use super::question::Question;
use super::records::{self, Catalogue, Players, Share, StatisticsScreen};
use super::screen::Shell;
use super::snakes::PictureMenu;
use super::sound_switch::SOUND_KEY;
use super::study::StudyBoard;
use crate::engine::Move;
use crate::notation::Format;
use crate::platform::Request;
use crate::records::{Mode, Settings, Setup};
use crate::session::{Command, Lobby, Sitting};
use crate::table::Table;
use crate::text::Language;
use crate::workbench::{Item, Key, Menu, MenuCursor, MenuOutcome, Rect, Ui};

/// It is also the command of the two screens that have the menus.
#[derive(Clone)]
pub enum Action {
    Send(Command),
    Request(Request),
    OpenMenu(usize),
    /// The requester, with this mode or the last.
    NewGame(Option<Mode>),
    TwoPlayers,
    AskForRematch,
    AskToEnd,
    /// One step out: from the game to the title, and from there out of the program.
    Leave,
    Opponents,
    Snakes,
    Players,
    Statistics,
    History,
    Library,
    Replay,
    SetUp,
    Copy(Format),
    Share,
    OpenFile,
    Backup,
    Review,
    Puzzles,
    Lesson,
    Course,
    Options,
    Help(Help),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Title,
    Board,
}

/// Clears the canvas and puts the menus in `bar`. Returns what a click on them or a shortcut asks for.
pub fn show(ui: &mut Ui, bar: Rect, lobby: &Lobby, place: Place) -> Option<Action> {
    let menus = menus(lobby, place);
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
fn menus(lobby: &Lobby, place: Place) -> Vec<Menu<Action>> {
    let language = lobby.preferences.language;
    let item = |key, action| Item::new(language.text(key), action);
    let of_game = |key, action| item(key, action).enabled(lobby.sitting.is_some());
    let is_over = lobby.sitting.is_some_and(|sitting| sitting.table().is_over());
    let players = vec![
        item("players.menu", Action::Players).key(Key::Char('w')),
        item("statistics.menu", Action::Statistics).key(Key::Char('i')),
    ];
    let history = vec![
        item("history.menu", Action::History).key(Key::Char('j')),
        item("library.menu", Action::Library),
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
    ];
    let help = vec![
        item("help.rules", Action::Help(Help::RULES)).key(Key::Function(1)),
        item("help.controls", Action::Help(Help::CONTROLS)),
        item("help.about", Action::Help(Help::ABOUT)),
    ];
    let menus = [
        ("menu.game", game_items(lobby, place)),
        ("players.title", players),
        ("history.title", history),
        ("coach.name", coach),
        ("menu.options", option_items(lobby)),
        ("menu.help", help),
    ];
    menus.map(|(key, items)| Menu { title: language.text(key), items }).into()
}

fn game_items(lobby: &Lobby, place: Place) -> Vec<Item<Action>> {
    let item = |key, action| Item::new(lobby.preferences.language.text(key), action);
    let stored = lobby.sitting.map(|sitting| sitting.table().stored());
    let awaits_friend = stored.is_some_and(|it| it.link.is_some() && !it.ending.is_final());
    let mut items = vec![
        item("menu.new-game", Action::NewGame(None)).key(Key::Char('n')),
        item("menu.rematch", Action::AskForRematch).key(Key::Char('v')).enabled(!awaits_friend),
        item("menu.opponents", Action::Opponents).key(Key::Char('k')),
    ];
    if let (Place::Board, Some(sitting)) = (place, lobby.sitting) {
        items.extend(play_items(sitting, lobby.preferences.language));
        items.push(item("menu.title", Action::Leave).key(Key::Escape).after_line());
    }
    items.push(item("snakes.title", Action::Snakes));
    if !lobby.preferences.is_browser {
        items.push(
            item("menu.quit", Action::Send(Command::Quit)).key(Key::Command('q')).after_line(),
        );
    }
    items
}

fn play_items(sitting: &Sitting, language: Language) -> Vec<Item<Action>> {
    let item = |key, letter, command, is_enabled| {
        Item::new(language.text(key), Action::Send(command))
            .key(Key::Char(letter))
            .enabled(is_enabled)
    };
    let table: &Table = sitting.table();
    let pause =
        || item("game.pause", 'p', Command::Pause, table.can_pause()).checked(table.is_paused());
    let mut items = match table.is_watched() {
        true => vec![pause().after_line()],
        false if table.stored().link.is_some() => vec![
            item("menu.undo", 'u', Command::Undo, table.can_undo()).after_line(),
            item("link.menu-send", 'p', Command::SendLink, table.can_send()),
            Item::new(language.text("link.menu-copy"), Action::Send(Command::CopyLink))
                .enabled(table.can_send()),
        ],
        false => vec![
            item("menu.undo", 'u', Command::Undo, table.can_undo()).after_line(),
            item("menu.redo", 'r', Command::Redo, table.can_redo()),
            item("game.hint", 't', Command::Hint, sitting.can_hint()),
            match table.is_timed() {
                true => pause(),
                false => {
                    item("game.pass", 'p', Command::Play(Move::Pass), sitting.is_persons_turn())
                }
            },
        ],
    };
    items.push(item("menu.move-now", 'm', Command::MoveNow, sitting.can_hurry()));
    let end = Item::new(language.text("menu.end"), Action::AskToEnd);
    items.push(end.key(Key::Char('x')).enabled(!table.is_over()));
    items
}

fn option_items(lobby: &Lobby) -> Vec<Item<Action>> {
    let (language, now) = (lobby.preferences.language, lobby.preferences.settings);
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
    items
}

pub fn perform<C: From<Action> + 'static>(
    action: Action,
    place: Place,
    lobby: &mut Lobby,
    shell: &mut Shell<C>,
) {
    let (language, setup) = (shell.language, lobby.preferences.settings.setup);
    let stored = lobby.sitting.map(|sitting| sitting.table().stored());
    let game = stored.map(|stored| (stored, lobby.records.scoresheet(stored, language)));
    let ask = |title, text| Question::new(language.text(title), language.text(text));
    let play_on = language.text("game.play-on");
    match (action, game) {
        (Action::Send(command), _) => shell.send(command),
        (Action::Request(request), _) => shell.request(request),
        (Action::OpenMenu(menu), _) => {
            let cursor = MenuCursor { menu, item: 0 };
            shell.ask(OpenMenu { menus: menus(lobby, place), cursor }, C::from);
        }
        (Action::NewGame(mode), _) => {
            let setup = Setup { mode: mode.unwrap_or(setup.mode), ..setup };
            let choices = NewGame::new(setup, lobby.records, lobby.preferences);
            shell.ask(choices, |setup| Action::Send(Command::Begin(setup)).into());
        }
        (Action::TwoPlayers, _) => shell.open(TwoPlayers::default()),
        (Action::AskForRematch, Some((stored, _))) if stored.link.is_some() => {
            shell.send(Command::Rematch)
        }
        (Action::AskForRematch, _)
            if lobby.game_under_way().is_some_and(|it| !it.game.moves().is_empty()) =>
        {
            let again = Action::Send(Command::Rematch);
            let question =
                ask("menu.rematch", "new.set-aside").answer(language.text("menu.rematch"), again);
            shell.ask(question.way_out(play_on), C::from);
        }
        (Action::AskForRematch, _) => shell.send(Command::Rematch),
        (Action::AskToEnd, _) => {
            shell.ask(ending(lobby).way_out(play_on), |it| Action::Send(it).into())
        }
        (Action::Leave, _) if place == Place::Board => shell.close(),
        // A page cannot close itself.
        (Action::Leave, _) if shell.is_browser => {}
        // The session has a graver question to ask.
        (Action::Leave, _) if lobby.records.has_unsaved() => shell.send(Command::Quit),
        (Action::Leave, _) => {
            let quit = Action::Send(Command::Quit);
            let question =
                ask("menu.quit", "quit.question").answer(language.text("menu.quit"), quit);
            shell.ask(question.way_out(play_on), C::from);
        }
        (Action::Opponents, _) => shell.open(Opponents::default()),
        (Action::Snakes, _) => shell.open(PictureMenu::default()),
        (Action::Players, _) => shell.open(Players::default()),
        (Action::Statistics, _) => shell.open(StatisticsScreen::new(setup.players[0])),
        (Action::History, _) => shell.open(Catalogue::history(language)),
        (Action::Library, _) => shell.open(Collections::default()),
        (Action::OpenFile, _) => open_file(shell),
        (Action::Backup, _) => records::export_backup(lobby.records, shell),
        (Action::Puzzles, _) => shell.open(Puzzles::new(setup.players[0])),
        (Action::Lesson, _) => shell.open(Lesson::default()),
        (Action::SetUp, _) => shell.open(StudyBoard::setting_up()),
        (Action::Course, _) => shell.open(Contents::new(setup.players[0])),
        (Action::Options, _) => shell.open(Options),
        (Action::Help(page), _) => shell.show(page),
        (Action::Replay | Action::Review, Some((stored, _))) if !stored.allows_help() => {
            shell.tell(language.text("link.no-help"))
        }
        (Action::Replay, Some((stored, _))) => {
            shell.open(StudyBoard::of_stored(stored, lobby.records, language))
        }
        (Action::Copy(format), Some((_, sheet))) => records::copy(shell, &sheet, format),
        (Action::Share, Some((_, sheet))) => shell.open(Share::new(sheet)),
        (Action::Review, Some((stored, _))) => {
            shell.open(StudyBoard::of_stored(stored, lobby.records, language).analysing())
        }
        (Action::Replay | Action::Copy(_) | Action::Share | Action::Review, None) => {}
    }
}

/// The two ways to end a game early. Nobody resigns for a computer.
fn ending(lobby: &Lobby) -> Question<Command> {
    let language = lobby.preferences.language;
    let mut text = language.text("end.question").to_owned();
    let resigner = lobby.sitting.and_then(|sitting| Some((sitting, sitting.resigner()?)));
    if let Some((sitting, side)) = resigner {
        let stored = sitting.table().stored();
        let names = lobby.names(stored);
        let key = if sitting.computers()[!side] { "end.you-resign" } else { "end.side-resigns" };
        text = match stored.friend() {
            Some(friend) => language.format("link.end-question", &[("name", &names[friend])]),
            None => format!("{text}\n{}", language.format(key, &[("name", &names[side])])),
        };
    }
    let question = Question::new(language.text("end.title"), text)
        .answer(language.text("end.yes"), Command::Stop);
    match resigner {
        Some(_) => question.answer(language.text("end.resign"), Command::Resign),
        None => question,
    }
}

/// A menu that has dropped down.
struct OpenMenu {
    menus: Vec<Menu<Action>>,
    cursor: MenuCursor,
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
