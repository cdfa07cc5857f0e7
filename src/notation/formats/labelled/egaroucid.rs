//! Egaroucid's saved game: for each number of discs, the board and the move that led to it.

use serde_json::{Map, Value};

use crate::engine::{Color, Game, Position, Square, SquareSet};
use crate::notation::reading::error::Fault;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::syntax::token::Token;

/// `None` for another kind of object.
pub fn read(object: &Map<String, Value>) -> Option<Result<Scoresheet, Fault>> {
    let mut nodes = (0..=64).filter_map(|discs: u8| object.get(&discs.to_string()));
    let first = nodes.next().filter(|node| node.get("board_player").is_some())?;
    Some(replay(first, nodes))
}

fn replay<'a>(first: &Value, rest: impl Iterator<Item = &'a Value>) -> Result<Scoresheet, Fault> {
    let mut game = Game::new(position(first).ok_or(Fault::BadBoard)?);
    for node in rest {
        // It counts squares from h8, and has none where the board was edited.
        let index = number(&node["policy"]).and_then(|it| 63_u64.checked_sub(it));
        let square = index.and_then(|it| Square::from_index(it as usize));
        Token::Move(square.ok_or(Fault::LateSetup)?.into()).play(&mut game)?;
        let shown = position(node).ok_or(Fault::BadBoard)?;
        if shown != game.position().with_to_move(shown.to_move()) {
            return Err(Fault::LateSetup);
        }
    }
    Ok(Scoresheet::new(game))
}

fn position(node: &Value) -> Option<Position> {
    let discs = |key: &str| Some(SquareSet::from_bits(number(&node[key])?.reverse_bits()));
    let (mover, other) = (discs("board_player")?, discs("board_opponent")?);
    match number(&node["player"])? {
        0 => Position::from_discs(mover, other, Color::Black),
        _ => Position::from_discs(other, mover, Color::White),
    }
}

/// A tool that has no room for 64 bits writes them with a sign, or as text.
fn number(value: &Value) -> Option<u64> {
    let signed = || value.as_i64().map(i64::cast_unsigned);
    value.as_u64().or_else(signed).or_else(|| value.as_str()?.parse().ok())
}
