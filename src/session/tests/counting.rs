//! What a game counts for, and what follows it.

use super::*;
use crate::platform::Trouble;
use crate::records::{Ending, Outcome, Setup, Start, TimeControl};
use crate::session::Earnings;
use crate::table::setup_to_play_on;

fn about_to_win(level: Level) -> Evening {
    seated(PERSON, Seat::Computer(level), UndoRule::Free, ONE_FROM_WIPE_OUT)
}

impl Evening {
    fn earnings(&mut self) -> Earnings {
        Earnings::of(&self.stored().clone(), &self.session.store).unwrap()
    }
}

#[test]
fn a_wide_win_earns_three_stars_a_rating_and_the_next_opponent() {
    let mut evening = about_to_win(Level::Giga1);
    evening.enter_move("f4");
    let Earnings { stars, rating, next, is_tip_due, .. } = evening.earnings();
    assert_eq!((stars, next, is_tip_due), ([0, 3], Some(Level::Giga2), false));
    assert_eq!(rating, Some([0, 200].map(|gain| Level::Giga1.rating() + gain)));
}

#[test]
fn undo_and_redo_after_the_end_count_the_game_once() {
    let mut evening = about_to_win(Level::Giga1);
    evening.enter_move("f4");
    let first = evening.statistics();
    for command in [Command::Undo, Command::Redo, Command::Undo, Command::Redo] {
        evening.command(command);
        evening.wait(5.0);
    }
    assert_eq!((evening.history().len(), first.total.won), (1, 1));
    assert_eq!(evening.statistics(), first);
}

#[test]
fn finishing_a_strangers_game_counts_for_nothing() {
    let (mut evening, game) =
        (Evening::open(MemoryStorage::default()), game_after(ONE_FROM_WIPE_OUT));
    evening
        .command(Command::PlayOn(setup_to_play_on(game.position(), None, Setup::default()), game));
    evening.enter_move("f4");
    assert_eq!(evening.stored().winner(), evening.stored().color_of(PlayerId::GUEST));
    assert_eq!(evening.statistics(), Statistics::default());
    let Earnings { stars, rating, next, .. } = evening.earnings();
    assert_eq!((stars, rating, next), ([0, 0], None, None));
}

#[test]
fn resigning_loses_and_the_second_loss_brings_a_tip_but_stopping_does_neither() {
    let mut evening = against(Level::Giga1, UndoRule::Free);
    for (command, lost, is_tip_due) in
        [(Command::Resign, 1, false), (Command::Stop, 1, false), (Command::Resign, 2, true)]
    {
        // It is the computer's turn, and still the person who gives up.
        evening.enter_move("f5");
        evening.command(command);
        assert_eq!(
            (evening.statistics().total.lost, evening.earnings().is_tip_due),
            (lost, is_tip_due)
        );
        evening.wait(5.0);
        evening.command(Command::Rematch);
    }
    assert_eq!(evening.history()[0].ending, Ending::Resigned(Color::Black));
}

#[test]
fn a_resumed_game_counts_when_it_ends_and_its_rematch_is_with_its_own_opponent() {
    let mut evening = about_to_win(Level::Greedy);
    let earlier = evening.stored().clone();
    evening.command(Command::Begin(Setup { level: Level::Giga2, ..Setup::default() }));
    assert!(evening.events.contains(&Event::SetAside));
    evening.command(Command::Resign);
    evening.wait(5.0);
    evening.command(Command::Resume(Box::new(earlier.clone())));
    evening.enter_move("f4");
    assert_eq!(evening.statistics().current_streak(), Some((Outcome::Won, 1)));
    evening.command(Command::Rematch);
    assert_eq!((&evening.stored().seats, evening.plies()), (&earlier.seats, 0));
}

#[test]
fn looking_into_an_unfinished_game_with_the_engine_is_help_wherever_it_lies() {
    for is_set_aside in [false, true] {
        let mut evening = about_to_win(Level::Giga1);
        if is_set_aside {
            evening.command(Command::Rematch);
        }
        let stored = evening.history().remove(0);
        evening.command(Command::Examine(Box::new(stored)));
        assert!(evening.history()[0].assisted);
    }
    let mut evening = about_to_win(Level::Giga1);
    evening.enter_move("f4");
    evening.command(Command::Examine(Box::new(evening.stored().clone())));
    assert!(!evening.history()[0].assisted);
}

#[test]
fn a_challenge_is_on_even_terms() {
    let mut evening = Evening::open(MemoryStorage::default());
    let (clock, start) = (Some(TimeControl::BLITZ), Start::Balanced);
    evening.change_settings(|it| it.setup = Setup { handicap: 2, clock, start, ..it.setup });
    evening.command(Command::Challenge(PlayerId::GUEST, Level::Greedy));
    assert_eq!((evening.stored().handicapped(), evening.stored().clocks), (None, None));
    assert_eq!(evening.stored().game.start(), Position::OTHELLO);
    assert_eq!(evening.stored().person_against_level(), Some((Color::Black, Level::Greedy)));
}

#[test]
fn a_win_against_a_stand_in_earns_nothing_even_after_a_restart() {
    let last_two = ONE_FROM_WIPE_OUT.trim_end_matches(" e3");
    let mut evening = seated(PERSON, Seat::Computer(Level::Max), UndoRule::Free, last_two);
    evening.hear(platform::Event::Trouble(Trouble::NoEngine));
    evening.wait(30.0);
    let mut stored = evening.reopened().stored().clone();
    assert!(stored.had_stand_in);
    stored.game = game_after(ONE_FROM_WIPE_OUT);
    evening = Evening::open(MemoryStorage::default());
    evening.command(Command::Resume(Box::new(stored)));
    evening.enter_move("f4");
    let Earnings { stars, rating, next, .. } = evening.earnings();
    assert_eq!((stars, rating, next), ([0, 0], None, None));
    assert!(!evening.statistics().by_level.contains_key(&Level::Max));
}

#[test]
fn a_win_with_help_does_not_choose_the_next_opponent() {
    let mut evening = about_to_win(Level::Giga9);
    let first = evening.statistics().next_opponent();
    evening.command(Command::Examine(Box::new(evening.stored().clone())));
    evening.enter_move("f4");
    assert_eq!(evening.statistics().stars(Level::Giga9), 1);
    assert_eq!((evening.earnings().next, evening.statistics().next_opponent()), (None, first));
}

#[test]
fn of_two_people_either_can_resign_but_nobody_for_a_computer() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Free, "f5 d6");
    evening.command(Command::ResignAs(Color::White));
    assert_eq!(evening.stored().ending, Ending::Resigned(Color::White));
    let mut evening = against(Level::Giga1, UndoRule::Free);
    evening.command(Command::ResignAs(Color::White));
    assert_eq!(evening.stored().ending, Ending::InProgress);
}
