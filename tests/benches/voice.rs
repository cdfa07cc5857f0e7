//! Seconds of speech made in a second on one core, beside espeak-ng if that is installed, and the
//! work that starting a line puts into one frame.

use std::hint::black_box;
use std::iter::zip;
use std::process::Command;
use std::time::Instant;

use giga_reversi::workshop::voice::{Book, Language, Persona, SAMPLE_RATE, Utterance, Voice};

/// The best of this many rounds counts.
const ROUNDS: usize = 5;
/// espeak-ng writes 16-bit samples at 22,050 Hz.
const ESPEAK_BYTES_A_SECOND: f64 = 44_100.0;

fn main() {
    for language in Language::ALL {
        let code = language.code();
        let lines: Vec<&str> =
            Book::Classic.topics(language).flat_map(|(_, all)| all).map(|line| &**line).collect();
        let first = longest(&steps(lines[0], language, Persona::NARRATOR));
        let steps: Vec<f64> =
            lines.iter().flat_map(|line| best_steps(line, language, Persona::NARRATOR)).collect();
        let (longest, alone) =
            (longest(&steps), speak(&lines, language) / steps.iter().sum::<f64>());
        println!("{code}: longest step {longest:.2} ms, and {first:.2} ms in the very first line");
        println!("{code}: {alone:.0} x real time, from the best time of each step");
        let in_character = |book: Book| {
            let lines = book.topics(language).flat_map(|(_, all)| all);
            lines.flat_map(move |line| best_steps(line, language, Persona::of(book.owner())))
        };
        let cast: Vec<f64> = Book::all().flat_map(in_character).collect();
        println!("{code}: longest step in any voice {:.2} ms", self::longest(&cast));

        if espeak(&lines, code).is_some() {
            let ours = best(|| cost(|| speak(&lines, language)));
            let theirs = best(|| cost(|| espeak(&lines, code).unwrap()));
            println!("{code}: {:.1} x the speed of espeak-ng, over all lines", theirs / ours);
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
    let sounds = lines
        .iter()
        .map(|line| Utterance::new(line, language, Voice::Speech, Persona::NARRATOR).finish());
    sounds.map(|sound| black_box(sound).len() as f64).sum::<f64>() / f64::from(SAMPLE_RATE)
}

fn espeak(lines: &[&str], code: &str) -> Option<f64> {
    let run = Command::new("espeak-ng").args(["-v", code, "--stdout", &lines.join(" ")]).output();
    Some(run.ok()?.stdout.len() as f64 / ESPEAK_BYTES_A_SECOND)
}

/// The seconds of work in each frame when a line is made a slice at a time.
fn steps(line: &str, language: Language, persona: Persona) -> Vec<f64> {
    let mut times = vec![Instant::now()];
    let mut utterance = Utterance::new(line, language, Voice::Speech, persona);
    while !utterance.advance() {
        times.push(Instant::now());
    }
    black_box(utterance.finish());
    times.push(Instant::now());
    times.windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64()).collect()
}

/// A step is short enough to escape the machine's other work in some round.
fn best_steps(line: &str, language: Language, persona: Persona) -> Vec<f64> {
    let better =
        |one: Vec<f64>, other| zip(one, other).map(|(one, other)| f64::min(one, other)).collect();
    (0..ROUNDS).map(|_| steps(line, language, persona)).reduce(better).unwrap()
}

/// In milliseconds.
fn longest(steps: &[f64]) -> f64 {
    steps.iter().copied().fold(0.0, f64::max) * 1000.0
}
