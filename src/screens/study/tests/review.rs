use super::*;
use crate::coach::puzzle::tests::{botched_ending, winning_moves};
use crate::jobs::Job;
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
    assert!(driver.find("study.analysis").is_some());
    driver.press(Key::Escape);
    assert!(driver.find("verdict.again").is_some());
}

#[test]
fn the_turning_point_is_named_spoken_and_filed() {
    let mut driver = open_review(Rig::WINDOW, &botched_ending());
    wait_for_text(&mut driver, "The game turned at move 1.");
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
    wait_for_text(&mut driver, "With best play");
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
    let line = Format::Transcript.write(&Scoresheet::new(ending(&replay(CLOSE_GAME), 4)));
    for text in [line.clone(), line.repeat(2)] {
        let mut driver = pasted(Rig::WINDOW, &text);
        driver.click("review.open");
        assert!(driver.shows("tutor.which-side"));
    }
}

#[test]
fn so_is_a_game_in_the_history() {
    let mut driver = with_a_botched_game();
    driver.type_text("j");
    driver.click("review.open");
    wait_for_text(&mut driver, "You had this game won!");
}

#[test]
fn a_reason_leads_to_its_chapter() {
    let mut driver = open_review(Rig::PHONE, &botched_ending());
    wait_for_text(&mut driver, "The game turned");
    driver.look("review-summary");
    driver.click("review.turn");
    driver.wait(2.0);
    driver.look("review-turn");
    driver.click("course.chapter");
    assert!(driver.find("course.again").is_some());
}

#[test]
fn the_best_line_begins_in_place_of_the_move_in_question_and_can_be_stepped() {
    let (mut driver, start) =
        (open_review(Rig::WINDOW, &botched_ending()), botched_ending().start());
    wait_for_text(&mut driver, "The game turned");
    driver.type_text("tl.");
    driver.wait(9.0);
    driver.look("review-best");
    let best = winning_moves(start)[0];
    assert!(driver.shows("review.best-play") && driver.shows(&format!("[{best}]")));
    assert!(!driver.shows("costs"));
    expect_board(&mut driver, start.play(best).unwrap());
    driver.type_text(",");
    expect_board(&mut driver, start);
    assert!(driver.shows("review.best-play"));
}

#[test]
fn drawn_moves_are_not_charged_however_the_file_marks_them() {
    let moves = "f5 d6 c4 d3 c2 b3 b4 b5 a4";
    let quest = r#"{"position":{"startPos":"f5d6c4d3c2b3b4b5","moves":[{"m":"a4"}]}}"#;
    let pgn = |tag| format!("[{tag}]\n{moves}");
    for text in [pgn("Variant \"xot\""), pgn("Event \"Oslo (XOT)\""), quest.to_owned()] {
        let mut driver = pasted(Rig::WINDOW, &text);
        driver.is_too_long = |job| matches!(job, Job::Survey(..));
        driver.type_text("y,,");
        assert!(driver.shows("review.drawn-move"), "{text}");
        driver.type_text(".");
        driver.wait_until(|driver| !driver.shows("review.looking"));
        assert!(!driver.shows("review.drawn-move") && driver.shows("Green to move."));
    }
}

#[test]
fn the_coach_stops_talking_when_the_board_is_left() {
    let mut driver = open_review(Rig::PHONE, &botched_ending());
    driver.wait_until(|driver| driver.announcements().contains("The game turned"));
    driver.press(Key::Escape);
    assert!(!driver.shows("The game turned") && driver.context().narrator.caption().is_none());
}

#[test]
fn the_mistakes_of_a_game_against_the_computer_are_ones_own() {
    let mut driver = open_review(Rig::WINDOW, &ending(&replay(CLOSE_GAME), 12));
    driver.wait(1.0);
    for _ in 0..8 {
        driver.type_text("n");
        assert!(driver.shows("review.to-move-you"));
    }
}
