//! `convert` and `history`, and the readers against real files.

use std::fs;
use std::path::{Path, PathBuf};

use giga_reversi::engine::Color;
use giga_reversi::notation::{
    Fault, Format, MAX_INPUT_BYTES, ReadError, Reader, Scoresheet, Verdict,
};

use crate::cli::{giga_cli, giga_cli_reading};

fn convert(text: &str, to: &str) -> crate::cli::Run {
    giga_cli_reading(&["convert", "-", "--to", to], text.as_bytes())
}

#[test]
fn convert_goes_round_the_formats() {
    let pgn = convert("1. F5 D6 2. C3", "pgn").output();
    let ggf = convert(&pgn, "ggf").output();
    let sgf = convert(&ggf, "sgf").output();
    assert_eq!(convert(&sgf, "transcript").output(), "f5d6c3\n");
}

#[test]
fn a_warning_names_its_line_and_fails_nothing() {
    let run = convert("f5d6c3\n\nWas d3 next?", "transcript");
    assert!(run.stderr.contains("warning: Skipped \"d3\" in line 3"), "{}", run.stderr);
    assert_eq!(run.output(), "f5d6c3\n");
}

#[test]
fn every_sample_in_the_manual_is_a_legal_game() {
    let moves_by_section = include_str!("../../docs/formats.md").split("\n## ").map(|section| {
        let sample: Vec<_> = section.lines().filter(|line| line.starts_with("    ")).collect();
        let sheets = if sample.is_empty() { Vec::new() } else { read(sample.join("\n")) };
        sheets.into_iter().map(|sheet| sheet.game.moves().len())
    });
    assert_eq!(
        moves_by_section.flatten().collect::<Vec<_>>(),
        [5, 2, 0, 4, 2, 2, 2, 2, 3, 2, 2, 1]
    );
}

#[test]
fn an_illegal_move_fails_the_command_and_an_unsupported_game_does_not() {
    let run = convert("(;B[d3]W[d4];)(;B[f5];)", "transcript");
    assert_eq!(run.stdout, "f5\n");
    assert_eq!(
        run.failure(),
        "giga-cli: standard input: game 1: move 2, d4, is illegal: the square is taken"
    );
    let run = convert("(;TY[4];)(;B[f5];)", "transcript");
    assert!(run.stderr.contains("game 1") && run.stderr.contains("4x4"));
    assert_eq!(run.output(), "f5\n");
    assert!(convert("(;TY[4];)", "pgn").failure().contains("4x4"));
    assert!(convert("", "pgn").failure().contains("no game"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_INPUT_BYTES as u64 + 1).unwrap();
    let line = giga_cli(&["convert", file.path().to_str().unwrap(), "--to", "pgn"]).failure();
    assert!(line.ends_with("larger than the limit of 256 MiB"), "{line}");
}

#[test]
fn history_prints_the_stored_games() {
    let folder = tempfile::tempdir().unwrap();
    let history = |path: &Path| giga_cli(&["history", "--data-dir", path.to_str().unwrap()]);
    assert_eq!(history(folder.path()).output(), "");
    for name in ["players.ron", "games-2026-12.ron"] {
        fs::write(folder.path().join(name), include_str!("../fixtures/save-version-1.ron"))
            .unwrap();
    }
    let pgn = history(folder.path()).output();
    let first = "[Date \"2026.12.25\"]\n[Black \"Zoë 為\"]\n[White \"Giga 2\"]\n[Result \"64-0\"]";
    assert!(pgn.contains(first), "{pgn}");
    assert_eq!(convert(&pgn, "transcript").output().lines().count(), 3);
    assert!(history(&folder.path().join("missing")).failure().contains("missing"));
}

fn public_files() -> Vec<PathBuf> {
    let data = std::env::var_os("GIGA_TEST_DATA").expect("GIGA_TEST_DATA names a folder");
    let folders = ["ggf", "obf", "pgn", "transcripts", "wthor"].map(|it| Path::new(&data).join(it));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let files = files.map(|entry| entry.unwrap().path());
    files.filter(|path| !Reader::is_name_file(path.to_str().unwrap())).collect()
}

/// Every game on 8x8.
fn read(bytes: impl AsRef<[u8]>) -> Vec<Scoresheet> {
    let reader = Reader::new(bytes.as_ref()).unwrap();
    let is_small = |game: &_| matches!(game, Err(ReadError::Game { fault: Fault::Unsupported(size), .. }) if size == "4x4");
    reader.games().filter(|game| !is_small(game)).map(Result::unwrap).collect()
}

#[test]
#[ignore = "needs GIGA_TEST_DATA"]
fn public_games_agree_with_their_results_and_survive_a_round_trip() {
    for path in public_files() {
        let sheets = read(fs::read(&path).unwrap());
        let mut played_out = 0;
        for sheet in
            sheets.iter().filter(|it| it.game.position().is_over() && it.recorded.is_some())
        {
            let [black, white] = Color::ALL.map(|color| sheet.game.position().count(color) as i8);
            let ways_to_count = [sheet.verdict(), Some(Verdict::Margin(black - white))];
            assert!(ways_to_count.contains(&sheet.recorded), "{path:?}: {sheet:?}");
            played_out += 1;
        }
        println!("{path:?}: {} games, {played_out} played out with a result", sheets.len());
        for format in [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf] {
            let again = read(sheets.iter().map(|sheet| format.write(sheet)).collect::<String>());
            assert_eq!(again.len(), sheets.len(), "{path:?} as {format:?}");
            for (before, after) in sheets.iter().zip(again) {
                assert_eq!(before.game, after.game, "{path:?} as {format:?}");
                let details = |it: &Scoresheet| {
                    (it.names.clone(), it.event.clone(), it.date, it.verdict(), it.notes.clone())
                };
                assert!(format == Format::Transcript || details(before) == details(&after));
            }
        }
    }
}

#[test]
#[ignore = "needs GIGA_TEST_DATA"]
fn case_spacing_line_ends_a_bom_and_prose_change_no_public_game() {
    let games = |text: &str| read(text).into_iter().map(|sheet| sheet.game).collect::<Vec<_>>();
    for path in public_files() {
        let Ok(text) = fs::read_to_string(&path) else { continue };
        for variant in [
            text.to_uppercase(),
            text.to_lowercase(),
            text.replace(' ', " \t "),
            text.replace('\n', "\r\n\r\n"),
            text.replace('\n', "\r"),
            format!("\u{FEFF}{text}"),
            format!(
                "Hi all (and Bea),\nhere is round 2.\n\n{text}\n\nI never saw a1 coming.\n-- \nAnn"
            ),
        ] {
            assert!(games(&variant) == games(&text), "{path:?}: {:.200}", variant);
        }
    }
}

#[test]
#[ignore = "needs GIGA_TEST_DATA"]
fn public_wthor_games_get_the_names_of_their_pgn_edition() {
    let convert = |name: &str| {
        let path = public_files().into_iter().find(|path| path.ends_with(name)).unwrap();
        read(giga_cli(&["convert", path.to_str().unwrap(), "--to", "ggf"]).output())
    };
    let (binary, text) = (convert("WTH_1984.wtb"), convert("WTHOR-1984.pgn"));
    assert_eq!((binary.len(), text.len()), (587, 587));
    assert_eq!((&binary[0].names, &binary[0].event), (&text[0].names, &text[0].event));
}
