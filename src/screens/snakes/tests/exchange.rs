use super::*;

#[test]
fn it_opens_from_the_menu_and_by_link_and_the_reversi_game_waits() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.wait(5.0);
    let before = driver.stored();
    driver.menu("menu.game", "snakes.title");
    driver.wait(60.0);
    driver.click("snakes.reversi");
    assert_eq!(driver.stored(), before);

    driver.send(["snakes", "snakes"].map(|link| Event::Link(link.into())));
    driver.click("snakes.reversi");
    assert!(driver.find("menu.game").is_some());
}

#[test]
fn a_snake_travels_by_link_and_by_file() {
    let mut home = start_with(Rig::PHONE, "Kaa", "cobra");
    home.click("snakes.file");
    home.look("snakes-file");
    ["snakes.copy-link", "snakes.save-file"].into_iter().for_each(|key| home.click(key));
    let arrival = |request: &Request| match request {
        Request::CopyLink(link) => Some(Event::Link(link.clone())),
        Request::WriteFile(file) => Some(Event::Opened(vec![file.clone()])),
        _ => None,
    };
    let arrivals: Vec<_> = home.requests.iter().filter_map(arrival).collect();
    assert_eq!(arrivals.len(), 2);
    for (event, rig) in arrivals.into_iter().zip([Rig::ALL[3], Rig::WINDOW]) {
        let mut away = Driver::new(rig);
        away.send([event]);
        away.look("snakes-arrival");
        assert_eq!(away.club().snakes, home.club().snakes);
        away.click("snakes.later");
        assert!(away.find("snakes.battle").is_some());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_changes_nothing() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "cobra");
    let before = driver.club();
    let other = Snake { deck: Deck::default(), ..before.snakes[0].clone() };
    driver.open_file("kaa.txt", &other.to_string().replace("green\n", "mauve\n"));
    assert!(driver.shows("line 6: \"mauve\" is not green"));
    driver.click("workbench.ok");
    driver.send([Event::Link(other.to_link()[..30].into())]);
    assert!(driver.shows("snakes.link-damaged"));
    assert_eq!(driver.club(), before);
    driver.open_file("kaa.snake", &other.to_string());
    assert!(driver.shows("as Kaa 2") && driver.club().snakes[0] == before.snakes[0]);
}

#[test]
fn what_is_no_snake_is_told_so_and_gets_no_line_number() {
    let mut driver = start(Rig::WINDOW);
    for window in [None, Some("snakes.file")] {
        window.into_iter().for_each(|key| driver.click(key));
        for text in ["See you at eight: bring crisps", "", "https://example.org/#top"] {
            driver.send([Event::Pasted(text.into())]);
            assert!(driver.shows("snakes.no-snake-link"), "{text}");
            driver.click("workbench.ok");
        }
    }
    driver.open_file("letter.txt", "Dear Oma");
    assert!(driver.shows("snakes.no-snake-file"));
}

#[test]
fn a_reload_comes_back_to_snake_battle_until_the_player_leaves_it() {
    let bookmark = |driver: &Driver| {
        let link =
            |it: &Request| if let Request::Bookmark(link) = it { Some(link.clone()) } else { None };
        driver.requests.iter().rev().find_map(link).unwrap()
    };
    let mut driver = Driver::new(Rig::PHONE);
    driver.clicks(&["snakes.title", "snakes.league"]);
    let link = bookmark(&driver);
    let mut driver = driver.restart();
    driver.send([Event::Link(link.clone())]);
    assert_eq!(bookmark(&driver), link);
    driver.click("snakes.reversi");
    assert_eq!(bookmark(&driver), "");
}
