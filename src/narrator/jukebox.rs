//! Which tune plays, and how loudly.

use super::sound_settings::SoundSettings;
use crate::audio::Tune;
use crate::platform::Music;

/// The seconds without input after which a loop fades out.
const PATIENCE: f64 = 180.0;
/// The speaker is told of input at most once in so many seconds.
const REMINDER: f64 = 10.0;
/// Speech may begin so many seconds before the end of a sting, over its last chord. After a fanfare
/// it waits longer, since another may follow.
const STING_OVERLAP: f64 = 1.0;
const FANFARE_OVERLAP: f64 = 0.4;
/// The level under speech, and that of a fanfare, as shares of the voice's.
const DUCKED: f32 = 0.14;
const FANFARE: f32 = 0.8;

/// What the voice is doing, as far as it is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Talk {
    None,
    /// A line is about to sound, or another will follow.
    Coming,
    Sounding,
}

#[derive(Default)]
pub struct Jukebox {
    /// The tune of the screens that show.
    background: Option<Tune>,
    /// A short tune that waits for the end of a line.
    due: Option<Tune>,
    /// With the time at which it ends by itself.
    playing: Option<(Tune, f64)>,
    is_cut_short: bool,
    has_had_input: bool,
    /// `None` while the page is hidden.
    rests_at: Option<f64>,
    /// The level and the time of rest that the speaker knows.
    told: Option<(f32, f64)>,
}

impl Jukebox {
    pub fn set_background(&mut self, tune: Option<Tune>) {
        self.has_had_input |= std::mem::replace(&mut self.background, tune) != tune;
    }

    /// Plays a sting or a fanfare, unless the screen has music of its own.
    pub fn play_once(&mut self, tune: Tune) {
        (self.due, self.has_had_input) = (Some(tune), true);
    }

    pub fn cut_short(&mut self) {
        (self.due, self.is_cut_short) = (None, true);
    }

    pub fn notice_input(&mut self) {
        self.has_had_input = true;
    }

    /// Until the next input.
    pub fn fall_silent(&mut self) {
        (self.rests_at, self.due, self.has_had_input) = (None, None, false);
    }

    /// A line waits until this time for a short tune to make its point.
    pub fn holds_speech_until(&self) -> Option<f64> {
        match self.playing? {
            (Tune::Sting(_), end) => Some(end - STING_OVERLAP),
            (Tune::Fanfare(_), end) => Some(end - FANFARE_OVERLAP),
            _ => None,
        }
    }

    /// The speaker ends a loop by itself, so a game at rest needs no frame for that.
    pub fn update(&mut self, now: f64, settings: SoundSettings, talk: Talk) -> Vec<Music> {
        let has_rested = self.rests_at.is_some_and(|at| now >= at);
        self.playing.take_if(|&mut (_, end)| now >= end || has_rested);
        let is_stale = self.rests_at.is_none_or(|at| at < now + PATIENCE - REMINDER);
        if std::mem::take(&mut self.has_had_input) && is_stale {
            self.rests_at = Some(now + PATIENCE);
        }
        let rests_at = self.rests_at.filter(|&at| now < at);
        let can_play = |tune: &Tune| rests_at.is_some() && level(*tune, settings) > 0.0;

        let due = self.due.take_if(|_| talk != Talk::Sounding || self.background.is_some());
        let is_cut_short = std::mem::take(&mut self.is_cut_short);
        let before = self.playing.map(|(tune, _)| tune);
        let going_on = before.filter(|tune| !tune.loops() && !is_cut_short);
        let wanted = self.background.or(due).or(going_on).filter(can_play);
        let mut start = None;
        if wanted != before || (wanted.is_some() && wanted == due) {
            let end =
                |tune: Tune| Some(if tune.loops() { f64::MAX } else { now + tune.seconds()? });
            start = wanted.filter(|tune| tune.has_arrived());
            self.playing = start.and_then(|tune| Some((tune, end(tune)?)));
        }
        let (Some((tune, _)), Some(rests_at)) = (self.playing, rests_at) else {
            return Vec::from_iter(before.map(|_| Music::Stop));
        };

        let is_ducked = talk != Talk::None && self.holds_speech_until().is_none_or(|at| now >= at);
        let ceiling = if is_ducked { DUCKED * settings.gain() } else { 1.0 };
        let level = level(tune, settings).min(ceiling);
        let is_news = self.told.replace((level, rests_at)) != self.told || start.is_some();
        let set_level = is_news.then_some(Music::Level { level, rests_after: rests_at - now });
        set_level.into_iter().chain(start.map(Music::Play)).collect()
    }
}

/// A fanfare belongs to the effects, and sounds with the music turned down too.
fn level(tune: Tune, settings: SoundSettings) -> f32 {
    match tune {
        Tune::Fanfare(_) => FANFARE * settings.gain(),
        _ => settings.music_gain(),
    }
}
