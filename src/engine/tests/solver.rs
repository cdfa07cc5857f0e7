use std::path::Path;

use super::{played_down_to, position, reference, strewn};
use crate::engine::{Color, Engine, Move, Position, Score};

fn assert_solved(engine: &mut Engine, position: Position) {
    let (solution, lead) = (engine.solve(position), reference::lead(position));
    assert_eq!(solution.score, Score::from_discs(lead as i8), "{position:?}");
    assert_eq!(solution.best.is_none(), position.is_over());
    if let Some(best) = solution.best {
        assert_eq!(-reference::lead(position.play(best).unwrap()), lead, "{position:?}");
    }
}

#[test]
fn endgames_score_as_in_a_plain_search() {
    let mut engine = Engine::new();
    for seed in 0..600 {
        assert_solved(&mut engine, played_down_to(seed as usize % 11, seed));
    }
    for seed in 0..3 {
        assert_solved(&mut engine, played_down_to(14, seed));
    }
}

/// These are rich in passes, wipe-outs, stable discs and games that end with squares to spare.
#[test]
fn strewn_boards_score_as_in_a_plain_search() {
    let mut engine = Engine::new();
    for seed in 0..3000 {
        assert_solved(&mut engine, strewn(seed as usize % 10, seed));
    }
}

#[test]
fn a_wipe_out_wins_every_square() {
    let solution = Engine::new().solve(position("XO"));
    assert_eq!((solution.best, solution.score), ("c1".parse().ok(), Score::from_discs(64)));
}

#[test]
fn a_blocked_side_is_told_to_pass() {
    let solution = Engine::new().solve(position("OX"));
    assert_eq!((solution.best, solution.score), (Some(Move::Pass), Score::from_discs(-64)));
}

#[test]
fn threads_find_the_same_scores() {
    let (mut alone, mut team) = (Engine::new(), Engine::with_threads(3));
    for seed in 0..4 {
        let position = played_down_to(18, seed);
        let solution = team.solve(position);
        assert_eq!(solution.score, alone.solve(position).score);
        assert_eq!(
            solution.score,
            -alone.solve(position.play(solution.best.unwrap()).unwrap()).score
        );
    }
}

#[test]
#[ignore = "needs GIGA_TEST_DATA"]
fn public_ffo_endgames_score_as_published() {
    let folder = std::env::var_os("GIGA_TEST_DATA").expect("GIGA_TEST_DATA names a folder");
    let text = std::fs::read_to_string(Path::new(&folder).join("obf/fforum-1-19.obf")).unwrap();
    let mut engine = Engine::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        let side = if &line[65..66] == "X" { Color::Black } else { Color::White };
        let solution = engine.solve(position(&line[..64]).with_to_move(side));
        let (best, score) = (solution.best.unwrap(), solution.score);
        let published = line.split([':', ';']).nth(2).unwrap();
        assert_eq!(score.to_string(), published, "{line}");
        assert!(line.contains(&format!("{best}:{score};").to_uppercase()), "{line}");
    }
}
