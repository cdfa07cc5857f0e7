//! The fixed-width font of `assets/font.txt`, and the fitting of text to a width.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::workbench::{Canvas, Point, Rect, Rgb};

pub const CHAR_WIDTH: i32 = 8;
/// From the top of a capital to the baseline.
pub const CAP_HEIGHT: i32 = 7;
pub const LINE_HEIGHT: i32 = 10;

/// Rows above a capital, for its accent.
const HEADROOM: usize = 2;
const DRAWN_ROWS: usize = 8;
/// A byte per row, with the leftmost pixel in the lowest bit.
type Glyph = [u8; HEADROOM + DRAWN_ROWS];

static GLYPHS: LazyLock<BTreeMap<char, Glyph>> =
    LazyLock::new(|| parse(include_str!("../../../assets/font.txt")));

impl Canvas {
    /// One line of text with the top left of its first capital at `at`.
    pub fn text(&mut self, at: Point, text: &str, color: Rgb) {
        self.large_text(at, text, 1, color);
    }

    pub fn large_text(&mut self, at: Point, text: &str, scale: i32, color: Rgb) {
        let (width, height) = (CHAR_WIDTH * scale, LINE_HEIGHT * scale);
        let mut cell = Rect::new(at.x, at.y - HEADROOM as i32 * scale, width, height);
        for character in text.chars() {
            if self.shows(cell) {
                for (y, bits) in (0..).zip(glyph(character)) {
                    for x in (0..CHAR_WIDTH).filter(|x| bits >> x & 1 == 1) {
                        self.block(cell.x + x * scale, cell.y + y * scale, scale, color);
                    }
                }
            }
            cell.x += width;
        }
    }

    fn block(&mut self, x: i32, y: i32, size: i32, color: Rgb) {
        match size {
            1 => self.pixel(x, y, color),
            _ => self.fill(Rect::new(x, y, size, size), color),
        }
    }
}

pub fn text_width(text: &str) -> i32 {
    text.chars().count() as i32 * CHAR_WIDTH
}

/// The text, or as much of it as fits before an ellipsis.
pub fn shortened(text: &str, width: i32) -> String {
    if text_width(text) <= width {
        return text.to_owned();
    }
    text.chars().take((width / CHAR_WIDTH - 1).max(0) as usize).chain(['…']).collect()
}

/// Breaks text into lines at line breaks and spaces, and within words longer than a line.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    let columns = (width / CHAR_WIDTH).max(1) as usize;
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        while let Some((limit, next)) = rest.char_indices().nth(columns) {
            let space = if next == ' ' { Some(limit) } else { rest[..limit].rfind(' ') };
            let (line, after) = rest.split_at(space.filter(|&at| at > 0).unwrap_or(limit));
            lines.push(line);
            rest = after.trim_start_matches(' ');
        }
        lines.push(rest);
    }
    lines
}

/// As many lines as [`wrap`] makes, but as even as can be, so that no word is left on its own.
pub fn wrap_evenly(text: &str, width: i32) -> Vec<&str> {
    let lines = wrap(text, width);
    let longest_word = text.split([' ', '\n']).map(text_width).max().unwrap_or(0);
    let mean = lines.iter().map(|line| text_width(line)).sum::<i32>() / lines.len() as i32;
    let narrower = (longest_word.max(mean)..width).step_by(CHAR_WIDTH as usize);
    narrower.map(|width| wrap(text, width)).find(|even| even.len() == lines.len()).unwrap_or(lines)
}

/// The height of `text` wrapped to `width`.
pub fn text_height(text: &str, width: i32) -> i32 {
    wrap(text, width).len() as i32 * LINE_HEIGHT
}

pub(crate) fn known_glyph(character: char) -> Option<Glyph> {
    if character.is_whitespace() {
        return Some(Glyph::default());
    }
    GLYPHS.get(&character).or_else(|| GLYPHS.get(&character.to_uppercase().next()?)).copied()
}

/// A character we have not drawn becomes a seal made of its code, so that names stay distinct.
fn glyph(character: char) -> Glyph {
    known_glyph(character).unwrap_or_else(|| {
        let row = |n: u32| 0b100_0001 | ((character as u32 >> (5 * n)) as u8 & 0b1_1111) << 1;
        [0, 0, 0x7F, 0x41, row(2), row(1), row(0), 0x41, 0x7F, 0]
    })
}

fn parse(source: &str) -> BTreeMap<char, Glyph> {
    let mut glyphs = BTreeMap::<char, Glyph>::new();
    let mut lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with(';'));
    while let Some(line) = lines.next() {
        let words: Vec<Vec<char>> = line.split_whitespace().map(|w| w.chars().collect()).collect();
        match words[0][0] {
            '+' => {
                for pair in &words[2..] {
                    let lift = if pair[0].is_uppercase() { HEADROOM } else { 0 };
                    glyphs.insert(pair[0], accented(glyphs[&pair[1]], glyphs[&words[1][0]], lift));
                }
            }
            '=' => {
                for pair in &words[1..] {
                    glyphs.insert(pair[0], glyphs[&pair[1]]);
                }
            }
            _ => {
                for (y, row) in (HEADROOM..).zip(lines.by_ref().take(DRAWN_ROWS)) {
                    for (word, pixels) in words.iter().zip(row.split(' ')) {
                        let bits =
                            pixels.bytes().rfold(0, |bits, b| bits << 1 | u8::from(b == b'#'));
                        glyphs.entry(word[0]).or_default()[y] = bits;
                    }
                }
            }
        }
    }
    glyphs
}

/// `lift` raises an accent above a capital; one that hangs below stays where it is.
fn accented(mut letter: Glyph, accent: Glyph, lift: usize) -> Glyph {
    for (y, bits) in accent.into_iter().enumerate().skip(HEADROOM) {
        letter[if y < 2 * HEADROOM { y - lift } else { y }] |= bits;
    }
    letter
}
