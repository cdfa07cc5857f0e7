//! The File window, and the snakes that arrive as files, links or pasted text.

use super::art;
use super::password::{LockWindow, unlock};
use super::picker::Picker;
use crate::platform::{Event, File, Request};
use crate::screens::dialogs::files::{open_file, save_file};
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{SnakeCommand, SnakeContext};
use crate::snakes::{
    Arrival, FILE_EXTENSION, LinkError, MAX_FILE_BYTES, Snake, SnakeId, is_snake_file,
};
use crate::text::{Language, decode};
use crate::workbench::{Align, Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

const WIDTH: i32 = 360;
const HEADING_HEIGHT: i32 = LINE_HEIGHT + GAP_Y;
const NOTE_HEIGHT: i32 = 3 * LINE_HEIGHT + GAP_Y;
/// The link that opens Snake Battle.
pub const MENU_LINK: &str = "snakes";

pub struct FileWindow;

#[derive(Clone)]
pub enum Command {
    Close,
    Pick,
    Favour(SnakeId),
    /// Asks for the favourite's password, and goes on with one of the next three.
    Unlock(fn(Snake) -> Command),
    Save(Snake),
    CopyLink(Snake),
    Lock(Snake),
    Open,
    Paste,
}

impl Screen for FileWindow {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let language = ui.language;
        let height = 2 * HEADING_HEIGHT + NOTE_HEIGHT + 3 * (ui.row_height() + GAP_Y) + 2 * GAP_Y;
        let mut window = ui.window(language.text("snakes.file"), WIDTH, height);
        let rows = &mut window.inside;
        let snake = context.selection.favourite(&context.store.club()).clone();

        heading(ui, rows, "snakes.export");
        let label = format!("{}: {}", language.text("snakes.snake"), snake.name);
        let mut row = ui.cut_row(rows);
        let lock_button = row.cut_right(row.width / 3);
        row.cut_right(GAP_X);
        let picked = ui.button(row, label.as_str()).then_some(Command::Pick);
        let lock = Button::new(language.text("snakes.password")).enabled(!snake.is_built_in());
        let locked = ui.button(lock_button, lock).then_some(Command::Unlock(Command::Lock));
        let labels = ["snakes.save-file", "snakes.copy-link"].map(|key| language.text(key));
        let export = ui.button_row(ui.cut_row(rows), &labels.map(Button::new));
        let export = export.map(|index| Command::Unlock([Command::Save, Command::CopyLink][index]));

        let note =
            if snake.lock.is_some() { "snakes.about-locked-files" } else { "snakes.about-files" };
        ui.centered_paragraph(rows.cut_top(NOTE_HEIGHT), language.text(note), ui.theme.faint);

        rows.cut_top(GAP_Y);
        heading(ui, rows, "snakes.import");
        let labels = ["snakes.open-file", "snakes.paste-link"].map(|key| language.text(key));
        let import = ui.button_row(ui.cut_row(rows), &labels.map(Button::new));
        let import = import.map(|index| [Command::Open, Command::Paste][index].clone());
        picked.or(locked).or(export).or(import).or(window.is_closed.then_some(Command::Close))
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let club = context.store.club();
        let snake = context.selection.favourite(&club);
        match command {
            Command::Close => shell.close(),
            Command::Pick => {
                shell.ask(Picker::new("snakes.export", context), |snake| Command::Favour(snake.id))
            }
            Command::Favour(id) => context.selection.look_at(id),
            Command::Unlock(then) => unlock(shell, snake, then(snake.clone())),
            Command::Save(snake) => save_file(shell, &snake.file_name(), snake.to_string()),
            Command::CopyLink(snake) => shell.request(Request::CopyLink(snake.to_link())),
            Command::Lock(snake) => shell.open(LockWindow::new(snake)),
            Command::Open => open_file(shell),
            Command::Paste => shell.request(Request::Paste),
        }
    }

    /// Here whatever arrives is meant to be a snake, and is told why it is none.
    fn receive(&mut self, event: &Event, _: &mut SnakeContext, shell: &mut Shell<Command>) -> bool {
        if *event == Event::Copied {
            shell.mention(shell.language.text("snakes.link-copied"));
            return true;
        }
        (!matches!(event, Event::Link(_)) || is_for_snakes(event)) && import(shell, event)
    }
}

fn heading(ui: &mut Ui, rows: &mut Rect, key: &str) {
    ui.label(rows.cut_top(HEADING_HEIGHT), ui.language.text(key), Align::Left, ui.theme.accent);
}

/// Whether an event is for Snake Battle, wherever the player is.
pub fn is_for_snakes(event: &Event) -> bool {
    let is_snake = |text: &str| is_snake_file(text) || Snake::from_link(text).is_some();
    let holds_snake = |File { name, bytes }: &File| {
        has_snake_ending(name)
            || bytes.len() <= MAX_FILE_BYTES && is_snake_file(&decode(bytes).text)
    };
    match event {
        Event::Link(text) | Event::Pasted(text) => is_menu_link(text) || is_snake(text),
        Event::Opened(files) => files.iter().any(holds_snake),
        _ => false,
    }
}

/// Whether text was pasted that is no game of Reversi, and so may have been meant as a snake.
pub fn is_stray_paste(event: &Event) -> bool {
    matches!(event, Event::GamesRead(_, games) if games.problems().any(|it| it.remark.is_lack_of_games()))
}

fn has_snake_ending(file_name: &str) -> bool {
    let ending = file_name.rsplit_once('.').map(|(_, ending)| ending);
    ending.is_some_and(|ending| ending.eq_ignore_ascii_case(FILE_EXTENSION))
}

fn is_menu_link(text: &str) -> bool {
    text.trim().rsplit('#').next().is_some_and(|link| link.eq_ignore_ascii_case(MENU_LINK))
}

/// Admits or refuses the snakes that an event brings. Returns whether it was that kind of event.
pub fn import<C: 'static>(shell: &mut Shell<C>, event: &Event) -> bool {
    match event {
        Event::Link(text) | Event::Pasted(text) if is_menu_link(text) => {}
        Event::Link(text) | Event::Pasted(text) => admit(shell, None, text.as_bytes()),
        Event::Opened(files) => files.iter().for_each(|it| admit(shell, Some(&it.name), &it.bytes)),
        _ if is_stray_paste(event) => shell.tell(shell.language.text("snakes.no-snake-link")),
        _ => return false,
    }
    true
}

fn admit<C: 'static>(shell: &mut Shell<C>, file_name: Option<&str>, bytes: &[u8]) {
    let language = shell.language;
    match read(language, file_name, bytes) {
        Ok(snake) => shell.send(SnakeCommand::Receive(snake).into()),
        Err(refusal) => {
            shell.tell(Vec::from_iter(file_name.into_iter().chain([&*refusal])).join("\n"))
        }
    }
}

/// The snake, or what to tell the player. Only what looks like a snake file is told its faulty line.
fn read(language: Language, file_name: Option<&str>, bytes: &[u8]) -> Result<Snake, String> {
    let refusal = |cause: &str| language.format("snakes.refused", &[("cause", &cause)]);
    let text = decode(&bytes[..bytes.len().min(MAX_FILE_BYTES)]).text;
    let is_file = is_snake_file(&text);
    match Snake::from_link(&text).filter(|_| !is_file) {
        Some(Ok(snake)) => Ok(snake),
        Some(Err(LinkError::Damaged)) => Err(refusal(language.text("snakes.link-damaged"))),
        Some(Err(LinkError::Newer)) => Err(refusal(language.text("snakes.link-newer"))),
        None if is_file || file_name.is_some_and(has_snake_ending) => {
            Snake::from_file(bytes).map_err(|error| refusal(&error.describe(language)))
        }
        None if file_name.is_some() => Err(language.text("snakes.no-snake-file").to_owned()),
        None => Err(language.text("snakes.no-snake-link").to_owned()),
    }
}

/// Shows a snake that has arrived. It answers if the player takes up its offer.
pub struct Welcome {
    pub arrival: Arrival,
    pub snake: Snake,
    /// The key of what to do next.
    pub offer: Option<&'static str>,
}

impl Dialog for Welcome {
    type Answer = ();

    fn show(&mut self, ui: &mut Ui) -> Reply<()> {
        let language = ui.language;
        let height = art::PORTRAIT.y + ui.row_height() + 2 * GAP_Y;
        let mut window = ui.window(language.text("snakes.title"), WIDTH, height);
        let row = ui.cut_last_row(&mut window.inside);
        art::Figure::of(&self.snake)
            .draw(ui.canvas, window.inside.cut_left(art::PORTRAIT.x + GAP_X));
        let key = match self.arrival {
            Arrival::Joined(_) => "snakes.joined",
            Arrival::Renamed(_) => "snakes.renamed",
            Arrival::AlreadyHere(_) => "snakes.already-here",
        };
        let text = language.format(key, &[("name", &self.snake.name)]);
        ui.centered_paragraph(window.inside, &text, ui.theme.text);
        let Some(offer) = self.offer else { return Reply::of(None, ui.acknowledge(window, row)) };
        let buttons =
            [Button::primary(language.text(offer)), Button::new(language.text("snakes.later"))];
        let worked = ui.button_row(row, &buttons);
        Reply::of((worked == Some(0)).then_some(()), window.is_closed || worked.is_some())
    }
}
