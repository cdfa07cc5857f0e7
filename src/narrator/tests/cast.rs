//! Whose voice speaks, and what is remembered of a game.

use super::*;
use crate::audio::Book;
use crate::engine::{Game, Move};

const TOASTER: Level = Level::Random;
const MAINFRAME: Level = Level::Max;

fn own(level: Level, topic: &str) -> &'static str {
    &Book::Own(level).lines(topic, Language::English)[0]
}

fn is_own(line: &str, level: Level, topic: &str) -> bool {
    Book::Own(level).lines(topic, Language::English).iter().any(|own| own == line)
}

#[test]
fn the_opponent_says_its_own_lines_in_its_voice() {
    for (settings, voice) in [(SPEECH, Voice::Speech), (BEEPS, Voice::Beeps)] {
        let mut listener = Listener::against(TOASTER, settings);
        listener.narrator.cue(Cue::Greeting { name: Some("Ada".into()) });
        listener.cue(Cue::Begins { side: Side::You, by_lot: false }, 7.0);
        assert!(is_own(&listener.captions[0], TOASTER, "greeting"));
        assert!(is_own(&listener.captions[1], TOASTER, "begins-you"));
        assert_eq!((listener.narrator.speaker(), listener.sounds.len()), (Some(TOASTER), 2));
        for (line, (_, sound)) in listener.captions.iter().zip(&listener.sounds) {
            assert!(*sound == spoken(line, voice, Some(TOASTER)), "{line}");
        }
    }
}

#[test]
fn the_first_two_gigas_have_the_classic_lines_beside_their_own() {
    for level in Level::all() {
        let mut listener = Listener::against(level, MUTE);
        let lines: Vec<_> = (0..6).filter_map(|_| listener.cue(Cue::LongWait, 20.0)).collect();
        let is_classic = matches!(level, Level::Giga1 | Level::Giga2);
        assert_eq!(lines.len(), if is_classic { 5 } else { 1 }, "{level}");
        assert!(lines.iter().any(|line| line == own(level, "long-wait")));
    }
}

#[test]
fn of_two_computers_each_speaks_for_itself_and_the_winner_gives_the_verdict() {
    let mut listener = Listener::new(MUTE);
    listener.narrator.begin_game(ByColor { black: Some(TOASTER), white: Some(MAINFRAME) });
    let computers = ByColor { black: true, white: true };
    let cases = [
        (Cue::CornerTaken(Side::Named(Color::White)), MAINFRAME, "corner-me"),
        (Cue::Passed(Side::Named(Color::Black)), TOASTER, "passed-me"),
        (Cue::Verdict { position: board(4, 60), computers }, MAINFRAME, "win-me"),
    ];
    for (cue, level, topic) in cases {
        assert!(is_own(&listener.cue(cue, 1.0).unwrap(), level, topic));
        assert_eq!(listener.narrator.speaker(), Some(level));
        listener.wait(20.0);
    }
}

#[test]
fn a_game_is_remembered_over_a_visit_elsewhere_and_forgotten_with_the_next() {
    let corner = Cue::CornerTaken(Side::Me);
    let mut listener = Listener::against(TOASTER, MUTE);
    listener.narrator.cue(corner.clone());
    listener.narrator.return_to_game();
    listener.wait(1.0);
    assert_eq!(listener.narrator.caption(), Some(own(TOASTER, "corner-me")));

    listener.narrator.leave_game();
    assert_eq!(listener.narrator.caption(), None);
    listener.narrator.say("A lesson.", Weight::Important);
    listener.wait(0.2);
    assert_eq!(
        (listener.narrator.caption(), listener.narrator.speaker()),
        (Some("A lesson."), None)
    );

    listener.narrator.return_to_game();
    assert_eq!(listener.cue(corner.clone(), 20.0), None);
    listener.narrator.begin_game(ByColor { black: Some(TOASTER), white: None });
    assert!(listener.cue(corner, 1.0).is_some());
}

#[test]
fn a_remark_that_came_too_soon_is_not_used_up() {
    let mut listener = Listener::against(TOASTER, MUTE);
    listener.cue(Cue::LongWait, 6.0);
    listener.cue(Cue::CornerTaken(Side::You), 10.0);
    assert_eq!(listener.captions.len(), 1);
    listener.cue(Cue::CornerTaken(Side::You), 10.0);
    assert_eq!(listener.captions[1], own(TOASTER, "corner-you"));
}

#[test]
fn an_opponent_introduces_itself_at_once_and_as_often_as_it_is_asked() {
    let mut listener = Listener::new(SPEECH);
    for level in [TOASTER, MAINFRAME, TOASTER] {
        listener.cue(Cue::Introduces(level), 0.5);
        assert_eq!(listener.narrator.speaker(), Some(level));
        let (_, sound) = listener.sounds.pop().unwrap();
        assert!(sound == spoken(own(level, "hello"), Voice::Speech, Some(level)));
    }
}

#[test]
fn a_resignation_is_answered_by_the_opponent_or_else_announced() {
    let resigned = Cue::Resigned { by: Color::Black };
    let line = Listener::against(TOASTER, MUTE).cue(resigned.clone(), 1.0);
    assert_eq!(line.as_deref(), Some(own(TOASTER, "resigned-you")));
    assert_eq!(Listener::new(MUTE).cue(resigned, 1.0).as_deref(), Some("Green has given up."));
}

#[test]
fn every_mouth_opens_and_shuts_with_speech_with_beeps_and_in_silence() {
    for (level, settings) in
        Level::all().flat_map(|level| [SPEECH, BEEPS, MUTE].map(|it| (level, it)))
    {
        let mut listener = Listener::new(settings);
        listener.cue(Cue::Introduces(level), 0.2);
        let mut widths = Vec::new();
        while listener.narrator.is_speaking() {
            widths.push(listener.narrator.mouth());
            listener.wait(FRAME);
        }
        let openings = widths.windows(2).filter(|pair| pair[0] < 0.4 && pair[1] >= 0.4).count();
        assert!(openings >= 5, "{level} {settings:?}: {openings}");
        assert!(widths.iter().all(|width| (0.0..=1.0).contains(width)));
        assert_eq!(listener.narrator.mouth(), 0.0);
        assert_eq!(listener.sounds.len(), usize::from(settings.is_on));
    }
}

#[test]
fn a_comeback_is_spoken_of_for_as_long_as_the_lead_holds() {
    let mut listener = Listener::against(TOASTER, MUTE);
    listener.cue(Cue::Comeback(Side::You), 0.5);
    let mut game = Game::new(Position::OTHELLO);
    // Black leads by 4 to 1, and then they stand level.
    for (square, is_speaking) in [("f5", true), ("d6", false)] {
        let (before, square) = (game.position(), square.parse().unwrap());
        game.place(square).unwrap();
        listener.narrator.moved(before.to_move(), Move::Place(square), before.flips(square), &game);
        assert_eq!(listener.narrator.is_speaking(), is_speaking);
    }
}
