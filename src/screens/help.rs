//! The Help window: the rules, the controls and the credits.

use super::{Desk, Screen};
use crate::workbench::{Button, Scroll, Ui};

/// The keys of each page's name and text. A text's variants are its paragraphs.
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
        let mut window = ui.window(language.text("menu.help"), 560, ui.by_layout(203, 300));
        let tab = |index: usize| Button::new(language.text(PAGES[index].0)).lit(index == self.page);
        let tabs: [_; PAGES.len()] = std::array::from_fn(tab);
        if let Some(page) = ui.button_row(ui.cut_row(&mut window.inside), &tabs) {
            *self = Help::at(page);
        }
        let paragraphs = language.variants(PAGES[self.page].1).join("\n\n");
        let text = crate::text::fill(&paragraphs, &[("version", &env!("CARGO_PKG_VERSION"))]);
        window.inside.cut_top(2);
        ui.prefer_focus(window.inside);
        ui.scrolled_text(window.inside, &mut self.scroll, &text);
        if window.is_closed {
            desk.close();
        }
    }
}
