//! The sounds of speech.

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
