use super::*;
use crate::workbench::{LINE_HEIGHT, text_height};

fn climbing(rig: Rig, name: &str, like: &str) -> Driver {
    let mut driver = start_with(rig, name, like);
    driver.clicks(&["snakes.league", "snakes.challenge", name]);
    driver
}

/// Skips from table to table, and looks at each gate on the way.
fn climb_on(driver: &mut Driver) {
    for arena in 1.. {
        driver.seconds += 2.0;
        driver.send([]);
        driver.look_and_measure(&format!("snakes-gate-{arena}"), &["snakes.watch-match"]);
        driver.click("snakes.to-table");
        driver.look_and_measure("snakes-climb", &["snakes.watch-battle"]);
        if driver.find("snakes.next-arena").is_none() {
            return;
        }
        driver.click("snakes.next-arena");
    }
}

#[test]
fn a_snake_climbs_the_ladder_plays_a_match_and_shows_it_in_its_passport() {
    for rig in rigs() {
        let mut driver = climbing(rig, LONG_NAME, "cobra");
        climb_on(&mut driver);
        let club = driver.club();
        assert!(club.ladder.arena_of(LONG_NAME) > Some(0) && club.career(LONG_NAME).rating > 1000);
        driver.click("snakes.watch-battle");
        driver.fight_to_the_end();
        driver.press(Key::Escape);
        assert_eq!(driver.club(), club);
        driver.click("snakes.move-in");
        driver.wait(0.9);
        driver.look("snakes-new-home");
        assert!(driver.shows("snakes.new-home"));
        driver.click("workbench.ok");
        driver.look_and_measure("snakes-league", &["snakes.challenge"]);

        driver.click("snakes.match");
        driver.look("snakes-match");
        driver.click("snakes.play-match");
        driver.wait(1.7);
        driver.look_and_measure("snakes-highlights", &["snakes.to-table"]);
        driver.clicks(&["snakes.to-table", "workbench.ok"]);
        assert_eq!(
            driver.club().career(LONG_NAME).battles(),
            club.career(LONG_NAME).battles() + 15
        );
        driver.press(Key::Escape);
        driver.click("snakes.passport");
        driver.look_and_measure("snakes-passport", &["snakes.roster", "snakes.delete"]);
        driver.click("snakes.password");
        driver.look("snakes-lock");
        driver.press(Key::Escape);
        driver.clicks(&["snakes.replay", "snakes.to-table"]);
        driver.look("snakes-match-again");
        let points = driver.club().career(LONG_NAME).recent[0].points;
        assert!(driver.shows(&points.to_string()) && driver.shows("snakes.was-replay"));
        driver.click("workbench.ok");
        let rating = driver.club().career(LONG_NAME).rating;
        assert!(driver.shows(&rating.to_string()));
        driver.clicks(&["snakes.delete", "snakes.delete"]);
        assert_eq!(driver.club().ladder, Club::default().ladder);
    }
}

#[test]
fn leaving_a_climb_early_still_tells_how_it_ended() {
    let [mut patient, mut hasty] = [(); 2].map(|()| climbing(Rig::WINDOW, "Kaa", "cobra"));
    hasty.requests.clear();
    hasty.press(Key::Escape);
    let told = hasty.announcements();
    let ending = told.lines().next().unwrap();
    assert!(!patient.shows(ending) && hasty.find("snakes.challenge").is_some());
    climb_on(&mut patient);
    patient.click("snakes.move-in");
    assert!(patient.shows(ending), "{ending}");
}

#[test]
fn a_match_plays_as_highlights_whose_running_score_ends_in_its_table() {
    let mut driver = climbing(Rig::ALL[3], LONG_NAME, "cobra");
    let career = driver.club().career(LONG_NAME);
    let fight = career.recent.last().unwrap();
    let Some(Replay::Match(played)) = driver.club().replay(fight) else { panic!("a match") };
    let began = driver.seconds;
    driver.clicks(&["snakes.watch-match", "snakes.pause"]);
    driver.wait(60.0);
    driver.click("snakes.go-on");
    for battles in 1..=15 {
        let points = played.points_after(battles);
        driver.wait_until(|it| points.iter().all(|points| it.shows(&points.to_string())));
        driver.look("snakes-running-score");
    }
    driver.wait_until(|it| it.find("snakes.pause").is_none());
    driver.look("snakes-highlights-end");
    assert!((75.0..100.0).contains(&(driver.seconds - began)));
    assert!(driver.announcements().contains(&format!("{LONG_NAME} {}", fight.points)));
    driver.press(Key::Enter);
    assert!(
        driver.find("snakes.next-arena").is_some() && driver.club().career(LONG_NAME) == career
    );
}

#[test]
fn topping_the_ladder_is_crowned_with_a_fanfare() {
    for rig in [Rig::ALL[1], Rig::ALL[3], Rig::SIDEWAYS] {
        // Seven arenas up, and against three that have learnt nothing.
        let mut driver = start_with(rig, LONG_NAME, "champion");
        driver.elsewhere(|club, own| {
            let mut move_in = |challenger: &str, ousted: &str| {
                let (challenger, ousted) = (challenger.to_owned(), Some(ousted.to_owned()));
                club.enter_climb(&Climb { challenger, stages: Vec::new(), ousted });
            };
            move_in(&own.name, "viper");
            for (weak, strong) in [("blank", "hydra"), ("dozy", "basilisk"), ("noodle", "champion")]
            {
                move_in(weak, strong);
            }
        });
        driver.send([Event::StorageChanged]);
        driver.clicks(&["snakes.league", "snakes.challenge", LONG_NAME, "snakes.to-table"]);
        driver.change_settings(|settings| settings.sound = true);
        driver.requests.clear();
        driver.click("snakes.move-in");
        assert!(driver.shows("snakes.champion") && driver.effects() == 1);
        driver.wait(2.5);
        driver.look("snakes-crowned");
    }
}

#[test]
fn every_arena_has_its_own_scenery_and_every_resident_a_line() {
    for rig in [Rig::ALL[1], Rig::ALL[3]] {
        let mut driver = start(rig);
        driver.click("snakes.league");
        let mut views = Vec::new();
        for (arena, residents) in built_ins().chunks(3).enumerate() {
            driver.click(&format!("Arena {}", arena + 1));
            driver.look(&format!("snakes-arena-{}", arena + 1));
            for snake in residents {
                let line = driver.text(&format!("snakes.resident-{}", snake.name));
                // The width of its bubble beside a challenger.
                assert!(text_height(&line, 140) <= 4 * LINE_HEIGHT, "{line}");
                assert!(driver.shows(&line) && driver.announcements().contains(&line), "{line}");
            }
            let view = driver.pixels(Rect::new(0, 60, 360, 50));
            assert!(!views.contains(&view));
            views.push(view);
            driver.click("workbench.ok");
        }
    }
}
