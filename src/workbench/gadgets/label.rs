//! Text and the boxes it stands in.

use crate::workbench::drawing::font::{
    CAP_HEIGHT, CHAR_WIDTH, LINE_HEIGHT, shortened, text_width, wrap, wrap_evenly,
};
use crate::workbench::{Point, Rect, Rgb, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Ui<'_> {
    /// Text midway down `area`, broken only at `\n` and cut short where it is too wide.
    pub fn label(&mut self, area: Rect, text: &str, align: Align, color: Rgb) {
        self.lines(area, text, &text.split('\n').collect::<Vec<_>>(), align, color);
    }

    /// Wrapped text from the top of `area`. Returns the height it took.
    pub fn paragraph(&mut self, area: Rect, text: &str, color: Rgb) -> i32 {
        let lines = wrap(text, area.width);
        let height = (lines.len() as i32 * LINE_HEIGHT).min(area.height);
        self.findings.reading.push(text.to_owned());
        self.lines(area.sized(area.width, height), text, &lines, Align::Left, color);
        height
    }

    /// Wrapped text in the middle of `area`.
    pub fn centered_paragraph(&mut self, area: Rect, text: &str, color: Rgb) {
        self.findings.reading.push(text.to_owned());
        self.lines(area, text, &wrap_evenly(text, area.width), Align::Center, color);
    }

    /// Text of twice the size in the middle of `area`, or of the usual size if that is too wide.
    pub fn headline(&mut self, area: Rect, text: &str, color: Rgb) {
        if 2 * text_width(text) > area.width {
            return self.centered_paragraph(area, text, color);
        }
        let place = area.centered(2 * text_width(text), 2 * CAP_HEIGHT);
        self.canvas.large_text(Point::new(place.x + 2, place.y + 1), text, 2, self.theme.shadow);
        self.large_label(area, text, color);
        self.findings.reading.push(text.to_owned());
    }

    pub(crate) fn large_label(&mut self, area: Rect, text: &str, color: Rgb) {
        self.scaled_label(area, text, 2, color);
    }

    /// One line in the middle of `area`, so many times the usual size.
    pub fn scaled_label(&mut self, area: Rect, text: &str, scale: i32, color: Rgb) {
        let place = area.centered(scale * text_width(text), scale * CAP_HEIGHT);
        self.canvas.large_text(Point::new(place.x, place.y), text, scale, color);
        self.findings.texts.push(text.to_owned());
    }

    /// A white-framed box that casts a shadow.
    pub fn raised(&mut self, area: Rect, fill: Rgb) {
        self.canvas.fill(area.moved(4, 2), self.theme.shadow);
        self.canvas.fill(area, fill);
        self.canvas.frame(area, self.theme.text);
    }

    /// A white-framed sunken box. Returns the room inside the frame.
    pub fn well(&mut self, area: Rect) -> Rect {
        self.canvas.fill(area, self.theme.panel);
        self.canvas.frame(area, self.theme.text);
        area.inset(2, 1)
    }

    /// A well filled to a share from 0 to 1: upwards if it is tall, otherwise from the left.
    pub fn progress_bar(&mut self, area: Rect, share: f32) {
        let mut inside = self.well(area);
        let part = |whole: i32| (whole as f32 * share.clamp(0.0, 1.0)).round() as i32;
        let filled = match area.height > area.width {
            true => inside.cut_bottom(part(inside.height)),
            false => inside.cut_left(part(inside.width)),
        };
        self.canvas.fill(filled, self.theme.accent);
    }

    fn lines(&mut self, area: Rect, text: &str, lines: &[&str], align: Align, color: Rgb) {
        let room = ((area.height + LINE_HEIGHT - CAP_HEIGHT - 1) / LINE_HEIGHT).max(1) as usize;
        let shown = &lines[..lines.len().min(room)];
        let mut y =
            area.y + (area.height - (shown.len() as i32 - 1) * LINE_HEIGHT - CAP_HEIGHT) / 2;
        for line in shown {
            let line = shortened(line, area.width);
            let spare = area.width - text_width(&line);
            let indent = match align {
                Align::Left => 0,
                Align::Center => (spare + 1) / 2,
                Align::Right => spare,
            };
            self.canvas.text(Point::new(area.x + indent, y), &line, color);
            let place = Rect::new(area.x + indent, y, text_width(&line), CAP_HEIGHT);
            self.findings.inked.extend(Some(place).filter(|it| !it.is_empty()));
            y += LINE_HEIGHT;
        }
        let columns = (area.width / CHAR_WIDTH).max(0) as usize;
        if lines.len() > room || lines.iter().any(|line| line.chars().count() > columns) {
            self.findings.clipped.push(text.to_owned());
        }
        self.findings.texts.push(text.to_owned());
    }
}
