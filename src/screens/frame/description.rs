//! The picture in words: what the machine, and through it a screen reader, is told of the screen.

use crate::platform::{Gadget, Request};
use crate::text::Language;
use crate::workbench::{Findings, Focus, Selectable, TextEntry};

/// What was last told, so that only changes are.
#[derive(Default)]
pub struct Description {
    language: Option<Language>,
    is_sound_on: Option<bool>,
    can_go_back: bool,
    bookmark: Option<String>,
    caption: Option<String>,
    gadgets: Vec<Gadget>,
    text_entries: Vec<TextEntry>,
    selectable: Option<Selectable>,
}

impl Description {
    pub fn is_typing(&self) -> bool {
        self.text_entries.iter().any(|entry| entry.has_focus)
    }

    /// Comes before any announcement, which is in that language.
    pub fn tell_language(&mut self, language: Language, requests: &mut Vec<Request>) {
        if self.language.replace(language) != Some(language) {
            requests.push(Request::SetLanguage(language));
        }
    }

    /// Comes before any sound.
    pub fn tell_sound(&mut self, is_on: bool, requests: &mut Vec<Request>) {
        if self.is_sound_on.replace(is_on) != Some(is_on) {
            requests.push(Request::SwitchSound(is_on));
        }
    }

    pub fn tell_way_back(&mut self, can_go_back: bool, requests: &mut Vec<Request>) {
        if std::mem::replace(&mut self.can_go_back, can_go_back) != can_go_back {
            requests.push(Request::SetCanGoBack(can_go_back));
        }
    }

    /// Reads a screen that has just come up, less what is told in this frame anyway.
    pub fn read_out(lines: &[String], caption: Option<&str>, requests: &mut Vec<Request>) {
        let is_told = |line: &str| {
            let has_it =
                |it: &Request| matches!(it, Request::Announce(text) if text.contains(line));
            caption == Some(line) || requests.iter().any(has_it)
        };
        let news: Vec<_> = lines.iter().map(String::as_str).filter(|line| !is_told(line)).collect();
        requests.extend((!news.is_empty()).then(|| Request::Announce(news.join("\n"))));
    }

    pub fn tell_bookmark(&mut self, link: String, requests: &mut Vec<Request>) {
        if self.bookmark.replace(link.clone()).as_ref() != Some(&link) {
            requests.push(Request::Bookmark(link));
        }
    }

    pub fn tell_caption(&mut self, caption: Option<&str>, requests: &mut Vec<Request>) {
        if self.caption.as_deref() != caption {
            self.caption = caption.map(str::to_owned);
            requests.extend(self.caption.clone().map(Request::Announce));
        }
    }

    /// Tells what can be worked now, as the last passes found it.
    pub fn tell_gadgets(
        &mut self,
        layers: [&Focus; 2],
        findings: &Findings,
        requests: &mut Vec<Request>,
    ) {
        let gadgets = layers.into_iter().flat_map(Focus::gadgets);
        let gadgets: Vec<_> =
            gadgets.map(|it| Gadget { label: it.label.clone(), area: it.area }).collect();
        if gadgets != self.gadgets {
            self.gadgets = gadgets;
            requests.push(Request::Gadgets(self.gadgets.clone()));
        }
        if findings.text_entries != self.text_entries {
            self.text_entries = findings.text_entries.clone();
            requests.push(Request::TextEntries(self.text_entries.clone()));
        }
        if findings.selectable != self.selectable {
            self.selectable = findings.selectable.clone();
            requests.push(Request::ShowSelectable(self.selectable.clone()));
        }
    }
}
