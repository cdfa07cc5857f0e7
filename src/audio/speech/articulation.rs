//! Timed sounds to the synthesizer's frames: what the vocal cords, the breath and the nose do.

use std::f32::consts::TAU;

use super::formants::{self, Path};
use super::melody::{self, Syllable};
use super::persona::Persona;
use super::synthesizer::{FRAME_MILLISECONDS, Frame};
use super::timing::Segment;
use crate::audio::words::phoneme::{Manner, Phoneme, Place, Stress};

/// Levels, in decibels.
const UNSTRESSED: f32 = -2.5;
const ASPIRATION: f32 = -14.0;
const BREATH_OF_H: f32 = -19.0;
const BREATH_OF_RELEASE: f32 = -22.1;
const BREATHINESS: f32 = -38.0;
/// A voice grows louder as it rises, by this much a semitone.
const EFFORT: f32 = 0.25;

/// The formants' bandwidths in hertz.
const OPEN_BANDWIDTHS: [f32; 3] = [70.0, 95.0, 150.0];
const LATERAL_BANDWIDTHS: [f32; 3] = [80.0, 160.0, 220.0];
const NASAL_BANDWIDTHS: [f32; 3] = [100.0, 280.0, 280.0];
const OBSTRUENT_BANDWIDTHS: [f32; 3] = [100.0, 160.0, 240.0];
const BREATH_BANDWIDTHS: [f32; 3] = [320.0, 150.0, 220.0];

/// How dull the voice is behind the narrowing of a fricative.
const FRICATIVE_MUFFLING: f32 = 0.6;
/// Before a voiceless sound, the share of a voiced fricative that keeps any voice.
const FRICATIVE_VOICED_SHARE: f32 = 0.7;
/// The share of its voice that a stop loses as the pressure builds.
const CLOSURE_FADE: f32 = 0.6;
/// The strength of a burst at its start, and how much of that it loses.
const BURST_ATTACK: f32 = 1.2;
const BURST_DECAY: f32 = 0.7;
/// The strength of a burst that runs straight into another closure.
const BURST_BEFORE_CLOSURE: f32 = 0.5;
/// With the second formant above this, as in "key", a velar burst moves up to the third.
const PALATAL_HERTZ: f32 = 2000.0;

/// How far the nose is open in a vowel at the edge of a nasal, and the milliseconds it takes to
/// open before one and to close after one.
const NASALITY_AT_EDGE: f32 = 0.35;
const NASAL_REACH: [f32; 2] = [40.0, 80.0];
/// The milliseconds in which a hiss swells and dies down.
const HISS_EDGES: [f32; 2] = [30.0, 15.0];
/// The milliseconds in which the voice sets in after silence or a voiceless sound, in which it
/// gives way to a voiceless sound, and in which it fades at the end of a phrase.
const VOICE_ONSET: f32 = 12.0;
const VOICE_OFFSET: f32 = 15.0;
const VOICE_FADE: f32 = 70.0;
/// The milliseconds of breath that follow a stop at the end of a phrase.
const FINAL_RELEASE: f32 = 45.0;
/// After a voiceless sound the voice starts this many semitones high, for this many milliseconds.
const PITCH_KICK: [f32; 2] = [1.0, 40.0];
/// How much of the gap to its target the pitch closes in a frame.
const PITCH_AGILITY: f32 = 0.3;

/// A segment among its neighbours.
struct Gesture<'a> {
    segment: &'a Segment,
    path: &'a Path,
    before: Option<&'static Phoneme>,
    after: Option<&'static Phoneme>,
    breathiness: f32,
}

pub fn frames(segments: &[Segment], syllables: &[Syllable], persona: &Persona) -> Vec<Frame> {
    let paths = formants::paths(segments);
    let mut frames: Vec<Frame> = Vec::new();
    let mut start = 0.0;
    let mut semitones = persona.inflect(melody::pitch_at(syllables, 0.0));
    let breathiness = amplitude(BREATHINESS + persona.breath);
    // The cords of a higher voice snap shut more often, which would drown its consonants.
    let evenness = (Persona::NARRATOR.hertz / persona.hertz).sqrt();
    let [wobble_hertz, wobble] = persona.wobble;
    for (index, (segment, path)) in segments.iter().zip(&paths).enumerate() {
        let before = index.checked_sub(1).map(|index| segments[index].phoneme);
        let after = segments.get(index + 1).map(|next| next.phoneme);
        let gesture = Gesture { segment, path, before, after, breathiness };

        let end = start + segment.milliseconds;
        let count = ((end / FRAME_MILLISECONDS).round() as usize).saturating_sub(frames.len());
        for step in 0..count {
            let time = (step as f32 + 0.5) / count as f32 * segment.milliseconds;
            let target = melody::pitch_at(syllables, start + time) + gesture.pitch_bend(time);
            semitones += (persona.inflect(target) - semitones) * PITCH_AGILITY;
            let mut frame = gesture.frame(time);
            let swing = (TAU * wobble_hertz * (start + time) / 1000.0).sin();
            frame.pitch = persona.hertz * melody::interval(semitones + wobble * swing);
            frame.voicing *= amplitude(semitones * EFFORT) * evenness;
            frames.push(frame);
        }
        start = end;
    }
    if segments.last().is_some_and(|last| last.phoneme.manner == Manner::Stop) {
        release(&mut frames);
    }
    frames
}

/// Lets the last burst die away in breath, so that the stop is heard at all.
fn release(frames: &mut Vec<Frame>) {
    let Some(&burst) = frames.last() else { return };
    let count = (FINAL_RELEASE / FRAME_MILLISECONDS) as usize;
    frames.extend((0..count).map(|step| {
        let left = 1.0 - step as f32 / count as f32;
        Frame {
            aspiration: amplitude(BREATH_OF_RELEASE) * left,
            hiss: burst.hiss.map(|level| level * left * left),
            bandwidths: BREATH_BANDWIDTHS,
            ..burst.silenced()
        }
    }));
}

/// Puts breath in the place of the voice. The open glottis damps the first formant.
fn breathe(frame: &mut Frame, aspiration: f32) {
    *frame = Frame { voicing: 0.0, aspiration, bandwidths: BREATH_BANDWIDTHS, ..*frame };
}

fn amplitude(decibels: f32) -> f32 {
    const DECIBELS_PER_DOUBLING: f32 = 6.02;
    (decibels / DECIBELS_PER_DOUBLING).exp2()
}

/// Rises from 0 to 1 as `time` goes from 0 to `span`.
fn ramp(time: f32, span: f32) -> f32 {
    (time / span).clamp(0.0, 1.0)
}

fn is_voiced(neighbour: Option<&Phoneme>) -> bool {
    neighbour.is_some_and(Phoneme::is_voiced)
}

fn is_a(neighbour: Option<&Phoneme>, manner: Manner) -> bool {
    neighbour.is_some_and(|phoneme| phoneme.manner == manner)
}

impl Gesture<'_> {
    /// The frame `time` milliseconds into the segment, but for its pitch.
    fn frame(&self, time: f32) -> Frame {
        let phoneme = self.segment.phoneme;
        let voicing = phoneme.voicing.map_or(0.0, |level| amplitude(level.into()));
        let mut frame = Frame { formants: self.path.at(time), voicing, ..Frame::SILENT };
        match phoneme.manner {
            Manner::Stop => self.stop(time, &mut frame),
            Manner::Fricative => self.fricative(time, &mut frame),
            Manner::Glottal if !phoneme.is_voiced() => {
                breathe(&mut frame, amplitude(BREATH_OF_H) * ramp(time, HISS_EDGES[0]));
            }
            _ => self.sonorant(time, &mut frame),
        }
        frame
    }

    fn time_left(&self, time: f32) -> f32 {
        self.segment.milliseconds - time
    }

    fn sonorant(&self, time: f32, frame: &mut Frame) {
        let Segment { phoneme, stress, aspiration, .. } = *self.segment;
        if time < aspiration {
            return breathe(frame, amplitude(ASPIRATION));
        }
        let left = self.time_left(time);
        if stress < Stress::Secondary {
            frame.voicing *= amplitude(UNSTRESSED);
        }
        if !is_voiced(self.before) {
            frame.voicing *= ramp(time - aspiration + FRAME_MILLISECONDS, VOICE_ONSET);
        }
        frame.voicing *= match self.after {
            None => ramp(left, VOICE_FADE),
            Some(next) if !next.is_voiced() => ramp(left + FRAME_MILLISECONDS, VOICE_OFFSET),
            Some(_) => 1.0,
        };
        frame.aspiration = frame.voicing * self.breathiness;

        let near_nasal = |neighbour, distance, reach| match is_a(neighbour, Manner::Nasal) {
            true => NASALITY_AT_EDGE * (1.0 - ramp(distance, reach)),
            false => 0.0,
        };
        let nasality = near_nasal(self.before, time, NASAL_REACH[0]).max(near_nasal(
            self.after,
            left,
            NASAL_REACH[1],
        ));
        (frame.bandwidths, frame.nasality) = match phoneme.manner {
            Manner::Nasal => (NASAL_BANDWIDTHS, 1.0),
            Manner::Lateral => (LATERAL_BANDWIDTHS, 0.0),
            _ => (OPEN_BANDWIDTHS, nasality),
        };
    }

    fn fricative(&self, time: f32, frame: &mut Frame) {
        let swell = if is_a(self.before, Manner::Stop) { 1.0 } else { ramp(time, HISS_EDGES[0]) };
        let decay = if self.after.is_some() { HISS_EDGES[1] } else { VOICE_FADE };
        let envelope = swell.min(ramp(self.time_left(time) + FRAME_MILLISECONDS, decay));
        frame.hiss = self.noise().map(|level| level * envelope);
        frame.bandwidths = OBSTRUENT_BANDWIDTHS;
        if self.segment.phoneme.place != Place::Uvula {
            frame.muffling = FRICATIVE_MUFFLING;
        } else if time < self.segment.aspiration {
            breathe(frame, amplitude(ASPIRATION));
        }
        if !is_voiced(self.after) {
            frame.voicing *= 1.0 - ramp(time, self.segment.milliseconds * FRICATIVE_VOICED_SHARE);
        }
    }

    /// A closure, with a murmur if the voice is still going, and then the burst.
    fn stop(&self, time: f32, frame: &mut Frame) {
        let phoneme = self.segment.phoneme;
        let burst = self.burst_milliseconds();
        let into_burst = burst - self.time_left(time);
        frame.bandwidths = OBSTRUENT_BANDWIDTHS;
        frame.muffling = 1.0;
        frame.voicing *= match is_voiced(self.before) {
            true => 1.0 - CLOSURE_FADE * ramp(time, self.segment.milliseconds),
            false => 0.0,
        };
        if into_burst > 0.0 {
            let leads_closure = is_a(self.after, Manner::Stop) || is_a(self.after, Manner::Nasal);
            let force = if leads_closure { BURST_BEFORE_CLOSURE } else { 1.0 };
            let envelope = BURST_ATTACK - BURST_DECAY * into_burst / burst;
            frame.hiss = self.noise().map(|level| level * force * envelope);
            if phoneme.place == Place::Velum && frame.formants[1] > PALATAL_HERTZ {
                frame.hiss.swap(0, 1);
            }
        }
    }

    fn burst_milliseconds(&self) -> f32 {
        let phoneme = self.segment.phoneme;
        let is_held = |next: &Phoneme| next.place == phoneme.place && next.manner >= Manner::Nasal;
        match (phoneme.place, phoneme.is_voiced()) {
            _ if self.after.is_some_and(is_held) => 0.0,
            (Place::Lips, true) => 6.0,
            (Place::Lips, false) | (Place::Ridge, true) => 10.0,
            (Place::Ridge, false) | (_, true) => 18.0,
            (_, false) => 24.0,
        }
    }

    fn noise(&self) -> [f32; 6] {
        let levels = self.segment.phoneme.noise;
        levels.map_or([0.0; 6], |levels| levels.map(|level| amplitude(level.into())))
    }

    /// The semitones by which consonants disturb the melody.
    fn pitch_bend(&self, time: f32) -> f32 {
        let Segment { phoneme, aspiration, .. } = *self.segment;
        let [kick, reach] = PITCH_KICK;
        if !phoneme.is_sonorant() {
            if phoneme.is_voiced() { -kick } else { kick }
        } else if self.before.is_some_and(|before| !before.is_voiced()) {
            kick * (1.0 - ramp(time - aspiration, reach))
        } else {
            0.0
        }
    }
}
