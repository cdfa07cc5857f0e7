//! The phonemes of a male speaker of American English and of standard German.
//!
//! Each row gives the symbol, the full and the shortest duration in milliseconds, the formants in
//! hertz, and levels in decibels. [`Phoneme`] explains them.

use super::phoneme::Place::{Lips, Open, Palate, Ridge, Teeth, Uvula, Velum};
use super::phoneme::{Manner, NoiseLevels, Phoneme, Place};
use crate::text::Language;

/// A band without noise.
const __: i8 = i8::MIN;

#[rustfmt::skip]
static ENGLISH: &[Phoneme] = &[
    vowel("i",  [170,  70], [310, 2130, 2850], [275, 2260, 2980]),
    vowel("ɪ",  [135,  55], [400, 1900, 2570], [440, 1750, 2550]),
    vowel("eɪ", [200, 110], [480, 1850, 2520], [330, 2180, 2720]),
    vowel("ɛ",  [150,  70], [560, 1750, 2520], [600, 1620, 2520]),
    vowel("æ",  [230, 100], [670, 1730, 2450], [720, 1560, 2450]),
    vowel("ɑ",  [220, 100], [730, 1170, 2550], [720, 1190, 2550]),
    vowel("ɔ",  [230, 105], [610,  930, 2570], [640, 1000, 2570]),
    vowel("ʌ",  [145,  65], [630, 1240, 2550], [610, 1280, 2550]),
    vowel("oʊ", [220, 100], [550, 1080, 2400], [410,  830, 2350]),
    vowel("ʊ",  [150,  60], [450, 1080, 2350], [480, 1180, 2390]),
    vowel("u",  [200,  80], [340, 1300, 2230], [305,  980, 2230]),
    vowel("ɝ",  [190,  95], [470, 1300, 1650], [430, 1320, 1580]),
    vowel("aɪ", [250, 140], [730, 1220, 2500], [420, 1950, 2550]),
    vowel("aʊ", [260, 140], [730, 1400, 2500], [470,  920, 2400]),
    vowel("ɔɪ", [280, 160], [520,  830, 2450], [390, 1900, 2500]),
    vowel("ɪɹ", [240, 130], [340, 2100, 2750], [430, 1380, 1680]),
    vowel("ɛɹ", [250, 130], [500, 1860, 2550], [450, 1330, 1630]),
    vowel("ɑɹ", [260, 135], [690, 1120, 2400], [500, 1290, 1650]),
    vowel("ɔɹ", [250, 130], [480,  790, 2400], [460, 1170, 1620]),
    vowel("ʊɹ", [230, 120], [380, 1000, 2200], [430, 1240, 1580]),
    vowel("ə",  [115,  60], [520, 1380, 2500], [510, 1380, 2500]),
    vowel("ᵻ",  [110,  60], [410, 1750, 2550], [410, 1720, 2550]),
    vowel("ɚ",  [180,  95], [470, 1340, 1750], [450, 1320, 1620]),
    sonorant("w", Manner::Glide,   Open,  [85, 60], [300,  620, 2200], -5),
    sonorant("ɹ", Manner::Glide,   Open,  [85, 50], [330, 1030, 1400], -3),
    sonorant("l", Manner::Lateral, Ridge, [85, 50], [330, 1080, 2850], -4),
    sonorant("ɫ", Manner::Glide,   Open,  [95, 70], [450,  850, 2750], -3),
    sonorant("ɾ", Manner::Lateral, Ridge, [30, 30], [280, 1650, 2650], -13),
    fricative("θ", Teeth, [105, 70], [300, 1400, 2650], None,      [__,  __, -42, -38, -32, -28]),
    fricative("ð", Teeth, [ 55, 40], [260, 1400, 2650], Some(-10), [__,  __,  __, -42, -38, -34]),
];

#[rustfmt::skip]
static GERMAN: &[Phoneme] = &[
    vowel("iː", [175,  80], [270, 2220, 3000], [260, 2260, 3050]),
    vowel("ɪ",  [110,  60], [360, 1920, 2550], [370, 1880, 2520]),
    vowel("eː", [195,  95], [350, 2150, 2700], [335, 2200, 2750]),
    vowel("ɛ",  [125,  70], [520, 1820, 2520], [530, 1770, 2500]),
    vowel("ɛː", [205, 105], [460, 1950, 2580], [460, 1950, 2580]),
    vowel("aː", [235, 120], [740, 1240, 2500], [740, 1240, 2500]),
    vowel("a",  [125,  70], [720, 1320, 2470], [710, 1320, 2470]),
    vowel("oː", [200,  95], [380,  720, 2450], [360,  670, 2450]),
    vowel("ɔ",  [125,  70], [540,  960, 2450], [540,  980, 2450]),
    vowel("uː", [180,  80], [295,  740, 2300], [280,  690, 2300]),
    vowel("ʊ",  [110,  60], [380,  930, 2380], [390,  950, 2380]),
    vowel("yː", [180,  90], [275, 1700, 2100], [265, 1720, 2080]),
    vowel("ʏ",  [110,  60], [360, 1520, 2220], [365, 1500, 2220]),
    vowel("øː", [200, 105], [365, 1500, 2170], [350, 1520, 2150]),
    vowel("œ",  [125,  70], [490, 1450, 2300], [490, 1440, 2300]),
    vowel("aɪ", [225, 135], [730, 1300, 2480], [400, 1980, 2580]),
    vowel("aʊ", [230, 140], [720, 1200, 2480], [420,  820, 2420]),
    vowel("ɔʏ", [210, 125], [540,  900, 2420], [410, 1650, 2350]),
    vowel("ə",  [105,  60], [440, 1580, 2450], [440, 1560, 2450]),
    vowel("ɐ",  [140,  85], [600, 1350, 2450], [620, 1300, 2450]),
    sonorant("ɐ̯", Manner::Glide,   Open,  [75, 50], [600, 1300, 2430], -3),
    sonorant("l", Manner::Lateral, Ridge, [75, 55], [310, 1550, 2650], -5),
    fricative("ʁ", Uvula,  [ 70, 50], [480, 1150, 2500], Some(-11), [-28,  __, -38,  __,  __,  __]),
    fricative("ç", Palate, [110, 75], [280, 2150, 2950], None,      [ __, -23, -20, -25, -33,  __]),
    fricative("x", Uvula,  [110, 75], [500, 1180, 2450], None,      [-21, -36, -29, -36,  __, -38]),
];

#[rustfmt::skip]
static SHARED: &[Phoneme] = &[
    sonorant("j", Manner::Glide, Open,  [85, 55], [260, 2180, 3000], -4),
    sonorant("m", Manner::Nasal, Lips,  [80, 60], [400,  900, 2150], -4),
    sonorant("n", Manner::Nasal, Ridge, [70, 50], [400, 1620, 2650], -4),
    sonorant("ŋ", Manner::Nasal, Velum, [95, 65], [400, 1900, 2450], -4),
    fricative("f", Lips,   [115, 80], [300,  950, 2150], None,      [-40, -38,  __,  __,  __, -24]),
    fricative("v", Lips,   [ 65, 50], [250,  950, 2150], Some(-10), [ __,  __,  __,  __,  __, -30]),
    fricative("s", Ridge,  [120, 70], [300, 1550, 2650], None,      [ __,  __, -32, -15, -14,  __]),
    fricative("z", Ridge,  [ 85, 55], [250, 1550, 2650], Some(-11), [ __,  __, -37, -20, -19,  __]),
    fricative("ʃ", Palate, [120, 80], [290, 1850, 2500], None,      [-27, -14, -14, -19, -26,  __]),
    fricative("ʒ", Palate, [ 80, 55], [250, 1850, 2500], Some(-11), [-32, -18, -18, -23, -30,  __]),
    stop("p", Lips,  [95, 60], [280,  850, 2150], None,      [-17, -24, -32,  __,  __, -26]),
    stop("b", Lips,  [80, 55], [200,  850, 2150], Some(-15), [-18, -25, -33,  __,  __, -30]),
    stop("t", Ridge, [85, 55], [280, 1720, 2700], None,      [ __, -26, -17, -15, -19,  __]),
    stop("d", Ridge, [70, 45], [200, 1720, 2700], Some(-15), [-30, -24, -19, -19, -25,  __]),
    stop("k", Velum, [95, 65], [260, 1800, 2300], None,      [-13, -19, -27, -27,  __,  __]),
    stop("g", Velum, [80, 55], [200, 1800, 2300], Some(-15), [-15, -21, -30, -31,  __,  __]),
    Phoneme { voicing: None, ..sonorant("h", Manner::Glottal, Open, [80, 50], NEUTRAL, 0) },
    sonorant("ʔ", Manner::Glottal, Open, [50, 30], NEUTRAL, -22),
];

const NEUTRAL: [u16; 3] = [500, 1500, 2500];

/// The phoneme with the longest symbol that `ipa` begins with.
pub fn longest_match(ipa: &str, language: Language) -> Option<&'static Phoneme> {
    let own = match language {
        Language::English => ENGLISH,
        Language::German => GERMAN,
    };
    let matches = own.iter().chain(SHARED).filter(|phoneme| ipa.starts_with(phoneme.symbol));
    matches.max_by_key(|phoneme| phoneme.symbol.len())
}

const fn vowel(symbol: &'static str, duration: [u16; 2], from: [u16; 3], to: [u16; 3]) -> Phoneme {
    Phoneme { targets: [from, to], ..sonorant(symbol, Manner::Vowel, Open, duration, from, 0) }
}

const fn sonorant(
    symbol: &'static str,
    manner: Manner,
    place: Place,
    duration: [u16; 2],
    target: [u16; 3],
    voicing: i8,
) -> Phoneme {
    let targets = [target; 2];
    Phoneme { symbol, manner, place, duration, targets, voicing: Some(voicing), noise: None }
}

const fn fricative(
    symbol: &'static str,
    place: Place,
    duration: [u16; 2],
    locus: [u16; 3],
    voicing: Option<i8>,
    hiss: NoiseLevels,
) -> Phoneme {
    let (manner, targets) = (Manner::Fricative, [locus; 2]);
    Phoneme { symbol, manner, place, duration, targets, voicing, noise: Some(hiss) }
}

const fn stop(
    symbol: &'static str,
    place: Place,
    duration: [u16; 2],
    locus: [u16; 3],
    voicing: Option<i8>,
    burst: NoiseLevels,
) -> Phoneme {
    Phoneme { manner: Manner::Stop, ..fricative(symbol, place, duration, locus, voicing, burst) }
}
