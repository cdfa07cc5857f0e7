//! Scrolling by wheel, bar and finger, and the long text that uses it.

use crate::workbench::drawing::font::{LINE_HEIGHT, text_height, wrap};
use crate::workbench::{Align, Input, Key, Point, Rect, Rgb, Selectable, Ui};

/// How far a view of equal rows is scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    /// The first row shown.
    pub top: usize,
    /// `top` when the press began, and whether the press has become a drag.
    grip: (usize, bool),
}

impl Scroll {
    pub const TOP: Scroll = Scroll { top: 0, grip: (0, false) };
}

/// The rows of a scrolled view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    pub count: usize,
    pub visible: usize,
    pub row_height: i32,
}

impl Page {
    pub fn new(area: Rect, count: usize, row_height: i32) -> Page {
        Page { count, visible: (area.height / row_height).max(1) as usize, row_height }
    }

    /// Where a key leads from row `from`, if `last` is the furthest.
    pub fn step(self, key: Key, from: usize, last: usize) -> Option<usize> {
        match key {
            Key::Up => from.checked_sub(1),
            Key::Down => (from < last).then_some(from + 1),
            Key::PageUp => Some(from.saturating_sub(self.visible)),
            Key::PageDown => Some(last.min(from + self.visible)),
            Key::Home => Some(0),
            Key::End => Some(last),
            _ => None,
        }
    }

    fn last_top(self) -> usize {
        self.count.saturating_sub(self.visible)
    }
}

impl Ui<'_> {
    /// Text of any length in a well. A line that starts with `# ` is a heading.
    pub fn scrolled_text(&mut self, area: Rect, scroll: &mut Scroll, text: &str) {
        let inside = self.well(area);
        let lines = wrap(text, inside.width - self.scroll_bar_width() - 12);
        let lines = lines.into_iter().map(|line| match line.strip_prefix("# ") {
            Some(heading) => (heading, self.theme.accent),
            None => (line, self.theme.text),
        });
        let lines: Vec<_> = lines.collect();
        self.scrolled_lines([area, inside], scroll, text, &lines);
    }

    /// Paragraphs in their colours, with nothing behind them. Returns the room left below them.
    pub fn scrolled_paragraphs(
        &mut self,
        area: Rect,
        scroll: &mut Scroll,
        paragraphs: &[(String, Rgb)],
    ) -> Rect {
        let lines = |width: i32| -> Vec<_> {
            let wrapped = paragraphs.iter().map(|(text, ink)| (wrap(text, width), *ink));
            wrapped.flat_map(|(lines, ink)| lines.into_iter().map(move |it| (it, ink))).collect()
        };
        let mut shown = lines(area.width - 12);
        if shown.len() as i32 * LINE_HEIGHT > area.height - 2 {
            shown = lines(area.width - 12 - self.scroll_bar_width());
        }
        let texts: Vec<_> = paragraphs.iter().map(|(text, _)| text.clone()).collect();
        let rest = self.scrolled_lines([area, area], scroll, &texts.join("\n"), &shown);
        self.findings.texts.extend(texts);
        rest
    }

    fn scrolled_lines(
        &mut self,
        [area, mut inside]: [Rect; 2],
        scroll: &mut Scroll,
        text: &str,
        lines: &[(&str, Rgb)],
    ) -> Rect {
        let page = Page::new(inside.inset(0, 1), lines.len(), LINE_HEIGHT);
        self.scroll(&mut inside, scroll, page);
        let touch = self.gadget(area, text);
        self.mark_focus(area, touch);
        if let Some(top) = self.take_key(|key| match key {
            Key::PageUp | Key::PageDown => page.step(key, scroll.top, page.last_top()),
            _ => page.step(key, scroll.top, page.last_top()).filter(|_| touch.has_focus),
        }) {
            scroll.top = top;
        }
        let mut rows = inside.inset(6, 1);
        for &(line, color) in lines.iter().skip(scroll.top).take(page.visible) {
            self.label(rows.cut_top(LINE_HEIGHT), line, Align::Left, color);
        }
        rows
    }

    /// The same, and on a page the player can select it.
    pub fn selectable_text(&mut self, area: Rect, scroll: &mut Scroll, text: &str) {
        self.scrolled_text(area, scroll, text);
        self.findings.selectable = Some(Selectable { text: text.to_owned(), area });
    }

    /// The height at which [`Ui::scrolled_text`] need not scroll.
    pub fn scrolled_text_height(&self, text: &str, width: i32) -> i32 {
        text_height(text, width - self.scroll_bar_width() - 16) + 6
    }

    fn scroll_bar_width(&self) -> i32 {
        if self.target.is_for_finger() { 20 } else { 14 }
    }

    /// Cuts a scroll bar off `area` if one is needed, and takes the input that scrolls.
    pub(crate) fn scroll(&mut self, area: &mut Rect, scroll: &mut Scroll, page: Page) {
        scroll.top = scroll.top.min(page.last_top());
        if page.count <= page.visible {
            return;
        }
        let whole = *area;
        let bar = area.cut_right(self.scroll_bar_width());
        let track = bar.inset(2, 1);
        let knob_height = (track.height * page.visible as i32 / page.count as i32).max(6);
        let travel = (track.height - knob_height).max(1);
        let top = match (self.input.clone(), self.hand.pressed_at) {
            (Some(Input::Wheel(rows)), _) if self.hovers(whole) => {
                Some(scroll.top as i64 + rows as i64)
            }
            (
                Some(Input::Pressed(Point { y, .. }, _) | Input::Moved(Point { y, .. })),
                Some(start),
            ) if bar.contains(start) => {
                scroll.grip.1 = true;
                Some(
                    (y - track.y - knob_height / 2) as i64 * page.last_top() as i64 / travel as i64,
                )
            }
            (Some(Input::Pressed(..)), _) => {
                scroll.grip = (scroll.top, false);
                None
            }
            (Some(Input::Moved(point)), Some(start)) if whole.contains(start) => {
                let rows = (start.y - point.y) / page.row_height;
                scroll.grip.1 |= rows != 0;
                Some(scroll.grip.0 as i64 + rows as i64)
            }
            // The end of a drag is no click.
            (Some(Input::Released(_)), Some(start)) if whole.contains(start) && scroll.grip.1 => {
                Some(scroll.top as i64)
            }
            _ => None,
        };
        if let Some(top) = top {
            scroll.top = top.clamp(0, page.last_top() as i64) as usize;
            self.input = None;
        }
        let offset = (travel as i64 * scroll.top as i64 / page.last_top() as i64) as i32;
        self.canvas.fill(bar, self.theme.dark);
        self.canvas.fill(track.moved(0, offset).sized(track.width, knob_height), self.theme.faint);
    }
}
