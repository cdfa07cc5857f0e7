//! The music of each screen, and what an opponent says over an evening.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use crate::audio::{Book, Fanfare, Tune};
use crate::engine::{Level, Move};
use crate::platform::{Music, Request};
use crate::records::PlayerId;
use crate::screens::dialogs::options::Options;
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::text::Language;
use crate::workbench::Key;

/// The last that was begun, unless it was stopped.
fn tune(driver: &Driver) -> Option<Tune> {
    let change = |request: &Request| match *request {
        Request::Music(Music::Play(tune)) => Some(Some(tune)),
        Request::Music(Music::Stop) => Some(None),
        _ => None,
    };
    driver.requests.iter().rev().find_map(change).flatten()
}

/// Plays at random, at a move in three seconds. Returns each caption with the moves made by then.
fn play_a_game(driver: &mut Driver, level: Level, lots: &mut StdRng) -> Vec<(String, usize)> {
    let mut said: Vec<(String, usize)> = Vec::new();
    let mut listen = |driver: &mut Driver, seconds: u8| {
        for _ in 0..2 * seconds {
            let caption = driver.context().narrator.caption().map(str::to_owned);
            let new = caption.filter(|it| said.last().is_none_or(|(last, _)| last != it));
            said.extend(new.map(|line| (line, driver.stored().game.moves().len())));
            driver.wait(0.5);
        }
    };
    driver.command(Command::Challenge(PlayerId::GUEST, level));
    listen(driver, 6);
    while !driver.stored().game.position().is_over() {
        if driver.active().is_persons_turn() {
            let square = driver.stored().game.position().legal_moves().choose(lots);
            driver.command(Command::Play(square.map_or(Move::Pass, Move::Place)));
        }
        listen(driver, 3);
    }
    listen(driver, 15);
    said
}

/// Whether `line` is `template` with its blanks filled.
fn fits(line: &str, template: &str) -> bool {
    template.split(['{', '}']).step_by(2).all(|part| line.contains(part))
}

#[test]
fn three_games_with_restarts_between_them_repeat_no_line_and_have_no_long_silence() {
    let (level, mut lots) = (Level::Greedy, StdRng::seed_from_u64(3));
    let mut driver = Driver::new(Rig::WINDOW);
    let language = driver.preferences().language;
    let own: Vec<_> = Book::Own(level).topics(language).collect();
    let mut heard = BTreeSet::new();
    for game in 0..3 {
        let said = play_a_game(&mut driver, level, &mut lots);
        let mut topics = Vec::new();
        for (line, _) in &said {
            let mut all =
                own.iter().flat_map(|(topic, lines)| lines.iter().map(move |it| (topic, it)));
            let (topic, template) = all.find(|(_, it)| fits(line, it)).expect(line);
            assert!(heard.insert(template), "{line}");
            topics.push(*topic);
        }
        let remembers = topics[0].ends_with("-last") || topics[0].starts_with("habit");
        assert!(remembers || game != 1, "{topics:?}");
        let silences = said.windows(2).map(|pair| pair[1].1 - pair[0].1);
        assert!(silences.max() <= Some(12) && said.len() >= 10, "{said:#?}");
        driver = driver.restart();
        driver.wait_for("new.play");
        driver.send([]);
    }
}

#[test]
fn the_title_has_its_tune_under_any_window_and_a_game_only_a_sting() {
    let mut driver = Driver::new(Rig::WINDOW);
    assert_eq!(tune(&driver), Some(Tune::Title));
    driver.requests.clear();
    driver.open(Options);
    assert_eq!(tune(&driver), None, "it plays on");
    assert!(!driver.requests.contains(&Request::Music(Music::Stop)));

    let driver = Driver::playing(Rig::WINDOW);
    assert!(matches!(tune(&driver), Some(Tune::Sting(_))));
}

#[test]
fn the_musics_volume_is_heard_as_it_is_set_where_no_tune_plays() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.wait(20.0);
    driver.open(Options);
    driver.requests.clear();
    driver.click("Music: 8 / 10");
    assert_eq!(driver.preferences().settings.music_volume, 9);
    assert!(matches!(tune(&driver), Some(Tune::Sting(_))));
}

#[test]
fn a_win_over_maxine_is_heard_from_its_fanfares_to_the_certificate() {
    use Fanfare::*;
    let mut driver = Driver::new(Rig::WINDOW);
    driver.requests.clear();
    driver.wipe_out(Level::Max);
    driver.wait_for("ask-name.later");
    driver.wait(5.0);
    driver.type_text("Ada");
    driver.press(Key::Enter);
    driver.wait(140.0);
    let begun = driver.requests.iter().filter_map(|request| match *request {
        Request::Music(Music::Play(tune)) => Some(tune),
        _ => None,
    });
    let fanfares = [WipeOut, FirstWin, SystemFailure].map(Tune::Fanfare);
    assert_eq!(Vec::from_iter(begun), [&fanfares[..], &[Tune::Ending]].concat());

    let said = driver.announcements();
    let of_maxine = ["first-win", "ask-name", "named", "system-failure"];
    let bows = Level::all().map(|level| (level, "bow"));
    let topics = of_maxine.map(|it| (Level::Max, it)).into_iter().chain(bows);
    for (level, topic) in topics.chain([(Level::Giga7, "certificate")]) {
        let line = &Book::Own(level).lines(topic, Language::English)[0];
        assert!(fits(&said, line), "{line}\n{said}");
    }
}

#[test]
fn snake_battle_has_its_own_tune() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.click("snakes.title");
    assert_eq!(tune(&driver), Some(Tune::Snakes));
}
