//! `giga-cli snakes`

use crate::cli::{giga_cli, giga_cli_reading};

fn column(output: &str, from_end: usize) -> Vec<&str> {
    output.lines().map(|line| line.split_whitespace().nth_back(from_end).unwrap()).collect()
}

#[test]
fn a_battle_prints_a_line_per_seat_ending_with_its_length() {
    let battle =
        |seed| giga_cli(&["snakes", "battle", "blank", "Champion", "blank", "--seed", seed]);
    let output = battle("7").output();
    assert_eq!(column(&output, 1), ["blank", "champion", "blank"]);
    assert_eq!(column(&output, 0).iter().map(|n| n.parse::<u32>().unwrap()).sum::<u32>(), 30);
    assert_eq!(battle("7").output(), output);
    assert!(battle("7").stderr.starts_with("seed 7: champion wins"));
}

#[test]
fn a_file_and_standard_input_fight_like_the_built_in_snake() {
    let text = giga_cli(&["snakes", "show", "cobra"]).output();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &text).unwrap();
    let battle = |snake| {
        giga_cli_reading(&["snakes", "battle", snake, "boa", "--seed", "3"], text.as_bytes())
    };
    assert_eq!(battle(file.path().to_str().unwrap()).output(), battle("cobra").output());
    assert_eq!(battle("-").output(), battle("cobra").output());
}

#[test]
fn a_league_plays_every_pair_and_ranks_the_snakes() {
    let table =
        giga_cli(&["snakes", "league", "blank", "champion", "sniff", "--seed", "1"]).output();
    assert_eq!(column(&table, 5), ["snake", "champion", "sniff", "blank"]);
    assert_eq!(column(&table, 4), ["won", "2", "1", "0"]);
    assert_eq!(giga_cli(&["snakes", "list"]).output().lines().count(), 24);
}

#[test]
fn a_failure_names_its_cause() {
    let cases: [(&[&str], &str); 6] = [
        (&["battle", "blank"], "2 to 4 snakes, not 1"),
        (&["battle", "boa", "boa", "boa", "boa", "boa"], "2 to 4 snakes, not 5"),
        (&["battle", "blank", "chumpion"], "\"chumpion\" is no file and no built-in snake"),
        (&["battle", "blank", "-"], "standard input: line 2: \"mauve\" is not green"),
        (&["show", "#snake=AQ"], "the link is damaged"),
        (&["league", "blank"], "at least 2 snakes"),
    ];
    for (arguments, cause) in cases {
        let arguments = [&["snakes"], arguments].concat();
        let line = giga_cli_reading(&arguments, b"snake: Kaa\ncolour: mauve").failure();
        assert!(line.contains(cause), "{line}");
    }
}
