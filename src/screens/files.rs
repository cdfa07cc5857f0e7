//! Opening and saving the player's own files: by the browser's dialogues, or the file requester.

use std::path::Path;

use super::question::Question;
use super::{Desk, Screen};
use crate::platform::{Event, File, Folder, Request};
use crate::workbench::{Answer, Button, Column, List, Rect, TextField, Ui};

const WIDTH: i32 = 448;
const HEIGHT: i32 = 204;
const NAME_WIDTH: i32 = 64;
const LONGEST_PATH: usize = 1024;
const COLUMNS: [Column; 2] = [Column::REST, Column::right(8)];

/// Lets the player choose a file. Its contents come as [`Event::Opened`].
pub fn open_file(desk: &mut Desk) {
    match desk.traits.is_browser {
        true => desk.request(Request::PickFiles),
        false => FileRequester::open(desk, "", None),
    }
}

/// Lets the player save `text`, by default under `name`.
pub fn save_file(desk: &mut Desk, name: &str, text: String) {
    let bytes = text.into_bytes();
    match desk.traits.is_browser {
        true => desk.request(Request::WriteFile(File { name: name.to_owned(), bytes })),
        false => FileRequester::open(desk, name, Some(bytes)),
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
}

enum Entry<'a> {
    Parent(&'a str),
    Drawer(&'a str),
    File(&'a str),
}

impl FileRequester {
    fn open(desk: &mut Desk, name: &str, contents: Option<Vec<u8>>) {
        let [drawer, file] = [&desk.drawer, name].map(|text| TextField::new(text, LONGEST_PATH));
        let (folder, list) = Default::default();
        desk.request(Request::ListFolder(drawer.text()));
        desk.open(FileRequester { contents, folder, list, drawer, file });
    }

    fn entry(&self, index: usize) -> Option<Entry<'_>> {
        let parent = self.folder.parent.iter().map(|path| Entry::Parent(path));
        let drawers = self.folder.folders.iter().map(|name| Entry::Drawer(name));
        parent.chain(drawers).chain(self.folder.files.iter().map(|it| Entry::File(it))).nth(index)
    }

    fn show_list(&mut self, ui: &mut Ui, desk: &mut Desk, area: Rect) {
        let Folder { parent, folders, files, .. } = &self.folder;
        let count = parent.iter().len() + folders.len() + files.len();
        let (language, mut list) = (ui.language, self.list);
        let outcome = ui.list(area, &mut list, &COLUMNS, count, |index| {
            let (name, kind) = match self.entry(index) {
                Some(Entry::Drawer(name)) => (name, language.text("files.drawer")),
                Some(Entry::File(name)) => (name, ""),
                _ => (language.text("files.parent"), ""),
            };
            vec![name.to_owned(), kind.to_owned()]
        });
        self.list = list;
        let is_entered = outcome.is_opened || outcome.is_picked && !ui.hand.uses_keyboard;
        match self.entry(list.selected) {
            Some(Entry::Parent(path)) if is_entered => {
                desk.request(Request::ListFolder(path.into()))
            }
            Some(Entry::Drawer(name)) if is_entered => self.enter(desk, name),
            Some(Entry::File(name)) if outcome.is_picked || outcome.is_opened => {
                self.file = TextField::new(name, LONGEST_PATH);
                if outcome.is_opened {
                    self.accept(desk);
                }
            }
            _ => {}
        }
    }

    /// `path` may be absolute.
    fn below(&self, path: impl AsRef<Path>) -> String {
        Path::new(&self.folder.path).join(path).to_string_lossy().into_owned()
    }

    fn enter(&self, desk: &mut Desk, path: impl AsRef<Path>) {
        desk.request(Request::ListFolder(self.below(path)));
    }

    fn accept(&mut self, desk: &mut Desk) {
        let name = self.file.text();
        let path = Path::new(&name);
        match (&self.contents, path.parent().filter(|parent| *parent != "")) {
            _ if self.drawer.text() != self.folder.path => self.enter(desk, self.drawer.text()),
            _ if name.is_empty() => {}
            _ if self.folder.folders.contains(&name) => {
                self.enter(desk, path);
                self.file.set_text("");
            }
            (None, _) => desk.request(Request::ReadFile(self.below(path))),
            // Only a drawer's listing shows whether the name is taken there.
            (Some(_), Some(drawer)) => {
                self.enter(desk, drawer);
                self.file.set_text(&path.file_name().unwrap_or_default().to_string_lossy());
            }
            (Some(bytes), None) => self.write(desk, &name, bytes.clone()),
        }
    }

    fn write(&self, desk: &mut Desk, name: &str, bytes: Vec<u8>) {
        let request = Request::WriteFile(File { name: self.below(name), bytes });
        // Hidden files are not listed, and some systems ignore case.
        let may_exist = name.starts_with('.')
            || self.folder.files.iter().any(|file| file.to_lowercase() == name.to_lowercase());
        if !may_exist {
            return desk.request(request);
        }
        let language = desk.language();
        let question = language.format("files.exists", &[("name", &name)]);
        desk.open(
            Question::new(language.text("files.save"), question)
                .answer(language.text("files.replace"), |desk| desk.request(request))
                .way_out(language.text("workbench.cancel")),
        );
    }
}

impl Screen for FileRequester {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let verb = language.text(if self.contents.is_some() { "files.save" } else { "files.open" });
        let window = ui.window(verb, WIDTH, HEIGHT);
        let mut rest = window.inside;
        let [buttons, file, drawer] = [(); 3].map(|()| ui.cut_last_row(&mut rest));
        let [drawer_name, file_name] = ["files.drawer", "files.file"].map(|key| language.text(key));
        let drawer = ui.named(drawer, drawer_name, NAME_WIDTH);
        let file = ui.named(file, file_name, NAME_WIDTH);

        ui.prefer_focus(if self.contents.is_none() { rest } else { file });

        self.show_list(ui, desk, rest);
        if ui.text_field(drawer, drawer_name, &mut self.drawer) {
            self.enter(desk, self.drawer.text());
        }
        let is_entered = ui.text_field(file, file_name, &mut self.file);
        match ui.accept_or_cancel(window, buttons, Button::primary(verb), is_entered) {
            Some(Answer::Accepted) => self.accept(desk),
            Some(Answer::Cancelled) => desk.close(),
            None => {}
        }
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        match event {
            Event::Listed(folder) => {
                (self.folder, self.list) = (folder.clone(), List::default());
                self.drawer.set_text(&folder.path);
                desk.drawer = folder.path.clone();
            }
            Event::Opened(_) | Event::Written(_) => desk.close(),
            _ => {}
        }
        false
    }
}
