//! The habits of pronunciation that a language may have. Its `accent.txt` names them.

use super::tables;
use crate::text::{ByLanguage, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Before an ending, as in "mov-ing", "tri-ed" and "winn-er".
    StemsChangeSpelling,
    /// To a schwa, next to the accent.
    ShortVowelsFade,
    /// As in "discs", "passes", "flipped" and "waited".
    EndingsFitStem,
    /// As in "full" and "better".
    DarkLAndTappedT,
    /// "Bad" is told from "bat" mostly by the length of the vowel.
    VowelLengthByCoda,
    /// At the end of a syllable, "r" becomes a vowel and an obstruent loses its voice.
    SyllablesCloseHard,
    /// Every word that opens with a vowel is set off by a glottal stop.
    GlottalOnset,
}

static HABITS: ByLanguage<Vec<Habit>> =
    ByLanguage::new(|language| tables::own(language, "accent.txt").map(Habit::named).collect());

impl Habit {
    pub fn holds_in(self, language: Language) -> bool {
        HABITS.get(language).contains(&self)
    }

    fn named(name: &str) -> Habit {
        match name {
            "stems-change-spelling" => Habit::StemsChangeSpelling,
            "short-vowels-fade" => Habit::ShortVowelsFade,
            "endings-fit-stem" => Habit::EndingsFitStem,
            "dark-l-and-tapped-t" => Habit::DarkLAndTappedT,
            "vowel-length-by-coda" => Habit::VowelLengthByCoda,
            "syllables-close-hard" => Habit::SyllablesCloseHard,
            "glottal-onset" => Habit::GlottalOnset,
            _ => panic!("accent.txt: there is no habit {name}"),
        }
    }
}
