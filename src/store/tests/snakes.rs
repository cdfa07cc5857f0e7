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
