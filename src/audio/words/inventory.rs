//! The phonemes of each language, from `phonemes.txt`, and how they are written down.

use super::phoneme::{Manner, Phone, Phoneme, Place, Stress};
use super::tables;
use crate::text::{ByLanguage, Language};

const FILE: &str = "phonemes.txt";
/// The level of a band without noise.
const SILENT: i8 = i8::MIN;

static PHONEMES: ByLanguage<Vec<Phoneme>> = ByLanguage::new(|language| {
    let rows = tables::shared(FILE).chain(tables::own(language, FILE));
    rows.map(|row| parse(row).unwrap_or_else(|| panic!("{FILE}: {row}"))).collect()
});

/// The phoneme with the longest symbol that `ipa` begins with. A language's own comes before a
/// shared one.
fn longest_match(ipa: &str, language: Language) -> Option<&'static Phoneme> {
    let matches = PHONEMES.get(language).iter().filter(|phoneme| ipa.starts_with(phoneme.symbol));
    matches.max_by_key(|phoneme| phoneme.symbol.len())
}

impl Phone {
    /// The phoneme that is written `symbol`, which has to exist.
    pub fn of(symbol: &str, language: Language) -> Phone {
        let phoneme = longest_match(symbol, language).expect("a known symbol");
        Phone { phoneme, stress: Stress::Weak }
    }
}

/// Appends the phones of a transcription. `ˈ`, `ˌ` and `˘` give the next vowel primary, secondary
/// and no stress; `<` gives primary stress to the vowel before it. The `+` of a prefix is skipped.
pub fn transcribe(mut ipa: &str, language: Language, phones: &mut Vec<Phone>) {
    let mut mark = None;
    while let Some(sign) = ipa.chars().next() {
        if let Some(phoneme) = longest_match(ipa, language) {
            let stress = match phoneme.is_vowel() {
                true if phoneme.is_among("ə ᵻ ɚ ɐ") => mark.take().unwrap_or(Stress::Weak),
                true => mark.take().unwrap_or(Stress::Plain),
                false => Stress::Weak,
            };
            phones.push(Phone { phoneme, stress });
            ipa = &ipa[phoneme.symbol.len()..];
            continue;
        }
        match sign {
            'ˈ' => mark = Some(Stress::Primary),
            'ˌ' => mark = Some(Stress::Secondary),
            '˘' => mark = Some(Stress::Weak),
            '<' => {
                if let Some(vowel) = phones.iter_mut().rfind(|phone| phone.phoneme.is_vowel()) {
                    vowel.stress = Stress::Primary;
                }
            }
            _ => debug_assert!(sign == '+', "{sign} is no phoneme, in {ipa}"),
        }
        ipa = &ipa[sign.len_utf8()..];
    }
}

fn parse(row: &'static str) -> Option<Phoneme> {
    let cells: Vec<&str> = row.split_ascii_whitespace().collect();
    let (&[symbol, manner, place, full, least, voicing], rest) = cells.split_first_chunk()?;
    let (start, rest) = rest.split_first_chunk::<3>()?;
    let manner = match manner {
        "glottal" => Manner::Glottal,
        "vowel" => Manner::Vowel,
        "glide" => Manner::Glide,
        "lateral" => Manner::Lateral,
        "nasal" => Manner::Nasal,
        "fricative" => Manner::Fricative,
        "stop" => Manner::Stop,
        _ => return None,
    };
    let place = match place {
        "open" => Place::Open,
        "lips" => Place::Lips,
        "teeth" => Place::Teeth,
        "ridge" => Place::Ridge,
        "palate" => Place::Palate,
        "velum" => Place::Velum,
        "uvula" => Place::Uvula,
        _ => return None,
    };
    let end = if manner == Manner::Vowel { rest } else { start };
    Some(Phoneme {
        symbol,
        manner,
        place,
        duration: each(&[full, least], number)?,
        targets: [each(start, number)?, each(end, number)?],
        voicing: Some(decibels(voicing)?).filter(|&level| level != SILENT),
        noise: if manner >= Manner::Fricative { Some(each(rest, decibels)?) } else { None },
    })
}

fn each<T, const N: usize>(cells: &[&str], read: fn(&str) -> Option<T>) -> Option<[T; N]> {
    cells.iter().map(|cell| read(cell)).collect::<Option<Vec<T>>>()?.try_into().ok()
}

fn number(cell: &str) -> Option<u16> {
    cell.parse().ok()
}

fn decibels(cell: &str) -> Option<i8> {
    if cell == "." { Some(SILENT) } else { cell.parse().ok() }
}
