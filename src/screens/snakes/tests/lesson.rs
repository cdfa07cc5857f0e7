use super::*;

#[test]
fn the_first_egg_or_help_leads_a_newcomer_to_a_first_bite() {
    for rig in rigs() {
        let mut driver = start(rig);
        driver.look_and_measure("snakes-menu", &["workbench.back", "menu.options"]);
        driver.click("snakes.help");
        driver.look("snakes-help");
        match rig.is_touched {
            true => driver.clicks(&["workbench.close", "snakes.new"]),
            false => driver.click("snakes.lesson"),
        }
        driver.type_text("Kaa");
        driver.look("snakes-new");
        driver.press(Key::Enter);
        assert!(driver.shows("snakes.lesson-take"));
        driver.look_and_measure(
            "snakes-lesson",
            &["snakes.enemy-tail", "snakes.add-card", "snakes.battle"],
        );
        driver.click("snakes.enemy-tail");
        assert!(driver.shows("snakes.lesson-place"));
        driver.click_spot("snakes.card", 3, 2);
        assert!(driver.shows("snakes.lesson-fight"));
        driver.look("snakes-first-card");
        driver.click("snakes.battle");
        let began = driver.seconds;
        driver.wait_for("snakes.go-on");
        assert!(
            driver.shows("11")
                && driver.shows("snakes.lesson-done")
                && driver.seconds - began < 5.0
        );
        driver.look("snakes-first-bite");
        driver.click("snakes.fast");
        assert!(driver.find("snakes.pause").is_some(), "a pace ends the lesson's pause");
        assert_eq!(driver.restart().cards()[0].mark(AHEAD), Some(Mark::plain(Element::EnemyTail)));
    }
}

fn begin_lesson(driver: &mut Driver) {
    driver.clicks(&["snakes.help", "snakes.lesson"]);
}

fn draw_first_card(driver: &mut Driver) {
    driver.click("snakes.enemy-tail");
    driver.click_spot("snakes.card", 3, 2);
    assert!(driver.shows("snakes.lesson-fight"));
}

#[test]
fn the_lesson_leads_back_from_a_second_card_and_offers_no_not() {
    for rig in [Rig::WINDOW, Rig::ALL[3]] {
        let mut driver = start_with(rig, "Kaa", "blank");
        driver.command(SnakeCommand::SetEditorLevel(crate::snakes::EditorLevel::Expert).into());
        begin_lesson(&mut driver);
        driver.clicks(&["snakes.enemy-tail", "snakes.add-card"]);
        driver.click_spot("snakes.card", 3, 2);
        assert!(driver.shows("snakes.lesson-back") && driver.find("snakes.not").is_none());
        driver.look("snakes-lesson-back");
        driver.type_text("1");
        draw_first_card(&mut driver);
        assert_eq!(driver.club().snakes.len(), 1);
    }
}

#[test]
fn a_second_lesson_needs_no_new_snake_and_leaves_no_trace() {
    let mut driver = start_with(Rig::ALL[3], "Kaa", "cobra");
    let before = driver.club();
    begin_lesson(&mut driver);
    driver.look("snakes-practice");
    draw_first_card(&mut driver);
    driver.click("snakes.battle");
    driver.wait_for("snakes.go-on");
    assert!(driver.shows("snakes.lesson-done"));
    driver.click("snakes.go-on");
    driver.fight_to_the_end();
    assert_eq!(driver.club(), before);
}
