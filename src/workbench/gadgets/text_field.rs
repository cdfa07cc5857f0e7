//! The string gadget.

use crate::workbench::drawing::font::{CAP_HEIGHT, CHAR_WIDTH};
use crate::workbench::{Input, Key, Point, Rect, TextEntry, Ui};

#[derive(Clone, Debug, Default)]
pub struct TextField {
    characters: Vec<char>,
    cursor: usize,
    limit: usize,
    is_secret: bool,
}

impl TextField {
    /// A field for at most `limit` characters.
    pub fn new(text: &str, limit: usize) -> TextField {
        let mut field = TextField { limit, ..TextField::default() };
        field.set_text(text);
        field
    }

    /// An empty field that shows dots for what is typed.
    pub fn secret(limit: usize) -> TextField {
        TextField { is_secret: true, ..TextField::new("", limit) }
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    pub fn set_text(&mut self, text: &str) {
        self.characters = text.chars().filter(|c| !c.is_control()).take(self.limit).collect();
        self.cursor = self.characters.len();
    }

    fn shown(&self) -> String {
        self.characters.iter().map(|&c| if self.is_secret { '•' } else { c }).collect()
    }

    /// `None` if the input is not for a string gadget.
    fn edit(&mut self, input: &Input) -> Option<()> {
        let length = self.characters.len();
        match *input {
            Input::Edited(ref text) => self.set_text(text),
            Input::Key(Key::Char(typed)) if length < self.limit && !typed.is_control() => {
                self.characters.insert(self.cursor, typed);
                self.cursor += 1;
            }
            Input::Key(Key::Backspace) if self.cursor > 0 => {
                self.cursor -= 1;
                self.characters.remove(self.cursor);
            }
            Input::Key(Key::Delete) if self.cursor < length => {
                _ = self.characters.remove(self.cursor)
            }
            Input::Key(Key::Char(_) | Key::Backspace | Key::Delete) => {}
            Input::Key(Key::Left) => self.cursor = self.cursor.saturating_sub(1),
            Input::Key(Key::Right) => self.cursor = length.min(self.cursor + 1),
            Input::Key(Key::Home) => self.cursor = 0,
            Input::Key(Key::End) => self.cursor = length,
            _ => return None,
        }
        Some(())
    }
}

impl Ui<'_> {
    /// Returns whether Enter was pressed in it. A screen's first field starts with the focus.
    pub fn text_field(&mut self, area: Rect, name: &str, field: &mut TextField) -> bool {
        self.prefer_focus(area);
        let touch = self.gadget(area, &format!("{name}: {}", field.shown()));
        let inside = self.well(area).inset(4, 0);
        let columns = (inside.width / CHAR_WIDTH).max(1) as usize;
        let hidden = (field.cursor + 1).saturating_sub(columns);
        if let Some(point) = touch.click {
            self.focus_on(area);
            let column = ((point.x - inside.x) / CHAR_WIDTH).max(0) as usize;
            field.cursor = field.characters.len().min(hidden + column);
        }
        let top = inside.centered(inside.width, CAP_HEIGHT).y;
        if touch.has_focus {
            let x = inside.x + (field.cursor - hidden) as i32 * CHAR_WIDTH;
            self.canvas.fill(Rect::new(x, top - 1, CHAR_WIDTH, CAP_HEIGHT + 2), self.theme.accent);
            self.take_input(|input| field.edit(input));
        }
        let visible: String = field.shown().chars().skip(hidden).take(columns).collect();
        self.canvas.text(Point::new(inside.x, top), &visible, self.theme.text);
        let TextField { is_secret, .. } = *field;
        let entry = TextEntry { area, text: field.text(), is_secret, has_focus: touch.has_focus };
        self.findings.text_entries.push(entry);
        touch.has_focus && self.key(Key::Enter)
    }
}
