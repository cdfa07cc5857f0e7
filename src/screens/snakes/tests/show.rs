//! The directed battle, and the tips after it.

use super::*;
use crate::snakes::{Debrief, Mishap, with_first_rivals};

/// A seed with which Kaa, who only bites what is next to it, is bitten and gets stuck.
fn eventful(kaa: &Snake) -> Chronicle {
    let battles = (0..).map(|seed| Chronicle::new(with_first_rivals(kaa), seed));
    let is_eventful = |it: &Chronicle| {
        it.bites()[..].first().is_some_and(|bite| bite.step < 40)
            && it.decisive_bite().is_some()
            && Debrief::new(it, 0).moments.len() == 2
    };
    battles.take(200).find(is_eventful).unwrap()
}

/// Begins that battle, from the menu or by way of the editor.
fn watching(rig: Rig, way: &[&str]) -> (Driver, Chronicle) {
    let mut driver = start_with(rig, "Kaa", "bootlace");
    let chronicle = eventful(&driver.club().snakes[0]);
    driver.clicks(way);
    driver.clicks(&["snakes.battle", "snakes.replay"]);
    driver.type_text(&chronicle.seed().to_string());
    driver.press(Key::Enter);
    (driver, chronicle)
}

#[test]
fn a_battle_is_talked_through_and_ends_with_its_decisive_bite_again() {
    let (mut driver, chronicle) = watching(Rig::WINDOW, &[]);
    let (began, bite) = (driver.seconds, chronicle.decisive_bite().unwrap());
    driver.wait_until(|it| it.shows("snakes.hurrying"));
    driver.wait_until(|it| it.shows("snakes.decisive-bite"));
    driver.wait_until(|it| it.shows(&format!("{:3}/550", bite.step)));
    driver.look("snakes-encore");
    driver.wait_for("snakes.tips");
    assert!(driver.seconds - began < 40.0 && driver.shows("wins!"));
    let lines = driver.preferences().language.variants("snakes.say-start");
    assert!(lines.iter().any(|line| driver.announcements().contains(line)));
    assert!(!driver.announcements().contains("Seed "));
    driver.click("snakes.replay");
    assert!(driver.find(&format!("Seed: {}", chronicle.seed())).is_some());
}

#[test]
fn with_reduced_motion_nothing_moves_between_two_steps() {
    for is_reduced in [true, false] {
        let (mut driver, _) = watching(Rig::WINDOW, &[]);
        driver.change_settings(|settings| settings.reduced_motion = Some(is_reduced));
        driver.type_text(".-p");
        driver.wait(0.1);
        let before = driver.picture();
        driver.wait(0.2);
        assert_eq!(driver.picture() == before, is_reduced);
    }
}

#[test]
fn no_press_meant_for_the_battle_wipes_its_result_and_no_pace_outlasts_it() {
    for button in ["snakes.pause", "snakes.step", "snakes.slow", "snakes.fast", "snakes.stop"] {
        let mut driver = start_with(Rig::PHONE, "Kaa", "champion");
        driver.clicks(&["snakes.battle", "snakes.start", "snakes.fast"]);
        let place = driver.area_of(button).center();
        driver.wait_for("snakes.tips");
        driver.click_at(place);
        if !driver.shows("Kaa wins!") {
            driver.press(Key::Escape);
        }
        driver.wait(2.0);
        driver.type_text("p.+");
        assert!(driver.shows("Kaa wins!"), "{button}");
        driver.type_text("n");
        driver.wait(0.5);
        assert!((3..=5).any(|step| driver.shows(&format!("  {step}/550"))), "{button}");
    }
}

#[test]
fn a_battle_counts_from_its_last_step_and_once() {
    for skips in [true, false] {
        let mut driver = start_with(Rig::WINDOW, "Kaa", "champion");
        driver.clicks(&["snakes.battle", "snakes.start"]);
        driver.wait_until(|it| it.shows("snakes.decisive-bite"));
        driver.press(if skips { Key::Char('x') } else { Key::Escape });
        assert_eq!((driver.shows("Kaa wins!"), driver.club().career("Kaa").battles()), (skips, 1));
    }
}

#[test]
fn the_tips_count_the_cards_and_open_a_mishap_in_the_test_field() {
    for (index, rig) in rigs().enumerate() {
        let way: &[&str] = if index % 2 == 0 { &[] } else { &["snakes.intelligence", "Kaa"] };
        let (mut driver, chronicle) = watching(rig, way);
        let debrief = Debrief::new(&chronicle, 0);
        driver.fight_to_the_end();
        driver.click("snakes.tips");
        driver.look("snakes-tips-mishaps");
        let (card, moment) = (debrief.cards[0], debrief.moments[index / 2 % 2]);
        let language = driver.preferences().language;
        let used = language.format(
            "snakes.card-use",
            &[("number", &1), ("fired", &card.fired), ("bit", &card.bit)],
        );
        assert!(driver.shows(&used));
        assert_eq!(moment.mishap == Mishap::Stuck, index / 2 == 1);
        let step = format!("{} {}", driver.text("snakes.step"), moment.step);
        driver.click(&step);
        driver.look("snakes-mishap");
        for spot in Spot::around_head() {
            let label = driver.spot_label("snakes.test-field", spot.column(), spot.row());
            let element = super::super::card_view::element_name(language, moment.view.at(spot));
            assert!(driver.find(&format!("{label} {element}")).is_some(), "{label} {element}");
        }
        driver.press(Key::Escape);
        assert!(driver.find("snakes.league").is_some(), "one editor is open, and no battle");
    }
}

#[test]
fn the_tips_of_a_locked_snake_need_its_password_and_name_a_card_that_never_fired() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "nibbles");
    driver.elsewhere(|club, kaa| {
        club.teach(kaa, &Deck::new(vec![kaa.deck.cards()[0]; 2]).unwrap()).unwrap();
        let lock = Some(Lock::new("sesame", &mut StdRng::seed_from_u64(1)));
        club.amend(kaa, &Snake { lock, ..kaa.clone() })
    });
    driver.send([Event::StorageChanged]);
    driver.clicks(&["snakes.battle", "snakes.start"]);
    driver.fight_to_the_end();
    driver.click("snakes.tips");
    assert!(driver.shows("The cards of Kaa are locked."));
    driver.type_text("sesame");
    driver.press(Key::Enter);
    driver.click("Card 2, never fired");
    assert!(driver.shows("This is the same as card 1"));
}
