//! Which of the players here a backup's players are.

use std::collections::BTreeMap;

use super::player::{MAX_NAME_LENGTH, Player, PlayerId};

pub(crate) type Roster = BTreeMap<PlayerId, Player>;

/// A player of a backup who may or may not be someone here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UncertainPlayer {
    /// In the backup.
    pub name: String,
    /// How many of the backup's games they played.
    pub games: usize,
    /// Who they may be, the likelier first.
    pub candidates: Vec<PlayerId>,
    pub(crate) id: PlayerId,
}

pub(crate) enum Match {
    Sure(PlayerId),
    Unsure(Vec<PlayerId>),
    Nobody,
}

/// A match is sure if the id says so and the name does not point to someone else.
pub(crate) fn find(id: PlayerId, theirs: &Player, here: &Roster) -> Match {
    let holder_of = |id: PlayerId| {
        let by_alias = here.iter().find(|(_, ours)| ours.aliases.contains(&id));
        by_alias.or_else(|| here.get_key_value(&id))
    };
    // An earlier import has left its answer.
    if let Some((&answer, _)) = holder_of(id.called(&theirs.name)) {
        return Match::Sure(answer);
    }
    let holder = holder_of(id).or_else(|| theirs.aliases.iter().find_map(|&id| holder_of(id)));
    let namesake = here.iter().find(|(_, it)| !it.is_deleted && it.is_called(&theirs.name));
    let namesake = namesake.map(|(&id, _)| id).filter(|_| !theirs.is_deleted);
    let mut candidates = Vec::new();
    if let Some((&holder, ours)) = holder {
        let is_proven = id.is_unique() || ours.is_called(&theirs.name);
        if is_proven && namesake.is_none_or(|namesake| namesake == holder) {
            return Match::Sure(holder);
        }
        candidates.extend(Some(holder).filter(|_| !ours.is_deleted));
    }
    candidates.extend(namesake);
    if candidates.is_empty() { Match::Nobody } else { Match::Unsure(candidates) }
}

/// Enters a backup's player as `same`, or with `None` as someone else. Returns their id here.
pub(crate) fn enter(
    id: PlayerId,
    theirs: &Player,
    same: Option<PlayerId>,
    here: &mut Roster,
) -> PlayerId {
    let mark = id.called(&theirs.name);
    let is_theirs =
        |ours: &Player| ours.is_deleted && (id.is_unique() || ours.is_called(&theirs.name));
    let our_id = same.unwrap_or(if here.get(&id).is_none_or(is_theirs) { id } else { mark });
    let newcomer = || Player { is_deleted: true, ..theirs.clone() };
    let mut ours = here.remove(&our_id).unwrap_or_else(newcomer);
    if ours.is_deleted && !theirs.is_deleted {
        (ours.name, ours.is_deleted) = (free_name(&ours.name, here), false);
    }
    if id.is_unique() && id != our_id && !here.contains_key(&id) && !ours.aliases.contains(&id) {
        ours.aliases.push(id);
    }
    here.insert(our_id, ours);
    remember(id, theirs, our_id, here);
    our_id
}

/// Sees to it that no later import has to ask who this is.
pub(crate) fn remember(id: PlayerId, theirs: &Player, our_id: PlayerId, here: &mut Roster) {
    if !matches!(find(id, theirs, here), Match::Sure(it) if it == our_id) {
        here.entry(our_id).or_default().aliases.push(id.called(&theirs.name));
    }
}

/// The name, with a number if someone has it.
fn free_name(wished: &str, here: &Roster) -> String {
    let numbered = (2..).map(|number| {
        let suffix = format!(" {number}");
        let stem: String = wished.chars().take(MAX_NAME_LENGTH - suffix.len()).collect();
        stem.trim_end().to_owned() + &suffix
    });
    let is_free = |name: &String| !here.values().any(|it| !it.is_deleted && it.is_called(name));
    [wished.to_owned()].into_iter().chain(numbered).find(is_free).expect("numbers outlast names")
}
