//! Reading in steps, and keeping what was read.

use super::samples::*;
use crate::engine::{Color, Position};
use crate::notation::*;
use crate::text::Language;

fn import(files: &[(&str, &[u8])]) -> Import {
    Import::new(files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())))
}

/// By way of the bytes in which the games reach the page.
fn collect(import: Import) -> ParsedGames {
    let games = import.run(|_| true).unwrap();
    assert_eq!(ParsedGames::from_bytes(&games.clone().into_bytes()).as_ref(), Some(&games));
    games
}

#[test]
fn a_problem_reaches_the_page_whatever_it_quotes() {
    let text = "(;B[\"\\\\\u{1}é\t];)(;B[f5]B[pa];)(;GM[🙂];)[A b]\n#play=1 #play=2 a1";
    assert_eq!(collect(import(&[("\"\\\n.txt", text.as_bytes())])).remarks(), 5);
}

#[test]
fn a_collection_gives_back_what_a_reader_gives() {
    let mut sheet = Scoresheet::new(game_of(Position::GIGA.with_to_move(Color::White), [0; 50]));
    (sheet.names.white, sheet.event, sheet.site) = ("Zoë".into(), "Cup".into(), "x".repeat(200));
    sheet.date = Some(Date { year: 1988, month: Some(3), day: None });
    sheet.recorded = Some(Verdict::Win(Color::White));
    sheet.notes.push(Note::new(2, "Bold"));
    let round = [
        Format::Pgn.write(&sheet),
        Format::Sgf.write(&Scoresheet::new(with_passes())),
        "(;GM[Othello]TI[5:00]RB[1]RW[2]RE[-3]B[f5/1/2];)\n(;B[a1];)\n".to_owned(),
    ];
    let text = round.concat().repeat(200);
    let collection = collect(import(&[("a.txt", text.as_bytes())]));
    let entries: Vec<_> = (0..collection.len()).map(|it| collection.get(it).ok()).collect();
    assert_eq!((entries.len(), entries), (800, read(&text).into_iter().map(Result::ok).collect()));
    let Heading { names, event, date } = collection.heading(796).unwrap();
    assert_eq!((names.white, event, date), ("Zoë", "Cup", sheet.date));
    assert!(collection.heading(799).is_none());
    let told = collection.get(799).unwrap_err().remark.text(Language::English);
    let line = text.lines().count();
    assert_eq!(
        told,
        format!("Game 800, line {line}: Move 1, a1, is illegal. It encloses no disc.")
    );
}

#[test]
fn every_format_is_read_in_small_steps_with_rising_progress() {
    let sheet = Scoresheet::new(with_passes());
    let formats = [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf];
    let mut texts = formats.map(|format| format.write(&sheet).repeat(500)).to_vec();
    texts.push("Zü ".repeat(20_000) + &texts[0]);
    for text in texts {
        let mut import = import(&[("a", text.as_bytes())]);
        let (mut steps, mut games, mut progress) = (0, 0, 0.0);
        while import.step() {
            steps += 1;
            assert!(import.collection().len() - games <= 40);
            assert!((progress..progress + 0.2).contains(&import.progress()), "{text:.20}");
            (games, progress) = (import.collection().len(), import.progress());
        }
        assert_eq!((games, progress), (500, 1.0));
        assert!(steps < text.len() / 500, "{steps} steps for {text:.20}");
    }
}

#[test]
fn problems_and_warnings_name_their_files_and_too_many_are_only_counted() {
    let wthor = wthor_file(1);
    let files: [(&str, &[u8]); 4] =
        [("a.wtb", &wthor), ("b.wtb", &wthor), ("c.png", b"\0a"), ("d.txt", b"f5d6c3\nor a1")];
    let collection = collect(import(&files));
    let warnings = collection.warnings().map(|(file, it)| (file, it.text(Language::English)));
    let expected = [("a.wtb", Warning::MissingNames), ("d.txt", skipped(2, "a1"))];
    assert!(warnings.eq(expected.map(|(file, it)| (file, it.to_string()))));
    let Problem { file, remark } = collection.get(2).unwrap_err();
    assert!(file == "c.png" && remark.text(Language::German).contains("UTF-8"));

    let names = [&[0; 16][..], b"Anna"].concat();
    let collection = collect(import(&[("W.TRN", &names), ("a.wtb", &wthor), ("w.jou", &names)]));
    assert_eq!((collection.files().len(), collection.warnings().len()), (1, 0));
    assert_eq!(collection.heading(0).unwrap().names.white, "Anna");

    let collection = collect(import(&[("a", "(;B[a1];)".repeat(1200).as_bytes())]));
    assert_eq!((collection.len(), collection.remarks()), (1000, 1200));
}

#[test]
fn one_game_past_its_limit_does_not_block_the_rest() {
    let text = format!("(;GM[2]C[{}])\n(;GM[2];B[f5])", "x".repeat(4 << 20));
    assert_eq!(outline(text), ["game 1: it is longer than the limit of 4 MiB for one game", "f5"]);
}

const _: () = {
    const fn can_go_to_a_thread<T: Send>() {}
    can_go_to_a_thread::<Import>();
};
