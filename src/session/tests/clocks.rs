//! Playing on the clock.

use super::*;
use crate::notation::{Format, Reader};
use crate::records::{Clocks, Ending, Mode, Outcome, Party, Setup, Start, TimeControl};
use crate::table::{Pace, Reading};

const MINUTE: TimeControl = TimeControl { minutes: 1, increment: 0 };

/// A person has Black, and the clock of the side to move has just started.
fn timed(white: Seat, control: TimeControl, moves: &str) -> Evening {
    let mut evening = Evening::open(MemoryStorage::default());
    let seats = ByColor { black: PERSON, white };
    let mut stored = StoredGame::new(0, seats, game_after(moves), UndoRule::Free);
    stored.clocks = Some(Clocks::new(control));
    evening.command(Command::Resume(Box::new(stored)));
    evening.quieten();
    evening.events.clear();
    evening
}

impl Evening {
    /// Cuts the talk short, and waits until the table is ready.
    fn quieten(&mut self) {
        self.session.narrator.hush();
        while !self.table().is_ready() && !self.table().is_over() {
            self.seconds = self.table().due_at().expect("the table settles");
            self.frame();
        }
    }

    /// Black's milliseconds and White's.
    fn left(&self) -> [u32; 2] {
        Color::ALL.map(|side| self.stored().clocks.unwrap().left[side])
    }
}

#[test]
fn there_is_no_clock_unless_one_is_chosen_and_a_rematch_winds_it_up_again() {
    let mut evening = Evening::open(MemoryStorage::default());
    evening.command(Command::Begin(Setup::default()));
    assert_eq!(evening.stored().clocks, None);
    let setup = Setup { clock: Some(MINUTE), begins: Some(Party::First), ..Setup::default() };
    evening.command(Command::Begin(Setup { mode: Mode::Watch, ..setup }));
    assert_eq!(evening.stored().clocks, None);
    evening.command(Command::Begin(Setup { start: Start::Othello, ..setup }));
    evening.wait(20.0);
    assert!(evening.left()[0] < 60_000);
    evening.command(Command::Rematch);
    assert_eq!(evening.stored().clocks, Some(Clocks::new(MINUTE)));
}

#[test]
fn only_the_side_to_move_pays_and_not_for_the_turning_discs() {
    let mut evening = timed(PERSON, TimeControl::BLITZ, "");
    evening.wait(5.0);
    evening.enter_move("f5");
    assert_eq!(evening.left(), [177_000, 180_000]);
    evening.quieten();
    assert_eq!(evening.left(), [177_000, 180_000]);
    evening.wait(1.5);
    assert_eq!(evening.left(), [177_000, 178_500]);
}

#[test]
fn a_clock_waits_for_the_talk_to_end_but_a_refused_move_buys_no_time() {
    let mut evening = Evening::open(MemoryStorage::default());
    let setup = Setup { clock: Some(MINUTE), begins: Some(Party::First), ..Setup::default() };
    evening.command(Command::Begin(setup));
    while evening.session.narrator().is_speaking() {
        assert_eq!(evening.left(), [60_000; 2]);
        evening.wait(0.1);
    }
    assert!(evening.seconds > 2.0);
    evening.wait(1.0);
    let before = evening.left()[0];
    evening.enter_move("a1");
    evening.wait(1.0);
    assert!(before < 60_000 && evening.left()[0] == before - 1000);
}

#[test]
fn a_running_clock_asks_for_one_frame_a_second_and_a_stopped_one_for_none() {
    let mut evening = timed(PERSON, TimeControl::BLITZ, "");
    for seconds in (100..180).rev() {
        evening.seconds = evening.session.due_at().unwrap();
        evening.frame();
        assert_eq!(Reading::of(evening.stored().clocks.unwrap(), Color::Black).seconds, seconds);
    }
    evening.session.set_attention(Attention::Partly);
    assert_eq!(evening.session.due_at(), None);
}

#[test]
fn a_forced_pass_is_made_unasked_and_neither_costs_nor_earns_time() {
    let mut evening = timed(PERSON, TimeControl::BLITZ, BLACK_IS_BLOCKED.trim_end_matches(" c1"));
    evening.enter_move("c1");
    evening.wait(Pace::PASS);
    assert_eq!((evening.moves().last(), evening.left()), (Some(&Move::Pass), [180_000, 182_000]));
}

#[test]
fn taking_a_move_back_returns_no_time_and_earns_no_second_increment() {
    let mut evening = timed(PERSON, TimeControl::BLITZ, "");
    evening.wait(10.0);
    for _ in 0..3 {
        evening.enter_move("f5");
        evening.command(Command::Undo);
    }
    assert_eq!(evening.left(), [170_000, 180_000]);
    evening.command(Command::Redo);
    assert_eq!(evening.left(), [172_000, 180_000]);
}

#[test]
fn menus_a_hidden_tab_and_a_restart_stop_the_clock_and_cover_the_board() {
    let mut evening = timed(PERSON, MINUTE, "");
    evening.wait(3.0);
    evening.session.set_attention(Attention::Partly);
    evening.wait(600.0);
    assert_eq!((evening.left(), evening.table().is_covered()), ([57_000, 60_000], true));
    let saved = Store::open(Box::new(evening.storage.clone())).current_game().unwrap();
    assert_eq!(saved.clocks, evening.stored().clocks);
    evening.session.set_attention(Attention::Wholly);
    evening.wait(2.0);
    assert_eq!((evening.left(), evening.table().is_covered()), ([55_000, 60_000], false));

    // A closing tab says so twice.
    (0..2).for_each(|_| evening.hear(platform::Event::Leaving));
    evening.wait(600.0);
    let mut evening = evening.reopened();
    evening.wait(600.0);
    [Command::Play("f5".parse().unwrap()), Command::Hint]
        .into_iter()
        .for_each(|it| evening.command(it));
    assert_eq!((evening.left(), evening.plies(), &evening.job), ([55_000, 60_000], 0, &None));
    assert!(evening.table().is_covered());
    evening.command(Command::Pause);
    evening.wait(1.0);
    assert_eq!(evening.left(), [54_000, 60_000]);
}

#[test]
fn a_loss_on_time_comes_after_two_warnings_and_is_a_result_everywhere() {
    let mut evening = timed(Seat::Computer(Level::Giga1), MINUTE, "f5 d6");
    evening.wait(100.0);
    use table::Event::{BrokenOff, Concluded, TimeIsShort};
    assert_eq!(evening.news(), [TimeIsShort, TimeIsShort, BrokenOff, Concluded].map(Event::Table));
    evening.command(Command::Undo);
    let [stored] = &evening.history()[..] else { panic!("one game") };
    assert_eq!((stored.ending, evening.plies()), (Ending::OutOfTime(Color::Black), 2));
    assert_eq!(stored.outcome(Color::Black), Some(Outcome::Lost));
    assert_eq!(evening.statistics().by_level[&Level::Giga1].lost, 1);

    let sheet = evening.session.store.scoresheet(stored, Default::default());
    let marks = [
        (Format::Pgn, "[Result \"0-1\"]"),
        (Format::Pgn, "[Termination \"time forfeit\"]"),
        (Format::Ggf, "RE[-64.000:t]"),
        (Format::Sgf, "RE[W+T]"),
        (Format::Link, "&result=0-1&end=time"),
    ];
    for (format, mark) in marks {
        let text = format.write(&sheet);
        assert!(text.contains(mark), "{text}");
        let read = Reader::new(text.as_bytes()).unwrap().games().next().unwrap().unwrap();
        assert_eq!((read.recorded, read.is_on_time), (sheet.recorded, true));
    }
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let mut evening = timed(PERSON, MINUTE, "");
    evening.seconds += 60.0;
    evening.session.set_time(Now { seconds: evening.seconds, ..Now::default() });
    evening.enter_move("f5");
    assert_eq!((evening.plies(), evening.stored().ending), (0, Ending::OutOfTime(Color::Black)));
}

/// Plays a whole game against an engine that names a move and never finishes. Returns its time left.
fn left_to_a_slow_engine(level: Level) -> u32 {
    let mut evening = timed(Seat::Computer(level), MINUTE, "");
    while !evening.table().is_over() {
        let best = evening.table().position().legal_moves().next();
        match (best, &evening.job) {
            (Some(best), Some((_, Job::Move { millis, .. }))) => {
                assert!(*millis <= 2000.min(evening.left()[1] / 2));
                evening.report(Report::Progress { done: 0.1, best });
            }
            (Some(best), _) if evening.active().is_persons_turn() => {
                evening.command(Command::Play(best.into()));
            }
            _ => {}
        }
        evening.session.narrator.hush();
        evening.wait(0.25);
    }
    assert_eq!(evening.stored().ending, Ending::PlayedOut);
    evening.left()[1]
}

#[test]
fn the_computer_shares_its_time_out_over_the_game_and_ponders_for_free() {
    for level in [Level::Giga9, Level::Max] {
        assert!((1000..30_000).contains(&left_to_a_slow_engine(level)));
    }
    assert_eq!(left_to_a_slow_engine(Level::Giga2), 60_000);
}

#[test]
fn the_computer_does_not_lose_on_time_even_when_the_machine_stalls() {
    let mut evening = timed(Seat::Computer(Level::Max), MINUTE, "f5");
    for _ in 0..5 {
        evening.wait(30.0);
        evening.report(Report::Progress { done: 0.0, best: "a1".parse().unwrap() });
    }
    evening.report(Report::Move("d6".parse().unwrap()));
    assert_eq!((evening.plies(), evening.stored().ending), (2, Ending::InProgress));
}

#[test]
fn clicks_on_illegal_squares_do_not_keep_a_clock_from_starting() {
    let mut evening = Evening::open(MemoryStorage::default());
    let setup = Setup { clock: Some(MINUTE), begins: Some(Party::First), ..Setup::default() };
    evening.command(Command::Begin(setup));
    for _ in 0..60 {
        evening.enter_move("a1");
        evening.wait(0.5);
    }
    assert!(evening.left()[0] < 35_000, "{:?}", evening.left());
}

#[test]
fn undoing_and_redoing_many_moves_makes_no_time_even_across_a_restart() {
    let mut evening = timed(PERSON, TimeControl { minutes: 1, increment: 10 }, "");
    for played in "f5 d6 c3 d3 c4 f4 f6 f3".split(' ') {
        evening.enter_move(played);
        evening.quieten();
    }
    evening.wait(95.0);
    assert_eq!(evening.left()[0], 5000);
    (0..8).for_each(|_| evening.command(Command::Undo));
    assert_eq!(evening.left()[0], 1000);
    let saved = Store::open(Box::new(evening.storage.clone())).current_game().unwrap();
    assert_eq!(saved.clocks, evening.stored().clocks);
    (0..8).for_each(|_| evening.command(Command::Redo));
    assert_eq!((evening.plies(), evening.left()[0]), (8, 5000));
}

#[test]
fn showing_what_was_weighed_takes_time_from_neither_clock() {
    let mut evening = timed(Seat::Computer(Level::Giga8), MINUTE, "f5");
    evening.wait(0.5);
    let moves = evening.table().position().legal_moves();
    moves.for_each(|square| evening.report(Report::Weighs(square)));
    evening.report(Report::Move("d6".parse().unwrap()));
    let (left, answered_at) = (evening.left(), evening.seconds);
    while evening.plies() == 1 {
        evening.wait(0.05);
    }
    assert!(evening.seconds > answered_at + 1.0);
    assert_eq!(evening.left(), left);
}
