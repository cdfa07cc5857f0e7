use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::engine::{Color, Game, IllegalMove, Move, Position, Square, SquareSet};
use crate::text::fill;

const SPEECH: SoundSettings =
    SoundSettings { is_on: true, voice: Voice::Speech, volume: 10, language: Language::English };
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
}

impl Listener {
    fn new(settings: SoundSettings) -> Listener {
        let narrator = Narrator::new(1988, settings);
        Listener { narrator, now: 0.0, captions: vec![], sounds: vec![], hushes: vec![] }
    }

    fn wait(&mut self, seconds: f64) {
        let end = self.now + seconds;
        while self.now < end {
            let before = self.narrator.caption().map(str::to_owned);
            for request in self.narrator.update(self.now) {
                match request {
                    Request::Play { channel: Channel::Voice, samples } => {
                        self.sounds.push((self.now, samples));
                    }
                    Request::Hush(channel) => self.hushes.push(channel),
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
    for (pause, lines) in [(8.0, 1), (8.0, 2), (8.0, 2), (1.0, 3)] {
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
        assert!(*sound == Utterance::new(line, Language::English, voice).finish(), "{line}");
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
    assert!(requests(5) == [Request::Play { channel: Channel::Effects, samples }]);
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

#[test]
fn the_verdict_fits_the_result() {
    let [people, computers] = [false, true].map(|is| ByColor { black: is, white: is });
    let behind = Position::OTHELLO.play("f5".parse().unwrap()).unwrap();
    let cases = [
        (board(33, 31), COMPUTER_IS_WHITE, ["score-you", "close-you"]),
        (board(24, 40), COMPUTER_IS_WHITE, ["score-me", "win-me"]),
        (board(10, 54), COMPUTER_IS_WHITE, ["score-me", "rout-me"]),
        (board(13, 0), COMPUTER_IS_WHITE, ["score-you", "wipe-out-you"]),
        (board(32, 32), COMPUTER_IS_WHITE, ["score-draw", "draw"]),
        (board(24, 40), people, ["score-side", "win-side"]),
        (board(24, 40), computers, ["score-side", "watched"]),
        (behind, COMPUTER_IS_WHITE, ["score-stopped", "stopped-you"]),
        (behind, people, ["score-stopped", "stopped"]),
    ];
    for (position, computers, topics) in cases {
        assert_eq!(Cue::Verdict { position, computers }.script().unwrap().topics, topics);
    }
}

#[test]
fn two_people_are_called_by_name_or_else_by_colour() {
    let mut listener = Listener::new(SoundSettings { language: Language::German, ..MUTE });
    listener.narrator.set_names(ByColor { black: "Ада".into(), white: String::new() });
    for (color, name) in [(Color::Black, "Ада"), (Color::White, "Rot")] {
        assert!(listener.cue(Cue::Passed(Side::Named(color)), 10.0).unwrap().contains(name));
    }
}

#[test]
fn every_topic_has_a_cue_and_every_cue_has_lines() {
    let mut cues = vec![Cue::Resumed, Cue::SoundCheck, Cue::MustPass, Cue::CornerOffered];
    cues.extend([Cue::LongWait, Cue::Undo, Cue::Hint(Square::at(0, 0).unwrap()), OCCUPIED]);
    cues.extend([None, Some("Ada".to_owned())].map(|name| Cue::Greeting { name }));
    cues.extend([IllegalMove::EnclosesNothing, IllegalMove::NeedlessPass].map(Cue::Refused));
    for (black, white) in [(false, false), (false, true), (true, false), (true, true)] {
        let computers = ByColor { black, white };
        let side = Side::of(Color::Black, computers);
        cues.extend([Cue::Passed, Cue::CornerTaken, Cue::Comeback].map(|cue| cue(side)));
        cues.extend([false, true].map(|by_lot| Cue::Begins { side, by_lot }));
        cues.push(Cue::BigFlip { side, discs: 9 });
        let stopped = Position::OTHELLO.with_handicap(Color::Black, 1);
        let ends =
            [board(32, 32), board(33, 31), board(40, 24), board(60, 4), board(9, 0), stopped];
        cues.extend(ends.map(|position| Cue::Verdict { position, computers }));
    }
    let cued: BTreeSet<_> = cues.iter().flat_map(|cue| cue.script().unwrap().topics).collect();
    for language in Language::ALL {
        assert_eq!(cued, voice::topics(language).map(|(topic, _)| topic.to_owned()).collect());
        let mut listener = Listener::new(SoundSettings { language, ..MUTE });
        for cue in cues.iter().cycle().take(3 * cues.len()) {
            assert!(listener.cue(cue.clone(), 20.0).is_some(), "{cue:?}");
        }
    }
}

#[test]
fn every_line_has_an_alternative_and_fits_the_caption() {
    let blanks = ["name", "high", "low", "count", "square"];
    let values =
        blanks.map(|blank| (blank, if blank == "name" { &"Alexandra" as _ } else { &32 as _ }));
    for (topic, lines) in Language::ALL.into_iter().flat_map(voice::topics) {
        assert!(lines.len() >= 2, "{topic}");
        for line in lines {
            let (mut rows, mut column) = (1, 0);
            for word in voice::caption(&fill(line, &values)).split(' ') {
                let width = word.chars().count();
                if column + width > 18 {
                    (rows, column) = (rows + 1, 0);
                }
                column += width + 1;
            }
            assert!(rows <= 4, "{line}");
        }
    }
}

#[test]
fn remarks_on_random_games_are_true_and_sparing() {
    let mut lots = StdRng::seed_from_u64(4);
    let (mut moves, mut remarks, mut kinds) = (0, 0, BTreeSet::new());
    for _ in 0..100 {
        let mut game = Game::new(Position::GIGA);
        assert_eq!(cue_after_move(&game, COMPUTER_IS_WHITE), None);
        while !game.position().is_over() {
            let before = game.position();
            game.play(before.legal_moves().choose(&mut lots).map_or(Move::Pass, Move::Place))
                .unwrap();
            let cue = cue_after_move(&game, COMPUTER_IS_WHITE);
            assert_eq!(matches!(cue, Some(Cue::Passed(_))), before.must_pass());
            moves += 1;
            if let Some(cue) = cue {
                assert!(is_true(&cue, before, &game), "{cue:?} after {:?}", game.moves());
                kinds.extend(cue.script().unwrap().topics);
                remarks += 1;
            }
        }
    }
    assert_eq!(kinds.len(), 9, "{kinds:?}");
    assert!(remarks * 5 < moves, "{remarks} remarks on {moves} moves");
}

fn is_true(cue: &Cue, before: Position, game: &Game) -> bool {
    let (after, mover) = (game.position(), before.to_move());
    let is_mover = |side| side == Side::of(mover, COMPUTER_IS_WHITE);
    let corners = |squares: SquareSet| (squares & SquareSet::CORNERS).len();
    match *cue {
        Cue::Passed(side) => is_mover(side),
        Cue::CornerTaken(side) => {
            is_mover(side) && corners(after.empties()) < corners(before.empties())
        }
        Cue::CornerOffered => is_mover(Side::You) && corners(after.legal_moves()) > 0,
        Cue::BigFlip { side, discs } => {
            is_mover(side) && after.count(!mover) + discs == before.count(!mover)
        }
        Cue::Comeback(side) => {
            is_mover(side) && after.leader() == Some(mover) && before.leader() != Some(mover)
        }
        _ => false,
    }
}
