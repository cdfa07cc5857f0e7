//! Reads a file of pictures, in the format that `docs/opponents.md` describes.
//!
//! The files are built into the program, so a fault in one is a panic that names it.

use std::sync::{Arc, OnceLock};

use super::picture::Picture;
use crate::workbench::{Rgb, picture_sections};

const CLEAR: u8 = b'.';

/// The colour of each character.
type Palette = [Option<Rgb>; 256];

pub struct Section {
    pub heading: &'static str,
    rows: Vec<&'static str>,
    palette: Arc<Palette>,
    picture: OnceLock<Picture>,
}

impl Section {
    /// Coloured when first wanted: the ladder needs sixteen files at once, but few of their patches.
    pub fn picture(&self) -> &Picture {
        self.picture.get_or_init(|| Picture::from_rows(&self.rows, |letter| self.ink(letter)))
    }

    fn ink(&self, letter: u8) -> Option<Rgb> {
        let ink = self.palette[usize::from(letter)];
        assert!(
            ink.is_some() || letter == CLEAR,
            "[{}]: no colour {}",
            self.heading,
            letter as char
        );
        ink
    }
}

/// The sections after `[colors]`, in their order.
pub fn read(sheet: &'static str) -> impl Iterator<Item = Section> {
    let mut sections = picture_sections(sheet);
    let Some(("colors", rows)) = sections.next() else { panic!("[colors] must come first") };
    let palette = Arc::new(palette(&rows));
    sections.map(move |(heading, rows)| Section {
        heading,
        rows,
        palette: Arc::clone(&palette),
        picture: OnceLock::new(),
    })
}

fn palette(rows: &[&str]) -> Palette {
    let mut palette = [None; 256];
    for entry in rows.iter().flat_map(|row| row.split_whitespace()) {
        let (letter, color) = color(entry).unwrap_or_else(|| panic!("{entry} is no colour"));
        palette[usize::from(letter)] = Some(color);
    }
    palette
}

/// Reads `a=F80`.
fn color(entry: &str) -> Option<(u8, Rgb)> {
    let &[letter, b'=', _, _, _] = entry.as_bytes() else { return None };
    Some((letter, Rgb(u16::from_str_radix(&entry[2..], 16).ok()?)))
}
