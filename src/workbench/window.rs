//! Requester windows, and the title bar of a full screen.

use super::font::text_width;
use super::{Align, Key, Rect, Ui};

/// Between a window's edge and its contents.
const PADDING: (i32, i32) = (14, 7);
/// Kept free round a window, for its shadow.
const MARGIN: (i32, i32) = (6, 3);

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub inside: Rect,
    /// The player asked to close it, by its gadget or Esc.
    pub is_closed: bool,
}

impl Ui<'_> {
    /// The inside width that a window wanting `width` gets: in portrait, always 320.
    pub fn window_width(&self, width: i32) -> i32 {
        let most = self.stage().width - 2 * (PADDING.0 + MARGIN.0);
        self.by_layout(width.min(most), most)
    }

    /// A window in the middle with this much room inside, or as much as there is:
    /// at least 600 x 225, or in portrait 320 x 262.
    pub fn window(&mut self, title: &str, width: i32, height: i32) -> Window {
        let screen = self.canvas.area().inset(MARGIN.0, MARGIN.1);
        let bar_height = self.bar().height;
        let height = (bar_height + height + 2 * PADDING.1).min(screen.height);
        let mut area = screen.centered(self.window_width(width) + 2 * PADDING.0, height);
        // Beside the board's sidebar play stays in sight, and only other windows are dimmed.
        if self.sidebar > 0 && area.width + self.sidebar + 2 * MARGIN.0 <= self.stage().width {
            area.x -= self.sidebar / 2;
            self.canvas.dim(self.window_below.unwrap_or_default());
        } else {
            self.canvas.dim(self.canvas.area());
        }
        self.findings.window = Some(area);
        self.canvas.fill(area.moved(6, 3), self.theme.shadow);
        self.canvas.frame(area.inset(-2, -1), self.theme.dark);
        self.raised(area, self.theme.background);

        let mut bar = area.cut_top(bar_height);
        self.canvas.fill(bar, self.theme.text);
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
        Window { inside: area.inset(PADDING.0, PADDING.1), is_closed }
    }

    /// Whether this pass has drawn a window that leaves `area` uncovered.
    pub fn is_beside_window(&self, area: Rect) -> bool {
        self.findings.window.is_some_and(|window| window.intersection(area).is_empty())
    }

    /// Clears the canvas and puts up a bar with a way back. Returns whether it was taken, or Esc.
    pub fn title_bar(&mut self, title: &str) -> bool {
        let mut bar = self.blank_screen();
        let back = self.language.text("workbench.back");
        let gadget = bar.cut_left(text_width(back) + 16);
        let is_clicked = self.bar_title(gadget, back, false);
        self.label(bar.inset(8, 0), title, Align::Right, self.theme.dark);
        self.findings.reading.push(title.to_owned());
        is_clicked || self.key(Key::Escape)
    }

    /// Clears the canvas, and returns the empty bar.
    pub(super) fn blank_screen(&mut self) -> Rect {
        self.canvas.fill(self.canvas.area(), self.theme.background);
        self.canvas.fill(self.bar(), self.theme.text);
        self.bar()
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
