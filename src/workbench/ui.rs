//! One pass over a screen: its code names the gadgets, and each draws itself and takes its input.
//!
//! A frame makes one pass per input, with drawing switched off, and a last pass that draws.

use super::{Canvas, Focus, Gadget, Hand, Input, Key, Point, Rect, Shape, Target, Theme};
use crate::text::Language;

/// Between gadgets side by side.
pub const GAP_X: i32 = 10;
/// Between gadgets one above the other.
pub const GAP_Y: i32 = 4;

const SQUARE_STAGE: (i32, i32) = (640, 245);
/// The least and the most.
const TALL_STAGE: [(i32, i32); 2] = [(360, 282), (480, 420)];
const MOST_SIDEWAYS: i32 = 960;
pub(super) const LEAST_ROW: i32 = 15;

/// A string gadget on screen. A phone opens its keyboard only during the tap itself, so the page
/// has to know beforehand where the gadgets are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEntry {
    pub area: Rect,
    pub text: String,
    pub is_secret: bool,
    pub has_focus: bool,
}

/// Text that a page lays over this part of the picture, for the player to select and copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selectable {
    pub text: String,
    pub area: Rect,
}

/// What a pass has to tell beside the picture.
#[derive(Debug, Default)]
pub struct Findings {
    pub text_entries: Vec<TextEntry>,
    pub selectable: Option<Selectable>,
    /// Every text drawn through a label or paragraph, in order.
    pub texts: Vec<String>,
    /// Where each of their lines stands.
    pub inked: Vec<Rect>,
    /// Texts that had to be cut short to fit.
    pub clipped: Vec<String>,
    /// The title and words of a window, for a screen reader when it opens.
    pub reading: Vec<String>,
    /// A key that no gadget took.
    pub unwanted_key: Option<Key>,
    /// The screen needs more room than targets of this size leave it.
    pub is_cramped: bool,
    /// Where a note would hide nothing.
    pub note_place: Option<Rect>,
    /// When the picture changes next by itself, on the steady clock.
    pub wake_at: Option<f64>,
    /// What a screen reader should be told in answer to the input.
    pub announcements: Vec<String>,
}

/// The circumstances of a pass.
#[derive(Clone, Copy)]
pub struct Pass {
    pub theme: &'static Theme,
    pub language: Language,
    /// Seconds on a steady clock.
    pub now: f64,
    pub target: Target,
    /// The default, for a screen that lies under another.
    pub hand: Hand,
    /// A sign stands in the bar where the heading would.
    pub has_sign: bool,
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
    /// Seconds on a steady clock.
    pub now: f64,
    pub target: Target,
    pub(super) has_sign: bool,
    pub(super) focus: &'a mut Focus,
    pub(super) input: Option<Input>,
    pub(super) findings: Findings,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        focus: &'a mut Focus,
        Pass { theme, language, now, target, hand, has_sign }: Pass,
        input: Option<Input>,
    ) -> Ui<'a> {
        focus.gadgets.clear();
        focus.preferred = None;
        let findings = Findings::default();
        Ui { canvas, theme, language, hand, now, target, has_sign, focus, input, findings }
    }

    pub fn finish(mut self) -> Findings {
        self.findings.unwanted_key = self.take_key(Some);
        self.focus.settle(self.findings.unwanted_key);
        self.findings
    }

    /// Asks to be drawn again at this time. The game sleeps unless someone asks.
    pub fn wake_at(&mut self, seconds: f64) {
        self.findings.wake_at = Some(self.findings.wake_at.map_or(seconds, |at| at.min(seconds)));
    }

    /// Asks for the very next frame.
    pub fn animate(&mut self) {
        self.wake_at(self.now);
    }

    pub fn announce(&mut self, text: impl Into<String>) {
        self.findings.announcements.push(text.into());
    }

    /// Adds to what a screen reader hears when the screen opens.
    pub fn read_out(&mut self, text: impl Into<String>) {
        self.findings.reading.push(text.into());
    }

    pub fn keep_for_notes(&mut self, area: Rect) {
        self.findings.note_place = Some(area);
    }

    /// Asks for smaller targets unless `has_room`.
    pub fn require(&mut self, has_room: bool) {
        self.findings.is_cramped |= !has_room;
    }

    pub fn shape(&self) -> Shape {
        self.canvas.shape()
    }

    pub fn is_tall(&self) -> bool {
        self.shape() == Shape::Tall
    }

    /// One value for a square or wide canvas, and another for a tall one.
    pub fn by_shape<T>(&self, broad: T, tall: T) -> T {
        if self.is_tall() { tall } else { broad }
    }

    /// The height of a gadget.
    pub fn row_height(&self) -> i32 {
        self.target.0.max(LEAST_ROW)
    }

    /// The menu or title bar at the top.
    pub fn bar(&self) -> Rect {
        let spare = self.canvas.height() - self.by_shape(0, TALL_STAGE[0].1);
        self.canvas.area().cut_top(self.target.0.min(spare))
    }

    /// The right end of the bar, which every screen leaves to the Sound switch.
    pub fn corner(&self) -> Rect {
        self.bar().cut_right(2 * self.bar().height + 4)
    }

    /// All that lies below the bar, for a screen that fills every shape.
    pub fn room(&self) -> Rect {
        let mut below = self.canvas.area();
        below.cut_top(self.bar().height);
        below
    }

    /// The middle of that, for a screen of fixed proportions: 640 x 245, or if the canvas is
    /// tall from 360 x 282 to 480 x 420.
    pub fn stage(&mut self) -> Rect {
        let room = self.room();
        self.require(self.is_tall() || self.target.0 <= LEAST_ROW);
        self.require(room.height >= self.by_shape(SQUARE_STAGE, TALL_STAGE[0]).1);
        let (width, height) = self.by_shape(SQUARE_STAGE, TALL_STAGE[1]);
        room.centered(width.min(room.width), height.min(room.height))
    }

    /// A phone on its side: there is width to spare, and fingers need rows of twice the height.
    pub fn is_sideways(&self) -> bool {
        self.shape() == Shape::Wide && self.target.0 > LEAST_ROW
    }

    /// The stage, or on a phone on its side one from 780 x 224 that keeps the targets large.
    pub fn finger_stage(&mut self) -> Rect {
        let room = self.room();
        match self.is_sideways() {
            true => room.centered(room.width.min(MOST_SIDEWAYS), room.height),
            false => self.stage(),
        }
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

    pub fn has_input(&self) -> bool {
        self.input.is_some()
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
