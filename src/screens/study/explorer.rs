//! What was played here: each next move with its games and its score, in the book and the library.

use super::command::Command;
use super::state::StudyState;
use crate::coach::review::Value;
use crate::engine::analysis::report::BookMove;
use crate::engine::{Color, Square};
use crate::records::library::Continuation;
use crate::records::preparation::{Games, Scope};
use crate::screens::coach::words::figure;
use crate::text::Language;
use crate::workbench::{Align, Column, LINE_HEIGHT, List, Rect, Ui, shortened};

/// The move, the book's games and value, and the library's games and score.
const COLUMNS: [Column; 5] =
    [Column::left(3), Column::right(0), Column::right(4), Column::right(0), Column::right(4)];

struct Row {
    square: Square,
    book: Option<BookMove>,
    library: Option<Continuation>,
}

/// The library's moves, and then those that only the book or a repertoire has. Twins in a symmetrical position
/// take one row.
fn rows(state: &StudyState) -> Vec<Row> {
    let position = state.study.position();
    let of_library = |&it: &Continuation| Row { square: it.square, book: None, library: Some(it) };
    let mut rows: Vec<_> = state.continuations().iter().map(of_library).collect();
    for &book in state.analyzer.book_moves(position).unwrap_or_default() {
        match rows.iter_mut().find(|row| position.are_twins(row.square, book.square)) {
            Some(row) => row.book = Some(book),
            None => rows.push(Row { square: book.square, book: Some(book), library: None }),
        }
    }
    for square in
        Color::ALL.into_iter().flat_map(|it| state.preparation.repertoire(it).moves(position))
    {
        if !rows.iter().any(|row| position.are_twins(row.square, square)) {
            rows.push(Row { square, book: None, library: None });
        }
    }
    rows
}

/// Value and score are those of the side that makes the move, but a scouted side has its own score.
/// A prepared move has a star.
fn cells(row: &Row, state: &StudyState) -> Vec<String> {
    let scouted = &state.scope.games.filter;
    let side = scouted.side.filter(|_| scouted.player.is_some());
    let side = side.unwrap_or(state.study.position().to_move());
    let star = if state.prepared_with(row.square).next().is_some() { "*" } else { "" };
    let share = row.library.and_then(|it| it.score.share());
    let share = share.map(|black| if side == Color::Black { black } else { 1.0 - black });
    let cells = [
        Some(format!("{}{star}", row.square)),
        row.book.map(|it| count(it.games)),
        row.book.map(|it| figure(Value { score: it.score, is_exact: false })),
        row.library.map(|it| count(it.score.games)),
        share.map(|share| format!("{:.0}%", 100.0 * share)),
    ];
    cells.map(Option::unwrap_or_default).into()
}

/// What narrows the games most.
fn scope_name(state: &StudyState, language: Language) -> String {
    let Scope { games, filter } = &state.preparation.scope;
    let years = [filter.first_year, filter.last_year]
        .map(|it| it.map(|it| it.to_string()).unwrap_or_default());
    match (games, &filter.player, state.scope.games.collections().next()) {
        (Games::Own, ..) => language.text("scouting.own").to_owned(),
        (_, Some(player), _) => player.clone(),
        (Games::Collection(_), _, Some(collection)) => collection.name.clone(),
        _ if years.iter().any(|it| !it.is_empty()) => years.join("-"),
        _ => language.text("library.title").to_owned(),
    }
}

/// In at most five characters.
fn count(games: u32) -> String {
    if games < 100_000 { games.to_string() } else { format!("{}k", games / 1000) }
}

/// A move that the library has lists its games. Any other is played.
pub fn show(ui: &mut Ui, mut area: Rect, list: &mut List, state: &StudyState) -> Option<Command> {
    let (language, position, rows) = (ui.language, state.study.position(), rows(state));
    let heading = area.cut_top(LINE_HEIGHT + 2).inset(2, 0).moved(0, -1);
    let outcome = ui.list(area, list, &COLUMNS, rows.len(), |it| cells(&rows[it], state));
    let width = outcome.rows.first().map_or(heading.width, |(_, row)| row.width);
    let cells = Column::cells(&COLUMNS, heading.sized(width, heading.height));
    for (first, text) in [(1, language.text("study.book")), (3, &scope_name(state, language))] {
        let span = Rect { width: cells[first + 1].right() - cells[first].x, ..cells[first] };
        let is_narrowed = first == 3 && state.preparation.scope != Scope::default();
        let ink = if is_narrowed { ui.theme.accent } else { ui.theme.faint };
        ui.label(span, &shortened(text, span.width), Align::Right, ink);
    }
    for &(index, row) in outcome.rows.iter().filter(|(index, _)| *index != list.selected) {
        let games = |row: &Row| row.library.map_or(0, |it| it.score.games) as f32;
        let share = games(&rows[index]) / rows.iter().map(games).sum::<f32>().max(1.0);
        let bar = Rect::new(cells[3].x, row.bottom() - 1, cells[4].right() - cells[3].x, 1);
        ui.canvas.fill({ bar }.cut_right((bar.width as f32 * share).ceil() as i32), ui.theme.ghost);
    }
    if rows.is_empty() && state.analyzer.book_moves(position).is_some() {
        ui.centered_paragraph(area.inset(8, 2), language.text("study.unplayed"), ui.theme.faint);
    }
    let is_chosen = outcome.is_opened || outcome.is_picked && !ui.hand.uses_keyboard;
    let row = rows.get(list.selected).filter(|_| is_chosen)?;
    Some(if row.library.is_some() {
        Command::ListGames(row.square)
    } else {
        Command::Play(row.square)
    })
}
