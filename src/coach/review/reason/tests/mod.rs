mod claims;
mod grid;

use std::collections::BTreeSet;

use super::*;
use crate::coach::puzzle::diagram;
use crate::coach::review::Flaw;
use crate::coach::review::tests::replay;
use crate::engine::analysis::report::Unattended;
use crate::engine::analysis::values::{Depth, MoveValue};
use crate::engine::{Engine, Level, Score};
use crate::jobs::Brain;
use grid::Replay;

fn line(moves: &str) -> Vec<Move> {
    moves.split_whitespace().map(|played| played.parse().unwrap()).collect()
}

/// A mistake of each kind: the flaw that is named, the position, the played line and the best.
pub fn examples() -> impl Iterator<Item = (&'static str, Position, Vec<Move>, Vec<Move>)> {
    include_str!("examples.txt").lines().filter(|it| !it.starts_with('#')).map(|example| {
        let [id, rows, played, best] = example.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{example}");
        };
        (id, diagram(rows).unwrap(), line(played), line(best))
    })
}

/// Checks every reason that is found, and returns their flaws.
fn checked(position: Position, played: &[Move], best: &[Move]) -> Vec<Flaw> {
    let replays = [played, best].map(|line| Replay::new(position, line));
    let check = |reason: Reason| {
        let is_true = claims::is_true(reason, &replays[0], &replays[1]);
        assert!(is_true, "{reason:?} {position:?} {played:?} {best:?}");
        assert!(
            !reason.squares.is_empty()
                || matches!(
                    reason.flaw,
                    Flaw::LeavesFewMoves | Flaw::LosesQuietMoves | Flaw::SparesWall
                ),
            "{reason:?}"
        );
        assert!(reason.plies <= played.len(), "{reason:?}");
        reason.flaw
    };
    reasons(position, played, best).into_iter().map(check).collect()
}

#[test]
fn each_kind_is_named_in_its_example_and_not_with_the_moves_swapped() {
    let mut named = BTreeSet::new();
    for (id, position, played, best) in examples() {
        let flaw = checked(position, &played, &best)[0];
        assert_eq!(flaw.id(), id);
        assert!(!checked(position, &best, &played).contains(&flaw), "{id}");
        named.insert(flaw);
    }
    assert_eq!(named.len(), PLAIN_TESTS.len() + TESTS_OF_A_PRICE.len());
}

#[test]
fn whatever_is_said_of_any_move_is_true_on_a_plain_grid() {
    let (mut engine, mut brain, mut seen) = (Engine::new(), Brain::new(1), BTreeSet::new());
    for game in 0..4 {
        let mut position = Position::OTHELLO;
        let seed = |position: Position| game << 8 | position.empties().len() as u64;
        while let Some(next) = engine.choose_move(position, Level::Giga3, seed(position)) {
            let depth = Depth::Plies(if position.empties().len() <= 12 { 12 } else { 6 });
            let values = brain.value_moves(position, depth, &Unattended).unwrap();
            for other in &values[1..] {
                seen.extend(checked(position, &other.line, &values[0].line));
                seen.extend(checked(position, &values[0].line, &other.line));
            }
            position = position.play(next).unwrap();
        }
    }
    assert!(seen.len() >= 22, "{seen:?}");
}

#[test]
fn a_disc_that_cannot_be_enclosed_opens_no_corner() {
    let position = replay(
        "c4c3d3e3e2c6d6c2f4f1f2c5d2f3b6g5c1e1g4d1g3e6g6h5f5h4h3f6g1b1a1b3a3c7b5h6f7b4e7d8d7f8h7a4\
         b8a2g8h8a5c8e8a8g7a7a6",
    )
    .position();
    let values = Brain::new(1).value_moves(position, Depth::Exact, &Unattended).unwrap();
    let played = values.iter().find(|value| value.played.to_string() == "h2").unwrap();
    assert_eq!(checked(position, &played.line, &values[0].line), [Flaw::Miscounts]);
}

#[test]
fn a_small_loss_gets_no_lecture() {
    let (_, position, played, best) = examples().find(|it| it.0 == "corner").unwrap();
    let value = |line: &[Move], discs| {
        let score = Score::from_discs(discs);
        MoveValue { played: line[0], score, is_exact: false, line: line.to_vec() }
    };
    let flaw = |cost: i8| {
        Verdict::new(position, &value(&played, -cost), &value(&best, 0)).reason().map(|it| it.flaw)
    };
    assert_eq!([3, 4].map(flaw), [None, Some(Flaw::GivesUpCorner)]);
}
