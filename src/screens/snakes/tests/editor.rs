use super::*;

#[test]
fn cards_need_the_password_which_is_never_stored() {
    let mut driver = start(Rig::WINDOW);
    driver.click("snakes.new");
    assert!(driver.find("snakes.password").is_none());
    driver.type_text("Blank");
    driver.press(Key::Enter);
    assert!(driver.shows("snakes.name-taken"));
    driver.type_text("et");
    driver.press(Key::Enter);
    driver.press(Key::Escape);
    driver.clicks(&["snakes.passport", "snakes.password"]);
    driver.type_password_twice("sesame");
    driver.type_text("!");
    driver.press(Key::Enter);
    assert!(driver.shows("snakes.passwords-differ"));
    driver.press(Key::Backspace);
    driver.press(Key::Enter);
    driver.press(Key::Escape);
    assert!(!driver.store().backup().contains("sesame"));

    let ways: [&[&str]; 7] = [
        &["snakes.passport", "snakes.password"],
        &["snakes.file", "snakes.password"],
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
    for rig in rigs() {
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
        assert!(driver.shows("snakes.level") && driver.shows("snakes.novice"));
        (0..2).for_each(|_| driver.click("snakes.level"));
        driver.look_and_measure("snakes-services", &["snakes.copy", "snakes.level"]);
        driver.panel("snakes.card");
        for (label, column) in
            [("snakes.wall", 0), ("snakes.not", 1), ("snakes.group-blue", 2), ("snakes.frame", 4)]
        {
            driver.click(label);
            driver.click_spot("snakes.card", column, 1);
            driver.look_and_measure("snakes-expert", &["snakes.not", "snakes.frame"]);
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

fn editing(like: &str) -> Driver {
    let mut driver = start_with(Rig::WINDOW, "Kaa", like);
    driver.clicks(&["snakes.intelligence", "Kaa"]);
    driver
}

fn locked(snake: &Snake) -> Snake {
    Snake { lock: Some(Lock::new("sesame", &mut StdRng::seed_from_u64(1))), ..snake.clone() }
}

#[test]
fn an_open_editor_never_saves_over_cards_made_in_another_window() {
    let theirs = &built_in("cobra").unwrap().deck;
    for hears_of_it in [true, false] {
        let mut driver = editing("nibbles");
        driver.type_text("2");
        driver.elsewhere(|club, kaa| club.teach(kaa, theirs));
        driver.send(hears_of_it.then_some(Event::StorageChanged));
        driver.type_text(if hears_of_it { "u" } else { "3" });
        assert_eq!(driver.cards(), theirs.cards());
        assert!(driver.announcements().contains("Another window has changed"));
        driver.type_text("1r");
        assert_eq!(driver.cards(), theirs.cards()[1..]);
    }
}

#[test]
fn an_open_editor_follows_a_new_name() {
    let mut driver = editing("nibbles");
    driver.elsewhere(|club, kaa| club.amend(kaa, &kaa.copy_called("Nag")));
    driver.type_text("x");
    assert_eq!((driver.club().snakes.len(), driver.cards()), (1, vec![Card::BLANK]));
    assert!(driver.shows("Cards of Nag"));
}

#[test]
fn an_open_editor_closes_on_a_new_password_or_a_deletion_and_makes_no_copy() {
    let mut driver = editing("nibbles");
    let cards = driver.cards();
    driver.elsewhere(|club, kaa| club.amend(kaa, &locked(&kaa.copy_called("Nag"))));
    driver.type_text("x");
    assert!(driver.shows("a new password"));
    driver.click("workbench.ok");
    assert!(driver.find("snakes.league").is_some());
    assert_eq!((driver.club().snakes.len(), driver.cards()), (1, cards));

    let mut driver = editing("nibbles");
    driver.elsewhere(|club, kaa| club.dismiss(kaa.id));
    driver.type_text("x");
    assert!(driver.shows("has deleted Kaa") && driver.club().snakes.is_empty());
}

#[test]
fn an_open_form_does_not_undo_a_password_given_in_another_window() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "nibbles");
    driver.clicks(&["snakes.passport", "snakes.change"]);
    driver.elsewhere(|club, kaa| club.amend(kaa, &locked(kaa)));
    driver.click("workbench.ok");
    driver.look("snakes-form-stale");
    assert!(driver.shows("snakes.form-stale") && driver.club().snakes[0].lock.is_some());
}

#[test]
fn control_c_and_v_copy_and_paste_a_card_whatever_the_clipboard_holds() {
    let mut driver = editing("nibbles");
    let (bite, link) = (driver.cards()[0], driver.club().snakes[0].to_link());
    driver.send([Event::Pasted("f5d6".into())]);
    assert!(driver.announcements().contains("Copy a card first"));
    driver.press(Key::Command('c'));
    let no_clipboard = Event::Trouble(crate::platform::Trouble::NoClipboard);
    for (key, paste) in
        [("2", Event::Pasted("f5d6".into())), ("3", Event::Pasted(link)), ("4", no_clipboard)]
    {
        driver.type_text(key);
        driver.send([paste]);
    }
    assert_eq!(driver.cards(), [bite; 4]);

    driver.type_text("x");
    driver.click("snakes.battle");
    driver.send([Event::Pasted(String::new())]);
    assert_eq!(driver.cards()[3], Card::BLANK, "a hidden editor takes no paste");
}

#[test]
fn the_key_that_opens_the_editor_changes_no_card() {
    let mut driver = start_with(Rig::WINDOW, "Anna", "Cobra");
    let cards = driver.cards();
    driver.click("snakes.intelligence");
    driver.press(Key::Enter);
    driver.send([Event::Input(Input::Key(Key::Enter))]);
    driver.wait(1.0);
    driver.send([Event::KeyHeld(Key::Enter)]);
    assert_eq!(driver.cards(), cards);
    driver.press(Key::Enter);
    assert_ne!(driver.cards(), cards, "a key that is meant does");
}
