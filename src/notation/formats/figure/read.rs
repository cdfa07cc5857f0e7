//! Reads one diagram or score sheet.

use super::caption::{marked_turn, stated_turn, turn_below};
use super::cells::{Cell, Spacing};
use super::frame::{Frame, frames, is_header, next_line};
use super::replay;
use crate::engine::{Color, Game, Position};
use crate::notation::reading::error::Fault;
use crate::notation::syntax::typing::is_line_end;

/// So many lines with words, above or below a diagram, may be its caption.
const CAPTION_LINES: usize = 3;
/// A frame with so many good rows is a board with a slip in the others.
const CONVINCING_ROWS: usize = 5;

pub struct Figure<'a> {
    pub game: Result<Game, Fault>,
    /// Nothing says whose turn it is, and it matters.
    pub is_turn_assumed: bool,
    /// The rows, with whatever stands beside them.
    pub lines: [&'a str; 8],
    /// The text after them.
    pub rest: &'a str,
    /// How much of that is its caption, in bytes.
    pub caption_length: usize,
}

/// The figure that begins with the first line of `text`. The lines `before` it belong to no other.
pub fn read<'a>(text: &'a str, before: &str) -> Option<Figure<'a>> {
    frames(text).find_map(|frame| {
        let mut figure = Figure {
            game: game_in(&frame)?,
            is_turn_assumed: false,
            lines: frame.rows.map(|row| row.line),
            rest: frame.rest,
            caption_length: 0,
        };
        if let Ok(game) = &figure.game
            && game.moves().is_empty()
        {
            let position = game.start();
            let stated = find_turn(&mut figure, text, before);
            let side = stated.unwrap_or_else(|| replay::likely_turn(position));
            figure.is_turn_assumed =
                stated.is_none() && !position.is_over() && position != Position::OTHELLO;
            figure.game = Ok(Game::new(position.with_to_move(side)));
        }
        Some(figure)
    })
}

/// The first spacing that makes sense of the rows, or else the fault of the first that cuts them.
fn game_in(frame: &Frame) -> Option<Result<Game, Fault>> {
    let mut fault = None;
    for spacing in Spacing::ALL {
        match spacing.cut(frame).and_then(|cells| game_of(&cells, spacing, frame)) {
            Some(Ok(game)) => return Some(Ok(game)),
            Some(Err(found)) => fault = fault.or(Some(found)),
            None => {}
        }
    }
    let is_convincing = |spacing: Spacing| {
        (0..8).filter_map(|row| spacing.cut_row(frame, row)).count() >= CONVINCING_ROWS
    };
    let is_mistyped = || frame.columns.is_some() && Spacing::ALL.into_iter().any(is_convincing);
    fault.or_else(|| is_mistyped().then_some(Fault::BadBoard)).map(Err)
}

/// `None` for cells that show no Reversi, as those of any table of numbers.
fn game_of(cells: &[Cell], spacing: Spacing, frame: &Frame) -> Option<Result<Game, Fault>> {
    let centre = !Position::OTHELLO.empties();
    if centre.into_iter().any(|square| replay::is_numbered(&cells[square.index()])) {
        return None;
    }
    if cells.iter().any(replay::is_numbered) {
        let beside = Spacing::Words.cut(frame).and_then(|cells| replay::discs(&cells).ok());
        return Some(replay::game(cells, beside));
    }
    let position = replay::discs(cells).ok()?;
    // Pasting may shift the line of letters, and the centre shows that it did.
    let is_shifted = spacing == Spacing::Aligned && !(position.empties() & centre).is_empty();
    let has_coordinates = frame.is_labelled || frame.columns.is_some();
    let has_discs = |color| position.count(color) > 0;
    let is_board = match has_coordinates {
        true => Color::ALL.into_iter().any(has_discs),
        false => Color::ALL.into_iter().all(has_discs),
    };
    (is_board && !is_shifted).then(|| Ok(Game::new(position)))
}

/// Looks beside the board, then above it, then below.
fn find_turn(figure: &mut Figure, text: &str, before: &str) -> Option<Color> {
    let header = next_line(text).map(|(line, _)| line);
    let beside = figure.lines.into_iter().chain(header).find_map(stated_turn);
    let above = before.rsplit(is_line_end).filter(|line| line.contains(char::is_alphanumeric));
    let found = beside.or_else(|| marked_turn(&figure.lines));
    found.or_else(|| above.take(CAPTION_LINES).find_map(stated_turn)).or_else(|| {
        let below = std::iter::successors(next_line(figure.rest), |(_, rest)| next_line(rest));
        let below = below.take(3 * CAPTION_LINES).filter(|(line, _)| !line.trim().is_empty());
        let mut below = below.filter(|(line, _)| !is_header(line)).take(CAPTION_LINES);
        let (side, rest) = below.find_map(|(line, rest)| Some((turn_below(line)?, rest)))?;
        figure.caption_length = figure.rest.len() - rest.len();
        Some(side)
    })
}
