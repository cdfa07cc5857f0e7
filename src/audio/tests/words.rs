use std::collections::BTreeSet;

use super::*;
use crate::audio::words::inventory::transcribe;
use crate::audio::words::lexicon::Lexicon;
use crate::audio::words::phoneme::Stress;
use crate::audio::words::reading::{Ending, phrases};
use crate::audio::words::{numbers, tables};

fn read(text: &str, language: Language) -> String {
    let phrases = phrases(text, language).into_iter().map(|phrase| phrase.words.join(" "));
    phrases.collect::<Vec<_>>().join(" | ")
}

/// Checks pairs of a word and its phonemes, with the primary stress marked.
#[track_caller]
fn assert_pronounced(language: Language, pairs: &str) {
    let cells: Vec<_> = pairs.split_whitespace().collect();
    for &[word, expected] in cells.as_chunks().0 {
        let phones = Lexicon::of(language).pronounce(word);
        let marks =
            phones.iter().map(|phone| if phone.stress == Stress::Primary { "ˈ" } else { "" });
        let found: String =
            marks.zip(&phones).flat_map(|(mark, phone)| [mark, phone.phoneme.symbol]).collect();
        assert_eq!(found, expected, "{word}");
    }
}

#[test]
fn english_is_pronounced_by_rule() {
    assert_pronounced(
        English,
        "corner kˈɔɹnɚ  snake snˈeɪk  edge ˈɛdʒ  knight nˈaɪt  station stˈeɪʃən  rows ɹˈoʊz
         tried tɹˈaɪd  missed mˈɪst  remember ɹᵻmˈɛmbɚ  fantastic fəntˈæstɪk  peter pˈitɚ",
    );
}

#[test]
fn english_endings_fit_their_stem() {
    assert_pronounced(
        English,
        "discs dˈɪsks  moves mˈuvz  passes pˈæsᵻz  flipped flˈɪpt  waited wˈeɪtᵻd  it's ɪts
         moving mˈuvɪŋ  worried wˈɝid  beginner bᵻgˈɪnɚ",
    );
}

#[test]
fn german_is_pronounced_by_rule() {
    assert_pronounced(
        German,
        "zug tsˈuːk  züge tsˈyːgə  dich dɪç  doch dɔx  richtig ʁˈɪçtɪç  sagst zˈaːkst  gehen gˈeːən
         gewonnen gəvˈɔnən  verlierst fɐlˈiːɐ̯st  geübt gəʔˈyːpt  anfangen ˈanfaŋən
         feld fˈɛlt  felder fˈɛldɐ  spielbrett ʃpˈiːlbʁɛt  ein-und-vierzig ˈaɪnʊntfɪɐ̯tsɪç",
    );
}

#[test]
fn letters_are_called_by_name() {
    assert_eq!(read("a move on a1", English), "a move on A one");
    assert_pronounced(English, "A ˈeɪ  pgn pˈidʒˈiˈɛn  x-square ˈɛksskwɛɹ");
    assert_pronounced(German, "H hˈaː");
}

#[test]
fn numbers_become_words() {
    let cases = [
        ("0", "zero", "null"),
        ("1", "one", "eins"),
        ("21", "twenty one", "ein-und-zwanzig"),
        ("60", "sixty", "sechzig"),
        ("101", "one hundred one", "ein-hundert eins"),
        ("1500", "fifteen hundred", "fünfzehn-hundert"),
        ("1905", "nineteen hundred five", "neunzehn-hundert fünf"),
        ("1988", "nineteen eighty eight", "neunzehn-hundert acht-und-achtzig"),
        ("2017", "two thousand seventeen", "zwei-tausend siebzehn"),
        ("1000000", "one million", "eine million"),
        ("3000012", "three million twelve", "drei millionen zwölf"),
        ("007", "zero zero seven", "null null sieben"),
    ];
    for (digits, english, german) in cases {
        assert_eq!(numbers::in_words(digits, English), english);
        assert_eq!(numbers::in_words(digits, German), german);
    }
    assert_eq!(numbers::in_words(&"9".repeat(30), English), ["nine"; 30].join(" "));
}

#[test]
fn signs_beside_digits_are_read() {
    assert_eq!(
        read("33:31, -4 or 2.5%", English),
        "thirty three : thirty one | − four or two . five %"
    );
    assert_eq!(read("1,000 coins", English), "one thousand coins");
    assert_eq!(read("1.000 oder 2,5", German), "ein-tausend oder zwei . fünf");
}

#[test]
fn punctuation_ends_phrases() {
    let found = phrases("Well, no. Stop!! Why? Ha!~ So", English);
    let endings: Vec<_> = found.iter().map(|phrase| phrase.ending).collect();
    use Ending::*;
    assert_eq!(endings, [Comma, Statement, Exclamation, Question, Taunt, Statement]);
}

#[test]
fn names_in_other_scripts_are_respelled() {
    assert_eq!(read("Наташа, Σοφία, Łukasz, ZOË", English), "natasha | sofia | lukasz | zoe");
    assert_eq!(read("Наташа, Søren, Jürgen", German), "natascha | sören | jürgen");
    assert_eq!(read("Ju\u{308}rgen", German), "jürgen");
    assert_eq!(read("李明 wins", English), "? wins");
    assert_pronounced(English, "? sˈʌmbɑdi");
    assert_eq!(read("李明 … 🙂", English), "");
}

#[test]
fn a_language_without_voice_tables_borrows_the_english_ones() {
    assert_eq!(["de", "fr", "d"].map(tables::folder), ["de", "en", "en"]);
}

#[test]
fn the_lexicons_and_rules_are_well_formed() {
    for language in Language::ALL {
        let rules = || tables::own(language, "rules.txt");
        let mut words = BTreeSet::new();
        for row in tables::own(language, "lexicon.txt") {
            let (word, sounds) = row.split_once(' ').expect(row);
            assert!(words.insert(word), "{word} is listed twice");
            assert!(sounds.matches('ˈ').count() <= 1, "{row}");
            // This panics at a sign that is no phoneme.
            transcribe(sounds, language, &mut Vec::new());
        }
        for row in rules().filter(|row| !row.contains(" = ")) {
            let (pattern, sounds) = row.split_once(' ').unwrap_or((row, ""));
            assert!(pattern.contains('[') && pattern.contains(']'), "{row}");
            for class in pattern.chars().filter(char::is_ascii_uppercase) {
                assert!(rules().any(|row| row.starts_with(&format!("{class} = "))), "{row}");
            }
            transcribe(sounds, language, &mut Vec::new());
        }
    }
}
