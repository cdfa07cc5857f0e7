//! `giga-cli perft`, `bench`, `gtp` and `match`.

use crate::cli::{GIGA_CLI, giga_cli, giga_cli_reading};

fn level(id: &str) -> String {
    format!("'{GIGA_CLI}' gtp --level {id} --seed 1")
}

/// A change that is meant to alter the search or the weights alters this number with it.
#[test]
fn bench_prints_the_signature_of_the_search() {
    assert_eq!(giga_cli(&["bench"]).output(), "4810348\n");
}

#[test]
fn perft_prints_the_published_count() {
    assert_eq!(giga_cli(&["perft", "0"]).output(), "1\n");
    assert_eq!(giga_cli(&["perft", "9"]).output(), "3005288\n");
    assert_eq!(giga_cli(&["perft", "2", "--start", "giga"]).output(), "14\n");
}

#[test]
fn gtp_plays_a_whole_game_and_a_seed_repeats_it() {
    let requests = "genmove b\ngenmove w\n".repeat(60) + "final_score\n";
    let play = |seed| {
        giga_cli_reading(&["gtp", "--level", "random", "--seed", seed], requests.as_bytes())
            .output()
    };
    assert!(!play("1").contains('?'));
    assert_eq!(play("1"), play("1"));
    assert_ne!(play("1"), play("2"));
}

#[test]
fn a_match_plays_each_opening_with_both_colours() {
    let run = giga_cli(&["match", &level("giga2"), &level("random"), "--games", "4"]);
    let games: Vec<_> = run.stderr.lines().map(|line| line.split_once("; ").unwrap()).collect();
    assert!(games[0].0.starts_with("game 1: Giga-Reversi giga2"), "{games:?}");
    assert!(games[1].0.starts_with("game 2: Giga-Reversi random"), "{games:?}");
    let openings: Vec<_> = games.iter().map(|(_, transcript)| &transcript[..12]).collect();
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
    let summary = run.output();
    for part in ["games: 4, won ", "95% interval", "time of Giga-Reversi random: "] {
        assert!(summary.contains(part), "{summary}");
    }
}

#[test]
fn an_engine_that_cannot_start_is_named() {
    let line = giga_cli(&["match", &level("random"), "no-such-engine --fast"]).failure();
    assert!(line.contains("\"no-such-engine --fast\" could not be started"), "{line}");
}

#[cfg(unix)]
#[test]
fn a_faulty_engine_forfeits_and_the_match_goes_on() {
    for (on_genmove, fault) in [
        ("exit", "ended without answering \"genmove"),
        (":", "did not answer \"genmove"),
        ("echo = d4", "played d4, but the square is taken"),
        ("echo = pass", "played pass, but there is a move to play"),
        ("echo = z9", "answered \"z9\", which is no move"),
        ("echo \\? busy", "refused \"genmove"),
    ] {
        let run =
            giga_cli(&["match", &level("random"), &mock(on_genmove), "--games=2", "--timeout=2"]);
        let verdict = run.stderr.lines().last().unwrap();
        assert!(!run.succeeded && verdict.contains("2 of 2 games were forfeited"), "{run:?}");
        assert!(verdict.contains(&format!("in game 1 mock {fault}")), "{verdict}");
        assert!(run.stdout.contains("games: 2, won 2, drawn 0, lost 0"), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn resigning_loses_but_is_no_fault() {
    let summary =
        giga_cli(&["match", &mock("echo = resign"), &level("random"), "--games=2"]).output();
    assert!(summary.contains("games: 2, won 0, drawn 0, lost 2"), "{summary}");
}

/// An engine that agrees to everything, and runs `on_genmove` when asked to move.
#[cfg(unix)]
fn mock(on_genmove: &str) -> String {
    let answer = format!("case $request in genmove*) {on_genmove};; *) echo = mock;; esac");
    format!("sh -c 'echo A banner; while read request; do {answer}; echo; done'")
}
