//! Backups, and who is who in them.

use super::*;

/// Adds a player with one finished game.
fn add_with_game(store: &mut Store, name: &str, seed: u64) -> PlayerId {
    let id = store.add_player(name, NOON + seed as i64).unwrap();
    let mut game = finished(seed);
    game.seats.black = Seat::Player(id);
    store.save_game(&mut game);
    id
}

fn fresh() -> Store {
    open(&MemoryStorage::default())
}

fn games_of(store: &mut Store, player: PlayerId) -> u32 {
    Statistics::of(player, &store.history()).total.played
}

/// Imports a backup that raises one question, with these candidates. Asking again would be a fault.
fn answer(store: &mut Store, backup: &str, candidates: &[PlayerId], answer: Option<PlayerId>) {
    let mut plan = store.plan_import(backup.as_bytes()).unwrap();
    let [ImportQuestion::Player(doubt)] = plan.questions() else {
        panic!("{:?}", plan.questions())
    };
    assert_eq!((&doubt.name[..], &doubt.candidates[..]), ("Anna", candidates));
    plan.answer(answer.map_or(ImportAnswer::No, ImportAnswer::SamePlayer));
    store.import(plan);
    assert_eq!(import(store, backup), Imported::default());
}

#[test]
fn a_backup_carries_everything_and_importing_it_twice_adds_nothing() {
    let (_, mut source) = lived_in();
    let anna = source.players()[1];
    source.update_practice(anna, |practice| practice.solve_daily(7));
    let backup = source.backup();
    assert_eq!(import(&mut source, &backup), Imported::default());

    let mut target = fresh();
    target.save_game(&mut StoredGame { id: finished(1).id, ..finished(9) });
    let (players, practice) = (vec![anna], vec![anna]);
    let saved = Added { games: 3, players, practice, has_settings: true, ..Added::default() };
    assert_eq!(import(&mut target, &backup), Imported { saved, ..Imported::default() });
    let once = target.backup();
    assert_eq!(import(&mut target, &backup), Imported::default());
    assert_eq!(target.backup(), once);
    assert_eq!((target.settings().volume, target.history().len()), (3, 4));
}

#[test]
fn of_two_states_of_a_game_the_later_stays() {
    let (_, mut store) = lived_in();
    let early = store.backup();
    let mut game = store.current_game().unwrap();
    advance(&mut game, 128, 5);
    store.save_game(&mut game);
    let history = store.history();
    assert_eq!(import(&mut store, &early), Imported::default());
    assert_eq!(store.history(), history);

    let mut other = fresh();
    import(&mut other, &early);
    assert_eq!(other.history()[2].ending, Ending::SetAside);
    assert_eq!(import(&mut other, &store.backup()).saved.games, 1);
    assert_eq!(other.history(), history);
}

#[test]
fn a_backup_brings_deleted_games_back() {
    let (_, mut store) = lived_in();
    let (backup, history) = (store.backup(), store.history());
    store.delete_games(&ids(&history[..2]));
    assert_eq!(import(&mut fresh(), &store.backup()).saved.games, 1);
    assert_eq!(import(&mut store, &backup).saved.games, 2);
    assert_eq!(store.history(), history);
}

#[test]
fn a_backup_that_cannot_be_read_is_refused_and_one_that_was_mailed_is_not() {
    let backup = lived_in().1.backup();
    let mut store = fresh();
    let refusals = [
        (&backup[..backup.len() - 9], Unreadable::Damaged),
        ("(version: 99)", Unreadable::Newer),
        ("f5d6", Unreadable::Foreign),
    ];
    for (text, refusal) in refusals {
        assert_eq!(store.plan_import(text.as_bytes()).err(), Some(refusal));
    }
    let mailed = format!("\u{FEFF}{}\r\n", backup.replace('\n', "\r\n"));
    assert_eq!(import(&mut store, &mailed).saved.games, 3);
}

#[test]
fn a_renamed_player_is_recognised_without_a_question() {
    let (mut here, mut there) = (fresh(), fresh());
    let anna = add_with_game(&mut here, "Anna", 1);
    import(&mut there, &here.backup());
    there.rename_player(anna, "Oma").unwrap();
    let mut game = finished(2);
    game.seats.black = Seat::Player(anna);
    there.save_game(&mut game);
    import(&mut here, &there.backup());
    assert_eq!((games_of(&mut here, anna), names(&here)), (2, vec!["Guest", "Anna"]));
}

#[test]
fn annas_games_from_elsewhere_go_to_anna_and_not_to_whoever_once_had_her_name() {
    let (mut here, mut there) = (fresh(), fresh());
    let oma = add_with_game(&mut here, "Anna", 1);
    here.rename_player(oma, "Oma").unwrap();
    let anna = add_with_game(&mut here, "Anna", 2);
    let her_id_there = add_with_game(&mut there, "Anna", 3);
    there.update_practice(her_id_there, |practice| practice.solve_daily(7));
    there.update_settings(|settings| settings.setup.players[0] = her_id_there);
    answer(&mut here, &there.backup(), &[anna], Some(anna));
    assert_eq!([oma, anna].map(|id| games_of(&mut here, id)), [1, 2]);
    assert!(here.practice(anna).has_solved_daily(7) && here.settings().setup.players[0] == anna);

    // The answer outlasts a change of name, and holds on the way back.
    there.rename_player(her_id_there, "Anni").unwrap();
    assert_eq!(import(&mut here, &there.backup()), Imported::default());
    import(&mut there, &here.backup());
    assert_eq!(games_of(&mut there, her_id_there), 2);
    assert_eq!(names(&there), ["Guest", "Anni", "Oma"]);
}

#[test]
fn a_namesake_who_is_someone_else_gets_a_number() {
    let (mut here, mut there) = (fresh(), fresh());
    let anna = add_with_game(&mut here, "Anna", 1);
    let other = add_with_game(&mut there, "Anna", 2);
    answer(&mut here, &there.backup(), &[anna], None);
    assert_eq!(names(&here), ["Guest", "Anna", "Anna 2"]);
    assert_eq!([anna, other].map(|id| games_of(&mut here, id)), [1, 1]);
}

#[test]
fn a_player_deleted_and_added_again_is_one_person_or_two_as_answered() {
    for (is_same, roster, games) in [(true, 2, 2), (false, 3, 1)] {
        let mut store = fresh();
        let old = add_with_game(&mut store, "Anna", 1);
        let backup = store.backup();
        store.delete_player(old);
        let new = add_with_game(&mut store, "Anna", 2);
        answer(&mut store, &backup, &[new], is_same.then_some(new));
        assert_eq!(names(&store), ["Guest", "Anna", "Anna 2"][..roster]);
        assert_eq!((games_of(&mut store, new), store.history().len()), (games, 2));
        assert_eq!(games_of(&mut store, old), 2 - games);
    }
}

#[test]
fn a_deleted_player_without_a_namesake_returns() {
    let mut store = fresh();
    let anna = add_with_game(&mut store, "Anna", 1);
    let backup = store.backup();
    store.delete_player(anna);
    assert_eq!(import(&mut fresh(), &store.backup()).saved.players, []);
    assert_eq!(import(&mut store, &backup).saved.players, [anna]);
}

#[test]
fn an_id_of_format_1_proves_nothing_under_another_name() {
    let backup = include_str!("../../../tests/fixtures/release-1.0.0/backup.ron");
    let id_of_anna = backup.lines().find(|line| line.contains("\"Anna\"")).unwrap();
    let roster = format!("(version: 1, players: {{{}}})", id_of_anna.replace("Anna", "Tante"));
    for choice in 0..3 {
        let mut store = fresh();
        import(&mut store, &roster);
        let tante = store.players()[1];
        let anna = store.add_player("Anna", NOON).unwrap();
        answer(&mut store, backup, &[tante, anna], [tante, anna].get(choice).copied());
        let played = [tante, anna].map(|id| games_of(&mut store, id));
        assert_eq!(played, [[5, 0], [0, 5], [0, 0]][choice]);
        assert_eq!(names(&store).contains(&"Anna 2"), choice == 2);
    }
}

#[test]
fn however_two_families_rename_delete_and_answer_no_game_is_lost_or_doubled() {
    const NAMES: [&str; 3] = ["Anna", "anna", "Oma"];
    let mut lot = crate::mutation::lots(20);
    for _ in 0..200 {
        let (mut homes, mut seed) = ([fresh(), fresh()], 0);
        for _ in 0..24 {
            homes.rotate_left(lot.random_range(0..2));
            let [here, there] = &mut homes;
            let name = NAMES[lot.random_range(0..NAMES.len())];
            let someone = here.players().into_iter().choose(&mut lot).unwrap();
            seed += 1;
            match lot.random_range(0..7) {
                0 | 1 => _ = here.add_player(name, NOON + seed as i64),
                2 if someone != PlayerId::GUEST => _ = here.rename_player(someone, name),
                3 if someone != PlayerId::GUEST => here.delete_player(someone),
                4 => {
                    let mut game = finished(seed);
                    game.seats.black = Seat::Player(someone);
                    here.save_game(&mut game);
                }
                _ => import_with_any_answers(here, there, &mut lot),
            }
        }
    }
}

fn import_with_any_answers(here: &mut Store, there: &mut Store, lot: &mut StdRng) {
    let backup = there.backup();
    let mut games = [ids(&here.history()), ids(&there.history())].concat();
    games.sort();
    games.dedup();
    let before = here.players();
    let mut plan = here.plan_import(backup.as_bytes()).unwrap();
    for question in plan.questions().to_vec() {
        let ImportQuestion::Player(UncertainPlayer { candidates, .. }) = question else { panic!() };
        let same = candidates.get(lot.random_range(0..=candidates.len()));
        plan.answer(same.map_or(ImportAnswer::No, |&id| ImportAnswer::SamePlayer(id)));
    }
    here.import(plan);

    assert_eq!(ids(&here.history()), games);
    assert!(before.iter().all(|player| here.players().contains(player)));
    let names: Vec<_> = names(here).iter().map(|name| name.to_lowercase()).collect();
    assert!((1..names.len()).all(|index| !names[..index].contains(&names[index])), "{names:?}");
    let once = here.backup();
    let plan = here.plan_import(backup.as_bytes()).unwrap();
    assert_eq!(plan.questions(), [], "asked again:\n{backup}\n{once}");
    assert_eq!(here.import(plan), Imported::default(), "{backup}\n{once}");
    assert_eq!(here.backup(), once);
}

#[test]
fn a_numbered_name_is_no_longer_than_any_other() {
    let name = "Ä".repeat(MAX_NAME_LENGTH);
    let (mut here, mut there) = (fresh(), fresh());
    add_with_game(&mut here, &name, 1);
    add_with_game(&mut there, &name, 2);
    let plan = here.plan_import(there.backup().as_bytes()).unwrap();
    assert!(matches!(plan.questions(), [ImportQuestion::Player(it)] if it.games == 1));
    here.import(plan);
    assert!(names(&here).contains(&&("Ä".repeat(MAX_NAME_LENGTH - 2) + " 2")[..]));
}

/// Imports a backup that raises this one question.
fn decide(store: &mut Store, backup: &str, question: ImportQuestion, answer: ImportAnswer) {
    let mut plan = store.plan_import(backup.as_bytes()).unwrap();
    assert_eq!(plan.questions(), [question]);
    plan.answer(answer);
    store.import(plan);
}

#[test]
fn options_that_were_chosen_here_are_replaced_only_on_request() {
    let (mut here, mut there) = (fresh(), fresh());
    here.update_settings(|settings| settings.volume = 2);
    there.update_settings(|settings| settings.volume = 9);
    for (answer, volume) in [(ImportAnswer::No, 2), (ImportAnswer::TakeTheBackups, 9)] {
        decide(&mut here, &there.backup(), ImportQuestion::Settings, answer);
        assert_eq!(here.settings().volume, volume);
    }
}

#[test]
fn the_player_says_whose_coins_count_if_both_sides_have_bet() {
    let (mut here, mut there) = (fresh(), fresh());
    here.update_club(|club| club.coins = 30);
    there.update_club(|club| club.coins = 500);
    for (answer, coins) in [(ImportAnswer::No, 30), (ImportAnswer::TakeTheBackups, 500)] {
        decide(&mut here, &there.backup(), ImportQuestion::League(30, 500), answer);
        assert_eq!(here.club().coins, coins);
    }
}

#[test]
fn a_game_finished_on_another_device_takes_the_place_of_the_one_on_the_board() {
    for link in [None, Some(Link { key: 7, is_shared: true })] {
        let (mut here, mut there) = (fresh(), fresh());
        let mut game = StoredGame { link, ..new_game(NOON) };
        advance(&mut game, 9, 1);
        // A friend's link begins the game anew on each device.
        let id = if link.is_some() { new_game(NOON + 99 * 86_400).id } else { game.id };
        let mut elsewhere = StoredGame { id, ..game.clone() };
        here.save_game(&mut game);
        advance(&mut elsewhere, 128, 2);
        there.save_game(&mut elsewhere);
        assert_eq!(import(&mut here, &there.backup()).saved.games, 1);
        let [one] = &here.history()[..] else { panic!("one game") };
        assert_eq!((one.id, &one.game, one.ending), (game.id, &elsewhere.game, Ending::PlayedOut));
        assert_eq!(here.current_game(), None);
    }
}

#[test]
fn a_resigned_game_and_its_replay_both_come_through_a_backup() {
    let (mut here, mut there) = (fresh(), fresh());
    let mut game = new_game(NOON);
    advance(&mut game, 9, 1);
    game.ending = Ending::Resigned(Color::Black);
    there.save_game(&mut game);
    advance(&mut game, 128, 2);
    there.save_game(&mut game);
    import(&mut here, &there.backup());
    assert_eq!((here.history(), here.history().len()), (there.history(), 2));
}
