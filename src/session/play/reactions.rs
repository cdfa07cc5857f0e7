//! What is saved, said and read out when something happens at the table.

use crate::audio::Effect;
use crate::coach::hint::Merit;
use crate::engine::{ByColor, Color};
use crate::narrator::{Cue, Narrator};
use crate::session::{ActiveGame, Event, Preferences, move_in_words};
use crate::store::Store;
use crate::table::Event::{
    BrokenOff, ClockStopped, Helped, Moved, Paused, Redone, Refused, Shared, TimeIsShort, TookBack,
};
use crate::table::Reading;

pub fn needs_saving(event: &Event) -> bool {
    matches!(
        event,
        Event::Table(
            Moved(_) | TookBack | Redone(_) | Paused | BrokenOff | Helped | Shared | ClockStopped
        )
    )
}

/// The final evaluation is left to its screen, which times the words.
pub fn voice(
    event: &Event,
    active: &ActiveGame,
    narrator: &mut Narrator,
    preferences: Preferences,
) {
    if let Event::Table(TookBack | Redone(_) | BrokenOff) = event {
        narrator.hush();
    }
    let (effect, cue) = match *event {
        Event::Table(Moved(played)) => {
            let game = &active.table().stored().game;
            narrator.moved(played.side, played.as_move(), played.turned, game);
            (preferences.pace.move_sound(played), None)
        }
        Event::Table(Redone(last)) => (preferences.pace.move_sound(last), None),
        Event::Table(TookBack) => (Some(Effect::Click), Some(Cue::Undo)),
        Event::Table(BrokenOff | Paused) => (Some(Effect::Click), None),
        Event::Table(TimeIsShort) => (Some(Effect::TickTock), None),
        Event::Table(Refused(refusal)) => (Some(Effect::Buzz), Some(Cue::Refused(refusal))),
        Event::Hinted(square) => (None, Some(Cue::Hint(square))),
        Event::MustPass => (None, Some(Cue::MustPass)),
        Event::LongWait => (None, Some(Cue::LongWait)),
        _ => (None, None),
    };
    if let Some(effect) = effect {
        narrator.play(&effect);
    }
    if let Some(cue) = cue {
        narrator.cue(cue);
    }
    if let Event::Hinted(square) = *event {
        let (key, count) = Merit::of(active.table().position(), square).words();
        narrator.add(&preferences.language.format(key, &[("square", &square), ("count", &count)]));
    }
}

/// Tells the opponent what it has said in this game and in those just before.
pub fn recall_said(active: &ActiveGame, narrator: &mut Narrator, store: &Store) {
    let stored = active.table().stored();
    if let Some((_, level)) = stored.person_against_level() {
        narrator.recall(store.said_lines(level).used_up(stored.id));
    }
}

pub fn remember_said(active: Option<&ActiveGame>, narrator: &mut Narrator, store: &mut Store) {
    let marks = narrator.take_said();
    if let Some(stored) = active.map(|it| it.table().stored()).filter(|_| !marks.is_empty())
        && let Some((_, level)) = stored.person_against_level()
    {
        store.update_said_lines(level, |said| said.add(stored.id, &marks));
    }
}

/// What a screen reader is told, beside the captions.
pub fn announcement(
    event: &Event,
    active: &ActiveGame,
    names: &ByColor<String>,
    preferences: Preferences,
) -> Option<String> {
    let (table, language) = (active.table(), preferences.language);
    let to_move = table.position().to_move();
    let key = match *event {
        Event::Table(Moved(played) | Redone(played)) => {
            let words = move_in_words(played, &names[played.side], table.position(), preferences);
            let Some(clocks) = table.stored().clocks else { return Some(words) };
            let [black, white] =
                Color::ALL.map(|side| format!("{} {}", names[side], Reading::of(clocks, side)));
            return Some(
                words
                    + " "
                    + &language.format("clock.left", &[("black", &black), ("white", &white)]),
            );
        }
        Event::Table(TimeIsShort) => {
            let Reading { seconds } = Reading::of(table.stored().clocks?, to_move);
            return Some(
                language.format("clock.short", &[("name", &names[to_move]), ("seconds", &seconds)]),
            );
        }
        Event::Table(TookBack) => "game.taken-back",
        Event::Table(Paused) if table.is_paused() => "turn.paused",
        Event::MustPass if active.computers()[!to_move] => "turn.you-must-pass",
        Event::MustPass => "turn.must-pass",
        _ => return None,
    };
    Some(language.format(key, &[("name", &names[to_move])]))
}
