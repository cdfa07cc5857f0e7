//! Reading in steps, and keeping what was read.

use super::samples::*;
use crate::engine::{Color, Position};
use crate::notation::*;

fn import(files: &[(&str, &[u8])]) -> Import {
    Import::new(files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())))
}

fn collect(mut import: Import) -> ParsedGames {
    while import.step() {}
    import.into_collection()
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
    let entries = (0..collection.len()).map(|it| collection.get(it).map_err(|it| it.error.clone()));
    assert_eq!((collection.len(), entries.collect::<Vec<_>>()), (800, read(&text)));
    let Heading { names, event, date } = collection.heading(796).unwrap();
    assert_eq!((names.white, event, date), ("Zoë", "Cup", sheet.date));
    assert!(collection.heading(799).is_none());
    assert_eq!(collection.get(799).err().unwrap().line, Some(text.lines().count()));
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
    let warnings: Vec<_> = collection.warnings().collect();
    assert_eq!(warnings, [("a.wtb", &Warning::MissingNames), ("d.txt", &skipped(2, "a1"))]);
    let Problem { file, error, .. } = collection.get(2).err().unwrap();
    assert_eq!((&file[..], error), ("c.png", &ReadError::NotText));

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
