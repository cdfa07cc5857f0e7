use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::*;
use crate::coach::review::tests::replay;
use crate::engine::{ByColor, Game, Move, Position, Symmetry};
use crate::notation::{Reader, Scoresheet};

fn collection_of(text: &str) -> Collection {
    let mut collection = Collection::new("Club");
    Reader::new(text.as_bytes()).unwrap().games().for_each(|sheet| collection.add(&sheet.unwrap()));
    collection
}

#[test]
fn transpositions_and_symmetries_count_together() {
    let results =
        ["f5d6c3d3c4f4 1-0", "f5d6c4d3c3f4 1/2-1/2", "d3c5f6f5e6f3 0-1", "c4e3f6e6f5c5 *"];
    let collection = collection_of(&results.map(|game| format!("[Event \"?\"] {game}\n")).concat());
    let after = |moves| {
        let found = continuations([&collection], &Filter::default(), replay(moves).position());
        found
            .iter()
            .map(|it| (it.square.name(), it.score.games, it.score.share()))
            .collect::<Vec<_>>()
    };
    assert_eq!(after("f5d6c3d3c4"), [("f4", 3, Some(0.75)), ("f3", 1, Some(0.0))]);
    assert_eq!(after(""), [("f5", 4, Some(0.5))]);
    assert_eq!(after("f5d6c3d3c4f4"), []);
}

#[test]
fn the_search_finds_just_the_games_that_replaying_all_of_them_does() {
    let mut rng = StdRng::seed_from_u64(16);
    let mut collection = Collection::default();
    let mut games = Vec::new();
    for start in [Position::OTHELLO, Position::GIGA].into_iter().cycle().take(300) {
        let mut game = Game::new(start);
        while !game.position().is_over() {
            let square = game.position().legal_moves().take(2).choose(&mut rng);
            game.play(square.map_or(Move::Pass, Move::Place)).unwrap();
        }
        collection.add(&Scoresheet::new(game.clone()));
        games.push(game);
    }
    for game in &games {
        let most = if rng.random() { 8 } else { game.moves().len() };
        let ply = rng.random_range(0..most);
        let Move::Place(played) = game.moves()[ply] else { continue };
        let symmetry = Symmetry::all()[rng.random_range(0..8)];
        let (position, square) =
            (symmetry.position(game.position_after(ply)), symmetry.square(played));
        let takes_it = |other: &Game| {
            let mut turns = other.positions().zip(other.moves()).skip(ply / 2).take(ply + 9);
            turns.any(|(at, next)| {
                let is_it = |it: Symmetry| {
                    next.square() == Some(it.square(square)) && it.position(position) == at
                };
                Symmetry::all().into_iter().any(is_it)
            })
        };
        let expected: Vec<_> = (0..games.len()).filter(|&index| takes_it(&games[index])).collect();
        let found: Vec<_> = sightings([&collection], &Filter::default(), position, square)
            .iter()
            .map(|it| it.game)
            .collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn an_edit_changes_one_game_and_outlasts_storing_while_damage_is_noticed() {
    let mut collection = collection_of("f5d6c3d3c4\nf5f6\nf5f4");
    let (before, fingerprint) = (collection.clone(), collection.fingerprint());
    let names = ByColor { black: "Zoë".to_owned(), white: "為則".to_owned() };
    let wished = Details { names, event: "Cup".to_owned(), date: None };
    collection.correct(1, &Details::of(&before.sheet(1)), &wished, 0);
    let mut bytes = collection.to_bytes();
    let back = Collection::from_bytes(&bytes).unwrap();
    assert_eq!((back.sheet(1), back.fingerprint()), (collection.sheet(1), fingerprint));
    assert_eq!([0, 2].map(|it| back.sheet(it)), [0, 2].map(|it| before.sheet(it)));
    assert_eq!((back.heading(0).1, back.heading(1).0.names.white), ("Tiger", "為則"));
    for place in 0..bytes.len() {
        assert_eq!(Collection::from_bytes(&bytes[..place]), None);
        bytes[place] ^= 1;
        assert_eq!(Collection::from_bytes(&bytes), None);
        bytes[place] ^= 1;
    }
}

/// Collections on players' disks have this layout. Another one needs another first line.
#[test]
fn the_stored_layout_stays() {
    let text = "[Event \"Cup\"][Site \"Ulm\"][Date \"1988.03.21\"][Black \"Anna\"][White \"Bert\"]\
                [Round \"2\"] 1. f5 {Usual} d6 (1... f6 {Or}) 2. c3 1-0";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/collection-1.games");
    assert_eq!(collection_of(text).to_bytes(), std::fs::read(path).unwrap());
}

fn club_games() -> Collection {
    let games = [
        ("2022", "Tastet Marc", "Imre Leader", "f5d6c3d3c4f4 1-0"),
        ("2023", "Leader Imre", "TASTET, Marc", "f5d6c3d3c4g5 0-1"),
        ("2024", "Tastet Serge", "Marc Tastet", "d3c5f6f5e6f3 1-0"),
        ("????", "Leader Imre", "Marc Tastet", "f5f6e6 1/2-1/2"),
    ];
    let text = games.map(|(year, black, white, moves)| {
        format!("[Date \"{year}\"][Black \"{black}\"][White \"{white}\"] {moves}\n")
    });
    collection_of(&text.concat())
}

#[test]
fn a_filter_narrows_to_a_player_however_written_a_colour_and_years() {
    let games = club_games();
    let count = |player: Option<&str>, side, first_year, last_year| {
        let filter = Filter { player: player.map(String::from), side, first_year, last_year };
        continuations([&games], &filter, Position::OTHELLO)
            .iter()
            .map(|it| it.score.games)
            .sum::<u32>()
    };
    let (marc, white) = (Some("marc tastet"), Some(crate::engine::Color::White));
    assert_eq!([count(marc, None, None, None), count(marc, white, None, None)], [4, 3]);
    assert_eq!([count(marc, white, Some(2024), None), count(None, None, None, Some(2023))], [1, 2]);
    let players = players([&games]);
    assert_eq!(players.iter().map(|it| it.1).collect::<Vec<_>>(), [4, 3, 1]);
    assert_eq!(
        [players_called(&players, "leader").len(), players_called(&players, "Tastet").len()],
        [1, 2]
    );
}

#[test]
fn a_profile_has_a_players_openings_scores_and_usual_moves_in_any_orientation() {
    let filter = Filter { player: Some("Marc Tastet".into()), ..Filter::default() };
    let profile = Profile::of([&club_games()], &filter, crate::engine::Color::White);
    assert_eq!((profile.total.games, profile.total.share()), (3, Some(0.5)));
    let openings: Vec<_> = profile.openings.iter().map(|it| (&it.0[..], it.1.games)).collect();
    assert_eq!(openings, [("Tiger", 2), ("Diagonal", 1)]);
    let choices: Vec<_> = profile.choices.iter().map(|it| (it.square.name(), it.games)).collect();
    assert_eq!(choices, [("d6", 2), ("d3", 2)]);
}
