//! Finds the eight rows of a board amid its coordinates and rules.

use crate::notation::syntax::typing::{head, is_line_end, split_line};

/// In bytes. Edax prints two boards and its clocks in a third of that.
const LONGEST_ROW: usize = 300;
/// So many rules and blank lines may stand before a row.
const WIDEST_GAP: usize = 3;

pub struct Frame<'a> {
    /// Where the letters a to h stand above it, in characters.
    pub columns: Option<[usize; 8]>,
    /// Whether each row begins with its number.
    pub is_labelled: bool,
    /// From row 1 to row 8, in whichever order they are printed.
    pub rows: [Row<'a>; 8],
    /// The text after the last line.
    pub rest: &'a str,
}

#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    pub line: &'a str,
    /// The line without the row's number.
    pub body: &'a str,
}

/// The ways in which the lines that begin `text` could be a board: with labels, then without.
pub fn frames(text: &str) -> impl Iterator<Item = Frame<'_>> {
    let header = next_line(text).and_then(|(line, rest)| Some((columns(line)?, rest)));
    let (columns, text) = (header.map(|it| it.0), header.map_or(text, |it| it.1));
    let gap = if columns.is_some() { WIDEST_GAP } else { 0 };
    [Some(*b"12345678"), Some(*b"87654321"), None].into_iter().filter_map(move |labels| {
        let (mut rows, mut rest) = ([Row::default(); 8], text);
        for index in 0..8 {
            let label = labels.map(|labels| labels[index]);
            let row = take_row(&mut rest, label, if index == 0 { gap } else { WIDEST_GAP })?;
            rows[label.map_or(index, |label| usize::from(label - b'1'))] = row;
        }
        Some(Frame { columns, is_labelled: labels.is_some(), rows, rest })
    })
}

/// Whether a line has the letters of the columns, as above or below a board.
pub fn is_header(line: &str) -> bool {
    columns(line).is_some()
}

fn columns(line: &str) -> Option<[usize; 8]> {
    let mut letters = line.chars().enumerate().filter(|(_, c)| c.is_alphanumeric());
    let mut columns = [0; 8];
    for (column, wanted) in columns.iter_mut().zip('a'..) {
        (*column, _) = letters.next().filter(|(_, letter)| letter.eq_ignore_ascii_case(&wanted))?;
    }
    Some(columns)
}

/// A line that is short enough for a row, and the text after its end.
pub fn next_line(text: &str) -> Option<(&str, &str)> {
    let (line, _) = split_line(head(text, LONGEST_ROW));
    let rest = &text[line.len()..];
    let after = rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix(is_line_end));
    after.or((rest.is_empty() && !line.is_empty()).then_some(rest)).map(|after| (line, after))
}

fn take_row<'a>(rest: &mut &'a str, label: Option<u8>, gap: usize) -> Option<Row<'a>> {
    for _ in 0..=gap {
        let line;
        (line, *rest) = next_line(rest)?;
        match label {
            Some(_) if !line.contains(|c: char| c.is_ascii_alphanumeric()) => {}
            Some(label) => return Some(Row { line, body: after_label(line, label)? }),
            None if is_rule(line) => {}
            // No cell is a letter from c to h, so this turns most lines away early.
            None if line.chars().take(3).any(|c| matches!(c, 'c'..='h' | 'C'..='H')) => break,
            None => return Some(Row { line, body: line.trim_start_matches('>') }),
        }
    }
    None
}

fn after_label(line: &str, label: u8) -> Option<&str> {
    let body =
        line.trim_start_matches([' ', '\t', '>', '|', '"']).strip_prefix(char::from(label))?;
    let body = body.strip_prefix([':', ')', '"']).unwrap_or(body);
    let body = body.strip_prefix('.').filter(|it| it.starts_with(' ')).unwrap_or(body);
    Some(body).filter(|body| !body.starts_with(|c: char| c.is_ascii_digit()))
}

/// A row of eight empty squares is none.
fn is_rule(line: &str) -> bool {
    let is_drawn = |c| matches!(c, '─'..='╿');
    line.trim_matches([' ', '>']).is_empty()
        || (line.contains("+-") && line.contains("-+"))
        || (line.contains(is_drawn) && !line.contains(char::is_alphanumeric))
        || (line.contains("---")
            && line.matches('-').count() > 8
            && !line.contains(char::is_alphanumeric))
}
