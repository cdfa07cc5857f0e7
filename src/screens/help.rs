//! The Help window: the rules, the controls and the credits.

use super::{Desk, Screen};
use crate::text::fill;
use crate::workbench::{Button, Rect, Scroll, Ui, Window};

/// The keys of each page's name and text.
const PAGES: [(&str, &str); 3] = [
    ("help.rules", "help.rules-text"),
    ("help.controls", "help.controls-text"),
    ("help.about", "help.about-text"),
];

pub struct Help {
    page: usize,
    scroll: Scroll,
}

impl Help {
    pub const RULES: Help = Help::at(0);
    pub const CONTROLS: Help = Help::at(1);
    pub const ABOUT: Help = Help::at(2);

    const fn at(page: usize) -> Help {
        Help { page, scroll: Scroll::TOP }
    }
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let (window, row) = help_window(ui);
        let tab = |index: usize| Button::new(language.text(PAGES[index].0)).lit(index == self.page);
        let tabs: [_; PAGES.len()] = std::array::from_fn(tab);
        if let Some(page) = ui.button_row(row, &tabs) {
            *self = Help::at(page);
        }
        help_text(ui, window.inside, &mut self.scroll, PAGES[self.page].1);
        if window.is_closed {
            desk.close();
        }
    }
}

/// Either game's Help window, and the row for buttons above its text.
pub fn help_window(ui: &mut Ui) -> (Window, Rect) {
    let mut window = ui.window(ui.language.text("menu.help"), 560, ui.by_layout(203, 300));
    let row = ui.cut_row(&mut window.inside);
    window.inside.cut_top(2);
    (window, row)
}

/// The variants of `key` are the paragraphs.
pub fn help_text(ui: &mut Ui, area: Rect, scroll: &mut Scroll, key: &str) {
    let paragraphs = ui.language.variants(key).join("\n\n");
    ui.prefer_focus(area);
    ui.scrolled_text(area, scroll, &fill(&paragraphs, &[("version", &env!("CARGO_PKG_VERSION"))]));
}
