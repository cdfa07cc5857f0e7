use super::*;
use crate::engine::Engine;
use crate::engine::analysis::values::Depth;
use crate::jobs::Job;
use crate::notation::{Format, Scoresheet};

fn jobs(driver: &Driver) -> Vec<&Job> {
    let jobs = driver.requests.iter().filter_map(|request| match request {
        Request::Think(_, job) => Some(job),
        _ => None,
    });
    jobs.collect()
}

#[test]
fn the_analysis_deepens_until_it_is_exact_and_is_switched_off_again() {
    let mut driver = open_review(Rig::WINDOW, &Game::new(replay(CLOSE_GAME).position_after(43)));
    wait_for_text(&mut driver, "Depth 8, ≈");
    wait_for_text(&mut driver, "Exact, ");
    assert!(matches!(jobs(&driver).last(), Some(Job::Survey(_, Depth::Exact))));
    driver.click("study.analysis");
    assert!(!driver.shows("Exact, "));
}

#[test]
fn a_step_waits_for_nothing_and_its_values_are_asked_for_first() {
    let mut driver = pasted(Rig::WINDOW, "f5d6c3");
    driver.type_text("y");
    driver.wait_until(|driver| matches!(jobs(driver).last(), Some(Job::Survey(..))));
    driver.is_engine_stalled = true;
    driver.type_text("g5");
    let tried = replay("f5d6c3g5").position();
    assert!(matches!(jobs(&driver).last(), Some(Job::Answer(it)) if it[0].position == tried));
    driver.type_text(",,");
    assert!(driver.shows("Depth 4, ≈"));
}

#[test]
fn solving_gives_the_exact_result_and_can_be_cancelled() {
    let position = replay(CLOSE_GAME).position_after(44);
    let mut driver = open_review(Rig::WINDOW, &Game::new(position));
    driver.click("study.solve");
    driver.wait_until(|driver| matches!(jobs(driver).last(), Some(Job::Solve(_))));
    driver.look("study-solving");
    driver.click("study.cancel-solving");
    assert!(!matches!(jobs(&driver).last(), Some(Job::Solve(_))));
    driver.click("study.solve");
    wait_for_text(&mut driver, "With best play");
    driver.look("study-solved");
    let lead = Engine::new().solve(position).score.whole_discs();
    let value = if lead == 0 { "0".to_owned() } else { format!("{lead:+}") };
    assert!(driver.shows(&format!("Exact, {value}:")));
}

#[test]
fn the_opening_is_named_and_the_move_that_left_the_book_is_found() {
    let mut driver = pasted(Rig::WINDOW, "f5d6c3d3c4g6");
    wait_for_text(&mut driver, "Opening: Tiger. Move 6, g6, leaves the book, where f4 is usual.");
    driver.press(Key::Home);
    driver.type_text("v");
    assert!(driver.shows("Move 6 of 6"));
    driver.type_text(",o");
    driver.wait_until(|driver| driver.shows("f4"));
    driver.look("study-book");
}

#[test]
fn an_unfinished_game_is_assisted_only_once_the_engine_is_asked() {
    for key in ["y", "o", "x"] {
        let mut driver = Driver::playing(Rig::WINDOW);
        let stored = driver.stored();
        let board = board_of(&mut driver, &stored);
        driver.open(board);
        assert!(driver.shows("study.counts-as-help") && !driver.stored().assisted);
        driver.type_text(key);
        assert!(driver.context().store.current_game().unwrap().assisted);
    }
}

#[test]
fn so_is_one_that_comes_back_as_text_or_is_set_up() {
    for sets_up in [false, true] {
        let mut driver = Driver::playing(Rig::WINDOW);
        let square = driver.stored().game.position().legal_moves().next().unwrap();
        driver.type_text(&square.to_string());
        driver.wait_until(|driver| driver.stored().game.moves().len() == 2);
        let game = driver.stored().game;
        driver.send([Event::Pasted(Format::Pgn.write(&Scoresheet::new(game)))]);
        if sets_up {
            driver.type_text("u");
            driver.click("set-up.study");
        }
        assert!(driver.shows("study.counts-as-help") && !driver.stored().assisted);
        driver.type_text("y");
        assert!(driver.stored().assisted);
    }
}

#[test]
fn the_move_on_the_board_stays_in_the_list_when_the_coach_takes_some_of_its_room() {
    let mut driver = pasted(Rig::WINDOW, CLOSE_GAME);
    driver.type_text("y");
    assert!(driver.shows("60.") && driver.shows("59."));
}
