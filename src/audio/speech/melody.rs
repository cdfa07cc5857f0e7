//! The pitch of each syllable, by its stress and the kind of sentence.
//!
//! Pitches are semitones above or below the speaker's own.

use super::timing::Segment;
use crate::audio::words::phoneme::Stress;
use crate::audio::words::reading::Ending;

/// How far the baseline sinks over a phrase.
const DECLINATION: f32 = 2.0;
/// The height of a phrase's first accent above the baseline, and that of the later ones.
const FIRST_ACCENT: f32 = 4.5;
const LATER_ACCENT: f32 = 3.2;
/// The share of an accent's height that is left after each syllable.
const SAG: f32 = 0.45;

/// The voiced core of a syllable.
#[derive(Clone, Copy, Debug)]
pub struct Syllable {
    /// The index of its vowel among the segments.
    pub vowel: usize,
    /// Milliseconds into the phrase.
    pub start: f32,
    pub end: f32,
    /// At its start, middle and end.
    pub pitch: [f32; 3],
}

/// The tune from the last accent on: the pitch on it, just after it, and at the very end.
fn cadence(ending: Ending) -> [f32; 3] {
    match ending {
        Ending::Comma => [2.5, -1.0, 0.5],
        Ending::Statement => [2.2, -2.5, -5.5],
        Ending::Exclamation => [6.0, 0.0, -5.0],
        Ending::Question => [-1.5, 1.5, 8.0],
        // The falling minor third of every playground.
        Ending::Taunt => [6.0, 3.0, 3.0],
    }
}

pub fn syllables(segments: &[Segment], ending: Ending) -> Vec<Syllable> {
    let mut syllables = spans(segments);
    let is_accented = |syllable: &Syllable| segments[syllable.vowel].stress == Stress::Primary;
    let last_accent = syllables.iter().rposition(is_accented);
    let nucleus = last_accent.unwrap_or(syllables.len().saturating_sub(1));
    let (head, tail) = syllables.split_at_mut(nucleus);

    let (mut height, mut next_accent) = (0.0, FIRST_ACCENT);
    for (index, syllable) in head.iter_mut().enumerate() {
        let baseline = -DECLINATION * index as f32 / nucleus as f32;
        let shape = if is_accented(syllable) {
            height = std::mem::replace(&mut next_accent, LATER_ACCENT);
            [0.5, 0.9, 1.0]
        } else {
            [(1.0 + SAG) / 2.0, SAG * 1.2, SAG]
        };
        syllable.pitch = shape.map(|share| baseline + height * share);
        height *= shape[2];
    }
    close(tail, cadence(ending));
    syllables
}

/// Spreads a cadence over the last accented syllable and those after it.
fn close(syllables: &mut [Syllable], [peak, turn, end]: [f32; 3]) {
    match syllables {
        [] => {}
        [only] => only.pitch = [peak, (peak + turn) / 2.0, end],
        [accented, tail @ ..] => {
            accented.pitch = [peak - 1.0, peak, (2.0 * peak + turn) / 3.0];
            let step = (end - turn) / tail.len() as f32;
            for (index, syllable) in tail.iter_mut().enumerate() {
                syllable.pitch = [0.0, 0.5, 1.0].map(|part| turn + step * (index as f32 + part));
            }
        }
    }
}

/// Each vowel, with a sonorant that closes its syllable.
fn spans(segments: &[Segment]) -> Vec<Syllable> {
    let mut syllables: Vec<Syllable> = Vec::new();
    let mut start = 0.0;
    for (index, segment) in segments.iter().enumerate() {
        let end = start + segment.milliseconds;
        let leads_vowel = segments.get(index + 1).is_some_and(|next| next.phoneme.is_vowel());
        if segment.phoneme.is_vowel() {
            let start = start + segment.aspiration;
            syllables.push(Syllable { vowel: index, start, end, pitch: [0.0; 3] });
        } else if let Some(open) = syllables.last_mut().filter(|last| last.vowel + 1 == index)
            && segment.phoneme.is_sonorant()
            && !leads_vowel
        {
            open.end = end;
        }
        start = end;
    }
    syllables
}

/// The pitch `milliseconds` into the phrase, gliding from each syllable to the next.
pub fn pitch_at(syllables: &[Syllable], milliseconds: f32) -> f32 {
    let next = syllables.partition_point(|syllable| syllable.end <= milliseconds);
    let nearby = syllables.iter().skip(next.saturating_sub(1)).take(2);
    let knots = nearby.flat_map(|&Syllable { start, end, pitch, .. }| {
        [(start, pitch[0]), ((start + end) / 2.0, pitch[1]), (end, pitch[2])]
    });
    let mut passed = None;
    for (time, pitch) in knots {
        if time > milliseconds {
            let (since, from) = passed.unwrap_or((0.0, pitch));
            return from + (pitch - from) * (milliseconds - since) / (time - since);
        }
        passed = Some((time, pitch));
    }
    passed.map_or(0.0, |(_, pitch)| pitch)
}

/// The ratio of frequencies that lie `semitones` apart.
pub fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
