//! Transcripts, board strings, PGN, GGF and WTHOR, and the way from each format to every other.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::samples::*;
use crate::engine::{Color, Game, IllegalMove, Move, Position};
use crate::notation::*;

const FORMATS: [Format; 5] =
    [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf, Format::Link];

#[test]
fn a_transcript_reads_the_same_however_it_is_typed() {
    for text in [
        "F5D6C3D3C4F4",
        "\u{FEFF}f5 D6 c3\td3\u{A0}c4 f4\r\n",
        "f5, d6, c3, d3, c4, f4.",
        "f5-d6-c3-d3-c4-f4",
        "1. f5 d6\r2. c3 d3\r\r3. c4 f4",
        "1.f5 2.d6 3.c3 4.d3 5.c4 6.f4",
        "1.f52.d63.c34.d35.c46.f4",
        "1) f5\n2) d6\n3) c3\n4) d3\n5) c4\n6) f4",
        "f5\nd6\nc3\nd3\nc4\nf4",
        "f5d6c3\nd3c4f4",
        "f5d6c3d\n3c4f4",
        "f 5 d 6 c 3 d 3 c 4 f 4",
        "A 5 minute game: f5d6c3d3c4f4 a 1 to remember",
        "1. f5 {good, a1 later} d6 (or f6) 2. c3 d3 3. c4 f4 1-0",
        "> [Event \"Quoted\"]\n> [Black \"Ann\"]\n> 1: f5 d6 2: c3 d3\n> 3: c4 f4",
        "[Event \"Labelled\"]\nMoves: 1. f5 d6 2. c3 d3 3. c4 f4",
        "Moves: f5 d6\nc3 d3\nc4 f4",
        "1. f5 d6 (perpendicular)\n2. c3 d3 the tiger\n3. c4 f4",
        "Black f5\nWhite d6\nBlack c3\nWhite d3\nBlack c4\nWhite f4",
        "I always open with f5: f5d6c3d3c4f4. Was c5 next, or e6?",
        "Club night -- 12 June, 19:45\n-------\n> f5d6c3d3c4f4\n--\nPS: mind a1, h1, a8, h8 too",
        "A4 paper, H2O and a bad pass\n\nf5d6c3d3c4f4 -- what a game, 33-31",
        "棋譜f5d6c3d3c4f4です",
        "https://example.org/view?id=77&t=f5d6c3d3c4f4",
        r#"{"id":"a1b2c3","moves":[{"m":"f5"},{"m":"d6"},{"m":"c3"},{"m": "d3"},{"m":"c4"},{"m":"f4"}]}"#,
    ] {
        assert_eq!(outline(text), [OPENING], "{text:?}");
    }
}

#[test]
fn passes_may_be_written_in_any_way_or_left_out() {
    let game = with_passes();
    assert!(game.moves().contains(&Move::Pass));
    for (pass, gap) in
        ["", "--", "pa", "PS", "pass"].iter().flat_map(|p| ["", " ", "\n"].map(|g| (p, g)))
    {
        let text: String = game.moves().iter().map(|played| format!("{played}{gap}")).collect();
        assert_eq!(only(&text.replace("pass", pass)).game, game, "{pass:?} {gap:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_game_number_and_square() {
    let taken = "game 1: move 2, d4, is illegal: the square is taken";
    for (text, message) in [
        ("d3d4d5", taken),
        ("My game: d3 d4 d5", taken),
        ("[Event \"?\"]\n1. d3 d4 2. d5", taken),
        ("(;GM[Othello]B[d3]W[d4];)", taken),
        ("moves=d3d4", taken),
        ("1. f5 d6\n2. c3 d3\n3. f5 f6", "game 1: move 5, f5, is illegal: the square is taken"),
        ("f5\nd6\nf5", "game 1: move 3, f5, is illegal: the square is taken"),
        ("f5--d6", "game 1: move 2, pass, is illegal: there is a move to play"),
        ("f5d6c9d3", "game 1: move 3, \"c9d3\", is not a square from a1 to h8"),
        ("f5z6c3d3", "game 1: move 2, \"z6c3d3\", is not a square from a1 to h8"),
        ("f5 d6 i3 d3", "game 1: move 3, \"i3\", is not a square from a1 to h8"),
        ("[Event \"?\"]\n1. f5 dd6", "game 1: move 2, \"dd6\", is not a square from a1 to h8"),
        ("f5 d6 c3 dd3 c4", "game 1: move 4, \"dd3\", is not a square from a1 to h8"),
        ("f5 d6 c3 d3 4c", "game 1: move 5, \"4c\", is not a square from a1 to h8"),
        ("f5 d6 c d3 c4", "game 1: move 3, \"c\", is not a square from a1 to h8"),
        ("f5 d6 c3 ee6 ee7", "game 1: move 4, \"ee6\", is not a square from a1 to h8"),
        ("(;B[f5]B[d6];)", "game 1: move 2, d6, is illegal: it is the other side's turn"),
        ("(;GM[Othello]B[f5]W[d", "game 1: it is cut off"),
        (&GIGA[..64], "game 1: its board is not 64 squares followed by the side to move"),
        (&GIGA[1..], "game 1: its board is not 64 squares followed by the side to move"),
        ("Nothing to see", "it holds no game in a known format"),
        ("f\x005\x00", "it is neither UTF-8 text nor a WTHOR game file"),
    ] {
        assert_eq!(outline(text), [message], "{text:?}");
    }
}

#[test]
fn a_bad_game_does_not_block_the_rest() {
    let whole = formats::transcript::squares(&with_passes());
    let fault = Fault::IllegalMove {
        number: 1,
        played: "a1".parse().unwrap(),
        reason: IllegalMove::EnclosesNothing,
    };
    let games = read(format!("{whole}\na1{}\n{whole}\nf5d6\n{OPENING}", &whole[2..]));
    assert_eq!(games[1], Err(ReadError::Game { number: 2, fault }));
    assert_eq!(games.iter().flatten().count(), 4);
    assert_eq!(
        outline("(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2];) 1 (;GM[othello]B[F5/1/2];)"),
        ["game 1: only Reversi on 8x8 is supported, not \"4x4\"", "f5"]
    );
}

#[test]
fn a_broken_name_or_tag_is_an_error() {
    for name in ["M%FCller", "Zo%C3"] {
        assert_eq!(
            outline(format!("#moves=f5&black={name}")),
            ["game 1: a name in it is not UTF-8 text"]
        );
    }
    for tag in ["[Black \"Bo]", "[Black \"Bo\"", "[Black Bo]", "[Round[2 \"x\"]"] {
        let games = read(format!("[Event \"x\"]\n{tag}\n[White \"Al\"]\n1. f5\n[Event \"y\"] e6"));
        let [bad, good] = games.try_into().unwrap();
        assert_eq!(
            bad,
            Err(ReadError::Game {
                number: 1,
                fault: Fault::BadTag(tag.chars().take(12).collect())
            })
        );
        assert_eq!(good.unwrap().event, "y");
    }
}

#[test]
fn prose_does_not_hide_the_next_game() {
    assert_eq!(outline("[Event \"x\"]\n1. f5 d6\nNext: [Event \"y\"]\n1. e6"), ["f5d6", "e6"]);
}

#[test]
fn a_board_string_reads_the_same_however_it_is_typed() {
    let cells = &GIGA[..64];
    let rows =
        |gap| (0..8).map(|row| format!("{}{gap}", &cells[row * 8..][..8])).collect::<String>();
    for text in [
        GIGA.to_uppercase(),
        GIGA.replace(' ', ""),
        GIGA.replace('x', "*").replace('-', "."),
        GIGA.replace('x', "b").replace('o', "w"),
        format!("Problem 1\n--------------------\n- {GIGA}"),
        format!("{}Black to move", rows("\r\n")),
        format!("{}X", rows(" ")),
        GIGA.chars().flat_map(|cell| [cell, ' ']).collect(),
        format!("{GIGA}; D6:+2; C6:-4;"),
    ] {
        assert_eq!(only(&text).game, Game::new(Position::GIGA), "{text:?}");
    }
}

#[test]
fn pgn_keeps_notes_and_tags_and_variations() {
    let sheet = only(
        "Games of the week\n[event \"The \"Open\"\"][Date \"2024.03.??\"][Date \"0.0.0\"]\n[Round \"2\"]\n\
         {Before} 1.F5! $1 d6 (1... f6 {a ) here} (1... f4)) 2. c3 ; a } too\n0-1 and then a1",
    );
    assert_eq!(
        Format::Pgn.write(&sheet),
        "[Event \"The \\\"Open\\\"\"]\n[Site \"?\"]\n[Date \"2024.03.??\"]\n[Black \"?\"]\n\
         [White \"?\"]\n[Result \"0-1\"]\n[Round \"2\"]\n\n{Before} 1. f5 d6 (1... f6 {a ) here}) (1... f4) 2. c3 ;; a } too\n0-1\n\n"
    );
}

#[test]
fn another_start_is_carried_in_each_format() {
    let sheet = Scoresheet::new(game_of(Position::GIGA.with_to_move(Color::White), [0]));
    let [transcript, pgn, ggf, sgf, link] = FORMATS.map(|format| format.write(&sheet));
    assert_eq!(transcript, format!("{} o c3\n", &GIGA[..64]));
    assert!(pgn.contains("[FEN \"8/8/8/3PP3/3pp3/8/8/8 w - - 0 1\"]\n\n1... c3 *"), "{pgn}");
    assert!(ggf.ends_with("---**--- ---OO--- -------- -------- -------- O]W[c3];)\n"), "{ggf}");
    assert!(sgf.ends_with("AB[d4][e4]AW[d5][e5]PL[W];W[c3])\n"), "{sgf}");
    assert_eq!(link, "moves=c3&start=giga-white");
    assert_eq!(only(&format!("Look (https://example.org/play/#{link}).")).game, sheet.game);
}

#[test]
fn ggf_results_lose_their_komi_and_dates_come_in_three_forms() {
    assert_eq!(only("(;KM[-3.133]RE[-22.87];)").recorded, Some(Verdict::Margin(-26)));
    assert_eq!(only("(;RE[-64.00:r];)").recorded, Some(Verdict::Win(Color::White)));
    for date in ["2000.02.29_12:33:18.MST", "2000-2-29 11:13 EST", "951825600"] {
        assert_eq!(only(&format!("(;DT[{date}];)")).date.unwrap().to_string(), "2000-02-29");
    }
}

#[test]
fn a_date_in_another_form_is_neither_guessed_nor_lost() {
    for date in ["03/04/2024", "3 Floréal 24", "20240403"] {
        for text in [format!("[Date \"{date}\"]"), format!("(;DT[{date}];)")] {
            let sheet = only(&text);
            assert_eq!(sheet.date, None);
            assert_eq!(sheet.notes, [Note::new(0, format!("Date: {date}"))]);
        }
    }
}

#[test]
fn wthor_takes_its_names_from_the_name_files() {
    let players = [&[0; 16 + 20][..], b"M\xFCller\0junk"].concat();
    let file = wthor_file(1);
    let mut reader = Reader::new(&file).unwrap();
    reader.add_name_file("WTH.JOU", &players);
    let sheet = reader.games().next().unwrap().unwrap();
    assert_eq!((&sheet.names.black[..], sheet.recorded), ("Müller", Some(Verdict::Margin(16))));
    assert_eq!(sheet.date.unwrap().year, 1988);
    assert_eq!(outline(wthor_file(2)), ["f5d6", "game 2: it is cut off"]);
}

#[test]
fn input_past_the_limit_is_refused() {
    assert_eq!(read(vec![0; MAX_INPUT_BYTES + 1]), [Err(ReadError::TooLarge)]);
}

fn any_game() -> impl Strategy<Value = Game> {
    let starts = [Position::OTHELLO, Position::GIGA.with_to_move(Color::White)];
    let choices = prop::collection::vec(0..64_usize, 0..70);
    (prop::sample::select(starts.to_vec()), -4..=4_i8, choices).prop_map(
        |(start, corners, choices)| {
            game_of(start.with_handicap(Color::White, corners.max(0) as u8), choices)
        },
    )
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1988), failure_persistence: None, ..Config::default() })]

    #[test]
    fn games_names_and_notes_survive_a_round_trip(
        game in any_game(),
        name in r#"[A-Zé為]( ?[a-z1-8\]\[(;)"\\{}#&=%<.🙂]){0,12}"#,
    ) {
        let mut sheet = Scoresheet::new(game);
        (sheet.names.white, sheet.event) = (name.clone(), name.clone());
        sheet.notes.push(Note { after: sheet.game.moves().len() / 2, text: name });
        sheet.date = Some(Date { year: 1988, month: Some(3), day: None });
        sheet.recorded = sheet.verdict().or(Some(Verdict::Margin(-7)));
        let [transcript, pgn, ggf, sgf, link] = FORMATS.map(|format| only(&format.write(&sheet)));
        prop_assert_eq!([&transcript.game, &link.game], [&sheet.game; 2]);
        prop_assert_eq!((&link.names, link.verdict()), (&sheet.names, sheet.verdict()));
        prop_assert_eq!([&pgn, &ggf, &sgf], [&sheet; 3]);
        prop_assert_eq!(read_link(&Format::Link.write(&sheet)), Some(link));
        sheet.notes.clear();
        prop_assert_eq!(read_bare_pgn(&Format::Pgn.write(&sheet)), Some(sheet));
    }

    #[test]
    fn games_written_one_after_another_read_as_so_many(games in prop::collection::vec(any_game(), 1..6)) {
        // A transcript of a move or two may well be the sequel to the line before it.
        let games: Vec<_> = games.into_iter().filter(|game| game.moves().len() > 4).collect();
        for format in &FORMATS[..4] {
            let text: String = games.iter().map(|it| format.write(&Scoresheet::new(it.clone()))).collect();
            let again: Vec<_> = read(text).into_iter().flatten().map(|sheet| sheet.game).collect();
            prop_assert_eq!(&again, &games);
        }
    }
}
