use super::*;
use crate::engine::Game;
use crate::engine::review::tests::{CLOSE_GAME, ending, replay};
use crate::platform::{Event, Request};
use crate::screens::coach::ReviewScreen;

fn open_review(rig: Rig, game: &Game) -> Driver {
    let mut driver = Driver::new(rig);
    let ending = if game.position().is_over() { Ending::PlayedOut } else { Ending::Stopped };
    let mut stored = StoredGame::new(0, SEATS, game.clone(), UndoRule::Free);
    stored.ending = ending;
    driver.open(ReviewScreen::of_stored(&stored));
    driver
}

/// The last ten moves of a game, fully studied.
fn studied_ending() -> (Driver, Game) {
    let game = ending(&replay(CLOSE_GAME), 10);
    let mut driver = open_review(Rig::WINDOW, &game);
    driver.wait(1.0);
    (driver, game)
}

#[test]
fn every_move_fits_in_every_layout() {
    let game = replay(CLOSE_GAME);
    let games = [game.truncated(7), ending(&game, 12)];
    for (rig, (name, game)) in Rig::ALL
        .into_iter()
        .flat_map(|rig| [(rig, ("opening", &games[0])), (rig, ("ending", &games[1]))])
    {
        let mut driver = open_review(rig, game);
        driver.look(&format!("review-{name}-empty"));
        driver.wait(6.0);
        driver.look(&format!("review-{name}"));
        driver.click("review.back");
        driver.wait(0.5);
        driver.look(&format!("review-{name}-move"));
        driver.type_text("nw");
        driver.wait(10.0);
        driver.look(&format!("review-{name}-why"));
        if driver.find("review.moves").is_some() {
            driver.click("review.moves");
            driver.look(&format!("review-{name}-moves"));
        }
        driver.press(Key::Home);
        for _ in game.moves() {
            driver.look("review-step");
            driver.click("review.forward");
        }
    }
}

#[test]
fn the_final_evaluation_leads_to_the_review_and_back() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.click("game.end");
    driver.click("end.yes");
    driver.wait_for("review.open");
    driver.click("review.open");
    wait_for_text(&mut driver, "review.try");
    driver.press(Key::Escape);
    assert!(driver.find("verdict.again").is_some());
}

#[test]
fn the_turning_point_is_named_spoken_and_filed() {
    let mut driver = open_review(Rig::WINDOW, &botched_ending());
    wait_for_text(&mut driver, "The game turned at move 1, when Green played");
    driver.requests.clear();
    driver.type_text("t");
    driver.wait(2.0);
    let heard = driver.announcements();
    assert!(heard.contains("Here the game turns.") && heard.contains("It misses a forced win."));
    assert!(heard.contains("Exact values: "), "{heard}");
    assert!(driver.requests.iter().any(|request| matches!(request, Request::Play { .. })));
    assert_eq!(driver.lobby().records.practice(PlayerId::GUEST).open_drills(), 1);
}

#[test]
fn keys_graph_and_list_all_move_through_the_game() {
    let (mut driver, game) = studied_ending();
    let mut expect = |action: &dyn Fn(&mut Driver), ply| {
        action(&mut driver);
        let position = game.position_after(ply);
        assert_eq!(on_board(&mut driver, position.to_move()), position);
    };
    expect(&|driver| driver.press(Key::Home), 0);
    expect(&|driver| driver.press(Key::Left), 0);
    expect(&|driver| driver.press(Key::Right), 1);
    expect(&|driver| driver.click("review.forward"), 2);
    expect(&|driver| driver.click("4."), 3);
    expect(&|driver| driver.click("review.graph"), 5);
    expect(&|driver| driver.press(Key::End), 10);
}

#[test]
fn a_tried_move_is_judged_and_can_be_taken_back_or_played_on_from() {
    let (mut driver, game) = studied_ending();
    driver.press(Key::Home);
    let other = game.start().legal_moves().find(|&it| game.moves()[0] != it.into()).unwrap();
    driver.click(&other.to_string());
    driver.wait(1.0);
    assert!(driver.shows("Move 1: what if?") && driver.shows(&other.to_string()));
    driver.click("review.back");
    assert!(!driver.shows("what if?"));

    driver.click(&other.to_string());
    driver.click("review.play-on");
    driver.click("new.play");
    let stored = driver.stored();
    assert!(stored.assisted);
    assert_eq!((stored.game.start(), stored.game.moves()[0]), (game.start(), other.into()));
}

#[test]
fn the_best_line_is_played_to_the_end_and_then_the_screen_rests() {
    let (mut driver, game) = studied_ending();
    driver.press(Key::Home);
    driver.click("review.best");
    driver.wait(60.0);
    assert!(on_board(&mut driver, Color::Black).is_over());
    assert_eq!(driver.wake_after, None);
    driver.click("review.return");
    assert_eq!(on_board(&mut driver, game.start().to_move()), game.start());
}

#[test]
fn escape_leaves_a_line_before_it_leaves_the_review() {
    let (mut driver, game) = studied_ending();
    driver.press(Key::Home);
    driver.click("review.best");
    driver.wait(5.0);
    driver.press(Key::Escape);
    assert_eq!(on_board(&mut driver, game.start().to_move()), game.start());
    assert!(driver.find("review.best").is_some());
    driver.press(Key::Escape);
    assert!(driver.find("review.best").is_none());
}

#[test]
fn without_the_engine_the_game_can_still_be_stepped_through() {
    let game = ending(&replay(CLOSE_GAME), 6);
    let mut driver = open_review(Rig::PHONE, &game);
    driver.has_engine = false;
    wait_for_text(&mut driver, "coach.no-engine");
    driver.press(Key::Home);
    assert_eq!(on_board(&mut driver, game.start().to_move()), game.start());
    driver.has_engine = true;
    driver.click("coach.retry");
    wait_for_text(&mut driver, "review.line");
}

#[test]
fn leaving_stops_the_engine() {
    let mut driver = open_review(Rig::WINDOW, &replay(CLOSE_GAME));
    driver.send([]);
    driver.press(Key::Escape);
    assert!(driver.requests.contains(&Request::StopThinking));
}

#[test]
fn looking_into_a_game_under_way_counts_as_help() {
    let mut driver = Driver::playing(Rig::WINDOW);
    let stored = driver.stored();
    driver.open(ReviewScreen::of_stored(&stored));
    assert!(driver.lobby().records.current_game().unwrap().assisted);
}

#[test]
fn pasted_games_are_one_click_from_their_review() {
    for text in ["f5d6c3", "f5d6c3\nf5f6e6"] {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.send([Event::Pasted(text.to_owned())]);
        driver.click("review.open");
        wait_for_text(&mut driver, "Discs lost on an average move");
    }
}

#[test]
fn so_is_a_game_in_the_history() {
    let mut driver = with_a_botched_game();
    driver.type_text("j");
    driver.click("review.open");
    wait_for_text(&mut driver, "The game turned at move 1");
}
