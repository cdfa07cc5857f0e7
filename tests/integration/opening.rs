//! `giga-cli opening`, and the book in play.

use std::collections::HashSet;
use std::path::Path;

use crate::cli::{giga_cli, giga_cli_reading};

#[test]
fn each_game_gets_its_moves_in_the_book_and_its_name() {
    let games = "f5d6c3d3c4\nd3c5f6f5e6\nf5d6c4d3c3\nf5f6e6f4g5\nf5f6e6f4g7h8\nf5\n";
    let output = giga_cli_reading(&["opening", "-"], games.as_bytes()).output();
    let lines = ["5  Tiger", "5  Tiger", "5  Tiger", "5  Heath", "5  X-Square", "1  -"];
    assert_eq!(output.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn a_game_from_another_start_is_not_in_the_book() {
    let board = "XXXXXXXOO-OXOX-OOOOOXOOOXOXXXXOOXOOXXOOOXOOOXOOOXO-OOOOO--OOOOXO X a8";
    assert_eq!(giga_cli_reading(&["opening", "-"], board.as_bytes()).output(), "0  -\n");
}

#[test]
fn the_review_says_where_the_book_was_left() {
    let review = |game: &str| giga_cli_reading(&["review", "-"], game.as_bytes()).stderr;
    let left = review("f5d6c3d3c4g6");
    assert!(left.contains("Tiger; left the book with move 6, g6, where f4 is usual"), "{left}");
    assert!(review("f5d6c3").contains("Perpendicular; in the book throughout"));
}

#[test]
fn a_strong_level_varies_within_the_book() {
    let script = "genmove b\ngenmove w\n".repeat(3);
    let opening = |seed: u32| {
        let arguments = ["gtp", "--level", "giga9", "--seed", &seed.to_string()];
        giga_cli_reading(&arguments, script.as_bytes()).output().replace(['=', ' ', '\n'], "")
            + "\n"
    };
    let games: String = (0..12).map(opening).collect();
    let lines = giga_cli_reading(&["opening", "-"], games.as_bytes()).output();
    assert!(lines.lines().all(|line| line.starts_with("6 ")), "{games}{lines}");
    assert!(lines.lines().collect::<HashSet<_>>().len() >= 3, "{lines}");
}

#[test]
#[ignore = "needs GIGA_TEST_DATA"]
fn most_public_games_of_a_year_that_the_book_never_saw_are_in_it_at_move_ten() {
    let data = std::env::var_os("GIGA_TEST_DATA").expect("GIGA_TEST_DATA names a folder");
    let file = Path::new(&data).join("wthor/WTH_2024.wtb");
    let output = giga_cli(&["opening", file.to_str().unwrap()]).output();
    let in_book = |line: &&str| line[..2].trim_end().parse::<u32>().unwrap() >= 10;
    assert!(output.lines().filter(in_book).count() * 10 >= output.lines().count() * 7);
}
