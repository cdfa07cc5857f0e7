//! `giga-cli tune`

use hound::WavReader;
use tempfile::tempdir;

use crate::cli::giga_cli;

#[test]
fn the_tunes_are_listed_and_one_is_written_in_stereo() {
    let list = giga_cli(&["tune"]).output();
    let ids: Vec<_> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((ids.len(), &ids[..4]), (26, &["title", "ending", "snakes", "random"][..]));

    let folder = tempdir().unwrap();
    let file = folder.path().join("title.wav");
    giga_cli(&["tune", "title", "--out", file.to_str().unwrap()]).output();
    let mut sound = WavReader::open(file).unwrap();
    let format = sound.spec();
    assert_eq!((format.channels, format.sample_rate, format.bits_per_sample), (2, 44_100, 16));
    assert!(sound.duration() > 60 * 44_100);
    assert!(sound.samples::<i16>().any(|sample| sample.unwrap() > 10_000));
}

#[test]
fn an_unknown_tune_or_a_missing_file_name_is_refused() {
    assert!(giga_cli(&["tune", "polka", "--out", "-"]).failure().contains("no tune \"polka\""));
    assert!(giga_cli(&["tune", "title"]).failure().contains("--out"));
}
