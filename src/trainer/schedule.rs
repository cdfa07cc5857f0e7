//! The rounds of training. Each plays games with the weights of the round before.

use super::self_play::Skill;

#[derive(Clone, Copy)]
pub struct Round {
    /// Thousands of games.
    pub batches: usize,
    pub skill: Skill,
    /// How many rounds' games to learn from, this one's included.
    pub memory: usize,
    pub passes: usize,
}

const fn round(batches: usize, skill: (u32, u32, f32), memory: usize, passes: usize) -> Round {
    let (depth, exact_from, hindsight) = skill;
    Round { batches, skill: Skill { depth, exact_from, hindsight }, memory, passes }
}

/// At first only the results of games are worth anything. As the evaluation learns, the games
/// get better, their searches count for more, and older games stay useful for longer.
pub const ROUNDS: &[Round] = &[
    round(10, (1, 6, 1.0), 1, 1),
    round(10, (1, 6, 1.0), 1, 1),
    round(10, (1, 7, 0.97), 1, 1),
    round(15, (1, 8, 0.95), 1, 2),
    round(15, (2, 8, 0.95), 1, 2),
    round(20, (2, 8, 0.93), 1, 2),
    round(40, (2, 9, 0.9), 2, 2),
    round(80, (3, 10, 0.88), 2, 2),
    round(120, (4, 11, 0.85), 2, 2),
    round(150, (4, 12, 0.8), 3, 2),
    round(80, (4, 12, 0.75), 4, 6),
];
