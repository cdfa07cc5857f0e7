//! Reads a tune's text.
//!
//! A tracker plays 8-bit samples on four channels: left, right, right, left. A tune is a text in
//! `assets/music/`:
//!
//! ```text
//! tempo 125
//! volume 95
//! low   = bass a1:4 a2 e2 a2 |
//! theme = lead a4:3 c5 e5:2 /a5~:8 |
//! beat  = kick:2 hat snare hat
//! chord = chip e4^58:6 r:2
//! play low theme beat chord
//! ```
//!
//! `name =` begins a pattern, which may go on over several lines. Each `play` adds a pattern to every
//! channel, and repeats the shorter ones. A bar has four beats of four rows unless `bar 3 x 4` says
//! otherwise.
//!
//! | In a pattern | Means |
//! |---|---|
//! | `c4`, `f#5`, `bb2`, `r` | Notes, from middle C; a rest |
//! | `lead` | The instrument from here on. A drum's name strikes it. |
//! | `theme` | An earlier pattern |
//! | `\|` | Checks that a bar is full |
//! | `/` before a note | Slides into it |
//!
//! These marks follow a note, drum or pattern, in this order:
//!
//! | Mark | Means |
//! |---|---|
//! | `+5`, `-12` | Transposed by semitones |
//! | `^47` | An arpeggio with the notes 4 and 7 semitones up, in hexadecimal |
//! | `~` | Vibrato |
//! | `>-12` | Bends by semitones while held |
//! | `@60` | Percent of the volume |
//! | `:3` | Rows that it lasts, and the following notes too |
//!
//! # Instruments
//!
//! A row of `instruments.txt` makes each sample. Two numbers give a value at its start and its end.
//!
//! | Setting | Means |
//! |---|---|
//! | `pulse`, `saw`, `saws`, `fm` | The wave, or else a sine: width in percent; one saw; two out of tune; a ratio, then depth |
//! | `cycles`, `round` | Its length in periods. The last repeats or, with `round`, all of them, there and back. |
//! | `tone`, `noise` | The harmonic above which it is damped; percent of noise |
//! | `drop` | A drum's hertz |
//! | `envelope` | Milliseconds of attack and decay, percent sustained, milliseconds of release |
//! | `volume` | Percent |
//!
//! `cargo test --lib music` names any mistake with its line, and measures key, tempo, loudness,
//! clipping and the seam.

use super::instrument::Instrument;
use crate::audio::rate::SAMPLE_RATE;

pub const CHANNELS: usize = 4;
/// The window's sound library loops cleanly only over whole blocks of so many frames.
const LOOP_BLOCK: usize = 4096;
const OCTAVE: i16 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Note {
    /// Its place in [`Score::instruments`]. A pattern may leave it to those that use it.
    pub instrument: Option<usize>,
    /// Semitones above middle C.
    pub pitch: i16,
    /// The semitones above it of two more notes that take turns with it.
    pub arpeggio: [u8; 2],
    pub has_vibrato: bool,
    /// Whether it slides in from the note before.
    pub slides: bool,
    /// The semitones that it moves while it is held.
    pub bend: i16,
    pub volume: f32,
}

/// A note or a rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub note: Option<Note>,
    pub rows: usize,
}

#[derive(Debug)]
pub struct Score {
    /// Beats a minute.
    pub tempo: usize,
    pub beats_per_bar: usize,
    pub rows_per_beat: usize,
    pub volume: f32,
    pub instruments: Vec<Instrument>,
    /// All are of the same length.
    pub channels: [Vec<Step>; CHANNELS],
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {problem}: {word}")]
pub struct Mistake {
    line: usize,
    word: String,
    problem: &'static str,
}

struct Reader<'a> {
    score: Score,
    /// The text of `instruments.txt`.
    catalogue: &'a str,
    instrument_names: Vec<&'a str>,
    /// The last is the one being written.
    patterns: Vec<(&'a str, Vec<Step>)>,
    instrument: Option<usize>,
    /// The length of a note that gives none.
    rows: usize,
}

impl Score {
    pub fn read(text: &str, catalogue: &str) -> Result<Score, Mistake> {
        let score = Score {
            tempo: 125,
            beats_per_bar: 4,
            rows_per_beat: 4,
            volume: 1.0,
            instruments: Vec::new(),
            channels: Default::default(),
        };
        let (instrument_names, patterns) = Default::default();
        let mut reader =
            Reader { score, catalogue, instrument_names, patterns, instrument: None, rows: 1 };
        for (line, row) in (1..).zip(text.lines()) {
            let words: Vec<_> =
                row.split_ascii_whitespace().take_while(|word| !word.starts_with("//")).collect();
            let mistake = |(word, problem): (&str, _)| Mistake { line, word: word.into(), problem };
            reader.read_line(&words).map_err(mistake)?;
        }
        Ok(reader.score)
    }

    pub fn rows(&self) -> usize {
        rows_of(&self.channels[0])
    }

    /// A loop is stretched to whole blocks, by a thousandth or so.
    pub fn frames(&self, loops: bool) -> usize {
        let rows_per_minute = (self.tempo * self.rows_per_beat) as u64;
        let frames = (self.rows() as u64 * 60 * u64::from(SAMPLE_RATE) / rows_per_minute) as usize;
        if loops { frames.next_multiple_of(LOOP_BLOCK) } else { frames }
    }
}

type Problem<'a> = (&'a str, &'static str);

impl<'a> Reader<'a> {
    fn read_line(&mut self, words: &[&'a str]) -> Result<(), Problem<'a>> {
        let number = |word: &'a str| count(word).ok_or((word, "not a number above 0"));
        match *words {
            ["tempo", tempo] => self.score.tempo = number(tempo)?,
            ["volume", percent] => self.score.volume = number(percent)? as f32 / 100.0,
            ["bar", beats, "x", rows] => {
                (self.score.beats_per_bar, self.score.rows_per_beat) =
                    (number(beats)?, number(rows)?);
            }
            ["play", ref parts @ ..] => self.play(parts)?,
            [name, "=", ref words @ ..] => {
                self.patterns.push((name, Vec::new()));
                (self.instrument, self.rows) = (None, 1);
                self.write(words)?;
            }
            _ => self.write(words)?,
        }
        Ok(())
    }

    /// Adds a pattern to each channel. A short one repeats for as long as the longest lasts.
    fn play(&mut self, parts: &[&'a str]) -> Result<(), Problem<'a>> {
        if parts.len() != CHANNELS {
            return Err(("play", "four patterns must follow"));
        }
        self.instrument = None;
        let mut patterns = Vec::new();
        for &part in parts {
            self.rows = 1;
            patterns.push(self.steps(part).ok_or((part, "no such pattern"))?);
        }
        let longest = patterns.iter().map(|steps| rows_of(steps)).max().unwrap_or(0);
        for ((channel, steps), &part) in self.score.channels.iter_mut().zip(patterns).zip(parts) {
            if steps.is_empty() || longest % rows_of(&steps) != 0 {
                return Err((part, "does not fill the longest pattern evenly"));
            }
            if steps.iter().any(|step| step.note.is_some_and(|note| note.instrument.is_none())) {
                return Err((part, "has no instrument"));
            }
            channel.extend(steps.repeat(longest / rows_of(&steps)));
        }
        Ok(())
    }

    fn write(&mut self, words: &[&'a str]) -> Result<(), Problem<'a>> {
        let bar = self.score.beats_per_bar * self.score.rows_per_beat;
        for &word in words {
            let steps = match self.instrument_named(word) {
                Some(index) if !self.score.instruments[index].is_drum() => {
                    self.instrument = Some(index);
                    continue;
                }
                _ if word == "|" => Vec::new(),
                _ => self.steps(word).ok_or((word, "no note, instrument or pattern"))?,
            };
            let (_, pattern) = self.patterns.last_mut().ok_or((word, "outside a pattern"))?;
            pattern.extend(steps);
            if word == "|" && !rows_of(pattern).is_multiple_of(bar) {
                return Err((word, "the bar is too long or too short"));
            }
        }
        Ok(())
    }

    /// What a note, a rest, a drum or a pattern stands for, with the marks after its name.
    fn steps(&mut self, word: &'a str) -> Option<Vec<Step>> {
        let (word, rows) = split_mark(word, ':');
        let (word, volume) = split_mark(word, '@');
        let (word, bend) = split_mark(word, '>');
        let (word, vibrato) = split_mark(word, '~');
        let (word, arpeggio) = split_mark(word, '^');
        let (word, shift) = word.split_at(word.find(['+', '-']).unwrap_or(word.len()));
        let name = word.trim_start_matches('/');
        self.rows = rows.map_or(Some(self.rows), count)?;

        let mut steps = self.named(name)?;
        for note in steps.iter_mut().filter_map(|step| step.note.as_mut()) {
            note.instrument = note.instrument.or(self.instrument);
            note.pitch += if shift.is_empty() { 0 } else { shift.parse().ok()? };
            note.volume *= volume.map_or(Some(100), count)? as f32 / 100.0;
            note.bend = bend.map_or(Some(note.bend), |bend| bend.parse().ok())?;
            note.has_vibrato |= vibrato.is_some();
            note.slides |= name != word;
            if let Some(digits) = arpeggio {
                let both = u8::from_str_radix(digits, 16).ok()?;
                note.arpeggio = [both >> 4, both & 0xF];
            }
        }
        Some(steps)
    }

    fn named(&mut self, name: &'a str) -> Option<Vec<Step>> {
        if let Some((_, steps)) = self.patterns.iter().find(|(known, _)| *known == name) {
            return Some(steps.clone());
        }
        let plain = Note { volume: 1.0, ..Note::default() };
        let note = match (name, pitch(name)) {
            ("r", _) => None,
            (_, Some(pitch)) => Some(Note { pitch, ..plain }),
            _ => Some(Note { instrument: Some(self.instrument_named(name)?), ..plain }),
        };
        Some(vec![Step { note, rows: self.rows }])
    }

    /// Takes it into the score when it is first named.
    fn instrument_named(&mut self, name: &'a str) -> Option<usize> {
        if !name.bytes().all(|letter| letter.is_ascii_lowercase()) || name == "r" {
            return None;
        }
        self.instrument_names.iter().position(|known| *known == name).or_else(|| {
            let mut rows = self.catalogue.lines();
            let settings = rows.find_map(|row| row.strip_prefix(name)?.strip_prefix(' '))?;
            self.score.instruments.push(Instrument::read(settings)?);
            self.instrument_names.push(name);
            Some(self.instrument_names.len() - 1)
        })
    }
}

fn rows_of(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.rows).sum()
}

fn count(digits: &str) -> Option<usize> {
    usize::try_from(digits.parse::<i16>().ok()?).ok().filter(|&count| count > 0)
}

fn split_mark(word: &str, mark: char) -> (&str, Option<&str>) {
    word.split_once(mark).map_or((word, None), |(before, after)| (before, Some(after)))
}

/// Of a name such as `c4`, which is middle C, `f#5` or `bb2`.
fn pitch(name: &str) -> Option<i16> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let step = b"c d ef g a b".iter().position(|&known| known == letter)? as i16;
    Some((char::from(octave).to_digit(10)? as i16 - 4) * OCTAVE + step + accidental)
}
