//! The coach on games between our levels: how many mistakes get a reason and the control on each
//! kind, which lessons the losers get, how the judge's verdicts stand up to the solver, and the time.
//!
//! `cargo bench --bench coach -- GAMES SEED` plays other games.

use std::collections::BTreeMap;

use cpu_time::ProcessTime;
use giga_reversi::engine::Level::{self, *};
use giga_reversi::engine::{Color, Engine, Game, Move, Position};
use giga_reversi::workshop::review::{
    Brain, Effort, Flaw, Job, Listener, Notebook, Question, Report, Review, reasons,
};

/// Of each of the four kinds.
const GAMES: u64 = 34;
/// Nothing was tuned on the games of this seed.
const SEED: u64 = 1990;
/// Random moves keep the first levels, which draw no lots, from playing one game over and over.
const RANDOM_PLIES: usize = 2;

const LOWER: &[Level] = &[Giga1, Giga2, Giga2Half, Giga3, Giga3Half, Giga4, Giga4Half];
const CLUB: &[Level] = &[Giga5, Giga5Half, Giga6, Giga7];
const HABITS: &[Level] = &[Giga2Half, Giga3Half, Giga4Half, Giga5Half];

struct Studied {
    levels: [Level; 2],
    game: Game,
    review: Review,
    /// CPU seconds until the loser's lesson is there, and until the whole game is studied.
    seconds: [f64; 2],
}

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
    let (mut engine, mut brain) = (Engine::new(), Brain::new(1));
    let mut play = |kind: u64, ones: &[Level], others: &[Level]| -> Vec<Studied> {
        let study = |number: u64| {
            let pair = (seed * games + number) as usize / 2;
            let mut levels = [ones[pair % ones.len()], others[pair / ones.len() % others.len()]];
            levels.rotate_left(number as usize % 2);
            study(&mut brain, levels, game(&mut engine, levels, (seed << 2 | kind) << 16 | number))
        };
        (0..games).map(study).collect()
    };
    let (lower, club) = (play(0, LOWER, LOWER), play(1, CLUB, CLUB));
    let (greedy, habits) = (play(2, &[Greedy], &LOWER[2..6]), play(3, HABITS, &[Giga5, Giga6]));
    report_reasons("giga1 to giga4.5", &lower);
    report_reasons("giga5 to giga7", &club);
    report_lessons(Greedy, &greedy);
    HABITS.iter().for_each(|&level| report_lessons(level, &habits));
    let all: Vec<_> = [&lower, &club, &greedy, &habits].into_iter().flatten().collect();
    for (index, what) in ["the loser's review", "the whole analysis"].into_iter().enumerate() {
        let mut times = all.clone();
        times.sort_by(|a, b| a.seconds[index].total_cmp(&b.seconds[index]));
        let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]];
        let squares = slowest.game.moves().iter().filter_map(|it| Some(it.square()?.to_string()));
        let (median, most) = (median.seconds[index], slowest.seconds[index]);
        println!(
            "{what}: median {median:.2} s, slowest {most:.2} s, {}",
            squares.collect::<String>()
        );
    }
    report_verdicts(&mut engine, &mut brain, &[lower, club]);
}

fn report_reasons(name: &str, games: &[Studied]) {
    let (mut kinds, mut any) = (BTreeMap::<Flaw, Tally>::new(), Tally::default());
    let verdicts = games.iter().flat_map(|it| it.review.verdicts()).map(|(_, verdict)| verdict);
    let mistakes: Vec<_> = verdicts.filter(|verdict| verdict.is_mistake()).collect();
    for verdict in &mistakes {
        let (played, best) = (&verdict.played.line, &verdict.best.line);
        let (found, swapped) =
            (reasons(verdict.position, played, best), reasons(verdict.position, best, played));
        found.iter().take(1).for_each(|it| kinds.entry(it.flaw).or_default().named += 1);
        found.iter().for_each(|it| kinds.entry(it.flaw).or_default().holds += 1);
        swapped.iter().for_each(|it| kinds.entry(it.flaw).or_default().holds_swapped += 1);
        any.named += usize::from(!found.is_empty());
        any.holds_swapped += usize::from(!swapped.is_empty());
    }
    println!("{name}: {} games, {} mistakes", games.len(), mistakes.len());
    println!("kind           named   holds  swapped  ratio");
    any.holds = any.named;
    for (kind, tally) in kinds.iter().map(|(flaw, it)| (flaw.id(), it)).chain([("any", &any)]) {
        let Tally { named, holds, holds_swapped } = *tally;
        let share = 100.0 * named as f64 / mistakes.len() as f64;
        let ratio = holds_swapped as f64 / holds as f64;
        println!("{kind:14} {share:4.1}% {holds:7} {holds_swapped:8} {ratio:6.2}");
    }
}

fn report_lessons(level: Level, games: &[Studied]) {
    let (mut lessons, mut losses, mut early) = (BTreeMap::<String, usize>::new(), 0, 0);
    for Studied { levels, game, review, .. } in games {
        let loser = game.position().leader().map(|winner| !winner);
        let Some(loser) = loser.filter(|&it| levels[usize::from(it == Color::White)] == level)
        else {
            continue;
        };
        let lesson =
            review.lesson(loser).map(|it| format!("{} ({})", it.idea().id(), it.fault.id()));
        *lessons.entry(lesson.unwrap_or_else(|| "none".into())).or_default() += 1;
        early += usize::from(review.turning_point().is_some_and(|it| review.move_number(it) <= 10));
        losses += 1;
    }
    println!("{level}: {losses} losses, {early} turn in the first ten moves; {lessons:?}");
}

/// The judge on any legal move with 21 empty squares or fewer, beside the solver's cost of it.
fn report_verdicts(engine: &mut Engine, brain: &mut Brain, kinds: &[Vec<Studied>]) {
    // By whether the verdict is exact: all, mistakes, mistakes that lose nothing, and wrong costs.
    let mut tallies = [[0; 4]; 2];
    for (number, Studied { game, .. }) in kinds.iter().flatten().enumerate() {
        let is_late = |at: &Position| at.empties().len() <= 21 && at.legal_moves().len() > 1;
        let late = game.positions().filter(is_late).skip(number % 2).step_by(2);
        for position in late {
            let played = Move::Place(
                position.legal_moves().nth(number % position.legal_moves().len()).unwrap(),
            );
            let mut notebook = Notebook::default();
            answer(
                brain,
                Question::about(position, [played], Effort::Study).collect(),
                &mut notebook,
            );
            let verdict = notebook.verdict(position, played).unwrap();
            let [before, after] =
                [position, position.play(played).unwrap()].map(|it| engine.solve(it).score);
            let cost = before.whole_discs() + after.whole_discs();
            let counts = [
                true,
                verdict.is_mistake(),
                verdict.is_mistake() && cost == 0,
                verdict.cost() != cost,
            ];
            let tally = &mut tallies[usize::from(verdict.value.is_exact)];
            tally.iter_mut().zip(counts).for_each(|(sum, counts)| *sum += usize::from(counts));
        }
    }
    for (name, [all, mistakes, unjust, off]) in ["estimated", "exact"].into_iter().zip(tallies) {
        println!(
            "{all} {name} verdicts: {mistakes} mistakes, {unjust} of them perfect; {off} costs differ"
        );
    }
}

fn game(engine: &mut Engine, levels: [Level; 2], seed: u64) -> Game {
    let mut game = Game::new(Position::OTHELLO);
    loop {
        let (position, ply) = (game.position(), game.moves().len());
        let level = if ply < RANDOM_PLIES {
            Random
        } else {
            levels[usize::from(position.to_move() == Color::White)]
        };
        let Some(chosen) = engine.choose_move(position, level, seed << 8 | ply as u64) else {
            return game;
        };
        game.play(chosen).expect("the levels play legal moves");
    }
}

fn study(brain: &mut Brain, levels: [Level; 2], game: Game) -> Studied {
    let (started, mut review) = (ProcessTime::now(), Review::new(&game));
    let loser = game.position().leader().map_or(Color::Black, |winner| !winner);
    answer(brain, review.open_questions_of(loser), &mut review.notebook);
    std::hint::black_box((review.lesson(loser), review.moments(loser)));
    let first = started.elapsed().as_secs_f64();
    answer(brain, review.open_questions(Effort::Study).collect(), &mut review.notebook);
    Studied { levels, game, review, seconds: [first, started.elapsed().as_secs_f64()] }
}

fn answer(brain: &mut Brain, questions: Vec<Question>, notebook: &mut Notebook) {
    brain.run(&Job::Answer(questions), &mut Scribe(notebook));
}

struct Scribe<'a>(&'a mut Notebook);

impl Listener for Scribe<'_> {
    fn now(&self) -> f64 {
        0.0
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        self.0.hear(&report);
    }
}
