//! One pass over a screen: its code names the gadgets, and each draws itself and takes its input.
//!
//! A frame makes one pass per input, with drawing switched off, and a last pass that draws.

use super::{Canvas, Focus, Gadget, Hand, Input, Key, Point, Rect, Theme};
use crate::text::Language;

/// Between gadgets side by side.
pub const GAP_X: i32 = 10;
/// Between gadgets one above the other.
pub const GAP_Y: i32 = 4;

const LANDSCAPE_STAGE: (i32, i32) = (640, 245);
const PORTRAIT_STAGE: (i32, i32) = (360, 380);

/// A string gadget on screen. A phone opens its keyboard only during the tap itself, so the page
/// has to know beforehand where the gadgets are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEntry {
    pub area: Rect,
    pub text: String,
    pub is_secret: bool,
    pub has_focus: bool,
}

/// What a pass has to tell beside the picture.
#[derive(Debug, Default)]
pub struct Findings {
    pub text_entries: Vec<TextEntry>,
    /// Every text drawn through a label or paragraph, in order.
    pub texts: Vec<String>,
    /// Texts that had to be cut short to fit.
    pub clipped: Vec<String>,
    /// The title and words of a window, for a screen reader when it opens.
    pub reading: Vec<String>,
    /// The place of the screen's window, if it is one.
    pub window: Option<Rect>,
}

/// How the player is handling a gadget.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub is_hovered: bool,
    /// Pressed and still under the pointer.
    pub is_held: bool,
    pub has_focus: bool,
    /// Focused, and the player is using the keyboard.
    pub shows_focus: bool,
    /// Pressed and released inside, at this point.
    pub click: Option<Point>,
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub theme: &'static Theme,
    pub language: Language,
    pub hand: Hand,
    /// Pixels at the right of the stage that a window leaves uncovered if it can.
    pub sidebar: i32,
    /// The window that this screen lies on.
    pub window_below: Option<Rect>,
    pub(super) focus: &'a mut Focus,
    pub(super) input: Option<Input>,
    pub(super) findings: Findings,
}

impl<'a> Ui<'a> {
    /// A screen that lies under another gets a default `hand` and no `input`.
    pub fn new(
        canvas: &'a mut Canvas,
        focus: &'a mut Focus,
        theme: &'static Theme,
        language: Language,
        hand: Hand,
        input: Option<Input>,
    ) -> Ui<'a> {
        focus.gadgets.clear();
        focus.preferred = None;
        Ui {
            canvas,
            theme,
            language,
            hand,
            sidebar: 0,
            window_below: None,
            focus,
            input,
            findings: Findings::default(),
        }
    }

    pub fn finish(mut self) -> Findings {
        let unwanted = self.take_key(Some);
        self.focus.settle(unwanted);
        self.findings
    }

    pub fn is_portrait(&self) -> bool {
        self.canvas.is_portrait()
    }

    /// One value for the landscape layout and another for the portrait one.
    pub fn by_layout<T>(&self, landscape: T, portrait: T) -> T {
        if self.is_portrait() { portrait } else { landscape }
    }

    /// The height of a gadget: in portrait, what a finger can hit.
    pub fn row_height(&self) -> i32 {
        self.by_layout(15, 22)
    }

    /// The menu or title bar at the top.
    pub fn bar(&self) -> Rect {
        self.canvas.area().cut_top(self.by_layout(11, 18))
    }

    /// Where a full screen lays itself out: 640 x 245, or in portrait 360 by 282 to 380.
    pub fn stage(&self) -> Rect {
        let mut below = self.canvas.area();
        below.cut_top(self.bar().height);
        let (width, height) = self.by_layout(LANDSCAPE_STAGE, PORTRAIT_STAGE);
        below.centered(width, height.min(below.height))
    }

    /// Cuts a gadget's row, and the gap below it, off the top of `area`.
    pub fn cut_row(&self, area: &mut Rect) -> Rect {
        let row = area.cut_top(self.row_height());
        area.cut_top(GAP_Y);
        row
    }

    /// Cuts a gadget's row, and the gap above it, off the bottom of `area`.
    pub fn cut_last_row(&self, area: &mut Rect) -> Rect {
        let row = area.cut_bottom(self.row_height());
        area.cut_bottom(GAP_Y);
        row
    }

    /// Whether `key` was pressed. If so, nothing else sees it.
    pub fn key(&mut self, key: Key) -> bool {
        self.key_if(|pressed| pressed == key)
    }

    /// The same for any key that passes `test`.
    pub fn key_if(&mut self, test: impl FnOnce(Key) -> bool) -> bool {
        self.take_key(|key| test(key).then_some(())).is_some()
    }

    pub fn input_if(&mut self, test: impl FnOnce(&Input) -> bool) -> bool {
        self.input.take_if(|input| test(input)).is_some()
    }

    /// Offers the pressed key to `read`. If that makes something of it, nothing else sees it.
    pub fn take_key<T>(&mut self, read: impl FnOnce(Key) -> Option<T>) -> Option<T> {
        self.take_input(|input| if let Input::Key(key) = *input { read(key) } else { None })
    }

    pub fn take_input<T>(&mut self, read: impl FnOnce(&Input) -> Option<T>) -> Option<T> {
        let taken = read(self.input.as_ref()?)?;
        self.input = None;
        Some(taken)
    }

    /// The point of a click that began and ended in `area`.
    pub fn click(&mut self, area: Rect) -> Option<Point> {
        let began_inside = self.hand.pressed_at.is_some_and(|point| area.contains(point));
        self.take_input(|input| match *input {
            Input::Released(point) if began_inside && area.contains(point) => Some(point),
            _ => None,
        })
    }

    pub fn hovers(&self, area: Rect) -> bool {
        self.hand.at.is_some_and(|point| area.contains(point))
    }

    /// Makes `area` a gadget that Tab reaches, and draws nothing. All gadgets are built on this.
    pub fn gadget(&mut self, area: Rect, label: &str) -> Touch {
        self.focus.gadgets.push(Gadget { area, label: label.to_owned(), is_tab_stop: true });
        let has_focus = self.focus.area == Some(area);
        let is_hovered = self.hovers(area);
        Touch {
            is_hovered,
            is_held: is_hovered && self.hand.pressed_at.is_some_and(|point| area.contains(point)),
            has_focus,
            shows_focus: has_focus && self.hand.uses_keyboard,
            click: self.click(area),
        }
    }

    /// Names a place that a click works but Tab does not reach, for screen readers.
    pub fn hotspot(&mut self, area: Rect, label: &str) {
        self.focus.gadgets.push(Gadget { area, label: label.to_owned(), is_tab_stop: false });
    }

    /// Whether a gadget was clicked, or worked by Enter or Space.
    pub fn is_activated(&mut self, touch: Touch) -> bool {
        touch.click.is_some() || touch.has_focus && self.key_if(Key::activates)
    }

    pub fn has_focus(&self, area: Rect) -> bool {
        self.focus.area == Some(area)
    }

    /// Moves the focus to the gadget in `area`.
    pub fn focus_on(&mut self, area: Rect) {
        self.focus.area = Some(area);
    }

    /// Lets the gadget in `area` start with the focus, unless an earlier one asked.
    pub fn prefer_focus(&mut self, area: Rect) {
        self.focus.preferred.get_or_insert(area);
    }

    /// Rings a gadget if it has the focus and the keyboard is in use.
    pub fn mark_focus(&mut self, area: Rect, touch: Touch) {
        if touch.shows_focus {
            self.canvas.frame(area, self.theme.dark);
            self.canvas.frame(area.inset(-2, -1), self.theme.accent);
            self.canvas.frame(area.inset(-4, -2), self.theme.text);
        }
    }
}
