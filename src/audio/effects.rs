//! The sounds that are not speech.

use super::chip::{Note, Track, Wave};
use super::snake_effects::SnakeEffect;
use super::speech::melody;
use crate::engine::{Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A disc is put down, and each turned one ticks this many seconds later. One sound holds them
    /// all, because a speaker starts sounds too coarsely for a ripple.
    Move {
        /// It sounds from there, and a corner rings.
        square: Option<Square>,
        ticks: Vec<f32>,
    },
    /// An illegal move.
    Buzz,
    /// A gadget.
    Click,
    /// A floppy drive takes a disk and reads it, in about a second and a half.
    Floppy,
    /// The drive's head crosses so many tracks, at 12 ms each: for a boot longer than `Floppy`.
    Seek(u8),
    /// A dot-matrix printer does a few lines, in about a second and a half.
    Printer,
    /// A clock, softly: time is short.
    TickTock,
    Success,
    Failure,
    Snake(SnakeEffect),
    /// So many discs are counted, each this many seconds after the last and a little higher.
    Count {
        discs: u8,
        interval: f32,
    },
    /// The first, second or third star arrives.
    Star(u8),
    /// The player has won a game.
    Win,
    /// The player has lost one, and is consoled.
    Loss,
}

const SQUARE: Wave = Wave::Pulse(0.5);
const REED: Wave = Wave::Pulse(0.25);

const KNOCK: Note = struck(Wave::Triangle, [330.0, 130.0], 0.08, 0.25);
/// A disc lands: the board's deep ring, and a short knock that small loudspeakers can play too.
const THUD: [Note; 3] = [
    struck(Wave::Triangle, [150.0, 55.0], 0.14, 0.24),
    struck(Wave::Triangle, [380.0, 170.0], 0.05, 0.12),
    struck(Wave::Noise, [2600.0, 700.0], 0.02, 0.07),
];
const CHIME: Note = struck(Wave::Triangle, [0.0; 2], 0.3, 0.15);
const TRUMPET: Note = Note { decay: 0.6, ..struck(REED, [0.0; 2], 0.0, 0.3) };
const FLUTE: Note = Note { decay: 0.7, ..struck(Wave::Triangle, [0.0; 2], 0.0, 0.2) };
const BASS: Note = Note { level: 0.11, ..FLUTE };
const CLACK: Note = struck(Wave::Noise, [7000.0, 3000.0], 0.015, 0.12);
const TICK: Note = struck(SQUARE, [880.0, 880.0], 0.028, 0.24);
const CLICK: Note = struck(REED, [1800.0, 1200.0], 0.012, 0.25);
const ESCAPEMENT: Note = struck(Wave::Triangle, [700.0, 700.0], 0.06, 0.12);
const BUZZ: Note = Note { decay: 0.15, ..struck(REED, [104.0, 92.0], 0.1, 0.3) };
const MOTOR: Note = Note { decay: 0.3, ..struck(Wave::Noise, [300.0, 700.0], 1.35, 0.05) };
const HEAD_STEP: Note = struck(REED, [190.0, 150.0], 0.016, 0.35);

const BELL: Note = struck(Wave::Triangle, [0.0; 2], 0.7, 0.05);
const NEEDLES: Note =
    Note { decay: 0.1, ..struck(Wave::Pulse(0.12), [1150.0, 1100.0], 0.035, 0.16) };
const CARRIAGE: Note = Note { decay: 0.4, ..struck(Wave::Saw, [240.0, 380.0], 0.12, 0.2) };

/// How much softer a disc at the side of the board is in the other ear.
const WIDTH: f32 = 0.7;
/// A corner rings in open fifths, after the thud: seconds, and semitones above middle C.
const CORNER: [(f32, i32); 3] = [(0.07, 7), (0.14, 14), (0.21, 19)];
/// The words in each line that the printer does, and its seconds.
const PRINTED_LINES: [u8; 3] = [7, 5, 7];
const LINE_SECONDS: f32 = 0.5;
const SEMITONE: f32 = 1.059_463;
const MIDDLE_C: f32 = 261.63;
/// Ticks closer than this are heard as one, and would only add up to a loud one.
const TICK_SPACING: f32 = 0.02;
const HIGHEST_TICK: usize = 14;

/// Semitones above middle C, and seconds.
const FANFARE: [(i32, f32); 4] = [(12, 0.08), (16, 0.08), (19, 0.08), (24, 0.3)];
const LAMENT: [(i32, f32); 4] = [(-2, 0.15), (-3, 0.15), (-4, 0.15), (-5, 0.4)];
const VICTORY: [(i32, f32); 7] =
    [(7, 0.11), (12, 0.11), (16, 0.11), (19, 0.22), (16, 0.11), (19, 0.11), (24, 0.55)];
const VICTORY_BASS: [(i32, f32); 4] = [(-12, 0.33), (-8, 0.22), (-5, 0.22), (0, 0.55)];
/// It steps down, but comes to rest in the major.
const SOLACE: [(i32, f32); 4] = [(9, 0.24), (8, 0.24), (7, 0.24), (4, 0.6)];
const SOLACE_BASS: [(i32, f32); 2] = [(-7, 0.48), (-12, 0.84)];
/// The stars climb a major chord. Each is its note, the fifth above and the octave.
const STARS: [i32; 3] = [19, 23, 26];
const SPARKLE: [(f32, i32); 3] = [(0.0, 0), (0.05, 7), (0.1, 12)];
/// The semitones by which a count rises over a full board.
const COUNT_RISE: f32 = 24.0;
/// When the drive's head sets off, how many tracks it crosses, and seconds for each.
const SEEKS: [(f32, u8, f32); 4] =
    [(0.3, 14, 0.012), (0.6, 3, 0.11), (0.98, 9, 0.012), (1.2, 2, 0.11)];

const fn struck(wave: Wave, pitch: [f32; 2], seconds: f32, level: f32) -> Note {
    Note { wave, pitch, seconds, level, decay: 1.0 }
}

impl Effect {
    pub fn samples(&self) -> Vec<f32> {
        let notes = match self {
            Effect::Move { square: Some(square), ticks }
                if SquareSet::CORNERS.contains(*square) =>
            {
                [ripple(ticks), corner()].concat()
            }
            Effect::Move { ticks, .. } => ripple(ticks),
            Effect::Printer => printer(),
            Effect::Buzz => vec![(0.0, BUZZ), (0.13, BUZZ)],
            Effect::Click => vec![(0.0, CLICK)],
            Effect::Floppy => floppy(),
            Effect::Seek(tracks) => {
                (0..*tracks).map(|track| (f32::from(track) * 0.012, HEAD_STEP)).collect()
            }
            Effect::TickTock => {
                vec![(0.0, ESCAPEMENT), (0.22, Note { pitch: held(12), ..ESCAPEMENT })]
            }
            Effect::Success => tune(&FANFARE, TRUMPET),
            Effect::Failure => tune(&LAMENT, TRUMPET),
            Effect::Snake(effect) => effect.notes(),
            Effect::Count { discs, interval } => count(*discs, *interval),
            Effect::Star(number) => star(*number),
            Effect::Win => {
                [tune(&VICTORY, Note { level: 0.26, ..TRUMPET }), tune(&VICTORY_BASS, BASS)]
                    .concat()
            }
            Effect::Loss => [tune(&SOLACE, FLUTE), tune(&SOLACE_BASS, BASS)].concat(),
        };
        let mut track = Track::default();
        for (at, note) in notes {
            track.add(at, note);
        }
        track.samples
    }

    /// The factors for left and right.
    pub fn balance(&self) -> [f32; 2] {
        let Effect::Move { square: Some(square), .. } = self else { return [1.0; 2] };
        let to_the_right = (f32::from(square.column()) - 3.5) / 3.5 * WIDTH;
        [1.0 - to_the_right.max(0.0), 1.0 + to_the_right.min(0.0)]
    }
}

/// Each tick is a semitone above the last, so a big flip is heard climbing.
fn ripple(ticks: &[f32]) -> Vec<(f32, Note)> {
    let mut notes = THUD.map(|note| (0.0, note)).to_vec();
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

fn corner() -> Vec<(f32, Note)> {
    CORNER.map(|(at, semitones)| (at, Note { pitch: held(semitones), ..BELL })).to_vec()
}

fn printer() -> Vec<(f32, Note)> {
    let mut notes = Vec::new();
    for (line, words) in (0_u8..).zip(PRINTED_LINES) {
        let start = f32::from(line) * LINE_SECONDS;
        notes.extend((0..words).map(|word| (start + f32::from(word) * 0.048, NEEDLES)));
        notes.extend([(start + 0.35, CARRIAGE), (start + 0.47, CLACK)]);
    }
    notes
}

fn floppy() -> Vec<(f32, Note)> {
    let mut notes = vec![(0.0, CLACK), (0.07, KNOCK), (0.07, CLACK), (0.15, MOTOR)];
    for (start, tracks, pace) in SEEKS {
        notes.extend((0..tracks).map(|track| (start + f32::from(track) * pace, HEAD_STEP)));
    }
    notes
}

fn count(discs: u8, interval: f32) -> Vec<(f32, Note)> {
    let tick = |index: u8| {
        let rise = COUNT_RISE * f32::from(index) / 64.0;
        let pitch = [1.5 * MIDDLE_C * melody::interval(rise); 2];
        (f32::from(index) * interval, Note { pitch, seconds: TICK.seconds.min(interval), ..TICK })
    };
    (0..discs).map(tick).collect()
}

fn star(number: u8) -> Vec<(f32, Note)> {
    let root = STARS[usize::from(number).clamp(1, STARS.len()) - 1];
    SPARKLE.map(|(at, step)| (at, Note { pitch: held(root + step), ..CHIME })).to_vec()
}

fn tune(melody: &[(i32, f32)], instrument: Note) -> Vec<(f32, Note)> {
    let mut end = 0.0;
    let note = |&(semitones, seconds): &(i32, f32)| {
        end += seconds;
        (end - seconds, Note { pitch: held(semitones), seconds, ..instrument })
    };
    melody.iter().map(note).collect()
}

/// The pitch of a note that stays so many semitones above middle C.
fn held(semitones: i32) -> [f32; 2] {
    [MIDDLE_C * SEMITONE.powi(semitones); 2]
}
