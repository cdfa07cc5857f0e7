//! The position and the moves that the cells of a board show.

use super::cells::Cell;
use crate::engine::{Color, Game, Move, Position, Square};
use crate::notation::formats::board_string;
use crate::notation::reading::error::Fault;
use crate::notation::syntax::token::Token;

pub fn is_numbered(cell: &Cell) -> bool {
    matches!(cell, Cell::Number(1..))
}

/// The discs that the cells show, with Black to move.
pub fn discs(cells: &[Cell]) -> Result<Position, Fault> {
    let stars_are_black = !cells.contains(&Cell::Disc(Color::Black));
    let zeros_are_white =
        !cells.iter().any(|it| is_numbered(it) || *it == Cell::Disc(Color::White));
    let disc = |cell: &Cell| match *cell {
        Cell::Disc(color) => Some(color),
        Cell::Star if stars_are_black => Some(Color::Black),
        Cell::Number(0) if zeros_are_white => Some(Color::White),
        _ => None,
    };
    board_string::position(&cells.iter().map(disc).collect::<Vec<_>>(), Color::Black)
}

/// The side whose turn it is if nobody has passed, unless that side cannot move.
pub fn likely_turn(position: Position) -> Color {
    let side = Color::ALL[position.empties().len() % 2];
    if position.with_to_move(side).must_pass() { !side } else { side }
}

/// Plays a score sheet's moves. It does not say who begins, and people fill in its centre in any
/// way, so each possible start is tried. One that leads to the `outcome` printed beside it wins.
pub fn game(cells: &[Cell], outcome: Option<Position>) -> Result<Game, Fault> {
    let numbers = cells.iter().zip(Square::all()).filter_map(|(cell, square)| match *cell {
        Cell::Number(number @ 1..) => Some((usize::from(number), square)),
        _ => None,
    });
    let mut moves: Vec<_> = numbers.collect();
    moves.sort_by_cached_key(|&numbered| numbered);
    let shown = discs(cells)?;
    let is_drawn = Color::ALL.iter().all(|&color| shown.count(color) > 0);
    let is_centre = shown.empties() == Position::OTHELLO.empties();
    let side = likely_turn(shown);
    let starts = [
        is_drawn.then_some(shown.with_to_move(side)),
        is_drawn.then_some(shown.with_to_move(!side)),
        (!is_drawn || is_centre).then_some(Position::OTHELLO),
    ];
    let mut tries: Vec<_> = starts.into_iter().flatten().map(|it| replay(it, &moves)).collect();
    let rank = |(game, fault): &(Game, Option<Fault>)| {
        let is_outcome = outcome == Some(game.position().with_to_move(Color::Black));
        (
            fault.is_some(),
            game.position().empties().len(),
            !is_outcome,
            game.start().to_move() != side,
        )
    };
    tries.sort_by_cached_key(rank);
    let (game, fault) = tries.swap_remove(0);
    fault.map_or(Ok(game), Err)
}

/// As far as it goes. The numbers may count passes, and the moves that led to the start.
fn replay(start: Position, moves: &[(usize, Square)]) -> (Game, Option<Fault>) {
    let mut game = Game::new(start);
    let played_before = Position::OTHELLO.empties().len().saturating_sub(start.empties().len());
    let mut due = moves.first().map(|it| it.0).filter(|&it| it == played_before + 1).unwrap_or(1);
    for (index, &(number, square)) in moves.iter().enumerate() {
        if number == due + 1 && game.play(Move::Pass).is_ok() {
            due += 1;
        }
        let is_repeated = moves.get(index + 1).is_some_and(|next| next.0 == number);
        let outcome = match number != due || is_repeated {
            true => Err(Fault::BadSheet { number: due }),
            false => Token::Move(square.into()).play(&mut game),
        };
        if let Err(fault) = outcome {
            return (game, Some(fault));
        }
        due += 1;
    }
    (game, None)
}
