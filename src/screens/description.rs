//! The picture in words: what the machine, and through it a screen reader, is told of the screen.

use super::Desk;
use crate::platform::{Gadget, Request};
use crate::text::Language;
use crate::workbench::{Findings, Focus, TextEntry};

/// What was last told, so that only changes are.
#[derive(Default)]
pub struct Description {
    language: Option<Language>,
    can_go_back: bool,
    caption: Option<String>,
    gadgets: Vec<Gadget>,
    text_entries: Vec<TextEntry>,
}

impl Description {
    pub fn is_typing(&self) -> bool {
        self.text_entries.iter().any(|entry| entry.has_focus)
    }

    /// Comes before any announcement, which is in that language.
    pub fn tell_language(&mut self, desk: &mut Desk) {
        if self.language.replace(desk.language()) != self.language {
            desk.request(Request::SetLanguage(desk.language()));
        }
    }

    pub fn tell_way_back(&mut self, desk: &mut Desk, can_go_back: bool) {
        if std::mem::replace(&mut self.can_go_back, can_go_back) != can_go_back {
            desk.request(Request::SetCanGoBack(can_go_back));
        }
    }

    /// Tells what differs on the top screen, as its last pass found it.
    pub fn tell_changes(&mut self, desk: &mut Desk, focus: &Focus, findings: &Findings) {
        if self.caption.as_deref() != desk.narrator.caption() {
            self.caption = desk.narrator.caption().map(str::to_owned);
            self.caption.iter().for_each(|caption| desk.announce(caption));
        }
        let gadgets = focus.gadgets().map(|it| Gadget { label: it.label.clone(), area: it.area });
        let gadgets: Vec<_> = gadgets.collect();
        if gadgets != self.gadgets {
            self.gadgets = gadgets;
            desk.request(Request::Gadgets(self.gadgets.clone()));
        }
        if findings.text_entries != self.text_entries {
            self.text_entries = findings.text_entries.clone();
            desk.request(Request::TextEntries(self.text_entries.clone()));
        }
    }
}
