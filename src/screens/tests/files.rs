//! Opening files of games, and sharing one.

use crate::engine::{Game, Move, Position};
use crate::notation::{Format, Scoresheet};
use crate::platform::{Event, File, Request};
use crate::screens::driver::{Driver, Rig};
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
        open(&mut driver, &[("club.ggf", big_file().as_bytes())]);
        let before = driver.picture();
        driver.send([]);
        driver.look("loading");
        assert!(driver.shows("club.ggf") && driver.shows("%") && driver.picture() != before);
        assert_eq!(driver.wake_after, Some(0.0));
        driver.press(Key::Escape);
        driver.wait(2.0);
        assert!(driver.find("new.play").is_some());
    }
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
