//! Written text to phrases of plain words: punctuation, numbers, signs and foreign letters.

use super::{numbers, tables};
use crate::text::Language;

/// After a sentence, makes it a sing-song taunt.
const TAUNT_MARK: char = '~';
const LETTERS: &str = "letters.txt";
/// The lexicons have an entry for each of these.
const SPOKEN_SIGNS: &str = "%&+=@€$";
/// The lexicons' entries for a dash or colon between numbers, a minus sign, a decimal mark, and a
/// word in a script that we cannot read.
const RANGE: &str = ":";
const MINUS: &str = "−";
const DECIMAL_MARK: &str = ".";
const UNREADABLE: &str = "?";

/// Without punctuation, the voice takes a breath after this many words.
const LONGEST_PHRASE: usize = 14;
/// A longer run of letters is read as several words.
const LONGEST_WORD: usize = 40;

/// How a phrase ends, which decides its melody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Comma,
    Statement,
    Exclamation,
    Question,
    Taunt,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Phrase {
    /// In lower case, but for a single letter that is called by its name.
    pub words: Vec<String>,
    pub ending: Ending,
}

/// A line as it is shown, without the mark of a taunt.
pub fn caption(line: &str) -> &str {
    line.trim_end_matches(TAUNT_MARK)
}

/// The phrases of `text`: none if it has nothing that we can read.
pub fn phrases(text: &str, language: Language) -> Vec<Phrase> {
    let mut reader = Reader { language, phrases: Vec::new(), words: Vec::new() };
    let mut rest = text;
    while !rest.is_empty() {
        let before = text[..text.len() - rest.len()].chars().next_back();
        rest = reader.read(before, rest);
    }
    reader.end(Ending::Statement);
    let mut words = reader.phrases.iter().flat_map(|phrase| &phrase.words);
    if words.all(|word| word == UNREADABLE) { Vec::new() } else { reader.phrases }
}

struct Reader {
    language: Language,
    phrases: Vec<Phrase>,
    words: Vec<String>,
}

impl Reader {
    /// Reads one word, number or sign, which follows `before`, and returns what is left.
    fn read<'a>(&mut self, before: Option<char>, text: &'a str) -> &'a str {
        let mut signs = text.chars();
        let Some(sign) = signs.next() else { return text };
        let rest = signs.as_str();
        let follows_digit = before.is_some_and(|sign| sign.is_ascii_digit());
        let follows_word = before.is_some_and(char::is_alphanumeric);
        let leads_digit = starts_with_digit(rest);
        match sign {
            '0'..='9' => return self.read_number(text),
            _ if sign.is_alphabetic() => return self.read_word(text),
            '.' | ',' if follows_digit && leads_digit => self.push(DECIMAL_MARK),
            ':' | '-' | '–' if follows_digit && leads_digit => self.push(RANGE),
            '-' | '–' | '−' if leads_digit && !follows_word => self.push(MINUS),
            ',' | ';' | ':' | '(' | ')' | '–' | '—' | '…' => self.end(Ending::Comma),
            '.' => self.end(Ending::Statement),
            '!' => self.end(Ending::Exclamation),
            '?' => self.end(Ending::Question),
            TAUNT_MARK => {
                self.end(Ending::Taunt);
                if let Some(phrase) = self.phrases.last_mut() {
                    phrase.ending = Ending::Taunt;
                }
            }
            _ if SPOKEN_SIGNS.contains(sign) => self.push(&text[..sign.len_utf8()]),
            _ => {}
        }
        rest
    }

    fn read_number<'a>(&mut self, text: &'a str) -> &'a str {
        let grouping = numbers::group_mark(self.language);
        let (first, mut rest) = split_digits(text);
        let mut digits = first.to_owned();
        while let Some((group, after)) =
            grouping.and_then(|mark| rest.strip_prefix(mark)).map(split_digits)
            && group.len() == 3
        {
            digits += group;
            rest = after;
        }
        numbers::in_words(&digits, self.language).split(' ').for_each(|word| self.push(word));
        rest
    }

    fn read_word<'a>(&mut self, text: &'a str) -> &'a str {
        let belongs = |&(at, sign): &(usize, char)| {
            let joins = || text[at + sign.len_utf8()..].starts_with(char::is_alphabetic);
            let is_accent = ('\u{300}'..='\u{36f}').contains(&sign);
            sign.is_alphabetic() || is_accent || ("'’-".contains(sign) && joins())
        };
        let letters = text.char_indices().take_while(belongs).take(LONGEST_WORD);
        let end = letters.last().map_or(text.len(), |(at, sign)| at + sign.len_utf8());
        let (written, rest) = text.split_at(end);

        let mut word = String::new();
        let lower_case: String = written.chars().flat_map(char::to_lowercase).collect();
        for letter in with_umlauts_composed(&lower_case).chars() {
            respell(letter, self.language, &mut word);
        }
        if !word.contains(char::is_alphabetic) {
            word = UNREADABLE.to_owned();
        } else if word.len() == 1 && starts_with_digit(rest) {
            word.make_ascii_uppercase();
        }
        self.push(&word);
        rest
    }

    fn push(&mut self, word: &str) {
        if self.words.len() == LONGEST_PHRASE {
            self.end(Ending::Comma);
        }
        self.words.push(word.to_owned());
    }

    fn end(&mut self, ending: Ending) {
        if !self.words.is_empty() {
            self.phrases.push(Phrase { words: std::mem::take(&mut self.words), ending });
        }
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|sign: char| sign.is_ascii_digit())
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Some systems store "ü" as a "u" and a separate pair of dots.
fn with_umlauts_composed(word: &str) -> String {
    word.replace("a\u{308}", "ä").replace("o\u{308}", "ö").replace("u\u{308}", "ü")
}

/// Appends `letter` as the language would spell its sound, or nothing if we do not know it.
fn respell(letter: char, language: Language, word: &mut String) {
    if letter.is_ascii() {
        return word.push(letter);
    }
    let rows = tables::own(language, LETTERS).chain(tables::shared(LETTERS));
    let mut table = rows.filter_map(|row| row.split_once(' '));
    let spelling = table.find(|(letters, _)| letters.contains(letter)).map(|(_, sound)| sound);
    word.push_str(spelling.unwrap_or_default());
}
