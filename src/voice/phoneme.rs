//! The sounds of speech, and how they are written down.

use super::inventory;
use crate::text::Language;

/// Hertz, for the first three formants.
pub type Formants = [f32; 3];

/// Decibels against a stressed vowel for each band of noise: at the second, third and fourth
/// formant, at 4.8 and 6.8 kHz, and spread over all of them.
pub type NoiseLevels = [i8; 6];

/// How a sound is made, in rising order of its hold on the formants of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    /// `h` and the glottal stop, which have the shape of the sound beside them.
    Glottal,
    Vowel,
    Glide,
    Lateral,
    Nasal,
    Fricative,
    Stop,
}

/// Where the mouth is narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Open,
    Lips,
    Teeth,
    Ridge,
    Palate,
    Velum,
    Uvula,
}

#[derive(Debug, PartialEq)]
pub struct Phoneme {
    /// In the International Phonetic Alphabet.
    pub symbol: &'static str,
    pub manner: Manner,
    pub place: Place,
    /// Milliseconds when stressed and unhurried, and when squeezed as far as it goes.
    pub duration: [u16; 2],
    /// The formants at the start and at the end. For a consonant, where its neighbours' point to.
    pub targets: [[u16; 3]; 2],
    /// Decibels against a stressed vowel, unless it is voiceless.
    pub voicing: Option<i8>,
    /// The hiss of a fricative, or the burst of a stop.
    pub noise: Option<NoiseLevels>,
}

impl Phoneme {
    pub fn is_vowel(&self) -> bool {
        self.manner == Manner::Vowel
    }

    pub fn is_voiced(&self) -> bool {
        self.voicing.is_some()
    }

    pub fn is_obstruent(&self) -> bool {
        self.manner >= Manner::Fricative
    }

    pub fn is_sonorant(&self) -> bool {
        (Manner::Vowel..=Manner::Nasal).contains(&self.manner)
    }

    /// Whether this is one of the space-separated `symbols`.
    pub fn is_among(&self, symbols: &str) -> bool {
        symbols.split(' ').any(|symbol| symbol == self.symbol)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stress {
    /// Never stressed, like a schwa or a prefix.
    Weak,
    /// A full vowel without stress.
    Plain,
    Secondary,
    Primary,
}

/// A phoneme in a word. Only vowels carry stress here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phone {
    pub phoneme: &'static Phoneme,
    pub stress: Stress,
}

impl Phone {
    /// The phoneme that is written `symbol`, which has to exist.
    pub fn of(symbol: &str, language: Language) -> Phone {
        let phoneme = inventory::longest_match(symbol, language).expect("a known symbol");
        Phone { phoneme, stress: Stress::Weak }
    }
}

/// Appends the phones of a transcription. `ˈ`, `ˌ` and `˘` give the next vowel primary, secondary
/// and no stress; `<` gives primary stress to the vowel before it. The `+` of a prefix is skipped.
pub fn transcribe(mut ipa: &str, language: Language, phones: &mut Vec<Phone>) {
    let mut mark = None;
    while let Some(sign) = ipa.chars().next() {
        if let Some(phoneme) = inventory::longest_match(ipa, language) {
            let stress = match phoneme.is_vowel() {
                true if phoneme.is_among("ə ᵻ ɚ ɐ") => mark.take().unwrap_or(Stress::Weak),
                true => mark.take().unwrap_or(Stress::Plain),
                false => Stress::Weak,
            };
            phones.push(Phone { phoneme, stress });
            ipa = &ipa[phoneme.symbol.len()..];
            continue;
        }
        match sign {
            'ˈ' => mark = Some(Stress::Primary),
            'ˌ' => mark = Some(Stress::Secondary),
            '˘' => mark = Some(Stress::Weak),
            '<' => {
                if let Some(vowel) = phones.iter_mut().rfind(|phone| phone.phoneme.is_vowel()) {
                    vowel.stress = Stress::Primary;
                }
            }
            _ => debug_assert!(sign == '+', "{sign} is no phoneme, in {ipa}"),
        }
        ipa = &ipa[sign.len_utf8()..];
    }
}
