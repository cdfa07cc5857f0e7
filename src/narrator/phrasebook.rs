//! Chooses the words for a script, so that no line comes again too soon.

use std::fmt::Display;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::script::{Script, Topic};
use crate::audio::{Book, Persona};
use crate::engine::{ByColor, Color, Level};
use crate::records::LineMark;
use crate::text::{Language, fill};

pub struct Wording {
    pub text: String,
    /// What counts as said once this is: a line whatever fills its blanks, and word for word.
    pub marks: Vec<LineMark>,
    /// These very words have been said too recently, but cannot be done without.
    pub is_repeated: bool,
}

impl Wording {
    /// Of a text that comes from no book.
    pub fn free(text: &str) -> Wording {
        Wording { text: text.to_owned(), marks: Vec::new(), is_repeated: false }
    }
}

pub struct Phrasebook {
    /// What to call each colour's player. An empty name stands for the colour's own.
    pub names: ByColor<String>,
    lots: StdRng,
    /// Every template chosen so far, in any game, the most recent last.
    chosen: Vec<&'static str>,
}

impl Phrasebook {
    pub fn new(seed: u64) -> Phrasebook {
        Phrasebook {
            names: ByColor::default(),
            lots: StdRng::seed_from_u64(seed),
            chosen: Vec::new(),
        }
    }

    /// A line for each topic of `script`, other than those `used_up`. With none left, the plain
    /// narrator falls back on bare statements, and an opponent says nothing unless it has to.
    pub fn lines(
        &mut self,
        script: Script,
        language: Language,
        used_up: &[LineMark],
    ) -> Vec<Wording> {
        let Script { speaker, topics, mut blanks, named, .. } = script;
        blanks.extend(named.map(|color| ("name", self.name(color, language))));
        let blanks: Vec<_> =
            blanks.iter().map(|(blank, value)| (*blank, value as &dyn Display)).collect();
        let filled = |template: &str| fill(template, &blanks);
        let is_fresh = |line: &str| !used_up.contains(&LineMark::of(line));
        let wording = |topic: &Topic| {
            let on = |key: &String| repertoire(speaker, key, language);
            let fresh =
                topic.keys.iter().find_map(|key| self.choose(on(key).filter(|it| is_fresh(it))));
            let reserve = |key: &String| match speaker {
                None => Vec::from_iter(Book::Plain.lines(key, language)),
                Some(_) => on(key).filter(|_| topic.is_needed).collect(),
            };
            let line = fresh.or_else(|| {
                let reserve = topic.keys.iter().map(reserve).find(|it| !it.is_empty())?;
                let unheard =
                    self.choose(reserve.iter().copied().filter(|it| is_fresh(&filled(it))));
                unheard.or_else(|| self.choose(reserve.into_iter()))
            })?;
            let text = filled(line);
            let marks = vec![LineMark::of(line), LineMark::of(&text)];
            Some(Wording { is_repeated: !is_fresh(&text), text, marks })
        };
        topics.iter().filter_map(wording).collect()
    }

    fn name(&self, color: Color, language: Language) -> String {
        let name = match (self.names[color].as_str(), color) {
            ("", Color::Black) => language.text("voice-name.black"),
            ("", Color::White) => language.text("voice-name.white"),
            (name, _) => name,
        };
        name.to_owned()
    }

    /// A variant not yet chosen or, failing that, the one chosen longest ago.
    fn choose(&mut self, variants: impl Iterator<Item = &'static String>) -> Option<&'static str> {
        let variants: Vec<&str> = variants.map(String::as_str).collect();
        let mut fresh = variants.clone();
        fresh.retain(|variant| !self.chosen.contains(variant));
        let stalest = self.chosen.iter().find(|chosen| variants.contains(chosen));
        let choice = *fresh.choose(&mut self.lots).or(stalest)?;
        self.chosen.retain(|&chosen| chosen != choice);
        self.chosen.push(choice);
        Some(choice)
    }
}

/// The lines under a key that are in the speaker's character.
fn repertoire(
    speaker: Option<Level>,
    key: &str,
    language: Language,
) -> impl Iterator<Item = &'static String> + use<> {
    let own = speaker.map(|level| Book::Own(level).lines(key, language));
    let classic = Persona::of(speaker).is_classic.then(|| Book::Classic.lines(key, language));
    own.into_iter().chain(classic).flatten()
}
