//! Two programs that play each other by link, through their screens.

use crate::engine::{Move, Position};
use crate::platform::{Event, File, PageCopy, Request, Trouble};
use crate::records::{Ending, PlayerId, Stage};
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::store::MemoryStorage;
use crate::workbench::Key;

/// Black has to pass after these.
const OPENING: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

fn muted(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    driver.change_settings(|settings| settings.sound = false);
    driver
}

impl Driver {
    fn invite_as(&mut self, name: &str) {
        self.click("title.two-players");
        self.look("link-choice");
        self.click("link.by-link");
        self.type_text(name);
        self.look("link-invitation");
        self.click("new.play");
    }

    /// Works the button, and returns the message that the friend gets.
    fn send_link(&mut self, button: &str) -> String {
        self.requests.clear();
        self.click(button);
        let link = self.requests.iter().find_map(|request| match request {
            Request::ShareLink(link) => Some(link.clone()),
            _ => None,
        });
        self.send([if self.rig.is_touched { Event::Shared } else { Event::Copied }]);
        format!("Your turn! https://example.org/#{}.", link.expect("a link is offered"))
    }

    fn open_link(&mut self, message: &str) {
        let event = if self.rig.is_touched { Event::Link } else { Event::Pasted };
        self.send([event(message.to_owned())]);
    }

    fn accept_as(&mut self, name: &str, message: &str) {
        self.open_link(message);
        self.type_text(name);
        self.look("link-challenge");
        self.click("link.accept");
    }

    /// Plays the opening and then first legal moves, until there is a link to send.
    fn play_turn(&mut self) {
        loop {
            self.wait_until(|it| it.active().table().is_ready() || it.active().table().is_over());
            self.wait_until(|it| {
                !it.active().table().is_arriving() && !it.stored().game.position().must_pass()
            });
            let stored = self.stored();
            if stored.stage() != Some(Stage::ToMove) {
                return;
            }
            let (number, position) = (stored.game.moves().len(), stored.game.position());
            let first = position.legal_moves().next().unwrap().name();
            self.click(OPENING.split(' ').nth(number).unwrap_or(first));
        }
    }
}

#[test]
fn a_window_and_a_phone_play_a_whole_game_with_a_pass_and_then_a_rematch() {
    let (mut anna, mut ben) = (muted(Rig::WINDOW), muted(Rig::ALL[3]));
    anna.invite_as("Anna");
    anna.play_turn();
    ben.accept_as("Ben", &anna.send_link("link.send"));
    assert!(anna.announcements().contains(&anna.text("link.copied")));
    let (mut mover, mut other) = (&mut ben, &mut anna);
    loop {
        mover.play_turn();
        if mover.stored().ending.is_final() {
            break;
        }
        other.open_link(&mover.send_link("link.send"));
        (mover, other) = (other, mover);
    }
    mover.wait_for("link.send-result");
    other.open_link(&mover.send_link("link.send-result"));
    other.wait_for("verdict.again");
    let game = mover.stored().game;
    assert!(game.position().is_over() && game.moves().contains(&Move::Pass));

    other.click("verdict.again");
    other.play_turn();
    mover.open_link(&other.send_link("link.send"));
    assert!(mover.shows("Revanche") || mover.shows("rematch"));
    mover.click("link.accept");
    for (driver, friend) in [(&mut anna, "Ben"), (&mut ben, "Anna")] {
        let history = driver.context().store.history();
        let endings: Vec<_> = history.iter().map(|it| it.ending).collect();
        assert_eq!(
            (&history[0].game, endings),
            (&game, vec![Ending::PlayedOut, Ending::InProgress])
        );
        assert_ne!(history[0].friend(), history[1].friend());
        driver.type_text("i");
        assert!(driver.find(friend).is_some());
        driver.look("link-statistics");
    }
}

#[test]
fn every_step_fits_every_screen() {
    for rig in Rig::every() {
        let (mut anna, mut ben) = (muted(rig), muted(rig));
        anna.invite_as("Maximiliane!");
        anna.look("link-first-move");
        anna.click("f5");
        anna.wait(1.0);
        anna.look("link-to-send");
        let challenge = anna.send_link("link.send");
        ben.accept_as("Bartholomäus", &challenge);
        ben.wait(3.0);
        ben.look("link-arrived");
        assert!(ben.announcements().contains("f5") && ben.find("game.hint").is_none());
        ben.click("d6");
        ben.wait(1.0);
        ben.look("link-answered");
        ben.click("game.end");
        ben.look("link-end");
        ben.click("game.play-on");
        anna.open_link(&ben.send_link("link.send"));
        ben.look("link-waiting");
        anna.wait(3.0);
        anna.open_link(&challenge);
        anna.look("link-own");
        anna.click("workbench.ok");
        anna.resign();
        anna.look("link-resigned");
        assert!(anna.find("link.send-result").is_some());
        [Key::Escape; 2].into_iter().for_each(|key| anna.press(key));
        anna.wait(5.0);
        anna.look("link-title-one");
        for friend in ["Bo", "Christiane von Hohenzollern", "", "Dieter", "Eve"] {
            anna.command(Command::Invite(PlayerId::GUEST, friend.into(), Position::GIGA));
        }
        anna.press(Key::Escape);
        anna.look("link-title-many");
        for gadget in ["new.play", "title.coach"].into_iter().filter(|_| rig.is_touched) {
            assert!(anna.css_height(anna.area_of(gadget)) >= 44.0, "{}", rig.name);
        }
        anna.click("title.two-players");
        anna.look("link-games");
    }
}

#[test]
fn the_title_shows_the_games_that_wait_for_the_player_and_opens_them() {
    let (mut anna, mut ben) = (muted(Rig::WINDOW), muted(Rig::PHONE));
    anna.invite_as("<b>{name}");
    anna.click("f5");
    ben.accept_as("", &anna.send_link("link.send"));
    let (mut anna, mut ben) = (anna.restart(), ben.restart());
    ben.wait_for("Answer <b>{name}");
    anna.wait(1.0);
    assert!(!anna.shows("Friend") && !anna.shows("title.continue"));
    anna.click("title.two-players");
    anna.click("Waiting for Friend");
    assert!(anna.find("link.send").is_some());
    ben.click("Answer <b>{name}");
    ben.click("d6");
    ben.press(Key::Escape);
    assert!(ben.find("Send to <b>{name}").is_some());
}

#[test]
fn a_link_that_is_no_answer_is_explained_and_followed_only_on_request() {
    let (mut anna, mut ben, mut cleo) = (muted(Rig::WINDOW), muted(Rig::PHONE), muted(Rig::PHONE));
    anna.invite_as("Anna");
    anna.click("f5");
    let challenge = anna.send_link("link.send");
    let answers =
        [(&mut ben, "Ben", "d6"), (&mut cleo, "Cleo", "f6")].map(|(driver, name, square)| {
            driver.accept_as(name, &challenge);
            driver.wait(3.0);
            driver.click(square);
            driver.send_link("link.send")
        });
    anna.open_link(&answers[0]);
    anna.wait(3.0);
    anna.click("c3");
    let before = anna.context().store.history();
    let cases = [
        (&challenge[..], "your own link"),
        (&answers[0], "an old link"),
        (&answers[0][..answers[0].len() - 4], "cut short"),
        (&answers[1], "From move 2 on"),
    ];
    for (message, explanation) in cases {
        anna.open_link(message);
        assert!(anna.shows(explanation), "{explanation}");
        anna.look("link-explanation");
        anna.press(Key::Enter);
        assert_eq!(anna.context().store.history(), before);
    }
    anna.open_link(&answers[1]);
    anna.click("link.follow");
    anna.wait(3.0);
    assert!(anna.stored().game == cleo.stored().game && anna.shows("Cleo played f6."));
}

#[test]
fn a_challenge_waits_for_the_disk_and_one_that_is_turned_down_leaves_no_trace() {
    let mut anna = muted(Rig::WINDOW);
    anna.invite_as("Anna");
    anna.click("f5");
    let mut ben = Driver::launch(Rig::PHONE, MemoryStorage::default(), Launch::default());
    ben.open_link(&anna.send_link("link.send"));
    ben.click("disk.insert");
    assert!(ben.shows("Anna challenges you"));
    ben.click("workbench.cancel");
    assert_eq!((ben.context().store.history(), ben.context().store.players().len()), (vec![], 1));
}

#[test]
fn a_game_by_link_cannot_be_analysed_until_it_ends() {
    let mut anna = muted(Rig::WINDOW);
    anna.invite_as("Anna");
    anna.click("f5");
    let review = |driver: &mut Driver| {
        driver.type_text("j");
        driver.click("review.open");
        driver.shows("link.no-help")
    };
    assert!(review(&mut anna));
    [Key::Escape; 2].into_iter().for_each(|key| anna.press(key));
    anna.send([Event::Pasted("f5".to_owned())]);
    anna.requests.clear();
    for key in ["y", "o", "x"] {
        anna.type_text(key);
        anna.click("workbench.ok");
    }
    assert!(!anna.requests.iter().any(|it| matches!(it, Request::Think(..))), "nor as pasted text");
    anna.press(Key::Escape);
    anna.resign();
    anna.press(Key::Escape);
    assert!(!review(&mut anna));
}

#[test]
fn an_answer_that_opens_in_the_wrong_copy_is_led_to_the_right_one() {
    let [mut app, mut safari, mut ben] = [Rig::ALL[3], Rig::ALL[3], Rig::PHONE].map(muted);
    app.send([Event::OneOfSeveral(PageCopy::HomeScreen)]);
    app.look("app-is-apart");
    app.click("backup.import");
    assert!(app.requests.contains(&Request::PickFiles));
    app.invite_as("Anna");
    app.play_turn();
    ben.send([Event::OneOfSeveral(PageCopy::Browser)]);
    ben.accept_as("Ben", &app.send_link("link.send"));
    ben.play_turn();

    safari.send([Event::OneOfSeveral(PageCopy::Browser)]);
    safari.open_link(&ben.send_link("link.send"));
    safari.look("game-elsewhere");
    safari.click("machine.copy-link");
    let copied = safari.requests.iter().find_map(|request| match request {
        Request::CopyLink(link) => Some(link.clone()),
        _ => None,
    });
    app.send([Event::Pasted(copied.expect("the link is copied"))]);
    app.wait(5.0);
    assert_eq!(app.stored().game.moves().len(), 2);

    let mut app = app.restart();
    app.send([Event::OneOfSeveral(PageCopy::HomeScreen)]);
    assert!(app.find("backup.import").is_none(), "an app with games needs no telling");
    let file = File { name: "giga-reversi-backup-2026-12-25.ron".into(), bytes: b"()".into() };
    app.send([Event::Trouble(Trouble::NoDownload(file))]);
    app.look("no-download");
    app.click("machine.copy-text");
    assert!(app.requests.contains(&Request::Copy("()".into())));
}

#[test]
fn no_seat_is_offered_in_a_finished_game_or_against_oneself() {
    let (mut anna, mut cleo) = (muted(Rig::WINDOW), muted(Rig::PHONE));
    anna.invite_as("Anna");
    anna.click("f5");
    let challenge = anna.send_link("link.send");
    anna.resign();
    cleo.open_link(&anna.send_link("link.send-result"));
    assert!(cleo.find("study.analysis").is_some() && cleo.store().history().is_empty());

    let mut annas_phone = muted(Rig::PHONE);
    annas_phone.store().add_player("Anna", 0).unwrap();
    annas_phone.open_link(&challenge);
    annas_phone.look("link-from-here");
    assert!(annas_phone.find("link.accept").is_none());
    annas_phone.click("link.not-me");
    annas_phone.click("link.accept");
    annas_phone.wait(3.0);
    assert_eq!(annas_phone.stored().game.moves().len(), 1);
}
