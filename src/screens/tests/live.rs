//! Programs that play each other live, through their screens.

use super::network::{Network, SITE};
use crate::engine::{Color, Move};
use crate::platform::{Event, HomeServer, NetworkEvent, NetworkRequest, Request, Site};
use crate::records::{Ending, Speed, StoredGame};
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::workbench::Key;

/// Black has to pass after the eighth, and wins with the last.
const SHORT_GAME: &str = "d3 c3 b3 b2 f5 a3 a1 c1 e3 c2 f6 g7 b1 d1 d2 f4 c4 b4 a2 a4 e2 f2";
const ANNA: usize = 0;
const BEN: usize = 1;

impl Network {
    /// Anna hosts, with Blitz if `is_timed`. Returns the link.
    fn host(&mut self, is_timed: bool) -> String {
        for device in &mut self.devices {
            device.driver.change_settings(|settings| settings.speed = Speed::Instant);
        }
        self[ANNA].click("title.two-players");
        self[ANNA].look("live-choice");
        self[ANNA].click("live.choice");
        self.deliver();
        self[ANNA].type_text("Anna");
        self[ANNA].press(Key::Tab);
        self[ANNA].type_text("Ben");
        if is_timed {
            self[ANNA].click("clock.name");
        }
        self[ANNA].look("live-invitation");
        self[ANNA].click("new.play");
        self.deliver();
        self[ANNA].look("live-share");
        self.link_of(ANNA)
    }

    fn at_the_board(rigs: &[Rig], is_timed: bool) -> Network {
        let mut network = Network::of(rigs);
        let link = network.host(is_timed);
        network.open(BEN, &link);
        network
    }

    fn link_of(&mut self, number: usize) -> String {
        self[number].context().live.link().expect("it has a room").to_string()
    }

    fn open(&mut self, number: usize, link: &str) {
        self[number].send([Event::Pasted(format!("Come! {link}."))]);
        self.deliver();
    }

    /// Whoever is to move clicks each square.
    fn play(&mut self, squares: &str) {
        for square in squares.split(' ') {
            let passes = self[ANNA].stored().game.position().must_pass();
            self.wait(if passes { 2.0 } else { 0.25 });
            let mover = if self[ANNA].active().is_persons_turn() { ANNA } else { BEN };
            self[mover].click(square);
            self.deliver();
        }
    }

    /// The one game in each history, which must be the same.
    #[track_caller]
    fn agreed(&mut self) -> StoredGame {
        let [mut anna, ben] = [ANNA, BEN].map(|it| self[it].context().store.history());
        let outline =
            |all: &[StoredGame]| Vec::from_iter(all.iter().map(|it| (it.game.clone(), it.ending)));
        assert_eq!(outline(&anna), outline(&ben));
        assert_eq!(anna.len(), 1);
        anna.remove(0)
    }
}

#[track_caller]
fn assert_told(driver: &Driver, key: &str, name: &str) {
    let (words, all) = (driver.text(key).replace("{name}", name), driver.announcements());
    assert!(all.contains(&words), "{words:?} is not in {all}");
}

fn last_link(driver: &Driver) -> String {
    let link = |it: &Request| {
        if let Request::ShareLink(link) = it { Some(format!("#{link}")) } else { None }
    };
    driver.requests.iter().rev().find_map(link).unwrap()
}

#[test]
fn a_whole_game_with_a_pass_a_watcher_and_a_rematch() {
    let mut network = Network::at_the_board(&[Rig::WINDOW, Rig::ALL[3], Rig::PHONE], false);
    assert_told(&network[ANNA], "live.here", "Ben");
    assert!(network[ANNA].find("live.talk").is_some(), "the link's window has closed");
    let link = network.link_of(ANNA);
    network.open(2, &link);
    network[BEN].command(Command::Hint);
    assert!(!network[ANNA].active().can_hint() && !network[BEN].stored().allows_help());
    network.play(SHORT_GAME);
    let game = network.agreed();
    assert!(game.ending == Ending::PlayedOut && game.game.moves().contains(&Move::Pass));
    assert!(network[BEN].announcements().contains("Anna setzt auf f2"));
    assert!(network[2].shows("Anna has won") && network[2].context().store.history().is_empty());

    network.wait(8.0);
    network[BEN].look("live-finale");
    network[BEN].click("verdict.again");
    network.deliver();
    network[ANNA].look("live-rematch");
    network[ANNA].click("live.yes");
    network.deliver();
    network.play("f5 d6");
    for (number, friend) in [(ANNA, Color::Black), (BEN, Color::White)] {
        let (stored, games) = (network[number].stored(), network[number].context().store.history());
        assert_eq!((stored.friend(), stored.game.moves().len(), games.len()), (Some(friend), 2, 2));
    }
    assert!(network[2].announcements().contains("Anna plays d6"));
}

#[test]
fn every_window_fits_every_shape() {
    for rig in Rig::every() {
        let mut network = Network::of(&[rig, rig, rig]);
        let link = network.host(true);
        network[ANNA].press(Key::Escape);
        network[ANNA].look("live-waiting");
        network.open(BEN, &link);
        network.play("f5");
        network.open(2, &link);
        network[2].look("live-watching");
        network[BEN].click("live.talk");
        network[BEN].look("live-talk");
        network[BEN].click("live.say-good-move");
        network.wait(0.5);
        assert!(network[ANNA].shows("live.say-good-move"));
        network[ANNA].look("live-together");
        network.restart(BEN);
        network.wait(4.0);
        network[ANNA].look("live-away");
        network.kill_relay();
        network.wait(1.0);
        network[ANNA].look("live-lost");
        network[2].look("live-watching-lost");
        network[BEN].click("title.two-players");
        network[BEN].look("live-list");
        network[BEN].click("live.choice");
        network.deliver();
        network[BEN].look("live-no-relay");
        assert!(network[BEN].shows("giga-serve") && network[BEN].find("new.play").is_none());
    }
}

#[test]
fn a_move_is_taken_back_only_with_the_friends_leave() {
    let mut network = Network::at_the_board(&[Rig::WINDOW; 2], false);
    network.play("f5 d6");
    for (answer, moves) in [("live.no", 2), ("live.yes", 0)] {
        network[ANNA].click("game.undo");
        network.deliver();
        network[BEN].click(answer);
        network.wait(2.5);
        assert_eq!(network.agreed().game.moves().len(), moves);
    }
    assert_told(&network[ANNA], "live.declined", "Ben");
    network.play("e6");
    network.restart_relay();
    assert!(!network[ANNA].active().table().can_undo(), "nor while the line is cut");
    network.wait(1.0);
    network[BEN].click("game.end");
    network[BEN].click("end.resign");
    network.deliver();
    assert_eq!(network.agreed().ending, Ending::Resigned(Color::White));
}

#[test]
fn a_cut_line_a_killed_relay_and_a_reload_lose_nothing() {
    let mut network = Network::at_the_board(&[Rig::WINDOW, Rig::PHONE], true);
    network.play("f5");
    network.devices[BEN].is_cut_off = true;
    network.play("d6");
    network.wait(17.0);
    assert!(network[BEN].shows("live.lost") && network[ANNA].shows("Ben is away"));
    assert_told(&network[BEN], "live.offline", "");
    network.devices[BEN].is_cut_off = false;
    network.wait(4.0);
    network.kill_relay();
    network.play("c3");
    network.wait(30.0);
    let bookmark = network[BEN].requests.iter().rev().find_map(|request| match request {
        Request::Bookmark(link) => Some(link.clone()),
        _ => None,
    });
    network.restart_relay();
    network.restart(BEN);
    network[BEN].send([Event::Link(bookmark.unwrap())]);
    network.wait(4.0);
    network.play("d3");
    assert_eq!(network.agreed().game.moves().len(), 4);
    // Ben pays for his own cut, and nobody for the relay's.
    let left = network[ANNA].stored().clocks.unwrap().left;
    assert!(left.black > 178_000 && (163_000..170_000).contains(&left.white), "{left:?}");
}

#[test]
fn the_clock_stops_for_no_menu_and_only_the_relay_ends_the_game() {
    let mut network = Network::at_the_board(&[Rig::WINDOW; 2], true);
    network.play("f5");
    network[BEN].send([Event::Leaving]);
    network[BEN].command(Command::Pause);
    network[BEN].command(Command::Stop);
    network[BEN].click("game.end");
    assert!(network[BEN].find("end.yes").is_none() && !network[BEN].active().table().is_covered());
    network.wait(175.0);
    assert!(network[BEN].stored().clocks.unwrap().left.white < 7000);
    network[BEN].press(Key::Escape);
    network.devices[BEN].is_cut_off = true;
    network.wait(7.0);
    assert_eq!(network[BEN].stored().ending, Ending::InProgress);
    network[BEN].click("d6");
    network.devices[BEN].is_cut_off = false;
    network.wait(1.0);
    let game = network.agreed();
    assert_eq!((game.ending, game.game.moves().len()), (Ending::OutOfTime(Color::White), 1));
}

#[test]
fn a_game_goes_on_by_link_when_the_friend_leaves_and_live_again_later() {
    let mut network = Network::at_the_board(&[Rig::WINDOW, Rig::PHONE], false);
    network.play("f5 d6");
    network.restart(BEN);
    network.devices[BEN].is_cut_off = true;
    network.deliver();
    for (mover, other, square) in [(ANNA, BEN, "c3"), (BEN, ANNA, "d3")] {
        network.wait(1.0);
        network[mover].click(square);
        network.deliver();
        network[mover].look("live-by-link");
        network[mover].click("link.send");
        network[mover].send([Event::Shared]);
        let link = last_link(&network[mover]);
        network.open(other, &link);
    }
    network.devices[BEN].is_cut_off = false;
    network.wait(4.0);
    network.play("c4 f4");
    assert_eq!(network.agreed().game.moves().len(), 6);
}

#[test]
fn a_game_by_link_goes_live_and_stays_one_game() {
    let mut network = Network::of(&[Rig::WINDOW; 2]);
    for gadget in ["title.two-players", "link.by-link", "new.play", "f5", "link.send"] {
        network[ANNA].click(gadget);
    }
    network[ANNA].send([Event::Copied]);
    let link = last_link(&network[ANNA]);
    network.open(BEN, &link);
    network[BEN].click("link.accept");
    network.wait(3.0);
    network[BEN].click("d6");
    network[ANNA].menu("menu.game", "live.menu-go");
    network.deliver();
    let link = network.link_of(ANNA);
    network.open(BEN, &link);
    network.play("c3");
    assert_eq!(network.agreed().game.moves().len(), 3);
}

#[test]
fn a_second_tab_takes_the_seat_over_and_a_press_takes_it_back() {
    let mut network = Network::at_the_board(&[Rig::WINDOW; 2], false);
    network.play("f5");
    let (link, storage) = (network.link_of(ANNA), network[BEN].storage.clone());
    let tab = network.plug_in(Driver::launch(Rig::WINDOW, storage, Launch::default()));
    network.open(tab, &link);
    network.wait(5.0);
    assert!(network[BEN].shows("live.replaced") && network[tab].active().table().is_together());
    network[tab].click("d6");
    network.deliver();
    network[ANNA].click("c3");
    network.deliver();
    network[BEN].send([Event::StorageChanged]);
    network.play("d3 c4");
    assert_eq!(network.agreed().game.moves().len(), 5);
}

#[test]
fn a_copy_that_differs_from_the_relays_changes_only_if_the_player_says_so() {
    let mut network = Network::at_the_board(&[Rig::WINDOW; 2], false);
    network.play("f5");
    network[BEN].storage.set_quota(Some(0));
    network.play("d6");
    network[BEN].storage.set_quota(None);
    let link = network.link_of(ANNA);
    network.restart(BEN);
    network.open(BEN, &link);
    assert_eq!(network[BEN].stored().game.moves().len(), 1);
    network[BEN].click("link.follow");
    network.play("c3");
    assert_eq!(network.agreed().game.moves().len(), 3);
}

#[test]
fn a_window_with_no_site_gives_codes_and_starts_a_server_in_one_press() {
    for rig in [Rig::WINDOW, Rig::ALL[1], Rig::OTHERS[2]] {
        let mut network = Network::of(&[rig]);
        let site = |server| Event::Network(NetworkEvent::Site(Site { server, ..Site::default() }));
        let driver = &mut network[ANNA];
        driver.send([site(HomeServer::Stopped)]);
        driver.click("title.two-players");
        assert!(driver.shows("link.code-note"));
        driver.click("link.by-link");
        assert!(driver.shows("link.how-code"));
        driver.press(Key::Escape);
        driver.click("live.choice");
        driver.look("live-needs-server");
        assert!(driver.shows("live.home-start"));
        for typed in ["example org", "example.org"] {
            driver.click("live.address");
            driver.press(Key::End);
            (0..20).for_each(|_| driver.press(Key::Backspace));
            driver.type_text(typed);
            driver.click("live.use");
        }
        driver.click("live.start-server");
        let asked = driver
            .requests
            .iter()
            .filter_map(|it| if let Request::Network(it) = it { Some(it) } else { None });
        let address = NetworkRequest::SetAddress("https://example.org/".to_owned());
        assert_eq!(Vec::from_iter(asked), [&address, &NetworkRequest::StartServer]);
        driver.send([site(HomeServer::Running(SITE.to_owned()))]);
        network.deliver();
        network[ANNA].click("new.play");
        assert!(network.link_of(ANNA).starts_with(SITE));
    }
}

#[test]
fn a_link_to_another_site_does_not_get_the_seats_secret() {
    let mut network = Network::at_the_board(&[Rig::WINDOW; 2], false);
    let link = network.link_of(ANNA);
    network.open(BEN, &link.replace(SITE, "https://elsewhere.example/"));
    assert_eq!(network.link_of(BEN), link);
    let moved_at_home = link.replace(SITE, "http://192.168.0.9:1988/");
    network.open(BEN, &moved_at_home);
    assert_eq!(network.link_of(BEN), moved_at_home);
}

#[test]
fn a_game_on_the_home_server_does_not_move_to_the_public_site() {
    let site = |server| {
        let address = "https://public.example/".to_owned();
        [Event::Network(NetworkEvent::Site(Site { address, server, ..Site::default() }))]
    };
    let mut network = Network::of(&[Rig::WINDOW]);
    network[ANNA].send(site(HomeServer::Running(SITE.to_owned())));
    network.host(false);
    network[ANNA].send(site(HomeServer::Stopped));
    assert_eq!(network[ANNA].context().live.link(), None);
    assert!(network[ANNA].find("live.server").is_some());
}

#[test]
fn the_end_screen_gives_way_to_the_relays_result() {
    let mut network = Network::at_the_board(&[Rig::WINDOW; 2], true);
    network.play("f5");
    network.devices[BEN].is_cut_off = true;
    network.wait(190.0);
    network[BEN].command(Command::Resign);
    network.wait(8.0);
    let before = network[BEN].texts();
    network.devices[BEN].is_cut_off = false;
    network.wait(16.0);
    assert_eq!(network.agreed().ending, Ending::OutOfTime(Color::White));
    assert!(network[BEN].find("verdict.again").is_some() && network[BEN].texts() != before);
}
