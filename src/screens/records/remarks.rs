//! The window that tells what could not be read in some files, and what was left out or assumed.

use std::convert::Infallible;

use crate::notation::ParsedGames;
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::text::Language;
use crate::workbench::{GAP_Y, Scroll, Ui};

const WIDTH: i32 = 496;
/// Of problems, and of warnings. Further ones are only counted.
const MOST_TOLD: usize = 100;

pub struct Remarks {
    text: String,
    scroll: Scroll,
}

impl Remarks {
    /// `None` if there is nothing to say.
    pub fn on(games: &ParsedGames, language: Language) -> Option<Remarks> {
        let problems = games.problems().map(|it| (&it.file[..], it.remark.text(language)));
        let warnings = games.warnings().map(|(file, warning)| (file, warning.text(language)));
        let mut told: Vec<_> = problems.take(MOST_TOLD).chain(warnings.take(MOST_TOLD)).collect();
        told.sort_by_cached_key(|&(file, _)| games.files().iter().position(|name| name == file));
        let mut parts = Vec::new();
        for remarks in told.chunk_by(|(file, _), (other, _)| file == other) {
            let texts: Vec<_> = remarks.iter().map(|(_, text)| &text[..]).collect();
            parts.push(format!("# {}\n{}", remarks[0].0, texts.join("\n\n")));
        }
        let untold = games.remarks() - told.len();
        parts.extend((untold > 0).then(|| language.format("read.more", &[("count", &untold)])));
        (!parts.is_empty()).then(|| Remarks { text: parts.join("\n\n"), scroll: Scroll::TOP })
    }
}

impl Dialog for Remarks {
    type Answer = Infallible;

    fn show(&mut self, ui: &mut Ui) -> Reply<Infallible> {
        let text_height = ui.scrolled_text_height(&self.text, ui.window_width(WIDTH));
        let height = (text_height + GAP_Y + ui.row_height()).min(ui.window_height());
        let mut window = ui.window(ui.language.text("read.remarks"), WIDTH, height);
        let row = ui.cut_last_row(&mut window.inside);
        ui.read_out(self.text.replace("\n# ", "\n").trim_start_matches("# "));
        ui.scrolled_text(window.inside, &mut self.scroll, &self.text);
        Reply::of(None, ui.acknowledge(window, row))
    }
}
