//! A table with a game in each row, below a header that names some of its columns.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::fields::{self, Field, board_in, has_squares, is_game};
use super::figures::DateOrder;
use super::role::Role;
use crate::notation::formats::pgn;
use crate::notation::reading::report::Report;
use crate::notation::syntax::token::{Token, is_like_a_square};
use crate::notation::syntax::typing::{head, is_line_end, plain_text};

/// The bar is Markdown's.
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The header may stand below a title, within so many lines.
const TITLE_LINES: usize = 20;
/// In bytes: so much shows which column has the moves, and about so much is read in a step.
const SAMPLE: usize = 16 << 10;

pub struct Reader {
    pub at: usize,
    delimiter: u8,
    header: StringRecord,
    roles: Vec<Option<Role>>,
    order: DateOrder,
}

impl Reader {
    /// `None` if the text is no such table.
    pub fn of(whole: &str) -> Option<Reader> {
        let text = head(whole, SAMPLE);
        let ends = text.match_indices(is_line_end).map(|(at, _)| at + 1);
        let starts = [0].into_iter().chain(ends).filter(|&at| !text[at..].starts_with(is_line_end));
        let is_tag = |at: usize| pgn::begins(text[at..].trim_start_matches([' ', '\t', '>']));
        let mut best: Option<Reader> = None;
        for at in starts.take(TITLE_LINES).take_while(|&at| !is_tag(at)) {
            let line = text[at..].split(is_line_end).next()?;
            if best.is_some() && line.split(DELIMITERS.map(char::from)).any(is_game) {
                break;
            }
            let mut delimiters = DELIMITERS.into_iter().filter(|it| line.as_bytes().contains(it));
            let found = delimiters.find_map(|delimiter| Reader::below_header(text, at, delimiter));
            // A title may have a label too, as in `Date,15.03.2024`.
            best = found.into_iter().chain(best).max_by_key(Reader::known_columns);
        }
        Some(Reader { order: DateOrder::of(whole), ..best? })
    }

    fn known_columns(&self) -> usize {
        self.roles.iter().flatten().count()
    }

    fn below_header(text: &str, at: usize, delimiter: u8) -> Option<Reader> {
        let mut rows = rows(text, at, delimiter);
        let (_, header, at) = rows.next()?;
        let mut roles: Vec<_> = header.iter().map(|label| Role::of(&plain_text(label))).collect();
        if roles.iter().all(Option::is_none) || header.iter().any(is_game) {
            return None;
        }
        let rows = rows.map(|(_, row, _)| cells(&row)).filter(|row| row.len() > 1);
        let rows: Vec<_> = rows.collect();
        let column = |index: usize| rows.iter().filter_map(move |row| row.get(index));
        let has_boards = (0..roles.len()).any(|it| column(it).any(|it| board_in(it).is_some()));
        let names_games = |role: &Role| matches!(role, Role::Name(_) | Role::Event | Role::Date);
        let names_games = roles.iter().flatten().any(names_games);
        let weight = |index: usize| {
            let written = || column(index).filter(|it| has_squares(it));
            // In a table of one game's moves, only the first row is a game by itself.
            let has_games = 2 * column(index).filter(|it| is_game(it)).count() > written().count();
            let is_moves = match roles[index] {
                Some(Role::Moves) => has_games || (names_games && written().count() > 0),
                role => has_games && role.is_none(),
            };
            is_moves.then(|| (roles[index].is_some(), written().map(String::len).sum::<usize>()))
        };
        match (0..roles.len()).filter_map(|index| Some((weight(index)?, index))).max() {
            Some((_, index)) => roles[index] = Some(Role::Moves),
            None if has_boards => {}
            None => return None,
        }
        Some(Reader { at, delimiter, header, roles, order: DateOrder::Unknown })
    }

    /// Returns whether the end is reached.
    pub fn step(&mut self, report: &mut Report) -> bool {
        let (text, from) = (report.text, self.at);
        for (start, row, end) in rows(text, from, self.delimiter) {
            let written = text[start..end].trim_start();
            if row != self.header && !self.take_row(&row, written, report) {
                match self.below_another_header(&row, &text[start..]) {
                    Some(Reader { header, roles, .. }) => {
                        (self.header, self.roles) = (header, roles)
                    }
                    None => report.skip(written),
                }
            }
            self.at = end;
            if end >= from + SAMPLE {
                return false;
            }
        }
        self.at = text.len();
        true
    }

    /// The reader of a second table, if `row`, with which `text` begins, is its header.
    fn below_another_header(&self, row: &StringRecord, text: &str) -> Option<Reader> {
        row.iter().filter_map(|label| Role::of(&plain_text(label))).nth(1)?;
        Reader::below_header(head(text, SAMPLE), 0, self.delimiter)
    }

    /// Returns whether it holds a game.
    fn take_row(&self, row: &StringRecord, written: &str, report: &mut Report) -> bool {
        let roles = self.roles.iter().copied().chain(std::iter::repeat(None));
        let fields = roles.zip(cells(row)).map(|(role, value)| Field { role, value });
        let fields: Vec<_> = fields.collect();
        let Some(entry) = fields::read(&fields) else { return false };
        entry.hand_over(report.line_of(written), self.order, report.findings);
        // A quote that is never closed takes in the rows below it.
        if written.matches('"').count() % 2 == 1 {
            written.lines().skip(1).for_each(|line| report.skip(line));
        }
        true
    }
}

/// Each row from the offset `at` on, between the offsets of its start and its end.
fn rows(
    text: &str,
    at: usize,
    delimiter: u8,
) -> impl Iterator<Item = (usize, StringRecord, usize)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    let mut reader = builder.from_reader(&text.as_bytes()[at..]);
    std::iter::from_fn(move || {
        let (start, mut row) = (at + reader.position().byte() as usize, StringRecord::new());
        reader.read_record(&mut row).ok()?.then_some(())?;
        let end = at + reader.position().byte() as usize;
        if row.iter().any(|cell| cell.starts_with('"')) {
            let tight = without_gaps_before_quotes(&text[start..end], delimiter.into());
            builder.from_reader(tight.as_bytes()).read_record(&mut row).ok()?;
        }
        Some((start, row, end))
    })
}

/// A quote opens a cell only as its very first character, but people type a space before it.
fn without_gaps_before_quotes(row: &str, delimiter: char) -> String {
    let (mut tight, mut is_in_quotes) = (String::new(), false);
    for piece in row.split_inclusive(delimiter) {
        let opens = !is_in_quotes && piece.trim_start().starts_with('"');
        tight += if opens { piece.trim_start() } else { piece };
        is_in_quotes ^= piece.matches('"').count() % 2 == 1;
    }
    tight
}

/// A row's cells. Moves that have a cell each are joined in the first of them.
fn cells(row: &StringRecord) -> Vec<String> {
    let mut cells: Vec<_> = row.iter().map(str::to_owned).collect();
    for index in (1..cells.len()).rev() {
        // A mistyped square belongs to them too, so that it is named.
        let is_move = |cell| !Token::of(cell).is_garbled() || is_like_a_square(cell);
        if is_move(&row[index - 1]) && is_move(&row[index]) {
            let later = std::mem::take(&mut cells[index]);
            cells[index - 1].extend([" ", &later]);
        }
    }
    cells
}
