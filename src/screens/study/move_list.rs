//! The list of moves. A variation takes one row, and unfolds while the board is in it.

use super::sides::SMALL_DISC;
use super::state::StudyState;
use crate::coach::review::Quality;
use crate::engine::{Move, Position, Square};
use crate::notation::MoveTree;
use crate::screens::board::draw_disc;
use crate::screens::coach::words::figure;
use crate::session::Preferences;
use crate::workbench::{Align, CHAR_WIDTH, Column, LINE_HEIGHT, List, Rect, Ui, shortened};

/// Deeper variations stand no further in.
const MOST_INDENT: usize = 3;
/// In characters: where the disc lies, and where the loss and the value end.
const DISC_AT: i32 = 3;
const LOSS_END: usize = 13;
const VALUE_END: usize = 19;
/// What the frame, the scroll bar and the margins take of a row.
const ROW_MARGINS: i32 = 32;

struct Row<'a> {
    path: Vec<Square>,
    /// Before its move, and after any pass.
    position: Position,
    node: &'a MoveTree,
    /// How many variations it lies within.
    depth: usize,
    is_folded: bool,
}

/// Returns the path of the row that was picked.
pub fn show(
    ui: &mut Ui,
    preferences: Preferences,
    mut area: Rect,
    list: &mut List,
    state: &StudyState,
) -> Option<Vec<Square>> {
    let (study, turning_point) = (&state.study, state.turning_point());
    let start = Row {
        path: Vec::new(),
        position: study.start(),
        node: study.tree(),
        depth: 0,
        is_folded: false,
    };
    let mut rows = Vec::new();
    unfold(&mut rows, start, study.path());
    show_headings(ui, area.cut_top(LINE_HEIGHT + 2), state);
    list.selected = rows.iter().position(|row| row.path == study.path()).unwrap_or(0);
    let start_name = ui.language.text("study.start");
    let outcome = ui.list(area, list, &[Column::REST], rows.len(), |index| {
        let row = &rows[index];
        let text = match row.path.last() {
            Some(&square) => text(row, square, state, turning_point),
            None => format!("{start_name}  {}", row.node.note),
        };
        vec![shortened(text.trim_end().lines().next().unwrap_or(""), area.width - ROW_MARGINS)]
    });
    for &(index, place) in outcome.rows.iter().filter(|(index, _)| *index > 0) {
        let (row, is_selected) = (&rows[index], index == list.selected);
        decorate(ui, preferences, place, row, is_selected);
        if row.depth == 0 && study.departs(&row.path) {
            rule(ui, place, place.x + 2, is_selected);
        }
    }
    outcome.is_picked.then(|| rows.swap_remove(list.selected).path)
}

/// Adds `first` and the line that follows it, each move with the variations that replace it.
fn unfold<'a>(rows: &mut Vec<Row<'a>>, first: Row<'a>, open: &[Square]) {
    let (depth, mut row, mut others) = (first.depth, Some(first), Vec::new());
    while let Some(here) = row {
        let mut next = branches(&here);
        rows.push(here);
        for other in std::mem::take(&mut others) {
            let other = Row { depth: depth + 1, ..other };
            match open.starts_with(&other.path) {
                true => unfold(rows, other, open),
                false => rows.push(Row { is_folded: true, ..other }),
            }
        }
        row = (!next.is_empty()).then(|| next.remove(0));
        others = next;
    }
}

fn branches<'a>(row: &Row<'a>) -> Vec<Row<'a>> {
    let played = row.path.last().and_then(|&square| row.position.play(square.into()).ok());
    let position = played.unwrap_or(row.position);
    let position = position.play(Move::Pass).unwrap_or(position);
    let branch = |(square, node): &'a (Square, MoveTree)| {
        let path = [&row.path[..], &[*square]].concat();
        Row { path, position, node, depth: row.depth, is_folded: false }
    };
    row.node.branches.iter().map(branch).collect()
}

fn text(row: &Row, square: Square, state: &StudyState, turning_point: Option<usize>) -> String {
    let (number, indent) = (row.path.len(), 2 * row.depth.min(MOST_INDENT));
    let mut text = format!("{:indent$}{number:>2}.   {square}", "");
    if row.is_folded {
        return row.node.main_line().fold(text, |text, next| format!("{text} {next}"));
    }
    let verdict = state.analyzer.review.notebook.verdict(row.position, square.into());
    let Some(verdict) = verdict
        .filter(|_| state.attention.analyses && number > state.analyzer.review.drawn_plies())
    else {
        return format!("{text}  {}", row.node.note);
    };
    text += match verdict.quality() {
        Quality::Blunder => "??",
        Quality::Mistake => "?",
        _ => "",
    };
    let mut append = |figure: String, end: usize| {
        let width = end.saturating_sub(text.chars().count() + 1);
        text += &format!(" {figure:>width$}");
    };
    if verdict.cost() > 0 && row.depth == 0 {
        append(verdict.cost().to_string(), LOSS_END);
    }
    append(figure(verdict.value), VALUE_END);
    let star = if row.depth == 0 && turning_point == Some(number) { "★" } else { " " };
    format!("{text}{star}{}", if row.node.note.is_empty() { "" } else { "•" })
}

fn show_headings(ui: &mut Ui, area: Rect, state: &StudyState) {
    let (area, language, ink) = (area.inset(6, 0).moved(0, -1), ui.language, ui.theme.faint);
    ui.label(area, language.text("review.move"), Align::Left, ink);
    for (key, end) in [("review.cost", LOSS_END), ("review.value", VALUE_END)] {
        if state.attention.analyses {
            let cell = area.sized(end as i32 * CHAR_WIDTH, area.height);
            ui.label(cell, language.text(key), Align::Right, ink);
        }
    }
}

/// The mover's disc, and a rule down the side of each variation.
fn decorate(ui: &mut Ui, preferences: Preferences, place: Rect, row: &Row, is_selected: bool) {
    let depth = row.depth.min(MOST_INDENT) as i32;
    for level in 0..depth {
        rule(ui, place, place.x + (2 * level + 1) * CHAR_WIDTH, is_selected);
    }
    let x = place.x + (2 * depth + DISC_AT + 1) * CHAR_WIDTH;
    let cell = Rect { x, width: 2 * CHAR_WIDTH, ..place };
    draw_disc(ui, preferences, cell.centered(SMALL_DISC.0, SMALL_DISC.1), row.position.to_move());
}

fn rule(ui: &mut Ui, row: Rect, x: i32, is_selected: bool) {
    let ink = if is_selected { ui.theme.dark } else { ui.theme.accent };
    ui.canvas.fill(Rect { x, width: 2, ..row }, ink);
}
