//! A change to each kind of record, and what a crash after any single write makes of it.

use super::*;
use crate::coach::puzzle::{Puzzle, Task};
use crate::notation::Scoresheet;
use crate::snakes::built_in;

/// Each number stands for another change, which no later one undoes.
#[derive(Clone, Copy)]
pub struct Change {
    pub run: fn(&mut Store, u64),
    pub is_done: fn(&mut Store, u64) -> bool,
}

pub const CHANGES: [Change; 6] = [
    Change {
        run: |store, number| _ = store.add_player(&format!("No. {number}"), NOON),
        is_done: |store, number| names(store).contains(&&format!("No. {number}")[..]),
    },
    Change {
        run: |store, number| {
            let snake = built_in("sniff").unwrap().copy_called(&format!("Kaa {number}"));
            store.update_club(|club| _ = club.admit(snake))
        },
        is_done: |store, number| store.club().find(&format!("Kaa {number}")).is_some(),
    },
    Change {
        run: |store, number| {
            store.update_practice(PlayerId::GUEST, |practice| _ = practice.add_drill(drill(number)))
        },
        is_done: |store, number| !store.practice(PlayerId::GUEST).add_drill(drill(number)),
    },
    Change {
        run: |store, number| {
            let sheet = Scoresheet::new(opening(number).game);
            store.update_study(&StudyKey::of_other(&sheet.game), &sheet, |it| {
                it.note = "Why?".into()
            });
        },
        is_done: |store, number| {
            let sheet = Scoresheet::new(opening(number).game);
            store.study(&StudyKey::of_other(&sheet.game), &sheet).note == "Why?"
        },
    },
    Change {
        run: |store, number| {
            let mut game =
                StoredGame { link: Some(Link { key: number, is_shared: true }), ..opening(number) };
            game.seats.white = Seat::Friend("Ben".into());
            store.save_game(&mut game)
        },
        is_done: |store, number| store.games_by_link().contains_key(&number),
    },
    Change {
        run: |store, number| store.save_game(&mut lost_on_time(number)),
        is_done: |store, number| {
            let lost = lost_on_time(number);
            store.history().iter().any(|it| (&it.game, it.clocks) == (&lost.game, lost.clocks))
        },
    },
];

fn opening(number: u64) -> StoredGame {
    let mut stored = new_game(NOON - 1000 + number as i64);
    advance(&mut stored, 8, number);
    stored
}

fn drill(number: u64) -> Puzzle {
    Puzzle { position: opening(number).game.position(), task: Task::GoodMove }
}

fn lost_on_time(number: u64) -> StoredGame {
    let control = TimeControl { minutes: 3, increment: 2 };
    let clocks =
        Some(Clocks { left: ByColor { black: 0, white: number as u32 }, ..Clocks::new(control) });
    StoredGame { clocks, ending: Ending::OutOfTime(Color::Black), ..opening(number) }
}

/// Makes the change on a store that dies after `writes`, and opens what is left.
fn after_a_crash(writes: usize, change: impl FnOnce(&mut Store)) -> (Store, bool) {
    let (storage, _) = lived_in();
    storage.fail_after(writes);
    let mut store = open(&storage);
    change(&mut store);
    (open(&storage.copy()), !store.has_unsaved())
}

#[test]
fn a_crash_after_any_write_leaves_the_old_or_the_new_and_the_new_if_it_was_called_saved() {
    for (index, Change { run, is_done }) in CHANGES.into_iter().enumerate() {
        let [old, new] = [0, usize::MAX].map(|it| after_a_crash(it, |it| run(it, 7)).0.backup());
        assert_ne!(old, new);
        for writes in 0..10 {
            let (mut left, is_saved) = after_a_crash(writes, |it| run(it, 7));
            let is_new = is_done(&mut left, 7);
            assert!(is_new || !is_saved, "change {index}, {writes} writes");
            assert_eq!(&left.backup(), if is_new { &new } else { &old });
            assert_eq!(notices(&mut left), []);
        }
    }
}

#[test]
fn an_import_that_a_crash_cut_short_is_completed_by_the_next() {
    let mut elsewhere = open(&MemoryStorage::default());
    CHANGES.iter().zip(1..).for_each(|(change, number)| (change.run)(&mut elsewhere, number));
    let backup = elsewhere.backup();
    let whole = after_a_crash(usize::MAX, |it| _ = import(it, &backup)).0.backup();
    for writes in 0..14 {
        let (mut left, _) = after_a_crash(writes, |it| _ = import(it, &backup));
        import(&mut left, &backup);
        assert_eq!(left.backup(), whole, "{writes} writes");
    }
}
