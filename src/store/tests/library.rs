//! The library has the promises of every other save.

use super::*;
use crate::notation::{Reader, Scoresheet};
use crate::records::library::{Collection, Details, Gain};

const NAMED: &str = "[Black \"Anna\"][White \"Bert\"] f5 {Usual} d6 1-0
                     [Black \"Cleo\"][White \"Anna\"] f5 d6 0-1
                     [Black \"Bert\"][White \"Cleo\"] f5 f6 *\n";
const BARE: &str = "f5d6\nf5d6\nf5f6\n";

fn with_library(storage: &MemoryStorage) -> Store {
    let mut store = open(storage);
    while store.read_library() != LibraryState::Read {}
    store
}

fn keep(store: &mut Store, name: &str, text: &str) -> (usize, usize, usize) {
    let mut file = Collection::new(name);
    Reader::new(text.as_bytes()).unwrap().games().for_each(|sheet| file.add(&sheet.unwrap()));
    let Gain { added, completed, known } = store.add_to_library(&file);
    (added, completed, known)
}

/// The name and the games of the one collection.
fn contents(store: &Store) -> (String, Vec<Scoresheet>) {
    let [(_, it)] = &store.collections()[..] else { panic!("one collection") };
    (it.name.clone(), (0..it.len()).map(|index| it.sheet(index)).collect())
}

fn blacks(store: &Store) -> Vec<String> {
    contents(store).1.into_iter().map(|sheet| sheet.names.black).collect()
}

fn correct(store: &mut Store, game: usize, change: impl FnOnce(&mut Details)) {
    let (id, seen) = (store.collections()[0].0.clone(), Details::of(&contents(store).1[game]));
    let mut wished = seen.clone();
    change(&mut wished);
    store.update_collection(&id, |collection| collection.correct(game, &seen, &wished, NOON));
}

fn with_named_games() -> (MemoryStorage, Store) {
    let storage = MemoryStorage::default();
    let mut store = with_library(&storage);
    assert_eq!(keep(&mut store, "Cup", NAMED), (3, 0, 0));
    (storage, store)
}

#[test]
fn bare_moves_take_nothing_away() {
    let (storage, mut store) = with_named_games();
    let before = contents(&store);
    assert_eq!(keep(&mut store, "Moves", BARE), (0, 0, 3));
    assert_eq!(contents(&with_library(&storage)), before);
}

#[test]
fn names_and_notes_arrive_later_whatever_the_player_has_changed() {
    let mut store = with_library(&MemoryStorage::default());
    keep(&mut store, "Moves", BARE);
    let id = store.collections()[0].0.clone();
    store.update_collection(&id, |collection| collection.rename("Mine".into(), NOON));
    correct(&mut store, 2, |details| details.names.black = "Berthold".into());
    assert_eq!(keep(&mut store, "Cup", NAMED), (0, 3, 0));
    let (name, games) = contents(&store);
    assert_eq!((&name[..], &games[0].notes[0].text[..]), ("Mine", "Usual"));
    assert_eq!(
        (blacks(&store), &games[2].names.white[..]),
        (["Anna", "Cleo", "Berthold"].map(String::from).to_vec(), "Cleo")
    );
    assert_eq!(keep(&mut store, "Cup", NAMED), (0, 0, 3));
}

#[test]
fn a_file_that_has_grown_adds_its_new_games_and_other_people_make_another_game() {
    let (_, mut store) = with_named_games();
    let grown = format!("{NAMED}[Black \"Dora\"][White \"Emil\"] f5 d6 1-0");
    assert_eq!(keep(&mut store, "Cup (1)", &grown), (1, 0, 3));
    assert_eq!(blacks(&store), ["Anna", "Cleo", "Bert", "Dora"]);
    assert_eq!(keep(&mut store, "Other", "[Black \"Finn\"] f5 f6 *"), (1, 0, 0));
    assert_eq!(store.collections().len(), 2);
}

#[test]
fn two_windows_keep_each_others_corrections_even_over_a_failed_write() {
    let (storage, mut left) = with_named_games();
    let mut right = with_library(&storage);
    storage.set_failure(Some(StorageError::Full));
    correct(&mut left, 0, |details| details.names.black = "Anni".into());
    assert_eq!((left.retry(), notices(&mut left)), (false, vec![Notice::Full]));
    storage.set_failure(None);
    correct(&mut right, 0, |details| details.event = "Ulm".into());
    correct(&mut right, 1, |details| details.names.black = "Clea".into());
    assert!(left.retry());
    let store = with_library(&storage);
    assert_eq!(blacks(&store), ["Anni", "Clea", "Bert"]);
    assert_eq!(contents(&store).1[0].event, "Ulm");
}

#[test]
fn a_flipped_bit_costs_nothing() {
    let (storage, mut store) = with_named_games();
    correct(&mut store, 0, |details| details.event = "Ulm".into());
    for name in storage.list_library().unwrap() {
        let mut bytes = storage.read(&name).unwrap().unwrap();
        bytes[99] ^= 4;
        storage.plant(&name, bytes);
        let mut reopened = with_library(&storage);
        assert_eq!(contents(&reopened), contents(&store));
        assert!(matches!(notices(&mut reopened)[..], [Notice::Damaged { is_recovered: true, .. }]));
    }
}

#[test]
fn a_backup_holds_the_library_with_its_corrections() {
    let (_, mut there) = with_named_games();
    let mut here = with_library(&MemoryStorage::default());
    assert_eq!(import(&mut here, &there.backup()).saved.library_games, 3);
    correct(&mut there, 1, |details| details.names.black = "Clea".into());
    assert_eq!(import(&mut here, &there.backup()).saved.library_games, 1);
    assert_eq!(import(&mut here, &there.backup()), Imported::default());
    assert_eq!((keep(&mut here, "Cup", NAMED), contents(&here)), ((0, 0, 3), contents(&there)));
}

#[test]
fn a_collection_of_release_2_opens_whole_and_goes_only_once_it_has_two_successors() {
    let bytes = include_bytes!("../../../tests/fixtures/collection-1.games");
    let old = Collection::from_bytes(bytes).unwrap();
    let stem = format!("library/{:016x}", old.fingerprint());
    let storage = MemoryStorage::default();
    storage.plant(&format!("{stem}.games"), bytes);
    for (failure, endings) in [(Some(StorageError::Full), &["games"][..]), (None, &["bak", "ron"])]
    {
        storage.set_failure(failure);
        let mut store = with_library(&storage);
        assert_eq!(contents(&store), (old.name.clone(), vec![old.sheet(0)]));
        assert_eq!((store.has_unsaved(), notices(&mut store)), (false, vec![]));
        let names: Vec<_> = endings.iter().map(|ending| format!("{stem}.{ending}")).collect();
        assert_eq!(storage.list_library().unwrap(), names);
    }
}

#[test]
fn a_deleted_collection_is_scouted_no_more() {
    use crate::records::preparation::Games;
    let (_, mut store) = with_named_games();
    let id = store.collections()[0].0.clone();
    store.update_preparation(PlayerId::GUEST, |it| it.scope.games = Games::Collection(id.clone()));
    store.delete_collection(&id);
    assert_eq!(store.preparation(PlayerId::GUEST).scope.games, Games::Library);
}
