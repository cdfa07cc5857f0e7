//! The requester in which a note on a move is written.

use crate::screens::frame::dialog::{Dialog, Reply};
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Scroll, TextField, Ui};

const WIDTH: i32 = 448;
const LONGEST_NOTE: usize = 1000;
const PREVIEW_HEIGHT: i32 = 6 * LINE_HEIGHT + 2;

pub struct NoteEditor {
    title: String,
    /// As it was, with its line breaks, which stay unless the text is changed.
    old: String,
    field: TextField,
    scroll: Scroll,
}

impl NoteEditor {
    pub fn new(title: String, note: &str) -> NoteEditor {
        let field = TextField::new(&tidied(note), LONGEST_NOTE.max(note.len()));
        NoteEditor { title, old: note.to_owned(), field, scroll: Scroll::TOP }
    }
}

/// As PGN and SGF will give it back.
fn tidied(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Dialog for NoteEditor {
    type Answer = String;

    fn show(&mut self, ui: &mut Ui) -> Reply<String> {
        let window = ui.window(&self.title, WIDTH, PREVIEW_HEIGHT + 2 * (ui.row_height() + GAP_Y));
        let (mut rest, language) = (window.inside, ui.language);
        let (row, buttons) = (ui.cut_row(&mut rest), ui.cut_last_row(&mut rest));
        let is_entered = ui.text_field(row, language.text("study.note-field"), &mut self.field);
        let text = tidied(&self.field.text());
        let preview = match text.is_empty() {
            true => (language.text("study.note-tip").to_owned(), ui.theme.faint),
            false => (text.clone(), ui.theme.text),
        };
        ui.scrolled_paragraphs(rest, &mut self.scroll, &[preview]);
        let ok = Button::new(language.text("workbench.ok")).lit(true);
        Reply::after(ui.accept_or_cancel(window, buttons, ok, is_entered), || {
            Some(if text == tidied(&self.old) { self.old.clone() } else { text })
        })
    }
}
