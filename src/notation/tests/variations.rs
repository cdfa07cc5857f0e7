//! Variations go out in PGN and SGF, and come back.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

use super::samples::*;
use crate::engine::Game;
use crate::notation::*;

const NOTES: [&str; 6] = ["", "", "Zoë's (old) idea", "a } and a )", "c4]; \\ f5", "One\nTwo"];

/// A game with passes, and lines that branch from it and from each other or go on past its end.
fn with_variations(rng: &mut StdRng) -> Scoresheet {
    let mut sheet = Scoresheet::new(with_passes().truncated(rng.random_range(1..70)));
    sheet.game = Game::along(sheet.game.start(), &sheet.game.path()).unwrap();
    let mut tree = MoveTree::of(&sheet);
    for _ in 0..rng.random_range(1..8) {
        let mut path = tree.lines().choose(rng).unwrap().path.clone();
        path.truncate(rng.random_range(0..=path.len()));
        let mut game = Game::along(sheet.game.start(), &path).unwrap();
        for _ in 0..rng.random_range(1..30) {
            let position = game.position();
            let movers =
                position.legal_moves() | position.with_to_move(!position.to_move()).legal_moves();
            _ = movers.choose(rng).map(|square| game.place(square));
        }
        tree.grow(&game.path()).note = (*NOTES.choose(rng).unwrap()).to_owned();
    }
    tree.annotate(&mut sheet);
    sheet
}

#[test]
fn any_tree_comes_back_as_it_went_out() {
    let mut rng = StdRng::seed_from_u64(16);
    for sheet in std::iter::repeat_with(|| with_variations(&mut rng)).take(200) {
        for text in [Format::Pgn, Format::Sgf].map(|format| format.write(&sheet)) {
            let back = only(&text);
            assert_eq!(
                (&back.game, MoveTree::of(&back)),
                (&sheet.game, MoveTree::of(&sheet)),
                "{text}"
            );
            assert_eq!(warnings(&text), [], "{text}");
            let mut import = Import::new([("study".to_owned(), text.into_bytes())]);
            while import.step() {}
            assert_eq!(import.collection().get(0).ok(), Some(back));
        }
    }
}

#[test]
fn pgn_and_sgf_write_them_as_other_programs_do() {
    let sheet = only("[Event \"?\"] 1. f5 d6 ({Or} 1... f6 2. e6! $1 (2. c4)) (1... f4) 2. c3 *");
    let pgn = "1. f5 d6 (1... f6 {Or} 2. e6 (2. c4)) (1... f4) 2. c3 *\n\n";
    assert!(Format::Pgn.write(&sheet).ends_with(pgn));
    let sgf = ";B[f5](;W[d6];B[c3])(;W[f6]C[Or](;B[e6])(;B[c4]))(;W[f4]))\n";
    assert!(Format::Sgf.write(&sheet).ends_with(sgf));
}

#[test]
fn one_that_cannot_be_played_or_never_ends_is_left_out_with_a_warning() {
    let nested = format!("[Event \"?\"] 1. f5 d6 {}f4{}", "(f6 ".repeat(9999), ")".repeat(9999));
    for text in ["[Event \"?\"] 1. f5 d6 (1... a1)", "(;GM[2];B[f5](;W[d6])(;W[a1]))", &nested] {
        assert_eq!(only(text).variations, []);
        assert_eq!(warnings(text), [Warning::Variation { line: 1 }]);
    }
}
