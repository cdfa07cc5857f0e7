//! Which lines of the text tables belong to whom.

use crate::engine::Level;
use crate::text::Language;

/// The keys in an opponent's part of the table that are shown and never spoken.
const UNSPOKEN: [&str; 3] = ["name", "about", "tip"];

/// A set of lines, with one or more on each of its topics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    /// The plain narrator's, which the classic opponents share.
    Classic,
    /// Bare statements that fit any voice.
    Plain,
    Own(Level),
}

impl Book {
    pub fn all() -> impl Iterator<Item = Book> {
        [Book::Classic, Book::Plain].into_iter().chain(Level::all().map(Book::Own))
    }

    pub fn lines(self, topic: &str, language: Language) -> &'static [String] {
        language.variants(&(self.prefix() + topic))
    }

    /// Each topic with its lines.
    pub fn topics(
        self,
        language: Language,
    ) -> impl Iterator<Item = (&'static str, &'static [String])> {
        let prefix = self.prefix();
        language.keys().filter_map(move |key| {
            // The keys of `giga2.5` also begin as those of `giga2` do.
            let topic = key.strip_prefix(&prefix).filter(|topic| !topic.contains('.'))?;
            (!UNSPOKEN.contains(&topic)).then(|| (topic, language.variants(key)))
        })
    }

    /// Whose lines these are, unless they are shared.
    pub fn owner(self) -> Option<Level> {
        if let Book::Own(level) = self { Some(level) } else { None }
    }

    fn prefix(self) -> String {
        match self {
            Book::Classic => "voice.".to_owned(),
            Book::Plain => "plain.".to_owned(),
            Book::Own(level) => format!("cast.{level}."),
        }
    }
}
