//! Games come into the library one by one, and only ever add to what it knows.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::AddAssign;

use super::collection::Collection;
use super::details::{Correction, Details, Field};
use crate::engine::Position;
use crate::notation::{MoveTree, Scoresheet};

/// Of the games with the same moves, so many are compared with one that has no exact twin.
const MOST_COMPARED: usize = 64;

/// What some games have brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub added: usize,
    /// Games that were there, and now have more names, notes or other details.
    pub completed: usize,
    pub known: usize,
}

/// What one collection takes of the games that come in, by their places there.
#[derive(Default)]
pub struct Share {
    /// With the places of their copies in the collection.
    copies: Vec<(usize, usize)>,
    new: Vec<usize>,
}

impl AddAssign for Gain {
    fn add_assign(&mut self, other: Gain) {
        self.added += other.added;
        self.completed += other.completed;
        self.known += other.known;
    }
}

impl Share {
    pub fn is_empty(&self) -> bool {
        self.copies.is_empty() && self.new.is_empty()
    }
}

/// A share for each collection of the library, and a last one for a new collection. New games join
/// the collection at `home`, or else one that they have mostly brought again, as a grown file does.
pub fn share_out(
    library: &[&Collection],
    incoming: &Collection,
    home: Option<usize>,
) -> Vec<Share> {
    let mut shares: Vec<_> = (0..=library.len()).map(|_| Share::default()).collect();
    let mut new = Vec::new();
    for (index, copy) in find_copies(library, incoming).into_iter().enumerate() {
        match copy {
            Some((collection, place)) => shares[collection].copies.push((index, place)),
            None => new.push(index),
        }
    }
    let grown = (0..library.len()).filter(|&it| 2 * shares[it].copies.len() > library[it].len());
    let home = home.or(grown.max_by_key(|&it| shares[it].copies.len()));
    shares[home.unwrap_or(library.len())].new = new;
    shares
}

/// Different people do play the same moves, so a copy must also agree in its details, and stands
/// for one game only.
fn find_copies(library: &[&Collection], incoming: &Collection) -> Vec<Option<(usize, usize)>> {
    let mut by_moves: HashMap<(Position, &[u8]), Vec<usize>> = HashMap::new();
    (0..incoming.len()).for_each(|it| by_moves.entry(incoming.line(it)).or_default().push(it));
    let mut exact: HashMap<_, VecDeque<usize>> = HashMap::new();
    for index in 0..incoming.len() {
        exact.entry((incoming.line(index), incoming.details(index))).or_default().push_back(index);
    }
    let (mut copies, mut others) = (vec![None; incoming.len()], Vec::new());
    for (number, collection) in library.iter().enumerate() {
        for place in (0..collection.len()).filter(|&it| by_moves.contains_key(&collection.line(it)))
        {
            let twins = exact.get_mut(&(collection.line(place), collection.details(place)));
            match twins.and_then(VecDeque::pop_front) {
                Some(index) => copies[index] = Some((number, place)),
                None => others.push((number, place)),
            }
        }
    }
    by_moves.values_mut().for_each(|games| games.retain(|&index| copies[index].is_none()));
    let fingerprint = incoming.fingerprint();
    let is_its_file: Vec<_> = library
        .iter()
        .map(|it| it.has_unknown_corrections && it.fingerprint() == fingerprint)
        .collect();
    for (number, place) in others {
        let collection = library[number];
        let Some(games) = by_moves.get_mut(&collection.line(place)) else { continue };
        let agrees = |&index: &usize| {
            let mut ours = collection.known_as(place);
            is_its_file[number] && index == place
                || ours.any(|ours| incoming.known_as(index).any(|it| it.agree_with(&ours)))
        };
        if let Some(found) = games.iter().take(MOST_COMPARED).position(agrees) {
            copies[games.remove(found)] = Some((number, place));
        }
    }
    copies
}

impl Collection {
    pub fn take_in(&mut self, incoming: &Collection, share: &Share) -> Gain {
        let mut completed = BTreeMap::new();
        for &(index, place) in &share.copies {
            if self.packed(place) != incoming.packed(index) {
                completed.extend(self.completed(place, incoming, index).map(|it| (place, it)));
            }
        }
        if !completed.is_empty() {
            self.replace(&completed);
        }
        for &index in &share.new {
            let correction = incoming.corrections.get(&index).cloned();
            self.corrections.extend(correction.map(|it| (self.len(), it)));
            self.add_packed(incoming.packed(index));
        }
        self.close();
        let (added, completed) = (share.new.len(), completed.len());
        Gain { added, completed, known: share.copies.len() - completed }
    }

    /// Of two names for one collection, the one that was given later stands.
    pub fn take_name(&mut self, other: &Collection) {
        if other.renamed > self.renamed || self.is_empty() {
            (self.name, self.renamed) = (other.name.clone(), other.renamed);
        }
    }

    /// Takes in another copy of this collection.
    pub fn absorb(&mut self, other: &Collection) {
        let shares = share_out(&[self], other, Some(0));
        self.take_name(other);
        self.take_in(other, &shares[0]);
    }

    /// The game at `place`, if its copy has something to add. A correction beats what a file says,
    /// and a later correction an earlier one.
    fn completed(&mut self, place: usize, other: &Collection, index: usize) -> Option<Scoresheet> {
        let (before, theirs) = (self.sheet(place), other.sheet(index));
        let (our_details, their_details) = (Details::of(&before), Details::of(&theirs));
        let (ours_at, mut original) = self.origin(place);
        let (theirs_at, their_original) = other.origin(index);
        let mut details = our_details.clone();
        details.take(&their_details, |field| {
            let is_ours = our_details.field(field) != original.field(field);
            match their_details.field(field) != their_original.field(field) {
                true => !is_ours || theirs_at > ours_at,
                false => !is_ours && adds(&their_details, &our_details, field),
            }
        });
        let known = original.clone();
        original.take(&their_original, |field| adds(&their_original, &known, field));
        let correction = ours_at.max(theirs_at).map(|at| (place, Correction { at, original }));
        self.corrections.extend(correction);
        let mut sheet = before.clone();
        details.write_on(&mut sheet);
        add_remarks(&mut sheet, theirs);
        (sheet != before).then_some(sheet)
    }

    /// When a game was last corrected, and what it was before.
    fn origin(&self, index: usize) -> (Option<i64>, Details) {
        let correction = self.corrections.get(&index);
        correction
            .map_or_else(|| (None, self.details(index)), |it| (Some(it.at), it.original.clone()))
    }

    fn known_as(&self, index: usize) -> impl Iterator<Item = Details> {
        [self.details(index), self.origin(index).1].into_iter()
    }

    fn details(&self, index: usize) -> Details {
        Details::of_heading(self.heading(index).0)
    }

    fn line(&self, index: usize) -> (Position, &[u8]) {
        let (start, moves, _) = self.moves(index);
        (start, moves)
    }
}

fn adds(new: &Details, old: &Details, field: Field) -> bool {
    new.knows_as_much(old, field) && !old.knows_as_much(new, field)
}

/// Fills in all that `sheet` lacks beside its details.
fn add_remarks(sheet: &mut Scoresheet, other: Scoresheet) {
    let (known, mut tree) = (MoveTree::of(sheet), MoveTree::of(sheet));
    tree.graft(sheet.game.start(), &MoveTree::of(&other).lines());
    if tree != known {
        tree.annotate(sheet);
    }
    let Scoresheet { site, ratings, .. } = sheet;
    let texts = [
        (site, other.site),
        (&mut ratings.black, other.ratings.black),
        (&mut ratings.white, other.ratings.white),
    ];
    texts.into_iter().filter(|(ours, _)| ours.is_empty()).for_each(|(ours, theirs)| *ours = theirs);
    if sheet.verdict().is_none() {
        (sheet.recorded, sheet.is_on_time) = (other.recorded, other.is_on_time);
    }
    if sheet.extras == Default::default() {
        sheet.extras = other.extras;
    }
}
