//! Chooses the words for a script, so that no line comes round again soon.

use std::fmt::Display;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::cue::Script;
use crate::engine::{ByColor, Color};
use crate::text::{Language, fill};
use crate::voice::LINE_PREFIX;

pub struct Phrasebook {
    /// What to call each colour's player. An empty name stands for the colour's own.
    pub names: ByColor<String>,
    lots: StdRng,
    /// Every template used so far, the most recent last.
    used: Vec<&'static str>,
}

impl Phrasebook {
    pub fn new(seed: u64) -> Phrasebook {
        Phrasebook {
            names: ByColor::default(),
            lots: StdRng::seed_from_u64(seed),
            used: Vec::new(),
        }
    }

    /// A line for each topic of `script`.
    pub fn lines(&mut self, mut script: Script, language: Language) -> Vec<String> {
        script.blanks.extend(script.named.map(|color| ("name", self.name(color, language))));
        let blanks: Vec<_> =
            script.blanks.iter().map(|(blank, value)| (*blank, value as &dyn Display)).collect();
        let templates = script.topics.iter().filter_map(|topic| self.choose(topic, language));
        templates.map(|template| fill(template, &blanks)).collect()
    }

    fn name(&self, color: Color, language: Language) -> String {
        let name = match (self.names[color].as_str(), color) {
            ("", Color::Black) => language.text("voice-name.black"),
            ("", Color::White) => language.text("voice-name.white"),
            (name, _) => name,
        };
        name.to_owned()
    }

    /// A variant not yet heard or, failing that, the one heard longest ago.
    fn choose(&mut self, topic: &str, language: Language) -> Option<&'static str> {
        let variants = language.variants(&[LINE_PREFIX, topic].concat());
        let mut unheard: Vec<&str> = variants.iter().map(String::as_str).collect();
        unheard.retain(|variant| !self.used.contains(variant));
        let stalest = self.used.iter().find(|used| variants.iter().any(|variant| variant == *used));
        let chosen = *unheard.choose(&mut self.lots).or(stalest)?;
        self.used.retain(|&used| used != chosen);
        self.used.push(chosen);
        Some(chosen)
    }
}
