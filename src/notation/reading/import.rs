//! Reads the files that a player has picked into a collection, and tells how far it has got.

use std::collections::VecDeque;

use nanoserde::{DeRon, SerRon};

use super::file::Reading;
use super::parsed_games::ParsedGames;
use super::reader::Reader;
use super::report::Finding;

/// A quarter of a megabyte, or some milliseconds.
const STEPS_A_REPORT: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Progress {
    /// The file that is being read.
    pub file: String,
    pub games: usize,
    pub percent: u8,
}

/// Dropping it cancels it. It can be sent to a thread.
#[derive(Default)]
pub struct Import {
    waiting: VecDeque<(String, Vec<u8>)>,
    name_files: Vec<(String, Vec<u8>)>,
    /// With the size of its file.
    current: Option<(Reading, usize)>,
    bytes_done: usize,
    bytes: usize,
    collection: ParsedGames,
}

impl Import {
    /// Takes each file's name and bytes. WTHOR's name files serve all the game files among them.
    pub fn new(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Import {
        let (name_files, waiting): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(name, _)| Reader::is_name_file(name));
        Import {
            bytes: waiting.iter().map(|(_, bytes)| bytes.len()).sum(),
            waiting: waiting.into(),
            name_files,
            current: None,
            bytes_done: 0,
            collection: ParsedGames::default(),
        }
    }

    /// Reads everything, unless `goes_on` says no when it hears of the progress.
    pub fn run(mut self, mut goes_on: impl FnMut(Progress) -> bool) -> Option<ParsedGames> {
        while (0..STEPS_A_REPORT).all(|_| self.step()) {
            let file = self.collection.files().last().cloned().unwrap_or_default();
            let (games, percent) = (self.collection.len(), (100.0 * self.progress()) as u8);
            goes_on(Progress { file, games, percent }).then_some(())?;
        }
        Some(self.collection)
    }

    /// Reads a few kilobytes. Returns whether there may be more.
    pub fn step(&mut self) -> bool {
        let Some((reading, size)) = &mut self.current else { return self.open_next() };
        let found = reading.step().map(|found| found.for_each(|it| self.collection.add(it)));
        if found.is_none() {
            self.bytes_done += *size;
            self.current = None;
        }
        true
    }

    fn open_next(&mut self) -> bool {
        let Some((name, bytes)) = self.waiting.pop_front() else { return false };
        let size = bytes.len();
        self.collection.begin_file(name);
        match Reading::new(bytes) {
            Ok(mut reading) => {
                self.name_files.iter().for_each(|(name, bytes)| reading.add_name_file(name, bytes));
                self.current = Some((reading, size));
            }
            Err(error) => {
                self.collection.add(Finding::Error(error, None));
                self.bytes_done += size;
            }
        }
        true
    }

    /// From 0 to 1, never falling.
    pub fn progress(&self) -> f32 {
        let current = self.current.as_ref().map_or(0.0, |(it, size)| it.progress() * *size as f32);
        (self.bytes_done as f32 + current) / self.bytes.max(1) as f32
    }

    /// What has been read so far.
    #[cfg(any(test, feature = "workshop"))]
    pub fn collection(&self) -> &ParsedGames {
        &self.collection
    }
}
