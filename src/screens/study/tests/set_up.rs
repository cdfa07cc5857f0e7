use super::*;
use crate::notation::{Format, Scoresheet};

fn setting_up(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    driver.menu("history.title", "study.set-up");
    driver
}

#[test]
fn a_position_is_set_up_by_pointer_and_keys_in_every_layout() {
    for rig in Rig::every() {
        let mut driver = setting_up(rig);
        driver.look("set-up");
        driver.click("set-up.clear");
        driver.look("set-up-empty");
        assert!(driver.shows("study.no-moves") && driver.find("set-up.study").is_none());
        ["a1", "h8", "h8"].into_iter().for_each(|square| driver.click(square));
        driver.type_text("ob1c1-c1t");
        driver.look("set-up-pass");
        driver.type_text("t");
        driver.click("set-up.study");
        driver.look("study-position");
        driver.type_text("c1");
        driver.press(Key::Command('c'));
        assert_eq!(copied(&driver), format!("xo{} x c1", "-".repeat(62)));
    }
}

#[test]
fn a_pasted_position_is_solved_or_played_against_anyone() {
    let position = replay(CLOSE_GAME).position_after(51);
    let text = Format::Transcript.write(&Scoresheet::new(Game::new(position)));
    let mut driver = setting_up(Rig::WINDOW);
    driver.send([Event::Pasted(text)]);
    driver.click("study.solve");
    wait_for_text(&mut driver, "With best play");
    assert_eq!(driver.context().store.other_studies()[0].sheet.game.start(), position);
    assert!(driver.announcements().contains(&driver.text("study.solution-kept")));
    driver.type_text("u");
    driver.click("set-up.play");
    driver.click("new.play");
    assert_eq!(driver.stored().game.start(), position);
    assert!(driver.find("game.undo").is_some() || driver.find("game.end").is_some());
}

#[test]
fn leaving_without_a_position_leads_back_to_where_it_began() {
    let mut driver = setting_up(Rig::WINDOW);
    driver.press(Key::Escape);
    assert!(driver.find("new.play").is_some());
}
