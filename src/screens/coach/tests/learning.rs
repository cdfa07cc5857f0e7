use super::*;
use crate::coach::Practice;
use crate::coach::hint::Merit;
use crate::coach::puzzle::{EXERCISES, Example, Source, Task};
use crate::coach::review::tests::{CLOSE_GAME, replay, reviewed};
use crate::coach::review::{Effort, Idea};
use crate::screens::coach::puzzles::{Openings, Solving};
use crate::screens::coach::sparring::Sparring;
use crate::screens::coach::words::{chapter_name, hint};
use crate::screens::coach::{Chapter, CoachRoom, Progress};
use crate::text::Language;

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
    assert!(driver.find("game.pass").is_some(), "a newcomer begins with the first lesson");
    driver.press(Key::Escape);
    driver.click("course.begin");
    assert!(driver.shows("idea.corners"));
    for said in ["Which is better", "With g2: 1.", "With c1: 0.", "gets the corner h1"] {
        driver.click("coach.next");
        assert!(driver.shows(said), "{said}");
    }
    driver.wait(6.0);
    assert_eq!(
        on_board(&mut driver, Color::Black).disc_at("h1".parse().unwrap()),
        Some(Color::White)
    );
    driver.click("course.exercises");
    play(&mut driver, Example::exercise(Idea::Corners, 0).tempting[0]);
    assert!(driver.shows("With g2: 0."));
    driver.click("coach.again");
    for index in 0..EXERCISES {
        play(&mut driver, Example::exercise(Idea::Corners, index).best[0]);
        assert!(driver.shows(&Language::English.variants("course.right")[index]));
        driver.click(if index + 1 == EXERCISES { "coach.done" } else { "coach.next" });
    }
    driver.click("course.later");
    assert!(driver.find("1, Corners, ✓").is_some());
    let mut driver = driver.restart();
    driver.menu("coach.name", "course.menu");
    driver.click("course.begin");
    assert!(driver.shows("idea.beside"));
    assert_eq!(practice(&mut driver).open_drills(), 1);
}

#[test]
fn every_page_of_the_course_fits() {
    for rig in [Rig::ALL[1], Rig::PHONE, Rig::ALL[3]] {
        let mut driver = Driver::new(rig);
        driver.change_settings(|settings| settings.sound = false);
        driver.menu("coach.name", "course.menu");
        driver.look("course");
        for idea in Idea::ALL {
            driver.open(Chapter::new(PlayerId::GUEST, idea));
            for page in 0.. {
                driver.look(&format!("course-{}-{page}", idea.id()));
                let Some(_) = driver.find("coach.next") else { break };
                driver.click("coach.next");
            }
            driver.press(Key::Escape);
            for index in [0, 2] {
                driver.open(Solving::new(PlayerId::GUEST, Source::Exercise(idea, index)));
                driver.look(&format!("course-{}-exercise", idea.id()));
                if rig.name == "phone-de" {
                    driver.wait_for("game.hint");
                    driver.click(&Example::exercise(idea, index).best[0].to_string());
                    wait_for_text(&mut driver, "Mit ");
                    driver.look(&format!("course-{}-solved", idea.id()));
                }
                driver.press(Key::Escape);
            }
            driver.open(Sparring::new(PlayerId::GUEST, idea));
            driver.look("course-sparring");
            driver.press(Key::Escape);
            driver.press(Key::Escape);
        }
    }
}

#[test]
fn the_moments_of_a_game_come_back_and_a_missed_one_joins_the_box() {
    let review = reviewed(&replay(CLOSE_GAME), Effort::Study);
    let color = Color::ALL.into_iter().max_by_key(|&it| review.moments(it).len()).unwrap();
    let mistakes: Vec<_> =
        review.moments(color).iter().map(|&it| review.verdict(it).unwrap()).collect();
    assert!(mistakes.len() > 1);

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
    driver.open(Openings::new(PlayerId::GUEST, driver.preferences().language));
    driver.type_text("tiger");
    driver.click("Tiger, 5 moves");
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
        driver.open(Openings::new(PlayerId::GUEST, driver.preferences().language));
        driver.look("openings");
    }
}

#[test]
fn a_chapter_ends_with_a_game_and_the_coach_menu_has_the_progress() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.open(Solving::new(PlayerId::GUEST, Source::Exercise(Idea::Corners, 4)));
    play(&mut driver, Example::exercise(Idea::Corners, 4).best[0]);
    driver.click("coach.done");
    assert!(driver.shows("You have solved 1 of 5. Now try it in a game against Toastie"));
    driver.click("new.play");
    assert_eq!(driver.stored().person_against_level().map(|it| it.1), Some(Level::Random));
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

#[test]
fn the_coachs_room_shows_the_next_step_and_leads_everywhere_in_every_shape() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.change_settings(|settings| settings.lesson_offered = true);
        driver.store().update_practice(PlayerId::GUEST, |practice| {
            (0..EXERCISES).for_each(|index| practice.solve_exercise(Idea::Corners, index));
            practice.solve_exercise(Idea::BesideCorners, 0);
        });
        driver.open(CoachRoom::new(PlayerId::GUEST));
        driver.look("room");
        let doors = [
            ("chapter.beside", "idea.beside"),
            ("course.title", "course.begin"),
            ("review.puzzles", "new.player"),
            ("progress.title", "progress.losses"),
        ];
        for (door, text) in doors {
            driver.click(door);
            assert!(driver.shows(text), "{door}");
            driver.press(Key::Escape);
        }
    }
}

#[test]
fn the_judge_accepts_every_perfect_move_of_a_rout() {
    let rows = "-O--OOO- --O--O-O ---OXOOO --XXOO-O OOXXXOXX --OOXO-O OOOOOOO- -OOOOOOO";
    let position = crate::coach::puzzle::diagram(rows).unwrap();
    for square in ["a6", "e2", "c3"] {
        let mut driver = Driver::new(Rig::WINDOW);
        let puzzle = crate::coach::puzzle::Puzzle { position, task: Task::GoodMove };
        driver.open(Solving::new(PlayerId::GUEST, Source::Drill(puzzle)));
        play(&mut driver, square);
        assert!(driver.shows("puzzle.found"), "{square}");
    }
}

#[test]
fn a_hint_in_play_says_why() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.wait_for("game.hint");
    driver.click("game.hint");
    driver.wait_until(|driver| driver.active().hint().is_some());
    let (position, square) = (driver.stored().game.position(), driver.active().hint().unwrap());
    let why = hint(Merit::of(position, square), square.into(), Language::English);
    driver.wait_until(|driver| driver.context().narrator.caption() == Some(&why));
}

#[test]
fn the_right_answer_to_a_chapters_question_is_not_shown_as_the_wrong_one() {
    let mut driver = Driver::new(Rig::PHONE);
    driver.open(Chapter::new(PlayerId::GUEST, Idea::Corners));
    let better = crate::coach::puzzle::Example::demonstration(Idea::Corners).squares()[1];
    while !driver.texts().iter().any(|text| text.contains(&better.to_string())) {
        driver.click("coach.next");
    }
    driver.click(&better.to_string());
    assert!(driver.texts().iter().any(|text| text.contains(&format!("{better}: "))));
}
