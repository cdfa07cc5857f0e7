//! The cycle gadget: a value between two arrows.

use crate::workbench::{Align, Key, Rect, Ui};

const ARROW_WIDTH: i32 = 16;

impl Ui<'_> {
    /// Returns -1 or 1 if the player stepped back or on. `name` is for a screen reader.
    pub fn stepper(&mut self, area: Rect, name: &str, value: &str) -> Option<i32> {
        let touch = self.gadget(area, &format!("{name}: {value}"));
        let (face, ink) = self.button_face(area, touch, false);
        let mut inside = face.inset(2, 0);
        self.label(inside.cut_left(ARROW_WIDTH), "<", Align::Center, ink);
        self.label(inside.cut_right(ARROW_WIDTH), ">", Align::Center, ink);
        self.label(inside, value, Align::Center, ink);
        if let Some(point) = touch.click {
            return Some(if point.x < area.x + area.width / 3 { -1 } else { 1 });
        }
        self.take_key(|key| match key {
            Key::Left if touch.has_focus => Some(-1),
            _ if touch.has_focus && (key == Key::Right || key.activates()) => Some(1),
            _ => None,
        })
    }

    /// Steps `value` round `options`, and returns whether it changed.
    pub fn cycle<T: Clone + PartialEq>(
        &mut self,
        area: Rect,
        name: &str,
        value: &mut T,
        options: &[T],
        describe: impl Fn(&T) -> String,
    ) -> bool {
        let step = self.stepper(area, name, &describe(value));
        let Some(step) = step.filter(|_| !options.is_empty()) else { return false };
        let index = options.iter().position(|option| option == value).unwrap_or(0) as i32;
        *value = options[(index + step).rem_euclid(options.len() as i32) as usize].clone();
        true
    }

    /// Cuts a row off `rows` for a name and a cycle gadget. Each option comes with its text.
    pub fn choice_row<T: Copy + PartialEq>(
        &mut self,
        rows: &mut Rect,
        name_width: i32,
        name: &str,
        value: &mut T,
        options: &[(T, String)],
    ) -> bool {
        let area = self.named(self.cut_row(rows), name, name_width);
        let mut chosen =
            options.iter().find(|(option, _)| option == value).unwrap_or(&options[0]).clone();
        let is_changed = self.cycle(area, name, &mut chosen, options, |(_, text)| text.clone());
        *value = chosen.0;
        is_changed
    }

    /// Writes `name` at the left of a row and returns the rest of it, for the gadget it names.
    pub fn named(&mut self, mut row: Rect, name: &str, name_width: i32) -> Rect {
        self.label(row.cut_left(name_width), name, Align::Left, self.theme.text);
        row
    }
}
