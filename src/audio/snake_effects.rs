//! The sounds of Snake Battle.

use super::chip::{Note, Wave};
use super::speech::melody::interval;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnakeEffect {
    Whistle,
    /// After so many bites of the same attack. Each gulp is higher than the last.
    Bite(usize),
    /// A bite that takes the lead.
    Lead,
    /// A bite that kills.
    Knockout,
    /// The tape runs back for a second look.
    Rewind,
    /// This battle of a match, counted from 0, goes into the score.
    Tally(usize),
    /// Up the ladder, rung by rung.
    Climb,
    Champion,
}

const MIDDLE_C: f32 = 261.63;
const HIGHEST_GULP: usize = 12;
const CRUNCH: Note = note(Wave::Noise, [5000.0, 900.0], 0.06, 0.25, 1.0);
const GULP: Note = note(Wave::Triangle, [420.0, 140.0], 0.1, 0.25, 1.0);
const PEA: Note = note(Wave::Triangle, [2300.0, 2500.0], 0.03, 0.1, 0.2);
const FALL: Note = note(Wave::Pulse(0.25), [700.0, 70.0], 0.45, 0.24, 0.8);
const SPOOL: Note = note(Wave::Saw, [500.0, 1900.0], 0.06, 0.25, 0.4);
/// These play middle C.
const BELL: Note = note(Wave::Triangle, [MIDDLE_C; 2], 0.16, 0.16, 1.0);
const HORN: Note = note(Wave::Pulse(0.25), [MIDDLE_C; 2], 0.0, 0.24, 0.6);
const BASS: Note = note(Wave::Triangle, [MIDDLE_C / 2.0; 2], 0.0, 0.11, 0.6);

/// Semitones above the instrument's note, and beats.
const RUNGS: [(u8, u8); 8] = [(0, 1), (4, 1), (2, 1), (5, 1), (4, 1), (7, 1), (11, 1), (12, 5)];
/// A snake charmer's scale, which ends in the major.
const ANTHEM: [(u8, u8); 12] = [
    (7, 1),
    (8, 1),
    (11, 1),
    (12, 3),
    (11, 1),
    (12, 1),
    (14, 1),
    (15, 3),
    (14, 1),
    (15, 1),
    (19, 2),
    (24, 8),
];
const ANTHEM_BASS: [(u8, u8); 5] = [(7, 3), (0, 6), (8, 3), (7, 4), (0, 8)];
const BEAT: f32 = 0.1;

const fn note(wave: Wave, pitch: [f32; 2], seconds: f32, level: f32, decay: f32) -> Note {
    Note { wave, pitch, seconds, level, decay }
}

impl SnakeEffect {
    /// Each with its time.
    pub(super) fn notes(self) -> Vec<(f32, Note)> {
        let crunch = |rest: &[(f32, Note)]| [&[(0.0, CRUNCH), (0.07, CRUNCH)], rest].concat();
        let repeated = |note: Note, times: u8| {
            (0..times).map(|it| (f32::from(it) * note.seconds, note)).collect()
        };
        match self {
            SnakeEffect::Whistle => repeated(PEA, 10),
            SnakeEffect::Bite(streak) => crunch(&[(0.11, raised(GULP, streak.min(HIGHEST_GULP)))]),
            SnakeEffect::Lead => crunch(&[(0.13, raised(BELL, 19)), (0.22, raised(BELL, 24))]),
            SnakeEffect::Knockout => crunch(&[(0.13, FALL)]),
            SnakeEffect::Rewind => repeated(SPOOL, 5),
            SnakeEffect::Tally(battle) => vec![(0.0, raised(BELL, 12 + battle))],
            SnakeEffect::Climb => played(&RUNGS, raised(HORN, 7)),
            SnakeEffect::Champion => [played(&ANTHEM, HORN), played(&ANTHEM_BASS, BASS)].concat(),
        }
    }
}

fn raised(note: Note, semitones: usize) -> Note {
    Note { pitch: note.pitch.map(|hertz| hertz * interval(semitones as f32)), ..note }
}

fn played(melody: &[(u8, u8)], instrument: Note) -> Vec<(f32, Note)> {
    let (mut notes, mut at) = (Vec::new(), 0.0);
    for &(semitones, beats) in melody {
        let seconds = f32::from(beats) * BEAT;
        notes.push((at, Note { seconds, ..raised(instrument, semitones.into()) }));
        at += seconds;
    }
    notes
}
