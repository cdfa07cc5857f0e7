//! What older and newer programs have written.

use super::*;
use crate::coach::puzzle::Task;
use crate::coach::review::Idea;
use crate::notation::Format;
use crate::store::documents::kinds::RECORD_KINDS;

const RELEASE_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-1.0.0");
const RELEASE_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-2.0.0");
const RELEASE_3: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-3.0.0");

/// The documents that a release wrote, which are the same in a folder and in localStorage.
fn store_of(release: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for inner in ["", "library/"] {
        let files = std::fs::read_dir(format!("{release}/folder/{inner}")).into_iter().flatten();
        for file in files.map(Result::unwrap).filter(|file| file.path().is_file()) {
            let name = format!("{inner}{}", file.file_name().display());
            for name in [name.replace(".ron", ".bak"), name] {
                storage.plant(&name, std::fs::read(file.path()).unwrap());
            }
        }
    }
    storage
}

/// Compares with what that release itself made of its records.
fn assert_is_whole(store: &mut Store, ending_of_last: &str) {
    let history = store.history();
    let listed = history.iter().map(|game| {
        let sheet = store.scoresheet(game, Language::English);
        let [black, white] = [0, 1].map(|side| match &game.seats[Color::ALL[side]] {
            Seat::Computer(level) => level.to_string(),
            seat => store.seat_name(seat, Language::English),
        });
        format!("{black}\t{white}\t{:?}\t{}", game.ending, Format::Transcript.write(&sheet))
    });
    let expected = std::fs::read_to_string(format!("{RELEASE_1}/games.tsv")).unwrap();
    assert_eq!(listed.collect::<String>(), expected.replace("InProgress", ending_of_last));
    assert_eq!(names(store), ["Guest", "Anna", "Oma \"Berta\" (1,2)"]);
    let (anna, settings) = (store.players()[1], store.settings());
    assert_eq!((settings.volume, settings.setup.players[0]), (4, anna));
    assert_eq!((history[5].undo, history[5].settled), (UndoRule::Once, 3));
    assert_eq!(store.practice(anna).open_drills(), 1);
    assert_eq!((store.club().career("Kaa").longest, store.club().coins), (14, 125));
    let statistics = Statistics::of(anna, &history);
    assert_eq!((statistics.total.played, &statistics.margins[..]), (5, &[12, -22, 26, 30][..]));
    assert_eq!([Level::Giga1, Level::Giga2].map(|level| statistics.stars(level)), [2, 1]);
    assert_eq!((notices(store), store.has_unsaved()), (vec![], false));
}

#[test]
fn the_saves_of_release_1_open_whole_and_are_rewritten_at_leisure() {
    let storage = store_of(RELEASE_1);
    let version_of =
        |name: &String| format::read(&storage.read(name).unwrap().unwrap(), &mut Contents::new());
    let mut store = open(&storage);
    assert_is_whole(&mut store, "InProgress");
    assert!(storage.list().unwrap().iter().all(|name| version_of(name) == Ok(1)));
    while store.read_ahead() || store.upgrade_one() {}
    assert!(storage.list().unwrap().iter().all(|name| version_of(name) == Ok(2)));
    assert_is_whole(&mut open(&storage), "InProgress");
    assert_eq!(open(&storage).current_game().unwrap().game.moves().len(), 15);
}

#[test]
fn the_saves_of_release_1_open_whole_where_nothing_can_be_written() {
    let storage = store_of(RELEASE_1);
    storage.set_failure(Some(StorageError::Full));
    let mut store = open(&storage);
    while store.read_ahead() || store.upgrade_one() {}
    assert_is_whole(&mut store, "InProgress");
}

#[test]
fn a_backup_of_release_1_opens_whole_and_adds_nothing_to_its_own_saves() {
    let backup = std::fs::read_to_string(format!("{RELEASE_1}/backup.ron")).unwrap();
    let mut store = open(&MemoryStorage::default());
    let added = import(&mut store, &backup).saved;
    assert_eq!((added.games, added.players.len(), &added.snakes[..]), (9, 2, &["Kaa".into()][..]));
    assert_is_whole(&mut store, "SetAside");
    assert_eq!(import(&mut open(&store_of(RELEASE_1)), &backup), Imported::default());
}

/// All that release 2.0.0 was the first to save.
fn assert_has_what_release_2_added(store: &mut Store) {
    assert_eq!(names(store), ["Guest", "Zoë"]);
    let (zoe, history) = (store.players()[1], store.history());
    assert_eq!(store.settings().setup.clock, Some(TimeControl::RAPID));
    let [timed, by_link, won] = &history[..] else { panic!("{history:?}") };
    let left = ByColor { black: 0, white: 61_500 };
    assert_eq!(timed.clocks, Some(Clocks { left, ..Clocks::new(TimeControl::BLITZ) }));
    assert_eq!((timed.ending, timed.utc_offset), (Ending::OutOfTime(Color::Black), Some(3600)));
    assert_eq!((by_link.link, by_link.settled), (Some(Link { key: 1988, is_shared: true }), 3));
    assert_eq!(by_link.seats.white, Seat::Friend("Ben".into()));
    assert_eq!((won.seats.white.level(), won.game.moves().len()), (Some(Level::Giga2Half), 9));
    assert_eq!(Statistics::of(zoe, &history).stars(Level::Giga2Half), 3);

    let tree = store.study(&StudyKey::of_own(won), &store.scoresheet(won, Language::English));
    assert_eq!(tree.at(&["f5".parse().unwrap()]).unwrap().note, "Or so?");
    assert_eq!(store.other_studies()[0].sheet.event, "Cup");
    let practice = store.practice(zoe);
    let recall = Task::Recall { opening: "Tiger".into(), answer: "f5".parse().unwrap() };
    let tasks = Vec::from_iter(practice.due_drills(NOON).into_iter().map(|it| it.task));
    assert!(tasks.len() == 2 && tasks.contains(&recall) && tasks.contains(&Task::GoodMove));
    assert_eq!((practice.solved_exercises(Idea::Parity), practice.cards().len()), (1, 1));
    let club = store.club();
    let bout = club.career("Nag").recent[0].bout.clone().unwrap();
    let fighters = bout.snakes().unwrap();
    assert_eq!((bout.seed, fighters[0].id, club.snakes[0].id.0), (7, club.snakes[0].id, 1988));
    assert_eq!((notices(store), store.has_unsaved()), (vec![], false));
}

#[test]
fn the_saves_and_a_backup_of_release_2_open_whole() {
    let mut store = open(&store_of(RELEASE_2));
    assert_has_what_release_2_added(&mut store);
    assert_eq!(store.games_by_link()[&1988].ending, Ending::InProgress);
    let backup = std::fs::read_to_string(format!("{RELEASE_2}/backup.ron")).unwrap();
    assert_eq!(import(&mut store, &backup), Imported::default());
    let mut elsewhere = open(&MemoryStorage::default());
    assert_eq!(import(&mut elsewhere, &backup).left_out, 0);
    assert_has_what_release_2_added(&mut elsewhere);
}

#[test]
fn the_saves_and_a_backup_of_release_3_open_whole() {
    let backup = std::fs::read_to_string(format!("{RELEASE_3}/backup.ron")).unwrap();
    let mut stores = [open(&store_of(RELEASE_3)), open(&MemoryStorage::default())];
    for store in &mut stores {
        while store.read_library() == LibraryState::Reading {}
    }
    assert_eq!(import(&mut stores[1], &backup).left_out, 0);
    for store in &stores {
        let [game] = &store.history()[..] else { panic!("one game") };
        assert_eq!((game.standing(), game.clocks.unwrap().owed.black), (Standing::StandIn, 1500));
        let preparation = store.preparation(PlayerId::GUEST);
        assert_eq!(preparation.repertoire(Color::Black).answers(Color::Black), 2);
        assert_eq!(
            (preparation.endgames.streak, preparation.scope.filter.side),
            (1, Some(Color::White))
        );
        let [study] = &store.other_studies()[..] else { panic!("one study") };
        assert_eq!(
            (&study.name[..], study.changed, study.notes.trim()),
            ("For Paris", Some(NOON), "Ask Zoë")
        );
        let [(_, collection)] = &store.collections()[..] else { panic!("one collection") };
        assert_eq!((&collection.name[..], &collection.sheet(0).event[..]), ("Club", "Cup"));
    }
    assert_eq!(import(&mut stores[0], &backup), Imported::default());
}

#[test]
fn format_1_may_be_edited_by_hand_but_a_value_out_of_range_is_damage() {
    for (volume, expected, is_damage) in
        [("volume: 9 /* loud */", 9, false), ("volume:200", 4, true)]
    {
        let storage = store_of(RELEASE_1);
        storage
            .plant("settings.ron", text_of(&storage, "settings.ron").replace("volume:4", volume));
        let mut store = open(&storage);
        assert_eq!(store.settings().volume, expected);
        assert_eq!(store.take_notice().is_some(), is_damage);
    }
}

#[test]
fn a_save_of_every_version_still_reads() {
    for fixture in FIXTURES {
        let mut store = open(&MemoryStorage::default());
        let imported = import(&mut store, fixture);
        assert_eq!((imported.saved.games, imported.left_out), (3, 0));
        assert_eq!(names(&store), ["Guest", "Zoë 為"]);
        assert_eq!(store.settings().language.map(Language::code), Some("de"));
        let statistics = Statistics::of(store.players()[1], &store.history());
        assert_eq!((statistics.total.played, statistics.margins[0]), (2, 13));
    }
}

#[test]
fn the_latest_fixture_has_every_collection() {
    let mut contents = Contents::new();
    format::read(FIXTURES.last().unwrap().as_bytes(), &mut contents).unwrap();
    assert!(RECORD_KINDS.iter().all(|collection| !contents[collection.name].is_empty()));
}

#[test]
fn a_newer_document_is_left_untouched_and_play_goes_on() {
    let (storage, _) = lived_in();
    let newer = "(version: 3 <something new>";
    for name in ["players.ron", DECEMBER] {
        storage.write(name, newer).unwrap();
    }
    let mut store = open(&storage);
    store.add_player("Bert", NOON).unwrap();
    store.save_game(&mut finished(7));
    assert_eq!(names(&store), ["Guest", "Bert"]);
    assert_eq!(notices(&mut store), [Notice::Newer]);
    assert_eq!([text_of(&storage, "players.ron"), text_of(&storage, DECEMBER)], [newer; 2]);
    assert_eq!(open(&storage).history()[0].game, finished(7).game);
}

const WAGER: &str = r#"wager:(left:[(1, "a,)\""),],undo:Never,),"#;

#[test]
fn later_fields_of_a_game_stay_with_it_wherever_it_goes() {
    let (storage, _) = lived_in();
    rewrite(&storage, "playing.ron", |text| text.replace("moves:", &format!("{WAGER}moves:")));
    let mut store = open(&storage);
    let mut game = store.current_game().unwrap();
    for (ending, document) in [
        (Ending::SetAside, DECEMBER),
        (Ending::InProgress, "playing.ron"),
        (Ending::Stopped, DECEMBER),
    ] {
        advance(&mut game, 1, 1);
        game.ending = ending;
        store.save_game(&mut game);
        assert_eq!(text_of(&storage, document).matches(WAGER).count(), 1);
        assert_eq!(open(&storage).history()[2], game);
    }
    let mut elsewhere = open(&MemoryStorage::default());
    import(&mut elsewhere, &store.backup());
    assert!(elsewhere.backup().contains(WAGER) && notices(&mut store).is_empty());
}

#[test]
fn later_fields_stay_at_any_depth_when_a_record_is_changed() {
    let (storage, _) = lived_in();
    rewrite(&storage, "settings.ron", |text| {
        text.replace("mode:", &format!("{WAGER}mode:")).replace("sound:", "level:9,sound:")
    });
    for handicap in [1, 2] {
        open(&storage).update_settings(|settings| settings.setup.handicap = handicap);
        let (settings, text) = (open(&storage).settings(), text_of(&storage, "settings.ron"));
        assert_eq!((settings.volume, settings.setup.handicap), (3, handicap));
        assert!(text.contains(&format!("{WAGER}),level:9,)")), "{text}");
    }
}

#[test]
fn entries_and_collections_that_only_a_later_program_understands_are_kept() {
    let (storage, _) = lived_in();
    let by_default = "ending:Defaulted(Black),moves:";
    rewrite(&storage, DECEMBER, |text| text.replacen("moves:", by_default, 1));
    rewrite(&storage, "settings.ron", |text| text.replace("palette:Original", "palette:Neon"));
    let settings = text_of(&storage, "settings.ron");
    storage.plant("studies.ron", format::sealed("studies: {\n\"1\":(lines:[],),\n},\n)\n"));
    let mut store = open(&storage);
    store.save_game(&mut StoredGame { id: finished(1).id, ..finished(7) });
    assert_eq!((store.history().len(), notices(&mut store)), (3, vec![]));
    let backup = store.backup();
    assert!(backup.contains(by_default) && backup.contains("(lines:[],)"));
    assert_eq!(import(&mut open(&MemoryStorage::default()), &backup).left_out, 3);

    store.update_settings(|settings| settings.sound = false);
    assert!(!store.settings().sound && store.has_unsaved());
    assert_eq!(notices(&mut store), [Notice::Newer]);
    assert_eq!(text_of(&storage, "settings.ron"), settings);
}
