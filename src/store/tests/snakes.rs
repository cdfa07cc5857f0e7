use super::*;
use crate::snakes::{Climb, Club, EditorLevel, Lock, Snake, built_in};

const DOCUMENT: &str = "snakes.ron";

fn snake(name: &str, like: &str) -> Snake {
    built_in(like).unwrap().copy_called(name)
}

/// A locked snake that has won a bet and a place on the ladder.
fn seasoned(club: &mut Club) {
    let lock = Some(Lock::new("sesame", &mut StdRng::seed_from_u64(1)));
    club.admit(Snake { lock, ..snake("Käa \"\\", "sniff") });
    club.enter_battle(&[club.snakes[0].clone(), built_in("blank").unwrap().clone()], 7, &[14, 6]);
    club.coins += 25;
    club.enter_climb(&Climb::play(club, "Käa \"\\", 1));
    club.editor_level = EditorLevel::Amateur;
}

#[test]
fn the_club_is_kept_and_recovered_after_damage() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    store.update_club(seasoned);
    assert_eq!(open(&storage).club(), store.club());

    let good = text_of(&storage, DOCUMENT);
    for damaged in [&good[..good.len() / 2], &good.replace("\"champion\"", "\"nobody\"")] {
        storage.write(DOCUMENT, damaged).unwrap();
        let mut reopened = open(&storage);
        assert_eq!(reopened.club(), store.club());
        assert!(matches!(notices(&mut reopened)[..], [Notice::Damaged { is_recovered: true, .. }]));
    }
}

#[test]
fn two_windows_keep_each_others_snakes() {
    let storage = MemoryStorage::default();
    let (mut one, mut other) = (open(&storage), open(&storage));
    one.update_club(|club| club.admit(snake("Kaa", "boa")));
    other.update_club(|club| club.admit(snake("Nag", "cobra")));
    assert_eq!(open(&storage).club().snakes, [snake("Kaa", "boa"), snake("Nag", "cobra")]);
}

#[test]
fn a_backup_brings_the_club_along_and_loses_no_snake() {
    let mut home = open(&MemoryStorage::default());
    home.update_club(seasoned);
    let backup = home.backup();

    let mut away = open(&MemoryStorage::default());
    away.update_club(|club| club.admit(snake("Käa \"\\", "boa")));
    let added = import(&mut away, &backup).saved;
    assert_eq!((added.snakes, added.has_snake_results), (vec!["Käa \"\\ 2".to_owned()], true));
    let merged = away.club();
    assert_eq!((merged.snakes.len(), merged.coins), (2, 125));
    let mut career = home.club().career("Käa \"\\");
    for bout in career.recent.iter_mut().filter_map(|fight| fight.bout.as_mut()) {
        let mut snakes = bout.snakes().unwrap();
        snakes[0].id = merged.snakes[1].id;
        *bout = crate::snakes::Bout::new(&snakes, bout.seed);
    }
    assert_eq!(merged.career("Käa \"\\ 2"), career);
    assert_eq!(merged.ladder.arena_of("Käa \"\\ 2"), home.club().ladder.arena_of("Käa \"\\"));
    import(&mut away, &backup);
    assert_eq!(away.club(), merged);
}

#[test]
fn the_club_in_a_save_of_version_1_opens_whole() {
    let mut store = open(&MemoryStorage::default());
    import(&mut store, FIXTURES[0]);
    let club = store.club();
    let kaa = club.find("Kaa").unwrap();
    assert!(kaa.lock.unwrap().opens_with("sesame") && kaa.deck.cards()[0].marks().count() == 1);
    assert_eq!((club.coins, club.editor_level), (125, EditorLevel::Amateur));
    assert_eq!((club.ladder.arena_of("Kaa"), club.career("Kaa").longest), (Some(1), 14));
}

#[test]
fn a_snake_of_version_1_is_the_same_snake_to_every_window_and_after_a_new_name() {
    let storage = MemoryStorage::default();
    import(&mut open(&storage), FIXTURES[0]);
    let kaa = open(&storage).club().snakes[0].clone();
    let renamed = open(&storage).update_club(|club| club.amend(&kaa, &kaa.copy_called("Nag")));
    let club = open(&storage).club();
    assert_eq!((renamed.map(drop), club.get(kaa.id).map(|it| &it.name[..])), (Ok(()), Some("Nag")));
    assert_eq!((club.career("Nag").longest, &club.career("Nag").recent[0].bout), (14, &None));
}

#[test]
fn a_waiting_lock_or_deletion_meets_another_windows_change_without_a_twin() {
    let storage = MemoryStorage::default();
    let (kaa, nag) = (snake("Kaa", "boa"), snake("Nag", "cobra"));
    let locked =
        Snake { lock: Some(Lock::new("sesame", &mut StdRng::seed_from_u64(1))), ..kaa.clone() };
    let mut late = open(&storage);
    late.update_club(|club| [&kaa, &nag].map(|it| club.admit(it.clone())));
    storage.set_failure(Some(StorageError::Full));
    late.update_club(|club| {
        club.amend(&kaa, &locked).unwrap();
        club.dismiss(nag.id);
        club.coins -= 10;
    });
    storage.set_failure(None);
    open(&storage).update_club(|club| {
        club.enter_climb(&Climb::play(club, "Kaa", 1));
        club.coins += 25;
    });
    let home = open(&storage).club().ladder.arena_of("Kaa");
    assert!(late.retry() && home.is_some());
    let club = open(&storage).club();
    assert_eq!((club.ladder.arena_of("Kaa"), club.coins, club.snakes), (home, 115, vec![locked]));
}

#[test]
fn backups_that_go_to_and_fro_breed_no_snakes_and_open_no_lock() {
    let [mut here, mut there] = ["boa", "cobra"].map(|like| {
        let mut store = open(&MemoryStorage::default());
        store.update_club(|club| club.admit(snake("Kaa", like)));
        store
    });
    for _ in 0..3 {
        import(&mut there, &here.backup());
        import(&mut here, &there.backup());
    }
    let (open_backup, kaa) = (here.backup(), here.club().snakes[0].clone());
    let lock = Some(Lock::new("sesame", &mut StdRng::seed_from_u64(1)));
    here.update_club(|club| club.amend(&kaa, &Snake { lock, ..kaa.copy_called("Nag") })).unwrap();
    import(&mut here, &open_backup);
    assert_eq!([here.club().snakes.len(), there.club().snakes.len()], [2, 2]);
}

#[test]
fn a_backups_ladder_places_go_to_the_snakes_that_won_them() {
    let (mut ours, mut theirs) = (Club::default(), Club::default());
    ours.admit(snake("Kaa", "sniff"));
    theirs.admit(snake("Kaa", "cobra"));
    theirs.admit(snake("Kaa 2", "blank"));
    theirs.enter_climb(&Climb::play(&theirs, "Kaa", 1));
    ours.merge(&theirs);
    let homes = Vec::from_iter(ours.snakes.iter().map(|it| ours.ladder.arena_of(&it.name)));
    assert_eq!(homes, [None, Some(theirs.ladder.arena_of("Kaa").unwrap()), None]);
}
