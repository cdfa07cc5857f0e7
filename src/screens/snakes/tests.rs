//! Snake Battle played without a window.

use crate::platform::{Channel, Event, File, Request};
use crate::records::MemoryStore;
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::snakes::{Battle, Card, Club, Deck, Element, Group, Mark, Skin, Snake, Spot, built_in};
use crate::workbench::{Input, Key, Pointer};

/// As long as a name can be.
const LONG_NAME: &str = "Wolfgang Amü";
const AHEAD: Spot = Spot::new(3, 2);

fn start(rig: Rig) -> Driver {
    let launch = Launch { opens_snakes: true, is_muted: true, ..Launch::default() };
    let mut driver = Driver::launch(rig, MemoryStore::default(), launch);
    if rig.traits.is_browser {
        driver.click("disk.insert");
    }
    driver.wait_for("snakes.intelligence");
    driver
}

/// Starts with a snake that has the cards of a built-in one.
fn start_with(rig: Rig, name: &str, like: &str) -> Driver {
    let snake = Snake { name: name.into(), skin: Skin::Green, ..built_in(like).unwrap().clone() };
    let mut driver = start(rig);
    driver.lobby().records.update_club(|club| club.admit(snake));
    driver.send([]);
    driver
}

impl Driver {
    fn club(&mut self) -> Club {
        self.lobby().records.club()
    }

    fn cards(&mut self) -> Vec<Card> {
        self.club().snakes[0].deck.cards().to_vec()
    }

    fn spot_label(&mut self, place: &str, column: i32, row: i32) -> String {
        let spot = super::card_view::spot_name(self.preferences().language, Spot::new(column, row));
        format!("{} {spot}:", self.text(place))
    }

    fn click_spot(&mut self, place: &str, column: i32, row: i32) {
        let label = self.spot_label(place, column, row);
        self.click(&label);
    }

    /// On a phone, turns to one of the editor's panels.
    fn panel(&mut self, key: &str) {
        if self.find("snakes.more").is_some() {
            self.click(key);
        }
    }

    fn fill_form(&mut self, name: &str, password: &str) {
        self.type_text(name);
        for field in ["snakes.password", "snakes.password-again"] {
            self.click(field);
            self.type_text(password);
        }
    }

    fn fight_to_the_end(&mut self) {
        self.click("snakes.fast");
        self.wait_for("snakes.start");
        self.click("snakes.fast");
    }

    fn open_file(&mut self, name: &str, text: &str) {
        self.send([Event::Opened(vec![File { name: name.into(), bytes: text.into() }])]);
    }
}

#[test]
fn help_leads_a_newcomer_to_a_first_bite() {
    for rig in Rig::ALL {
        let mut driver = start(rig);
        driver.look("snakes-menu");
        driver.click("snakes.help");
        driver.look("snakes-help");
        driver.click("snakes.lesson");
        driver.type_text("Kaa");
        driver.look("snakes-new");
        driver.press(Key::Enter);
        assert!(driver.shows("snakes.lesson-take"));
        driver.look("snakes-lesson");
        driver.click("snakes.enemy-tail");
        assert!(driver.shows("snakes.lesson-place"));
        driver.click_spot("snakes.card", 3, 2);
        assert!(driver.shows("snakes.lesson-fight"));
        driver.look("snakes-first-card");
        driver.click("snakes.battle");
        let began = driver.seconds;
        driver.wait_for("snakes.go-on");
        assert!(driver.shows("snakes.lesson-done") && driver.seconds - began < 5.0);
        driver.look("snakes-first-bite");
        assert_eq!(driver.restart().cards()[0].mark(AHEAD), Some(Mark::plain(Element::EnemyTail)));
    }
}

#[test]
fn it_opens_from_the_menu_and_by_link_and_the_reversi_game_waits() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.wait(5.0);
    let before = driver.stored();
    driver.menu("menu.game", "snakes.title");
    driver.wait(60.0);
    driver.click("snakes.reversi");
    assert_eq!(driver.stored(), before);

    driver.send(["snakes", "snakes"].map(|link| Event::Link(link.into())));
    driver.click("snakes.reversi");
    assert!(driver.find("menu.game").is_some());
}

#[test]
fn cards_need_the_password_which_is_never_stored() {
    let mut driver = start(Rig::WINDOW);
    driver.click("snakes.new");
    driver.fill_form("Blank", "sesame");
    driver.type_text("!");
    driver.press(Key::Enter);
    assert!(driver.shows("snakes.passwords-differ"));
    driver.press(Key::Backspace);
    driver.press(Key::Enter);
    assert!(driver.shows("snakes.name-taken"));
    driver.click("snakes.name");
    driver.type_text("et");
    driver.press(Key::Enter);
    driver.press(Key::Escape);
    assert!(!driver.lobby().records.backup().contains("sesame"));

    let ways: [&[&str]; 5] = [
        &["snakes.intelligence", "Blanket"],
        &["snakes.passport", "snakes.cards"],
        &["snakes.passport", "snakes.change"],
        &["snakes.file", "snakes.copy-link"],
        &["snakes.battle", "snakes.step", "Watch Blanket"],
    ];
    for way in ways {
        way.iter().for_each(|label| driver.click(label));
        driver.type_text("guess");
        driver.press(Key::Enter);
        assert!(driver.shows("That is not the password of Blanket."), "{way:?}");
        driver.press(Key::Escape);
        assert_eq!(driver.shows("snakes.move-locked"), way[0] == "snakes.battle");
        if driver.find("snakes.intelligence").is_none() {
            driver.press(Key::Escape);
        }
    }
    driver.click("snakes.intelligence");
    driver.click("Blanket");
    driver.type_text("sesame");
    driver.look("snakes-password");
    driver.press(Key::Enter);
    driver.click("snakes.battle");
    driver.click("snakes.step");
    assert!(driver.shows("card 1 fired"));
}

#[test]
fn the_editor_paints_warns_and_explains() {
    for rig in Rig::ALL {
        let mut driver = start_with(rig, LONG_NAME, "nibbles");
        driver.click("snakes.intelligence");
        driver.look("snakes-picker");
        driver.click(LONG_NAME);
        assert!(driver.find("snakes.group-blue").is_none());
        driver.click("snakes.add-card");
        driver.click_spot("snakes.card", 4, 3);
        assert!(driver.shows(&driver.text("snakes.rotated").replace("{number}", "1")));
        driver.look("snakes-warning");

        driver.panel("snakes.more");
        (0..2).for_each(|_| driver.click("snakes.level"));
        driver.look("snakes-services");
        driver.panel("snakes.card");
        for (label, column) in
            [("snakes.wall", 0), ("snakes.not", 1), ("snakes.group-blue", 2), ("snakes.frame", 4)]
        {
            driver.click(label);
            driver.click_spot("snakes.card", column, 1);
            driver.look("snakes-expert");
        }
        let card = driver.cards()[1];
        let not_wall = Mark { element: Element::Wall, is_crossed: true, group: Group::Blue };
        assert_eq!((card.frame, card.mark(Spot::new(2, 1))), (Group::Red, Some(not_wall)));

        driver.panel("snakes.test");
        assert!(driver.shows(&driver.text("snakes.right")));
        assert!(driver.shows(&driver.text("snakes.test-fails").replace("{number}", "2")));
        driver.look("snakes-test-field");
        driver.click_spot("snakes.test-field", 4, 3);
        assert!(driver.announcements().contains(&driver.text("snakes.test-random")));
        driver.press(Key::Escape);

        driver.click("snakes.intelligence");
        driver.press(Key::End);
        driver.press(Key::Enter);
        driver.type_text("4x");
        driver.look("snakes-champion");
        driver.panel("snakes.test");
        for _ in 0..10 {
            driver.click("snakes.new-scene");
            driver.look("snakes-scene");
        }
        assert_eq!(driver.club().snakes.len(), 1);
    }
}

#[test]
fn the_card_services_work_by_keyboard_and_can_all_be_undone() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "wiggle");
    let [bite, two, aslant] = driver.cards()[..] else { panic!("wiggle has three cards") };
    let mirrored = aslant.turned(crate::snakes::Orientation::MIRRORED);
    [Key::Right, Key::Right, Key::Enter, Key::Enter].into_iter().for_each(|key| driver.press(key));
    let steps = [
        ("w3", vec![aslant, two, bite]),
        ("1c2i", vec![aslant, Card::BLANK, two, bite]),
        ("v", vec![aslant, aslant, two, bite]),
        ("m", vec![aslant, mirrored, two, bite]),
        ("3r", vec![aslant, mirrored, bite]),
        ("x", vec![aslant, mirrored, Card::BLANK]),
        (" ", vec![aslant, mirrored, bite]),
        ("uuuuuuuuu", vec![bite, two, aslant]),
    ];
    for (keys, cards) in steps {
        driver.type_text(keys);
        assert_eq!(driver.cards(), cards, "after {keys:?}");
    }
    driver.type_text("456789");
    assert!(driver.cards().len() == 9 && driver.find("snakes.add-card").is_none());
}

#[test]
fn a_drag_paints_a_stroke_that_is_undone_as_one() {
    let mut driver = start_with(Rig::PHONE, "Kaa", "blank");
    driver.click("snakes.intelligence");
    driver.click("Kaa");
    let [from, over, to] = [0, 1, 2].map(|column| {
        let label = driver.spot_label("snakes.card", column, 0);
        driver.find(&label).unwrap().area.center()
    });
    let drag = [
        Input::Pressed(from, Pointer::Finger),
        Input::Moved(over),
        Input::Moved(to),
        Input::Released(to),
    ];
    drag.into_iter().for_each(|input| driver.send([Event::Input(input)]));
    assert_eq!(driver.cards()[0].marks().count(), 3);
    driver.click_at(over);
    assert_eq!(driver.cards()[0].marks().count(), 2);
    (0..2).for_each(|_| driver.click("snakes.undo"));
    assert_eq!(driver.cards(), [Card::BLANK]);
}

#[test]
fn a_battle_is_bet_on_watched_and_entered() {
    for rig in Rig::ALL {
        let mut driver = start_with(rig, LONG_NAME, "champion");
        driver.click("snakes.battle");
        driver.click("snakes.choose");
        driver.look("snakes-lineup");
        driver.click("workbench.ok");
        driver.click("snakes.bets");
        driver.click("snakes.stake");
        driver.look("snakes-bets");
        driver.click("snakes.place-bet");
        driver.look("snakes-ready");
        driver.click("snakes.start");
        driver.wait(6.0);
        driver.look("snakes-battle");
        driver.fight_to_the_end();
        driver.look("snakes-result");
        assert!(
            driver
                .announcements()
                .contains(&driver.text("snakes.wins").replace("{name}", LONG_NAME))
        );
        assert_eq!((driver.club().coins, driver.club().career(LONG_NAME).won), (160, 1));
        driver.wait(10.0);
        assert_eq!(driver.wake_after, None);
        driver.click("snakes.replay");
        driver.look("snakes-replay");
    }
}

#[test]
fn rule_20_a_stopped_battle_counts_for_nothing_and_refunds_the_bet() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "blank");
    let before = driver.club();
    driver.click("snakes.battle");
    for way_out in ["snakes.stop", "snakes.exit"] {
        ["snakes.bets", "snakes.place-bet", "snakes.start"]
            .into_iter()
            .for_each(|key| driver.click(key));
        driver.wait(1.0);
        driver.click(way_out);
        driver.wait(100.0);
        assert_eq!(driver.club(), before);
    }
}

#[test]
fn a_replay_is_the_battle_of_its_seed_and_counts_for_nothing() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "cobra");
    ["snakes.battle", "snakes.choose", "Take out dozy", "Seat 2: blank", "sniff", "workbench.ok"]
        .into_iter()
        .for_each(|label| driver.click(label));
    driver.click("snakes.replay");
    driver.type_text("1988");
    driver.press(Key::Enter);
    driver.fight_to_the_end();
    let lengths =
        Battle::new(&["cobra", "sniff", "noodle"].map(|it| built_in(it).unwrap()), 1988).finish();
    let expected = format!("Kaa {}, sniff {}, noodle {}", lengths[0], lengths[1], lengths[2]);
    assert!(driver.announcements().contains(&expected), "{}", driver.announcements());
    assert_eq!(driver.club().careers, []);
}

#[test]
fn the_pace_follows_the_controls_and_bites_are_heard() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "champion");
    driver.change_settings(|settings| settings.sound = true);
    driver.click("snakes.battle");
    driver.type_text("..");
    driver.wait(5.0);
    assert!(driver.shows("step   2/550"));
    driver.type_text("-p");
    driver.wait(3.9);
    assert!(driver.shows("step  12/550"));
    driver.requests.clear();
    driver.type_text("-");
    driver.wait(20.0);
    let is_effect = |it: &Request| matches!(it, Request::Play { channel: Channel::Effects, .. });
    assert!(driver.requests.iter().any(is_effect));
}

#[test]
fn a_snake_climbs_the_ladder_plays_a_match_and_shows_it_in_its_passport() {
    for rig in Rig::ALL {
        let mut driver = start_with(rig, LONG_NAME, "cobra");
        ["snakes.league", "snakes.challenge", LONG_NAME]
            .into_iter()
            .for_each(|it| driver.click(it));
        while driver.find("snakes.next-arena").is_some() {
            driver.look("snakes-climb");
            driver.click("snakes.next-arena");
        }
        driver.look("snakes-climb-end");
        let club = driver.club();
        assert!(club.ladder.arena_of(LONG_NAME) > Some(0) && club.career(LONG_NAME).rating > 1000);
        driver.click("snakes.watch-battle");
        driver.fight_to_the_end();
        driver.click("snakes.exit");
        assert_eq!(driver.club(), club);
        driver.click("workbench.ok");
        driver.look("snakes-league");

        driver.click("snakes.match");
        driver.look("snakes-match");
        ["snakes.play-match", "workbench.ok"].into_iter().for_each(|key| driver.click(key));
        assert_eq!(
            driver.club().career(LONG_NAME).battles(),
            club.career(LONG_NAME).battles() + 15
        );
        driver.press(Key::Escape);
        driver.click("snakes.passport");
        driver.look("snakes-passport");
        let rating = driver.club().career(LONG_NAME).rating;
        assert!(driver.shows(&rating.to_string()));
        ["snakes.delete", "snakes.delete"].into_iter().for_each(|key| driver.click(key));
        assert_eq!(driver.club().ladder, Club::default().ladder);
    }
}

#[test]
fn leaving_a_climb_early_still_tells_how_it_ended() {
    let climbing = || {
        let mut driver = start_with(Rig::WINDOW, "Kaa", "cobra");
        ["snakes.league", "snakes.challenge", "Kaa"].into_iter().for_each(|it| driver.click(it));
        driver.requests.clear();
        driver
    };
    let (mut patient, mut hasty) = (climbing(), climbing());
    hasty.press(Key::Escape);
    let told = hasty.announcements();
    let ending = told.lines().next().unwrap();
    assert!(!patient.shows(ending));
    while patient.find("snakes.next-arena").is_some() {
        patient.click("snakes.next-arena");
    }
    assert!(patient.shows(ending), "{ending}");
}

#[test]
fn a_snake_travels_by_link_and_by_file() {
    let mut home = start_with(Rig::PHONE, "Kaa", "cobra");
    home.click("snakes.file");
    home.look("snakes-file");
    ["snakes.copy-link", "snakes.save-file"].into_iter().for_each(|key| home.click(key));
    let arrival = |request: &Request| match request {
        Request::CopyLink(link) => Some(Event::Link(link.clone())),
        Request::WriteFile(file) => Some(Event::Opened(vec![file.clone()])),
        _ => None,
    };
    let arrivals: Vec<_> = home.requests.iter().filter_map(arrival).collect();
    assert_eq!(arrivals.len(), 2);
    for (event, rig) in arrivals.into_iter().zip([Rig::ALL[3], Rig::WINDOW]) {
        let mut away = Driver::new(rig);
        away.send([event]);
        away.look("snakes-arrival");
        assert_eq!(away.club().snakes, home.club().snakes);
        away.click("workbench.ok");
        assert!(away.find("snakes.battle").is_some());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_changes_nothing() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "cobra");
    let before = driver.club();
    let other = Snake { deck: Deck::default(), ..before.snakes[0].clone() };
    driver.open_file("kaa.txt", &other.to_string().replace("green\n", "mauve\n"));
    assert!(driver.shows("line 6: \"mauve\" is not green"));
    driver.click("workbench.ok");
    driver.send([Event::Link(other.to_link()[..30].into())]);
    assert!(driver.shows("snakes.link-damaged"));
    assert_eq!(driver.club(), before);
    driver.open_file("kaa.snake", &other.to_string());
    assert!(driver.shows("as Kaa 2") && driver.club().snakes[0] == before.snakes[0]);
}
