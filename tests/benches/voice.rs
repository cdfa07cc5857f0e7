//! Seconds of speech made in a second on one core, beside espeak-ng if that is installed, and the
//! work that starting a line puts into one frame.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use giga_reversi::workshop::voice::{Language, SAMPLE_RATE, Utterance, Voice, topics};

/// The best of this many rounds counts.
const ROUNDS: usize = 5;
/// espeak-ng writes 16-bit samples at 22,050 Hz.
const ESPEAK_BYTES_A_SECOND: f64 = 44_100.0;

fn main() {
    for language in Language::ALL {
        let code = language.code();
        let lines: Vec<&str> =
            topics(language).flat_map(|(_, all)| all).map(|line| &**line).collect();
        let first = longest_step(lines[0], language);
        let best_step = |line: &&str| best(|| longest_step(line, language));
        let longest = lines.iter().map(best_step).fold(0.0, f64::max);
        println!("{code}: longest step {longest:.2} ms, and {first:.2} ms in the very first line");

        let ours = 1.0 / best(|| cost(|| speak(&lines, language)));
        println!("{code}: {ours:.0} x real time");
        if espeak(&lines, code).is_some() {
            let theirs = 1.0 / best(|| cost(|| espeak(&lines, code).unwrap()));
            println!("{code}: espeak-ng {theirs:.0} x real time, ratio {:.2}", ours / theirs);
        }
    }
}

fn best(measure: impl Fn() -> f64) -> f64 {
    (0..ROUNDS).map(|_| measure()).fold(f64::INFINITY, f64::min)
}

/// Seconds of work for each second of sound that `make` returns.
fn cost(make: impl Fn() -> f64) -> f64 {
    let start = Instant::now();
    let seconds = make();
    start.elapsed().as_secs_f64() / seconds
}

fn speak(lines: &[&str], language: Language) -> f64 {
    let sounds = lines.iter().map(|line| Utterance::new(line, language, Voice::Speech).finish());
    sounds.map(|sound| black_box(sound).len() as f64).sum::<f64>() / f64::from(SAMPLE_RATE)
}

fn espeak(lines: &[&str], code: &str) -> Option<f64> {
    let run = Command::new("espeak-ng").args(["-v", code, "--stdout", &lines.join(" ")]).output();
    Some(run.ok()?.stdout.len() as f64 / ESPEAK_BYTES_A_SECOND)
}

/// The milliseconds of the costliest frame when a line is made a slice at a time.
fn longest_step(line: &str, language: Language) -> f64 {
    let (mut start, mut longest) = (Instant::now(), 0.0_f64);
    let mut utterance = Utterance::new(line, language, Voice::Speech);
    while !utterance.advance() {
        longest = longest.max(start.elapsed().as_secs_f64());
        start = Instant::now();
    }
    black_box(utterance.finish());
    longest.max(start.elapsed().as_secs_f64()) * 1000.0
}
