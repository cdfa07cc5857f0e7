//! Two levels play a game, and the solver says how it should end.
//!
//! `cargo run --release --no-default-features --example play`

use giga_reversi::engine::{ByColor, Engine, Game, IllegalMove, Level, Position};

const SOLVE_AT_EMPTIES: usize = 16;

fn main() -> Result<(), IllegalMove> {
    let levels = ByColor { black: Level::Giga7, white: Level::Giga6 };
    let mut engine = Engine::new();
    let mut game = Game::new(Position::OTHELLO);

    for seed in 0.. {
        let position = game.position();
        let side = position.to_move();
        let Some(chosen) = engine.choose_move(position, levels[side], seed) else { break };
        if position.empties().len() == SOLVE_AT_EMPTIES {
            println!("With perfect play, {side} ends at {}.", engine.solve(position).score);
        }
        println!("{side} plays {chosen}.");
        game.play(chosen)?;
    }

    let score = game.position().final_score();
    println!("Black {}, White {}.", score.black, score.white);
    Ok(())
}
