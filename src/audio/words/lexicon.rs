//! A word to its phones: by the lexicon, by its parts, or else by the spelling rules.

use std::collections::BTreeMap;

use super::accent::Habit;
use super::inventory::transcribe;
use super::phoneme::{Phone, Stress};
use super::spelling::{Rules, is_vowel_letter};
use super::{phonology, tables};
use crate::text::{ByLanguage, Language};

/// Shorter stems and parts of compounds are found in too many words by chance.
const SHORTEST_STEM: usize = 3;
const SHORTEST_PART: usize = 4;
/// As in "play-er-s".
const MOST_ENDINGS: usize = 2;
/// Ends the sounds of a rule for a prefix: the rest is pronounced as a word of its own.
const PREFIX_MARK: char = '+';

pub struct Lexicon {
    language: Language,
    words: BTreeMap<&'static str, &'static str>,
    endings: Vec<(&'static str, &'static str)>,
    rules: Rules,
}

static LEXICONS: ByLanguage<Lexicon> = ByLanguage::new(Lexicon::parse);

impl Lexicon {
    pub fn of(language: Language) -> &'static Lexicon {
        LEXICONS.get(language)
    }

    fn parse(language: Language) -> Lexicon {
        let entries = tables::own(language, "lexicon.txt");
        let (mut words, mut endings) = (BTreeMap::new(), Vec::new());
        for (word, sounds) in entries.filter_map(|row| row.split_once(' ')) {
            match word.strip_prefix('-') {
                Some(ending) => endings.push((ending, sounds)),
                None => _ = words.insert(word, sounds),
            }
        }
        Lexicon {
            language,
            words,
            endings,
            rules: Rules::parse(tables::own(language, "rules.txt")),
        }
    }

    /// The phones of a word as [`reading`](super::reading) gives it. A small word such as "the"
    /// has no primary stress.
    pub fn pronounce(&self, word: &str) -> Vec<Phone> {
        if let Some((head, tail)) = word.split_once('-') {
            let mut first = self.pronounce(head);
            place_accent(&mut first);
            return tail.split('-').map(|part| self.pronounce(part)).fold(first, compound);
        }
        let mut phones = (self.inflected(word, MOST_ENDINGS))
            .or_else(|| self.spelled_out(word))
            .or_else(|| self.compounded(word))
            .unwrap_or_else(|| self.by_rule(word));
        phonology::settle_word(&mut phones, self.language);
        phones
    }

    fn listed(&self, word: &str) -> Option<Vec<Phone>> {
        let mut phones = Vec::new();
        transcribe(self.words.get(word)?, self.language, &mut phones);
        Some(phones)
    }

    /// A listed word with up to `endings` endings.
    fn inflected(&self, word: &str, endings: usize) -> Option<Vec<Phone>> {
        let with_ending = |&(ending, sounds): &(&str, &str)| {
            let stem = word.strip_suffix(ending)?;
            let is_contraction = ending.starts_with('\'');
            let mut phones = (self.stems(stem, ending).iter())
                .filter(|stem| stem.len() >= SHORTEST_STEM || is_contraction)
                .filter_map(|stem| self.inflected(stem, endings - 1))
                .find(|phones| has_accent(phones) || is_contraction)?;
            transcribe(sounds, self.language, &mut phones);
            Some(phones)
        };
        self.listed(word)
            .or_else(|| self.endings.iter().filter(|_| endings > 0).find_map(with_ending))
    }

    /// How `stem` may be spelled without its ending, as in "mov-ing", "tri-ed" and "winn-er".
    fn stems(&self, stem: &str, ending: &str) -> Vec<String> {
        let mut stems = vec![stem.to_owned()];
        if Habit::StemsChangeSpelling.holds_in(self.language) {
            stems.extend(stem.strip_suffix('i').map(|start| [start, "y"].concat()));
            if ending.starts_with(is_vowel_letter) {
                stems.insert(0, [stem, "e"].concat());
                if let [.., last_but_one, last] = stem.as_bytes()
                    && last_but_one == last
                {
                    stems.extend(stem.get(..stem.len() - 1).map(str::to_owned));
                }
            }
        }
        stems
    }

    /// A lone letter, or letters without a vowel, called by their names.
    fn spelled_out(&self, word: &str) -> Option<Vec<Phone>> {
        let name = |letter: char| self.listed(letter.to_ascii_uppercase().encode_utf8(&mut [0; 4]));
        let is_spelled = word.len() == 1 || !word.contains(is_vowel_letter);
        is_spelled.then(|| word.chars().filter_map(name).flatten().collect())
    }

    /// Two words written as one, of which the second is listed.
    fn compounded(&self, word: &str) -> Option<Vec<Phone>> {
        let mut splits = word.char_indices().skip(SHORTEST_PART).map(|(at, _)| word.split_at(at));
        splits.find_map(|(head, tail)| {
            let is_likely = tail.len() >= SHORTEST_PART
                && head.contains(is_vowel_letter)
                && !tail.starts_with(is_vowel_letter);
            let tail = is_likely.then(|| self.inflected(tail, 1))??;
            has_accent(&tail).then(|| compound(self.pronounce(head), tail))
        })
    }

    fn by_rule(&self, word: &str) -> Vec<Phone> {
        let edged = ["#", word, "#"].concat();
        let mut phones = Vec::new();
        let mut at = 1;
        while let Some(letter) = edged[at..].chars().next() {
            let rule = self.rules.find(&edged[..at], &edged[at..]);
            let sounds = rule.map_or("", |rule| rule.sounds);
            at += rule.map_or(letter.len_utf8(), |rule| rule.letters.len());
            transcribe(sounds, self.language, &mut phones);
            if sounds.ends_with(PREFIX_MARK) {
                return compound(phones, self.pronounce(&word[at - 1..]));
            }
        }
        place_accent(&mut phones);
        phonology::reduce_vowels(&mut phones, self.language);
        phones
    }
}

fn has_accent(phones: &[Phone]) -> bool {
    phones.iter().any(|phone| phone.stress == Stress::Primary)
}

/// Leaves exactly one primary stress: the last one marked, or else on the first full vowel.
fn place_accent(phones: &mut [Phone]) {
    let marked = phones.iter().rposition(|phone| phone.stress == Stress::Primary);
    let full = || phones.iter().position(|phone| phone.stress > Stress::Weak);
    let any = || phones.iter().position(|phone| phone.phoneme.is_vowel());
    if let Some(accent) = marked.or_else(full).or_else(any) {
        demote(phones);
        phones[accent].stress = Stress::Primary;
    }
}

fn demote(phones: &mut [Phone]) {
    phones.iter_mut().for_each(|phone| phone.stress = phone.stress.min(Stress::Secondary));
}

/// Joins two parts. The first that has an accent keeps it.
fn compound(mut head: Vec<Phone>, mut tail: Vec<Phone>) -> Vec<Phone> {
    if has_accent(&head) {
        demote(&mut tail);
    } else {
        place_accent(&mut tail);
    }
    head.append(&mut tail);
    head
}
