//! A snake as a text file that people can read and edit. docs/snake-battle.md has the format.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::{Card, Deck, Element, Group, Lock, MAX_CARDS, Mark, Skin, Snake, Spot, tidy_name};
use crate::text::Language;

pub const FILE_EXTENSION: &str = "snake";
pub const MAX_FILE_BYTES: usize = 64 * 1024;

const VERSION: &str = "1";
const BLANK: &str = ".";
const HEAD: &str = "^";
const NOT: char = '!';
const ELEMENT_LETTERS: [char; Element::ALL.len()] = ['E', 'W', 'O', 'Q', 'B', 'T', 'H'];
const GROUP_LETTERS: [&str; Group::ALL.len()] = ["", "r", "k", "b", "g"];
const LEGEND: &str = "\
# A snake for Snake Battle, in Giga-Reversi.
# ^ head, . anything, E empty, W wall, O own body, Q own tail, H B T enemy head, body, tail.
# ! before a letter is NOT. After it, r (red) and k (black) are AND, b (blue) and g (green) OR.
";
/// How much of a faulty word a message repeats.
const QUOTED_LENGTH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// Counted from 1.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NotText,
    NewerFormat,
    UnknownLine(String),
    Repeated(String),
    NoName,
    BadName,
    BadColour(String),
    BadLock,
    NoCards,
    TooManyCards,
    CardNumber { expected: usize },
    BadFrame(String),
    RowCount(usize),
    CellCount(usize),
    BadCell(String),
    HeadOffCentre,
}

impl FileError {
    pub fn describe(&self, language: Language) -> String {
        let (key, value): (_, &dyn Display) = match &self.fault {
            Fault::TooLarge => ("snake-file.too-large", &(MAX_FILE_BYTES / 1024)),
            Fault::NotText => ("snake-file.not-text", &""),
            Fault::NewerFormat => ("snake-file.newer", &""),
            Fault::UnknownLine(word) => ("snake-file.unknown-line", word),
            Fault::Repeated(word) => ("snake-file.repeated", word),
            Fault::NoName => ("snake-file.no-name", &""),
            Fault::BadName => ("snake-file.bad-name", &""),
            Fault::BadColour(word) => ("snake-file.bad-colour", word),
            Fault::BadLock => ("snake-file.bad-lock", &""),
            Fault::NoCards => ("snake-file.no-cards", &""),
            Fault::TooManyCards => ("snake-file.too-many-cards", &""),
            Fault::CardNumber { expected } => ("snake-file.card-number", expected),
            Fault::BadFrame(word) => ("snake-file.bad-frame", word),
            Fault::RowCount(count) => ("snake-file.row-count", count),
            Fault::CellCount(count) => ("snake-file.cell-count", count),
            Fault::BadCell(word) => ("snake-file.bad-cell", word),
            Fault::HeadOffCentre => ("snake-file.head", &""),
        };
        let cause = language.format(key, &[("value", value)]);
        language.format("snake-file.at-line", &[("line", &self.line), ("cause", &cause)])
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.describe(Language::English))
    }
}

impl std::error::Error for FileError {}

impl Snake {
    pub fn from_file(bytes: &[u8]) -> Result<Snake, FileError> {
        let after = |count: usize, fault| {
            let line = bytes[..count].split(|&byte| byte == b'\n').count();
            FileError { line, fault }
        };
        if bytes.len() > MAX_FILE_BYTES {
            return Err(after(MAX_FILE_BYTES, Fault::TooLarge));
        }
        let text =
            str::from_utf8(bytes).map_err(|error| after(error.valid_up_to(), Fault::NotText))?;
        text.replace("\r\n", "\n").replace('\r', "\n").parse()
    }

    /// A name for the file that is safe on every system.
    pub fn file_name(&self) -> String {
        let stem = self.name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "_");
        format!("{stem}.{FILE_EXTENSION}")
    }
}

/// Whether the text is meant to be a snake file, though it may be a faulty one.
pub fn is_snake_file(text: &str) -> bool {
    lines(text).any(|(_, line)| matches!(setting(line).0.as_str(), "snake" | "card"))
        && text.contains(HEAD)
}

impl Display for Snake {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{LEGEND}format: {VERSION}")?;
        writeln!(out, "snake: {}\ncolour: {}", self.name, self.skin.id())?;
        if let Some(Lock(bytes)) = &self.lock {
            writeln!(out, "lock: {}", BASE64_URL_SAFE_NO_PAD.encode(bytes))?;
        }
        for (number, card) in (1..).zip(self.deck.cards()) {
            match card.frame {
                Group::Grey => writeln!(out, "\ncard {number}")?,
                frame => writeln!(out, "\ncard {number} frame {}", frame.id())?,
            }
            for row in 0..Spot::SIDE {
                let cells = (0..Spot::SIDE).map(|column| cell_text(card, Spot::new(column, row)));
                writeln!(out, "{}", cells.collect::<Vec<_>>().join(" ").trim_end())?;
            }
        }
        Ok(())
    }
}

/// Three characters wide, with the letter in the middle.
fn cell_text(card: &Card, spot: Spot) -> String {
    match card.mark(spot) {
        None => format!(" {} ", if spot == Spot::HEAD { HEAD } else { BLANK }),
        Some(Mark { element, is_crossed, group }) => format!(
            "{}{}{:1}",
            if is_crossed { NOT } else { ' ' },
            ELEMENT_LETTERS[element as usize],
            GROUP_LETTERS[group as usize]
        ),
    }
}

impl FromStr for Snake {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Snake, FileError> {
        let mut lines = lines(text).peekable();
        let starts_card = |&(_, line): &(usize, &str)| setting(line).0 == "card";
        let mut header = Header::default();
        while let Some((line, text)) = lines.next_if(|line| !starts_card(line)) {
            header.read(text).map_err(|fault| FileError { line, fault })?;
        }
        let line = lines.peek().map_or(text.lines().count().max(1), |&(line, _)| line);
        let name = header.name.ok_or(FileError { line, fault: Fault::NoName })?;

        let mut cards = Vec::new();
        while let Some((line, heading)) = lines.next() {
            let rows = std::iter::from_fn(|| lines.next_if(|line| !starts_card(line)));
            let frame = read_heading(heading, cards.len() + 1);
            let frame = frame.map_err(|fault| FileError { line, fault })?;
            cards.push(read_card(frame, line, rows)?);
        }
        let deck = Deck::new(cards).ok_or(FileError { line, fault: Fault::NoCards })?;
        Ok(Snake { name, skin: header.skin.unwrap_or_default(), lock: header.lock, deck })
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The lines that say something, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.starts_with('#') && words(line).next().is_some())
}

/// The word that starts a line, in lower case, and what follows it.
fn setting(line: &str) -> (String, &str) {
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    let rest = rest.trim_start();
    (word.to_lowercase(), rest.strip_prefix([':', '=']).unwrap_or(rest).trim_start())
}

fn quoted(word: &str) -> String {
    word.chars().filter(|c| !c.is_control()).take(QUOTED_LENGTH).collect()
}

#[derive(Default)]
struct Header {
    has_format: bool,
    name: Option<String>,
    skin: Option<Skin>,
    lock: Option<Lock>,
}

impl Header {
    fn read(&mut self, line: &str) -> Result<(), Fault> {
        let (word, value) = setting(line);
        let is_repeated = match word.as_str() {
            _ if !line.contains([':', '=']) && self.is_empty() => false, // a title
            "format" if value != VERSION => return Err(Fault::NewerFormat),
            "format" => std::mem::replace(&mut self.has_format, true),
            "snake" | "name" => {
                self.name.replace(tidy_name(value).ok_or(Fault::BadName)?).is_some()
            }
            "colour" | "color" => self.skin.replace(read_skin(value)?).is_some(),
            "lock" => self.lock.replace(read_lock(value).ok_or(Fault::BadLock)?).is_some(),
            _ if self.is_empty() => false,
            _ => return Err(Fault::UnknownLine(quoted(line))),
        };
        if is_repeated { Err(Fault::Repeated(word)) } else { Ok(()) }
    }

    fn is_empty(&self) -> bool {
        !self.has_format && self.name.is_none() && self.skin.is_none() && self.lock.is_none()
    }
}

fn read_skin(word: &str) -> Result<Skin, Fault> {
    let skin = Skin::ALL.into_iter().find(|skin| skin.id().eq_ignore_ascii_case(word));
    skin.ok_or_else(|| Fault::BadColour(quoted(word)))
}

fn read_lock(code: &str) -> Option<Lock> {
    BASE64_URL_SAFE_NO_PAD.decode(code).ok()?.try_into().ok().map(Lock)
}

/// Reads `card 2 frame blue`, where all but the first word may be left out, and gives the frame.
fn read_heading(line: &str, expected: usize) -> Result<Group, Fault> {
    if expected > MAX_CARDS {
        return Err(Fault::TooManyCards);
    }
    let mut frame = Group::Grey;
    let details = setting(line).1.to_lowercase().replace([':', '='], " ").replace("gray", "grey");
    for word in words(&details).filter(|&word| word != "frame") {
        match (word.parse::<usize>(), Group::ALL.into_iter().find(|group| group.id() == word)) {
            (Ok(number), _) if number == expected => {}
            (Ok(_), _) => return Err(Fault::CardNumber { expected }),
            (_, Some(colour)) => frame = colour,
            _ => return Err(Fault::BadFrame(quoted(word))),
        }
    }
    Ok(frame)
}

fn read_card<'a>(
    frame: Group,
    heading_line: usize,
    rows: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Card, FileError> {
    let rows: Vec<_> = rows.collect();
    if rows.len() != Spot::SIDE as usize {
        return Err(FileError { line: heading_line, fault: Fault::RowCount(rows.len()) });
    }
    let mut card = Card::BLANK;
    card.frame = frame;
    for (row, (line, text)) in (0..).zip(rows) {
        read_row(&mut card, row, text).map_err(|fault| FileError { line, fault })?;
    }
    Ok(card)
}

fn read_row(card: &mut Card, row: i32, text: &str) -> Result<(), Fault> {
    let count = words(text).count();
    if count != Spot::SIDE as usize {
        return Err(Fault::CellCount(count));
    }
    for (column, word) in (0..).zip(words(text)) {
        let spot = Spot::new(column, row);
        if (word == HEAD) != (spot == Spot::HEAD) {
            return Err(Fault::HeadOffCentre);
        }
        if word != HEAD && word != BLANK {
            card.set(spot, Some(read_mark(word).ok_or_else(|| Fault::BadCell(quoted(word)))?));
        }
    }
    Ok(())
}

fn read_mark(word: &str) -> Option<Mark> {
    let mut letters = word.strip_prefix(NOT).unwrap_or(word).chars();
    let letter = letters.next()?.to_ascii_uppercase();
    let is_group =
        |&group: &Group| GROUP_LETTERS[group as usize].eq_ignore_ascii_case(letters.as_str());
    Some(Mark {
        element: Element::ALL[ELEMENT_LETTERS.iter().position(|&known| known == letter)?],
        is_crossed: word.starts_with(NOT),
        group: Group::ALL.into_iter().find(is_group)?,
    })
}
