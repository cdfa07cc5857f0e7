//! Text as keyboards, word processors and old computers leave it.

use super::samples::*;
use crate::engine::Color;
use crate::notation::*;

const PGN: &str = "[Event \"Cup\"]\n[Black \"Ann O’Neil\"]\n[Date \"2024.03.15\"]\n[Result \"34-30\"]\n\n\
                   1. f5 d6 2. c3 d3\n3. c4 f4 34-30\n";

fn full_width(text: &str) -> String {
    let wide = |c| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
        _ => c,
    };
    text.chars().map(wide).collect()
}

#[test]
fn full_width_letters_and_digits_are_plain_ones_but_in_names() {
    for text in ["F5D6C3D3C4F4", "1. f5 d6\n2. c3 d3\n3. c4 f4", PGN] {
        assert_eq!(quietly(&full_width(text)), [OPENING]);
    }
    assert_eq!(quietly("棋譜：f5d6ｃ３d３、Ｃ4ｆ４。"), [OPENING]);
    assert_eq!(quietly(&full_width(GIGA)), [GIGA]);
    let sheet = only("[Black \"Ｔ　太郎\"]\n１．Ｆ５　Ｄ６ ｛好手｝");
    assert_eq!(
        (&sheet.names.black[..], &sheet.notes[..]),
        ("Ｔ　太郎", &[Note::new(2, "好手")][..])
    );
    let passes: String = with_passes().moves().iter().map(|it| format!("{it} ")).collect();
    assert_eq!(only(&passes.replace("pass", "パス")).game, with_passes());
}

#[test]
fn a_word_processor_changes_nothing_in_pgn() {
    let quoted = |open: &str, close: &str| {
        PGN.replace(" \"", &format!(" {open}")).replace("\"]", &format!("{close}]"))
    };
    for text in [
        quoted("“", "”"),
        quoted("„", "“"),
        quoted("«\u{A0}", "\u{A0}»"),
        quoted("‘", "’"),
        quoted("\"", "”"),
        PGN.replace('-', "–"),
        PGN.replace('-', " — "),
        PGN.replace('-', ":"),
        PGN.replace(". ", ".\u{A0}").replace(" \"", "\u{202F}\""),
        PGN.replace("d6", "1… d6!? +/="),
        PGN.replace("2024.03.15", "15.03.2024"),
        PGN.replace(" 2.", "; 2.").replace("d3\n", "d3;\n").replace("f4", "f4;"),
        PGN.replace("f5", "f5;").replace("c4", "c4 ;").replace("f4", "f4 ;"),
    ] {
        assert_eq!(warnings(&text), [], "{text}");
        assert_eq!(only(&text), only(PGN), "{text}");
    }
    assert_eq!(quietly("f5d6c3d3c4f4—what a start"), [OPENING]);
}

#[test]
fn a_result_may_be_typed_in_the_tag_or_after_the_moves() {
    for (result, verdict) in [
        ("½-½", Verdict::Margin(0)),
        ("½–½", Verdict::Margin(0)),
        ("0.5 - 0.5", Verdict::Margin(0)),
        ("1:0", Verdict::Win(Color::Black)),
        ("0–1", Verdict::Win(Color::White)),
        ("20 : 44", Verdict::Margin(-24)),
    ] {
        for text in
            [format!("[Result \"{result}\"] 1. f5"), format!("[Site \"?\"] 1. f5 {result}.")]
        {
            assert_eq!(only(&text).recorded, Some(verdict), "{text}");
        }
    }
    let sheet = only("[Result \"Anna won\"]\n1. f5 d6 White resigns");
    assert_eq!(sheet.notes, [Note::new(0, "Result: Anna won"), Note::new(2, "White resigns")]);
}

#[test]
fn a_semicolon_opens_a_comment_unless_only_moves_follow() {
    let text = "[Site \"?\"]\n1. f5 ; a1 comes later\nd6 2. c3 ; the tiger 2... d3 3. c4";
    assert_eq!(outline(text), ["f5d6c3"]);
    assert_eq!(only(text).notes.len(), 2);
    assert_eq!(warnings(text), [skipped(3, "d3 c4")]);
}

#[test]
fn a_comment_may_stand_between_tags_and_in_moves_without_tags() {
    let sheet = only("[Event \"Cup\"]\n; one\n% two\n[Black \"Ann\"]\n; three\n1. f5");
    assert_eq!((&sheet.event[..], &sheet.names.black[..], sheet.notes.len()), ("Cup", "Ann", 3));
    let text = "1. f5 d6; 2. c3 d3 ; f4 comes later\n3. c4 f4";
    assert_eq!((outline(text), warnings(text)), (vec![OPENING.to_owned()], vec![skipped(1, "f4")]));
}

#[test]
fn a_terminals_colours_and_zeros_at_the_end_change_nothing() {
    assert_eq!(quietly("f5 \x1B[1;31md6\x1B[0m c3\n\0\0"), ["f5d6c3"]);
    let json = r#"{"players":[{"name":"\u001b[32mAnn\u001b[0m"}],"moves":[{"m":"f5"}]}"#;
    assert_eq!(quietly(json), ["f5"]);
}

#[test]
fn utf_16_reads_as_utf_8_does() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = format!("\u{FEFF}{PGN}").encode_utf16().flat_map(to_bytes).collect();
        assert_eq!((read(&bytes), warnings(&bytes)), (read(PGN), vec![]));
        assert_eq!(read(&bytes[2..]), [Err(ReadError::NotText)]);
    }
}

#[test]
fn another_encoding_keeps_its_moves_with_a_warning() {
    let cases: [(&[u8], usize); 5] = [
        (b"[Site \"?\"]\r\n[Black \"M\xFCller\"]\r\n1. f5 d6 2. c3", 2),
        (b"[Black\xA0\x93Anna\x94]\n[Result \x93\xBD\x96\xBD\x94]\n1.\xA0f5 d6 2.\xA0c3 \xBD-\xBD", 1),
        (b"(;GM[2]\n\nPB[Andr\xE9];B[f5];W[d6];B[c3])", 3),
        // In Shift JIS, the second byte of a character may be a letter or a backslash.
        (b"\x8A\xFB\x95\x88\x81Ff5d6c3", 1),
        (b"[Black \"\x95\\\"]\n1. f5 d6 2. c3", 1),
    ];
    for (bytes, line) in cases {
        assert_eq!(outline(bytes), ["f5d6c3"], "{}", bytes.escape_ascii());
        assert_eq!(warnings(bytes), [Warning::Unreadable { line }]);
    }
    assert_eq!(Reader::new(b"\x82\x65\x82\x54").err(), Some(ReadError::NotText));
}

#[test]
fn whatever_looks_like_a_move_and_is_skipped_is_reported_with_its_line() {
    for (text, warning) in [
        ("f5d6c3\r\n\r\nthen d3 c4", skipped(3, "d3 c4")),
        ("Mind a1.\rf5d6c3", skipped(1, "a1")),
        ("f5 d6 (or f6) c3", skipped(1, "f6")),
        ("f5d6c3\nandd3c4f4", skipped(2, "andd3c4f4")),
        ("Moves: f5 d6 c3 dd3", skipped(1, "dd3")),
        ("f5 d6 c3 d", skipped(1, "d")),
        ("f5d6c3\u{435}3", skipped(1, "\u{435}3")),
        ("My usual f5f6\nf5d6c3", skipped(1, "f5f6")),
        ("[Site \"?\"]\n1. f5 d6 2. c3\nWhite: d3", skipped(3, "d3")),
        ("[Site \"?\"]\n1. f5 d6 2. c3 *\n\nｄ３", skipped(4, "d3")),
        ("e6f4\n(;GM[Othello]B[f5]W[d6]B[c3];)", skipped(1, "e6f4")),
        ("(;GM[Othello]B[f5]W[d6]B[c3]\nW d3;)", skipped(2, "d3")),
        ("(;GM[Othello]B[f5]W[d6]B[c3]xW[d3];)", skipped(1, "d3")),
        ("https://example.org/#moves=f5d6c3\nd3c4", skipped(2, "d3c4")),
    ] {
        assert_eq!(outline(text), ["f5d6c3"], "{text}");
        assert_eq!(warnings(text), [warning], "{text}");
    }
}

#[test]
fn a_link_opens_from_whatever_it_was_dropped_in() {
    let link = "https://example.org/play/#moves=f5d6&black=Anna";
    for text in [
        format!("Look at “{link}”!"),
        format!("See {link}!"),
        format!("[InternetShortcut]\r\nURL={link}\r\n"),
        format!("[Desktop Entry]\nType=Link\nURL={link}\n"),
        format!("<dict><key>URL</key><string>{}</string></dict>", link.replace('&', "&amp;")),
        format!("bplist00\u{1}\u{2}SURL_\u{10}/{link}\u{8}\u{B}\0\0"),
        format!("[my game]({link})"),
    ] {
        assert_eq!(quietly(&text), ["f5d6"]);
        assert_eq!(only(&text).names.black, "Anna");
    }
}

#[test]
fn unwrapped_pgn_has_its_moves_on_one_line() {
    let sheet = Scoresheet::new(with_passes());
    let [wrapped, whole] = [Format::Pgn.write(&sheet), Format::Pgn.write_unwrapped(&sheet)];
    assert!(wrapped.split_whitespace().eq(whole.split_whitespace()));
    assert_eq!(whole.lines().filter(|line| !line.is_empty() && !line.starts_with('[')).count(), 1);
}
