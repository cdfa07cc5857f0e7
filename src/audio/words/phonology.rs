//! How sounds change by their neighbours, in a word and between words.

use super::accent::Habit;
use super::phoneme::{Manner, Phone, Stress};
use crate::text::Language;

const VOICED_AND_VOICELESS: [(&str, &str); 5] =
    [("b", "p"), ("d", "t"), ("g", "k"), ("v", "f"), ("z", "s")];

/// A short vowel next to the accent fades to a schwa. For words found by rule.
pub fn reduce_vowels(phones: &mut [Phone], language: Language) {
    if !Habit::ShortVowelsFade.holds_in(language) {
        return;
    }
    let mut vowels: Vec<_> = phones.iter_mut().filter(|phone| phone.phoneme.is_vowel()).collect();
    let accent = vowels.iter().position(|vowel| vowel.stress == Stress::Primary).unwrap_or(0);
    for (index, vowel) in vowels.iter_mut().enumerate() {
        if vowel.stress == Stress::Plain && (index > accent || index + 1 == accent) {
            match vowel.phoneme.symbol {
                "æ" | "ɑ" | "ʌ" => **vowel = Phone::of("ə", language),
                "ɛ" => **vowel = Phone::of("ᵻ", language),
                "ɝ" | "ɑɹ" | "ɔɹ" | "ɛɹ" => **vowel = Phone::of("ɚ", language),
                _ => {}
            }
        }
    }
}

/// Applies the changes that every word of the language undergoes once it has its endings.
pub fn settle_word(phones: &mut Vec<Phone>, language: Language) {
    if Habit::EndingsFitStem.holds_in(language) {
        fit_ending(phones, language);
    }
    if Habit::SyllablesCloseHard.holds_in(language) {
        close_syllables(phones, language);
    }
}

/// The endings of "discs", "passes", "flipped" and "waited".
fn fit_ending(phones: &mut Vec<Phone>, language: Language) {
    let [.., stem, ending] = phones.as_mut_slice() else { return };
    let needs_vowel = match ending.phoneme.symbol {
        "z" => stem.phoneme.is_among("s z ʃ ʒ"),
        "d" => stem.phoneme.is_among("t d"),
        _ => return,
    };
    if needs_vowel {
        phones.insert(phones.len() - 1, Phone::of("ᵻ", language));
    } else if !stem.phoneme.is_voiced() {
        devoice(ending, language);
    }
}

/// At the end of a syllable, "r" becomes a vowel and an obstruent loses its voice.
fn close_syllables(phones: &mut [Phone], language: Language) {
    for index in 0..phones.len() {
        let next = phones.get(index + 1).map(|phone| phone.phoneme);
        let phone = &mut phones[index];
        if next.is_some_and(|next| next.is_vowel()) {
            continue;
        }
        if phone.phoneme.symbol == "ʁ" {
            *phone = Phone::of("ɐ̯", language);
        } else if !next.is_some_and(|next| next.is_among("l ʁ n j ʒ")) {
            devoice(phone, language);
        }
    }
}

fn devoice(phone: &mut Phone, language: Language) {
    let pair = VOICED_AND_VOICELESS.iter().find(|(voiced, _)| *voiced == phone.phoneme.symbol);
    if let Some((_, voiceless)) = pair {
        *phone = Phone::of(voiceless, language);
    }
}

/// Applies the changes of running speech to the words of a phrase.
pub fn connect(words: &mut [Vec<Phone>], language: Language) {
    for index in 0..words.len() {
        let (earlier, later) = words.split_at_mut(index);
        let word = &mut later[0];
        if Habit::DarkLAndTappedT.holds_in(language) {
            darken_and_tap(word, language);
        }
        if let Some(previous) = earlier.last_mut()
            && word.first().is_some_and(|first| first.phoneme.is_vowel())
        {
            link_to_vowel(previous, word, language);
        }
    }
}

/// The dark "l" of "full" and the tapped "t" of "better".
fn darken_and_tap(word: &mut [Phone], language: Language) {
    for index in 1..word.len() {
        let vowel_after = word.get(index + 1).filter(|next| next.phoneme.is_vowel());
        let is_tapped = word[index - 1].phoneme.is_vowel()
            && vowel_after.is_some_and(|vowel| vowel.stress < Stress::Secondary);
        match word[index].phoneme.symbol {
            "l" if vowel_after.is_none() => word[index] = Phone::of("ɫ", language),
            "t" if is_tapped => word[index] = Phone::of("ɾ", language),
            _ => {}
        }
    }
}

/// Sets off an opening vowel with a glottal stop: always, or only between vowels. "The" becomes
/// "thee".
fn link_to_vowel(previous: &mut [Phone], word: &mut Vec<Phone>, language: Language) {
    if let [first, vowel] = previous
        && (first.phoneme.symbol, vowel.phoneme.symbol) == ("ð", "ə")
    {
        *vowel = Phone::of("i", language);
    }
    let follows_vowel = previous.last().is_some_and(|last| last.phoneme.manner <= Manner::Glide);
    if Habit::GlottalOnset.holds_in(language)
        || (follows_vowel && word[0].stress == Stress::Primary)
    {
        word.insert(0, Phone::of("ʔ", language));
    }
}
