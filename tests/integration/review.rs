//! `giga-cli review`.

use crate::cli::giga_cli_reading;

/// The last five moves of a game, in which Black gives up the last move in the corner at a8.
const ENDING: &str =
    "XXXXXXXOO-OXOX-OOOOOXOOOXOXXXXOOXOOXXOOOXOOOXOOOXO-OOOOO--OOOOXO X a8 b8 g2 c7 b2";

#[test]
fn each_disc_gets_a_line() {
    let run = giga_cli_reading(&["review", "-"], ENDING.as_bytes());
    assert_eq!(run.stderr, "game 1: no turning point; average loss: Black 8.0, White 0.0\n");
    let lines = [
        "1  a8 g2 24 exact    loses the last move in the region of c7",
        "2  b8 b8  0 exact    -",
        "3  g2 g2  0 exact    -",
        "4  c7 c7  0 exact    -",
        "5  b2 b2  0 exact    -",
    ];
    assert_eq!(run.output().lines().collect::<Vec<_>>(), lines);
}

#[test]
fn a_pass_gets_no_line_and_the_opening_is_estimated() {
    let output = giga_cli_reading(&["review", "-"], b"d3 c3 b3 b2 f5 a3 a1 c1 e3").output();
    let lines: Vec<Vec<_>> = output.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!((lines.len(), &lines[8][..2]), (9, &["9", "e3"][..]));
    assert!(lines.iter().all(|fields| fields[4] == "estimate"), "{output}");
}

#[test]
fn the_loser_of_a_greedy_game_gets_the_lesson_on_mobility() {
    let game =
        "e6d6c6f4e3d7c5b4d8f5g3f3g2d3g4c7b6g6d2f2h7c4a4c3b3f6e2c1f7h3h4e7e8h1h2d1e1h5b1c8g5f8";
    let run = giga_cli_reading(&["review", "-"], game.as_bytes());
    assert!(run.stderr.contains("game 1: lesson for Black: mobility\n"), "{}", run.stderr);
}

#[test]
fn a_drawn_opening_gets_no_lines() {
    let game = b"[Variant \"xot\"]\nf5 d6 c4 d3 c2 b3 b4 b5 a4";
    let output = giga_cli_reading(&["review", "-"], game).output();
    assert!(output.starts_with("9  a4") && output.lines().count() == 1, "{output}");
}

#[test]
fn an_illegal_move_is_named() {
    assert!(giga_cli_reading(&["review", "-"], b"f5d6a1").failure().contains("a1"));
}

#[test]
fn a_game_is_judged_the_same_whatever_came_before_it() {
    let review = |games: &str| giga_cli_reading(&["review", "-"], games.as_bytes()).output();
    let (first, second) = ("f5d6c5f4e3c6d3f6e6d7g3c4\n", "f5d6c5f4e3c6f3c3d3c4e6\n");
    assert_eq!(review(&[first, second].concat()), review(first) + &review(second));
}
