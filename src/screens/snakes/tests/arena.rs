use super::super::art::Coat;
use super::*;

#[test]
fn a_battle_is_bet_on_watched_and_entered() {
    for rig in Rig::every() {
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
        let bet =
            driver.text("snakes.bet-on").replace("{stake}", "20").replace("{name}", LONG_NAME);
        assert!(driver.shows(&bet));
        driver.click("snakes.start");
        driver.wait(2.0);
        driver.look("snakes-battle");
        assert!(
            !rig.name.starts_with("sideways")
                || driver.css_height(driver.area_of("snakes.stop")) >= 44.0
        );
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
        driver.press(Key::Escape);
        driver.click("snakes.tips");
        driver.look("snakes-tips");
    }
}

#[test]
fn a_replay_is_the_battle_of_its_seed_and_counts_for_nothing() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "cobra");
    ["snakes.battle", "snakes.choose", "Take out rattle", "Seat 2: blank", "sniff", "workbench.ok"]
        .into_iter()
        .for_each(|label| driver.click(label));
    driver.click("snakes.replay");
    driver.type_text("1988");
    driver.press(Key::Enter);
    driver.fight_to_the_end();
    let lengths =
        Battle::new(&["cobra", "sniff", "dozy"].map(|it| built_in(it).unwrap()), 1988).finish();
    let expected = format!("Kaa {}, sniff {}, dozy {}", lengths[0], lengths[1], lengths[2]);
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
    assert!(driver.shows("Step   2/550"));
    driver.type_text("-p");
    driver.wait(4.1);
    assert!(driver.shows("Step  12/550"));
    driver.requests.clear();
    driver.type_text("-");
    driver.wait(8.0);
    assert!(driver.effects() > 0);
}

/// At the Battle screen, with ten coins on a snake that never wins.
pub fn with_a_bad_bet() -> Driver {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "blank");
    driver.clicks(&["snakes.battle", "snakes.choose", "Seat 2: blank"]);
    [Key::End, Key::Enter].into_iter().for_each(|key| driver.press(key));
    driver.clicks(&["workbench.ok", "snakes.bets", "snakes.place-bet"]);
    driver
}

#[test]
fn rule_20_a_battle_cut_short_is_not_entered_but_its_bet_stands() {
    let ways_out: [fn(&mut Driver); 2] = [|it| it.click("snakes.stop"), |it| it.press(Key::Escape)];
    for way_out in ways_out {
        let mut driver = with_a_bad_bet();
        driver.click("snakes.start");
        driver.wait(1.0);
        assert_eq!(
            Store::open(Box::new(driver.storage.clone())).club().coins,
            90,
            "after a reload"
        );
        way_out(&mut driver);
        driver.look("snakes-stopped");
        assert!(driver.announcements().contains("You lose 10. Coins: 90"));
        driver.wait(100.0);
        assert_eq!((driver.club().coins, driver.club().careers), (90, vec![]));
    }
}

#[test]
fn a_bet_stays_in_sight_through_a_replay_and_follows_its_snake() {
    let mut driver = with_a_bad_bet();
    driver.click("snakes.replay");
    driver.type_text("1");
    driver.press(Key::Enter);
    assert!(driver.shows("Next battle: 10 on Kaa"));
    driver.fight_to_the_end();
    assert!(driver.shows("Next battle: 10 on Kaa") && driver.club().coins == 100);

    driver.clicks(&["snakes.choose", "Seat 3: dozy", "Kaa"]);
    assert_eq!(driver.seated(), ["dozy", "champion", "Kaa", "rattle"]);
    driver.click("workbench.ok");
    assert!(driver.shows("Your bet: 10 on Kaa"));
    driver.clicks(&["snakes.choose", "Take out Kaa", "workbench.ok"]);
    assert!(driver.announcements().contains("the bet is off") && driver.shows("Play coins: 100"));
}

#[test]
fn a_snake_has_one_seat_and_keeps_it_when_it_is_renamed_or_others_are_read() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "nibbles");
    let seated = |driver: &mut Driver| {
        driver.clicks(&["snakes.league", "snakes.match"]);
        let names = driver.seated().join(" ");
        (0..2).for_each(|_| driver.press(Key::Escape));
        names
    };
    driver.clicks(&["snakes.intelligence", "sniff"]);
    driver.press(Key::Escape);
    assert_eq!(seated(&mut driver), "Kaa blank dozy rattle");

    driver.clicks(&[
        "snakes.league",
        "snakes.match",
        "Seat 2: blank",
        "Kaa",
        "Take out dozy",
        "snakes.add-snake",
    ]);
    assert!(driver.find("Kaa").is_none() && driver.find("dozy").is_some());
    (0..3).for_each(|_| driver.press(Key::Escape));
    driver.clicks(&["snakes.passport", "snakes.roster", "Kaa", "snakes.change"]);
    driver.type_text("h");
    driver.press(Key::Enter);
    driver.press(Key::Escape);
    assert_eq!(seated(&mut driver), "blank Kaah rattle");

    for name in ["sniff", "wiggle"] {
        driver.clicks(&["snakes.intelligence", name, "snakes.battle"]);
        (0..2).for_each(|_| driver.press(Key::Escape));
    }
    assert_eq!(seated(&mut driver), "blank Kaah rattle wiggle");
}

#[test]
fn a_result_outlasts_a_step_too_many_and_is_replayed_from_the_passport() {
    let mut driver = start_with(Rig::PHONE, "Kaa", "champion");
    let last_summary = |driver: &Driver| {
        driver.announcements().lines().rfind(|line| line.starts_with("Step")).unwrap().to_owned()
    };
    driver.clicks(&["snakes.battle", "snakes.start"]);
    driver.fight_to_the_end();
    let summary = last_summary(&driver);
    driver.type_text("..");
    assert!(driver.shows("Kaa wins!") && driver.shows(summary.split('.').next().unwrap()));

    driver.elsewhere(|club, kaa| club.teach(kaa, &Deck::default()));
    let mut driver = driver.restart();
    driver.send([Event::Link("snakes".into())]);
    let club = driver.club();
    driver.clicks(&["snakes.passport", "snakes.replay"]);
    driver.fight_to_the_end();
    assert_eq!((last_summary(&driver), driver.club()), (summary, club));
}

#[test]
fn rivals_of_one_colour_wear_different_ones_whatever_their_seats() {
    let skins = |snakes: &[Snake]| Vec::from_iter(Coat::of_rivals(snakes).iter().map(|it| it.skin));
    for skin in Skin::ALL {
        let own = |name: &str| Snake::new(name.into(), skin);
        for rivals in [["whip", "viper"], ["boa", "noodle"]] {
            let [third, fourth] = rivals.map(|name| built_in(name).unwrap().clone());
            for mut snakes in [[own("A"), own("B"), third, fourth], ["A", "B", "C", "D"].map(own)] {
                let mut worn = skins(&snakes);
                assert!((1..4).all(|seat| !worn[..seat].contains(&worn[seat])), "{worn:?}");
                assert!(worn.contains(&skin));
                snakes.rotate_left(1);
                worn.rotate_left(1);
                assert_eq!(skins(&snakes), worn);
            }
        }
    }
}
