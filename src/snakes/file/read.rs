//! Reads a snake file, however it was typed.

use std::str::FromStr;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::error::{Fault, FileError};
use super::{BLANK, ELEMENT_LETTERS, GROUP_LETTERS, HEAD, MAX_FILE_BYTES, NOT, VERSION};
use crate::snakes::{
    Card, Deck, Element, Group, Lock, MAX_CARDS, Mark, Skin, Snake, Spot, tidy_name,
};
use crate::text::decode;

/// How much of a faulty word a message repeats.
const QUOTED_LENGTH: usize = 20;

/// Whether the text is meant to be a snake file, though it may be a faulty one.
pub fn is_snake_file(text: &str) -> bool {
    let is_telling = |line| matches!(setting(line).0.as_str(), "snake" | "card");
    text.contains(HEAD) && text.split('\r').flat_map(lines).any(|(_, line)| is_telling(line))
}

impl Snake {
    pub fn from_file(bytes: &[u8]) -> Result<Snake, FileError> {
        let decoded = decode(&bytes[..bytes.len().min(MAX_FILE_BYTES)]);
        let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
        let after = |read: &str, fault| FileError { line: read.split('\n').count(), fault };
        match text.split_once(char::REPLACEMENT_CHARACTER) {
            _ if bytes.len() > MAX_FILE_BYTES => Err(after(&text, Fault::TooLarge)),
            Some((read, _)) if !decoded.is_whole => Err(after(read, Fault::NotText)),
            _ => text.parse(),
        }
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
        Ok(Snake { lock: header.lock, deck, ..Snake::new(name, header.skin.unwrap_or_default()) })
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
