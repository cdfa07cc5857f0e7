//! Games of the engine against itself, turned into labelled boards.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

use crate::engine::eval::Network;
use crate::engine::rules::board::Board;
use crate::engine::rules::score::DISC;
use crate::engine::search::{Horizon, Search};
use crate::engine::{Position, SquareSet};

const GAMES_PER_BATCH: usize = 1000;
const TABLE_BYTES: usize = 1 << 18;
/// How often a side that is not behind plays any move at all. A search meets many bad moves, so
/// the evaluation must know them; leaving them to the leader keeps the game close.
const SLIP_CHANCE: f64 = 0.12;
const LONGEST_RANDOM_OPENING: u32 = 14;
/// Games are random for longer now and then, to show the evaluation lopsided boards.
const WILD_GAME_CHANCE: f64 = 0.06;
const LONGEST_WILD_OPENING: u32 = 50;
/// How often a game starts from a given board, if there are any, and not from random moves.
const GIVEN_START_CHANCE: f64 = 0.6;
/// Boards with fewer empty squares are mostly solved, not judged, so only a share of them is kept.
const ALL_KEPT_FROM: u32 = 9;
const LATE_SHARE: f64 = 0.125;

/// A board with the mover's expected lead, in steps.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub score: i16,
}

pub type PackedSample = [u8; Sample::BYTES];

impl Sample {
    pub const BYTES: usize = 18;

    pub fn to_bytes(self) -> [u8; Sample::BYTES] {
        let mut bytes = [0; _];
        bytes[..8].copy_from_slice(&self.board.mover.to_le_bytes());
        bytes[8..16].copy_from_slice(&self.board.other.to_le_bytes());
        bytes[16..].copy_from_slice(&self.score.to_le_bytes());
        bytes
    }

    #[inline(always)]
    pub fn from_bytes(bytes: &[u8; Sample::BYTES]) -> Sample {
        let (words, score) = bytes.as_chunks();
        let board =
            Board { mover: u64::from_le_bytes(words[0]), other: u64::from_le_bytes(words[1]) };
        Sample { board, score: i16::from_le_bytes([score[0], score[1]]) }
    }
}

/// How well the games are played.
#[derive(Clone, Copy)]
pub struct Skill {
    pub depth: u32,
    /// Boards with this many empty squares or fewer are solved.
    pub exact_from: u32,
    /// The share of a label that comes from later in the game, not from the board's own search.
    pub hindsight: f32,
}

struct Turn {
    board: Board,
    score: i32,
    /// Whether the next turn follows from best play, and so says something about this one.
    is_continued: bool,
}

/// A thousand games' labelled boards, as they are kept in a file.
pub fn play_batch(network: &Network, skill: Skill, starts: &[Board], seed: u64) -> Vec<u8> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut search = Search::new(network, TABLE_BYTES, 1);
    let games = (0..GAMES_PER_BATCH).flat_map(|_| {
        let start = draw_start(starts, &mut rng);
        play_game(&mut search, skill, start, &mut rng)
    });
    let samples: Vec<_> = games.collect();
    let is_kept = |sample: &Sample| {
        sample.board.empty_count() >= ALL_KEPT_FROM || rng.random_bool(LATE_SHARE)
    };
    samples.into_iter().filter(is_kept).flat_map(Sample::to_bytes).collect()
}

/// A board to start from, and the empty squares that are left when its random moves end.
fn draw_start(starts: &[Board], rng: &mut impl Rng) -> (Board, u32) {
    if let Some(&board) = starts.choose(rng).filter(|_| rng.random_bool(GIVEN_START_CHANCE)) {
        return (board, board.empty_count());
    }
    let start = if rng.random_bool(0.2) { Position::GIGA } else { Position::OTHELLO };
    let longest = if rng.random_bool(WILD_GAME_CHANCE) {
        LONGEST_WILD_OPENING
    } else {
        LONGEST_RANDOM_OPENING
    };
    (start.board(), 60 - rng.random_range(1..=longest))
}

/// Plays one game and labels its boards.
fn play_game(
    search: &mut Search,
    skill: Skill,
    start: (Board, u32),
    rng: &mut impl Rng,
) -> Vec<Sample> {
    let (mut board, random_until) = start;
    let mut turns = Vec::new();
    search.move_on();
    loop {
        let empties = board.empty_count();
        let Some(any_move) = SquareSet::from_bits(board.moves()).choose(rng) else {
            if board.after_pass().moves() == 0 {
                return label(&turns, board.final_lead() * DISC, skill.hindsight);
            }
            if empties <= random_until {
                turns.push(Turn { board, score: 0, is_continued: true });
            }
            board = board.after_pass();
            continue;
        };
        let mut square = any_move;
        if empties <= random_until {
            let is_solved = empties <= skill.exact_from;
            let goal = if is_solved { Horizon::EXACT } else { Horizon::selective(skill.depth) };
            let choice = search.choose(board, goal, &mut |_| false).expect("there is a move");
            if choice.score < 0 || !rng.random_bool(SLIP_CHANCE) {
                square = choice.square;
            }
            let is_continued = square == choice.square && !is_solved;
            turns.push(Turn { board, score: choice.score, is_continued });
        }
        board = board.after(square, board.flips(square));
    }
}

/// Carries the result back through the game, mixing in each board's own search.
fn label(turns: &[Turn], final_score: i32, hindsight: f32) -> Vec<Sample> {
    let mut score = final_score as f32;
    let samples = turns.iter().rev().map(|turn| {
        let hindsight = match turn.is_continued {
            _ if turn.board.moves() == 0 => 1.0,
            true => hindsight,
            false => 0.0,
        };
        score = hindsight * -score + (1.0 - hindsight) * turn.score as f32;
        Sample { board: turn.board, score: score.round() as i16 }
    });
    samples.collect()
}
