use super::*;

/// Each board's name, a wrong move if it has one, and the right ones.
const WALK: [(&str, Option<&str>, &[&str]); 8] = [
    ("enclose", None, &["f5"]),
    ("lines", None, &["c4"]),
    ("pass", None, &["game.pass"]),
    ("count", None, &["a1"]),
    ("corner", Some("d6"), &["a1"]),
    ("beside", Some("g2"), &["g3"]),
    ("mobility", Some("c3"), &["d6"]),
    ("squeeze", Some("c4"), &["c1", "h1"]),
];

/// A beginner's first choice in the coach's room is the lesson.
fn begin_lesson(driver: &mut Driver) {
    let context = driver.text("title.coach");
    let tile = driver.gadgets.iter().rfind(|gadget| gadget.label == context).unwrap().area;
    driver.click_at(tile.center());
    driver.look("coach-offer");
    driver.press(Key::Enter);
}

#[test]
fn the_lesson_is_offered_first_and_can_be_taken_to_its_end() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        begin_lesson(&mut driver);
        for (name, wrong, right) in WALK {
            driver.wait(0.5);
            driver.look(&format!("lesson-{name}"));
            if let Some(square) = wrong {
                driver.click(square);
                driver.wait(3.0);
                driver.look(&format!("lesson-{name}-wrong"));
                driver.click("coach.again");
            }
            for step in right {
                driver.click(step);
                driver.wait(3.0);
                driver.look(&format!("lesson-{name}-right"));
            }
            let praise = driver.text(&format!("lesson.{name}-right"));
            assert!(driver.shows(&praise) && driver.announcements().contains(&praise), "{name}");
            driver.click(if name == "squeeze" { "coach.done" } else { "coach.next" });
        }
        assert!(driver.find("room.games").is_some());
    }
}

#[test]
fn whoever_has_seen_the_lesson_is_offered_the_course_and_the_menu_keeps_it() {
    let mut driver = Driver::new(Rig::WINDOW);
    begin_lesson(&mut driver);
    let mut driver = driver.restart();
    begin_lesson(&mut driver);
    assert!(driver.shows("idea.corners"));
    [Key::Escape; 2].into_iter().for_each(|key| driver.press(key));
    driver.menu("coach.name", "coach.lesson");
    assert!(driver.shows("Lesson 1 of 8"));
}

#[test]
fn the_keyboard_alone_will_do_and_the_engine_is_not_needed() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.has_engine = false;
    begin_lesson(&mut driver);
    driver.type_text("a1");
    assert!(driver.announcements().contains(&driver.text("lesson.encloses-nothing")));
    for keys in ["f5", "c4", "p", "a1", "a1", "g2"] {
        driver.type_text(keys);
        driver.wait(3.0);
        if keys != "g2" {
            driver.press(Key::Enter);
        }
    }
    assert!(driver.shows("lesson.beside-wrong") && driver.find("h1, Red").is_some());
    driver.press(Key::Enter);
    assert!(driver.shows("lesson.beside-task"));
}

#[test]
fn a_double_click_on_next_does_not_also_skip() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        begin_lesson(&mut driver);
        driver.click("f5");
        driver.wait(3.0);
        driver.double_click("coach.next");
        driver.click("c4");
        driver.wait(3.0);
        assert!(driver.shows("lesson.lines-right"), "{}", rig.name);
    }
}
