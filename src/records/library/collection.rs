//! One collection, which lies in memory packed, just as it is stored.

use std::collections::BTreeMap;

use super::details::{Correction, Details};
use crate::engine::{Color, Position};
use crate::notation::sheet::packing;
use crate::notation::{Heading, Scoresheet, Verdict};
use crate::records::hash::fnv_hash;

/// A change to the layout of a game, here or in `packing`, needs a new number and a reader for
/// the old one.
const MAGIC: &[u8] = b"Giga-Reversi collection 1\n";
/// Beside Black's half points, from 0 to 2.
const UNDECIDED: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub name: String,
    /// When the player gave it that name, in seconds since 1970.
    pub(crate) renamed: Option<i64>,
    /// By the games' places, which never change.
    pub(crate) corrections: BTreeMap<usize, Correction>,
    /// Release 2.0.0 noted only that the player had changed something.
    pub(super) has_unknown_corrections: bool,
    /// For each game: Black's half points, the opening's name after its length, the packed sheet.
    games: Vec<u8>,
    /// Where each game ends.
    ends: Vec<u32>,
}

impl Collection {
    pub fn new(name: &str) -> Collection {
        Collection { name: name.to_owned(), ..Collection::default() }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn add(&mut self, sheet: &Scoresheet) {
        write_game(sheet, &mut self.games);
        self.ends.push(self.games.len() as u32);
    }

    /// Gives back the room that was held for further games.
    pub fn close(&mut self) {
        self.games.shrink_to_fit();
        self.ends.shrink_to_fit();
    }

    /// This replays the game.
    pub fn sheet(&self, index: usize) -> Scoresheet {
        packing::unpack(self.parts(index).2)
    }

    /// What a search looks through, with the opening's name or else nothing.
    pub fn heading(&self, index: usize) -> (Heading<'_>, &str) {
        let (_, opening, packed) = self.parts(index);
        (packing::unpack_heading(packed), str::from_utf8(opening).unwrap_or(""))
    }

    pub fn notes(&self, index: usize) -> String {
        packing::unpack_notes(self.parts(index).2)
    }

    /// A later change always outranks this one, whatever the clock says.
    pub fn rename(&mut self, name: String, now: i64) {
        (self.name, self.renamed) = (name, Some(now.max(self.renamed.map_or(now, |at| at + 1))));
    }

    /// Changes just the details in which `wished` differs from what the player had `seen`.
    pub fn correct(&mut self, index: usize, seen: &Details, wished: &Details, now: i64) {
        let mut sheet = self.sheet(index);
        let mut details = Details::of(&sheet);
        let first = || Correction { at: now, original: details.clone() };
        let correction = self.corrections.entry(index).or_insert_with(first);
        correction.at = now.max(correction.at + 1);
        details.take(wished, |field| wished.field(field) != seen.field(field));
        details.write_on(&mut sheet);
        self.replace(&BTreeMap::from([(index, sheet)]));
    }

    pub(super) fn replace(&mut self, sheets: &BTreeMap<usize, Scoresheet>) {
        let mut new = Collection::default();
        for index in 0..self.len() {
            match sheets.get(&index) {
                Some(sheet) => new.add(sheet),
                None => new.add_packed(self.packed(index)),
            }
        }
        (self.games, self.ends) = (new.games, new.ends);
        self.close();
    }

    pub(super) fn packed(&self, index: usize) -> &[u8] {
        &self.games[self.span(index)]
    }

    pub(super) fn add_packed(&mut self, game: &[u8]) {
        self.games.extend(game);
        self.ends.push(self.games.len() as u32);
    }

    /// The same for the same moves, whatever the names.
    pub fn fingerprint(&self) -> u64 {
        fnv_hash((0..self.len()).flat_map(|index| {
            let (start, moves, _) = self.moves(index);
            let (black, white, _) = start.to_bits();
            (black ^ white.rotate_left(1)).to_le_bytes().into_iter().chain(moves.iter().copied())
        }))
    }

    /// A game's start, its moves as they are packed, and Black's half points if it was decided.
    pub(super) fn moves(&self, index: usize) -> (Position, &[u8], Option<u8>) {
        let (points, _, packed) = self.parts(index);
        let (start, moves) = packing::unpack_moves(packed);
        (start, moves, (points != UNDECIDED).then_some(points))
    }

    /// Without the corrections: the magic line, a checksum of the rest, and then the fields with their lengths.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = vec![u8::from(self.has_unknown_corrections)];
        let lengths = [self.name.len() as u32, self.len() as u32];
        body.extend(lengths.iter().chain(&self.ends).flat_map(|number| number.to_le_bytes()));
        body.extend(self.name.as_bytes());
        body.extend(&self.games);
        [MAGIC, &fnv_hash(body.iter().copied()).to_le_bytes(), &body].concat()
    }

    /// `None` if it is damaged, or from a later program.
    pub fn from_bytes(bytes: &[u8]) -> Option<Collection> {
        let (checksum, body) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        (*checksum == fnv_hash(body.iter().copied()).to_le_bytes()).then_some(())?;
        let numbers = |bytes: &[u8]| -> Vec<u32> {
            bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect()
        };
        let (&is_edited, rest) = body.split_first()?;
        let (lengths, rest) = rest.split_at_checked(8)?;
        let lengths = numbers(lengths);
        let (ends, rest) = rest.split_at_checked((lengths[1] as usize).checked_mul(4)?)?;
        let (name, games) = rest.split_at_checked(lengths[0] as usize)?;
        let name = str::from_utf8(name).ok()?.to_owned();
        let (games, ends, has_unknown_corrections) =
            (games.to_vec(), numbers(ends), is_edited == 1);
        Some(Collection { name, has_unknown_corrections, games, ends, ..Collection::default() })
    }

    fn span(&self, index: usize) -> std::ops::Range<usize> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        start as usize..self.ends[index] as usize
    }

    fn parts(&self, index: usize) -> (u8, &[u8], &[u8]) {
        let game = self.packed(index);
        let (opening, packed) = game[2..].split_at(game[1].into());
        (game[0], opening, packed)
    }
}

fn write_game(sheet: &Scoresheet, out: &mut Vec<u8>) {
    let points = match sheet.verdict() {
        Some(Verdict::Margin(margin)) => (margin.signum() + 1) as u8,
        Some(Verdict::Win(winner)) => 2 * u8::from(winner == Color::Black),
        None => UNDECIDED,
    };
    let opening = sheet.game.opening_name().unwrap_or("");
    out.extend([points, opening.len() as u8]);
    out.extend(opening.as_bytes());
    packing::pack(sheet, out);
}
