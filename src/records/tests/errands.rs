//! A change to each kind of record, and what a crash after any single write makes of it.

use std::cell::Cell;

use super::*;
use crate::engine::puzzle::{Puzzle, Task};
use crate::notation::Scoresheet;
use crate::snakes::built_in;

/// Each number stands for another change, which no later one undoes.
#[derive(Clone, Copy)]
pub struct Errand {
    pub run: fn(&mut Records, u64),
    pub is_done: fn(&mut Records, u64) -> bool,
}

pub const ERRANDS: [Errand; 6] = [
    Errand {
        run: |records, number| _ = records.add_player(&format!("No. {number}"), NOON),
        is_done: |records, number| names(records).contains(&&format!("No. {number}")[..]),
    },
    Errand {
        run: |records, number| {
            let snake = built_in("sniff").unwrap().copy_called(&format!("Kaa {number}"));
            records.update_club(|club| _ = club.admit(snake))
        },
        is_done: |records, number| records.club().find(&format!("Kaa {number}")).is_some(),
    },
    Errand {
        run: |records, number| {
            records
                .update_practice(PlayerId::GUEST, |practice| _ = practice.add_drill(drill(number)))
        },
        is_done: |records, number| !records.practice(PlayerId::GUEST).add_drill(drill(number)),
    },
    Errand {
        run: |records, number| {
            let sheet = Scoresheet::new(opening(number).game);
            records.update_study(&StudyKey::of_other(&sheet.game), &sheet, |it| {
                it.note = "Why?".into()
            });
        },
        is_done: |records, number| {
            let sheet = Scoresheet::new(opening(number).game);
            records.study(&StudyKey::of_other(&sheet.game), &sheet).note == "Why?"
        },
    },
    Errand {
        run: |records, number| {
            let mut game =
                StoredGame { link: Some(Link { key: number, is_shared: true }), ..opening(number) };
            game.seats.white = Seat::Friend("Ben".into());
            records.save_game(&mut game)
        },
        is_done: |records, number| records.games_by_link().contains_key(&number),
    },
    Errand {
        run: |records, number| records.save_game(&mut lost_on_time(number)),
        is_done: |records, number| {
            let lost = lost_on_time(number);
            records.history().iter().any(|it| (&it.game, it.clocks) == (&lost.game, lost.clocks))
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
    let clocks = Some(Clocks { control, left: ByColor { black: 0, white: number as u32 } });
    StoredGame { clocks, ending: Ending::OutOfTime(Color::Black), ..opening(number) }
}

/// It takes so many changes, and then the power is gone.
struct Dying(MemoryStore, Cell<usize>);

impl Dying {
    fn spend(&self) -> Result<(), StoreError> {
        self.1.set(self.1.get().checked_sub(1).ok_or(StoreError::Unavailable)?);
        Ok(())
    }
}

impl Store for Dying {
    fn list(&self) -> Result<Vec<String>, StoreError> {
        self.0.list()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.read(name)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.spend().and_then(|()| self.0.write(name, text))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        self.spend().and_then(|()| self.0.rename(from, to))
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.spend().and_then(|()| self.0.remove(name))
    }

    fn utc_offset_at(&self, unix: i64) -> i32 {
        self.0.utc_offset_at(unix)
    }
}

/// Makes the change on a store that dies after `writes`, and opens what is left.
fn after_a_crash(writes: usize, change: impl FnOnce(&mut Records)) -> (Records, bool) {
    let (store, _) = lived_in();
    let mut records = Records::open(Box::new(Dying(store.clone(), writes.into())));
    change(&mut records);
    (open(&store), !records.has_unsaved())
}

#[test]
fn a_crash_after_any_write_leaves_the_old_or_the_new_and_the_new_if_it_was_called_saved() {
    for (index, Errand { run, is_done }) in ERRANDS.into_iter().enumerate() {
        let [old, new] = [0, usize::MAX].map(|it| after_a_crash(it, |it| run(it, 7)).0.backup());
        assert_ne!(old, new);
        for writes in 0..10 {
            let (mut left, is_saved) = after_a_crash(writes, |it| run(it, 7));
            let is_new = is_done(&mut left, 7);
            assert!(is_new || !is_saved, "errand {index}, {writes} writes");
            assert_eq!(&left.backup(), if is_new { &new } else { &old });
            assert_eq!(notices(&mut left), []);
        }
    }
}

#[test]
fn an_import_that_a_crash_cut_short_is_completed_by_the_next() {
    let mut elsewhere = open(&MemoryStore::default());
    ERRANDS.iter().zip(1..).for_each(|(errand, number)| (errand.run)(&mut elsewhere, number));
    let backup = elsewhere.backup();
    let whole = after_a_crash(usize::MAX, |it| _ = import(it, &backup)).0.backup();
    for writes in 0..14 {
        let (mut left, _) = after_a_crash(writes, |it| _ = import(it, &backup));
        import(&mut left, &backup);
        assert_eq!(left.backup(), whole, "{writes} writes");
    }
}
