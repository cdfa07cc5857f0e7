//! The tunes, measured on their sound, and the reading of their text.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::performance::{Performance, Stereo};
use super::score::Score;
use super::tune::Tune;
use crate::assets;
use crate::audio::SAMPLE_RATE;
use crate::audio::speech::utterance::CEILING;
use crate::audio::tests::sound::peak;

const RATE: f32 = SAMPLE_RATE as f32;
/// Each with its keynote in semitones above C, its scale above that, and its beats a minute.
const LOOPS: [(Tune, usize, &[usize], usize); 3] = [
    (Tune::Title, 9, &[0, 2, 3, 5, 7, 8, 10, 11], 125),
    (Tune::Ending, 0, &[0, 2, 4, 5, 7, 9, 11], 116),
    (Tune::Snakes, 4, &[0, 1, 4, 5, 7, 8, 10], 144),
];

static SOUNDS: LazyLock<Vec<(Tune, Stereo)>> = LazyLock::new(|| {
    Tune::all().map(|tune| (tune, whole(Performance::of(tune).unwrap()))).collect()
});

fn whole(performance: Performance) -> Stereo {
    let (left, right): (Vec<_>, Vec<_>) = performance.map(<(_, _)>::from).unzip();
    [left.concat(), right.concat()]
}

fn mono(tune: Tune) -> Vec<f32> {
    let (_, [left, right]) = SOUNDS.iter().find(|(it, _)| *it == tune).unwrap();
    left.iter().zip(right).map(|(left, right)| left + right).collect()
}

fn read(text: &str) -> Result<Score, String> {
    Score::read(text, assets::late("music/instruments.txt").unwrap()).map_err(|it| it.to_string())
}

/// A second of these notes on one channel, at four rows a second.
fn played(notes: &str, channel: usize) -> Stereo {
    let mut parts = ["r"; 4];
    parts[channel] = "it";
    let text = format!("tempo 60\nit = sine {notes}\nplay {}", parts.join(" "));
    whole(Performance::new(read(&text).unwrap(), false))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// By Goertzel's filter.
fn power_at(samples: &[f32], hertz: f32) -> f32 {
    let factor = 2.0 * f64::from(TAU * hertz / RATE).cos();
    let step = |(last, before), &sample: &f32| (f64::from(sample) + factor * last - before, last);
    let (last, before) = samples.iter().fold((0.0, 0.0), step);
    (last * last + before * before - factor * last * before) as f32
}

/// Of a sine, over the 15 ms from `at`, in semitones above the A of 440 Hz.
fn pitch_at(samples: &[f32], at: f32) -> f32 {
    let stretch = &samples[(at * RATE) as usize..][..660];
    let rises = stretch.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let times: Vec<_> = rises.map(|(at, pair)| at as f32 + pair[0] / (pair[0] - pair[1])).collect();
    let period = (times[times.len() - 1] - times[0]) / (times.len() - 1) as f32;
    12.0 * (RATE / period / 440.0).log2()
}

#[test]
fn every_tune_is_as_loud_as_the_others_on_both_sides_and_leaves_room_for_an_effect() {
    for (tune, sides) in &*SOUNDS {
        for side in sides {
            // A short tune dies away over its last second.
            let loudness = loudness(&side[..side.len() - RATE as usize]);
            assert!((0.085..0.15).contains(&loudness), "{tune}: {loudness}");
            assert!(peak(side) <= CEILING, "{tune}: {}", peak(side));
            assert!((side.iter().sum::<f32>() / side.len() as f32).abs() < 0.002, "{tune}");
        }
    }
}

#[test]
fn the_title_lasts_a_minute_and_a_short_tune_a_few_seconds_that_end_in_silence() {
    assert!(Tune::Title.seconds().unwrap() >= 60.0);
    for (tune, [left, right]) in &*SOUNDS {
        assert_eq!(tune.seconds(), Some(left.len() as f64 / f64::from(SAMPLE_RATE)));
        if !tune.loops() {
            assert!((2.5..4.0).contains(&(left.len() as f32 / RATE)), "{tune}");
            assert!(peak(&right[right.len() - 2000..]) < 0.02, "{tune}");
        }
        assert_eq!(SOUNDS.iter().filter(|(_, other)| other[0] == *left).count(), 1, "{tune}");
    }
}

#[test]
fn a_loop_has_no_step_and_no_gap_at_its_seam() {
    for (tune, ..) in LOOPS {
        let sound = mono(tune);
        assert_eq!(sound.len() % 4096, 0, "{tune}");
        let seam = [&sound[sound.len() - 4410..], &sound[..4410]].concat();
        let mut steps: Vec<_> = seam.windows(2).map(|pair| (pair[1] - pair[0]).abs()).collect();
        let across = steps[4409];
        steps.sort_by(f32::total_cmp);
        assert!(across < steps[steps.len() * 95 / 100], "{tune}: {across}");
        assert!(seam.chunks(441).all(|part| loudness(part) > 0.01), "{tune}");
    }
}

#[test]
fn a_loop_sounds_in_its_key() {
    for (tune, keynote, scale, _) in LOOPS {
        let mut weights = [0.0; 12];
        for stretch in mono(tune).chunks_exact(8192).step_by(2) {
            // From the C two octaves below middle C, to that two above.
            for note in 0..48 {
                let hertz = 65.406 * 2.0_f32.powf(note as f32 / 12.0);
                weights[(note + 12 - keynote) % 12] += power_at(stretch, hertz);
            }
        }
        let share = |shift: usize| {
            let in_scale: f32 = scale.iter().map(|it| weights[(it + shift) % 12]).sum();
            in_scale / weights.iter().sum::<f32>()
        };
        // Drums, overtones and arpeggios lie between the notes.
        assert!(share(0) > 0.8 && (1..12).all(|shift| share(shift) < share(0)), "{tune}");
        assert!(weights[0] + weights[7] > 0.3 * weights.iter().sum::<f32>(), "{tune}: {weights:?}");
    }
}

#[test]
fn a_loop_beats_at_its_tempo() {
    const STEP: usize = 441;
    for (tune, .., tempo) in LOOPS {
        let levels: Vec<_> = mono(tune).chunks(STEP).map(loudness).collect();
        let onsets: Vec<_> = levels.windows(2).map(|it| (it[1] - it[0]).max(0.0)).collect();
        let likeness = |tempo: usize| {
            let beat = 60.0 * RATE / (tempo * STEP) as f32;
            let after = |beats: f32| onsets.iter().zip(&onsets[(beats * beat).round() as usize..]);
            let pairs = [1.0, 2.0, 4.0, 8.0].into_iter().flat_map(after);
            pairs.map(|(one, other)| one * other).sum::<f32>()
        };
        let heard = (100..160).max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)));
        assert_eq!(heard, Some(tempo), "{tune}");
    }
}

#[test]
fn the_channels_lie_left_right_right_left() {
    let is_left = |[left, right]: Stereo| {
        let ratio = loudness(&left) / loudness(&right);
        assert!(ratio.max(1.0 / ratio) > 2.0);
        ratio > 1.0
    };
    assert_eq!([0, 1, 2, 3].map(|it| is_left(played("a4:4", it))), [true, false, false, true]);
}

#[test]
fn notes_arpeggios_slides_bends_and_vibrato_have_their_pitch() {
    let cases: [(&str, &[(f32, f32)]); 5] = [
        ("a4:1 c#5 bb4 a3+5", &[(0.1, 0.0), (0.35, 4.0), (0.6, 1.0), (0.85, -7.0)]),
        ("a4^47:4", &[(0.124, 0.0), (0.144, 4.0), (0.164, 7.0)]),
        ("a4:2 /a5", &[(0.4, 0.0), (0.536, 6.0), (0.6, 12.0)]),
        ("a4>12:4", &[(0.243, 3.0), (0.743, 9.0)]),
        ("a4~:4", &[(0.535, 0.3), (0.618, -0.3)]),
    ];
    for (notes, pitches) in cases {
        let [left, _] = played(notes, 0);
        for &(at, wanted) in pitches {
            let found = pitch_at(&left, at);
            assert!((found - wanted).abs() < 0.1 + wanted.abs() / 20.0, "{notes} at {at}: {found}");
        }
    }
}

#[test]
fn a_performance_comes_in_short_slices() {
    assert!(Performance::of(Tune::Title).unwrap().all(|[left, _]| left.len() < RATE as usize / 2));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let cases = [
        ("tempo 0", "line 1: not a number above 0: 0"),
        ("\na = lead c4:15 |", "line 2: the bar is too long or too short: |"),
        ("a = lead h4", "line 1: no note, instrument or pattern: h4"),
        ("c4", "line 1: outside a pattern: c4"),
        ("a = c4\nplay a r r r", "line 2: has no instrument: a"),
        (
            "a = lead c4:3\nb = r:4\nplay a b r r",
            "line 3: does not fill the longest pattern evenly: a",
        ),
        ("play r r", "line 1: four patterns must follow: play"),
    ];
    for (text, message) in cases {
        assert_eq!(read(text).unwrap_err(), message);
    }
}
