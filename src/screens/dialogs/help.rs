//! The Help window: the rules, the controls and the credits.

use std::convert::Infallible;

use crate::screens::frame::dialog::{Dialog, Reply};
use crate::text::fill;
use crate::workbench::{Button, Rect, Scroll, Ui, Window};

/// The keys of each page's name and text.
const PAGES: [(&str, &str); 3] = [
    ("help.rules", "help.rules-text"),
    ("help.controls", "help.controls-text"),
    ("help.about", "help.about-text"),
];

#[derive(Clone, Copy)]
pub struct Help {
    page: usize,
    scroll: Scroll,
    /// The study board has other controls than a game.
    is_for_study: bool,
}

impl Help {
    pub const RULES: Help = Help::at(0);
    pub const CONTROLS: Help = Help::at(1);
    pub const STUDY_CONTROLS: Help = Help { is_for_study: true, ..Help::CONTROLS };
    pub const ABOUT: Help = Help::at(2);

    const fn at(page: usize) -> Help {
        Help { page, scroll: Scroll::TOP, is_for_study: false }
    }
}

impl Dialog for Help {
    type Answer = Infallible;

    fn show(&mut self, ui: &mut Ui) -> Reply<Infallible> {
        let language = ui.language;
        let (window, row) = help_window(ui);
        let tab = |index: usize| Button::new(language.text(PAGES[index].0)).lit(index == self.page);
        let tabs: [_; PAGES.len()] = std::array::from_fn(tab);
        if let Some(page) = ui.button_row(row, &tabs) {
            (self.page, self.scroll) = (page, Scroll::TOP);
        }
        let key = match self.is_for_study && self.page == Help::CONTROLS.page {
            true => "help.study-text",
            false => PAGES[self.page].1,
        };
        help_text(ui, window.inside, &mut self.scroll, key);
        Reply::of(None, window.is_closed)
    }
}

/// Either game's Help window, and the row for buttons above its text.
pub fn help_window(ui: &mut Ui) -> (Window, Rect) {
    let height = ui.by_shape(203, 300).min(ui.window_height());
    let mut window = ui.window(ui.language.text("menu.help"), 560, height);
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
