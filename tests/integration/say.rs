//! `giga-cli say`

use std::fs;
use std::path::Path;

use hound::WavReader;
use tempfile::tempdir;

use crate::cli::{giga_cli, giga_cli_reading};

fn seconds(file: &Path) -> f32 {
    let mut sound = WavReader::open(file).unwrap();
    assert_eq!((sound.spec().channels, sound.spec().sample_rate), (1, 44_100));
    assert!(sound.samples::<i16>().any(|sample| sample.unwrap() > 3000), "{file:?} is silent");
    sound.duration() as f32 / 44_100.0
}

#[test]
fn a_text_sounds_the_same_from_an_argument_and_from_standard_input() {
    let folder = tempdir().unwrap();
    let files = ["given.wav", "piped.wav"].map(|name| folder.path().join(name));
    let [given, piped] = files.each_ref().map(|file| file.to_str().unwrap());
    giga_cli(&["say", "Grün führt mit 12 Steinen.", "--lang", "de", "--out", given]).output();
    let saved = "\u{feff}GRÜN führt\r\nmit 12 Steinen.\r\n".as_bytes();
    giga_cli_reading(&["say", "-", "--lang", "de", "--out", piped], saved).output();
    assert!((1.5..3.0).contains(&seconds(&files[0])));
    assert!(fs::read(given).unwrap() == fs::read(piped).unwrap());
}

#[test]
fn what_cannot_be_said_is_refused_and_leaves_the_file_alone() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("kept.wav");
    fs::write(&file, "kept").unwrap();
    let (long, endless) = ("a".repeat(5001), "ä".repeat(100_000));
    let numbers = "987654321 ".repeat(500);
    let cases: [(&[u8], &str); 7] = [
        (numbers.as_bytes(), "minutes, and the limit is 10"),
        (b" \n", "empty"),
        (b"?!...", "no digits"),
        ("李明".as_bytes(), "Latin, Greek or Cyrillic"),
        (long.as_bytes(), "longer than 5000 characters"),
        (endless.as_bytes(), "longer than 5000 characters"),
        (b"Gr\xfcn", "not UTF-8"),
    ];
    for (text, cause) in cases {
        let line = giga_cli_reading(&["say", "-", "--out", file.to_str().unwrap()], text).failure();
        assert!(line.contains(cause), "{line}");
    }
    assert_eq!(fs::read(&file).unwrap(), b"kept");
    assert!(
        giga_cli(&["say", "Salut", "--lang", "fr", "--out", "-"]).failure().contains("en and de")
    );
}

#[test]
fn an_opponent_speaks_at_its_own_pace_and_an_unknown_one_is_refused() {
    let folder = tempdir().unwrap();
    let [quick, sleepy] = ["GIGA2.5", "giga3"].map(|level| {
        let file = folder.path().join(level);
        giga_cli(&["say", "Good morning!", "--as", level, "--out", file.to_str().unwrap()])
            .output();
        seconds(&file)
    });
    assert!(sleepy > 1.2 * quick);
    let line = giga_cli(&["say", "Hello", "--as", "giga10", "--out", "-"]).failure();
    assert!(line.contains("no level"), "{line}");
}

#[test]
fn all_lines_of_an_opponent_are_written_and_listed() {
    let folder = tempdir().unwrap();
    let lines = folder.path().join("lines");
    giga_cli(&["say", "--all", "--as", "giga2.5", "--out", lines.to_str().unwrap()]).output();
    let list = fs::read_to_string(lines.join("lines.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = list.lines().map(|row| row.split('\t').collect()).collect();
    for language in ["en", "de"] {
        assert!(rows.iter().filter(|row| row[1] == language).count() >= 60);
    }
    let mut own = rows.iter().filter(|row| row[0].starts_with("de-giga2.5-"));
    let (row, alone) = (own.next().unwrap(), folder.path().join("alone.wav"));
    assert!(own.count() >= 10);
    giga_cli(&["say", row[2], "--lang", "de", "--as", "giga2.5", "--out", alone.to_str().unwrap()])
        .output();
    assert!(fs::read(alone).unwrap() == fs::read(lines.join(row[0])).unwrap());
    for row in rows {
        assert!(row[0].contains("-giga2.5-"), "{row:?}");
        assert!(seconds(&lines.join(row[0])) < 6.0 && !row[2].contains(['{', '~']), "{row:?}");
    }
}
