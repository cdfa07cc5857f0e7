use super::*;

#[test]
fn a_renamed_snake_keeps_its_place_and_a_dismissed_one_gives_it_back() {
    let kaa = champion_as("Kaa");
    let mut club = club_with([kaa.clone()]);
    club.ladder.replace("boa", "Kaa");
    assert_eq!(club.amend(&kaa, &champion_as("Boa")), Err(Refusal::Name(NameError::Taken)));
    assert_eq!(club.amend(&kaa, &champion_as("Nag")).unwrap().name, "Nag");
    // This battle began under the old name.
    club.enter_battle(&[kaa.clone(), blank().clone()], 0, &[15, 5]);
    assert_eq!((club.ladder.arena_of("Nag"), club.career("Nag").won), (Some(5), 1));
    club.dismiss(kaa.id);
    assert_eq!((&club.ladder, club.career("Nag")), (&Ladder::default(), Career::default()));
}

#[test]
fn a_newcomer_with_a_snakes_old_name_is_another_snake() {
    let kaa = champion_as("Kaa");
    let mut club = club_with([kaa.clone()]);
    club.amend(&kaa, &champion_as("Nag")).unwrap();
    club.admit(kaa.clone());
    club.teach(&kaa, &Deck::default()).unwrap();
    assert_eq!([&club.snakes[0].deck, &club.snakes[1].deck], [&Deck::default(), &kaa.deck]);
}

#[test]
fn a_change_made_on_an_outdated_view_is_refused() {
    let kaa = champion_as("Kaa");
    let locked = Snake { lock: Some(Lock::new("sesame", &mut lots(1))), ..kaa.clone() };
    let taught = Snake { deck: Deck::new(vec![bite()]).unwrap(), ..kaa.clone() };
    for mut club in [club_with([locked.clone()]), club_with([taught]), club_with([])] {
        let before = club.clone();
        assert_eq!((club.teach(&kaa, &Deck::default()), club), (Err(Refusal::Stale), before));
    }
    assert_eq!(club_with([locked]).amend(&kaa, &champion_as("Nag")), Err(Refusal::Stale));
    assert_eq!(Club::default().teach(blank(), &kaa.deck), Err(Refusal::Stale));
}

#[test]
fn a_fight_counts_once_for_a_snake_in_two_seats() {
    let (snakes, mut club) = (residents(["boa", "blank", "boa"]), Club::default());
    club.enter_battle(&snakes, 0, &[14, 6, 10]);
    club.enter_match(&Match::play(snakes.into(), 3, 0));
    assert_eq!((club.career("boa").battles(), club.career("boa").recent.len()), (4, 2));
}

#[test]
fn a_fight_is_kept_with_the_cards_of_that_day_and_the_password_of_this() {
    let lock = Some(Lock::new("sesame", &mut lots(1)));
    for (then, now) in [(None, lock), (lock, None)] {
        let kaa = Snake { lock: then, ..champion_as("Kaa") };
        let mut club = club_with([kaa.clone()]);
        let played = Match::play(vec![blank().clone(), kaa.clone()], MATCH_BATTLES, u64::MAX);
        club.enter_match(&played);
        club.teach(&kaa, &Deck::default()).unwrap();
        club.amend(&kaa, &Snake { lock: now, ..champion_as("Nag") }).unwrap();
        let assert_replays = |club: &Club| {
            let Some(Replay::Match(again)) = club.replay(&club.career("blank").recent[0]) else {
                panic!("a match was kept")
            };
            assert_eq!((&again.rounds, again.entrants[1].lock), (&played.rounds, now));
        };
        assert_replays(&club);
        club.dismiss(kaa.id);
        assert_replays(&club);
        club.receive(kaa);
        assert_replays(&club);
    }
}

#[test]
fn an_arrival_never_replaces_another_snake() {
    let mut club = Club::default();
    let long = |cards: &[Card]| snake("Rattlesnakes", cards);
    assert_eq!(club.admit(long(&[bite()])), Arrival::Joined("Rattlesnakes".into()));
    assert_eq!(club.admit(long(&[bite(); 2])), Arrival::Renamed("Rattlesnak 2".into()));
    assert_eq!(club.admit(long(&[bite(); 2])), Arrival::AlreadyHere("Rattlesnak 2".into()));
    assert_eq!(club.admit(snake("BLANK", &[bite()])), Arrival::Renamed("BLANK 2".into()));
    assert_eq!(club.check_name(" rattleSNAKES ", None), Err(NameError::Taken));
    assert_eq!(club.check_name(" Sir   Hiss ", None), Ok("Sir Hiss".into()));
    assert_eq!(club.check_name("  ", None), Err(NameError::Unfit));
}

#[test]
fn a_merged_club_keeps_its_visitors_its_line_up_and_the_locks_on_its_replays() {
    let kaa = Snake { lock: Some(Lock::new("sesame", &mut lots(1))), ..champion_as("Kaa") };
    let mut theirs = club_with([kaa.clone()]);
    theirs.receive(champion_as("Nag"));
    theirs.send_in(SnakeId::of_name("Nag"));
    theirs.enter_battle(&[blank().clone(), kaa.clone()], 1, &[5, 15]);

    let mut fresh = Club::default();
    fresh.merge(&theirs);
    assert_eq!((&fresh.visitors, fresh.fighters()), (&theirs.visitors, theirs.fighters()));

    let mut ours = club_with([snake("Kaa", &[bite()])]);
    ours.merge(&theirs);
    let Some(Replay::Battle(snakes, _)) = ours.replay(&ours.career("blank").recent[0]) else {
        panic!("a battle was kept")
    };
    assert!(snakes[1].lock == kaa.lock && ours.lineup.is_empty());
}
