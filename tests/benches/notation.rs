//! What opening a big file costs in time and memory, and what converting costs beside bare replay.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use giga_reversi::engine::{Color, Game, Move, Position};
use giga_reversi::notation::{Date, Format, Reader, Scoresheet};
use giga_reversi::workshop::notation::Import;
use peak_alloc::PeakAlloc;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const GAMES: usize = 10_000;
/// The size of WTHOR's files of 1977 to 2024.
const ARCHIVE_BYTES: usize = 9_300_000;
const FORMATS: [Format; 4] = [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf];
const WTHOR_HEADER: [u8; 16] = [20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xE8, 0x07, 8, 0, 24, 0];

fn main() {
    let mut lot = StdRng::seed_from_u64(1988);
    let sheets: Vec<_> = (0..GAMES).map(|number| random_sheet(number, &mut lot)).collect();
    opening(&sheets);
    conversion(&sheets);
}

fn random_sheet(number: usize, lot: &mut StdRng) -> Scoresheet {
    let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
    while !sheet.game.position().is_over() {
        let square = sheet.game.position().legal_moves().into_iter().choose(lot);
        sheet.game.play(square.map_or(Move::Pass, Into::into)).unwrap();
    }
    sheet.names.black = format!("Black player {number}");
    sheet.names.white = format!("White player {number}");
    sheet.event = "Championnat d'été".to_owned();
    sheet.date = Some(Date { year: 2024, month: Some(3), day: Some(15) });
    sheet
}

/// A way to write a file: what it begins with, and each game.
struct Kind<'a> {
    name: &'a str,
    head: &'a [u8],
    write: &'a dyn Fn(&Scoresheet) -> Vec<u8>,
}

fn opening(sheets: &[Scoresheet]) {
    let text = |format: Format| move |sheet: &Scoresheet| format.write(sheet).into_bytes();
    let utf_16 = |sheet: &Scoresheet| {
        Format::Pgn.write(sheet).encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let short = |sheet: &Scoresheet| {
        Format::Transcript.write(&Scoresheet::new(sheet.game.truncated(8))).into_bytes()
    };
    let kinds = [
        Kind { name: "WTHOR", head: &WTHOR_HEADER, write: &wthor_record },
        Kind { name: "Transcripts", head: b"", write: &text(Format::Transcript) },
        Kind { name: "Openings", head: b"", write: &short },
        Kind { name: "PGN", head: b"", write: &text(Format::Pgn) },
        Kind { name: "PGN, UTF-16", head: b"\xFF\xFE", write: &utf_16 },
        Kind { name: "GGF", head: b"", write: &text(Format::Ggf) },
        Kind { name: "GGF, timed", head: b"", write: &timed_ggf },
        Kind { name: "SGF", head: b"", write: &text(Format::Sgf) },
    ];
    println!(
        "{:12}{:>7}{:>10}{:>9}{:>12}{:>14}",
        "", "MB", "games", "CPU s", "peak/size", "longest step"
    );
    for kind in kinds {
        let store: Vec<_> = sheets.iter().map(kind.write).collect();
        let open = |times| Opening::new(&kind, &store, times * ARCHIVE_BYTES);
        // They take turns, so that a busy machine slows both alike.
        let mut big = open(10);
        let small = [(); 10].map(|()| {
            let mut small = open(1);
            while small.step() {
                big.step();
            }
            small.finish()
        });
        while big.step() {}
        let big = big.finish();
        let mean = small.iter().map(|it| it.time).sum::<Duration>() / 10;
        Cost { time: mean, ..small[0] }.print(kind.name);
        big.print(kind.name);
        let ratio = big.time.div_duration_f64(mean);
        println!("{:12}ten times the size takes {ratio:.1} times as long", "");
    }
    println!();
}

/// A file being read as the game reads it, with all its games kept.
struct Opening {
    import: Import,
    /// Its own part of the heap, the file included.
    held: usize,
    cost: Cost,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    bytes: usize,
    games: usize,
    time: Duration,
    longest_step: Duration,
    peak: usize,
}

impl Opening {
    fn new(kind: &Kind, store: &[Vec<u8>], size: usize) -> Opening {
        let before = HEAP.current_usage();
        let names = [("WTH.JOU", 20), ("WTH.TRN", 26)]
            .map(|(name, length)| (name.to_owned(), vec![b'N'; 16 + length]));
        let (mut file, mut games) = (kind.head.to_vec(), 0);
        while file.len() < size {
            file.extend(&store[games % store.len()]);
            games += 1;
        }
        file.shrink_to_fit();
        let cost = Cost { bytes: file.len(), games, ..Cost::default() };
        let import = Import::new(names.into_iter().chain([("games".to_owned(), file)]));
        Opening { import, held: HEAP.current_usage() - before, cost }
    }

    fn step(&mut self) -> bool {
        let others = HEAP.current_usage() - self.held;
        HEAP.reset_peak_usage();
        let start = ThreadTime::now();
        let has_more = self.import.step();
        let (time, cost) = (start.elapsed(), &mut self.cost);
        cost.time += time;
        cost.longest_step = cost.longest_step.max(time);
        cost.peak = cost.peak.max(HEAP.peak_usage() - others);
        self.held = HEAP.current_usage() - others;
        has_more
    }

    fn finish(self) -> Cost {
        let collection = self.import.collection();
        assert_eq!((collection.len(), collection.remarks()), (self.cost.games, 0));
        self.cost
    }
}

impl Cost {
    fn print(self, name: &str) {
        let (megabytes, games) = (self.bytes as f64 / 1e6, self.games);
        let (seconds, peak) = (self.time.as_secs_f64(), self.peak as f64 / self.bytes as f64);
        let longest = self.longest_step.as_secs_f64() * 1000.0;
        println!("{name:12}{megabytes:7.1}{games:10}{seconds:9.2}{peak:12.1}{longest:11.1} ms");
    }
}

fn wthor_record(sheet: &Scoresheet) -> Vec<u8> {
    let score = sheet.game.position().count(Color::Black);
    let mut record = vec![0, 0, 0, 0, 0, 0, score, score];
    let squares = sheet.game.moves().iter().filter_map(|played| played.square());
    record.extend(squares.map(|square| 10 * square.row() + square.column() + 11));
    record.resize(68, 0);
    record
}

/// As a game server writes it, with an evaluation and a time for each move.
fn timed_ggf(sheet: &Scoresheet) -> Vec<u8> {
    let text = Format::Ggf.write(sheet);
    let (head, moves) = text.split_once(" *]").unwrap();
    format!("{head} *]{}", moves.replace(']', "/-2.50/12.31]")).into_bytes()
}

fn conversion(sheets: &[Scoresheet]) {
    let seconds = |work: &dyn Fn()| {
        let time = |_| {
            let start = ThreadTime::now();
            work();
            start.elapsed().as_secs_f64()
        };
        (0..5).map(time).fold(f64::MAX, f64::min)
    };
    let replayed =
        seconds(&|| sheets.iter().for_each(|it| _ = black_box(it.game.positions().last())));
    for from in FORMATS {
        let text: String = sheets.iter().map(|sheet| from.write(sheet)).collect();
        for to in FORMATS {
            let time = seconds(&|| {
                let reader = Reader::new(text.as_bytes()).unwrap();
                reader.games().for_each(|sheet| _ = black_box(to.write(&sheet.unwrap())));
            });
            let (rate, ratio) = (GAMES as f64 / time, time / replayed);
            println!(
                "{:26}{rate:9.0} games/s{ratio:7.1} x bare replay",
                format!("{from:?} to {to:?}")
            );
        }
    }
}
