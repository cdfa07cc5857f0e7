//! A press belongs to what it began on.

use crate::engine::Level;
use crate::platform::Event;
use crate::records::{Mode, Setup};
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::workbench::{Input, Key, Point, Pointer};

fn drag(driver: &mut Driver, from: Point, to: Point, pointer: Pointer) {
    let inputs =
        [Input::Left, Input::Pressed(from, pointer), Input::Moved(to), Input::Released(to)];
    inputs.into_iter().for_each(|input| driver.send([Event::Input(input)]));
}

#[test]
fn sliding_from_one_square_to_another_plays_neither() {
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.take_up(Level::Giga1, "f5 f6");
        let [from, to] = ["d3", "c4"].map(|square| driver.area_of(square).center());
        drag(&mut driver, from, to, pointer);
        assert_eq!(driver.stored().game.moves().len(), 2);
        drag(&mut driver, to, Point::new(to.x + 4, to.y + 2), pointer);
        assert_eq!(driver.stored().game.moves()[2], "c4".parse().unwrap());
    }
}

#[test]
fn a_press_on_now_that_ends_after_the_engines_move_does_nothing() {
    for rig in [Rig::WINDOW, Rig::PHONE] {
        let mut driver = Driver::new(rig);
        driver.take_up(Level::Giga5, "f5");
        driver.is_engine_stalled = true;
        driver.wait_for("game.now");
        driver.look("now");
        let point = driver.area_of("game.now").center();
        driver.send([Event::Input(Input::Pressed(point, Pointer::Mouse))]);
        driver.is_engine_stalled = false;
        driver.await_turn();
        let answered = driver.stored();
        driver.send([Event::Input(Input::Released(point))]);
        driver.wait(5.0);
        assert!(!answered.assisted && driver.stored() == answered);
    }
}

#[test]
fn a_press_on_a_button_that_changes_under_it_does_nothing() {
    let mut driver = Driver::playing(Rig::WINDOW);
    let point = driver.area_of("game.end").center();
    driver.send([Event::Input(Input::Pressed(point, Pointer::Mouse))]);
    driver.command(Command::Stop);
    driver.wait(10.0);
    driver.send([Event::Input(Input::Released(point))]);
    assert!(driver.shows("verdict.stopped"));
}

#[test]
fn clicks_just_after_the_last_move_do_not_skip_the_evaluation() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, super::ONE_FROM_WIPE_OUT);
    let places = ["f4", "game.hint"].map(|gadget| driver.area_of(gadget).center());
    for _ in 0..20 {
        places.into_iter().for_each(|point| driver.click_at(point));
        driver.wait(0.1);
    }
    assert!(driver.stored().ending.is_final());
    driver.wait(10.0);
    assert!(driver.shows("verdict.you-win"));
}

#[test]
fn a_click_on_a_note_takes_it_down_and_works_the_gadget_beneath() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "");
    let note = driver.mention("A long note. ".repeat(80));
    let is_covered = |square: &&str| note.contains(driver.area_of(square).center());
    let square = ["d3", "e6"].into_iter().find(is_covered).expect("the note covers a legal move");
    driver.click(square);
    assert_eq!(driver.stored().game.moves(), [square.parse().unwrap()]);
    assert!(driver.note_area().is_empty());
}

#[test]
fn a_double_click_counts_twice_only_on_a_gadget_that_stays() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        driver.double_click("menu.new-game");
        driver.double_click("new.level");
        driver.double_click("new.play");
        assert_eq!(driver.opponent(), Level::Giga2Half);
        assert!(driver.find("game.end").is_some() && driver.stored().game.moves().is_empty());
    }
}

#[test]
fn a_press_on_pause_does_not_end_as_one_on_go_on() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.command(Command::Begin(Setup { mode: Mode::Watch, ..Setup::default() }));
    let point = driver.area_of("game.pause").center();
    driver.send([Event::Input(Input::Pressed(point, Pointer::Mouse))]);
    driver.command(Command::Pause);
    driver.send([Event::Input(Input::Released(point))]);
    assert!(driver.stored().is_paused && driver.shows("turn.paused"));
    driver.click("game.go-on");
    assert!(!driver.stored().is_paused && driver.shows("tip.watching"));
}

#[test]
fn a_double_click_on_continue_puts_no_disc_on_the_square_beneath() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "");
    let square = driver.area_of("f5");
    driver.press(Key::Escape);
    let point = square.intersection(driver.area_of("title.continue")).center();
    assert!(square.contains(point) && driver.area_of("title.continue").contains(point));
    let click = [Input::Pressed(point, Pointer::Mouse), Input::Released(point)].map(Event::Input);
    driver.send(click.clone());
    driver.send(click);
    assert!(driver.find("game.end").is_some() && driver.stored().game.moves().is_empty());
}
