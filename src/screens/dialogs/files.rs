//! Opening and saving the player's own files: by the browser's dialogues, or the file requester.

use std::path::Path;

use super::question::Question;
use crate::platform::{Event, File, Folder, Request};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::FolderContext;
use crate::workbench::{Answer, Button, Column, List, Rect, TextField, Ui};

const WIDTH: i32 = 448;
const HEIGHT: i32 = 204;
const NAME_WIDTH: i32 = 64;
const LONGEST_PATH: usize = 1024;
const COLUMNS: [Column; 2] = [Column::REST, Column::right(8)];

/// Lets the player choose a file. Its contents come as [`Event::Opened`].
pub fn open_file<C: 'static>(shell: &mut Shell<C>) {
    match shell.is_browser {
        true => shell.request(Request::PickFiles),
        false => shell.open(FileRequester::new("", None)),
    }
}

/// Lets the player save `text`, by default under `name`.
pub fn save_file<C: 'static>(shell: &mut Shell<C>, name: &str, text: String) {
    save_bytes(shell, name, text.into_bytes());
}

pub fn save_bytes<C: 'static>(shell: &mut Shell<C>, name: &str, bytes: Vec<u8>) {
    match shell.is_browser {
        true => shell.request(Request::WriteFile(File { name: name.to_owned(), bytes })),
        false => shell.open(FileRequester::new(name, Some(bytes))),
    }
}

/// It stays open until the file is read or written, so that after an error another can be tried.
struct FileRequester {
    /// What to save; `None` when opening.
    contents: Option<Vec<u8>>,
    folder: Folder,
    list: List,
    drawer: TextField,
    file: TextField,
    has_asked: bool,
}

enum Command {
    List(String),
    Accept,
    Replace(File),
    Close,
}

enum Entry<'a> {
    Parent(&'a str),
    Folder(&'a str),
    File(&'a str),
}

impl FileRequester {
    fn new(name: &str, contents: Option<Vec<u8>>) -> FileRequester {
        let [drawer, file] = ["", name].map(|text| TextField::new(text, LONGEST_PATH));
        let (folder, list) = Default::default();
        FileRequester { contents, folder, list, drawer, file, has_asked: false }
    }

    fn entry(&self, index: usize) -> Option<Entry<'_>> {
        let parent = self.folder.parent.iter().map(|path| Entry::Parent(path));
        let drawers = self.folder.folders.iter().map(|name| Entry::Folder(name));
        parent.chain(drawers).chain(self.folder.files.iter().map(|it| Entry::File(it))).nth(index)
    }

    fn show_list(&mut self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let Folder { parent, folders, files, .. } = &self.folder;
        let count = parent.iter().len() + folders.len() + files.len();
        let (language, mut list) = (ui.language, self.list);
        let outcome = ui.list(area, &mut list, &COLUMNS, count, |index| {
            let (name, kind) = match self.entry(index) {
                Some(Entry::Folder(name)) => (name, language.text("files.drawer")),
                Some(Entry::File(name)) => (name, ""),
                _ => (language.text("files.parent"), ""),
            };
            vec![name.to_owned(), kind.to_owned()]
        });
        self.list = list;
        let is_entered = outcome.is_opened || outcome.is_picked && !ui.hand.uses_keyboard;
        match self.entry(list.selected)? {
            Entry::Parent(path) => is_entered.then(|| Command::List(path.into())),
            Entry::Folder(name) => is_entered.then(|| Command::List(self.below(name))),
            Entry::File(name) if outcome.is_picked || outcome.is_opened => {
                self.file = TextField::new(name, LONGEST_PATH);
                outcome.is_opened.then_some(Command::Accept)
            }
            Entry::File(_) => None,
        }
    }

    /// `path` may be absolute.
    fn below(&self, path: impl AsRef<Path>) -> String {
        Path::new(&self.folder.path).join(path).to_string_lossy().into_owned()
    }

    fn enter(&self, shell: &mut Shell<Command>, path: impl AsRef<Path>) {
        shell.request(Request::ListFolder(self.below(path)));
    }

    fn accept(&mut self, shell: &mut Shell<Command>) {
        let name = self.file.text();
        let path = Path::new(&name);
        match (&self.contents, path.parent().filter(|parent| *parent != "")) {
            _ if self.drawer.text() != self.folder.path => self.enter(shell, self.drawer.text()),
            _ if name.is_empty() => {}
            _ if self.folder.folders.contains(&name) => {
                self.enter(shell, path);
                self.file.set_text("");
            }
            (None, _) => shell.request(Request::ReadFile(self.below(path))),
            // Only a drawer's listing shows whether the name is taken there.
            (Some(_), Some(drawer)) => {
                self.enter(shell, drawer);
                self.file.set_text(&path.file_name().unwrap_or_default().to_string_lossy());
            }
            (Some(bytes), None) => self.write(shell, &name, bytes.clone()),
        }
    }

    fn write(&self, shell: &mut Shell<Command>, name: &str, bytes: Vec<u8>) {
        let file = File { name: self.below(name), bytes };
        // Hidden files are not listed, and some systems ignore case.
        let may_exist = name.starts_with('.')
            || self.folder.files.iter().any(|file| file.to_lowercase() == name.to_lowercase());
        if !may_exist {
            return shell.request(Request::WriteFile(file));
        }
        let language = shell.language;
        let question = language.format("files.exists", &[("name", &name)]);
        let question = Question::new(language.text("files.save"), question)
            .answer(language.text("files.replace"), file)
            .way_out(language.text("workbench.cancel"));
        shell.ask(question, Command::Replace);
    }
}

impl Screen for FileRequester {
    type Command = Command;
    type Uses<'a> = FolderContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, FolderContext(last): &mut FolderContext, shell: &mut Shell<Command>) {
        if !std::mem::replace(&mut self.has_asked, true) {
            self.drawer.set_text(last);
            shell.request(Request::ListFolder(last.clone()));
        }
    }

    fn obey(&mut self, command: Command, _: &mut FolderContext, shell: &mut Shell<Command>) {
        match command {
            Command::List(path) => shell.request(Request::ListFolder(path)),
            Command::Accept => self.accept(shell),
            Command::Replace(file) => shell.request(Request::WriteFile(file)),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &FolderContext) -> Option<Command> {
        let language = ui.language;
        let verb = language.text(if self.contents.is_some() { "files.save" } else { "files.open" });
        let window = ui.window(verb, WIDTH, HEIGHT);
        let mut rest = window.inside;
        let [buttons, file, drawer] = [(); 3].map(|()| ui.cut_last_row(&mut rest));
        let [drawer_name, file_name] = ["files.drawer", "files.file"].map(|key| language.text(key));
        let drawer = ui.named(drawer, drawer_name, NAME_WIDTH);
        let file = ui.named(file, file_name, NAME_WIDTH);

        ui.prefer_focus(if self.contents.is_none() { rest } else { file });

        let listed = self.show_list(ui, rest);
        let is_typed = ui.text_field(drawer, drawer_name, &mut self.drawer);
        let typed = is_typed.then(|| Command::List(self.below(self.drawer.text())));
        let is_entered = ui.text_field(file, file_name, &mut self.file);
        match ui.accept_or_cancel(window, buttons, Button::primary(verb), is_entered) {
            Some(Answer::Accepted) => Some(Command::Accept),
            Some(Answer::Cancelled) => Some(Command::Close),
            None => listed.or(typed),
        }
    }

    fn receive(
        &mut self,
        event: &Event,
        FolderContext(last): &mut FolderContext,
        shell: &mut Shell<Command>,
    ) -> bool {
        match event {
            Event::Listed(folder) => {
                (self.folder, self.list) = (folder.clone(), List::default());
                self.drawer.set_text(&folder.path);
                last.clone_from(&folder.path);
            }
            Event::Opened(_) | Event::Written(_) => shell.close(),
            _ => {}
        }
        false
    }
}
