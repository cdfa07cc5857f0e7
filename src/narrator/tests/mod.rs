mod cast;
mod lines;
mod memory;
mod music;
mod turns;

use super::*;
use crate::audio::{Persona, Utterance, Voice};
use crate::engine::{ByColor, Color, IllegalMove, Level, Position, SquareSet};
use crate::platform::{Channel, Music, Request};
use crate::text::Language;

const SPEECH: SoundSettings = SoundSettings {
    is_on: true,
    voice: Voice::Speech,
    volume: 10,
    music_volume: 0,
    language: Language::English,
};
const BEEPS: SoundSettings = SoundSettings { voice: Voice::Beeps, ..SPEECH };
const MUTE: SoundSettings = SoundSettings { is_on: false, ..SPEECH };
const COMPUTER_IS_WHITE: ByColor<bool> = ByColor { black: false, white: true };
const OCCUPIED: Cue = Cue::Refused(IllegalMove::Occupied);
const FRAME: f64 = 0.02;

/// Runs a narrator as the game does, with frames only when it asks for them.
struct Listener {
    narrator: Narrator,
    now: f64,
    captions: Vec<String>,
    /// Each sound on the voice channel, and when it began.
    sounds: Vec<(f64, Vec<f32>)>,
    hushes: Vec<Channel>,
    music: Vec<(f64, Music)>,
}

impl Listener {
    fn new(settings: SoundSettings) -> Listener {
        let narrator = Narrator::new(1988, settings);
        let (captions, sounds, hushes, music) = Default::default();
        Listener { narrator, now: 0.0, captions, sounds, hushes, music }
    }

    /// At a game in which a person plays Black.
    fn against(level: Level, settings: SoundSettings) -> Listener {
        let mut listener = Listener::new(settings);
        listener.narrator.begin_game(ByColor { black: None, white: Some(level) });
        listener
    }

    fn wait(&mut self, seconds: f64) {
        let end = self.now + seconds;
        while self.now < end {
            let before = self.narrator.caption().map(str::to_owned);
            for request in self.narrator.update(self.now) {
                match request {
                    Request::Play { channel: Channel::Voice, samples, .. } => {
                        self.sounds.push((self.now, samples));
                    }
                    Request::Hush(channel) => self.hushes.push(channel),
                    Request::Music(music) => self.music.push((self.now, music)),
                    _ => {}
                }
            }
            let caption = self.narrator.caption().map(str::to_owned);
            self.captions.extend(caption.filter(|caption| Some(caption) != before.as_ref()));
            self.now = end.min(self.now + self.narrator.wake_after().unwrap_or(seconds).max(FRAME));
        }
    }

    fn cue(&mut self, cue: Cue, seconds: f64) -> Option<String> {
        let line = self.narrator.cue(cue);
        self.wait(seconds);
        line
    }
}

/// Black on the first squares and White on the last, with the rest empty.
fn board(black: u32, white: u32) -> Position {
    let first = |count| u64::MAX.unbounded_shr(64 - count);
    let (black, white) = (first(black), first(white).reverse_bits());
    Position::from_discs(SquareSet::from_bits(black), SquareSet::from_bits(white), Color::Black)
        .unwrap()
}

fn verdict(position: Position) -> Cue {
    Cue::Verdict { position, computers: COMPUTER_IS_WHITE }
}

fn spoken(line: &str, voice: Voice, speaker: Option<Level>) -> Vec<f32> {
    Utterance::new(line, Language::English, voice, Persona::of(speaker)).finish()
}
