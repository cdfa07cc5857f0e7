//! When a line is said, and how it sounds.

use std::collections::BTreeSet;

use super::*;
use crate::audio::{Effect, SAMPLE_RATE};

#[test]
fn a_line_is_spoken_captioned_and_traced_and_then_all_rests() {
    let mut listener = Listener::new(SPEECH);
    let line = listener.cue(Cue::Greeting { name: Some("Ada".into()) }, 0.5).unwrap();
    assert!(line.contains("Ada") && listener.captions == [line]);
    assert!(listener.narrator.is_speaking() && !listener.narrator.scope().is_empty());
    listener.wait(10.0);
    assert_eq!(listener.sounds.len(), 1);
    assert_eq!((listener.narrator.caption(), listener.narrator.wake_after()), (None, None));
}

#[test]
fn a_line_waits_for_the_one_before() {
    let mut listener = Listener::new(SPEECH);
    listener.narrator.cue(Cue::Greeting { name: None });
    listener.cue(Cue::Begins { side: Side::You, by_lot: true }, 15.0);
    let [(start, first), (next_start, _)] = &listener.sounds[..] else { panic!("two lines") };
    assert!(*next_start > start + first.len() as f64 / f64::from(SAMPLE_RATE));
}

#[test]
fn a_move_ends_talk_about_the_position_before_it() {
    let mut listener = Listener::new(SPEECH);
    listener.cue(OCCUPIED, 0.5);
    listener.cue(Cue::MustPass, 0.1);
    listener.narrator.position_changed();
    listener.wait(10.0);
    assert_eq!((listener.sounds.len(), listener.hushes), (1, vec![Channel::Voice]));
}

#[test]
fn a_remark_on_a_move_outlasts_the_reply_and_no_more() {
    let mut listener = Listener::new(SPEECH);
    listener.cue(Cue::CornerTaken(Side::You), 0.5);
    for is_speaking in [true, false] {
        listener.narrator.position_changed();
        assert_eq!(listener.narrator.is_speaking(), is_speaking);
    }
}

#[test]
fn remarks_are_few_and_never_wait() {
    let mut listener = Listener::new(MUTE);
    listener.cue(Cue::Resumed, 0.5);
    for (pause, lines) in [(8.0, 1), (5.0, 2), (5.0, 2), (1.0, 3)] {
        listener.cue(Cue::Undo, pause);
        assert_eq!(listener.captions.len(), lines);
    }
}

#[test]
fn a_double_click_is_answered_once() {
    let mut listener = Listener::new(MUTE);
    listener.cue(OCCUPIED, 0.2);
    listener.cue(OCCUPIED, 10.0);
    assert_eq!(listener.captions.len(), 1);
}

#[test]
fn every_variant_is_heard_before_one_returns() {
    let mut listener = Listener::new(MUTE);
    let lines: Vec<_> = (0..12).filter_map(|_| listener.cue(OCCUPIED, 10.0)).collect();
    let variants = Language::English.variants("voice.occupied").len();
    assert_eq!(lines.len(), 12);
    assert!(lines.windows(variants).all(|run| BTreeSet::from_iter(run).len() == variants));
}

#[test]
fn with_beeps_a_remark_is_only_captioned_and_the_verdict_is_spoken() {
    let mut listener = Listener::new(BEEPS);
    listener.cue(Cue::LongWait, 10.0);
    assert_eq!((listener.captions.len(), listener.sounds.len()), (1, 0));
    listener.cue(OCCUPIED, 10.0);
    let comment = listener.cue(verdict(board(40, 24)), 20.0);
    assert_eq!(listener.captions.last(), comment.as_ref());

    let voices = [Voice::Beeps, Voice::Speech, Voice::Speech];
    assert_eq!(listener.sounds.len(), voices.len());
    for ((line, (_, sound)), voice) in
        listener.captions[1..].iter().zip(&listener.sounds).zip(voices)
    {
        assert!(*sound == spoken(line, voice, None), "{line}");
    }
}

#[test]
fn sound_off_silences_the_verdict_at_once_and_leaves_its_captions() {
    let mut listener = Listener::new(SPEECH);
    listener.cue(verdict(board(40, 24)), 0.5);
    listener.narrator.set_settings(MUTE);
    listener.narrator.play(&Effect::Click);
    assert_eq!(
        listener.narrator.update(0.5),
        [Channel::Voice, Channel::Effects].map(Request::Hush)
    );
    assert!(listener.narrator.scope().is_empty());
    listener.cue(Cue::Refused(IllegalMove::GameOver), 20.0);
    assert_eq!((listener.captions.len(), listener.sounds.len()), (2, 1));
}

#[test]
fn the_volume_scales_every_sound() {
    let requests = |volume| {
        let mut narrator = Narrator::new(0, SoundSettings { volume, ..SPEECH });
        narrator.play(&Effect::Buzz);
        narrator.update(0.0)
    };
    let samples = Effect::Buzz.samples().iter().map(|sample| sample / 4.0).collect();
    assert!(
        requests(5) == [Request::Play { channel: Channel::Effects, samples, balance: [1.0; 2] }]
    );
    assert!(requests(0).is_empty());
}

#[test]
fn free_text_takes_the_place_of_the_line_before() {
    let mut listener = Listener::new(SPEECH);
    for text in ["First, a long explanation.", "Got you!~"] {
        listener.narrator.say(text, Weight::Important);
        listener.wait(0.5);
    }
    assert_eq!(listener.captions, ["First, a long explanation.", "Got you!"]);
    assert_eq!(listener.hushes, [Channel::Voice]);
}
