use super::{played_down_to, strewn};
use crate::engine::board::Board;
use crate::engine::eval::{Indexer, Network, bias_row};
use crate::engine::kernel::{Kernel, Portable, with_kernel};
use crate::engine::{Position, SquareSet};

fn boards() -> impl Iterator<Item = Board> {
    let makers = [played_down_to, strewn];
    (0..2000)
        .flat_map(move |seed| makers.map(|make| make(seed as usize % 61, seed)))
        .map(Position::board)
}

#[test]
fn the_chosen_kernel_equals_the_portable_one() {
    let network = Network::trained();
    for board in boards() {
        with_kernel!(|kernel| {
            assert_eq!(kernel.moves(board), Portable.moves(board));
            for square in SquareSet::from_bits(board.empties()) {
                assert_eq!(kernel.flips(board, square), Portable.flips(board, square));
            }
            assert_eq!(network.evaluate(kernel, board), network.evaluate(Portable, board));
        });
    }
}

#[test]
fn the_evaluation_is_the_same_in_every_orientation() {
    let evaluate = |board| Network::trained().evaluate(Portable, board);
    let transpose =
        |bits| (0..64).fold(0, |out: u64, n| out | (bits >> n & 1u64) << (n % 8 * 8 + n / 8));
    for board in boards() {
        for turn in [u64::swap_bytes, u64::reverse_bits, transpose] {
            assert_eq!(
                evaluate(Board { mover: turn(board.mover), other: turn(board.other) }),
                evaluate(board)
            );
        }
    }
}

#[test]
fn each_pattern_keeps_to_rows_of_its_own() {
    let indexer = Indexer::new();
    let extremes = [Board { mover: !0, other: 0 }, Board { mover: 0, other: !0 }];
    let all: Vec<_> =
        boards().chain(extremes).map(|board| indexer.indices(Portable, board)).collect();
    let mut first_free = 0;
    for pattern in 0..all[0].len() {
        let rows = || all.iter().flat_map(|indices| indices[pattern]).map(usize::from);
        assert!(rows().all(|row| (first_free..bias_row(63)).contains(&row)));
        first_free = rows().max().unwrap() + 1;
    }
}
