use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{played_down_to, position, reference};
use crate::engine::levels::classic::Deliberation;
use crate::engine::{Level, Position, Square};

/// Every move that the level comes to over many draws.
fn choices(level: Level, position: Position) -> BTreeSet<Square> {
    let mut rng = StdRng::seed_from_u64(0);
    (0..200).filter_map(|_| Deliberation::new(level, position).decide(&mut rng)).collect()
}

/// The value of a move as the manual of 1988 words it.
fn value(position: Position, square: Square) -> i32 {
    let worth = |square: Square| match (square.column() % 7, square.row() % 7) {
        (0, 0) => 100,
        (0, _) | (_, 0) => 10,
        _ => 1,
    };
    worth(square) + reference::flips(position, square).map(worth).sum::<i32>()
}

#[test]
fn each_level_draws_lots_among_the_moves_its_rule_values_most() {
    for seed in 0..40 {
        let position = played_down_to(10 + seed as usize, seed);
        let best_by = |rule: &dyn Fn(Square) -> i32| -> BTreeSet<_> {
            let highest = position.legal_moves().map(rule).max();
            position.legal_moves().filter(|&square| Some(rule(square)) == highest).collect()
        };
        let best_reply = |square: Square| {
            let after = position.play(square.into()).unwrap();
            reference::moves(after).map(|reply| value(after, reply)).max().unwrap_or(0)
        };
        let turned = |square| reference::flips(position, square).len() as i32;
        assert_eq!(choices(Level::Random, position), best_by(&|_| 0));
        assert_eq!(choices(Level::Greedy, position), best_by(&turned));
        assert_eq!(choices(Level::Giga1, position), best_by(&|square| value(position, square)));
        assert_eq!(
            choices(Level::Giga2, position),
            best_by(&|square| value(position, square) - best_reply(square))
        );
    }
}

#[test]
fn giga2_refuses_the_edge_square_that_giga1_pays_a_corner_for() {
    let position = position("--O----- -O------ -X------ --XO----");
    assert_eq!(choices(Level::Giga1, position), BTreeSet::from(["b1".parse().unwrap()]));
    assert_eq!(choices(Level::Giga2, position), BTreeSet::from(["e4".parse().unwrap()]));
}

#[test]
fn each_legal_move_is_examined_once() {
    let mut deliberation = Deliberation::new(Level::Giga2, Position::GIGA);
    let examined: Vec<_> = std::iter::from_fn(|| deliberation.examine_next()).collect();
    assert_eq!(examined, Vec::from_iter(Position::GIGA.legal_moves()));
}
