//! The questions before an import, and the report after it.

use super::*;
use crate::records::{MAX_NAME_LENGTH, Statistics};
use crate::snakes::{Snake, built_in};
use crate::text::Language;

/// From another machine, where each of these has won three games.
fn elsewhere(names: &[&str]) -> Store {
    let mut store = records_in(&MemoryStorage::default());
    for (first, name) in (0..).step_by(3).zip(names) {
        let player = store.add_player(name, DECEMBER_1).unwrap();
        add_wins(&mut store, player, first..first + 3);
    }
    store
}

fn import(driver: &mut Driver, bytes: impl Into<Vec<u8>>) {
    driver.send([Event::Opened(vec![File { name: "backup.ron".into(), bytes: bytes.into() }])]);
}

/// The stored roster without Guest, and how many games each has played.
fn roster(driver: &Driver) -> Vec<String> {
    let (store, history) = (records_in(&driver.storage), driver.games_in_store());
    let line = |id| {
        let played = Statistics::of(id, &history).total.played;
        format!("{} {played}", store.player_name(id, Language::English))
    };
    store.players().into_iter().skip(1).map(line).collect()
}

fn say_it_is(driver: &mut Driver, name: &str) {
    driver.click(&driver.preferences().language.format("backup.same-player", &[("name", &name)]));
}

#[test]
fn a_new_anna_beside_a_renamed_one_is_asked_about() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        let store = driver.store();
        let first = store.add_player("Anna", DECEMBER_1).unwrap();
        add_wins(store, first, 0..3);
        let backup = store.backup();
        let games: Vec<_> = store.history().iter().map(|game| game.id).collect();
        store.delete_games(&games);
        store.rename_player(first, "Oma").unwrap();
        store.add_player("Anna", DECEMBER_1 + 1).unwrap();

        import(&mut driver, backup.clone());
        driver.look("import-who");
        driver.press(Key::Enter);
        assert!(driver.has_said("backup.cancelled"));
        assert_eq!(roster(&driver), ["Anna 0", "Oma 0"]);
        import(&mut driver, backup.clone());
        say_it_is(&mut driver, "Anna");
        assert_eq!(roster(&driver), ["Anna 3", "Oma 0"]);
        import(&mut driver, backup);
        assert!(driver.shows("backup.nothing-new"), "the answer is remembered");
    }
}

#[test]
fn each_doubt_has_its_question_and_nothing_is_imported_before_the_last_answer() {
    let long_name = "W".repeat(MAX_NAME_LENGTH);
    let mut driver = Driver::new(Rig::ALL[3]);
    for name in ["Anna", &long_name] {
        driver.store().add_player(name, 0).unwrap();
    }
    import(&mut driver, elsewhere(&["Anna", &long_name]).backup());
    for _ in 0..2 {
        assert_eq!(driver.games_in_store(), []);
        driver.look("import-who-long");
        match driver.shows("Anna") {
            true => say_it_is(&mut driver, "Anna"),
            false => driver.click("backup.other-player"),
        }
    }
    let others = [format!("{} 2 3", &long_name[2..]), format!("{long_name} 0")];
    assert_eq!(roster(&driver), ["Anna 3", &others[0], &others[1]]);
}

#[test]
fn the_report_names_everything_in_the_language_that_the_backup_brought() {
    let mut store = elsewhere(&["Bert", "Anna"]);
    let anna = store.players()[1];
    store.update_practice(anna, |practice| practice.solve_daily(7));
    store.update_settings(|settings| settings.language = Some(Language::German));
    store.update_club(|club| {
        club.admit(Snake { name: "Kaa".into(), ..built_in("sniff").unwrap().clone() });
        club.coins += 1;
    });
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        import(&mut driver, store.backup());
        driver.look("import-report");
        let lines = ["Partien: 6", "Spieler: Anna, Bert", "Aufgaben: Anna", "Schlangen: Kaa"];
        let keys = ["backup.imported", "backup.snake-results", "backup.settings"];
        assert!(lines.into_iter().chain(keys).all(|it| driver.shows(it) && driver.has_said(it)));
        assert!(!driver.shows("backup.waiting"));
    }
}

#[test]
fn a_long_report_scrolls() {
    let names: Vec<_> = (0..60).map(|number| format!("Pupil {number:02}")).collect();
    let mut store = records_in(&MemoryStorage::default());
    names.iter().for_each(|name| _ = store.add_player(name, 0));
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        import(&mut driver, store.backup());
        driver.look("import-report-long");
        (0..3).for_each(|_| driver.press(Key::PageDown));
        assert!(driver.shows("59") && driver.has_said(&names.join(", ")));
    }
}

#[test]
fn what_a_full_store_refuses_is_not_called_imported_and_is_saved_later() {
    let mut driver = Driver::new(Rig::PHONE);
    driver.fill_store();
    import(&mut driver, elsewhere(&["Anna"]).backup());
    assert!(driver.shows("saves.full"));
    driver.click("workbench.ok");
    driver.look("import-waiting");
    assert!(driver.shows("backup.waiting") && !driver.has_said("backup.imported"));
    driver.storage.set_quota(None);
    driver.wait(4.0);
    assert_eq!(roster(&driver), ["Anna 3"]);
}

#[test]
fn a_backup_that_an_editor_saved_as_utf_16_is_the_same_backup() {
    let mut driver = Driver::new(Rig::WINDOW);
    let text = format!("\u{FEFF}{}", elsewhere(&["Zoë"]).backup().replace('\n', "\r\n"));
    import(&mut driver, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(roster(&driver), ["Zoë 3"]);
}
