use super::*;
use crate::engine::job::Report;

#[test]
fn an_illegal_move_and_a_false_pass_are_refused_and_change_nothing() {
    let mut table = against(Level::Giga1, UndoRule::Free);
    ["a1", "d4", "pass"].into_iter().for_each(|played| table.enter_move(played));
    let refusals = [IllegalMove::EnclosesNothing, IllegalMove::Occupied, IllegalMove::NeedlessPass];
    assert_eq!(table.take_happenings(), refusals.map(Happening::Refused));
    assert_eq!(table.position(), Position::OTHELLO);
}

#[test]
fn the_computer_waits_until_the_move_has_come_to_rest() {
    let mut table = against(Level::Random, UndoRule::Free);
    table.enter_move("f5");
    table.enter_move("f6");
    table.wait(table.rules.pace.move_duration(Position::OTHELLO, "f5".parse().unwrap()));
    assert_eq!(table.plies(), 1);
    table.wait(0.5);
    assert_eq!(table.plies(), 2);
}

#[test]
fn giga_2_examines_one_candidate_at_a_time_for_about_a_second() {
    let mut table = table(Seat::Computer(Level::Giga2), PERSON, UndoRule::Free, "");
    table.advance(0.0);
    for (done, candidate) in (1..).zip(Position::OTHELLO.legal_moves()) {
        assert_eq!(
            (table.progress(), table.candidate()),
            (Some(done as f32 / 4.0), Some(candidate))
        );
        table.wait(0.25);
    }
    assert_eq!((table.plies(), table.progress()), (1, None));
}

#[test]
fn a_blocked_person_is_told_and_passes_by_hand() {
    let mut table = table(PERSON, Seat::Computer(Level::Giga1), UndoRule::Free, BLACK_IS_BLOCKED);
    table.wait(100.0);
    assert_eq!(table.take_happenings(), [Happening::MustPass]);
    table.enter_move("pass");
    table.wait(Pace::PASS);
    assert_eq!(table.stored.game.moves().last(), Some(&Move::Pass), "the pass has its time");
    table.wait(1.0);
    assert_eq!(table.position().to_move(), Color::Black);
}

#[test]
fn automatic_passing_takes_effect_at_once() {
    let mut table = table(PERSON, PERSON, UndoRule::Once, BLACK_IS_BLOCKED);
    table.wait(1.0);
    table.set_rules(HouseRules { passes_automatically: true, ..table.rules });
    table.wait(0.1);
    assert_eq!(table.stored.game.moves().last(), Some(&Move::Pass));
}

#[test]
fn a_blocked_computer_passes_and_leaves_the_move_to_the_person() {
    let mut table = table(Seat::Computer(Level::Max), PERSON, UndoRule::Free, BLACK_IS_BLOCKED);
    table.wait(10.0);
    assert_eq!(table.take_happenings(), [Happening::Moved]);
    assert!(table.is_persons_turn());
}

#[test]
fn a_wipe_out_is_saved_at_once_and_judged_after_it_was_seen() {
    let mut table = table(PERSON, PERSON, UndoRule::Once, ONE_FROM_WIPE_OUT);
    table.enter_move("f4");
    assert_eq!(
        (table.stored.ending, table.take_happenings()),
        (Ending::PlayedOut, vec![Happening::Moved])
    );
    table.wait(100.0);
    assert_eq!(table.take_happenings(), [Happening::Verdict]);
}

fn searching() -> Table {
    let mut table = table(Seat::Computer(Level::Max), PERSON, UndoRule::Free, "");
    table.advance(0.0);
    assert!(matches!(
        table.take_happenings()[..],
        [Happening::Think(Job::Move { level: Level::Max, .. })]
    ));
    table
}

#[test]
fn end_stops_the_engine_and_a_late_answer_is_ignored() {
    let mut table = searching();
    table.command(Command::End);
    table.hear(&Report::Move("f5".parse().unwrap()));
    table.wait(1.0);
    assert_eq!(
        table.take_happenings(),
        [Happening::Stopped, Happening::StopThinking, Happening::Verdict]
    );
    assert_eq!((table.stored.ending, table.plies()), (Ending::Stopped, 0));
}

#[test]
fn move_now_plays_the_best_move_so_far_or_the_first_one_named() {
    let best = "e6".parse().unwrap();
    for is_early in [false, true] {
        let mut table = searching();
        if is_early {
            table.command(Command::MoveNow);
        }
        table.hear(&Report::Progress { done: 0.1, best });
        table.command(Command::MoveNow);
        table.wait(0.0);
        assert_eq!(table.stored.game.moves(), [best.into()]);
        assert!(table.take_happenings().contains(&Happening::StopThinking));
    }
}

#[test]
fn an_illegal_answer_from_the_engine_is_not_played() {
    let mut table = searching();
    table.hear(&Report::Move("a1".parse().unwrap()));
    table.wait(0.0);
    assert_eq!((table.plies(), table.position().disc_at("a1".parse().unwrap())), (1, None));
}

#[test]
fn a_hint_marks_the_game_and_goes_with_the_position() {
    let mut table = against(Level::Giga1, UndoRule::Free);
    let square = "c4".parse().unwrap();
    table.command(Command::Hint);
    table.hear(&Report::Move(square));
    assert_eq!((table.hint(), table.stored.assisted, table.plies()), (Some(square), true, 0));
    table.enter_move("f5");
    assert_eq!(table.hint(), None);
}

#[test]
fn a_long_wait_is_remarked_once_and_time_spent_elsewhere_does_not_count() {
    let mut table = against(Level::Giga1, UndoRule::Free);
    table.advance(0.0);
    table.come_back(1000.0);
    table.advance(1001.0);
    assert_eq!(table.take_happenings(), []);
    table.wait(1000.0);
    assert_eq!((table.take_happenings(), table.due_at()), (vec![Happening::LongWait], None));
}

#[test]
fn two_computers_can_be_paused_and_play_to_the_end() {
    let mut table =
        table(Seat::Computer(Level::Greedy), Seat::Computer(Level::Giga2), UndoRule::Free, "");
    table.command(Command::Pause);
    table.wait(10.0);
    assert_eq!(table.plies(), 0);
    table.command(Command::Pause);
    table.wait(600.0);
    assert_eq!(table.stored.ending, Ending::PlayedOut);
}
