//! Which tune plays when, and how it makes way for speech.

use super::*;
use crate::audio::{Fanfare, SAMPLE_RATE, Tune};
use crate::platform::Event;
use crate::workbench::{Input, Key};

const MUSIC: SoundSettings = SoundSettings { music_volume: 10, ..SPEECH };
const INPUT: Event = Event::Input(Input::Key(Key::Char('q')));
const WELCOME: Cue = Cue::Welcome { is_rematch: false, memories: Vec::new() };

impl Listener {
    fn at_title(settings: SoundSettings) -> Listener {
        let mut listener = Listener::new(settings);
        listener.narrator.set_tune(Some(Tune::Title));
        listener.wait(1.0);
        listener
    }

    /// What was begun and stopped since this was last asked.
    fn changes(&mut self) -> Vec<Music> {
        self.wait(0.1);
        let heard = self.music.drain(..).map(|(_, music)| music);
        heard.filter(|music| !matches!(music, Music::Level { .. })).collect()
    }

    fn level_at(&self, time: f64) -> f32 {
        let level = |&(at, music): &(f64, Music)| match music {
            Music::Level { level, .. } if at <= time => Some(level),
            _ => None,
        };
        self.music.iter().rev().find_map(level).unwrap()
    }
}

#[test]
fn a_screens_tune_begins_once_needs_no_frames_and_ends_with_the_screen() {
    let mut listener = Listener::at_title(MUSIC);
    listener.narrator.set_tune(Some(Tune::Title));
    assert_eq!(listener.changes(), [Music::Play(Tune::Title)]);
    assert_eq!(listener.narrator.wake_after(), None);
    for (tune, change) in [(Some(Tune::Snakes), Music::Play(Tune::Snakes)), (None, Music::Stop)] {
        listener.narrator.set_tune(tune);
        assert_eq!(listener.changes(), [change]);
    }
}

#[test]
fn music_ducks_before_a_line_stays_down_between_two_and_comes_back() {
    let mut listener = Listener::at_title(MUSIC);
    listener.cue(verdict(board(40, 24)), 20.0);
    let [(start, _), (second_start, second)] = &listener.sounds[..] else { panic!("two lines") };
    let end = second_start + second.len() as f64 / f64::from(SAMPLE_RATE);
    let times = [0.5, start - FRAME, second_start - 0.2, end - 0.1, end + 0.1];
    assert_eq!(times.map(|time| listener.level_at(time)), [1.0, 0.14, 0.14, 0.14, 1.0]);
}

#[test]
fn the_music_has_its_own_volume_and_the_switch_stops_it_at_once() {
    let mut listener = Listener::at_title(SoundSettings { music_volume: 5, ..MUSIC });
    assert_eq!(listener.level_at(1.0), 0.25);
    listener.changes();
    for silent in
        [SPEECH, SoundSettings { volume: 0, ..MUSIC }, SoundSettings { is_on: false, ..MUSIC }]
    {
        listener.narrator.set_settings(silent);
        assert!(listener.narrator.update(listener.now).contains(&Request::Music(Music::Stop)));
        listener.narrator.set_settings(MUSIC);
        assert_eq!(listener.changes(), [Music::Play(Tune::Title)]);
    }
}

#[test]
fn music_rests_after_three_minutes_or_in_a_hidden_page_and_returns_with_the_player() {
    let mut listener = Listener::at_title(MUSIC);
    assert_eq!(listener.music[0].1, Music::Level { level: 1.0, rests_after: 180.0 });
    listener.wait(100.0);
    listener.narrator.hear(&INPUT);
    listener.wait(170.0);
    assert_eq!(listener.music[2..], [(101.0, Music::Level { level: 1.0, rests_after: 180.0 })]);
    listener.changes();

    listener.wait(20.0);
    assert_eq!(listener.changes(), []);
    let events = [INPUT, Event::Leaving, Event::Input(Input::Left), INPUT];
    let again = [Music::Play(Tune::Title)];
    for (event, changes) in events.iter().zip([&again[..], &[Music::Stop], &[], &again]) {
        listener.narrator.hear(event);
        assert_eq!(listener.changes(), changes, "{event:?}");
    }
}

#[test]
fn an_opponent_sits_down_to_its_sting_and_speaks_over_the_last_chord() {
    let sting = Tune::Sting(Level::Giga7);
    let mut listener = Listener::against(Level::Giga7, MUSIC);
    listener.cue(WELCOME, 0.1);
    assert_eq!(listener.captions.len(), 1);
    listener.wait(20.0);
    let lead = sting.seconds().unwrap() - listener.sounds[0].0;
    assert!((0.5..1.0).contains(&lead), "{lead}");
    assert_eq!((listener.level_at(1.5), listener.changes()), (1.0, vec![Music::Play(sting)]));

    listener.cue(Cue::Welcome { is_rematch: true, memories: Vec::new() }, 20.0);
    assert_eq!(listener.changes(), []);
}

#[test]
fn a_sting_leaves_the_titles_tune_alone_and_ends_with_its_screen() {
    let mut listener = Listener::at_title(MUSIC);
    listener.cue(Cue::Introduces(Level::Max), 0.5);
    assert_eq!((listener.changes(), listener.sounds.len()), (vec![Music::Play(Tune::Title)], 1));

    let mut listener = Listener::against(Level::Max, MUSIC);
    listener.cue(WELCOME, 0.5);
    listener.narrator.leave_game();
    assert_eq!(listener.changes(), [Music::Play(Tune::Sting(Level::Max)), Music::Stop]);
}

#[test]
fn a_fanfare_waits_for_the_end_of_a_line_and_sounds_with_the_music_off() {
    let mut listener = Listener::against(Level::Max, SPEECH);
    listener.cue(verdict(board(40, 24)), 0.5);
    listener.cue(Cue::Occasion(Occasion::FirstWin), 30.0);
    let fanfare = Music::Play(Tune::Fanfare(Fanfare::FirstWin));
    let &(began, _) = listener.music.iter().find(|(_, music)| *music == fanfare).unwrap();
    let [(start, score), (comment_start, _), _] = &listener.sounds[..] else {
        panic!("three lines")
    };
    assert!(began > start + score.len() as f64 / f64::from(SAMPLE_RATE) - 0.05);
    assert!(*comment_start > began + 2.0 && listener.level_at(began) > 0.5);
}

#[test]
fn the_fanfares_of_one_game_follow_their_banners_before_anything_is_said() {
    let mut listener = Listener::against(Level::Max, MUSIC);
    listener.narrator.cue(verdict(board(40, 0)));
    for occasion in [Occasion::WipeOut(Side::You), Occasion::Comeback, Occasion::FirstWin] {
        let fanfare = Music::Play(Tune::Fanfare(occasion.fanfare().unwrap()));
        listener.narrator.cue(Cue::Occasion(occasion));
        assert_eq!(listener.changes(), [fanfare]);
        listener.wait(2.5);
    }
    assert!(listener.sounds.is_empty());
    listener.wait(30.0);
    assert_eq!(listener.sounds.len(), 4);
}
