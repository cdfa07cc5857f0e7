use std::io::Write;
use std::process::{Command, Stdio};

use nanoserde::{DeRon, SerRon};

use super::{Recorder, played_down_to, reference, strewn};
use crate::coach::review::{Effort, Question};
use crate::engine::eval::{Indexer, Network, bias_row};
use crate::engine::kernel::children::{Candidates, Children};
use crate::engine::kernel::{Kernel, Portable, Rules, with_kernel};
use crate::engine::rules::board::Board;
use crate::engine::search::{Horizon, Search, Window};
use crate::engine::{Position, Square, SquareSet};
use crate::jobs::{Brain, Job, Report};

fn boards() -> impl Iterator<Item = Board> {
    let makers = [played_down_to, strewn];
    (0..2000)
        .flat_map(move |seed| makers.map(|make| make(seed as usize % 61, seed)))
        .map(Position::board)
}

fn search(kernel: impl Kernel, board: Board, horizon: Horizon) -> (Option<i32>, u64) {
    let mut search = Search::new(Network::trained(), 1 << 20, 1);
    (search.score_with(kernel, board, Window::FULL, horizon, &mut || false), search.nodes())
}

/// The moves in the order in which the solver would try them, with their boards and replies.
fn sorted_moves(
    kernel: impl Kernel,
    board: Board,
    candidates: Candidates,
) -> Vec<(Square, Board, u64)> {
    let mut children = Children::NONE;
    kernel.list_children(board, candidates, &mut children);
    let mut sorted = vec![children.present(board)];
    for _ in 1..candidates.moves.count_ones() {
        children.advance();
        sorted.push(children.present(board));
    }
    sorted
}

fn assert_ends_games_as_portable(kernel: impl Kernel) {
    for board in boards().filter(|board| (1..=16).contains(&board.moves().count_ones())) {
        let moves = board.moves();
        for hint in [0, 1 << moves.ilog2()] {
            let candidates = Candidates { moves, odd: board.mover.rotate_left(9), hint };
            let sorted = sorted_moves(kernel, board, candidates);
            assert_eq!(sorted, sorted_moves(Portable, board, candidates));
            assert_eq!(sorted.iter().map(|(square, ..)| square.bit()).sum::<u64>(), moves);
        }
    }
    for position in (0..3000).map(|seed| strewn(3, seed)) {
        let (board, lead) = (position.board(), reference::lead(position));
        for alpha in lead - 2..=lead + 1 {
            let expected = (board.moves() != 0).then_some(lead > alpha);
            assert_eq!(kernel.last_three(board, alpha, 0), expected, "{position:?}");
        }
    }
}

fn assert_equals_portable(kernel: impl Kernel) {
    assert_ends_games_as_portable(kernel);
    let network = Network::trained();
    for board in boards() {
        assert_eq!(kernel.moves(board), Portable.moves(board));
        for square in SquareSet::from_bits(board.empties()) {
            assert_eq!(kernel.flips(board, square), Portable.flips(board, square));
        }
        assert_eq!(network.evaluate(kernel, board), network.evaluate(Portable, board));
    }
    for (empties, horizon) in [(40, Horizon::selective(8)), (15, Horizon::EXACT)] {
        let board = played_down_to(empties, 1).board();
        assert_eq!(search(kernel, board, horizon), search(Portable, board, horizon));
    }
}

#[test]
fn every_kernel_that_runs_here_equals_the_portable_one() {
    with_kernel!(|kernel| assert_equals_portable(kernel));
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = crate::engine::kernel::avx2::Avx2::detect() {
        assert_equals_portable(avx2);
    }
}

#[test]
#[cfg(target_arch = "aarch64")]
fn arm_processors_get_the_neon_kernel() {
    assert!(with_kernel!(|kernel| std::any::type_name_of_val(&kernel)).ends_with("::Neon"));
}

#[test]
#[ignore = "needs GIGA_TEST_WORKER, which `./build.sh test browser` sets"]
fn the_wasm_kernel_gives_the_same_answers() {
    let wasm = std::env::var_os("GIGA_TEST_WORKER").expect("it names the engine's wasm");
    let positions = (0..120)
        .flat_map(|seed| [played_down_to, strewn].map(|make| make(seed as usize % 60, seed)));
    let questions = positions.flat_map(|position| {
        let effort = if position.empties().len() <= 14 { Effort::Study } else { Effort::Glance };
        Question::about(position, [], effort)
    });
    let (job, mut native) = (Job::Answer(questions.collect()), Recorder::default());
    Brain::new(1).run(&job, &mut native);

    let mut node = Command::new("node");
    node.arg("tests/harness/engine.js").arg(wasm).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut node = node.spawn().unwrap();
    writeln!(node.stdin.take().unwrap(), "{}", job.serialize_ron().replace('\n', "")).unwrap();
    let output = String::from_utf8(node.wait_with_output().unwrap().stdout).unwrap();
    let reports: Vec<_> =
        output.lines().map(|line| Report::deserialize_ron(line).unwrap()).collect();
    assert!(reports.len() > 200 && reports == native.reports);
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
