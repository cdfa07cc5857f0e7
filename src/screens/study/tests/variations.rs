use super::*;

const TIGER: &str = "f5d6c3d3c4f4";

/// The moves of the PGN that Share offers.
fn movetext(driver: &mut Driver) -> String {
    driver.press(Key::Command('s'));
    driver.click("share.copy");
    let pgn = copied(driver);
    pgn.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn write_note(driver: &mut Driver, text: &str) {
    driver.type_text("k");
    driver.type_text(text);
    driver.look("study-note");
    driver.press(Key::Enter);
}

/// Tries 2... f6 3. e6 in the game on the board, with a note.
fn branch(driver: &mut Driver) {
    driver.press(Key::Home);
    driver.type_text(".f6e6");
    write_note(driver, "Sharper");
}

#[test]
fn it_opens_plain_and_fits_with_variations_in_every_layout() {
    let pgn = format!(
        "[Event \"Paris Open\"][Date \"2024.09.01\"][Black \"Tastet Marc\"][White \"Leader Imre\"] \
         {CLOSE_GAME}"
    );
    for rig in Rig::every() {
        let mut driver = pasted(rig, &pgn);
        driver.wait(1.0);
        (0..40).for_each(|_| driver.press(Key::Left));
        driver.look("study-plain");
        assert!(driver.shows("Paris Open") && !driver.shows("≈"));
        let height = driver.css_height(driver.area_of("replay.back"));
        assert!(height >= 44.0 || !rig.is_touched, "{}: {height}", rig.name);
        driver.press(Key::Function(10));
        driver.look("study-menu");
        driver.press(Key::Escape);

        let mut driver = pasted(rig, "[Event \"?\"] 1. f5 d6 (1... f4 2. e3) 2. c3 d3 3. c4 *");
        branch(&mut driver);
        driver.type_text(",c4r");
        driver.wait(2.0);
        driver.look("study-variation");
        if driver.find("review.moves").is_some() {
            driver.click("review.moves");
            driver.look("study-variation-list");
        }
    }
}

#[test]
fn lines_are_branched_promoted_and_deleted_but_the_game_stays() {
    let mut driver = pasted(Rig::WINDOW, TIGER);
    branch(&mut driver);
    assert!(driver.shows("Sharper"));
    assert_eq!(movetext(&mut driver), "1. f5 d6 (1... f6 2. e6 {Sharper}) 2. c3 d3 3. c4 f4 *");
    driver.click("study.promote");
    assert_eq!(movetext(&mut driver), "1. f5 f6 (1... d6 2. c3 d3 3. c4 f4) 2. e6 {Sharper} *");
    driver.type_text(",,d6");
    assert!(driver.find("study.promote").is_some() && driver.find("study.delete").is_none());
    driver.type_text("+,f6");
    driver.press(Key::Delete);
    driver.click("study.delete");
    expect_board(&mut driver, replay("f5").position());
    assert_eq!(movetext(&mut driver), "1. f5 d6 2. c3 d3 3. c4 f4 *");
}

#[test]
fn a_folded_variation_is_entered_from_the_list_and_left_by_escape() {
    let mut driver = pasted(Rig::WINDOW, "[Event \"?\"] 1. f5 d6 (1... f4 2. e3) 2. c3 *");
    driver.click("2.   f4 e3");
    driver.press(Key::Right);
    expect_board(&mut driver, replay("f5f4e3").position());
    driver.press(Key::Escape);
    expect_board(&mut driver, replay("f5").position());
}

#[test]
fn lines_and_notes_survive_a_restart_and_a_backup() {
    let mut driver = Driver::new(Rig::PHONE);
    let mut stored = StoredGame::new(1_700_000_000, SEATS, replay(TIGER), UndoRule::Free);
    stored.ending = Ending::Stopped;
    driver.store().save_game(&mut stored);
    let open = |driver: &mut Driver| {
        driver.wait_for("new.play");
        driver.type_text("j");
        driver.click("history.replay");
    };
    open(&mut driver);
    branch(&mut driver);
    let expected = movetext(&mut driver);
    assert!(expected.contains("{Sharper}"));
    let backup = driver.store().backup();
    let mut driver = driver.restart();
    open(&mut driver);
    assert_eq!(movetext(&mut driver), expected);

    let mut other = Driver::new(Rig::WINDOW);
    for _ in 0..2 {
        let store = other.store();
        let plan = store.plan_import(backup.as_bytes()).unwrap();
        store.import(plan);
    }
    open(&mut other);
    assert_eq!(movetext(&mut other), expected);
    other.store().delete_games(&[stored.id]);
    assert!(!other.store().backup().contains("Sharper"));
}

#[test]
fn a_game_that_is_played_on_keeps_its_notes_and_leads_again() {
    let mut driver = Driver::new(Rig::WINDOW);
    let mut stored = StoredGame::new(0, SEATS, replay("f5d6"), UndoRule::Free);
    let board = board_of(&mut driver, &stored);
    driver.open(board);
    driver.type_text("c5");
    write_note(&mut driver, "My plan");
    stored.game = replay("f5d6c3");
    let board = board_of(&mut driver, &stored);
    driver.open(board);
    assert_eq!(movetext(&mut driver), "1. f5 d6 2. c3 (2. c5 {My plan}) *");
}

#[test]
fn a_line_deleted_from_a_files_game_stays_deleted_but_another_copy_brings_its_own() {
    let first = "[Event \"?\"] 1. f5 d6 (1... f4) *";
    let mut driver = pasted(Rig::WINDOW, first);
    driver.type_text(",f4");
    driver.press(Key::Delete);
    driver.send([Event::Pasted(first.to_owned())]);
    assert_eq!(movetext(&mut driver), "1. f5 d6 *");
    driver.send([Event::Pasted(first.replace("f4", "f6"))]);
    assert_eq!(movetext(&mut driver), "1. f5 d6 (1... f6) *");
}

#[test]
fn turning_and_mirroring_move_the_squares_but_not_the_moves() {
    let mut driver = pasted(Rig::WINDOW, "f5d6");
    let [a1, h1, h8] = ["a1", "h1", "h8"].map(|square| driver.area_of(square));
    driver.type_text("r");
    assert_eq!([driver.area_of("a1"), driver.area_of("h1")], [h1, h8]);
    driver.type_text("m");
    assert_eq!(driver.area_of("a1"), a1);
    driver.click("c3");
    driver.type_text("d3");
    driver.press(Key::Command('c'));
    assert_eq!(copied(&driver), "f5d6c3d3");
}

#[test]
fn one_key_goes_round_the_notes_and_variations() {
    let mut driver =
        pasted(Rig::WINDOW, "[Event \"?\"] 1. f5 d6 (1... f4 2. e3 {Rare}) 2. c3 {Tiger} d3 *");
    for place in ["Variation, move 2", "Variation, move 3", "Move 3 of 4", "Variation, move 2"] {
        driver.type_text("!");
        assert!(driver.shows(place), "{place}");
    }
}

#[test]
fn what_was_played_and_what_was_only_tried_are_told_apart() {
    let mut driver = pasted(Rig::WINDOW, "f5d6c3");
    driver.click("d3");
    driver.look("study-beyond-the-game");
    assert!(driver.shows("Your line, move 4") && driver.find("study.delete").is_some());
    driver.press(Key::Delete);
    assert!(driver.shows("Move 3 of 3"));
    driver.type_text(",c5+");
    assert!(driver.shows("Your line, move 3"));
    driver.type_text(",c3");
    assert!(driver.shows("As played, move 3") && driver.find("study.to-main").is_some());
}

#[test]
fn the_next_file_is_opened_from_the_board() {
    let mut driver = pasted(Rig::WINDOW, "f5d6c3");
    driver.press(Key::Command('o'));
    assert!(driver.find("files.open").is_some());
}
