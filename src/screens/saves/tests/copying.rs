//! A clipboard that takes a text, and one that does not.

use super::*;
use crate::platform::{Selectable, Trouble};

const LINK: &str = "https://example.org/reversi/#game=AQFTZFV0bXIwbGk";

fn selectable(driver: &Driver) -> Option<Selectable> {
    let last = driver.requests.iter().rev().find_map(|request| match request {
        Request::ShowSelectable(shown) => Some(shown.clone()),
        _ => None,
    });
    last.flatten()
}

#[test]
fn copied_is_said_only_once_the_clipboard_has_the_text() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.sit_down_before_a_win();
    driver.press(Key::Command('c'));
    driver.wait(5.0);
    assert_eq!(driver.times_asked(&Request::Copy(WIPE_OUT[..8].concat())), 1);
    assert!(!driver.has_said("share.copied"));
    driver.send([Event::Copied]);
    assert!(driver.has_said("share.copied"));
}

#[test]
fn a_refused_text_is_there_to_select_or_save_for_as_long_as_its_window_is_on_top() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.send([Event::Trouble(Trouble::NotCopied(LINK.to_owned()))]);
        driver.look("uncopied");
        let shown = Selectable { text: LINK.to_owned(), area: driver.area_of(LINK) };
        assert_eq!(selectable(&driver), Some(shown.clone()));
        driver.send([Event::Trouble(Trouble::NoClipboard)]);
        assert_eq!(selectable(&driver), None);
        driver.click("workbench.ok");
        assert_eq!(selectable(&driver), Some(shown));
        assert_eq!(driver.save_by("share.save").bytes.trim_ascii_end(), LINK.as_bytes());
        driver.click("workbench.ok");
        assert!(selectable(&driver).is_none() && !driver.has_said("share.copied"));
    }
}

#[test]
fn a_snakes_link_is_treated_alike() {
    let mut driver = Driver::new(Rig::PHONE);
    driver.menu("menu.game", "snakes.title");
    driver.click("snakes.file");
    driver.click("snakes.copy-link");
    driver.send([Event::Trouble(Trouble::NotCopied(LINK.to_owned()))]);
    assert!(selectable(&driver).is_some() && !driver.has_said("snakes.link-copied"));
    driver.click("workbench.ok");
    driver.click("snakes.copy-link");
    driver.send([Event::Copied]);
    assert!(driver.has_said("snakes.link-copied"));
}
