//! Which line fits an occasion.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::audio::{self, Book};
use crate::engine::{Game, Move, Square};
use crate::narrator::memory::Habit;
use crate::narrator::observation::Observation;
use crate::narrator::remarks::cue_for;
use crate::narrator::script::{Computers, Script};
use crate::records::Outcome;
use crate::text::fill;

fn classic_topics(cue: &Cue) -> Vec<String> {
    let script = Script::of(cue, Computers::default()).unwrap();
    script.topics.into_iter().map(|topic| topic.keys[0].clone()).collect()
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
        assert_eq!(classic_topics(&Cue::Verdict { position, computers }), topics);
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

/// Every occasion that can arise at a table with these players.
fn occasions(levels: Computers) -> Vec<Cue> {
    let mut cues = vec![Cue::Resumed, Cue::SoundCheck, Cue::MustPass, Cue::CornerOffered];
    cues.extend([Cue::LongWait, Cue::Undo, Cue::Hint(Square::at(0, 0).unwrap()), OCCUPIED]);
    cues.extend([None, Some("Ada".to_owned())].map(|name| Cue::Greeting { name }));
    cues.extend([IllegalMove::EnclosesNothing, IllegalMove::NeedlessPass].map(Cue::Refused));
    let computers = ByColor::from_fn(|color| levels[color].is_some());
    for color in Color::ALL {
        let side = Side::of(color, computers);
        cues.extend([Cue::Passed, Cue::CornerTaken, Cue::Comeback].map(|cue| cue(side)));
        cues.extend([false, true].map(|by_lot| Cue::Begins { side, by_lot }));
        cues.push(Cue::BigFlip { side, discs: 9 });
        cues.extend(levels[color].map(Cue::Introduces).or(Some(Cue::Resigned { by: color })));
        cues.extend(levels[color].is_none().then_some(Cue::OutOfTime(color)));
        let end =
            |(won, lost)| if color == Color::Black { board(won, lost) } else { board(lost, won) };
        let ends = [(32, 32), (33, 31), (40, 24), (60, 4), (9, 0)].map(end);
        let stopped = Position::OTHELLO.with_handicap(color, 1);
        cues.extend(
            ends.into_iter().chain([stopped]).map(|position| Cue::Verdict { position, computers }),
        );
    }
    if computers.black != computers.white {
        cues.extend(occasions_with_an_opponent());
    }
    cues
}

fn occasions_with_an_opponent() -> impl Iterator<Item = Cue> {
    use Observation::*;
    use Occasion::*;
    let habits = [Habit::GivingCorners, Habit::Greed, Habit::RunningOutOfMoves].map(Memory::Habit);
    let results =
        [Outcome::Won, Outcome::Lost].map(|it| [Memory::LastGame(it), Memory::Streak(it, 3)]);
    let memories = habits.into_iter().chain(results.concat()).chain([Memory::LongAbsence]);
    let welcomes = memories.map(|it| Cue::Welcome { is_rematch: true, memories: vec![it] });
    let leads =
        [(9, 2), (2, 9)].map(|(mine, yours)| [Discs { mine, yours }, Edges { mine, yours }]);
    let others = [
        RiskyMove,
        QuietMove,
        NobodyOnEdge,
        FewMoves(2),
        ManyMoves(9),
        CornersFree,
        EmptySquares(9),
        LastSquares,
    ];
    let great = [
        Comeback,
        FirstWin,
        ThirdStar,
        Milestone,
        AskName,
        Named("Ada".into()),
        SystemFailure,
        Certificate,
    ];
    welcomes
        .chain(leads.concat().into_iter().chain(others).map(Cue::Notices))
        .chain(great.map(Cue::Occasion))
        .chain([Cue::Bows(Level::Random)])
}

/// Two people, a person against `level`, and `level` against itself.
fn tables(level: Level) -> [Computers; 3] {
    let level = Some(level);
    [(None, None), (None, level), (level, level)].map(|(black, white)| ByColor { black, white })
}

#[test]
fn every_topic_has_a_cue() {
    let scripts = tables(Level::Max).into_iter().flat_map(|levels| {
        occasions(levels).into_iter().map(move |cue| Script::of(&cue, levels).unwrap())
    });
    let cued: BTreeSet<_> =
        scripts.flat_map(|script| script.topics).flat_map(|it| it.keys).collect();
    for book in Book::all() {
        for (topic, _) in book.topics(Language::English) {
            assert!(cued.contains(topic), "{topic} in {book:?}");
        }
    }
}

#[test]
fn every_opponent_answers_every_cue_and_never_with_a_bare_statement() {
    for level in Level::all() {
        for (levels, language) in tables(level).into_iter().zip(Language::ALL.into_iter().cycle()) {
            let bare: Vec<_> = Book::Plain.topics(language).flat_map(|(_, all)| all).collect();
            let mut narrator = Narrator::new(7, SoundSettings { language, ..MUTE });
            for cue in occasions(levels) {
                narrator.begin_game(levels);
                let line = narrator.cue(cue.clone()).unwrap_or_else(|| panic!("{level} {cue:?}"));
                assert!(levels.white.is_none() || !bare.contains(&&line), "{level}: {line}");
            }
        }
    }
}

#[test]
fn a_whole_game_hears_no_line_twice_and_misses_no_notice() {
    for level in [Level::Giga1, Level::Giga7] {
        let mut listener = Listener::against(level, SPEECH);
        let mut cues = occasions(tables(level)[1]);
        cues.retain(|cue| !cue.is_demonstration() && cue.weight() != Weight::Verdict);
        for round in 0..9 {
            for cue in &cues {
                let captions = listener.captions.len();
                listener.cue(cue.clone(), 20.0);
                let is_notice = matches!(cue, Cue::Refused(_) | Cue::Hint(_));
                if is_notice || round == 8 {
                    assert_eq!(listener.captions.len() > captions, is_notice, "{level} {cue:?}");
                }
            }
        }
        for (index, (_, sound)) in listener.sounds.iter().enumerate() {
            assert!(
                listener.sounds[..index].iter().all(|(_, earlier)| earlier != sound),
                "{level}"
            );
        }
        assert!(listener.sounds.len() >= 50, "{level}: {}", listener.sounds.len());
    }
}

#[test]
fn every_line_is_written_once_and_fits_a_speech_bubble() {
    let blanks = ["name", "high", "low", "count", "square", "mine", "yours"];
    let values =
        blanks.map(|blank| (blank, if blank == "name" { &"Maximilianus" as _ } else { &32 as _ }));
    for language in Language::ALL {
        let mut seen = BTreeSet::new();
        for line in Book::all().flat_map(|book| book.topics(language)).flat_map(|(_, all)| all) {
            assert!(audio::caption(&fill(line, &values)).chars().count() <= 60, "{line}");
            assert!(seen.insert(line), "{line}");
        }
    }
}

#[test]
fn remarks_on_random_games_are_true_and_sparing() {
    let mut lots = StdRng::seed_from_u64(4);
    let (mut moves, mut remarks, mut kinds) = (0, 0, BTreeSet::new());
    for _ in 0..100 {
        let mut game = Game::new(Position::GIGA);
        while !game.position().is_over() {
            let before = game.position();
            let square = before.legal_moves().choose(&mut lots);
            let played = square.map_or(Move::Pass, Move::Place);
            let turned = square.map_or(SquareSet::default(), |square| before.flips(square));
            game.play(played).unwrap();
            let cue = cue_for(before.to_move(), played, turned, &game, COMPUTER_IS_WHITE);
            assert_eq!(matches!(cue, Some(Cue::Passed(_))), before.must_pass());
            moves += 1;
            if let Some(cue) = cue {
                assert!(is_true(&cue, before, &game), "{cue:?} after {:?}", game.moves());
                kinds.extend(classic_topics(&cue));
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

#[test]
fn no_line_takes_six_seconds_to_say() {
    let values = ["high", "low", "count", "mine", "yours"].map(|blank| (blank, &27 as _));
    let values = [&values[..], &[("name", &"Anna" as _), ("square", &"f5" as _)]].concat();
    let mut long = Vec::new();
    for (book, language) in Book::all().flat_map(|book| Language::ALL.map(|it| (book, it))) {
        let persona = Persona::of(book.owner());
        for line in book.topics(language).flat_map(|(_, all)| all) {
            let utterance = Utterance::new(&fill(line, &values), language, Voice::Speech, persona);
            long.extend(Some((utterance.seconds(), line)).filter(|(seconds, _)| *seconds >= 6.0));
        }
    }
    assert!(long.is_empty(), "{long:?}");
}
