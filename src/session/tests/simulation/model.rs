//! What must exist on a device, in terms that know nothing of documents or merging.

use crate::engine::{Color, Move};
use crate::records::{Ending, PlayerId, StoredGame};
use crate::store::Store;

/// Its kind, and what was seen.
pub struct Fault(pub &'static str, pub String);

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Game(Line),
    Player(PlayerId),
    /// Some player has the card with this key.
    Card(String),
    /// A line of the note on the one studied position.
    Note(String),
    Snake(String),
    /// The library has the game with this number, with this text somewhere on its sheet.
    Library(usize, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The same for every copy of a game: its link's key, or else its second.
    pub family: (Option<Color>, u64),
    pub moves: Vec<Move>,
    pub result: Option<Ending>,
}

/// What a player does that adds to what must exist, or takes away from it.
#[derive(Clone, Debug)]
pub enum Deed {
    Made(Fact),
    /// From the first line back to so many moves.
    TookBack(Line, usize),
    DeletedGame(Line),
    Removed(Fact),
    DeletedLibraryGame(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Promises(pub Vec<Fact>);

impl Line {
    pub fn of(game: &StoredGame) -> Line {
        let family = match (game.friend(), game.link) {
            (Some(friend), Some(link)) => (Some(friend), link.key),
            _ => (None, game.id.started() as u64),
        };
        let result = game.outcome(Color::Black).map(|_| game.ending);
        Line { family, moves: game.game.moves().to_vec(), result }
    }

    fn leads_to(&self, other: &Line) -> bool {
        self.family == other.family && other.moves.starts_with(&self.moves)
    }

    /// A result gives way only to another, and a line only to a longer one or a result.
    fn is_kept_in(&self, game: &Line) -> bool {
        match (self.result, game.result) {
            (Some(_), None) => false,
            (None, Some(_)) => self.leads_to(game) || game.leads_to(self),
            _ => self.leads_to(game),
        }
    }
}

impl Fact {
    /// A line that an earlier result has beaten shares that result's fate.
    pub fn yield_to_results(&mut self, stored: &[Line]) {
        if let Fact::Game(line) = self
            && !stored.iter().any(|it| line.leads_to(it))
            && let Some(result) = stored.iter().find(|it| line.is_kept_in(it))
        {
            *line = result.clone();
        }
    }
}

impl Deed {
    /// Returns whether the fact still has to hold, perhaps in a weaker form.
    pub fn spares(&self, fact: &mut Fact) -> bool {
        match (self, fact) {
            (Deed::TookBack(from, moves), Fact::Game(line)) if line.leads_to(from) => {
                // Only a result by link that has not been sent can be taken back.
                if line.result.is_none() || line.family.0.is_some() {
                    line.moves.truncate(*moves);
                    line.result = None;
                }
                !line.moves.is_empty()
            }
            (Deed::DeletedGame(deleted), Fact::Game(line)) => !line.is_kept_in(deleted),
            (Deed::Removed(removed), fact) => removed != fact,
            (Deed::DeletedLibraryGame(deleted), Fact::Library(game, _)) => deleted != game,
            _ => true,
        }
    }
}

impl Promises {
    pub fn add(&mut self, deed: &Deed) {
        match deed {
            Deed::Made(fact) if self.0.contains(fact) => {}
            Deed::Made(fact) => self.0.push(fact.clone()),
            _ => self.0.retain_mut(|fact| deed.spares(fact)),
        }
    }

    /// `holds` tells of the facts that are not games.
    pub fn check(&mut self, store: &Store, holds: impl Fn(&Fact) -> bool) -> Result<(), Fault> {
        let history = store.history();
        let lines: Vec<_> = history.iter().map(Line::of).collect();
        let fault =
            |kind, seen: &dyn std::fmt::Debug| Err(Fault(kind, format!("{seen:?}\nin {lines:?}")));
        for fact in &mut self.0 {
            fact.yield_to_results(&lines);
            match &*fact {
                Fact::Game(line) if lines.iter().any(|it| line.is_kept_in(it)) => {}
                Fact::Game(Line { result: Some(_), .. }) => {
                    return fault("a result went backwards", fact);
                }
                Fact::Game(_) => return fault("saved moves are lost", fact),
                _ if holds(fact) => {}
                Fact::Library(..) => return fault("the library has lost something", fact),
                Fact::Note(_) => return fault("a note is lost", fact),
                _ => return fault("a saved record is lost", fact),
            }
        }
        for (one, (game, line)) in history.iter().zip(&lines).enumerate() {
            for (other, longer) in history.iter().zip(&lines).skip(one + 1) {
                // A replay after the end, or a line that once differed, is a game of its own.
                let is_copy = !game.is_branch
                    && !other.is_branch
                    && (line.leads_to(longer) || longer.leads_to(line));
                if is_copy || line == longer && line.result.is_some() && game.seats == other.seats {
                    return fault("a game counts twice", line);
                }
            }
        }
        Ok(())
    }
}
