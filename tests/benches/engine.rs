//! The engine's vector kernels beside its portable one, and two threads beside one.

use std::hint::black_box;
use std::time::Instant;

use giga_reversi::engine::{Engine, Level, Position};
use giga_reversi::workshop::engine::{Horizon, Kernel, Network, Portable, Search, Window, board};

const GAMES: u64 = 8;
const TASKS: [&str; 3] = ["evaluate", "search 10 plies", "solve 18 empties"];

fn main() {
    let positions: Vec<_> = (0..GAMES).flat_map(game).collect();
    let portable = time_tasks(Portable, &positions);
    for (task, seconds) in TASKS.iter().zip(portable) {
        println!("{task:18} portable {seconds:6.3} s");
    }
    let compare = |name: &str, times: [f64; TASKS.len()]| {
        for ((task, seconds), portable) in TASKS.iter().zip(times).zip(portable) {
            println!("{task:18} {name:8} {seconds:6.3} s  {:.2} x as fast", portable / seconds);
        }
    };
    #[cfg(target_arch = "aarch64")]
    if let Some(kernel) = giga_reversi::workshop::engine::neon::Neon::detect() {
        compare("NEON", time_tasks(kernel, &positions));
    }
    #[cfg(target_arch = "x86_64")]
    {
        use giga_reversi::workshop::engine::{avx2::Avx2, avx512::Avx512};
        if let Some(kernel) = Avx2::detect() {
            compare("AVX2", time_tasks(kernel, &positions));
        }
        if let Some(kernel) = Avx512::detect() {
            compare("AVX-512", time_tasks(kernel, &positions));
        }
    }

    let [one, two] = [1, 2].map(|threads| {
        let mut engine = Engine::with_threads(threads);
        time_each(with_empties(&positions, 22), |position| engine.solve(position))
    });
    println!(
        "solve 22 empties   1 thread {one:6.3} s, 2 threads {two:.3} s  {:.2} x as fast",
        one / two
    );
}

/// The positions of a fairly even game.
fn game(seed: u64) -> Vec<Position> {
    let mut engine = Engine::new();
    let next = |position: &Position| {
        let seed = seed << 8 | position.empties().len() as u64;
        position.play(engine.choose_move(*position, Level::Giga7, seed)?).ok()
    };
    std::iter::successors(Some(Position::OTHELLO), next).collect()
}

fn time_tasks(kernel: impl Kernel, positions: &[Position]) -> [f64; TASKS.len()] {
    let network = Network::trained();
    let mut search = Search::new(network, 32 << 20, 1);
    let mut time_search = |empties, horizon| {
        time_each(with_empties(positions, empties), |position| {
            search.score_with(kernel, board(position), Window::FULL, horizon, &mut || false)
        })
    };
    let evaluations = time_each(positions.iter().copied().cycle().take(1_000_000), |position| {
        kernel.enter(
            #[inline(always)]
            || network.evaluate(kernel, board(position)),
        )
    });
    [evaluations, time_search(36, Horizon::selective(10)), time_search(18, Horizon::EXACT)]
}

fn time_each<T>(
    positions: impl Iterator<Item = Position>,
    mut work: impl FnMut(Position) -> T,
) -> f64 {
    let started = Instant::now();
    for position in positions {
        black_box(work(position));
    }
    started.elapsed().as_secs_f64()
}

fn with_empties(positions: &[Position], empties: usize) -> impl Iterator<Item = Position> {
    positions.iter().copied().filter(move |position| position.empties().len() == empties)
}
