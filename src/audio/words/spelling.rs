//! Letter-to-sound rules, for the words that are in no lexicon.
//!
//! A rule is written `left[letters]right sounds`, and the first that fits is taken. In a context,
//! `#` is the edge of the word, `*` is any number of consonants, and a capital stands for one of
//! the spellings listed in a line such as `E = e i y`.

const EDGE: char = '#';
const CONSONANTS: char = '*';
const VOWEL_LETTERS: &str = "aeiouyäöü";

pub struct Rule {
    left: &'static str,
    pub letters: &'static str,
    right: &'static str,
    pub sounds: &'static str,
}

pub struct Rules {
    rules: Vec<Rule>,
    classes: Vec<(char, Vec<&'static str>)>,
}

/// The way in which a context is read, away from the letters of its rule.
#[derive(Clone, Copy)]
enum Direction {
    Left,
    Right,
}

impl Direction {
    /// The nearest character of `text`, and what lies beyond it.
    fn step(self, text: &str) -> Option<(char, &str)> {
        let mut signs = text.chars();
        let sign = match self {
            Direction::Left => signs.next_back(),
            Direction::Right => signs.next(),
        };
        Some((sign?, signs.as_str()))
    }

    fn strip<'a>(self, text: &'a str, spelling: &str) -> Option<&'a str> {
        match self {
            Direction::Left => text.strip_suffix(spelling),
            Direction::Right => text.strip_prefix(spelling),
        }
    }
}

pub fn is_vowel_letter(letter: char) -> bool {
    VOWEL_LETTERS.contains(letter)
}

impl Rules {
    pub fn parse(rows: impl Iterator<Item = &'static str>) -> Rules {
        let mut parsed = Rules { rules: Vec::new(), classes: Vec::new() };
        for row in rows {
            if let Some((name, spellings)) = row.split_once(" = ") {
                let spellings = spellings.split(' ').collect();
                parsed.classes.extend(name.chars().next().map(|name| (name, spellings)));
            } else if let Some((left, rest)) = row.split_once('[')
                && let Some((letters, rest)) = rest.split_once(']')
            {
                let (right, sounds) = rest.split_once(' ').unwrap_or((rest, ""));
                parsed.rules.push(Rule { left, letters, right, sounds });
            }
        }
        parsed
    }

    /// The rule for the start of `rest`, which follows `read`. Both include the word's edge.
    pub fn find(&self, read: &str, rest: &str) -> Option<&Rule> {
        let first = rest.bytes().next();
        self.rules.iter().filter(|rule| rule.letters.bytes().next() == first).find(|rule| {
            rest.strip_prefix(rule.letters).is_some_and(|after| {
                self.fits(rule.right, after, Direction::Right)
                    && self.fits(rule.left, read, Direction::Left)
            })
        })
    }

    fn fits(&self, context: &str, text: &str, direction: Direction) -> bool {
        let Some((wanted, further)) = direction.step(context) else { return true };
        let next = direction.step(text);
        if wanted == CONSONANTS {
            let consonant = next.filter(|&(letter, _)| letter != EDGE && !is_vowel_letter(letter));
            self.fits(further, text, direction)
                || consonant.is_some_and(|(_, beyond)| self.fits(context, beyond, direction))
        } else if let Some((_, spellings)) = self.classes.iter().find(|(name, _)| *name == wanted) {
            let mut beyond = spellings.iter().filter_map(|one| direction.strip(text, one));
            beyond.any(|beyond| self.fits(further, beyond, direction))
        } else {
            next.is_some_and(|(found, beyond)| {
                found == wanted && self.fits(further, beyond, direction)
            })
        }
    }
}
