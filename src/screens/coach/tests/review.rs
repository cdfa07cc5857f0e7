use super::*;
use crate::coach::review::tests::{CLOSE_GAME, ending, replay};
use crate::engine::Game;
use crate::notation::{Format, Scoresheet};
use crate::platform::{Event, Request};
use crate::screens::study::StudyBoard;

/// Black grabs every disc that it can, against Mrs Beep.
const GREEDY: &str = "e6d6c6f4e3d7c5b4d8f5g3f3g2d3g4c7b6g6d2f2h7c4a4c3b3f6e2c1f7h3h4e7e8h1h2\
    d1e1h5b1c8g5f8g7g8f1g1a1b8b7h8a2b5c2a3h6a7a6b2a5";
/// Black hugs the edges.
const EDGY: &str = "d3e3f4g5g4g3h4c3h6c5c2d2c1f5g6e1d1b1b3c4b4a4a3a2f6e2b6f3h3c6f1g1b5a5c7\
    e6e7a6b2c8d8a7b8f7e8h5f2a1b7d6d7g2h1h2a8f8g8h8g7h7";

fn reviewing(rig: Rig, game: Game) -> Driver {
    let mut driver = Driver::new(rig);
    driver.change_settings(|settings| settings.sound = false);
    let mut stored = StoredGame::new(0, SEATS, game, UndoRule::Free);
    stored.ending = Ending::PlayedOut;
    let language = driver.preferences().language;
    let board = StudyBoard::of_stored(&stored, driver.context().store, language);
    driver.open(board.reviewing());
    driver.look("tutor-looking");
    driver.wait_for("coach.next");
    driver
}

#[test]
fn a_greedy_loss_opens_on_its_lesson_and_next_leads_through_the_moments_to_the_chapter() {
    let game = replay(GREEDY);
    let mut driver = reviewing(Rig::WINDOW, game.clone());
    assert!(driver.shows("You took too many discs too early.") && driver.shows("tutor.moves"));
    let mut moments = 0;
    loop {
        driver.press(Key::Enter);
        if !driver.shows("at the cross") {
            break;
        }
        moments += 1;
        let before = on_board(&mut driver, Color::Black);
        assert!(game.positions().any(|position| position == before));
        let ends = ["Watch what could follow", "tutor.better"].map(|said| {
            driver.press(Key::Enter);
            driver.wait(30.0);
            assert!(driver.shows(said));
            on_board(&mut driver, Color::Black)
        });
        assert!(ends[0] != ends[1] && !ends.contains(&before));
    }
    assert!((1..=3).contains(&moments) && driver.shows("The chapter \"Mobility\""));
    let heard = driver.announcements();
    assert!(!heard.contains('≈') && !heard.contains("costs"), "{heard}");
    driver.press(Key::Enter);
    assert!(driver.shows("idea.mobility"));
    driver.press(Key::Escape);
    driver.click("course.learn");
    assert!(driver.shows("Find a better move!"));
    [Key::Escape; 2].into_iter().for_each(|key| driver.press(key));
    assert!(driver.find("new.play").is_some());
}

#[test]
fn every_page_fits() {
    let games = [("greedy", replay(GREEDY)), ("edgy", replay(EDGY)), ("botched", botched_ending())];
    for rig in [Rig::WINDOW, Rig::ALL[3], Rig::SIDEWAYS] {
        for (name, game) in games.clone() {
            let mut driver = reviewing(rig, game);
            for page in 0.. {
                driver.look(&format!("tutor-{name}-{page}"));
                let Some(_) = driver.find("coach.next") else { break };
                driver.click("coach.next");
            }
        }
    }
}

#[test]
fn the_analysis_lies_behind_a_moment_and_speaks_of_the_same_move() {
    let mut driver = reviewing(Rig::WINDOW, botched_ending());
    assert!(driver.shows("You had this game won!"));
    assert_eq!(driver.context().store.practice(PlayerId::GUEST).open_drills(), 1);
    driver.click("coach.next");
    assert!(driver.shows("Move 1 decided the game. You could win for sure."));
    driver.click("study.analysis");
    wait_for_text(&mut driver, "Your move. Here the game turns.");
    driver.press(Key::Escape);
    assert!(driver.find("new.play").is_some());
}

#[test]
fn a_pasted_game_asks_for_the_side_and_is_still_reviewed_after_a_promotion() {
    let game = botched_ending();
    let other = game.start().legal_moves().find(|&it| game.moves()[0] != it.into()).unwrap();
    let mut driver = Driver::new(Rig::WINDOW);
    driver.send([Event::Pasted(Format::Transcript.write(&Scoresheet::new(game.clone())))]);
    driver.press(Key::Home);
    driver.type_text(&format!("{other}+j"));
    driver.look("tutor-side");
    assert!(driver.shows("tutor.which-side"));
    driver.click(driver.preferences().color_name(game.start().to_move()));
    driver.wait_for("coach.next");
    driver.click("coach.next");
    assert!(driver.shows(&format!("You played {}", game.moves()[0])));
    driver.press(Key::Escape);
    assert!(driver.find("study.explore").is_some());
}

#[test]
fn the_winner_of_a_faultless_ending_is_not_lectured() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.open(StudyBoard::of_sheet(Scoresheet::new(botched_ending())).reviewing());
    driver.click(driver.preferences().color_name(!botched_ending().start().to_move()));
    wait_for_text(&mut driver, "tutor.flawless");
    driver.click("coach.next");
    driver.click("coach.done");
    assert!(driver.find("new.play").is_some());
}

#[test]
fn a_review_waits_for_the_engine_and_leaving_stops_it() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.has_engine = false;
    driver.open(StudyBoard::of_sheet(Scoresheet::new(ending(&replay(CLOSE_GAME), 8))).reviewing());
    driver.click("Green");
    wait_for_text(&mut driver, "coach.no-engine");
    driver.click("coach.retry");
    driver.press(Key::Escape);
    assert!(driver.requests.contains(&Request::StopThinking));
}
