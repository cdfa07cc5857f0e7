//! `giga-cli solve`.

use crate::cli::giga_cli_reading;

fn obf(squares: &str, side: char) -> String {
    // Black's discs out of reach in the lower half keep the position within the solver's limit.
    format!("{squares:-<32}{} {side};\n", "X".repeat(32))
}

#[test]
fn each_position_gets_its_number_move_and_score() {
    let file = obf("XO", 'X') + &obf("XO", 'O') + &obf("XX-O", 'O');
    let output = giga_cli_reading(&["solve", "-", "--threads", "2"], file.as_bytes()).output();
    let lines: Vec<Vec<_>> = output.lines().map(|line| line.split_whitespace().collect()).collect();
    assert!(lines.iter().all(|words| words.len() == 5), "{output}");
    let findings: Vec<_> = lines.iter().map(|words| words[..3].join(" ")).collect();
    assert_eq!(findings, ["1 c1 +64", "2 pass -64", "3 - -62"]);
}

#[test]
fn an_opening_is_refused_rather_than_searched_for_ever() {
    let line = giga_cli_reading(&["solve", "-"], b"f5d6c3").failure();
    assert!(line.contains("position 1 has 57 empty squares"), "{line}");
}

#[test]
fn a_bad_position_keeps_its_number() {
    let file = obf("XO", 'X') + &obf("XO", '?') + &obf("XO", 'O');
    let run = giga_cli_reading(&["solve", "-"], file.as_bytes());
    assert_eq!(run.stdout.lines().map(|line| &line[..1]).collect::<Vec<_>>(), ["1", "3"]);
    assert!(run.failure().contains("game 2: its board"));
}
