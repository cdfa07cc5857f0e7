//! Words that stand over scenery.

use crate::screens::snakes::art::{self, Figure};
use crate::workbench::{
    Align, CHAR_WIDTH, GAP_Y, LINE_HEIGHT, Rect, Rgb, Ui, text_height, text_width,
};

const WIDTH: i32 = 300;
const HEADLINE: i32 = 2 * LINE_HEIGHT;

/// A message on the field.
pub struct Banner<'a> {
    pub figure: Option<Figure<'a>>,
    pub headline: Option<&'a str>,
    pub text: &'a str,
}

impl Banner<'_> {
    /// In the middle of `area`.
    pub fn show(&self, ui: &mut Ui, area: Rect) {
        let heading = self.headline.map_or(0, |_| HEADLINE + GAP_Y);
        let figure = self.figure.map_or(0, |_| art::PORTRAIT.y + GAP_Y);
        let mut place = area.centered(WIDTH, figure + heading + text_height(self.text, WIDTH));
        // The winner looks out over the top.
        let mut panel = place.inset(-12, -5);
        panel.cut_top(figure * 2 / 3);
        ui.raised(panel, ui.theme.background);
        self.figure.inspect(|it| it.draw(ui.canvas, place.cut_top(figure)));
        self.headline.inspect(|it| ui.headline(place.cut_top(heading), it, ui.theme.accent));
        ui.centered_paragraph(place, self.text, ui.theme.text);
    }
}

/// A line on a dark strip that is just as wide, at the top of `area`.
pub fn plate(ui: &mut Ui, area: Rect, text: &str, align: Align, ink: Rgb) {
    let width = (text_width(text) + CHAR_WIDTH).min(area.width);
    let mut row = { area }.cut_top(LINE_HEIGHT + 1);
    let place = match align {
        Align::Left => row.cut_left(width),
        Align::Center => row.centered(width, row.height),
        Align::Right => row.cut_right(width),
    };
    ui.canvas.fill(place, ui.theme.dark);
    ui.label(place, text, Align::Center, ink);
}

/// The same in large letters, if there is room. Returns what is left below it.
pub fn headline_plate(ui: &mut Ui, mut area: Rect, text: &str) -> Rect {
    let scale = if 2 * text_width(text) <= area.width - 16 { 2 } else { 1 };
    let row = area.cut_top(HEADLINE + 1);
    let place = row.centered(scale * text_width(text) + 16, row.height);
    ui.canvas.fill(place, ui.theme.dark);
    ui.canvas.frame(place, ui.theme.accent);
    ui.headline(place.inset(8, 0), text, ui.theme.accent);
    area.cut_top(1);
    area
}
