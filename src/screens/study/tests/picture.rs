use super::*;
use crate::platform::Trouble;

/// Saves the picture, and returns its width and its pixels.
fn saved(driver: &mut Driver) -> (u32, Vec<u8>) {
    driver.click("share.save");
    let Some(Request::WriteFile(file)) =
        driver.requests.iter().rfind(|it| matches!(it, Request::WriteFile(_)))
    else {
        panic!("nothing was saved");
    };
    if let Ok(folder) = std::env::var("GIGA_SCREENSHOTS") {
        std::fs::write(format!("{folder}/{}", file.name), &file.bytes).unwrap();
    }
    decoded(&file.bytes)
}

fn decoded(png: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(png).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

#[test]
fn the_board_is_saved_plain_or_numbered() {
    for rig in Rig::every() {
        let mut driver = pasted(rig, CLOSE_GAME);
        driver.type_text("i");
        driver.look("picture");
        driver.click("picture.numbered");
        driver.look("picture-numbered");
        assert!(driver.shows("60"));
    }
    let mut driver = pasted(Rig::PHONE, CLOSE_GAME);
    driver.type_text("i");
    let plain = saved(&mut driver);
    driver.click("picture.numbered");
    let numbered = saved(&mut driver);
    assert!((plain.0, numbered.0) == (864, 864) && plain.1 != numbered.1);
}

#[test]
fn the_picture_counts_as_copied_only_once_the_clipboard_has_it() {
    let mut driver = pasted(Rig::PHONE, CLOSE_GAME);
    driver.type_text("i");
    driver.click("share.copy");
    let copied = driver.requests.iter().find_map(|request| match request {
        Request::CopyPicture(png) => Some(decoded(png)),
        _ => None,
    });
    driver.send([Event::Trouble(Trouble::PictureNotCopied)]);
    assert!(driver.shows("picture.not-copied") && !driver.shows("share.copied"));
    driver.click("workbench.ok");
    assert!(copied == Some(saved(&mut driver)));

    driver.press(Key::Command('c'));
    driver.send([Event::Copied]);
    assert!(driver.announcements().contains(&driver.text("share.copied")));
    assert!(driver.find("picture.numbered").is_none());
}
