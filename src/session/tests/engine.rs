//! Asking the engine: progress, an answer, a cancel, a failure.

use super::*;
use crate::narrator::Mood;
use crate::platform::Trouble;
use crate::records::{Ending, Setup, Standing, Start};
use crate::session::StandIn;

fn searching() -> Evening {
    let evening = seated(Seat::Computer(Level::Max), PERSON, UndoRule::Free, "");
    assert!(matches!(evening.job, Some((_, Job::Move { level: Level::Max, .. }))));
    evening
}

#[test]
fn the_engines_move_is_played_and_the_game_stays_rated() {
    let (mut evening, best) = (searching(), "e6".parse().unwrap());
    evening.report(Report::Progress { done: 0.4, best });
    assert_eq!((evening.plies(), evening.active().progress()), (0, Some(0.4)));
    evening.report(Report::Move(best));
    assert_eq!(
        (evening.moves(), evening.stored().standing()),
        (&[best.into()][..], Standing::Rated)
    );
}

#[test]
fn end_stops_the_engine_and_a_late_answer_is_ignored() {
    let mut evening = searching();
    let (ticket, _) = evening.job.clone().unwrap();
    evening.command(Command::Stop);
    assert_eq!(evening.job, None);
    evening.hear(platform::Event::Report(ticket, Report::Move("f5".parse().unwrap())));
    assert_eq!((evening.stored().ending, evening.plies()), (Ending::Stopped, 0));
}

#[test]
fn an_answer_for_the_game_before_is_not_played_in_the_next() {
    let mut evening = searching();
    let (ticket, _) = evening.job.clone().unwrap();
    evening.command(Command::Rematch);
    evening.wait(2.0);
    evening.hear(platform::Event::Report(ticket, Report::Move("f5".parse().unwrap())));
    assert_eq!((evening.plies(), evening.active().awaits_engine()), (0, true));
}

#[test]
fn move_now_plays_the_best_move_so_far_or_the_first_one_named() {
    let best = "e6".parse().unwrap();
    for is_early in [false, true] {
        let mut evening = searching();
        if is_early {
            evening.command(Command::MoveNow);
        }
        evening.report(Report::Progress { done: 0.1, best });
        if !is_early {
            evening.command(Command::MoveNow);
        }
        assert_eq!((evening.moves(), &evening.job), (&[best.into()][..], &None));
    }
}

#[test]
fn giga_2_stands_in_for_an_engine_that_fails_errs_or_falls_silent() {
    let mishaps: [fn(&mut Evening); 3] = [
        |evening| evening.hear(platform::Event::Trouble(Trouble::NoEngine)),
        |evening| evening.report(Report::Move("a1".parse().unwrap())),
        |evening| evening.wait(61.0),
    ];
    for mishap in mishaps {
        let mut evening = searching();
        mishap(&mut evening);
        assert_eq!((evening.plies(), evening.stored().standing()), (1, Standing::StandIn));
        assert!(evening.events.contains(&Event::StoodIn(StandIn::EngineFailed)));
    }
}

#[test]
fn a_slow_download_is_waited_for_until_the_player_says_now() {
    let mut evening = searching();
    for percent in 1..5 {
        evening.hear(platform::Event::EngineLoading(percent as f32 / 100.0));
        evening.wait(50.0);
    }
    assert_eq!(evening.plies(), 0);
    evening.command(Command::MoveNow);
    assert_eq!(evening.plies(), 1);
    assert!(evening.events.contains(&Event::StoodIn(StandIn::EngineLate)));
}

#[test]
fn a_hint_marks_the_game_once_it_is_given_and_goes_with_the_position() {
    let (mut evening, square) = (against(Level::Giga1, UndoRule::Free), "c4".parse().unwrap());
    evening.command(Command::Hint);
    assert!(!evening.stored().assisted && !evening.active().can_hint());
    evening.report(Report::Move(square));
    assert_eq!((evening.active().hint(), evening.plies()), (Some(square), 0));
    assert!(evening.reopened().stored().assisted);
    evening.enter_move("f5");
    assert_eq!(evening.active().hint(), None);
}

#[test]
fn a_balanced_opening_that_is_cancelled_or_fails_leaves_the_table_alone() {
    let setup = Setup { start: Start::Balanced, ..Setup::default() };
    let mut evening = Evening::open(MemoryStorage::default());
    evening.command(Command::Begin(setup));
    evening.command(Command::CancelDeal);
    assert_eq!(evening.job, None);
    evening.command(Command::Begin(setup));
    evening.hear(platform::Event::Trouble(Trouble::NoEngine));
    assert_eq!(evening.events, [Event::Dealing, Event::Dealing, Event::NoOpening]);
    assert!(evening.session.active.is_none());
}

#[test]
fn a_face_follows_the_engines_view_and_does_not_flicker() {
    let mut evening = against(Level::Giga1, UndoRule::Free);
    let steps = [
        (6, Mood::Calm),
        (9, Mood::Worried),
        (5, Mood::Worried),
        (-5, Mood::Calm),
        (-8, Mood::Pleased),
    ];
    for (lead, mood) in steps {
        evening.lead_estimate = lead;
        let square = evening.table().position().legal_moves().next().unwrap();
        evening.command(Command::Play(square.into()));
        evening.wait(3.0);
        assert_eq!(evening.active().mood(Color::White), mood, "at {lead}");
    }
    evening.command(Command::Resign);
    assert_eq!(
        Color::ALL.map(|side| evening.active().mood(side)),
        [Mood::Beaten, Mood::Triumphant]
    );
}
