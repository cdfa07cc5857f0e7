//! Text to phonemes to samples, and the game's other sounds.
//!
//! An [`Utterance`] takes a text through these steps: [`reading`] finds the words, [`lexicon`] and
//! [`phonology`] their phonemes, [`timing`] and [`melody`] the prosody. Then either
//! [`articulation`] drives the [`synthesizer`], or [`beeps`] plays the syllables on the [`chip`].
//! A [`Persona`] bends each step to one speaker, and the [`casing`] adds the sound of its machine.
//!
//! The voice reads spelling, not meaning. It knows no ordinals, dates or abbreviations, and gives
//! foreign words the sounds of the chosen language.
//!
//! # Voices
//!
//! A row of `assets/cast/voices.txt` makes each voice:
//!
//! | Setting | Means |
//! |---|---|
//! | `classic` | It has the classic lines too |
//! | `pitch` | Hertz |
//! | `melody`, `pace`, `size`, `volume` | Percent of the plain voice's rise and fall, speed, length of throat and loudness |
//! | `steps` | The pitch jumps between notes so many semitones apart |
//! | `softness`, `breath` | Percent longer that the vocal cords stay apart; decibels more of breath |
//! | `wobble`, `rattle` | Hertz, and depth in percent: of a semitone in the pitch, or of the loudness |
//! | `band`, `treble` | The hertz below and above which its loudspeaker gives up (0 for none); a lift in percent |
//! | `echo` | Milliseconds, and percent of the sound |
//! | `beeps` | The wave (`vowel`, `square`, `reed`, `thin`, `triangle`, `saw`), its hertz, and percent of decay |
//!
//! # Changing what it says
//!
//! The plain voice's lines are in `assets/text/<language>/voice.txt`. Repeat a key to add a
//! variant, and end a line with `~` to make it a taunt. A test checks that each fits the caption.
//!
//! If a word comes out wrong, add it to `assets/voice/<language>/lexicon.txt`:
//!
//! ```text
//! reversi ɹᵻvˈɝsi
//! ```
//!
//! The symbols are those of `assets/voice/phonemes.txt` and the language's own. `ˈ` and `ˌ` stand
//! directly before the vowel with the primary and the secondary stress. A word without `ˈ` carries
//! no accent in the sentence.
//!
//! A pattern belongs in `rules.txt` beside it. The first rule that fits is taken:
//!
//! ```text
//! V*[ic]al <˘ɪk
//! ```
//!
//! | Part | Meaning |
//! |---|---|
//! | `[ic]` | the letters that the rule reads, with their context on either side |
//! | `#`, `*` | the edge of the word; any number of consonants |
//! | a capital | one of the spellings in a line such as `V = a e i o u y` |
//! | `˘`, `<` | no stress on the next vowel; the primary stress on the one before |
//! | `+` | ends a prefix: the rest is pronounced as a word of its own |
//!
//! `assets/voice/letters.txt` respells the letters beyond a to z.

mod chip;
mod effects;
mod music;
mod noise;
mod rate;
mod snake_effects;
mod speech;
#[cfg(test)]
mod tests;
mod words;

pub use effects::Effect;
pub use music::performance::Performance;
pub use music::tune::{Fanfare, Tune};
pub use rate::SAMPLE_RATE;
pub use snake_effects::SnakeEffect;
pub use speech::lines::Book;
pub use speech::persona::Persona;
pub use speech::utterance::{Utterance, Voice};
pub use words::reading::caption;
