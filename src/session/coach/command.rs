//! The changes to a player's practice and preparation.

use crate::coach::puzzle::{Puzzle, Source, Task, Try};
use crate::coach::review::Card;
use crate::engine::{Color, Position, Square};
use crate::notation::MoveTree;
use crate::records::PlayerId;
use crate::records::preparation::{Added, Refusal, Scope};
use crate::store::Store;

#[derive(Clone, Debug, PartialEq)]
pub enum CoachCommand {
    NoteTry(PlayerId, Box<Try>),
    /// Takes a drill that cannot be solved out of the box.
    DropDrill(PlayerId, Puzzle),
    /// Puts the wins that players threw away into their boxes.
    FileDrills(Vec<(PlayerId, Position)>),
    /// Keeps the figures of the game with this key.
    FileCard(PlayerId, String, Card),
    Narrow(PlayerId, Scope),
    /// Adds trees, each from its start, to the repertoire with this colour.
    Prepare(PlayerId, Color, Vec<(Position, MoveTree)>),
    /// Takes a move out of it.
    Unprepare(PlayerId, Color, Position, Square),
}

/// Each is told only if what it speaks of was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachEvent {
    /// A box has a drill that it did not have.
    DrillFiled,
    /// A position and its solution are among the studies now.
    SolutionKept,
    Prepared(Added),
    NotPrepared(Refusal),
}

impl CoachCommand {
    pub(in crate::session) fn apply(self, store: &mut Store, now: i64) -> Option<CoachEvent> {
        let mut is_new = false;
        match self {
            CoachCommand::Narrow(player, scope) => {
                store.update_preparation(player, |it| it.scope = scope)
            }
            CoachCommand::Prepare(player, color, trees) => {
                let mut outcome = Ok(Added::default());
                store.update_preparation(player, |it| {
                    outcome = it.repertoire_mut(color).add(&trees, color, now)
                });
                drop_outdated_drills(player, store);
                return match outcome {
                    Ok(added) => (!store.has_unsaved()).then_some(CoachEvent::Prepared(added)),
                    Err(refusal) => Some(CoachEvent::NotPrepared(refusal)),
                };
            }
            CoachCommand::Unprepare(player, color, position, square) => {
                store.update_preparation(player, |it| {
                    it.repertoire_mut(color).remove(position, square, now)
                });
                drop_outdated_drills(player, store);
            }
            CoachCommand::NoteTry(player, tried) => {
                note_endgame(player, &tried, store);
                store.update_practice(player, |practice| practice.note(*tried, now))
            }
            CoachCommand::DropDrill(player, puzzle) => {
                store.update_practice(player, |practice| practice.remove_drills(|it| *it == puzzle))
            }
            CoachCommand::FileDrills(drills) => {
                for (player, position) in drills {
                    store.update_practice(player, |it| is_new |= it.add_drill(position));
                }
            }
            CoachCommand::FileCard(player, key, card) => {
                store.update_practice(player, |practice| practice.add_card(key, card))
            }
        }
        (is_new && !store.has_unsaved()).then_some(CoachEvent::DrillFiled)
    }
}

fn note_endgame(player: PlayerId, tried: &Try, store: &mut Store) {
    if let (Source::Endgame(endgame), Some(puzzle), true) =
        (&tried.source, &tried.puzzle, tried.is_first)
    {
        store.update_preparation(player, |preparation| {
            preparation.see(puzzle.position);
            let endgames = &mut preparation.endgames;
            match endgame.run {
                Some(run) => {
                    endgames.best_run =
                        endgames.best_run.max(run.solved + u32::from(tried.is_solved))
                }
                None => endgames.note(endgame.recipe.empties, tried.is_solved),
            }
        });
    }
}

/// The box asks for no move that the repertoire no longer leads to.
fn drop_outdated_drills(player: PlayerId, store: &mut Store) {
    let preparation = store.preparation(player);
    let lines = Color::ALL.map(|color| preparation.repertoire(color).lines());
    let is_outdated = |&Puzzle { position, ref task }: &Puzzle| match task {
        Task::Recall { opening, answer } if opening.is_empty() => {
            let (color, canonical) = (position.to_move(), position.canonical().0);
            let mut lines = lines[usize::from(color == Color::White)].iter();
            !preparation.repertoire(color).has(position, *answer)
                || !lines.any(|line| line.position().canonical().0 == canonical)
        }
        _ => false,
    };
    store.update_practice(player, |practice| practice.remove_drills(is_outdated));
}
