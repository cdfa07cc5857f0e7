//! Requester windows, and the title bar of a full screen.

use crate::workbench::drawing::font::text_width;
use crate::workbench::{Align, Key, Rect, Ui};

/// Between a window's edge and its contents.
const PADDING: (i32, i32) = (14, 7);
/// Kept free round a window, for its shadow.
const MARGIN: (i32, i32) = (6, 3);
/// The widest that a window on a tall canvas gets, with its margins.
const MOST_TALL: i32 = 420;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub inside: Rect,
    /// The player asked to close it, by its gadget or Esc.
    pub is_closed: bool,
}

impl Ui<'_> {
    /// The inside width that a window wanting `width` gets: on a tall canvas, all there is.
    pub fn window_width(&self, width: i32) -> i32 {
        let most = self.canvas.width().min(self.by_shape(i32::MAX, MOST_TALL))
            - 2 * (PADDING.0 + MARGIN.0);
        self.by_shape(width.min(most), most)
    }

    /// A window in the middle with this much room inside, or as much as there is:
    /// at least 600 x 225, or on a tall canvas 320 x 262.
    pub fn window(&mut self, title: &str, width: i32, height: i32) -> Window {
        let screen = self.canvas.area().inset(MARGIN.0, MARGIN.1);
        let bar_height = self.bar().height;
        let height = bar_height + height + 2 * PADDING.1;
        self.require(height <= screen.height);
        let width = self.window_width(width) + 2 * PADDING.0;
        let mut area = screen.centered(width, height.min(screen.height));
        self.canvas.dim(self.canvas.area());
        let inside = Rect { y: area.y + bar_height, height: area.height - bar_height, ..area };
        // The Sound switch would cover a piece of its frame, so it gets a place in its bar.
        let holds_switch = !area.intersection(self.corner()).is_empty();
        if holds_switch {
            area = self.canvas.area();
        }
        self.canvas.fill(area.moved(6, 3), self.theme.shadow);
        self.canvas.frame(area.inset(-2, -1), self.theme.dark);
        self.raised(area, self.theme.background);

        let tallest_bar = self.canvas.target().0.min(inside.y);
        let mut bar = area.cut_top(if holds_switch { tallest_bar } else { bar_height });
        self.canvas.fill(bar, self.theme.text);
        if holds_switch {
            bar.cut_right(self.corner().width + 4);
        }
        let close = bar.cut_left(2 * bar_height + 8);
        let is_held = self.hand.pressed_at.is_some_and(|point| close.contains(point));
        let ink = self.theme.background;
        self.canvas.frame(close.centered(18, 9), ink);
        self.canvas
            .fill(close.centered(6, 3), if is_held { self.theme.accent } else { self.theme.dark });
        self.label(bar.cut_left(text_width(title).min(bar.width - 4)), title, Align::Left, ink);
        self.findings.reading.push(title.to_owned());
        let stripes = bar.inset(8, 0).centered(bar.width - 16, 5);
        for stripe in stripes.rows::<2>(1) {
            self.canvas.fill(stripe, ink);
        }
        self.hotspot(close, self.language.text("workbench.close"));
        let is_closed = self.click(close).is_some() || self.key(Key::Escape);
        Window { inside: inside.inset(PADDING.0, PADDING.1), is_closed }
    }

    /// The most that a window can have inside, from top to bottom.
    pub fn window_height(&self) -> i32 {
        self.canvas.height() - self.bar().height - 2 * (PADDING.1 + MARGIN.1)
    }

    /// Clears the canvas and puts up a bar with a way back. Returns whether it was taken, or Esc.
    pub fn title_bar(&mut self, title: &str) -> bool {
        let mut bar = self.bar();
        self.blank_screen(bar);
        let back = self.language.text("workbench.back");
        let gadget = bar.cut_left(text_width(back) + 16);
        let is_clicked = self.bar_title(gadget, back, false);
        self.bar_heading(bar, title);
        self.findings.reading.push(title.to_owned());
        is_clicked || self.key(Key::Escape)
    }

    /// What a title bar has beside its way back.
    pub fn bar_beside_back(&self) -> Rect {
        let mut bar = self.bar();
        bar.cut_left(text_width(self.language.text("workbench.back")) + 16);
        bar
    }

    /// Writes at the right of what is left of the bar.
    pub(crate) fn bar_heading(&mut self, mut bar: Rect, title: &str) {
        bar.cut_right(self.corner().width + 4);
        if !self.has_sign {
            self.label(bar, title, Align::Right, self.theme.dark);
        }
    }

    /// Clears the canvas but for an empty bar.
    pub(crate) fn blank_screen(&mut self, bar: Rect) {
        self.canvas.fill(self.canvas.area(), self.theme.background);
        self.canvas.fill(bar, self.theme.text);
    }

    /// A word in the bar. Tab passes it by, as it has a key of its own.
    pub fn bar_title(&mut self, area: Rect, title: &str, is_open: bool) -> bool {
        let theme = self.theme;
        let (fill, ink) = match (is_open, self.hovers(area)) {
            (true, _) => (theme.dark, theme.accent),
            (false, true) => (theme.accent, theme.dark),
            (false, false) => (theme.text, theme.background),
        };
        self.canvas.fill(area, fill);
        self.label(area, title, Align::Center, ink);
        self.hotspot(area, title);
        self.click(area).is_some()
    }
}
