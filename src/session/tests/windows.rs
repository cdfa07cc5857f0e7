//! Two windows on one store.

use super::*;
use crate::records::Ending;
use crate::workbench::Input;

/// The second has fallen two moves behind, and has not heard of it.
fn two_windows() -> (Evening, Evening) {
    let mut ahead = seated(PERSON, PERSON, UndoRule::Free, "f5");
    let mut behind = ahead.reopened();
    behind.events.clear();
    ["f6", "e6"].into_iter().for_each(|played| ahead.enter_move(played));
    (ahead, behind)
}

#[test]
fn a_command_for_an_old_position_brings_the_present_one_and_does_nothing_else() {
    for command in [Command::Play("d6".parse().unwrap()), Command::Stop, Command::Undo] {
        let (ahead, mut behind) = two_windows();
        behind.command(command);
        assert_eq!((behind.moves(), &behind.events[..]), (ahead.moves(), &[Event::CaughtUp][..]));
        assert_eq!(behind.history().len(), 1);
    }
}

#[test]
fn a_new_game_in_the_window_behind_files_no_copy() {
    let (ahead, mut behind) = two_windows();
    behind.command(Command::Rematch);
    let history = behind.history();
    assert_eq!((history.len(), history[0].game.moves()), (1, ahead.moves()));
}

#[test]
fn resuming_an_old_listing_takes_up_the_latest_position() {
    let (ahead, mut behind) = two_windows();
    let listed = behind.stored().clone();
    behind.command(Command::Rematch);
    behind.command(Command::Resume(Box::new(listed)));
    assert_eq!((behind.moves(), behind.stored().ending), (ahead.moves(), Ending::InProgress));
}

#[test]
fn only_the_window_that_the_player_uses_moves_for_the_computer() {
    let mut ahead = seated(PERSON, Seat::Computer(Level::Random), UndoRule::Free, "f5 f6");
    let mut behind = ahead.reopened();
    ahead.enter_move("e6");
    behind.hear(platform::Event::StorageChanged);
    behind.wait(10.0);
    assert_eq!((behind.plies(), behind.session.due_at()), (3, None));
    behind.hear(platform::Event::Input(Input::Left));
    behind.wait(1.0);
    assert_eq!(behind.plies(), 4);
}

#[test]
fn a_game_deleted_elsewhere_leaves_the_table() {
    let (mut ahead, mut behind) = two_windows();
    let id = ahead.stored().id;
    ahead.session.store.delete_games(&[id]);
    behind.hear(platform::Event::StorageChanged);
    assert_eq!((behind.news(), behind.history()), (vec![Event::Cleared], vec![]));
}

#[test]
fn two_windows_that_move_at_once_against_the_computer_both_play_on_in_one_game() {
    let mut first = seated(PERSON, Seat::Computer(Level::Random), UndoRule::Free, "f5 f6");
    let mut second = first.reopened();
    first.enter_move("e6");
    second.enter_move("e6");
    second.wait(10.0);
    first.wait(10.0);
    assert!(first.active().is_persons_turn() && second.active().is_persons_turn());
    assert_eq!((first.moves().len(), first.moves()), (4, second.moves()));
    assert_eq!(second.history().len(), 1);
}
