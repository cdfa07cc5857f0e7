//! JSON, CSV, FEN and the links of other sites.

use super::samples::*;
use crate::engine::{ByColor, Color, Game, Position};
use crate::notation::*;

fn heading(sheet: &Scoresheet) -> String {
    let date = sheet.date.map(|it| it.to_string()).unwrap_or_default();
    let (names, ratings) = (&sheet.names, &sheet.ratings);
    [&names.black, &ratings.black, &names.white, &ratings.white, &sheet.event, &date]
        .map(String::as_str)
        .join("|")
}

fn headings(text: &str) -> Vec<String> {
    read(text).iter().flatten().map(heading).collect()
}

#[test]
fn a_list_of_games_in_json_reads_the_same_however_it_is_laid_out() {
    let games = [
        r#"{"no":1,"players":["Ann","Bo"],"elos":[1200,1300],"moves":["f5","d6","c3"]}"#,
        r#"{"black":"Ann","white":"Bo","black_elo":1200,"WhiteElo":"1300","moves":"F5 D6 C3"}"#,
        r#"{"moves":[{"move":"f5","t":1},{"move":"d6"},{"move":"c3"}],"id":"a1b2c3",
            "players":{"white":{"name":"Bo","rating":1300},"black":{"name":"Ann","rating":1.2e3}}}"#,
        r#"{"players":[{"color":"white","name":"Bo","elo":1300},{"color":"black","name":"Ann","elo":1200}],
            "opening":{"moves":"f5d6"},"moves":3,"played_as":"f5d6c3"}"#,
        r#"{"pgn":"[Black \"Ann\"][BlackElo \"1200\"]\n1. f5 d6 2. c3","white":{"name":"Bo","elo":1300}}"#,
    ];
    for game in games {
        let value: serde_json::Value = serde_json::from_str(game).unwrap();
        for text in [
            format!("{game}\n{game}"),
            format!("{:#}", serde_json::json!([value, value])).replace('\n', "\r\n"),
            format!(r#"{{"name":"mine","games":[{game},{game}],"more":false}}"#),
            format!(r#"{{"data":{{"one":{game},"two":{game}}}}}"#),
        ] {
            assert_eq!(quietly(&text), ["f5d6c3"; 2], "{text}");
            assert_eq!(headings(&text), ["Ann|1200|Bo|1300||"; 2], "{text}");
        }
    }
    for bare in [
        r#"[["f5","d6","c3"],["e6","f4"]]"#,
        r#"["f5d6c3","e6f4"]"#,
        r#"{"a":"f5d6c3","b":"e6f4"}"#,
    ] {
        assert_eq!(quietly(bare), ["f5d6c3", "e6f4"]);
    }
}

#[test]
fn a_missing_name_or_rating_stays_missing() {
    let text = r#"{"players":[{"oldR":1.5e3},{"name":"Bo"}],"position":{"moves":[{"m":"f5"}]}}"#;
    assert_eq!(headings(text), ["|1500|Bo|||"]);
    let text = r#"{"players":[{"name":"Ann"},{"name":null,"oldR":16E2}],"moves":[{"m":"f5"}]}"#;
    assert_eq!(headings(text), ["Ann|||1600||"]);
}

#[test]
fn a_result_may_be_told_in_figures_or_in_words() {
    for (field, verdict) in [
        (r#""status":"White resigned""#, Some(Verdict::Win(Color::Black))),
        (r#""winner":"white""#, Some(Verdict::Win(Color::White))),
        (r#""result":"20-44""#, Some(Verdict::Margin(-24))),
        (r#""blackScore":40"#, Some(Verdict::Margin(16))),
        (r#""status":"White to move","score":12"#, None),
    ] {
        assert_eq!(only(&format!(r#"{{"moves":"f5d6",{field}}}"#)).recorded, verdict, "{field}");
    }
}

#[test]
fn broken_json_is_named_and_costs_no_other_game() {
    let text = "[\n{\"moves\":\"f5d6\"},\n{\"no\":2 \"moves\":\"e6\"},\n{\"moves\":\"c4e3\"},\n{\"moves\":[\"d3\",";
    let broken = "game 2: its JSON lacks a comma, a quote or a bracket, or has one too many";
    assert_eq!(outline(text), ["f5d6", broken, "c4e3", "game 4: it is cut off"]);
    assert_eq!(outline(r#""startPos":"f5d6","moves":[{"m":"c3"}],"#), ["f5d6c3"]);
}

#[test]
fn a_list_longer_than_the_limit_of_one_game_is_read_to_its_end() {
    let game = format!(r#"{{"moves":"f5d6","pad":"{}"}}"#, "x".repeat(1 << 20));
    assert_eq!(outline(format!(r#"{{"games":[{}]}}"#, [&game[..]; 5].join(","))), ["f5d6"; 5]);
}

fn egaroucid(game: &Game) -> serde_json::Value {
    let mut saved = serde_json::json!({"black_player": "Ann", "date": "2026_03_01_12_00_00", "black_discs": -1});
    let played = [None].into_iter().chain(game.moves().iter().map(|it| it.square()));
    for (ply, (position, square)) in game.positions().zip(played).enumerate() {
        let position = position.play(crate::engine::Move::Pass).unwrap_or(position);
        let bits = |color| position.discs(color).bits().reverse_bits();
        if ply == 0 || square.is_some() {
            saved[(64 - position.empties().len()).to_string()] = serde_json::json!({
                "board_player": bits(position.to_move()),
                "board_opponent": bits(!position.to_move()),
                "player": u8::from(position.to_move() == Color::White),
                "policy": square.map_or(-1, |it| 63 - it.index() as i32),
            });
        }
    }
    saved
}

#[test]
fn egaroucids_saved_game_gives_its_start_its_moves_and_its_names() {
    for game in [with_passes(), game_of(Position::GIGA.with_to_move(Color::White), [1; 9])] {
        let mut saved = egaroucid(&game);
        let sheet = only(&format!("{saved:#}"));
        assert_eq!((heading(&sheet), sheet.recorded), ("Ann|||||2026-03-01".into(), None));
        assert_eq!(sheet.game, game);
        saved["9"]["board_player"] = 1.into();
        assert_eq!(
            outline(saved.to_string()),
            ["game 1: its board is set up anew after the first move"]
        );
    }
}

#[test]
fn a_table_keeps_its_names_and_dates_however_it_was_saved() {
    let table = "id,tournamentName,Date,blackPlayerId,Black Player,white_name,Elo (Black),transcript\n\
                 1,Cup,2024-03-15,7,\"Ng, Ann\",Zoë,1500,f5d6c3\n2,Cup,15.03.2024,8,Bo,,,E6 F4\n";
    let parted = |by: &str| table.replace(',', by).replace(&format!("Ng{by}"), "Ng,");
    for text in [
        table.to_owned(),
        table.replace('\n', "\r\n"),
        table.replace('\n', "\r"),
        parted(";"),
        parted("\t"),
        parted(" | ").replace('"', "").replacen('\n', "\n---|---|---\n", 1),
        format!("\u{FEFF}sep=;\nOur games;;\n\n{};;;\nTotal;2", parted(";")),
        table.replace("transcript", "what we played"),
        table.replace("f5d6c3", "f5,d6,c3").replace("E6 F4", "e6,f4"),
        table
            .replace("tournamentName", "Turnier")
            .replace("Black Player", "Schwarz")
            .replace("transcript", "Züge"),
    ] {
        assert_eq!(quietly(&text), ["f5d6c3", "e6f4"], "{text}");
        assert_eq!(
            headings(&text),
            ["Ng, Ann|1500|Zoë||Cup|2024-03-15", "Bo||||Cup|2024-03-15"],
            "{text}"
        );
    }
    let many = table.repeat(500).replace("E6 F4", "e6 f4 a1");
    let games = outline(&many);
    assert_eq!(
        (games.len(), &games[999][..]),
        (1000, "game 1000: move 3, a1, is illegal: it encloses no disc")
    );
    assert_eq!(quietly(&format!("name,start,moves\nOld,{GIGA},d6c5")), [format!("{GIGA} d6c5")]);
}

#[test]
fn a_tables_dates_and_ratings_may_be_written_as_any_spreadsheet_does() {
    let table = |dates: [&str; 2], rating: &str| {
        format!("date;black elo;moves\n{};{rating};f5d6\n{};;e6f4", dates[0], dates[1])
    };
    for (dates, rating) in [
        (["02/03/2024", "15/03/2024"], "1,620.5"),
        (["3/2/2024 0:00", "3/15/2024 19:30"], "1.620,5"),
        (["2.3.2024", "2024-03-15"], "1\u{A0}620,50"),
        (["2. März 2024", "Mar 15th, 2024"], "1.6205E+03"),
        (["45353", "45366.5"], "１６２０.５"),
        (["20240302", "1710500000000"], "1620.5"),
    ] {
        let text = table(dates, rating);
        assert_eq!(headings(&text), ["|1620.5||||2024-03-02", "|||||2024-03-15"], "{text}");
        assert_eq!(warnings(&text), []);
    }
    let open = table(["02/03/2024", "2024"], "3 dan");
    assert_eq!(headings(&open), ["|3 dan||||", "|||||2024"]);
    assert_eq!(warnings(&open), [Warning::UnclearDate { line: 2, text: "02/03/2024".into() }]);
    assert_eq!(read(&open)[0].as_ref().unwrap().notes, [Note::new(0, "Date: 02/03/2024")]);
}

#[test]
fn a_table_of_one_games_moves_is_one_game() {
    for text in [
        "No,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,f4",
        "No;Moves\n1;f5 d6\n2;c3 d3\n3;c4 f4",
        "[Event\t\"Cup\"]\n1.\tf5\td6\tc3\n2.\td3 c4 f4",
    ] {
        assert_eq!(outline(text), [OPENING], "{text}");
    }
}

#[test]
fn a_viewers_link_gives_its_start() {
    let cells = GIGA[..64].to_uppercase();
    for query in [
        format!("?&start_board={cells}&start_color=black&kifu=d6c5&ai=on"),
        format!("?kifu=d6c5&amp;start_board={cells}%20X"),
        format!("?kifu=d6c5&start_board={cells} X"),
        format!("#/view?board={cells}&moves=D6,C5"),
        "?fen=8/8/8/3PP3/3pp3/8/8/8_b_-_-_0_1&moves=d6c5".to_owned(),
    ] {
        for text in
            [format!("https://example.org/v.html{query}"), format!("See <example.org/{query}>!")]
        {
            assert_eq!(quietly(&text), [format!("{GIGA} d6c5")]);
        }
    }
    let white =
        only(&format!("http://example.org/?start_board={cells}&start_color=white&black=Ann+Ng"));
    assert_eq!(white.game, Game::new(Position::GIGA.with_to_move(Color::White)));
    assert_eq!(white.names.black, "Ann Ng");
    let open = format!("http://example.org/?start_board={cells}");
    assert_eq!(warnings(open), [Warning::AssumedTurn { line: 1, side: Color::Black }]);
    let short = format!("http://example.org/?start_board={}&kifu=f5", &cells[1..]);
    assert_eq!(
        outline(short),
        ["game 1: its board is not 64 squares followed by the side to move"]
    );
    assert_eq!(
        quietly("http://example.org/a1b2/f5d6c3\nd3c4f4\nhttp://example.org/?t=e6f4"),
        [OPENING, "e6f4"]
    );
}

#[test]
fn a_link_without_moves_says_so() {
    for text in [
        "https://example.org/game/1234567",
        "Look: www.example.org/a1b2c3?id=d4#e5",
        "https://example.org",
    ] {
        assert_eq!(read(text), [Err(ReadError::LinkWithoutMoves)], "{text}");
    }
    assert_eq!(quietly("https://example.org/game/c4\nf5d6"), ["f5d6"]);
}

#[test]
fn a_fen_is_read_as_edax_and_as_playstrategy_write_it() {
    let position = only("f5f6").game.position();
    let hand = "P".repeat(50) + &"p".repeat(50);
    for text in [
        "8/8/5P2/3pPp2/3Pp3/8/8/8 b - - 0 1".to_owned(),
        "FEN: 8/8/5P2/3pPp2/3Pp3/8/8/8 b".to_owned(),
        format!("8/8/8/3pP3/3PpP2/5p2/8/8[{hand}] w - - 0 2"),
        format!("8/8/8/3pP3/3PpP2/5p2/8/8/{hand} w 0 2"),
        "[FEN \"8/8/8/3pP3/3PpP2/5p2/8/8[] w - - 0 2\"]".to_owned(),
    ] {
        assert_eq!(only(&text).game, Game::new(position), "{text}");
        assert_eq!(only(&format!("{text}\n1. e6 f4")).game.path().len(), 2, "{text}");
    }
    assert_eq!(read("8/8/8/3pP3/3Pp3/8/8 b")[0], read("8/8/8/3pP3/3Pp3/8/8/8")[0]);
    assert!(read("8/8/8/3pP3/3Pp3/8/8 b")[0].is_err());
}

#[test]
fn the_link_of_a_game_with_a_friend_is_read_as_a_game() {
    let names = ByColor { black: "Zoë".to_owned(), white: "Bo".to_owned() };
    let game = only(&format!("{GIGA} d6c5")).game;
    let link =
        TurnLink { key: 7, names, sender: Color::Black, game: game.clone(), has_resigned: true }
            .to_link();
    for text in
        [link.clone(), format!("Your turn: https://example.org/#{}\n{}.", &link[..20], &link[20..])]
    {
        let sheet = only(&text);
        assert_eq!(
            (heading(&sheet), sheet.recorded),
            ("Zoë||Bo|||".into(), Some(Verdict::Win(Color::White)))
        );
        assert_eq!(sheet.game, game);
    }
    assert_eq!(
        outline(&link[..link.len() - 1]),
        ["game 1: its link was cut short or changed on its way"]
    );
}

#[test]
fn a_title_a_gap_before_quotes_or_another_case_changes_nothing() {
    let (header, row) = ("Date,Black,White,Moves\n", "2024-03-15,Anna,\"Jones, Bert\",f5d6c3\n");
    let json = r#"{"Date":"2024-03-15","Position":{"Moves":[{"Move":"f5"},{"Move":"d6"}]},
        "Players":[{"Name":"Jones, Bert","Color":"W"},{"Name":"Anna","Color":"B"}]}"#;
    let clean = headings(&[header, row].concat());
    assert_eq!(clean, ["Anna||Jones, Bert|||2024-03-15"]);
    for text in [
        ["Tournament,Spring Open,,\n,,,\n", header, row].concat(),
        ["Date:;15.03.2024;;\n", header, row].concat(),
        "Date, Black, White, Moves\n2024-03-15, \"Anna\", \"Jones, Bert\", f5d6c3".to_owned(),
        json.to_owned(),
    ] {
        assert_eq!(headings(&text), clean, "{text}");
    }
    let second = "\nWhite,Black,Date,Moves\n\"Jones, Bert\",Anna,2024-03-15,f5f6e6\n";
    assert_eq!(headings(&[header, row, second].concat()), [&clean[..], &clean].concat());
}

#[test]
fn a_bare_win_in_a_table_names_no_winner() {
    let games = read("Black,White,Result,Moves\nAnna,Bert,WIN,f5d6c3");
    assert_eq!(games[0].as_ref().unwrap().recorded, None);
}
