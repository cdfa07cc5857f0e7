//! Reads a file of pictures, in the format that `docs/opponents.md` describes.

use super::picture::Picture;
use crate::workbench::Rgb;

const CLEAR: u8 = b'.';

/// The pictures of a file in their order, each with its heading.
///
/// The files are built into the program, so a fault in one is a panic that names it.
pub fn read(sheet: &str) -> Vec<(&str, Picture)> {
    let mut lines = sheet.lines();
    let mut sections = std::iter::from_fn(|| {
        let heading = lines.find_map(|line| line.strip_prefix('[')?.strip_suffix(']'))?;
        Some((heading, lines.by_ref().take_while(|row| !row.is_empty()).collect::<Vec<_>>()))
    });
    let Some(("colors", rows)) = sections.next() else { panic!("[colors] must come first") };
    let mut palette = [None; 256];
    for entry in rows.iter().flat_map(|row| row.split_whitespace()) {
        let (letter, color) = color(entry).unwrap_or_else(|| panic!("{entry} is no colour"));
        palette[usize::from(letter)] = Some(color);
    }
    let picture = |heading: &str, rows: &[&str]| {
        Picture::from_rows(rows, |letter| {
            let ink = palette[usize::from(letter)];
            assert!(ink.is_some() || letter == CLEAR, "[{heading}]: no colour {}", letter as char);
            ink
        })
    };
    sections.map(|(heading, rows)| (heading, picture(heading, &rows))).collect()
}

/// Reads `a=F80`.
fn color(entry: &str) -> Option<(u8, Rgb)> {
    let &[letter, b'=', _, _, _] = entry.as_bytes() else { return None };
    Some((letter, Rgb(u16::from_str_radix(&entry[2..], 16).ok()?)))
}
