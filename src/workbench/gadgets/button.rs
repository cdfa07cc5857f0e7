//! Buttons and check boxes.

use crate::workbench::drawing::font::text_width;
use crate::workbench::{Align, GAP_X, Rect, Rgb, Touch, Ui};

#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    label: &'a str,
    spoken: Option<&'a str>,
    pub(crate) is_enabled: bool,
    is_lit: bool,
    is_default: bool,
    is_large: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Button<'a> {
        Button {
            label,
            spoken: None,
            is_enabled: true,
            is_lit: false,
            is_default: false,
            is_large: false,
        }
    }

    /// The button that a window offers first: it is lit and starts with the focus.
    pub fn primary(label: &'a str) -> Button<'a> {
        Button { is_lit: true, is_default: true, ..Button::new(label) }
    }

    pub fn enabled(self, is_enabled: bool) -> Button<'a> {
        Button { is_enabled, ..self }
    }

    /// Orange, as the chosen one of several or to draw the eye.
    pub fn lit(self, is_lit: bool) -> Button<'a> {
        Button { is_lit, ..self }
    }

    /// With letters of twice the size.
    pub fn large(self) -> Button<'a> {
        Button { is_large: true, ..self }
    }

    /// What a screen reader says in place of a label that is only a sign.
    pub fn spoken(self, name: &'a str) -> Button<'a> {
        Button { spoken: Some(name), ..self }
    }
}

impl<'a> From<&'a str> for Button<'a> {
    fn from(label: &'a str) -> Button<'a> {
        Button::new(label)
    }
}

impl Ui<'_> {
    /// Whether the button was worked.
    pub fn button<'b>(&mut self, area: Rect, button: impl Into<Button<'b>>) -> bool {
        let button = button.into();
        let spoken = button.spoken.unwrap_or(button.label);
        if !button.is_enabled {
            self.canvas.frame(area, self.theme.ghost);
            self.label(area.inset(2, 0), button.label, Align::Center, self.theme.ghost);
            return false;
        }
        if button.is_default {
            self.prefer_focus(area);
        }
        let touch = self.gadget(area, spoken);
        let (face, ink) = self.button_face(area, touch, button.is_lit);
        match button.is_large {
            true => self.large_label(face, button.label, ink),
            false => self.label(face.inset(2, 0), button.label, Align::Center, ink),
        }
        self.is_activated(touch)
    }

    /// Buttons side by side, of equal width unless a label needs more. Returns the index of the
    /// one worked.
    pub fn button_row(&mut self, area: Rect, buttons: &[Button]) -> Option<usize> {
        let needs: Vec<_> = buttons.iter().map(|it| text_width(it.label) + 4).collect();
        self.buttons(area.columns_for(&needs, GAP_X), buttons.iter().copied().zip(0..))
    }

    /// A button in each of the areas. Returns the command that goes with the one worked.
    pub fn buttons<'b, C>(
        &mut self,
        areas: impl IntoIterator<Item = Rect>,
        buttons: impl IntoIterator<Item = (Button<'b>, C)>,
    ) -> Option<C> {
        let placed = areas.into_iter().zip(buttons);
        placed
            .filter_map(|(area, (button, command))| self.button(area, button).then_some(command))
            .last()
    }

    /// A blank button. Returns where it now lies, sunk if held, and the colour that reads on it.
    pub fn button_face(&mut self, area: Rect, touch: Touch, is_lit: bool) -> (Rect, Rgb) {
        let theme = self.theme;
        let (fill, ink) = match (is_lit || touch.is_held, touch.is_hovered) {
            (true, _) => (theme.accent, theme.dark),
            (false, true) => (theme.hover, theme.text),
            (false, false) => (theme.background, theme.text),
        };
        let face = if touch.is_held { area.moved(2, 1) } else { area };
        self.canvas.fill(area.moved(4, 2), theme.shadow);
        self.canvas.fill(face, fill);
        self.canvas.frame(face, theme.text);
        self.mark_focus(face, touch);
        (face, ink)
    }

    /// A label with a box at its right. Returns whether it was toggled.
    pub fn check_box(&mut self, area: Rect, label: &str, is_checked: &mut bool) -> bool {
        let state = self.language.text(if *is_checked { "workbench.on" } else { "workbench.off" });
        let touch = self.gadget(area, &format!("{label}: {state}"));
        let mut rest = area;
        let (face, ink) = self.button_face(rest.cut_right(2 * area.height), touch, *is_checked);
        self.label(face, if *is_checked { "✓" } else { "" }, Align::Center, ink);
        self.label(rest, label, Align::Left, self.theme.text);
        let is_toggled = self.is_activated(touch);
        *is_checked ^= is_toggled;
        is_toggled
    }
}
