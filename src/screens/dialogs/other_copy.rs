//! A phone can hold the page several times over, each with saves of its own: on the Home Screen, in
//! Safari, and in a messenger's browser. These notices say so where it matters, and lead across.

use super::question::Question;
use crate::platform::{File, Request};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::Preferences;
use crate::text::Language;
use crate::workbench::Ui;

pub struct OtherCopy {
    text: String,
    /// The key of its button, and what that asks of the machine.
    way_across: Option<(&'static str, Request)>,
    way_out: &'static str,
}

impl OtherCopy {
    /// The app on the Home Screen has no games yet.
    pub fn starts_empty(language: Language) -> OtherCopy {
        let text = language.text("machine.app-is-apart").to_owned();
        let way_across = Some(("backup.import", Request::PickFiles));
        OtherCopy { text, way_across, way_out: "workbench.ok" }
    }

    /// A friend's answer has come for a game that this copy does not know.
    pub fn may_have_game(link: &str, language: Language) -> OtherCopy {
        let text = language.text("machine.game-elsewhere").to_owned();
        let way_across = Some(("machine.copy-link", Request::CopyLink(link.to_owned())));
        OtherCopy { text, way_across, way_out: "machine.play-here" }
    }

    /// The text of a file that cannot be downloaded can still leave by the clipboard.
    pub fn for_download(file: &File, language: Language) -> OtherCopy {
        let contents = String::from_utf8(file.bytes.clone()).ok();
        let advice =
            if contents.is_some() { "machine.copy-instead" } else { "machine.open-outside" };
        let cause = language.format("machine.no-download", &[("name", &file.name)]);
        let text = format!("{cause}\n\n{}", language.text(advice));
        let way_across = contents.map(|text| ("machine.copy-text", Request::Copy(text)));
        OtherCopy { text, way_across, way_out: "workbench.ok" }
    }
}

impl Screen for OtherCopy {
    /// Whether the player takes the way across.
    type Command = bool;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<bool> {
        let language = ui.language;
        let mut question = Question::new(language.text("app.name"), &self.text);
        if let Some((key, _)) = self.way_across {
            question = question.answer(language.text(key), true).next_row();
        }
        question.way_out(language.text(self.way_out)).command(ui, false)
    }

    fn obey(&mut self, goes_across: bool, _: &mut Preferences, shell: &mut Shell<bool>) {
        shell.close();
        if let Some((_, request)) = self.way_across.take().filter(|_| goes_across) {
            shell.request(request);
        }
    }
}
