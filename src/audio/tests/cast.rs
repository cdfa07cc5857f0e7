//! The opponents' voices, measured on their sound.

use super::sound::{RATE, power_at};
use super::*;
use crate::audio::{Book, Persona, Utterance, Voice};
use crate::engine::Level;

/// All of it is voiced.
const SENTENCE: &str = "Only a million men will ever know why we were away all year.";
const STRETCH: usize = 2048;

fn sound(level: Level, voice: Voice) -> Vec<f32> {
    Utterance::new(SENTENCE, English, voice, Persona::of(Some(level))).finish()
}

/// The median over the sound, by autocorrelation within half an octave of `near`.
fn pitch(samples: &[f32], near: f32) -> f32 {
    let pitch_of = |stretch: &[f32]| {
        let likeness = |lag| stretch.iter().zip(&stretch[lag..]).map(|(a, b)| a * b).sum::<f32>();
        let lags = (RATE / near / 1.4) as usize..(RATE / near * 1.4) as usize;
        RATE / lags.map(|lag| (lag, likeness(lag))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
            as f32
    };
    let mut pitches: Vec<_> = samples.chunks_exact(STRETCH).step_by(2).map(pitch_of).collect();
    pitches.sort_by(f32::total_cmp);
    pitches[pitches.len() / 2]
}

fn semitones(one: f32, other: f32) -> f32 {
    12.0 * (one / other).log2().abs()
}

#[test]
fn each_voice_has_its_pitch_and_no_two_are_alike_in_pitch_and_pace() {
    let measure = |level| {
        let (samples, wanted) = (sound(level, Voice::Speech), Persona::of(Some(level)).hertz);
        let found = pitch(&samples, wanted);
        // A lively melody lifts the median.
        assert!(semitones(found, wanted) < 3.5, "{level}: {found} Hz");
        (level, found, samples.len() as f32)
    };
    let voices: Vec<_> = Level::all().map(measure).collect();
    for (index, &(one, hertz, length)) in voices.iter().enumerate() {
        for &(other, other_hertz, other_length) in &voices[..index] {
            let paces_differ = (length / other_length).ln().abs() > 0.05;
            assert!(semitones(hertz, other_hertz) > 2.0 || paces_differ, "{one} and {other}");
        }
    }
}

#[test]
fn no_two_opponents_beep_on_the_same_note() {
    let keynotes: Vec<_> = Level::all().map(|level| Persona::of(Some(level)).beeps.hertz).collect();
    for (index, (level, &keynote)) in Level::all().zip(&keynotes).enumerate() {
        assert!(semitones(pitch(&sound(level, Voice::Beeps), keynote), keynote) < 2.5, "{level}");
        assert!(keynotes[..index].iter().all(|&other| semitones(keynote, other) > 0.9), "{level}");
    }
}

#[test]
fn giga_1_has_the_narrators_voice() {
    assert_eq!(Persona::of(Some(Level::Giga1)), Persona::NARRATOR);
}

#[test]
fn size_band_and_treble_shift_the_spectrum() {
    let brightness = |persona: Persona| {
        let monotone = Persona { hertz: 100.0, melody: 0.0, ..persona };
        let samples = Utterance::new("Ah", English, Voice::Speech, monotone).finish();
        let powers: Vec<_> = (1..50).map(|n| (n as f32, power_at(&samples, n * 100))).collect();
        let weighted: f32 = powers.iter().map(|(harmonic, power)| harmonic * power).sum();
        weighted / powers.iter().map(|(_, power)| power).sum::<f32>()
    };
    let plain = Persona::NARRATOR;
    let usual = brightness(plain);
    for brighter in [
        Persona { size: 0.85, ..plain },
        Persona { band: [450.0, 0.0], ..plain },
        Persona { treble: 0.5, ..plain },
    ] {
        assert!(brightness(brighter) > 1.05 * usual, "{brighter:?}");
    }
    for darker in [Persona { size: 1.15, ..plain }, Persona { band: [0.0, 1500.0], ..plain }] {
        assert!(brightness(darker) < 0.95 * usual, "{darker:?}");
    }
}

#[test]
fn every_opponent_has_eighty_lines_on_the_same_topics() {
    for language in Language::ALL {
        let counts = |level| {
            let topics = Book::Own(level).topics(language);
            let shared = topics.filter(|(it, _)| !["certificate", "system-failure"].contains(it));
            Vec::from_iter(shared.map(|(topic, lines)| (topic, lines.len())))
        };
        assert!(counts(Level::Giga1).iter().map(|(_, count)| count).sum::<usize>() >= 80);
        for level in Level::all() {
            assert_eq!(counts(level), counts(Level::Giga1), "{level}");
        }
    }
}
