//! `giga-cli explore`

use std::path::Path;

use crate::cli::{giga_cli, giga_cli_reading};

const GAMES: &str = "[Event \"?\"] f5d6c3d3c4f4 1-0\n[Event \"?\"] f5d6c4d3c3f4 1/2-1/2\n\
                     [Event \"?\"] c4e3f6e6f5c5 0-1\n[Event \"?\"] f5d6c3d3c4b3 *\n";

fn words(output: &str) -> Vec<Vec<&str>> {
    output.lines().map(|line| line.split_whitespace().collect()).collect()
}

#[test]
fn each_next_move_gets_its_games_and_blacks_share_in_the_orientation_asked_for() {
    let explore = |moves| giga_cli_reading(&["explore", moves, "-"], GAMES.as_bytes()).output();
    assert_eq!(words(&explore("f5d6c3d3c4")), [["f4", "3", "50.0%"], ["b3", "1", "-"]]);
    assert_eq!(words(&explore("C4 E3 F6 E6 F5"))[0], ["c5", "3", "50.0%"]);
    assert_eq!(words(&explore("")), [["f5", "4", "50.0%"]]);
    assert_eq!(explore("f5f4"), "");
}

#[test]
fn one_players_games_with_one_colour_can_be_counted_alone() {
    let games = "[Black \"Anna Berg\"][White \"Ben Berg\"] f5d6 1-0\n\n[Black \"Ben Berg\"][White \"BERG, Anna\"] f5f6 0-1\n";
    let explore = |options: &[&str]| {
        giga_cli_reading(&[&["explore", "f5", "-"], options].concat(), games.as_bytes())
    };
    assert_eq!(words(&explore(&["--player", "anna"]).output()).len(), 2);
    assert_eq!(
        words(&explore(&["--player", "anna", "--side", "white"]).output()),
        [["f6", "1", "0.0%"]]
    );
    assert!(explore(&["--player", "Berg"]).failure().contains("Ben Berg"));
    assert!(explore(&["--player", "Cleo"]).failure().contains("Cleo"));
}

#[test]
fn an_illegal_move_is_named() {
    let stderr = giga_cli(&["explore", "f5a1", "-"]).stderr;
    assert!(stderr.contains("a1") && stderr.lines().count() == 1, "{stderr}");
}

#[test]
fn files_of_names_alone_are_refused() {
    assert!(giga_cli(&["explore", "f5", "WTH.JOU"]).failure().contains("no game"));
}

#[test]
#[ignore = "needs GIGA_TEST_DATA"]
fn every_public_game_of_a_year_answers_the_first_move() {
    let data = std::env::var_os("GIGA_TEST_DATA").expect("GIGA_TEST_DATA names a folder");
    let file = Path::new(&data).join("wthor/WTH_2024.wtb");
    let games = (std::fs::metadata(&file).unwrap().len() - 16) / 68;
    let output = giga_cli(&["explore", "d3", file.to_str().unwrap()]).output();
    assert_eq!(words(&output).iter().map(|it| it[1].parse::<u64>().unwrap()).sum::<u64>(), games);
}
