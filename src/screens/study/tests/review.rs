use super::*;
use crate::coach::puzzle::tests::botched_ending;
use crate::notation::{Format, Scoresheet};
use crate::records::PlayerId;
use crate::screens::coach::tests::with_a_botched_game;

/// The last ten moves of a game, fully studied.
fn studied_ending() -> (Driver, Game) {
    let game = ending(&replay(CLOSE_GAME), 10);
    let mut driver = open_review(Rig::WINDOW, &game);
    driver.wait(1.0);
    (driver, game)
}

#[test]
fn every_move_fits_in_every_layout() {
    let game = ending(&replay(CLOSE_GAME), 12);
    let [wide, .., sideways, _, _] = Rig::OTHERS;
    for rig in [Rig::WINDOW, Rig::ALL[1], Rig::ALL[3], wide, sideways] {
        let mut driver = open_review(rig, &game);
        driver.change_settings(|settings| settings.sound = false);
        driver.look("review-empty");
        driver.wait(1.0);
        driver.look("review");
        driver.type_text("n");
        driver.wait(2.0);
        driver.look("review-mistake");
        driver.type_text("w");
        driver.wait(3.0);
        driver.look("review-why");
        if driver.find("review.moves").is_some() {
            driver.click("review.moves");
            driver.look("review-moves");
        }
        driver.press(Key::Home);
        for _ in game.moves() {
            driver.look("review-step");
            driver.click("replay.forward");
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
    assert!(driver.shows("review.try") || driver.shows("review.looking"));
    driver.press(Key::Escape);
    assert!(driver.find("verdict.again").is_some());
}

#[test]
fn the_turning_point_is_named_spoken_and_filed() {
    let mut driver = open_review(Rig::WINDOW, &botched_ending());
    wait_for_text(&mut driver, "The game turned at move 1, when Green played");
    driver.requests.clear();
    driver.type_text("t");
    driver.wait(8.0);
    let heard = driver.announcements();
    assert!(
        heard.contains("Here the game turns.") && heard.contains("and with them a forced win.")
    );
    assert!(heard.contains("Exact values: "), "{heard}");
    assert!(driver.requests.iter().any(|request| matches!(request, Request::Play { .. })));
    assert_eq!(driver.context().store.practice(PlayerId::GUEST).open_drills(), 1);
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
    expect(&|driver| driver.click("replay.forward"), 2);
    expect(&|driver| driver.click("4."), 4);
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
    assert!(driver.shows("Variation, move 1") && driver.announcements().contains("Exact values"));
    driver.click("replay.back");
    assert!(!driver.shows("Variation"));

    driver.click(&other.to_string());
    driver.type_text("p");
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
    wait_for_text(&mut driver, "Exact, ");
}

#[test]
fn leaving_stops_the_engine() {
    let mut driver = open_review(Rig::WINDOW, &replay(CLOSE_GAME));
    driver.send([]);
    driver.press(Key::Escape);
    assert!(driver.requests.contains(&Request::StopThinking));
}

#[test]
fn pasted_games_are_one_click_from_their_review() {
    let game = Scoresheet::new(ending(&replay(CLOSE_GAME), 4));
    let line = Format::Transcript.write(&game);
    for (text, button) in [(line.clone(), "study.analysis"), (line.repeat(2), "review.open")] {
        let mut driver = pasted(Rig::WINDOW, &text);
        driver.click(button);
        wait_for_text(&mut driver, "to practise");
    }
}

#[test]
fn so_is_a_game_in_the_history() {
    let mut driver = with_a_botched_game();
    driver.type_text("j");
    driver.click("review.open");
    wait_for_text(&mut driver, "The game turned at move 1");
}

#[test]
fn a_reason_leads_to_its_chapter_and_the_mistakes_come_back() {
    let mut driver = open_review(Rig::PHONE, &botched_ending());
    wait_for_text(&mut driver, "One thing for Green to practise");
    driver.look("review-summary");
    driver.click("course.learn");
    assert!(driver.shows("Mistake 1 of 1") && driver.shows("Find a better move!"));
    driver.press(Key::Escape);
    driver.click("review.turn");
    driver.wait(2.0);
    driver.look("review-turn");
    driver.click("course.chapter");
    driver.click("coach.next");
    assert!(driver.shows("Suppose Green plays"));
}

#[test]
fn the_coach_stops_talking_when_the_board_is_left() {
    let mut driver = open_review(Rig::PHONE, &botched_ending());
    driver.wait_until(|driver| driver.announcements().contains("to practise"));
    driver.press(Key::Escape);
    assert!(!driver.shows("to practise") && driver.context().narrator.caption().is_none());
}

#[test]
fn a_turning_point_at_the_last_move_takes_the_place_of_the_summary_when_asked_for() {
    let mut driver = open_review(Rig::PHONE, &botched_ending().truncated(1));
    wait_for_text(&mut driver, "Play stopped before the end");
    driver.click("review.turn");
    assert!(driver.shows("review.turns-here") && !driver.shows("Play stopped before the end"));
    assert!(driver.find("coach.why").is_some());
    driver.press(Key::End);
    assert!(driver.shows("Play stopped before the end"));
}

#[test]
fn the_mistakes_of_a_game_against_the_computer_are_ones_own() {
    let mut driver = open_review(Rig::WINDOW, &ending(&replay(CLOSE_GAME), 12));
    driver.wait(1.0);
    for _ in 0..8 {
        driver.type_text("n");
        assert!(driver.shows(" of 12: Green"));
    }
}
