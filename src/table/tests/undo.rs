use super::*;

#[test]
fn once_allows_one_second_thought_for_each_move() {
    let mut table = table(PERSON, PERSON, UndoRule::Once, "f5 f6");
    table.command(Command::Undo);
    assert_eq!((table.plies(), table.position().to_move()), (1, Color::White));
    assert!(!table.can_undo(), "Black's move was answered");
    assert!(!table.can_redo());
    table.enter_move("d6");
    assert!(!table.can_undo(), "the move played instead stands");
    table.enter_move("c3");
    assert!(table.can_undo());
    assert!(!table.stored.assisted);
}

#[test]
fn under_once_the_computer_leaves_a_moment_even_at_full_speed() {
    let mut table = against(Level::Giga1, UndoRule::Once);
    table.set_rules(rules(Speed::Instant));
    table.enter_move("f5");
    table.wait(1.0);
    assert!(table.can_undo());
    table.wait(1.0);
    assert_eq!((table.plies(), table.can_undo()), (2, false));
}

#[test]
fn free_undo_returns_to_the_persons_move_and_redo_brings_back_the_reply() {
    let mut table = against(Level::Random, UndoRule::Free);
    table.enter_move("f5");
    table.wait(5.0);
    let played = table.stored.game.clone();
    table.command(Command::Undo);
    assert_eq!((table.plies(), table.stored.assisted), (0, true));
    table.command(Command::Redo);
    assert_eq!((&table.stored.game, table.can_redo()), (&played, false));
}

#[test]
fn free_undo_and_redo_cross_a_pass() {
    let moves = format!("{BLACK_IS_BLOCKED} pass e3");
    for (white, left) in [(PERSON, vec![9, 7]), (Seat::Computer(Level::Giga1), vec![6, 4])] {
        let mut table = table(PERSON, white, UndoRule::Free, &moves);
        for &plies in &left {
            table.command(Command::Undo);
            assert_eq!((table.plies(), table.is_persons_turn()), (plies, true));
        }
        for plies in [left[0], 10] {
            table.command(Command::Redo);
            assert_eq!(table.plies(), plies);
        }
    }
}

#[test]
fn another_move_ends_the_redo() {
    let mut table = table(PERSON, PERSON, UndoRule::Free, "f5");
    table.command(Command::Undo);
    table.enter_move("d3");
    assert!(!table.can_redo());
}

#[test]
fn the_computers_first_move_cannot_be_undone() {
    assert!(!table(Seat::Computer(Level::Giga1), PERSON, UndoRule::Free, "f5").can_undo());
}

#[test]
fn undoing_a_finished_game_leaves_its_result_in_the_history() {
    let mut records = crate::records::Records::open(Box::<crate::records::MemoryStore>::default());
    let mut table = table(PERSON, PERSON, UndoRule::Free, ONE_FROM_WIPE_OUT);
    for command in [Command::Play("f4".parse().unwrap()), Command::Undo] {
        table.command(command);
        table.save(&mut records);
    }
    let games: Vec<_> = records.history().iter().map(|it| (it.ending, it.assisted)).collect();
    assert_eq!(games, [(Ending::PlayedOut, false), (Ending::InProgress, true)]);
}
