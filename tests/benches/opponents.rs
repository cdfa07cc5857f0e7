//! Whether the opponents' habits show in their moves, and whether the tips against them help.

use std::iter::successors;

use giga_reversi::engine::{Color, Engine, Level, Move, Position, Square, SquareSet};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

const GAMES_FOR_HABITS: usize = 60;
const GAMES_FOR_TIPS: usize = 1000;
/// Habits and tips are about the part of the game before the last squares are counted out.
const ENDGAME: usize = 10;

fn main() {
    habits();
    tips();
}

/// A figure of a move, or `None` where the position leaves no choice in the matter.
type Mark = fn(Position, Square) -> Option<f64>;

const HABITS: [(Level, &str, Mark); 4] = [
    (Level::Giga2Half, "discs turned a move", |at, square| Some(at.flips(square).len() as f64)),
    (Level::Giga3Half, "% on an edge", |at, square| percent_in(sides(), at, square)),
    (Level::Giga4Half, "% beside a corner", |at, square| {
        percent_in(around(SquareSet::CORNERS), at, square)
    }),
    (Level::Giga5Half, "% on an edge", |at, square| percent_in(sides(), at, square)),
];

/// Shows the same positions to each level with a habit and to its two neighbours.
fn habits() {
    let (mut engine, mut rng) = (Engine::new(), StdRng::seed_from_u64(0));
    let mut positions = Vec::new();
    for _ in 0..GAMES_FOR_HABITS {
        let game = game(|at| engine.choose_move(at, Level::Giga4, rng.random()));
        positions.extend(game.filter(|at| at.empties().len() > ENDGAME));
    }
    for (owner, figure, mark) in HABITS {
        print!("{figure:20}");
        let below = Level::all().rfind(|&level| level < owner);
        for level in Level::all().filter(|&level| Some(level) >= below).take(3) {
            let marks = positions
                .iter()
                .filter_map(|&at| mark(at, engine.choose_move(at, level, rng.random())?.square()?));
            print!("{level:>9} {:4.1}", mean(&marks.collect::<Vec<_>>()));
        }
        println!();
    }
}

fn percent_in(squares: SquareSet, position: Position, square: Square) -> Option<f64> {
    let can_play = |squares: SquareSet| !(position.legal_moves() & squares).is_empty();
    (can_play(squares) && can_play(!squares)).then(|| 100.0 * f64::from(squares.contains(square)))
}

/// How well a move follows a piece of advice, on a scale where 1 is a clear difference.
type Advice = fn(Position, Square) -> f64;

/// Learned against the first three levels. From then on they outweigh any tip.
const LESSONS: [Advice; 3] = [take_corners, keep_off_empty_corners, open_no_corner];
const LESSON_WEIGHT: f64 = 3.0;
/// By up to how much the pupil misjudges a move, either way.
const BLUR: f64 = 1.0 / 6.0;

/// What each level's tip in `assets/text/*/cast.txt` advises. The tips against the strongest
/// four say how those play, and advise no kind of move.
const TIPS: [(Level, &[Advice]); 12] = [
    (Level::Random, &[take_corners, keep_off_empty_corners]),
    (Level::Greedy, &[take_corners, open_no_corner]),
    (Level::Giga1, &[keep_off_empty_corners]),
    (Level::Giga2, &[leave_few_moves]),
    (Level::Giga2Half, &[keep_more_moves]),
    (Level::Giga3, &[turn_inner_discs]),
    (Level::Giga3Half, &[keep_more_moves]),
    (Level::Giga4, &[turn_inner_discs, leave_few_moves]),
    (Level::Giga4Half, &[leave_few_moves_away_from_corners]),
    (Level::Giga5, &[keep_more_moves]),
    (Level::Giga5Half, &[take_safe_edges, turn_inner_discs]),
    (Level::Giga6, &[turn_inner_discs, keep_more_moves]),
];

fn take_corners(_: Position, square: Square) -> f64 {
    SquareSet::CORNERS.contains(square).into()
}

fn keep_off_empty_corners(position: Position, square: Square) -> f64 {
    -f64::from(beside_empty_corners(position).contains(square))
}

fn open_no_corner(position: Position, square: Square) -> f64 {
    -f64::from(!(replies(position, square) & SquareSet::CORNERS).is_empty())
}

fn take_safe_edges(position: Position, square: Square) -> f64 {
    f64::from((sides() & !beside_empty_corners(position)).contains(square)) / 3.0
}

fn turn_inner_discs(position: Position, square: Square) -> f64 {
    (position.flips(square) & around(after(position, square).empties())).len() as f64 / -6.0
}

fn leave_few_moves(position: Position, square: Square) -> f64 {
    replies(position, square).len() as f64 / -6.0
}

fn leave_few_moves_away_from_corners(position: Position, square: Square) -> f64 {
    (replies(position, square) & !around(SquareSet::CORNERS)).len() as f64 / -6.0
}

fn keep_more_moves(position: Position, square: Square) -> f64 {
    let own = after(position, square).with_to_move(position.to_move()).legal_moves();
    (own.len() as f64 - replies(position, square).len() as f64) / 8.0
}

/// Lets a pupil play each level, first without its tip and then with it.
fn tips() {
    for (level, tip) in TIPS {
        print!("against {level:8}");
        let lessons = if level > Level::Giga1 { &LESSONS[..] } else { &[] };
        for (words, tip) in [("without the tip", &[][..]), ("with it", tip)] {
            let leads = Pupil { lessons, tip }.final_leads(level);
            let points: Vec<_> =
                leads.iter().map(|lead| 50.0 + 50.0 * lead.clamp(-1.0, 1.0)).collect();
            print!("  {words} {:4.1}%, {:+5.1} discs", mean(&points), mean(&leads));
        }
        println!();
    }
}

/// Knows nothing of the game but the advice that it was given.
struct Pupil {
    lessons: &'static [Advice],
    tip: &'static [Advice],
}

impl Pupil {
    fn final_leads(&self, level: Level) -> Vec<f64> {
        let (mut engine, mut rng) = (Engine::new(), StdRng::seed_from_u64(1));
        let final_lead = |side: Color| {
            let game = game(|at| match at.to_move() == side {
                true => self.choose(at, &mut rng),
                false => engine.choose_move(at, level, rng.random()),
            });
            let score = game.last().expect("a game has a start").final_score();
            f64::from(score[side]) - f64::from(score[!side])
        };
        Color::ALL.into_iter().cycle().take(GAMES_FOR_TIPS).map(final_lead).collect()
    }

    fn choose(&self, position: Position, rng: &mut impl Rng) -> Option<Move> {
        let tip = if position.empties().len() > ENDGAME { self.tip } else { &[] };
        let appeals = position.legal_moves().map(|square| {
            let sum = |all: &[Advice]| all.iter().map(|it| it(position, square)).sum::<f64>();
            let error = BLUR * (rng.random::<f64>() - rng.random::<f64>());
            (LESSON_WEIGHT * sum(self.lessons) + sum(tip) + error, square)
        });
        let best = appeals.max_by(|one, two| one.0.total_cmp(&two.0));
        best.map(|(_, square)| square.into()).or(position.must_pass().then_some(Move::Pass))
    }
}

fn game(mut choose: impl FnMut(Position) -> Option<Move>) -> impl Iterator<Item = Position> {
    successors(Some(Position::OTHELLO), move |&at| at.play(choose(at)?).ok())
}

fn after(position: Position, square: Square) -> Position {
    position.play(square.into()).expect("the move is legal")
}

fn replies(position: Position, square: Square) -> SquareSet {
    after(position, square).legal_moves()
}

fn beside_empty_corners(position: Position) -> SquareSet {
    around(SquareSet::CORNERS & position.empties())
}

/// The edges without the corners.
fn sides() -> SquareSet {
    SquareSet::EDGES & !SquareSet::CORNERS
}

/// The squares that touch one of `squares`.
fn around(squares: SquareSet) -> SquareSet {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let bits = squares.bits();
    let row = bits | bits << 1 & !COLUMN_A | (bits & !COLUMN_A) >> 1;
    SquareSet::from_bits((row | row << 8 | row >> 8) & !bits)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
