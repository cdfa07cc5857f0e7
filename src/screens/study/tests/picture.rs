use super::*;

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
    let mut reader = png::Decoder::new(&file.bytes[..]).read_info().unwrap();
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
