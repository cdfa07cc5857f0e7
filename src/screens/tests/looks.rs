//! Every screen fits, in every shape and both languages.

use crate::engine::Level;
use crate::records::{Mode, PaletteChoice, Setup};
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::store::MemoryStorage;
use crate::workbench::Key;

#[test]
fn the_title_and_the_game_fit() {
    Driver::launch(Rig::PHONE, MemoryStorage::default(), Launch::default()).look("disk");
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.wait(1.5);
        driver.look("title-greeting");
        driver.wait(10.0);
        driver.look_and_measure("title", &["new.play", "title.coach", "game.sound-on"]);
        driver.click("menu.new-game");
        driver.look_and_measure("new-game", &["new.more", "new.play"]);
        driver.click("new.more");
        driver.look("new-game-more");
        driver.click("new.play");
        driver.click_turns(8);
        driver.wait(0.2);
        driver.look("flip");
        driver.wait(3.0);
        driver.click("d4");
        driver.wait(0.6);
        driver.look_and_measure("game", &["game.pass", "game.end", "game.undo", "game.hint"]);
        driver.press(Key::Function(10));
        driver.look("menu");
        driver.type_text("o");
        driver.look("options");
        driver.press(Key::Escape);
        driver.press(Key::Function(1));
        driver.look("help");
        driver.press(Key::Escape);
        driver.click("game.end");
        driver.look_and_measure("end", &["end.yes", "end.resign"]);
        driver.press(Key::Escape);
        driver.press(Key::Escape);
        driver.look_and_measure("title-under-way", &["title.continue"]);
    }
}

#[test]
fn the_evaluation_and_the_ladder_fit() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.take_up(Level::Giga2, super::ONE_FROM_WIPE_OUT);
        driver.click("f4");
        driver.wait_until(|driver| driver.shows("verdict.counting"));
        driver.wait(0.3);
        driver.look("counting");
        driver.wait(1.6);
        driver.look("winning");
        driver.see_out();
        driver.look_and_measure("won", &["verdict.again", "review.open"]);
        for _ in 0..2 {
            driver.challenge(Level::Giga1);
            driver.click_turns(6);
            driver.resign();
        }
        driver.look("lost");
        driver.click("opponents.title");
        driver.look("ladder");
        driver.click("Giga 1");
        driver.wait(1.0);
        driver.look_and_measure("dossier", &["new.play"]);
    }
}

#[test]
fn every_opponent_fits_wherever_it_is_introduced() {
    let [.., short_phone, sideways, _, _] = Rig::OTHERS;
    for rig in [Rig::ALL[0], Rig::ALL[1], Rig::ALL[3], short_phone, sideways] {
        let mut driver = Driver::new(rig);
        driver.change_settings(|settings| settings.sound = false);
        for level in Level::all() {
            let language = rig.traits.language;
            driver.type_text("k");
            driver.click(&language.level_name(level));
            driver.look("introduction");
            driver.context().narrator.hush();
            driver.send([]);
            assert!(driver.shows(language.level_description(level)));
            driver.look("description");
            driver.click("new.play");
            driver.look("greeting");
            driver.context().narrator.hush();
            driver.send([]);
            driver.look("opponent");
        }
    }
}

#[test]
fn names_of_twelve_letters_are_whole() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        let names = ["Maximiliane!", "Bartholomäus"];
        let players = names.map(|name| driver.store().add_player(name, 0).unwrap());
        driver.command(Command::Begin(Setup {
            mode: Mode::TwoPlayers,
            players,
            ..Setup::default()
        }));
        driver.click_turns(12);
        driver.wait(10.0);
        driver.look("two-players");
        driver.resign();
        driver.look("two-players-verdict");
    }
}

#[test]
fn the_other_palettes_call_the_sides_black_and_white() {
    for (name, palette) in
        [("classic", PaletteChoice::Classic), ("contrast", PaletteChoice::HighContrast)]
    {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.change_settings(|settings| settings.palette = palette);
        driver.wait(10.0);
        driver.look(&format!("{name}-title"));
        driver.click("title.two-players");
        driver.click("link.at-this-screen");
        driver.click("new.play");
        driver.click_turns(12);
        driver.wait(1.0);
        driver.look(name);
        assert!(driver.shows("color.black") && driver.shows("color.white"));
        driver.win_against(Level::Giga1);
        driver.look(&format!("{name}-won"));
        driver.press(Key::Escape);
        driver.type_text("k");
        driver.look(&format!("{name}-ladder"));
    }
}

#[test]
fn a_win_introduces_the_next_opponent_where_there_is_room() {
    let mut driver = Driver::new(Rig::ALL[1]);
    let language = driver.rig.traits.language;
    for (level, next) in Level::all().zip(Level::all().skip(1)) {
        driver.win_against(level);
        driver.look("challenger");
        assert!(driver.shows(language.level_description(next)), "{next}");
    }
}
