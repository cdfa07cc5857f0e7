//! A list with a field above it that narrows it to the rows with those words.

use crate::workbench::{Column, Key, List, Rect, TextField, Ui};

const FIND_WIDTH: i32 = 56;
const LONGEST_SEARCH: usize = 60;

pub struct SearchList {
    rows: Vec<Vec<String>>,
    shown: Vec<usize>,
    search: TextField,
    list: List,
}

impl SearchList {
    /// A row is found by its first cell.
    pub fn new(rows: Vec<Vec<String>>) -> SearchList {
        let (shown, search) = ((0..rows.len()).collect(), TextField::new("", LONGEST_SEARCH));
        SearchList { rows, shown, search, list: List::default() }
    }

    /// Its place among all rows.
    pub fn selected(&self) -> Option<usize> {
        self.shown.get(self.list.selected).copied()
    }

    /// Returns whether the selected row was opened.
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, columns: &[Column]) -> bool {
        let row = ui.cut_row(&mut area);
        if show_search_field(ui, row, area, &mut self.search) {
            let words = self.search.text().to_lowercase();
            self.shown =
                (0..self.rows.len()).filter(|&it| has_words(&self.rows[it][0], &words)).collect();
            self.list.selected = 0;
        }
        ui.prefer_focus(area);
        let cells = |place: usize| self.rows[self.shown[place]].clone();
        ui.list(area, &mut self.list, columns, self.shown.len(), cells).is_opened
    }
}

/// `words` are in lower case.
pub fn has_words(text: &str, words: &str) -> bool {
    let text = text.to_lowercase();
    words.split_whitespace().all(|word| text.contains(word))
}

/// Returns whether the search has changed. Whoever begins to type in the list is searching.
pub fn show_search_field(ui: &mut Ui, row: Rect, list: Rect, search: &mut TextField) -> bool {
    let (name, before) = (ui.language.text("history.find"), search.text());
    let (field, is_in_list) = (ui.named(row, name, FIND_WIDTH), ui.has_focus(list));
    if let Some(first) = ui.take_key(|key| match key {
        Key::Char(typed) if is_in_list && typed.is_alphanumeric() => Some(typed),
        _ => None,
    }) {
        search.set_text(&first.to_string());
        ui.focus_on(field);
    }
    if ui.text_field(field, name, search) {
        ui.focus_on(list);
    }
    search.text() != before
}
