//! What other programs write: SGF, GGF, Othello Quest, Edax and Zebra.

use super::samples::*;
use crate::engine::{Color, Move, Position};
use crate::notation::*;

#[test]
fn sgf_reads_the_same_in_every_dialect() {
    for text in [
        "(;FF[4]GM[2]SZ[8];B[f5];W[d6];B[c3])",
        "(;GM[2]FF[4]SZ[8:8]\n;B[fe]BL[299.5]\n;W[df]CR[df][cc]\n;B[cc]\n)\n",
        "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]RE[Void]\nB[F5];W[D6];B[C3];)",
        "( ; GM[2] ;AB[ed] [de] AW[dd:de][ee]AB[de] ; B [fe] ; W [df] ; B [cc] )",
        "(;B[f5];W[d6];B[c3])",
        "(;GaMe[2]SiZe[8];Black[fe];White[df];Black[cc])",
        "Here it is:\n> (;GM[2]C[a \\] and (;B[a1\\])]\n> ;B[f5];W[d6]\n> ;B[c3])",
    ] {
        assert_eq!(quietly(text), ["f5d6c3"], "{text}");
    }
    assert_eq!(
        outline("(;GM[2]AW[a1][h8];W[e3])"),
        outline("o--------------------------ox------xo--------------------------o o e3")
    );
}

#[test]
fn sgf_passes_are_left_out_and_may_be_written_in_any_way() {
    let mut sheet = Scoresheet::new(with_passes());
    let pass = sheet.game.moves().iter().position(|&it| it == Move::Pass).unwrap();
    let side = if sheet.game.position_after(pass).to_move() == Color::Black { "B" } else { "W" };
    sheet.notes.push(Note::new(pass + 1, "Stuck"));
    let text = Format::Sgf.write(&sheet);
    assert_eq!(text.matches(";B[").count() + text.matches(";W[").count(), sheet.game.path().len());
    for pass in ["", "[]", "[tt]", "[@@@@]", "[pass]", "[PA]"] {
        let written = if pass.is_empty() { ";".to_owned() } else { format!(";{side}{pass}") };
        let again = only(&text.replace(";PL[", &format!("{written}PL[")));
        assert_eq!((&again.game, &again.notes), (&sheet.game, &sheet.notes), "{pass}");
    }
}

/// NBoard takes a key up to `[` and its value up to `]`, and throws on a key that it does not know.
#[test]
fn ggf_has_only_the_tags_that_nboard_knows() {
    let mut sheet =
        only("(;GM[Othello]EV[Cup \\[2\\]]NB[x]RB[3k]RW[1500.5]TI[5:00]B[f5]C[a \\] b];)");
    sheet.names.black = "[Ann]".to_owned();
    let text = Format::Ggf.write(&sheet);
    let keys: Vec<_> = text[2..].split(']').filter_map(|it| Some(it.split_once('[')?.0)).collect();
    assert_eq!(keys.join(" "), "GM PB CO RW CO TI TY RE BO CO B CO");
    let again = only(&text);
    assert_eq!((&again.event, &again.names), (&sheet.event, &sheet.names));
    assert_eq!(
        again.notes.iter().map(|it| &it.text).collect::<Vec<_>>(),
        ["RB: 3k", "NB: x", "a ] b"]
    );
}

#[test]
fn the_main_line_takes_the_first_branch_at_every_fork() {
    let text = "(;GM[2];B[f5](;W[d6](;B[c3];W[d3])\n(;B[c5]C[)](;W[f4])\n(;W[b6])))\n(;W[f6]))(;GM[2];B[e6])";
    assert_eq!(outline(text), ["f5d6c3d3", "e6"]);
    assert_eq!(warnings(text), []);
    let text = "[Event \"?\"]\n1. f5 d6\n(1... f6 2. e6\n(2. d3)) 2. c3 (so far so good) d3";
    assert_eq!(outline(text), ["f5d6c3d3"]);
    assert_eq!(warnings(text), []);
}

#[test]
fn sgf_keeps_its_details_and_names_its_faults() {
    let text = "(;FF[4]GM[2]CA[UTF-8]SZ[8]DT[2024-03-15]PB[A\\]n]PW[Bo]BR[3k]RE[W+12]RO[2]\
                AB[e4][d5]AW[d4][e5]PL[B]C[One\n\nTwo];B[f5]C[Bold])\n";
    assert_eq!(Format::Sgf.write(&only(text)), text);
    for (result, verdict) in [
        ("B+4", Some(Verdict::Margin(4))),
        ("W+Resign", Some(Verdict::Win(Color::White))),
        ("Draw", Some(Verdict::Margin(0))),
        ("Void", None),
    ] {
        assert_eq!(only(&format!("(;GM[2]RE[{result}];B[f5])")).recorded, verdict);
    }
    for (text, fault) in [
        ("(;GM[1]SZ[19];B[pd])", "only Reversi on 8x8 is supported, not \"GM[1]\""),
        ("(;GM[2]SZ[10];B[f5])", "only Reversi on 8x8 is supported, not \"10x10\""),
        ("(;GM[2];B[f5];W[d6];", "it is cut off"),
        ("(;GM[2];B[f5];AB[a1];W[d6])", "its board is set up anew after the first move"),
        ("(;GM[2];B[f5];W[dz])", "move 2, \"dz\", is not a square from a1 to h8"),
    ] {
        assert_eq!(outline(text), [format!("game 1: {fault}")]);
    }
}

#[test]
fn a_game_that_is_cut_off_does_not_swallow_the_next() {
    for (start, next) in [
        ("(;GM[Othello]B[f5]W[d", "1 (;GM[Othello]B[e6];)"),
        ("(;GM[2];B[f5];W[d6]", "(;FF[4]GM[2];B[e6])"),
        ("[Event \"x\"]\n1. f5 {and", "[Event \"y\"]\n1. e6 {so}"),
    ] {
        assert_eq!(quietly(&format!("{start}\n{next}")), ["game 1: it is cut off", "e6"]);
    }
}

#[test]
fn ggf_keeps_its_comments_in_place_and_each_moves_evaluation() {
    let sheet = only("(;GM[Othello]CO[First]B[F5/-1.5/20]C[a \\] b]W[d6]B[c3//3]CO[Last];)");
    assert_eq!(sheet.notes, [Note::new(0, "First"), Note::new(1, "a ] b"), Note::new(3, "Last")]);
    let text = Format::Ggf.write(&sheet);
    assert!(text.ends_with("CO[First]B[f5/-1.5/20]CO[a ］ b]W[d6]B[c3//3]CO[Last];)\n"), "{text}");
    for format in [Format::Pgn, Format::Sgf] {
        assert_eq!(only(&Format::Ggf.write(&only(&format.write(&sheet)))).notes, sheet.notes);
    }
    let changed = Scoresheet { game: only("e6f4").game, ..sheet };
    assert!(!Format::Ggf.write(&changed).contains('/'));
}

#[test]
fn an_unfinished_game_keeps_its_recorded_result_and_edaxs_mark_is_none() {
    let sheet = only("(;GM[othello]RE[+12.000]B[f5];)");
    let score = sheet.verdict().and_then(Verdict::score).unwrap();
    assert_eq!((sheet.is_unfinished(), score.black, score.white), (true, 38, 26));
    let sheet = only("(;GM[othello]RE[-127.000]B[f5];)");
    assert_eq!((sheet.is_unfinished(), sheet.verdict()), (true, None));
    assert!(!only(GIGA).is_unfinished() && !Scoresheet::new(with_passes()).is_unfinished());
}

const QUEST: &str = r#"{"created":"2025-01-31T09:00:00Z","id":"a1b2c3","players":[
    {"name":"Zo\u00eb \"Z\"","oldR":1500.5},{"name":"m","oldR":1600}],
    "position":{"moves":[{"t":5,"m":"c3"},{"m":"d3"},{"s":"LOSE:RESIGN"}],"startPos":"F5D6"}}"#;

#[test]
fn othello_quest_gives_its_opening_its_players_and_its_result() {
    let sheet = only(QUEST);
    assert_eq!(
        [&sheet.names.black, &sheet.names.white, &sheet.ratings.black],
        ["Zoë \"Z\"", "m", "1500.5"]
    );
    assert_eq!(sheet.date.unwrap().to_string(), "2025-01-31");
    assert_eq!(sheet.recorded, Some(Verdict::Win(Color::White)));
    for both in [
        format!("{QUEST}\n{QUEST}"),
        format!("[{QUEST}, {QUEST}]"),
        format!(r#"{{"name":"mine","games":[{QUEST},{QUEST}],"more":false}}"#),
    ] {
        assert_eq!(quietly(&both), ["f5d6c3d3"; 2]);
        assert_eq!(read(both)[0].as_ref(), Ok(&sheet));
    }
    assert_eq!(outline(r#"{"m":"f5"},{"m":"d6"}"#), ["f5d6"]);
    assert_eq!(outline(r#"{"moves":["f5","d6"]}"#), ["f5d6"]);
    assert_eq!(outline(r#"{"moves":[{"m":"f5"},{"m":"d6"},"#), ["game 1: it is cut off"]);
}

#[test]
fn after_a_board_edax_writes_moves_and_obf_and_zebra_write_notes() {
    for moves in [";D6c5", "; d6 c5", "; 1. d6 c5"] {
        assert_eq!(quietly(&format!("{GIGA}{moves}")), [format!("{GIGA} d6c5")]);
    }
    for (mark, note) in [("; ", "D6:+2; C6:-4;"), ("; ", "d6 +2"), (" % ", "d6 +28"), ("%", "d6c5")]
    {
        let text = format!("%\n% Two problems\n{GIGA}{mark}{note}\n{GIGA}\n");
        assert_eq!(quietly(&text), [GIGA; 2]);
        assert_eq!(read(text)[0].as_ref().unwrap().notes, [Note::new(0, note)]);
    }
    let text = format!("% best is d6c5\n{GIGA}\n%{GIGA}\nf5d6c3 % or c5");
    assert_eq!(outline(&text), [GIGA, "f5d6c3"]);
    assert_eq!(warnings(&text), [skipped(1, "d6c5"), skipped(4, "c5")]);
}

#[test]
fn wzebras_table_gives_the_moves_played_and_not_those_it_prefers() {
    let game = with_passes();
    let cell = |(played, number): (&Move, usize)| {
        let played = played.square().map_or("--".to_owned(), |it| it.to_string());
        match number % 4 {
            1 => format!("{number:3}: {played}         {played}              book "),
            2 => format!("{number:3}: {played} -2.50   h8 +1.25          12 "),
            3 => format!("{number:3}: {played} Win     a1 Draw "),
            _ => format!("{number:3}: {played} "),
        }
    };
    let cells: Vec<_> = game.moves().iter().zip(1..).map(cell).collect();
    let table: String = cells.chunks(2).map(|row| row.concat() + "\r\n").collect();
    let titled = format!("History: <move> [<eval> <analysis> <eval> <lookahead>]\r\n{table}");
    let moves = formats::transcript::squares(&game);
    assert_eq!(quietly(&format!("{titled}\n{table}")), [&moves[..]; 2]);
    assert_eq!(quietly("History: <move>\n 1: f5 e6 2: d6\n 3: c3 c5"), ["f5d6c3"]);
    assert_eq!(quietly("1: f5 d6 2: c3 d3"), ["f5d6c3d3"]);
}

#[test]
fn a_list_of_openings_is_a_game_a_line() {
    let list =
        [("f5d6", "Upright"), ("c4e3", "Side-by-side (2)"), ("c4e3f4c5d6", "Ox"), ("f5f4", "虎")];
    for line in [
        |(moves, name)| format!("{moves}     {name}"),
        |(moves, name): (&str, &str)| format!("{name}: {}", moves.to_uppercase()),
        |(moves, name)| format!("\"{name}\",{moves}"),
        |(moves, name)| format!("- {moves}\t{name}\r\n"),
    ] {
        let text = format!("My 4 openings\n{}", list.map(line).join("\n"));
        assert_eq!(quietly(&text), list.map(|it| it.0), "{text}");
        let names: Vec<_> = read(text).into_iter().map(|it| it.unwrap().event).collect();
        assert_eq!(names, list.map(|it| it.1));
    }
    assert_eq!(
        quietly("1. f5 d6 Upright\n2. f5 f6 e6 Slanted\n3. c4 e3 Other"),
        ["f5d6", "f5f6e6", "c4e3"]
    );
}

#[test]
fn a_slip_or_a_remark_in_a_list_of_openings_costs_no_other_line() {
    let slip = "game 2: move 3, a1, is illegal: it encloses no disc";
    assert_eq!(quietly("f5d6 One\nf5f6a1 Two\nf5f4 Three op."), ["f5d6", slip, "f5f4"]);
    assert_eq!(quietly("One f5d6 (common)\nTwo f5f4 (rare)"), ["f5d6", "f5f4"]);
    assert_eq!(quietly("Opening: f5d6c3d3\nThen: c4f4c5b3"), ["f5d6c3d3c4f4c5b3"]);
}

#[test]
fn in_a_list_of_bare_openings_a_line_that_could_go_on_from_the_last_is_still_a_game() {
    let short = |seed: usize| game_of(Position::OTHELLO, [seed, seed / 4, seed / 12, seed / 60]);
    let lines: Vec<_> = (0..60).map(|seed| formats::transcript::squares(&short(seed))).collect();
    let mut pairs = lines.iter().flat_map(|first| lines.iter().map(move |second| [first, second]));
    let [first, second] = pairs.find(|[a, b]| read(format!("{a}{b}"))[0].is_ok()).unwrap();
    let list = [OPENING, OPENING, first, second];
    assert_eq!(quietly(&list.join("\n")), list);
}
