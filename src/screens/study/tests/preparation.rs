//! A club player gets ready for a tournament.

use super::*;
use crate::platform::File;
use crate::records::PlayerId;
use crate::records::preparation::Preparation;
use crate::screens::coach::Solving;
use crate::screens::study::RepertoireScreen;

/// Ida answers f5 with f4 as White, which is known to be weak. One game lies mirrored.
const GAMES: [[&str; 5]; 6] = [
    ["2023", "Marc", "Ida Berg", "f5f4e3f6d3", "1-0"],
    ["2024", "Zoë", "BERG Ida", "f5f4e3f6d3", "0-1"],
    ["2025", "Marc", "Ida Berg", "c4c5d6c3e6", "1-0"],
    ["2025", "Zoë", "Ida Berg", "f5f6e6f4", "0-1"],
    ["2025", "Ida Berg", "Marc", "f5d6c3d3c4 {a rare trap}", "1-0"],
    ["2025", "Zoë", "Marc", "f5d6c3d3c4", "1-0"],
];

fn open_file(driver: &mut Driver, text: &str) {
    driver.send([Event::Opened(vec![File { name: "Club.pgn".into(), bytes: text.into() }])]);
    driver.wait(0.5);
}

fn exploring(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    driver.change_settings(|settings| settings.sound = false);
    let game = |[year, black, white, moves, result]: [&str; 5]| {
        format!(
            "[Event \"Club\"][Date \"{year}\"][Black \"{black}\"][White \"{white}\"] {moves} {result}\n"
        )
    };
    open_file(&mut driver, &GAMES.map(game).concat());
    let mut driver = driver.restart();
    driver.wait_for("new.play");
    driver.menu("history.title", "scouting.menu");
    driver.wait(0.5);
    driver
}

fn preparation(driver: &mut Driver) -> Preparation {
    driver.store().preparation(PlayerId::GUEST)
}

fn play(driver: &mut Driver, moves: &str) {
    for square in moves.split(' ') {
        let legal = driver.text("board.legal");
        driver.wait_until(|it| it.find(square).is_some_and(|it| it.label.ends_with(&legal)));
        driver.click(square);
        driver.wait(1.0);
    }
}

fn with_color(driver: &Driver, key: &str, color: Color) -> String {
    driver.preferences().language.format(key, &[("color", &driver.preferences().color_name(color))])
}

fn lines(driver: &mut Driver, color: Color) -> Vec<String> {
    let written = |(line, _): (Game, usize)| line.path().iter().map(|it| it.name()).collect();
    preparation(driver).repertoire(color).branches().into_iter().map(written).collect()
}

#[test]
fn an_opponent_is_scouted_answered_and_drilled_and_all_is_there_after_a_restart() {
    for rig in Rig::every() {
        let mut driver = exploring(rig);
        driver.menu("study.prepare", "scouting.open");
        driver.click(&(driver.text("scouting.everybody") + "…"));
        driver.type_text("ida");
        driver.look("scouting-players");
        (0..2).for_each(|_| driver.press(Key::Enter));
        (0..2).for_each(|_| driver.click("scouting.color"));
        driver.look("scouting");
        driver.click("scouting.page");
        driver.wait_for("f5 f4, 3");
        driver.look("scouting-page");
        assert!(["50% of 4", "50% aus 4"].iter().any(|it| driver.shows(it)));
        driver.press(Key::Escape);
        play(&mut driver, "f5");
        assert!(
            driver.find("f4").is_some()
                && driver.gadgets.iter().any(|it| it.label.ends_with(", 3, 33%"))
        );
        driver.look("scouting-explorer");

        play(&mut driver, "f4 e3");
        driver.type_text("*");
        driver.look("repertoire-add");
        driver.click(&with_color(&driver, "repertoire.line-as", Color::Black));
        driver.open(RepertoireScreen::new(PlayerId::GUEST, Color::Black, StudyBoard::exploring));
        driver.wait_for("f5 d6");
        driver.wait(10.0);
        driver.look("repertoire");
        driver.click("repertoire.drill");
        play(&mut driver, "f5 f3");
        driver.look("repertoire-strayed");

        let mut driver = driver.restart();
        let scope = preparation(&mut driver).scope.filter;
        assert_eq!((scope.player.as_deref(), scope.side), (Some("Ida Berg"), Some(Color::White)));
        assert_eq!(lines(&mut driver, Color::Black), ["f5f4e3"]);
        let drill = driver.store().practice(PlayerId::GUEST).next_drill(i64::MAX).unwrap();
        driver.open(Solving::new(PlayerId::GUEST, drill));
        assert!(driver.shows(&with_color(&driver, "repertoire.recall", Color::Black)));
        driver.open(RepertoireScreen::new(PlayerId::GUEST, Color::Black, StudyBoard::exploring));
        driver.click("study.delete");
        driver.click("study.delete");
        assert_eq!(
            (
                lines(&mut driver, Color::Black).len(),
                driver.store().practice(PlayerId::GUEST).open_drills()
            ),
            (0, 0)
        );
    }
}

#[test]
fn a_repertoire_goes_out_and_comes_in_as_a_file_and_a_bad_file_adds_nothing() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.open(RepertoireScreen::new(PlayerId::GUEST, Color::Black, StudyBoard::exploring));
    driver.wait(1.0);
    driver.look("repertoire-empty");
    driver.click("library.import");
    open_file(&mut driver, "[Event \"?\"] f5 d6 c3 *\n\n[Event \"?\"] f5 f6 a1 *");
    assert!(driver.shows("a1") && lines(&mut driver, Color::Black).is_empty());
    driver.click("workbench.ok");
    driver.click("library.import");
    open_file(&mut driver, "[Event \"?\"] 1. f5 d6 (1... f6 2. e6) 2. c3 (2. c5) *");
    assert!(lines(&mut driver, Color::Black).is_empty());
    driver.look("repertoire-import");
    driver.click("repertoire.import-yes");
    assert!(driver.shows("Second choices left out"));
    driver.click("workbench.ok");
    let written = lines(&mut driver, Color::Black);
    assert!(
        written.len() == 2
            && written.contains(&"f5d6c3".into())
            && written.contains(&"f5f6e6".into())
    );
    driver.click("library.export");
    driver.click("share.copy");

    let mut other = Driver::new(Rig::PHONE);
    other.open(RepertoireScreen::new(PlayerId::GUEST, Color::Black, StudyBoard::exploring));
    other.click("library.import");
    open_file(&mut other, &copied(&driver));
    other.click("repertoire.import-yes");
    assert_eq!(lines(&mut other, Color::Black), written);

    let mut stored = StoredGame::new(0, SEATS, replay("f5d6c5f4"), UndoRule::Free);
    stored.ending = Ending::Stopped;
    let board = board_of(&mut other, &stored);
    other.open(board.reviewing());
    other.wait_until(|it| !it.shows("review.looking"));
    other.click("coach.next");
    other.look("repertoire-exit");
    assert!(other.shows("At move 3 you left your repertoire: you played c5, and had prepared c3."));
}

#[test]
fn the_explorer_counts_some_years_or_ones_own_games_and_a_game_opens_as_the_board_lies() {
    let mut driver = exploring(Rig::WINDOW);
    let row = |driver: &Driver, figures: &str| {
        driver.gadgets.iter().find(|it| it.label.ends_with(figures)).map(|it| it.area.center())
    };
    let mut own = StoredGame::new(0, SEATS, replay("c4c5d6"), UndoRule::Free);
    own.ending = Ending::Resigned(Color::Black);
    driver.store().save_game(&mut own);
    play(&mut driver, "f5");
    driver.type_text("s");
    (0..3).for_each(|_| driver.click("scouting.from"));
    driver.click("workbench.ok");
    assert!(row(&driver, ", 2, 0%").is_some() && row(&driver, ", 3, 33%").is_none());
    driver.type_text("s");
    driver.click("scouting.from");
    driver.click("scouting.games");
    driver.click("workbench.ok");
    let before: Vec<_> =
        ["f5", "e5", "d4"].map(|it| driver.pixels(driver.area_of(it).centered(2, 2))).into();
    let places = ["f5", "e5", "d4"].map(|it| driver.area_of(it).centered(2, 2));
    driver.click_at(row(&driver, ", 1, 100%").expect("the one own game"));
    driver.click("history.replay");
    driver.wait(1.0);
    expect_board(&mut driver, replay("c4").position());
    assert_eq!(before, places.map(|it| driver.pixels(it)));
}

#[test]
fn a_study_has_a_name_and_a_date_and_find_looks_into_notes() {
    let mut driver = exploring(Rig::WINDOW);
    play(&mut driver, "f5");
    driver.type_text("k");
    driver.type_text("ask Takuji");
    driver.press(Key::Enter);
    let mut driver = driver.restart();
    driver.wait_for("new.play");
    driver.menu("history.title", "library.menu");
    driver.wait(0.5);
    driver.click("files.open");
    driver.type_text("trap");
    assert!(driver.shows("Games: 1"), "{:?}", driver.texts());
    driver.press(Key::Escape);
    driver.click("library.studies");
    driver.click("files.open");
    driver.click("library.rename");
    driver.type_text("For Paris");
    driver.press(Key::Enter);
    driver.look("studies-named");
    let [study] = &driver.store().other_studies()[..] else { panic!("one study") };
    assert!(study.name == "For Paris" && study.changed.is_some() && driver.shows("For Paris"));
    driver.click("history.find");
    driver.type_text("takuji");
    assert!(driver.shows("Games: 1"));
    driver.type_text("x");
    assert!(driver.shows("history.no-match"));
}
