use super::*;
use crate::engine::{IllegalMove, SquareSet};
use crate::records::Ending;
use crate::table::Event::{Concluded, Moved, Refused};
use crate::table::{Pace, Played};

#[test]
fn an_illegal_move_and_a_false_pass_are_refused_and_change_nothing() {
    let mut evening = against(Level::Giga1, UndoRule::Free);
    ["a1", "d4", "pass"].into_iter().for_each(|played| evening.enter_move(played));
    let refusals = [IllegalMove::EnclosesNothing, IllegalMove::Occupied, IllegalMove::NeedlessPass];
    assert_eq!(evening.events, refusals.map(|refusal| Event::Table(Refused(refusal))));
    assert_eq!(evening.plies(), 0);
}

#[test]
fn a_move_is_told_with_its_side_its_square_and_the_discs_that_it_turned() {
    let mut evening = against(Level::Giga1, UndoRule::Free);
    evening.enter_move("f5");
    let turned = SquareSet::from_iter(["e5".parse().unwrap()]);
    let played = Played { side: Color::Black, square: "f5".parse().ok(), turned };
    assert_eq!(evening.events, [Event::Table(Moved(played))]);
}

#[test]
fn the_computer_waits_until_the_move_has_come_to_rest_and_nobody_moves_for_it() {
    let mut evening = against(Level::Random, UndoRule::Free);
    evening.enter_move("f5");
    evening.enter_move("f6");
    let played = Played::of(Position::OTHELLO, evening.moves()[0]);
    evening.wait(evening.session.preferences().pace.move_duration(played));
    assert_eq!(evening.plies(), 1);
    evening.wait(1.0);
    assert_eq!(evening.plies(), 2);
}

#[test]
fn the_computer_answers_while_another_screen_is_up() {
    let mut evening = against(Level::Giga2, UndoRule::Free);
    evening.enter_move("f5");
    evening.session.set_attention(Attention::Elsewhere);
    evening.wait(5.0);
    assert_eq!(evening.history()[0].game.moves().len(), 2);
}

#[test]
fn a_watched_game_and_the_verdict_wait_for_their_audience() {
    let giga = Seat::Computer(Level::Giga1);
    let mut watched = seated(giga.clone(), giga, UndoRule::Free, "");
    let mut finished = seated(PERSON, PERSON, UndoRule::Free, ONE_FROM_WIPE_OUT);
    finished.enter_move("f4");
    for evening in [&mut watched, &mut finished] {
        evening.events.clear();
        evening.session.set_attention(Attention::Elsewhere);
        evening.wait(100.0);
        assert_eq!(evening.events, []);
        evening.session.set_attention(Attention::Wholly);
        evening.frame();
        assert_eq!(evening.events, [], "they are given a moment to look");
        evening.wait(1.0);
        assert_ne!(evening.events, []);
    }
}

#[test]
fn giga_2_examines_one_candidate_at_a_time_for_about_a_second() {
    let mut evening = seated(Seat::Computer(Level::Giga2), PERSON, UndoRule::Free, "");
    evening.wait(0.1);
    for (done, candidate) in (1..).zip(Position::OTHELLO.legal_moves()) {
        let active = evening.active();
        assert_eq!(active.progress(), Some(done as f32 / 4.0));
        assert_eq!(active.candidate(), Some(candidate));
        evening.wait(0.25);
    }
    assert_eq!((evening.plies(), evening.active().progress()), (1, None));
}

#[test]
fn a_blocked_person_is_told_once_and_passes_by_hand() {
    let mut evening =
        seated(PERSON, Seat::Computer(Level::Giga1), UndoRule::Free, BLACK_IS_BLOCKED);
    evening.wait(100.0);
    assert_eq!(evening.events, [Event::MustPass]);
    evening.enter_move("pass");
    evening.wait(Pace::PASS);
    assert_eq!(evening.moves().last(), Some(&Move::Pass), "the pass has its time");
    evening.wait(1.0);
    assert_eq!(evening.plies(), 10);
}

#[test]
fn automatic_passing_takes_effect_at_once() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Once, BLACK_IS_BLOCKED);
    evening.change_settings(|settings| settings.auto_pass = true);
    assert_eq!(evening.moves().last(), Some(&Move::Pass));
}

#[test]
fn a_blocked_computer_passes_without_asking_the_engine() {
    let evening = seated(Seat::Computer(Level::Max), PERSON, UndoRule::Free, BLACK_IS_BLOCKED);
    assert_eq!((evening.moves().last(), &evening.job), (Some(&Move::Pass), &None));
    assert!(evening.active().is_persons_turn());
}

#[test]
fn a_wipe_out_is_saved_at_once_and_judged_after_it_was_seen() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Once, ONE_FROM_WIPE_OUT);
    evening.enter_move("f4");
    evening.wait(Pace::BEFORE_VERDICT);
    assert_eq!((evening.history()[0].ending, evening.news()), (Ending::PlayedOut, vec![]));
    evening.wait(100.0);
    assert_eq!(evening.events, [Event::Table(Concluded)]);
}

#[test]
fn a_long_wait_is_remarked_once_and_time_spent_elsewhere_does_not_count() {
    let mut evening = against(Level::Giga1, UndoRule::Free);
    evening.session.set_attention(Attention::Partly);
    evening.wait(1000.0);
    evening.session.set_attention(Attention::Wholly);
    evening.frame();
    evening.wait(Pace::PATIENCE - 1.0);
    assert_eq!(evening.events, []);
    evening.wait(1000.0);
    assert_eq!((evening.news(), evening.session.due_at()), (vec![Event::LongWait], None));
}

#[test]
fn a_pause_outlasts_a_restart_and_two_computers_then_play_to_the_end() {
    let seats = [Level::Greedy, Level::Giga2].map(Seat::Computer);
    let mut evening = seated(seats[0].clone(), seats[1].clone(), UndoRule::Free, "f5");
    evening.command(Command::Pause);
    let (plies, mut evening) = (evening.plies(), evening.reopened());
    evening.wait(10.0);
    assert_eq!(evening.plies(), plies);
    evening.command(Command::Pause);
    evening.wait(600.0);
    assert_eq!(evening.stored().ending, Ending::PlayedOut);
}

#[test]
fn a_persons_game_cannot_be_paused() {
    let mut evening = against(Level::Giga1, UndoRule::Free);
    evening.command(Command::Pause);
    assert!(evening.table().is_ready());
}
