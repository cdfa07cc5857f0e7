//! Speech without words: a chip tone for each syllable, with the timing and melody of the voice.

use super::melody::{Syllable, interval};
use super::persona::Persona;
use super::timing::Segment;
use crate::audio::chip::{Note, Track, Wave};
use crate::audio::words::phoneme::Stress;

/// The share of its syllable that a tone fills, so that neighbours stay apart.
const LEGATO: f32 = 0.9;
/// A syllable that moves by more semitones than this slides; the others hold one note.
const SLIDE: f32 = 2.5;
/// A pulse is square for a dark vowel, and thins as the second formant rises above this.
const DARK_HERTZ: f32 = 700.0;

const HISS: Note =
    Note { wave: Wave::Noise, pitch: [9000.0; 2], seconds: 0.04, level: 0.06, decay: 0.6 };

/// The beeps for one phrase.
pub fn render(segments: &[Segment], syllables: &[Syllable], persona: &Persona) -> Vec<f32> {
    let mut track = Track::default();
    for syllable in syllables {
        track.add(syllable.start / 1000.0, tone(syllable, &segments[syllable.vowel], persona));
    }
    let mut start = 0.0;
    for segment in segments {
        if segment.phoneme.is_among("s ʃ") {
            track.add(start / 1000.0, HISS);
        }
        start += segment.milliseconds;
    }
    track.samples
}

fn tone(syllable: &Syllable, vowel: &Segment, persona: &Persona) -> Note {
    let [start, middle, end] = syllable.pitch.map(|semitones| persona.inflect(semitones));
    let semitones = if (end - start).abs() > SLIDE { [start, end] } else { [middle; 2] };
    let second_formant = f32::from(vowel.phoneme.targets[0][1]);
    let wave = persona.beeps.wave.unwrap_or(Wave::Pulse(0.5 * DARK_HERTZ / second_formant));
    Note {
        wave,
        pitch: semitones.map(|semitones| persona.beeps.hertz * interval(semitones.round())),
        seconds: (syllable.end - syllable.start) / 1000.0 * LEGATO,
        level: if vowel.stress >= Stress::Secondary { 0.36 } else { 0.22 },
        decay: persona.beeps.decay,
    }
}
