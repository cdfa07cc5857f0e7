use std::f32::consts::TAU;

use super::*;
use crate::audio::speech::synthesizer::{Frame, Synthesizer};
use crate::audio::speech::timing::Segment;
use crate::audio::speech::utterance::CEILING;
use crate::audio::speech::{articulation, melody, timing};
use crate::audio::words::lexicon::Lexicon;
use crate::audio::words::phoneme::{Phone, Stress};
use crate::audio::words::reading::Ending;
use crate::audio::{Book, Effect, Persona, SAMPLE_RATE, Utterance, Voice};
use crate::engine::{Level, Square};
use crate::mutation::mutants;

pub const RATE: f32 = SAMPLE_RATE as f32;

fn sound(text: &str, language: Language, voice: Voice) -> Vec<f32> {
    Utterance::new(text, language, voice, Persona::NARRATOR).finish()
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The middle of one phoneme, held for a while at a pitch of 100 Hz.
fn held(symbol: &str, language: Language) -> Vec<f32> {
    let phoneme = Phone::of(symbol, language).phoneme;
    let segment =
        Segment { phoneme, stress: Stress::Primary, milliseconds: 400.0, aspiration: 0.0 };
    let (mut synthesizer, mut samples) = (Synthesizer::new(&Persona::NARRATOR), Vec::new());
    for frame in articulation::frames(&[segment], &[], &Persona::NARRATOR) {
        synthesizer.render(&Frame { pitch: 100.0, ..frame }, &mut samples);
    }
    samples[samples.len() / 4..samples.len() * 3 / 4].to_vec()
}

pub fn power_at(samples: &[f32], hertz: u32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let (sine, cosine) = (TAU * (hertz as f32 * index as f32 / RATE).fract()).sin_cos();
        real += sample * cosine;
        imaginary += sample * sine;
    }
    real * real + imaginary * imaginary
}

/// The strongest multiple of 100 Hz in a range, with the voice's 6 dB an octave made up for.
fn strongest(samples: &[f32], [low, high]: [u32; 2]) -> u32 {
    let power = |hertz| power_at(samples, hertz) * (hertz * hertz) as f32;
    let powers = (low..=high).step_by(100).map(|hertz| (hertz, power(hertz)));
    powers.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

/// The pitch, by autocorrelation, of the first and the last loud stretch of a sound.
fn first_and_last_pitch(samples: &[f32], [low, high]: [f32; 2]) -> [f32; 2] {
    let threshold = peak(samples) / 5.0;
    let is_loud = |stretch: &&[f32]| stretch.chunks(700).all(|part| peak(part) > threshold);
    let loud: Vec<_> = samples.chunks_exact(2100).filter(is_loud).collect();
    [loud[0], loud[loud.len() - 1]].map(|stretch| {
        let likeness = |lag| stretch.iter().zip(&stretch[lag..]).map(|(a, b)| a * b).sum::<f32>();
        let lags = ((RATE / high) as usize..(RATE / low) as usize).map(|lag| (lag, likeness(lag)));
        RATE / lags.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0 as f32
    })
}

fn segments(word: &str, language: Language) -> Vec<Segment> {
    timing::segments(&[Lexicon::of(language).pronounce(word)], Ending::Statement, language, 1.0)
}

#[test]
fn vowels_have_their_formants() {
    let vowels = [
        (English, "i", 300, 2200),
        (English, "æ", 700, 1650),
        (English, "ɑ", 730, 1150),
        (German, "uː", 300, 700),
        (German, "eː", 350, 2200),
        (German, "yː", 280, 1700),
    ];
    for (language, symbol, first, second) in vowels {
        let samples = held(symbol, language);
        let found_first = strongest(&samples, [200, 900]);
        let found_second = strongest(&samples, [found_first + 300, 2400]);
        let is_near = found_first.abs_diff(first) <= 100 && found_second.abs_diff(second) <= 100;
        assert!(is_near, "{symbol}: {found_first} and {found_second} Hz");
    }
}

#[test]
fn s_hisses_higher_than_sh() {
    assert!(strongest(&held("s", English), [500, 9000]) > 4000);
    assert!((2000..4000).contains(&strongest(&held("ʃ", English), [500, 9000])));
}

#[test]
fn a_nasal_has_its_pole_in_place_of_the_first_formant() {
    let samples = held("m", English);
    assert!(power_at(&samples, 300) > 5.0 * power_at(&samples, 400));
}

#[test]
fn the_voice_sets_in_late_after_a_voiceless_stop() {
    let onset = |word| segments(word, English).iter().map(|one| one.aspiration).sum::<f32>();
    assert!(onset("pin") >= 45.0 && onset("spin") <= 10.0 && onset("bin") == 0.0);
}

#[test]
fn vowel_length_tells_words_apart() {
    let vowel = |word, language| segments(word, language)[1].milliseconds;
    assert!(vowel("bad", English) > 1.3 * vowel("bat", English));
    assert!(vowel("saat", German) > 1.5 * vowel("satt", German));
}

#[test]
fn a_question_rises_and_a_statement_falls() {
    for (voice, range) in [(Voice::Speech, [70.0, 200.0]), (Voice::Beeps, [200.0, 600.0])] {
        let rise = |text| {
            let [first, last] = first_and_last_pitch(&sound(text, English, voice), range);
            last / first
        };
        assert!(rise("You are a winner?") > 1.2, "{voice:?}");
        assert!(rise("You are a winner.") < 0.9, "{voice:?}");
    }
}

#[test]
fn a_taunt_falls_by_a_minor_third_and_stays_there() {
    let [high, low] = melody::syllables(&segments("loser", English), Ending::Taunt)[..] else {
        panic!("two syllables");
    };
    assert_eq!(low.pitch, [high.pitch[1] - 3.0; 3]);
}

#[test]
fn there_is_a_beep_for_each_syllable() {
    let samples = sound("Do you want another game?", English, Voice::Beeps);
    let is_silent: Vec<_> = samples.chunks(100).map(|stretch| peak(stretch) == 0.0).collect();
    assert_eq!(is_silent.windows(2).filter(|pair| pair == &[false, true]).count(), 7);
}

#[test]
fn lines_are_loud_enough_and_start_and_end_in_silence() {
    for (book, language) in Book::all().flat_map(|book| Language::ALL.map(|it| (book, it))) {
        let step = if book.owner().is_some() { 4 } else { 1 };
        for line in book.topics(language).flat_map(|(_, lines)| lines).step_by(step) {
            let samples =
                Utterance::new(line, language, Voice::Speech, Persona::of(book.owner())).finish();
            assert!((0.25..=CEILING + f32::EPSILON).contains(&peak(&samples)), "{line}");
            assert!(peak(&samples[..4]).max(peak(&samples[samples.len() - 4..])) < 0.002, "{line}");
        }
    }
}

#[test]
fn voiced_sounds_join_without_a_click() {
    let samples = sound("Only a million men will ever know why.", English, Voice::Speech);
    let steepest = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    assert!(steepest < peak(&samples) / 4.0, "{steepest}");
}

#[test]
fn the_pace_is_about_150_words_a_minute() {
    let lines: Vec<_> =
        Book::Classic.topics(English).map(|(_, lines)| lines[0].as_str()).take(12).collect();
    let text = lines.join(" ");
    let minutes = sound(&text, English, Voice::Speech).len() as f32 / RATE / 60.0;
    let pace = text.split(' ').count() as f32 / minutes;
    assert!((135.0..170.0).contains(&pace), "{pace}");
}

#[test]
fn an_effect_leaves_room_for_the_voice_and_does_not_click() {
    use Effect::*;
    let ripple = Move { square: Square::at(0, 0), ticks: vec![0.05; 18] };
    let count = Count { discs: 64, interval: 0.01 };
    let ends = [TickTock, Printer, Seek(9), count, Star(1), Star(2), Star(3), Win, Loss];
    let snakes = {
        use crate::audio::SnakeEffect::*;
        [Whistle, Bite(0), Bite(30), Lead, Knockout, Rewind, Tally(14), Climb, Champion].map(Snake)
    };
    for effect in
        [ripple, Buzz, Click, Floppy, Success, Failure].into_iter().chain(ends).chain(snakes)
    {
        let samples = effect.samples();
        assert!((0.05..=1.0 - CEILING).contains(&peak(&samples)), "{effect:?}");
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{effect:?}");
    }
}

#[test]
fn a_disc_ticks_when_it_turns() {
    let samples = Effect::Move { square: None, ticks: vec![0.4, 0.2] }.samples();
    let sounds_at = |seconds: f32| peak(&samples[(seconds * RATE) as usize..][..200]) > 0.0;
    assert_eq!([0.0, 0.15, 0.2, 0.3, 0.4].map(sounds_at), [true, false, true, false, true]);
}

#[test]
fn a_disc_sounds_from_its_column_and_a_corner_rings_on() {
    let at = |column, row| Effect::Move { square: Square::at(column, row), ticks: vec![0.1] };
    let leanings =
        [0, 1, 2, 3, 4, 5, 6, 7].map(|it| at(it, 3).balance()).map(|[left, right]| right - left);
    assert!(leanings.is_sorted() && leanings[0] < -0.6 && leanings[7] > 0.6, "{leanings:?}");
    assert_eq!(Effect::Click.balance(), [1.0; 2]);
    let rings =
        |square: Square| at(square.column(), square.row()).samples().len() > RATE as usize / 2;
    let ringing: Vec<_> = Square::all().filter(|&it| rings(it)).map(|it| it.to_string()).collect();
    assert_eq!(ringing, ["a1", "h1", "a8", "h8"]);
}

#[test]
fn a_count_ticks_for_each_disc_and_rises_as_the_stars_do() {
    let crossings =
        |sound: &[f32]| sound[..1000].windows(2).filter(|it| it[0] * it[1] < 0.0).count();
    let samples = Effect::Count { discs: 40, interval: 0.05 }.samples();
    let ticks: Vec<_> = samples.chunks((0.05 * RATE) as usize).map(crossings).collect();
    assert_eq!(ticks.len(), 40);
    assert!(
        ticks[0] > 10 && ticks.iter().zip(&ticks[8..]).all(|(low, high)| low < high),
        "{ticks:?}"
    );
    let [first, second, third] = [1, 2, 3].map(|number| crossings(&Effect::Star(number).samples()));
    assert!(first < second && second < third);
    assert!(Effect::Count { discs: 0, interval: 0.05 }.samples().is_empty());
}

#[test]
fn any_text_gives_a_sound_within_bounds() {
    let sample = "Gewinnt's Ünal-Ж, -1,5%? be-un İ ъ-ъ h f5!~".as_bytes();
    for (index, bytes) in mutants(sample).take(200).enumerate() {
        let text = String::from_utf8_lossy(&bytes);
        let voice = if index % 4 < 2 { Voice::Speech } else { Voice::Beeps };
        let persona = Persona::of(Level::all().nth(index % 17));
        let samples = Utterance::new(&text, Language::ALL[index % 2], voice, persona).finish();
        assert!(samples.iter().all(|sample| sample.abs() <= CEILING + f32::EPSILON), "{text}");
    }
}
