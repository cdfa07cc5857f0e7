use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{played_down_to, position, reference, strewn};
use crate::engine::perft;
use crate::engine::{ByColor, Color, Game, IllegalMove, Move, Position, Square, SquareSet};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn any_position() -> impl Strategy<Value = Position> {
    let from = |make: fn(usize, u64) -> Position| {
        (0..=60usize, any::<u64>()).prop_map(move |(empties, seed)| make(empties, seed))
    };
    prop_oneof![from(played_down_to), from(strewn)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1988),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn bitboards_agree_with_the_plain_rules(position in any_position()) {
        prop_assert_eq!(position.legal_moves(), reference::moves(position));
        for square in Square::all() {
            prop_assert_eq!(position.flips(square), reference::flips(position, square));
        }
    }

    #[test]
    fn a_move_changes_its_square_and_its_flips_alone(position in any_position()) {
        let mover = position.to_move();
        for square in Square::all() {
            let flips = reference::flips(position, square);
            let Ok(after) = position.play(square.into()) else {
                prop_assert!(flips.is_empty());
                continue;
            };
            prop_assert!(!flips.is_empty());
            prop_assert_eq!(after.discs(mover), position.discs(mover) | flips | square.into());
            prop_assert_eq!(after.discs(!mover), position.discs(!mover) & !flips);
            prop_assert_eq!(after.to_move(), !mover);
        }
    }

    #[test]
    fn passing_and_ending_follow_from_the_moves(position in any_position()) {
        let [is_blocked, is_other_blocked] = [position.to_move(), !position.to_move()]
            .map(|color| reference::moves(position.with_to_move(color)).is_empty());
        prop_assert_eq!(position.is_over(), is_blocked && is_other_blocked);
        prop_assert_eq!(position.must_pass(), is_blocked && !is_other_blocked);
        prop_assert_eq!(position.play(Move::Pass).is_ok(), position.must_pass());
    }
}

#[test]
fn perft_gives_the_known_counts() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(perft(Position::OTHELLO, depth), count);
    }
    assert_eq!(perft(Position::GIGA, 7), 64_794);
}

#[test]
fn perft_counts_a_pass_as_a_ply_and_a_finished_game_as_a_leaf() {
    let blocked = position("OX------ X-------");
    assert_eq!([1, 2].map(|depth| perft(blocked, depth)), [1, 2]);
    assert_eq!(perft(position("X"), 5), 1);
}

#[test]
fn the_starts_are_parallel_and_diagonal() {
    let black = |start: Position| start.discs(Color::Black).collect::<Vec<_>>();
    assert_eq!(black(Position::GIGA), ["d4", "e4"].map(square));
    assert_eq!(black(Position::OTHELLO), ["e4", "d5"].map(square));
}

#[test]
fn a_refusal_names_its_cause() {
    let start = Position::OTHELLO;
    assert_eq!(start.play(square("d4").into()), Err(IllegalMove::Occupied));
    assert_eq!(start.play(square("a1").into()), Err(IllegalMove::EnclosesNothing));
    assert_eq!(start.play(Move::Pass), Err(IllegalMove::NeedlessPass));
    assert_eq!(position("X").play(Move::Pass), Err(IllegalMove::GameOver));
}

#[test]
fn empty_squares_go_to_the_winner_and_are_shared_in_a_draw() {
    assert_eq!(position("XX-O").final_score(), ByColor { black: 63, white: 1 });
    assert_eq!(position("X-O").final_score(), ByColor { black: 32, white: 32 });
}

#[test]
fn a_square_holds_one_disc() {
    let corners = SquareSet::CORNERS;
    assert_eq!(Position::from_discs(corners, SquareSet::EDGES, Color::Black), None);
}

#[test]
fn a_handicap_gives_corners_and_leaves_the_turn() {
    let start = Position::OTHELLO.with_handicap(Color::White, 2);
    let corners: Vec<_> = (start.discs(Color::White) & SquareSet::CORNERS).collect();
    assert_eq!((corners, start.to_move()), (["a1", "h8"].map(square).to_vec(), Color::Black));
}

#[test]
fn a_game_inserts_a_forced_pass_and_takes_it_back() {
    let start = position("OX------ X-------");
    let mut game = Game::new(start);
    assert_eq!(game.place(square("h8")), Err(IllegalMove::EnclosesNothing));
    assert_eq!(game, Game::new(start));

    game.place(square("c1")).unwrap();
    assert_eq!(game.moves(), [Move::Pass, square("c1").into()]);
    assert_eq!(game.positions().count(), 3);
    assert_eq!(game.truncated(1).position(), start.with_to_move(Color::White));

    assert_eq!(
        [game.undo(), game.undo(), game.undo()],
        [Some(square("c1").into()), Some(Move::Pass), None]
    );
    assert_eq!(game, Game::new(start));
}
