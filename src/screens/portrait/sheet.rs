//! Reads a file of pictures.
//!
//! The files are built into the program, so a fault in one is a panic that names it.
//!
//! A portrait is 80 x 40 canvas pixels, which looks square. It is a text file,
//! `assets/cast/portraits/LEVEL.txt`; `person.txt` is a person's seat, `coach.txt` the coach. A
//! section starts with a heading in brackets and ends at a blank line. Text between sections is a
//! comment.
//!
//! ```text
//! [colors]
//! #=112 +=FFF a=F43
//!
//! [base]
//! (40 rows of 80 characters)
//!
//! [blink calm pleased at 20,15]
//! ..####..
//! ##....##
//! ```
//!
//! `[colors]` gives each character a 12-bit colour. `[base]` is the calm face with its backdrop. Every
//! later section is a patch, placed by the column and row of its top left corner, counted from 0. In a
//! patch, `.` and whatever lies past the end of a short row are clear. The patches whose words all hold
//! are laid over the base in the order of the file.
//!
//! | Word | Holds |
//! |---|---|
//! | `calm`, `thinking`, `pleased`, `worried`, `triumphant`, `beaten` | in any of the moods named; with none named, in all |
//! | `blink` | while the eyes are shut |
//! | `ajar`, `open` | while speech opens the mouth that far |
//! | `2/3` | in the second frame of a movement of three |
//!
//! `assets/title.txt` holds the logo, the stars and the icons: `[colors]`, then a section for each
//! picture. After an edit, `cargo test --lib portrait` checks the files, and that every mood, blink and
//! mouth still shows.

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
