//! Damaged input ends in games, errors and warnings: never in a panic, a hang or silence.

use super::samples::*;
use crate::engine::Position;
use crate::mutation::mutants;
use crate::notation::*;

const FORMATS: [Format; 5] =
    [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf, Format::Link];

#[test]
fn whatever_damaged_input_yields_can_be_written_and_read_again() {
    let mut sheet = Scoresheet::new(game_of(Position::GIGA, [1; 60]));
    sheet.names.black = "Zoë \"[x]\"".to_owned();
    sheet.add_note("so } there");
    let mut samples = FORMATS.map(|format| format.write(&sheet).repeat(2)).to_vec();
    let letters = "  a b c d e f g h\n";
    samples.extend([
        format!("{GIGA}; D6:+2;\nZüge: 1. f5 d6 -- PS a1 % c3\n{OPENING}\n{GIGA};D6c5"),
        "[A “b”] 1. ｆ５ (d3 {x} (c4)) d6; 2. c3 $1 {y} ½–½".to_owned(),
        "(;GM[2]AB[aa:bb]PL[B];B[fe](;W[df]C[x\\]])(;W[ff]))(;B[f5/1/2]W[d6];)".to_owned(),
        r#"[{"players":[{"name":"\u00e9"}],"startPos":"f5","moves":[{"m":"d6"},{"m":"-"}]}]"#
            .to_owned(),
        "Black;White;Date;Moves\nAnn;\"B;o\";1.2.2024;f5d6c3\nCy;Di;;e6;f4;c3".to_owned(),
        format!(
            "é http://a.b/c?start_board={GIGA}&kifu=d6c5 but 8/8/8/3pP3/3Pp3/8/8/8[pP] w 0 1 f5"
        ),
        r#"{"4":{"board_player":34628173824,"board_opponent":68853694464,"player":0},"memo":"é"}"#
            .to_owned(),
        "History: <move>\n 1: f5 f5 book 2: d6 +1.0 f6\n\nc4c3 Öne\nTwo: c4e3".to_owned(),
        grid(numbers(&sheet.game, ["##", "()", "  "]), "|", |y, it| format!("{y} |{it}|")),
        format!(
            "黒番\n{letters}{}",
            grid(discs(Position::GIGA, ["●", "○", " "]), " ", |y, it| format!("{y} {it}"))
        ),
    ]);
    let mut samples: Vec<_> = samples.into_iter().map(String::into_bytes).collect();
    samples.push(wthor_file(1));
    samples.push("\u{FEFF}f5d6 為".encode_utf16().flat_map(u16::to_le_bytes).collect());
    let mut readable = 0;
    for damaged in samples.iter().flat_map(|sample| mutants(sample).take(2_500)) {
        for sheet in read(&damaged).into_iter().flatten() {
            for format in [Format::Pgn, Format::Ggf, Format::Sgf] {
                assert_eq!(
                    only(&format.write(&sheet)).game,
                    sheet.game,
                    "{}",
                    damaged.escape_ascii()
                );
            }
            readable += 1;
        }
    }
    assert!(readable > 10_000, "{readable}");
}

#[test]
fn no_stray_character_shortens_a_game_without_a_word() {
    let sheet = Scoresheet::new(only("f5d6c3d3c4f4c5b3").game);
    let mut texts = FORMATS.map(|format| format.write(&sheet)).to_vec();
    texts.push("Moves: 1. f5 d6 2. c3 d3\n3. c4 f4 4. c5 b3".to_owned());
    for text in texts {
        // Within the last square, a stray character leaves nothing that looks like a move.
        let places = text.find("f5").unwrap()..=text.rfind("b3").unwrap();
        for (at, stray) in
            places.flat_map(|at| "xa1 \n;%(){}[]*#&-.,\"é".chars().map(move |it| (at, it)))
        {
            let damaged = format!("{}{stray}{}", &text[..at], &text[at..]);
            let games = read(&damaged);
            let is_whole = games.iter().flatten().any(|it| it.game == sheet.game);
            let is_told = games.iter().any(Result::is_err) || !warnings(&damaged).is_empty();
            assert!(is_whole || is_told, "{damaged}");
        }
    }
}

#[test]
fn a_long_run_of_any_one_thing_is_got_through() {
    let units = [
        "f5",
        "f5 ",
        "-",
        "- ",
        "x ",
        "(",
        "(;A[",
        "\n(;GM[",
        ";",
        "[a \"",
        "[a \"b\"]",
        "[a \"\n",
        "[a b\n",
        "[a “",
        "{",
        "{a}",
        "{\"",
        "\"m\":\"",
        "#moves=",
        "#play=",
        "[",
        "a.",
        "p/",
        "http://a/",
        "black,",
        "a1 x ",
        " ",
        "\n",
        "%",
        "1\n",
        "ａ",
        "(a1)\n",
    ];
    for head in ["", "[a \"b\"]", "(;A[b]", "{\"m\":\"f5\""] {
        for unit in units {
            let text = format!("{head}{}]", unit.repeat((1 << 17) / unit.len()));
            assert!(Reader::new(text.as_bytes()).unwrap().games().count() > 0);
        }
    }
}
