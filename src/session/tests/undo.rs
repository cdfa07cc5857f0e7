use super::*;
use crate::records::{Ending, Speed};

#[test]
fn once_allows_one_second_thought_for_each_move() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Once, "f5 f6");
    evening.command(Command::Undo);
    assert_eq!((evening.plies(), evening.table().position().to_move()), (1, Color::White));
    assert!(!evening.table().can_undo(), "Black's move was answered");
    assert!(!evening.table().can_redo());
    evening.enter_move("d6");
    assert!(!evening.table().can_undo(), "the move played instead stands");
    evening.enter_move("c3");
    assert!(evening.table().can_undo());
    assert!(!evening.stored().assisted);
}

#[test]
fn under_once_the_computer_leaves_a_moment_even_at_full_speed() {
    let mut evening = against(Level::Giga1, UndoRule::Once);
    evening.change_settings(|settings| settings.speed = Speed::Instant);
    evening.enter_move("f5");
    evening.wait(1.0);
    assert!(evening.table().can_undo());
    evening.wait(1.0);
    assert_eq!((evening.plies(), evening.table().can_undo()), (2, false));
}

#[test]
fn free_undo_returns_to_the_persons_move_and_redo_brings_back_the_reply() {
    let mut evening = against(Level::Random, UndoRule::Free);
    evening.enter_move("f5");
    evening.wait(5.0);
    let played = evening.stored().game.clone();
    evening.command(Command::Undo);
    assert_eq!((evening.plies(), evening.stored().assisted), (0, true));
    evening.command(Command::Redo);
    assert_eq!((&evening.stored().game, evening.table().can_redo()), (&played, false));
}

#[test]
fn free_undo_and_redo_cross_a_pass() {
    let moves = format!("{BLACK_IS_BLOCKED} pass e3");
    for (white, left) in [(PERSON, vec![9, 7]), (Seat::Computer(Level::Giga1), vec![6, 4])] {
        let mut evening = seated(PERSON, white, UndoRule::Free, &moves);
        for &plies in &left {
            evening.command(Command::Undo);
            assert_eq!((evening.plies(), evening.active().is_persons_turn()), (plies, true));
        }
        for plies in [left[0], 10] {
            evening.command(Command::Redo);
            assert_eq!(evening.plies(), plies);
        }
    }
}

#[test]
fn another_move_ends_the_redo() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Free, "f5");
    evening.command(Command::Undo);
    evening.enter_move("d3");
    assert!(!evening.table().can_redo());
}

#[test]
fn the_computers_first_move_cannot_be_undone() {
    assert!(!seated(Seat::Computer(Level::Giga1), PERSON, UndoRule::Free, "f5").table().can_undo());
}

#[test]
fn undoing_a_finished_game_leaves_its_result_in_the_history() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Free, ONE_FROM_WIPE_OUT);
    evening.enter_move("f4");
    evening.command(Command::Undo);
    let games: Vec<_> = evening.history().iter().map(|it| (it.ending, it.assisted)).collect();
    assert_eq!(games, [(Ending::PlayedOut, false), (Ending::InProgress, true)]);
}

#[test]
fn undone_moves_can_be_redone_after_a_restart() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Free, "f5 f6 e6");
    evening.command(Command::Undo);
    evening.command(Command::Undo);
    let mut evening = evening.reopened();
    evening.command(Command::Redo);
    evening.command(Command::Redo);
    assert_eq!(evening.stored().game, game_after("f5 f6 e6"));
}

#[test]
fn under_once_the_moment_for_a_second_thought_waits_while_a_menu_is_open() {
    let mut evening = against(Level::Giga1, UndoRule::Once);
    evening.enter_move("f5");
    evening.session.set_attention(Attention::Partly);
    evening.wait(10.0);
    assert!(evening.table().can_undo());
}

#[test]
fn a_game_that_is_over_takes_no_move_and_no_second_ending() {
    let mut evening = seated(PERSON, PERSON, UndoRule::Free, "f5 f6");
    evening.command(Command::Undo);
    evening.command(Command::Stop);
    let stopped = evening.stored().clone();
    assert!(stopped.undone.is_empty());
    for command in [Command::Play("f6".parse().unwrap()), Command::Resign, Command::Redo] {
        evening.command(command);
    }
    assert_eq!(evening.stored(), &stopped);
}
