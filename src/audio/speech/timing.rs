//! How long each sound of a phrase lasts.
//!
//! After Dennis Klatt's model: each rule stretches or squeezes only the part of a sound's duration
//! that lies above its minimum.

use crate::audio::words::accent::Habit;
use crate::audio::words::phoneme::{Manner, Phone, Phoneme, Place, Stress};
use crate::audio::words::reading::Ending;
use crate::text::Language;

/// Scales all durations, to give about 150 words a minute.
const STRETCH: f32 = 1.1;

const COMMA_PAUSE: f32 = 130.0;
const SENTENCE_PAUSE: f32 = 330.0;

// The factors of the rules.
const PHRASE_FINAL: f32 = 1.3;
const TAUNT_FINAL: f32 = 1.8;
const VOWEL_WITHIN_PHRASE: f32 = 0.62;
const VOWEL_WITHIN_WORD: f32 = 0.85;
const VOWEL_OF_LONG_WORD: f32 = 0.85;
/// English tells "bad" from "bat" mostly by the length of the vowel.
const BEFORE_VOICELESS: f32 = 0.7;
const BEFORE_SONORANT: f32 = 0.95;
const BEFORE_VOICED_OR_NOTHING: f32 = 1.2;
const CONSONANT_WITHIN_WORD: f32 = 0.85;
const UNSTRESSED: f32 = 0.65;
const UNSTRESSED_MINIMUM: f32 = 0.75;
/// For each neighbour that is a consonant too.
const IN_CLUSTER: f32 = 0.7;
/// The hiss of "ch", "j" or a German "z" is short, minimum and all.
const IN_AFFRICATE: f32 = 0.8;
/// The share of its aspiration by which a sound grows.
const ASPIRATION_ADDED: f32 = 0.65;

/// A sound in its phrase.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub phoneme: &'static Phoneme,
    /// A consonant has the stress of the vowel that it leads up to.
    pub stress: Stress,
    pub milliseconds: f32,
    /// Milliseconds of breath at its start, after a voiceless stop: the voice onset time.
    pub aspiration: f32,
}

/// A phone and where it stands.
struct Slot<'a> {
    word: &'a [Phone],
    index: usize,
    is_last_word: bool,
}

/// `pace` is a factor on the speed.
pub fn segments(
    words: &[Vec<Phone>],
    ending: Ending,
    language: Language,
    pace: f32,
) -> Vec<Segment> {
    let mut slots = Vec::new();
    for (number, word) in words.iter().enumerate() {
        let is_last_word = number + 1 == words.len();
        slots.extend((0..word.len()).map(|index| Slot { word, index, is_last_word }));
    }
    let segment = |(index, slot): (usize, &Slot)| {
        let before = index.checked_sub(1).map(|index| &slots[index]);
        let takes_breath = slot.phoneme().is_sonorant() || slot.phoneme().symbol == "ʁ";
        let aspiration = before.filter(|_| takes_breath).map_or(0.0, aspiration);
        let neighbours = [before, slots.get(index + 1)].map(|slot| slot.map(Slot::phoneme));
        let length = milliseconds(slot, neighbours, ending, language);
        let milliseconds = length / pace + aspiration * ASPIRATION_ADDED;
        Segment { phoneme: slot.phoneme(), stress: slot.stress(), milliseconds, aspiration }
    };
    slots.iter().enumerate().map(segment).collect()
}

/// The silence after a phrase, in milliseconds.
pub fn pause(ending: Ending) -> f32 {
    if ending == Ending::Comma { COMMA_PAUSE } else { SENTENCE_PAUSE }
}

impl Slot<'_> {
    fn phoneme(&self) -> &'static Phoneme {
        self.word[self.index].phoneme
    }

    fn later(&self) -> &[Phone] {
        &self.word[self.index + 1..]
    }

    fn is_in_last_rhyme(&self) -> bool {
        vowels(self.later()) == 0
    }

    fn stress(&self) -> Stress {
        let ahead = &self.word[self.index..];
        let Some(distance) = ahead.iter().position(|phone| phone.phoneme.is_vowel()) else {
            return Stress::Weak;
        };
        let is_onset = distance <= 1
            || vowels(&self.word[..self.index]) == 0
            || (distance == 2
                && self.phoneme().is_obstruent()
                && ahead[1].phoneme.is_among("l ɹ ʁ w j"));
        // Even a small word is not swallowed when it ends the phrase.
        let is_exposed = self.is_last_word && vowels(self.word) == 1;
        match ahead[distance].stress {
            stress if is_exposed => stress.max(Stress::Secondary),
            stress if is_onset => stress,
            _ => Stress::Weak,
        }
    }
}

fn vowels(phones: &[Phone]) -> usize {
    phones.iter().filter(|phone| phone.phoneme.is_vowel()).count()
}

fn milliseconds(
    slot: &Slot,
    neighbours: [Option<&Phoneme>; 2],
    ending: Ending,
    language: Language,
) -> f32 {
    let phoneme = slot.phoneme();
    let [full, mut least] = phoneme.duration.map(f32::from);
    let is_final = slot.is_last_word && slot.is_in_last_rhyme();
    let mut factor = match ending {
        _ if !is_final => 1.0,
        Ending::Taunt if phoneme.is_vowel() => TAUNT_FINAL,
        _ => PHRASE_FINAL,
    };
    if slot.stress() < Stress::Secondary {
        factor *= UNSTRESSED;
        least *= UNSTRESSED_MINIMUM;
    }
    if phoneme.is_vowel() {
        factor *= vowel_factor(slot, is_final, language);
    } else {
        let consonants = neighbours.iter().flatten().filter(|other| !other.is_vowel()).count();
        factor *= IN_CLUSTER.powi(consonants as i32);
        factor *= if slot.index > 0 { CONSONANT_WITHIN_WORD } else { 1.0 };
    }
    let is_affricate = phoneme.manner == Manner::Fricative
        && slot.index > 0
        && neighbours[0].is_some_and(|before| before.is_among("t d"));
    (least + (full - least) * factor) * STRETCH * if is_affricate { IN_AFFRICATE } else { 1.0 }
}

fn vowel_factor(slot: &Slot, is_final: bool, language: Language) -> f32 {
    let shortenings = [
        (!is_final, VOWEL_WITHIN_PHRASE),
        (!slot.is_in_last_rhyme(), VOWEL_WITHIN_WORD),
        (vowels(slot.word) > 1, VOWEL_OF_LONG_WORD),
    ];
    let factor: f32 = shortenings.iter().filter(|rule| rule.0).map(|rule| rule.1).product();
    if !Habit::VowelLengthByCoda.holds_in(language) {
        return factor;
    }
    let closing = slot.later().iter().map(|phone| phone.phoneme).take_while(|one| !one.is_vowel());
    let by_coda = match closing.max_by_key(|one| one.is_obstruent()) {
        Some(coda) if !coda.is_voiced() => BEFORE_VOICELESS,
        Some(coda) if coda.is_sonorant() => BEFORE_SONORANT,
        _ => BEFORE_VOICED_OR_NOTHING,
    };
    factor * if is_final { by_coda } else { (1.0 + by_coda) / 2.0 }
}

/// The milliseconds from the burst of a stop until the voice sets in.
fn aspiration(stop: &Slot) -> f32 {
    let phoneme = stop.phoneme();
    if phoneme.manner != Manner::Stop || phoneme.is_voiced() {
        return 0.0;
    }
    let longest = if phoneme.place == Place::Lips { 50.0 } else { 55.0 };
    let follows_hiss =
        stop.word[..stop.index].last().is_some_and(|one| one.phoneme.is_among("s ʃ"));
    let share = match stop.stress() {
        _ if follows_hiss => 0.1,
        _ if stop.later().is_empty() => 0.25,
        Stress::Primary | Stress::Secondary => 1.0,
        _ if stop.index == 0 => 0.75,
        _ => 0.45,
    };
    longest * share
}
