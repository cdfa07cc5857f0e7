use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use crate::coach::review::tests::replay;
use crate::engine::{ByColor, Game, Level, Move, Position};
use crate::platform::{Event, File, Folder, Request, Traits, Trouble};
use crate::records::{Ending, PlayerId, Seat, StoredGame, UndoRule};
use crate::screens::driver::{Driver, Rig};
use crate::store::Store;
use crate::workbench::{Input, Key};

const DECEMBER_1: i64 = 1_796_126_400;
const TWO_GAMES_AND_A_SMALL_ONE: &str = "\
    (;GM[Othello]EV[Paris Open]DT[2024.09.01]PB[Marc]PW[Imre]RE[+4]B[f5]W[d6]C[Perpendicular]B[c3];)\
    (;GM[Othello]TY[4];)(;GM[Othello]PB[Imre]PW[Takuji]B[f5]W[f6];)";

/// Anna has played forty games, of which the last is set aside.
fn after_some_weeks(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    let store = driver.store();
    let [anna, bert] = ["Anna", "Bert"].map(|name| store.add_player(name, 0).unwrap());
    store.update_settings(|settings| settings.setup.players = [anna, bert]);
    let mut lot = StdRng::seed_from_u64(3);
    for number in 0..40 {
        let mut game = Game::new(Position::GIGA);
        while !game.position().is_over() && (number < 39 || game.moves().len() < 20) {
            let square = game.position().legal_moves().choose(&mut lot);
            game.play(square.map_or(Move::Pass, Move::Place)).unwrap();
        }
        let level = Level::all().nth(lot.random_range(1..7));
        let white = level.filter(|_| number % 5 > 0).map_or(Seat::Player(bert), Seat::Computer);
        let seats = ByColor { black: Seat::Player(anna), white };
        let mut stored = StoredGame::new(DECEMBER_1 + number * 50_000, seats, game, UndoRule::Free);
        stored.assisted = number % 6 == 0;
        stored.ending = if number < 39 { Ending::PlayedOut } else { Ending::SetAside };
        store.save_game(&mut stored);
    }
    driver
}

fn open(driver: &mut Driver, name: &str, bytes: impl Into<Vec<u8>>) {
    driver.send([Event::Opened(vec![File { name: name.to_owned(), bytes: bytes.into() }])]);
}

fn written(driver: &Driver) -> Option<&File> {
    driver.requests.iter().rev().find_map(|request| match request {
        Request::WriteFile(file) => Some(file),
        _ => None,
    })
}

fn moves_on_the_board(driver: &mut Driver) -> usize {
    driver.stored().game.moves().len()
}

fn roster(driver: &Driver) -> Vec<String> {
    let store = Store::open(Box::new(driver.storage.clone()));
    let name = |id: PlayerId| store.player_name(id, driver.rig.traits.language).to_owned();
    store.players().into_iter().skip(1).map(name).collect()
}

#[test]
fn players_are_added_renamed_and_deleted() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        driver.menu("players.title", "players.menu");
        assert!(driver.find("players.delete").is_none(), "Guest stays");
        driver.click("players.add");
        driver.look("naming");
        driver.type_text("guest");
        driver.press(Key::Enter);
        assert!(driver.shows("players.name-taken"));
        driver.look("naming-refused");
        driver.send([Event::Input(Input::Edited("Zoë 為".to_owned()))]);
        driver.click("workbench.ok");
        assert_eq!(roster(&driver), ["Zoë 為"]);
        assert_ne!(driver.preferences().settings.setup.players[0], PlayerId::GUEST);

        driver.click("players.rename");
        driver.type_text("!");
        driver.press(Key::Enter);
        driver.look("players");
        driver.click("players.delete");
        driver.look("players-delete");
        driver.press(Key::Enter);
        assert_eq!(roster(&driver), ["Zoë 為!"], "Enter alone deletes nobody");
        driver.click("players.delete");
        driver.click("players.delete");
        assert!(roster(&driver).is_empty());
    }
}

#[test]
fn the_history_replays_a_game_and_resumes_another() {
    for rig in Rig::ALL {
        let mut driver = after_some_weeks(rig);
        driver.menu("history.title", "history.menu");
        driver.look("history");
        driver.press(Key::Down);
        driver.press(Key::Enter);
        driver.look("replay-start");
        (0..24).for_each(|_| driver.press(Key::Right));
        driver.click("replay.back");
        driver.wait(3.0);
        driver.look("replay");
        assert!(driver.shows(" 23 "));
        driver.press(Key::Escape);
        driver.press(Key::Home);
        driver.click("history.resume");
        assert_eq!(moves_on_the_board(&mut driver), 20);
        assert_eq!(driver.context().store.history().len(), 40);
    }
}

#[test]
fn a_review_is_one_click_from_the_history_and_marks_an_unfinished_game_as_assisted() {
    let mut driver = after_some_weeks(Rig::WINDOW);
    driver.press(Key::Char('j'));
    driver.click("review.open");
    assert!(driver.requests.iter().any(|request| matches!(request, Request::Think(..))));
    assert!(driver.context().store.history().last().unwrap().assisted);
}

#[test]
fn the_history_is_searched_and_saved() {
    let mut driver = after_some_weeks(Rig::PHONE);
    driver.menu("history.title", "history.menu");
    driver.click("history.find");
    driver.type_text("bERT");
    driver.click("history.save-list");
    let pgn = String::from_utf8(written(&driver).unwrap().bytes.clone()).unwrap();
    assert_eq!([pgn.matches("[Event").count(), pgn.matches("\"Bert\"").count()], [8, 8]);
}

#[test]
fn statistics_show_a_players_figures_and_offer_the_next_opponent() {
    for rig in Rig::ALL {
        let mut driver = after_some_weeks(rig);
        driver.menu("players.title", "statistics.menu");
        driver.look("statistics");
        assert!(driver.shows("39") && driver.shows("Slurp") != (driver.shows("Schlürf")));
        driver.press(Key::Left);
        driver.look("statistics-empty");
        assert!(driver.shows("statistics.no-games"));
        driver.press(Key::Tab);
        driver.press(Key::Enter);
        let seats = &driver.stored().seats;
        assert_eq!(seats.black, Seat::Player(PlayerId::GUEST));
    }
}

#[test]
fn a_pasted_game_is_played_on_from_any_position_and_the_old_one_kept() {
    let mut driver = after_some_weeks(Rig::WINDOW);
    driver.press(Key::Char('j'));
    driver.click("history.resume");
    driver.send([Event::Pasted("Look: 1. F5 D6 2. C3 D3".to_owned())]);
    driver.press(Key::Left);
    driver.click("replay.play-on");
    driver.click("new.play");
    driver.press(Key::Command('c'));
    assert!(driver.requests.contains(&Request::Copy("f5d6c3".to_owned())));
    assert_eq!(driver.context().store.history().len(), 41);
}

#[test]
fn an_illegal_move_is_named_and_the_current_game_stays() {
    for rig in Rig::ALL {
        let mut driver = after_some_weeks(rig);
        driver.press(Key::Char('j'));
        driver.click("history.resume");
        driver.send([Event::Pasted("d3d4d5".to_owned())]);
        driver.look("illegal");
        assert!(driver.shows(" 1") && driver.shows(" 2, d4") && driver.shows("read.occupied"));
        assert_eq!(moves_on_the_board(&mut driver), 20);
    }
}

#[test]
fn a_game_is_picked_from_a_file_and_saved_with_its_details() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        open(&mut driver, "club.ggf", TWO_GAMES_AND_A_SMALL_ONE);
        driver.look("file-with-a-fault");
        assert!(driver.shows("4x4"));
        driver.press(Key::Enter);
        driver.look("file-of-games");
        driver.press(Key::Down);
        driver.press(Key::Enter);
        assert!(driver.shows("4x4"));
        driver.press(Key::Escape);
        driver.press(Key::Up);
        driver.click("history.replay");
        driver.press(Key::Left);
        driver.look("replay-note");
        assert!(driver.shows("Perpendicular"));
        driver.press(Key::Command('s'));
        driver.look("share");
        driver.click("share.save");
        if !rig.traits.is_browser {
            driver.send([Event::Listed(home())]);
            driver.press(Key::Enter);
        }
        let pgn = String::from_utf8(written(&driver).unwrap().bytes.clone()).unwrap();
        assert!(
            ["Paris Open", "Imre", "{Perpendicular}"].iter().all(|it| pgn.contains(it)),
            "{pgn}"
        );
    }
}

#[test]
fn a_link_opens_the_game_it_was_made_from() {
    let mut sender = after_some_weeks(Rig::WINDOW);
    sender.press(Key::Char('j'));
    sender.click("history.resume");
    sender.menu("history.title", "share.menu-link");
    let link = sender.requests.iter().find_map(|request| match request {
        Request::CopyLink(link) => Some(link.clone()),
        _ => None,
    });
    let mut receiver = Driver::launch(Rig::PHONE, Default::default(), Default::default());
    receiver.send([Event::Link(link.unwrap())]);
    receiver.click("disk.insert");
    receiver.wait(10.0);
    assert!(receiver.shows("Anna") && receiver.shows("Move 20 of 20"));
}

#[test]
fn a_backup_goes_from_the_browser_to_the_window() {
    let mut browser = after_some_weeks(Rig::PHONE);
    browser.menu("history.title", "backup.export");
    let backup = written(&browser).unwrap();
    assert_eq!(backup.name, "reversi-backup-2026-12-25-1200.ron");
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        for added in [": 40\n", "backup.nothing-new"] {
            open(&mut driver, &backup.name, backup.bytes.clone());
            driver.look("backup");
            assert!(driver.shows(added));
            driver.press(Key::Enter);
        }
        open(&mut driver, &backup.name, &backup.bytes[..999]);
        assert!(driver.shows("backup.damaged"));
        assert_eq!(roster(&driver), ["Anna", "Bert"]);
    }
}

fn home() -> Folder {
    Folder {
        path: "/home/anna/".to_owned(),
        parent: Some("/home/".to_owned()),
        folders: ["Documents", "Games"].map(str::to_owned).to_vec(),
        files: ["club.ggf", "WTH_2024.wtb"].map(str::to_owned).to_vec(),
    }
}

#[test]
fn the_file_requester_walks_drawers_and_opens_a_file() {
    for rig in Rig::ALL {
        let traits = Traits { is_browser: false, ..rig.traits };
        let mut driver = Driver::new(Rig { traits, ..rig });
        driver.press(Key::Command('o'));
        driver.send([Event::Listed(home())]);
        driver.click("Games");
        assert!(driver.requests.contains(&Request::ListFolder("/home/anna/Games".to_owned())));
        driver.send([Event::Listed(home())]);
        driver.press(Key::End);
        driver.look("file-requester");
        driver.press(Key::Enter);
        assert!(driver.requests.contains(&Request::ReadFile("/home/anna/WTH_2024.wtb".to_owned())));
        open(&mut driver, "WTH_2024.wtb", "f5");
        driver.press(Key::Escape);
        assert!(driver.find("new.play").is_some(), "the requester has closed");
    }
}

#[test]
fn the_file_requester_asks_before_it_replaces_a_file() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.menu("history.title", "backup.export");
    driver.send([Event::Listed(home())]);
    driver.send([Event::Input(Input::Edited("/home/anna/Club.ggf".to_owned()))]);
    driver.press(Key::Enter);
    driver.send([Event::Listed(home())]);
    driver.press(Key::Enter);
    assert_eq!(written(&driver), None);
    driver.click("files.replace");
    assert_eq!(written(&driver).unwrap().name, "/home/anna/Club.ggf");
    let (name, cause) = ("Club.ggf".to_owned(), std::io::ErrorKind::StorageFull);
    driver.send([Event::Trouble(Trouble::File { name, cause })]);
    assert!(driver.shows("files.full"));
    driver.press(Key::Enter);
    assert!(driver.find("files.save").is_some(), "another place can be tried");
}

#[test]
fn a_large_backup_comes_in_over_several_frames_and_the_title_says_whose_it_is() {
    let mut there = Driver::new(Rig::WINDOW);
    let anna = there.store().add_player("Anna", 0).unwrap();
    there.change_settings(|settings| settings.setup.players[0] = anna);
    let seats = ByColor { black: Seat::Player(anna), white: Seat::Named("Ben".into()) };
    for day in 0..1200 {
        let game = replay("f5d6");
        let mut stored = StoredGame::new(day * 86_400, seats.clone(), game, UndoRule::Free);
        stored.ending = Ending::Stopped;
        there.store().save_game(&mut stored);
    }
    let mut here = Driver::new(Rig::WINDOW);
    here.send([Event::Pasted(there.store().backup())]);
    assert!(here.store().history().len() < 1200);
    here.wait_for("workbench.ok");
    assert!(here.store().history().len() == 1200 && here.shows("1200"));
    here.click("workbench.ok");
    assert!(here.shows("Next for Anna"));
}

#[test]
fn delete_follows_the_selected_game_when_another_window_saves_and_names_it() {
    let mut driver = Driver::new(Rig::WINDOW);
    let save = |driver: &mut Driver, day: i64, name: &str| {
        let seats = ByColor::from_fn(|_| Seat::Named(name.into()));
        let game = replay("f5d6");
        let mut stored = StoredGame::new(day * 86_400, seats, game, UndoRule::Free);
        stored.ending = Ending::Stopped;
        driver.store().save_game(&mut stored);
    };
    save(&mut driver, 1, "Ben");
    driver.open(super::History::new(driver.preferences().language));
    save(&mut driver, 2, "Cleo");
    driver.wait(0.1);
    driver.press(Key::Delete);
    driver.look("delete-one");
    assert!(driver.announcements().contains("1970-01-02"));
    driver.click("deleting.yes");
    let [left] = &driver.store().history()[..] else { panic!("one game") };
    assert_eq!(left.seats.black, Seat::Named("Cleo".into()));
}

#[test]
fn the_list_of_players_opens_on_the_present_one_and_chooses_the_next() {
    let mut driver = after_some_weeks(Rig::WINDOW);
    let [anna, bert] = driver.preferences().settings.setup.players;
    for (name, seats) in [(None, [anna, bert]), (Some("Bert"), [bert, anna])] {
        driver.press(Key::Char('w'));
        name.into_iter().for_each(|name| driver.click(name));
        driver.click("workbench.ok");
        assert_eq!(driver.preferences().settings.setup.players, seats);
    }
    driver.press(Key::Char('j'));
    driver.press(Key::Command('q'));
    assert!(driver.requests.contains(&Request::Quit));
}
