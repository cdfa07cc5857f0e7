//! Chooses the words for a script, so that no line comes twice in a game, or again soon after it.

use std::fmt::Display;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::script::{Script, Topic};
use crate::audio::{Book, Persona};
use crate::engine::{ByColor, Color, Level};
use crate::text::{Language, fill};

pub struct Wording {
    pub text: String,
    /// What counts as said once this is: a joke whatever fills its blanks, or a plain statement
    /// word for word. `None` for a statement that has been made before, and is now only shown.
    pub uses_up: Option<String>,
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

    /// A line for each topic of `script`, other than those `used_up`. A topic on which the speaker
    /// has nothing left falls back on the plain statements, or is dropped if it has none.
    pub fn lines(
        &mut self,
        script: Script,
        language: Language,
        used_up: &[String],
    ) -> Vec<Wording> {
        let Script { speaker, topics, mut blanks, named, .. } = script;
        blanks.extend(named.map(|color| ("name", self.name(color, language))));
        let blanks: Vec<_> =
            blanks.iter().map(|(blank, value)| (*blank, value as &dyn Display)).collect();
        let filled = |template: &str| fill(template, &blanks);
        let wording = |topic: &Topic| {
            let lines = repertoire(speaker, topic, language);
            if let Some(line) = self.choose(lines.filter(|line| !used_up.contains(line))) {
                return Some(Wording { text: filled(line), uses_up: Some(line.to_owned()) });
            }
            let plain = Book::Plain.lines(&topic.broad, language);
            match self.choose(plain.iter().filter(|line| !used_up.contains(&filled(line)))) {
                Some(line) => Some(Wording { text: filled(line), uses_up: Some(filled(line)) }),
                None => Some(Wording { text: filled(plain.first()?), uses_up: None }),
            }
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

/// The lines on a topic that are in the speaker's character.
fn repertoire(
    speaker: Option<Level>,
    topic: &Topic,
    language: Language,
) -> impl Iterator<Item = &'static String> {
    let own = speaker.map(|level| Book::Own(level).lines(&topic.broad, language));
    let classic =
        Persona::of(speaker).is_classic.then(|| Book::Classic.lines(&topic.narrow, language));
    own.into_iter().chain(classic).flatten()
}
