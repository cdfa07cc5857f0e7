use super::*;
use crate::coach::Practice;
use crate::coach::puzzle::{EXERCISES, Example, Source, Task};
use crate::coach::review::tests::{CLOSE_GAME, replay, reviewed};
use crate::coach::review::{Effort, Idea};
use crate::screens::coach::puzzles::{Openings, Solving};
use crate::screens::coach::words::chapter_name;
use crate::screens::coach::{Chapter, Progress};

fn practice(driver: &mut Driver) -> Practice {
    driver.context().store.practice(PlayerId::GUEST)
}

/// Waits for the player's turn, and plays.
fn play(driver: &mut Driver, square: impl ToString) {
    let legal = driver.text("board.legal");
    driver.wait_until(|it| it.gadgets.iter().any(|gadget| gadget.label.ends_with(&legal)));
    driver.wait(1.0);
    driver.click(&square.to_string());
    driver.wait(1.0);
}

#[test]
fn a_chapter_is_watched_its_exercises_are_solved_and_the_course_moves_on() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.menu("coach.name", "course.menu");
    driver.click("course.begin");
    assert!(driver.shows("idea.corners"));
    driver.click("coach.next");
    driver.wait(6.0);
    let corner = Example::demonstration(Idea::Corners).reason.square;
    assert_eq!(on_board(&mut driver, Color::Black).disc_at(corner), Some(Color::White));
    driver.click("coach.next");
    driver.click("course.exercises");
    play(&mut driver, Example::exercise(Idea::Corners, 0).tempting[0]);
    assert!(driver.shows("Red gets the corner"));
    driver.click("coach.again");
    for index in 0..EXERCISES {
        play(&mut driver, Example::exercise(Idea::Corners, index).best[0]);
        assert!(driver.shows(if index == 0 { "puzzle.solved-at-last" } else { "puzzle.found" }));
        driver.click(if index + 1 == EXERCISES { "coach.done" } else { "coach.next" });
    }
    assert!(driver.find("1, Corners, ✓").is_some());
    let mut driver = driver.restart();
    driver.menu("coach.name", "course.menu");
    driver.click("course.begin");
    assert!(driver.shows("idea.beside"));
    assert_eq!(practice(&mut driver).open_drills(), 1);
}

#[test]
fn every_page_of_the_course_fits() {
    let [.., sideways, _, _] = Rig::OTHERS;
    for rig in [Rig::ALL[0], Rig::ALL[1], Rig::ALL[3], sideways] {
        let mut driver = Driver::new(rig);
        driver.change_settings(|settings| settings.sound = false);
        driver.menu("coach.name", "course.menu");
        driver.look("course");
        for idea in Idea::ALL {
            driver.open(Chapter::new(PlayerId::GUEST, idea));
            for (page, on) in ["coach.next", "coach.next", "course.exercises"].iter().enumerate() {
                driver.look(&format!("course-{}-{page}", idea.id()));
                driver.click(on);
            }
            driver.look(&format!("course-{}-exercise", idea.id()));
            driver.press(Key::Escape);
        }
    }
}

#[test]
fn the_three_costliest_mistakes_come_back_and_a_missed_one_joins_the_box() {
    let review = reviewed(&replay(&CLOSE_GAME[..60]), Effort::Study);
    let color = review.weaker_side().unwrap();
    let plies = review.costliest_mistakes(color);
    let mistakes: Vec<_> = plies.iter().map(|&ply| review.verdict(ply).unwrap()).collect();
    let least = mistakes.iter().map(|verdict| verdict.cost()).min().unwrap();
    let own = review.verdicts().filter(|(ply, it)| it.mover() == color && !plies.contains(ply));
    assert!(plies.len() == 3 && own.into_iter().all(|(_, other)| other.cost() <= least));

    let mut driver = Driver::new(Rig::PHONE);
    driver.open(Solving::new(PlayerId::GUEST, Source::mistakes(&review, color).unwrap()));
    driver.look("mistake");
    play(&mut driver, mistakes[0].played.played);
    driver.look("mistake-again");
    assert!(driver.find("coach.why").is_some());
    for mistake in &mistakes[1..] {
        driver.click("coach.next");
        play(&mut driver, mistake.best.played);
        driver.look("mistake-mended");
        assert!(driver.shows("puzzle.found"));
    }
    driver.click("coach.done");
    let mut driver = driver.restart();
    let due = practice(&mut driver).due_drills(i64::MAX);
    assert_eq!((due.len(), due[0].position), (1, mistakes[0].position));
    assert_eq!(due[0].task, Task::GoodMove);
}

#[test]
fn an_opening_is_played_in_any_orientation_and_a_missed_move_comes_back() {
    let mut driver = Driver::new(Rig::PHONE);
    driver.open(Openings::new(PlayerId::GUEST));
    driver.click("Tiger");
    driver.look("openings");
    driver.click("Play Green");
    // The Tiger is f5 d6 c3 d3 c4, here turned by half.
    for square in ["c4", "f6", "f4"] {
        play(&mut driver, square);
    }
    driver.look("opening-strayed");
    assert!(driver.shows("This line goes on with f5."));
    driver.click("coach.again");
    assert!(driver.shows("So far, so good."), "only the wrong move is taken back");
    play(&mut driver, "f5");
    driver.wait(3.0);
    assert!(driver.shows("That was \"Tiger\"") && driver.find("c5, Red").is_some());

    let due = practice(&mut driver).due_drills(i64::MAX);
    assert_eq!((due.len(), due[0].position), (1, replay("c4e3f6e6").position()));
    driver.open(Solving::new(PlayerId::GUEST, Source::Drill(due[0].clone())));
    play(&mut driver, "f5");
    assert!(driver.shows("puzzle.found"));
}

#[test]
fn the_progress_view_goes_through_the_games_and_leads_to_the_weakest_idea() {
    let mut driver = with_a_botched_game();
    driver.type_text("i");
    driver.click("progress.title");
    driver.wait_until(|driver| !practice(driver).cards().is_empty());
    let lately = practice(&mut driver).lately();
    assert_eq!(lately.phases.map(|loss| loss.discs > 0), [false, false, true]);
    let idea = lately.weakness().unwrap();
    let name = chapter_name(idea, driver.preferences().language);
    assert!(driver.find(&format!("{name}: 1")).is_some());
    driver.click(name);
    assert!(driver.shows(&format!("idea.{}", idea.id())));
}

#[test]
fn the_progress_view_fits_every_shape_empty_and_full() {
    let review = reviewed(&replay(CLOSE_GAME), Effort::Glance);
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.open(Progress::new(PlayerId::GUEST));
        driver.look("progress-empty");
        for number in 0..6 {
            let (color, game) = (Color::ALL[number % 2], replay(CLOSE_GAME));
            let (guest, level) = (Seat::Player(PlayerId::GUEST), Seat::Computer(Level::Giga4));
            let seats =
                ByColor::from_fn(|it| if it == color { guest.clone() } else { level.clone() });
            let mut stored = StoredGame::new(1000 * number as i64, seats, game, UndoRule::Free);
            stored.ending = Ending::PlayedOut;
            let store = driver.store();
            store.save_game(&mut stored);
            store.update_practice(PlayerId::GUEST, |it| {
                it.add_card(stored.id.key(), review.card(color))
            });
        }
        driver.open(Progress::new(PlayerId::GUEST));
        driver.look("progress");
        driver.open(Openings::new(PlayerId::GUEST));
        driver.look("openings");
    }
}

#[test]
fn a_chapter_ends_with_its_tally_and_the_coach_menu_has_the_progress() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.open(Solving::new(PlayerId::GUEST, Source::Exercise(Idea::Corners, 4)));
    play(&mut driver, Example::exercise(Idea::Corners, 4).best[0]);
    driver.click("coach.done");
    assert!(driver.announcements().contains("Corners: you have solved 1 of 5 exercises."));
    driver.menu("coach.name", "progress.menu");
    assert!(driver.shows("progress.losses") && driver.shows("Progress: Guest"));
}

#[test]
fn an_answer_found_by_a_hint_is_not_solved() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.open(Solving::new(PlayerId::GUEST, Source::Exercise(Idea::Corners, 4)));
    driver.wait_for("game.hint");
    driver.click("game.hint");
    play(&mut driver, Example::exercise(Idea::Corners, 4).best[0]);
    assert!(driver.shows("puzzle.solved-with-hint"));
    let practice = practice(&mut driver);
    assert_eq!((practice.solved_exercises(Idea::Corners), practice.open_drills()), (0, 1));
}
