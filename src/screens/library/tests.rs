use crate::platform::{Event, File, Request};
use crate::screens::driver::{Driver, Rig};
use crate::store::{Storage, StorageError};
use crate::workbench::{Input, Key};

/// Black, White, the moves and the result.
const GAMES: [[&str; 4]; 4] = [
    ["Marc", "Imre", "f5d6c3d3c4g6", "0-1"],
    ["Imre", "Takuji", "d3c5f6f5e6e3", "1-0"],
    ["Takuji", "Marc", "f5d6c4d3c3f4", "1/2-1/2"],
    ["Marc", "Zoë", "f5f6e6f4g5", "1-0"],
];

fn import(driver: &mut Driver) {
    let game = |[black, white, moves, result]: [&str; 4]| {
        format!(
            "[Event \"Paris Open\"][Date \"2024\"][Black \"{black}\"][White \"{white}\"] {moves} {result}\n"
        )
    };
    let bytes = GAMES.map(game).concat().into_bytes();
    driver.send([Event::Opened(vec![File { name: "Paris 2024.pgn".to_owned(), bytes }])]);
    driver.wait(0.5);
}

fn open_library(driver: &mut Driver) {
    driver.wait_for("new.play");
    driver.menu("history.title", "library.menu");
    driver.wait(0.5);
}

fn with_a_collection(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    import(&mut driver);
    assert!(driver.announcements().contains(&driver.text("library.kept").replace("{count}", "4")));
    let mut driver = driver.restart();
    open_library(&mut driver);
    driver
}

fn count_after_search(driver: &mut Driver, words: &str) -> usize {
    driver.click("history.find");
    driver.send([Event::Input(Input::Edited(words.to_owned()))]);
    driver.gadgets.iter().filter(|it| it.label.contains("Paris Open")).count()
}

#[test]
fn a_club_player_finds_a_game_tries_a_better_line_and_finds_it_again() {
    let mut driver = with_a_collection(Rig::WINDOW);
    assert!(driver.context().store.history().is_empty());
    driver.click("Paris 2024");
    driver.click("files.open");
    driver.type_text("zo");
    assert!(driver.find("Find: zo").is_some() && !driver.shows("Imre"), "typing goes to Find");
    let searches = ["marc", "2024 paris", "1999", "tiger", "MARC imre"];
    assert_eq!(searches.map(|words| count_after_search(&mut driver, words)), [3, 4, 0, 3, 1]);
    driver.click("history.replay");
    driver.wait(1.0);
    driver.type_text("v");
    assert!(driver.shows("Move 6 of 6: Red g6"));
    driver.type_text(",f4k");
    driver.type_text("The masters' move");
    driver.press(Key::Enter);

    let mut driver = driver.restart();
    open_library(&mut driver);
    driver.click("library.studies");
    driver.click("files.open");
    driver.click("history.replay");
    driver.click("study.next-remark");
    driver.look("study-found-again");
    assert!(driver.shows("The masters' move") && driver.shows("Imre"));
    (0..2).for_each(|_| driver.press(Key::Escape));
    (0..2).for_each(|_| driver.click("study.delete"));
    assert_eq!(count_after_search(&mut driver, ""), 0);
}

#[test]
fn what_was_played_is_listed_and_a_game_opens_at_that_position_in_every_layout() {
    for rig in Rig::every() {
        let mut driver = with_a_collection(rig);
        driver.look("library");
        driver.click("files.open");
        driver.look("library-games");
        driver.click("library.edit");
        driver.look("library-details");
        driver.press(Key::Escape);
        driver.send([Event::Pasted("f5d6c3d3c4".to_owned())]);
        driver.click("study.explore");
        driver.wait(1.0);
        driver.look("explorer");
        let row = driver
            .gadgets
            .iter()
            .find(|it| it.label.starts_with("f4, ") && it.label.ends_with(", 2, 25%"));
        driver.click_at(row.expect("Red's two games with f4").area.center());
        assert_eq!(count_after_search(&mut driver, "imre"), 1);
        driver.click("history.replay");
        assert!(driver.shows("Takuji") && (driver.shows("5 of 6") || driver.shows("5 von 6")));
    }
}

#[test]
fn details_and_names_are_changed_for_good_and_a_second_import_adds_nothing() {
    let mut driver = with_a_collection(Rig::WINDOW);
    driver.click("Paris 2024");
    driver.click("library.rename");
    driver.type_text("!");
    driver.press(Key::Enter);
    driver.click("files.open");
    driver.click("library.edit");
    driver.type_text("el");
    driver.click("library.date");
    for (date, is_refused) in [("2024-02-30", true), ("soon", true), ("1.9.2024", false)] {
        driver.send([Event::Input(Input::Edited(date.to_owned()))]);
        driver.press(Key::Enter);
        assert_eq!(driver.shows("library.bad-date"), is_refused, "{date}");
    }
    import(&mut driver);
    let mut driver = driver.restart();
    open_library(&mut driver);
    assert_eq!(driver.storage.list_library().unwrap().len(), 2, "one document and its spare");
    driver.click("Paris 2024!");
    driver.click("files.open");
    assert_eq!(count_after_search(&mut driver, "marcel 2024-09-01"), 1);
}

#[test]
fn a_collection_is_saved_as_pgn_and_deleted() {
    let mut driver = with_a_collection(Rig::PHONE);
    driver.click("Paris 2024");
    driver.click("library.export");
    let is_it = |request: &Request| matches!(request, Request::WriteFile(file) if String::from_utf8_lossy(&file.bytes).matches("[Event").count() == 4);
    assert!(driver.requests.iter().any(is_it));
    (0..2).for_each(|_| driver.click("study.delete"));
    assert!(driver.store().collections().is_empty() && !driver.shows("Paris"));
}

#[test]
fn a_backup_has_the_collections_though_the_library_was_never_opened() {
    let mut driver = with_a_collection(Rig::PHONE).restart();
    driver.wait_for("new.play");
    driver.menu("history.title", "backup.export");
    driver.wait(0.5);
    let written =
        |it: &Request| if let Request::WriteFile(file) = it { Some(file.clone()) } else { None };
    let backup = driver.requests.iter().find_map(written).unwrap();
    let mut other = Driver::new(Rig::WINDOW);
    other.send([Event::Opened(vec![backup])]);
    other.wait(0.5);
    assert!(other.shows(&other.text("backup.library").replace("{count}", "4")));
}

#[test]
fn games_are_called_kept_only_once_there_is_room_and_until_then_quit_asks() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.storage.set_failure(Some(StorageError::Full));
    import(&mut driver);
    driver.send([Event::CloseRequested]);
    assert!(driver.shows("saves.quit-anyway") && !driver.announcements().contains("kept in the"));
    driver.storage.set_failure(None);
    driver.wait(4.0);
    assert!(driver.announcements().contains("kept in the library: 4"));
    import(&mut driver);
    assert!(driver.announcements().contains("already in the library: 4"));
}
