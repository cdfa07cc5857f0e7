//! The sounds that are not speech.

use super::chip::{Note, Track, Wave};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A disc is put down, and each turned one ticks this many seconds later. One sound holds them
    /// all, because a speaker starts sounds too coarsely for a ripple.
    Move {
        ticks: Vec<f32>,
    },
    /// An illegal move.
    Buzz,
    /// A gadget.
    Click,
    /// A floppy drive takes a disk and reads it, in about a second and a half.
    Floppy,
    Success,
    Failure,
    /// A snake bites.
    Bite,
}

const SQUARE: Wave = Wave::Pulse(0.5);
const REED: Wave = Wave::Pulse(0.25);

const THUD: Note = struck(Wave::Triangle, [330.0, 130.0], 0.08, 0.25);
const CLACK: Note = struck(Wave::Noise, [7000.0, 3000.0], 0.015, 0.12);
const TICK: Note = struck(SQUARE, [880.0, 880.0], 0.028, 0.24);
const CLICK: Note = struck(REED, [1800.0, 1200.0], 0.012, 0.25);
const BUZZ: Note = Note { decay: 0.15, ..struck(REED, [104.0, 92.0], 0.1, 0.3) };
const MOTOR: Note = Note { decay: 0.3, ..struck(Wave::Noise, [300.0, 700.0], 1.35, 0.05) };
const HEAD_STEP: Note = struck(REED, [190.0, 150.0], 0.016, 0.35);
const CRUNCH: Note = struck(Wave::Noise, [5000.0, 900.0], 0.06, 0.25);
const GULP: Note = struck(Wave::Triangle, [420.0, 140.0], 0.1, 0.3);

const SEMITONE: f32 = 1.059_463;
const MIDDLE_C: f32 = 261.63;
/// Ticks closer than this are heard as one, and would only add up to a loud one.
const TICK_SPACING: f32 = 0.02;
const HIGHEST_TICK: usize = 14;

/// Semitones above middle C, and seconds.
const FANFARE: [(i32, f32); 4] = [(12, 0.08), (16, 0.08), (19, 0.08), (24, 0.3)];
const LAMENT: [(i32, f32); 4] = [(-2, 0.15), (-3, 0.15), (-4, 0.15), (-5, 0.4)];
/// When the drive's head sets off, how many tracks it crosses, and seconds for each.
const SEEKS: [(f32, u8, f32); 4] =
    [(0.3, 14, 0.012), (0.6, 3, 0.11), (0.98, 9, 0.012), (1.2, 2, 0.11)];

const fn struck(wave: Wave, pitch: [f32; 2], seconds: f32, level: f32) -> Note {
    Note { wave, pitch, seconds, level, decay: 1.0 }
}

impl Effect {
    pub fn samples(&self) -> Vec<f32> {
        let notes = match self {
            Effect::Move { ticks } => ripple(ticks),
            Effect::Buzz => vec![(0.0, BUZZ), (0.13, BUZZ)],
            Effect::Click => vec![(0.0, CLICK)],
            Effect::Floppy => floppy(),
            Effect::Success => tune(&FANFARE),
            Effect::Failure => tune(&LAMENT),
            Effect::Bite => vec![(0.0, CRUNCH), (0.07, CRUNCH), (0.11, GULP)],
        };
        let mut track = Track::default();
        for (at, note) in notes {
            track.add(at, note);
        }
        track.samples
    }
}

/// Each tick is a semitone above the last, so a big flip is heard climbing.
fn ripple(ticks: &[f32]) -> Vec<(f32, Note)> {
    let mut notes = vec![(0.0, THUD), (0.0, CLACK)];
    // A handful of ticks does not earn the page the weight of a sorting routine.
    let mut in_order: Vec<f32> = Vec::new();
    for &tick in ticks {
        in_order.insert(in_order.partition_point(|&earlier| earlier < tick), tick);
    }
    let mut earliest = TICK_SPACING;
    for (index, wanted) in in_order.into_iter().enumerate() {
        let at = wanted.max(earliest);
        let pitch = TICK.pitch.map(|hertz| hertz * SEMITONE.powi(index.min(HIGHEST_TICK) as i32));
        notes.push((at, Note { pitch, ..TICK }));
        earliest = at + TICK_SPACING;
    }
    notes
}

fn floppy() -> Vec<(f32, Note)> {
    let mut notes = vec![(0.0, CLACK), (0.07, THUD), (0.07, CLACK), (0.15, MOTOR)];
    for (start, tracks, pace) in SEEKS {
        notes.extend((0..tracks).map(|track| (start + f32::from(track) * pace, HEAD_STEP)));
    }
    notes
}

fn tune(melody: &[(i32, f32)]) -> Vec<(f32, Note)> {
    let mut end = 0.0;
    let note = |&(semitones, seconds): &(i32, f32)| {
        let pitch = [MIDDLE_C * SEMITONE.powi(semitones); 2];
        end += seconds;
        (end - seconds, Note { wave: REED, pitch, seconds, level: 0.3, decay: 0.6 })
    };
    melody.iter().map(note).collect()
}
