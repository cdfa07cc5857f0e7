//! What makes a voice somebody's own, from `assets/cast/voices.txt`.

use crate::audio::chip::Wave;
use crate::audio::words::tables::rows;
use crate::engine::Level;

const VOICES: &str = include_str!("../../../assets/cast/voices.txt");

/// A factor of 1 leaves the plain narrator's voice as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Persona {
    /// Whether it has the plain narrator's lines beside its own.
    pub is_classic: bool,
    pub hertz: f32,
    /// A factor on every rise and fall of the pitch.
    pub melody: f32,
    /// The pitch jumps between notes this many semitones apart; at 0 it glides.
    pub steps: f32,
    /// A factor on the speed.
    pub pace: f32,
    /// A factor on the length of the throat. A longer one has lower formants.
    pub size: f32,
    /// How much longer the vocal cords stay apart in each period, as a share.
    pub softness: f32,
    /// Decibels more of breath in the voice.
    pub breath: f32,
    /// A vibrato: hertz, and semitones either way.
    pub wobble: [f32; 2],
    /// A motor's beat in the loudness: hertz, and the share that it takes away.
    pub rattle: [f32; 2],
    /// The hertz below and above which its loudspeaker gives up, or 0 where it does not.
    pub band: [f32; 2],
    /// From 0 to 1: how far the high notes are lifted.
    pub treble: f32,
    /// Milliseconds, and its share of the sound. A short one rings like a box or a hose.
    pub echo: [f32; 2],
    /// A factor that evens out the loudness of the cast.
    pub volume: f32,
    pub beeps: Beeps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beeps {
    /// `None` for a pulse whose width follows the vowel.
    pub wave: Option<Wave>,
    /// The tone for the speaker's own pitch.
    pub hertz: f32,
    /// How far each tone dies away, from 0 to 1.
    pub decay: f32,
}

impl Persona {
    pub const NARRATOR: Persona = Persona {
        is_classic: true,
        hertz: 110.0,
        melody: 1.0,
        steps: 0.0,
        pace: 1.0,
        size: 1.0,
        softness: 0.0,
        breath: 0.0,
        wobble: [0.0; 2],
        rattle: [0.0; 2],
        band: [0.0; 2],
        treble: 0.0,
        echo: [0.0; 2],
        volume: 1.0,
        beeps: Beeps { wave: None, hertz: 330.0, decay: 0.25 },
    };

    /// The voice of an opponent, or else of the plain narrator.
    pub fn of(speaker: Option<Level>) -> Persona {
        speaker.map_or(Persona::NARRATOR, |level| Persona::named(level.id()))
    }

    pub fn coach() -> Persona {
        Persona::named("coach")
    }

    fn named(id: &str) -> Persona {
        let mut rows = rows(VOICES).map(str::split_ascii_whitespace);
        let settings = rows.find_map(|mut cells| (cells.next()? == id).then_some(cells));
        let mut persona = Persona { is_classic: false, ..Persona::NARRATOR };
        for setting in settings.unwrap_or_else(|| panic!("voices.txt has no row for {id}")) {
            persona.set(setting).unwrap_or_else(|| panic!("voices.txt: {id} {setting}"));
        }
        persona
    }

    fn set(&mut self, setting: &str) -> Option<()> {
        let (name, values) = setting.split_once('=').unwrap_or((setting, ""));
        let cell = |index| values.split(',').nth(index);
        let number = |index| cell(index)?.parse::<i16>().ok().map(f32::from);
        let percent = |index| Some(number(index)? / 100.0);
        match name {
            "classic" => self.is_classic = true,
            "pitch" => self.hertz = number(0)?,
            "melody" => self.melody = percent(0)?,
            "steps" => self.steps = number(0)?,
            "pace" => self.pace = percent(0)?,
            "size" => self.size = percent(0)?,
            "softness" => self.softness = percent(0)?,
            "breath" => self.breath = number(0)?,
            "wobble" => self.wobble = [number(0)?, percent(1)?],
            "rattle" => self.rattle = [number(0)?, percent(1)?],
            "band" => self.band = [number(0)?, number(1)?],
            "treble" => self.treble = percent(0)?,
            "echo" => self.echo = [number(0)?, percent(1)?],
            "volume" => self.volume = percent(0)?,
            "beeps" => {
                let wave = match cell(0)? {
                    "vowel" => None,
                    "square" => Some(Wave::Pulse(0.5)),
                    "reed" => Some(Wave::Pulse(0.25)),
                    "thin" => Some(Wave::Pulse(0.12)),
                    "triangle" => Some(Wave::Triangle),
                    "saw" => Some(Wave::Saw),
                    _ => return None,
                };
                self.beeps = Beeps { wave, hertz: number(1)?, decay: percent(2)? };
            }
            _ => return None,
        }
        Some(())
    }

    /// A pitch of the plain melody, in semitones, as this voice takes it.
    pub fn inflect(&self, semitones: f32) -> f32 {
        let wanted = semitones * self.melody;
        if self.steps > 0.0 { (wanted / self.steps).round() * self.steps } else { wanted }
    }
}
