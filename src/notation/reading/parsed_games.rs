//! The games of some files, kept in little more room than WTHOR needs for them.

use nanoserde::{DeRon, SerRon};

use super::remark::Remark;
use super::report::Finding;
use super::warning::Warning;
pub use crate::notation::sheet::packing::Heading;
use crate::notation::sheet::packing::{pack, unpack, unpack_heading};
use crate::notation::sheet::scoresheet::Scoresheet;

/// So many problems, and so many warnings, are kept. Further ones are only counted.
const MOST_MESSAGES: usize = 1000;
/// Games lie in pages, so that growing never copies them all.
const PAGE: usize = 1 << 16;

/// A list whose entries are games, or problems where a game or a file could not be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParsedGames {
    files: Vec<String>,
    /// The index at which each file begins.
    file_starts: Vec<usize>,
    pages: Vec<Vec<u8>>,
    /// For each game: its page, and where in it the game begins.
    places: Vec<(u16, u16)>,
    /// Each with its index in the list.
    problems: Vec<(usize, Problem)>,
    /// Each with its file's place in `files`.
    warnings: Vec<(usize, Remark)>,
    unlisted: usize,
}

/// All of that but the games, with how many places and how long pages follow it.
#[derive(SerRon, DeRon)]
#[allow(dead_code, reason = "only the page has Web Workers")]
struct Head {
    files: Vec<(String, usize)>,
    problems: Vec<(usize, Problem)>,
    warnings: Vec<(usize, Remark)>,
    unlisted: usize,
    places: usize,
    pages: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, SerRon, DeRon)]
pub struct Problem {
    pub file: String,
    pub remark: Remark,
}

impl ParsedGames {
    /// For the way from a Web Worker to the page. Both come from one build.
    #[allow(dead_code, reason = "only the page has Web Workers")]
    pub fn into_bytes(self) -> Vec<u8> {
        let ParsedGames { files, file_starts, pages, places, problems, warnings, unlisted } = self;
        let (files, lengths) = (files.into_iter().zip(file_starts), pages.iter().map(Vec::len));
        let (files, lengths) = (files.collect(), lengths.collect());
        let head =
            Head { files, problems, warnings, unlisted, places: places.len(), pages: lengths };
        let head = head.serialize_ron();
        let mut bytes = [&(head.len() as u32).to_le_bytes(), head.as_bytes()].concat();
        for (page, start) in places {
            bytes.extend([page, start].map(u16::to_le_bytes).as_flattened());
        }
        pages.into_iter().for_each(|page| bytes.extend(page));
        bytes
    }

    #[allow(dead_code, reason = "only the page has Web Workers")]
    pub fn from_bytes(bytes: &[u8]) -> Option<ParsedGames> {
        let (length, mut rest) = bytes.split_first_chunk()?;
        let mut take = |length| rest.split_off(..length);
        let head = str::from_utf8(take(u32::from_le_bytes(*length) as usize)?).ok()?;
        let Head { files, problems, warnings, unlisted, places, pages } =
            Head::deserialize_ron(head).ok()?;
        let place =
            |&[a, b, c, d]: &[u8; 4]| (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
        let places = take(4 * places)?.as_chunks().0.iter().map(place).collect();
        let pages =
            pages.into_iter().map(|length| Some(take(length)?.to_vec())).collect::<Option<_>>()?;
        let (files, file_starts) = files.into_iter().unzip();
        Some(ParsedGames { files, file_starts, pages, places, problems, warnings, unlisted })
    }

    pub(crate) fn begin_file(&mut self, name: String) {
        self.files.push(name);
        self.file_starts.push(self.len());
    }

    pub(crate) fn add(&mut self, finding: Finding) {
        let file = self.files.len() - 1;
        match finding {
            Finding::Game(sheet) => self.add_game(&sheet),
            Finding::Error(error, line) if self.problems.len() < MOST_MESSAGES => {
                let file = self.files[file].clone();
                self.problems
                    .push((self.len(), Problem { file, remark: Remark::on_error(&error, line) }));
            }
            // Files that are opened together lack the same names.
            Finding::Warning(Warning::MissingNames)
                if self.warnings.iter().any(|(_, it)| *it == Warning::MissingNames.remark()) => {}
            Finding::Warning(warning) if self.warnings.len() < MOST_MESSAGES => {
                self.warnings.push((file, warning.remark()));
            }
            _ => self.unlisted += 1,
        }
    }

    fn add_game(&mut self, sheet: &Scoresheet) {
        if self.pages.last().is_none_or(|page| page.len() >= PAGE) {
            self.pages.last_mut().into_iter().for_each(Vec::shrink_to_fit);
            self.pages.push(Vec::new());
        }
        let last = self.pages.len() - 1;
        let Ok(number) = u16::try_from(last) else {
            self.unlisted += 1;
            return;
        };
        self.places.push((number, self.pages[last].len() as u16));
        pack(sheet, &mut self.pages[last]);
    }

    /// The names of the files, without WTHOR's name files.
    pub fn files(&self) -> &[String] {
        &self.files
    }

    /// Each file's name with the indices of its entries.
    pub fn spans(&self) -> impl Iterator<Item = (&str, std::ops::Range<usize>)> {
        let ends = self.file_starts.iter().copied().skip(1).chain([self.len()]);
        let spans = self.file_starts.iter().zip(ends).map(|(&start, end)| start..end);
        self.files.iter().map(String::as_str).zip(spans)
    }

    #[allow(clippy::len_without_is_empty, reason = "no caller needs it")]
    pub fn len(&self) -> usize {
        self.places.len() + self.problems.len()
    }

    /// The entry at an index below [`ParsedGames::len`]. This replays the game.
    pub fn get(&self, index: usize) -> Result<Scoresheet, &Problem> {
        self.packed(index).map(unpack)
    }

    /// What a search looks through, without the cost of replaying. `None` for a problem.
    pub fn heading(&self, index: usize) -> Option<Heading<'_>> {
        self.packed(index).ok().map(unpack_heading)
    }

    fn packed(&self, index: usize) -> Result<&[u8], &Problem> {
        match self.problems.binary_search_by_key(&index, |(index, _)| *index) {
            Ok(found) => Err(&self.problems[found].1),
            Err(problems_before) => {
                let (page, start) = self.places[index - problems_before];
                Ok(&self.pages[usize::from(page)][start.into()..])
            }
        }
    }

    /// Each with the name of its file.
    pub fn warnings(&self) -> impl ExactSizeIterator<Item = (&str, &Remark)> {
        self.warnings.iter().map(|(file, warning)| (&self.files[*file][..], warning))
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().map(|(_, problem)| problem)
    }

    /// How many problems and warnings there were, with those that are not kept.
    pub fn remarks(&self) -> usize {
        self.problems.len() + self.warnings.len() + self.unlisted
    }
}
