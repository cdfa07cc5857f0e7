//! Opening files of games, and sharing one.

use crate::engine::{Game, Move, Position};
use crate::notation::{Format, Progress, Scoresheet};
use crate::platform::{Event, File, Request, Ticket};
use crate::screens::driver::{Driver, Rig, games_for};
use crate::workbench::Key;

fn open(driver: &mut Driver, files: &[(&str, &[u8])]) {
    let files = files.iter().map(|&(name, bytes)| File { name: name.into(), bytes: bytes.into() });
    driver.send([Event::Opened(files.collect())]);
}

/// About a megabyte, with Zoë in the last game only.
fn big_file() -> String {
    let game = |name| format!("(;GM[Othello]EV[Club night]PB[{name}]PW[Bert]B[f5]W[d6]B[c3];)\n");
    game("Anna").repeat(17_999) + &game("Zoë")
}

#[test]
fn a_big_file_shows_its_progress_and_can_be_cancelled() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.is_reader_stalled = true;
        open(&mut driver, &[("club.ggf", b"f5d6")]);
        assert!(!driver.shows("read.loading"), "a small file would only flicker");
        driver.wait(1.0);
        let ticket = last_reading(&driver).0;
        driver.send([Event::Reading(
            ticket,
            Progress { file: "club.ggf".into(), games: 1234, percent: 40 },
        )]);
        driver.look("loading");
        assert!(driver.shows("club.ggf") && driver.shows("40") && driver.shows("1234"));
        driver.press(Key::Escape);
        assert!(driver.requests.contains(&Request::StopReading(ticket)));
        assert!(driver.find("new.play").is_some());
    }
}

fn last_reading(driver: &Driver) -> (Ticket, Request) {
    let reading = |request: &Request| match request {
        Request::ReadGames(ticket, _) => Some((*ticket, request.clone())),
        _ => None,
    };
    driver.requests.iter().rev().find_map(reading).unwrap()
}

#[test]
fn a_file_that_is_opened_while_another_is_read_costs_that_nothing() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.is_reader_stalled = true;
    open(&mut driver, &[("first.txt", b"f5d6c3\ne6f4c3")]);
    let (_, first) = last_reading(&driver);
    open(&mut driver, &[("second.txt", b"f5")]);
    driver.send([Event::NoReader(last_reading(&driver).0)]);
    assert!(driver.announcements().contains(&driver.text("read.no-reader")));
    driver.click("workbench.ok");
    driver.send(games_for(&first));
    assert!(driver.shows("first.txt") && driver.shows("Games: 2"));
}

#[test]
fn a_link_opens_without_the_reader_and_a_game_of_1988_is_offered_as_ggf() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.is_reader_stalled = true;
    driver.send([Event::Pasted("https://example.org/#moves=d6c5&start=giga\n".to_owned())]);
    driver.click("replay.share");
    driver.click("share.copy");
    assert!(
        driver
            .requests
            .iter()
            .any(|it| matches!(it, Request::Copy(text) if text.starts_with("(;GM[O")))
    );
}

#[test]
fn a_big_file_is_listed_whole_and_searched_between_pictures() {
    let mut driver = Driver::new(Rig::WINDOW);
    open(&mut driver, &[("club.ggf", big_file().as_bytes())]);
    driver.wait_for("history.replay");
    assert!(driver.shows("Games: 18000"));
    driver.click("history.find");
    driver.type_text("zoË club");
    assert!(driver.shows("Games: 0…") && !driver.shows("history.no-match"));
    driver.wait_for("history.replay");
    driver.click("history.replay");
    assert!(driver.shows("Zoë"));
}

#[test]
fn warnings_are_shown_with_their_files_and_lines_and_can_be_read_again() {
    let mut wthor = vec![20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xC0, 0x07, 8, 0, 24, 0];
    wthor.extend([0, 0, 0, 0, 0, 0, 38, 32, 56, 64]);
    wthor.resize(16 + 68, 0);
    let files: [(&str, &[u8]); 3] = [
        ("mail.txt", b"f5d6c3\n\nWas h7 next?"),
        ("old.pgn", b"[Black \"J\xF6rg\"]\n1. f5 *\n[Black \"Anna\"]\n1. f5\nf5 *"),
        ("WTH_1984.wtb", &wthor),
    ];
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        open(&mut driver, &files);
        driver.look("warnings");
        let told = driver.announcements();
        for part in ["mail.txt\n", "h7", "e 3", "old.pgn\n", "e 5:", "UTF-8", ".JOU"] {
            assert!(told.contains(part), "{part:?} in {told}");
        }
        driver.press(Key::Enter);
        driver.look("files-listed");
        driver.click("read.remarks");
        assert!(driver.shows("mail.txt"));
    }
}

#[test]
fn a_lone_game_opens_beneath_its_warnings_and_endless_ones_are_counted() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.send([Event::Pasted("f5d6c3\nWas h7 next?".to_owned())]);
    driver.look("warning");
    driver.press(Key::Enter);
    assert!(driver.find("replay.share").is_some());
    driver.send([Event::Pasted("(;B[a1];)\n".repeat(1500))]);
    assert!(driver.announcements().contains("Further warnings: 1400."));
}

#[test]
fn an_unfinished_game_is_marked_and_shows_the_recorded_result_instead_of_the_board() {
    let games = ["+12", "-64:r", "-127"].map(|result| {
        format!("(;GM[Othello]EV[Cup]DT[1984]PB[Anna]PW[Bert]RE[{result}]B[f5]W[d6]B[c3];)")
    });
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        open(&mut driver, &[("cup.ggf", games.concat().as_bytes()), ("a", b"f5d6 Ox\nf5f4 Cat")]);
        driver.look("unfinished");
        let rows = driver.gadgets.iter().map(|gadget| gadget.label.replace('\n', ":"));
        let rows: Vec<_> = rows.collect();
        let mark = driver.text("history.unfinished");
        for (score, remark) in [("38:26", &mark[..]), ("0:1", &mark), ("-:-", &mark), ("-:-", "Ox")]
        {
            assert!(rows.iter().any(|it| it.contains(score) && it.contains(remark)), "{rows:?}");
        }
        driver.click("history.replay");
        driver.look("unfinished-game");
        assert!(driver.shows(&mark) && driver.shows("38:26"));
    }
}

#[test]
fn share_wraps_pgn_once_and_writes_sgf() {
    let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
    while !sheet.game.position().is_over() {
        let square = sheet.game.position().legal_moves().next();
        sheet.game.play(square.map_or(Move::Pass, Move::Place)).unwrap();
    }
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.send([Event::Pasted(Format::Transcript.write(&sheet))]);
        driver.press(Key::Command('s'));
        driver.look("share-pgn");
        let shown = &driver.find("[Event").unwrap().label;
        assert!(shown.lines().last().unwrap().starts_with("1. "), "{shown}");
        driver.click("share.sgf");
        driver.click("share.copy");
        let sgf = Format::Sgf.write(&sheet).trim_end().to_owned();
        assert!(driver.requests.contains(&Request::Copy(sgf)));
    }
}
