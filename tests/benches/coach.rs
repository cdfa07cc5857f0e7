//! How many mistakes get a reason, the control on each kind of reason, and the engine's time for
//! the first values on the board and for a whole review.
//!
//! `cargo bench --bench coach -- GAMES SEED` plays other games.

use std::collections::BTreeMap;

use cpu_time::ProcessTime;
use giga_reversi::engine::{Color, Engine, Game, Level, Move, Position};
use giga_reversi::workshop::review::{
    Brain, Effort, Flaw, Job, Listener, Question, Report, Review, reasons,
};

const GAMES: u64 = 60;
/// The reasons were not tuned on the games of this seed.
const SEED: u64 = 1990;
/// Random moves keep the first levels, which draw no lots, from playing one game over and over.
const RANDOM_PLIES: usize = 2;

#[derive(Default)]
struct Tally {
    named: usize,
    holds: usize,
    /// With the played and the best move swapped.
    holds_swapped: usize,
}

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (games, seed) = (numbers.next().unwrap_or(GAMES), numbers.next().unwrap_or(SEED));
    let mut brain = Brain::new(1);
    let cold = glance(&mut brain, Position::OTHELLO);
    let (mut engine, mut warm) = (Engine::new(), 0.0_f64);
    let (mut kinds, mut any) = (BTreeMap::<Flaw, Tally>::new(), Tally::default());
    let (mut mistakes, mut praised, mut turns, mut times) = (0, 0, [0, 0], Vec::new());
    for number in 0..games {
        let game = game(&mut engine, number, seed);
        let started = ProcessTime::now();
        // The study board has every move of every position glanced at before it studies the game.
        warm = game.positions().map(|position| glance(&mut brain, position)).fold(warm, f64::max);
        let mut reviewer = Reviewer(Review::new(&game));
        brain.run(&Job::Review(reviewer.0.open_questions(Effort::Study).collect()), &mut reviewer);
        let review = reviewer.0;
        for (_, verdict) in review.verdicts().filter(|(_, verdict)| verdict.is_mistake()) {
            let (played, best) = (&verdict.played.line, &verdict.best.line);
            let found = reasons(verdict.position, played, best);
            let swapped = reasons(verdict.position, best, played);
            found.iter().take(1).for_each(|it| kinds.entry(it.flaw).or_default().named += 1);
            found.iter().for_each(|it| kinds.entry(it.flaw).or_default().holds += 1);
            swapped.iter().for_each(|it| kinds.entry(it.flaw).or_default().holds_swapped += 1);
            mistakes += 1;
            any.named += usize::from(!found.is_empty());
            any.holds_swapped += usize::from(!swapped.is_empty());
        }
        times.push((started.elapsed().as_secs_f64(), game.clone()));
        praised += (0..game.moves().len()).filter_map(|ply| review.praise(ply)).count();
        if let Some(verdict) = review.turning_point().and_then(|ply| review.verdict(ply)) {
            turns[usize::from(verdict.reason().is_some())] += 1;
        }
    }

    println!("{games} games, {mistakes} mistakes, {praised} moves praised");
    println!("kind           named   holds  swapped  ratio");
    any.holds = any.named;
    for (kind, tally) in kinds.iter().map(|(flaw, it)| (flaw.id(), it)).chain([("any", &any)]) {
        let Tally { named, holds, holds_swapped } = *tally;
        let share = 100.0 * named as f64 / f64::from(mistakes);
        let ratio = holds_swapped as f64 / holds as f64;
        println!("{kind:14} {share:4.1}% {holds:7} {holds_swapped:8} {ratio:6.2}");
    }
    println!("turning points: {} by an idea, {} by their two lines", turns[1], turns[0]);
    println!("first values: {cold:.1} ms with the engine's start, then at most {warm:.1} ms");
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ((median, _), (slowest, game)) = (&times[times.len() / 2], &times[times.len() - 1]);
    println!("a whole review: median {median:.2} s, slowest {slowest:.2} s of CPU time");
    let squares = game.moves().iter().filter_map(|played| Some(played.square()?.to_string()));
    println!("the slowest: {}", squares.collect::<String>());
}

/// The milliseconds of CPU time until every move of `position` has its first value.
fn glance(brain: &mut Brain, position: Position) -> f64 {
    let (started, moves) = (ProcessTime::now(), position.legal_moves().map(Move::Place));
    let job = Job::Answer(Question::about(position, moves, Effort::Glance).collect());
    brain.run(&job, &mut Reviewer(Review::new(&Game::new(position))));
    started.elapsed().as_secs_f64() * 1000.0
}

/// Goes through the pairs of levels from `giga1` to `giga4.5`.
fn game(engine: &mut Engine, number: u64, seed: u64) -> Game {
    let is_lower = |level: &Level| (Level::Giga1..=Level::Giga4Half).contains(level);
    let levels: Vec<_> = Level::all().filter(is_lower).collect();
    let mut game = Game::new(Position::OTHELLO);
    loop {
        let (position, ply) = (game.position(), game.moves().len());
        let level = match position.to_move() {
            _ if ply < RANDOM_PLIES => Level::Random,
            Color::Black => levels[number as usize % levels.len()],
            Color::White => levels[number as usize / levels.len() % levels.len()],
        };
        let seed = seed << 32 | number << 8 | ply as u64;
        let Some(chosen) = engine.choose_move(position, level, seed) else { return game };
        game.play(chosen).expect("the levels play legal moves");
    }
}

struct Reviewer(Review);

impl Listener for Reviewer {
    fn now(&self) -> f64 {
        0.0
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        self.0.notebook.hear(&report);
    }
}
