//! A store with no room.

use super::*;

fn fill(store: &MemoryStore) {
    store.set_quota(Some(store.size()));
}

/// Another player's backup, with `games` games of November.
fn berts_backup(games: u64) -> String {
    let mut records = open(&MemoryStore::default());
    let bert = records.add_player("Bert", NOON).unwrap();
    for seed in 0..games {
        let id = new_game(NOON - 30 * 86_400 + seed as i64).id;
        let mut game = StoredGame { id, ..finished(seed) };
        game.seats.black = Seat::Player(bert);
        records.save_game(&mut game);
    }
    records.backup()
}

#[test]
fn every_kind_of_change_is_flagged_and_retried_every_time_that_the_store_fills() {
    let changes: [fn(&mut Records); 8] = [
        |records| records.save_game(&mut finished(7)),
        |records| records.save_game(&mut finished(8)),
        |records| {
            let mut game = records.current_game().unwrap();
            advance(&mut game, 2, 1);
            records.save_game(&mut game);
        },
        |records| _ = records.add_player("Cleo", NOON),
        |records| records.update_settings(|settings| settings.sound = false),
        |records| records.update_practice(PlayerId::GUEST, |practice| practice.solve_daily(7)),
        |records| records.update_club(|club| club.coins = 3),
        |records| _ = import(records, &berts_backup(2)),
    ];
    let (store, mut records) = lived_in();
    for change in changes {
        let before = open(&store).backup();
        fill(&store);
        change(&mut records);
        assert!(records.has_unsaved() && !records.retry());
        assert_eq!(notices(&mut records), [Notice::Full]);
        assert!(!records.retry() && notices(&mut records).is_empty());
        let in_memory = records.backup();
        assert!(in_memory != before && open(&store).backup() == before);
        store.set_quota(None);
        assert!(records.retry() && !records.has_unsaved());
        assert_eq!(open(&store).backup(), in_memory);
    }
}

#[test]
fn a_finished_game_that_only_its_month_has_no_room_for_is_saved_all_the_same() {
    let (store, mut records) = lived_in();
    let mut game = records.current_game().unwrap();
    advance(&mut game, 128, 1);
    store.set_quota(Some(store.size() + 100));
    records.save_game(&mut game);
    assert!(!text_of(&store, DECEMBER).contains(&game.id.key()));
    assert_eq!((records.has_unsaved(), notices(&mut records)), (false, vec![]));
    assert_eq!(open(&store).history().pop(), Some(game));
}

#[test]
fn an_import_reports_as_saved_only_what_was_written() {
    let (store, mut records) = lived_in();
    let backup = berts_backup(20);
    store.set_quota(Some(store.size() + 500));
    let first = import(&mut records, &backup);
    let bert = records.players()[2];
    assert_eq!(first.saved, Added { players: vec![bert], ..Added::default() });
    assert_eq!(first.waiting, Added { games: 20, ..Added::default() });
    let again = import(&mut records, &backup);
    assert_eq!((again.saved, again.waiting), (Added::default(), first.waiting));
    assert_eq!(open(&store).history().len(), 3);
}

#[test]
fn deleting_games_makes_room_for_what_was_waiting() {
    let (store, mut records) = lived_in();
    import(&mut records, &berts_backup(20));
    fill(&store);
    let (size, november) = (store.size(), ids(&records.history()[..20]));
    records.save_game(&mut finished(7));
    assert!(records.has_unsaved());
    records.delete_games(&november);
    assert!(!records.has_unsaved() && store.size() < size / 2);
    assert_eq!(open(&store).history().len(), 4);
}

#[test]
fn games_are_deleted_even_from_a_month_that_has_more_waiting() {
    let store = MemoryStore::default();
    let mut records = open(&store);
    import(&mut records, &berts_backup(2));
    let old = ids(&records.history());
    fill(&store);
    import(&mut records, &berts_backup(20));
    records.delete_games(&old);
    assert_eq!((records.history().len(), open(&store).history().len()), (18, 0));
    assert!(records.has_unsaved());
}

/// Like a disk, it needs room for the new text while it still has the old.
struct Disk(MemoryStore, usize);

impl Store for Disk {
    fn list(&self) -> Result<Vec<String>, StoreError> {
        self.0.list()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.read(name)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        let fits = self.0.size() + text.len() <= self.1;
        if fits { self.0.write(name, text) } else { Err(StoreError::Full) }
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        self.0.rename(from, to)
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.0.remove(name)
    }

    fn utc_offset_at(&self, unix: i64) -> i32 {
        self.0.utc_offset_at(unix)
    }
}

#[test]
fn games_can_be_deleted_from_a_disk_without_one_free_byte() {
    let (store, mut records) = lived_in();
    let history = records.history();
    let mut records = Records::open(Box::new(Disk(store.clone(), store.size())));
    records.delete_games(&[history[0].id]);
    assert!(!records.has_unsaved());
    assert_eq!(open(&store).history(), history[1..]);
}
