use super::*;

#[test]
fn a_snake_climbs_the_ladder_plays_a_match_and_shows_it_in_its_passport() {
    for rig in rigs() {
        let mut driver = start_with(rig, LONG_NAME, "cobra");
        ["snakes.league", "snakes.challenge", LONG_NAME]
            .into_iter()
            .for_each(|it| driver.click(it));
        while driver.find("snakes.next-arena").is_some() {
            driver.look_and_measure("snakes-climb", &["snakes.next-arena"]);
            driver.click("snakes.next-arena");
        }
        driver.look("snakes-climb-end");
        let club = driver.club();
        assert!(club.ladder.arena_of(LONG_NAME) > Some(0) && club.career(LONG_NAME).rating > 1000);
        driver.click("snakes.watch-battle");
        driver.fight_to_the_end();
        driver.press(Key::Escape);
        assert_eq!(driver.club(), club);
        driver.click("workbench.ok");
        driver.look_and_measure("snakes-league", &["snakes.challenge"]);

        driver.click("snakes.match");
        driver.look("snakes-match");
        ["snakes.play-match", "workbench.ok"].into_iter().for_each(|key| driver.click(key));
        assert_eq!(
            driver.club().career(LONG_NAME).battles(),
            club.career(LONG_NAME).battles() + 15
        );
        driver.press(Key::Escape);
        driver.click("snakes.passport");
        driver.look_and_measure("snakes-passport", &["snakes.roster", "snakes.delete"]);
        driver.click("snakes.replay");
        driver.look("snakes-match-again");
        let points = driver.club().career(LONG_NAME).recent[0].points;
        assert!(driver.shows(&points.to_string()) && driver.shows("snakes.was-replay"));
        driver.click("workbench.ok");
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
