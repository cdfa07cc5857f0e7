use std::sync::LazyLock;

use super::*;
use crate::coach::puzzle::{EXERCISES, Example};
use crate::coach::review::tests::{replay, reviewed};
use crate::coach::review::{Effort, Idea, Review, Verdict, examples, reasons};
use crate::engine::analysis::values::MoveValue;
use crate::engine::{Game, Move, Position, Score};
use crate::screens::coach::puzzles::remarks::slip;
use crate::screens::coach::words::{advice, comment, explanation, remedy, summary};
use crate::session::Preferences;

/// Red has a win with five squares left, and plays b2 where g2 was needed.
static THROWN_AWAY: LazyLock<Review> = LazyLock::new(|| {
    let moves = "c4e3f4g5f2c3g4g1g6d6e2c5b6h4e6b5c6f7e8c7d8a7a5b8g3f6b3d3b4a6a8g8d2a3e1c2d1h2h6f3\
                 a4f5d7f1h1c1h3h5h7h8f8e7a2c8b1b2";
    reviewed(&replay(moves), Effort::Study)
});

fn english() -> Preferences {
    Driver::new(Rig::WINDOW).preferences()
}

fn comments(review: &Review, preferences: Preferences) -> Vec<String> {
    review.verdicts().map(|(ply, _)| comment(review, ply, preferences).unwrap()).collect()
}

#[test]
fn every_flaw_and_idea_has_its_words_in_every_language() {
    for preferences in Rig::ALL[..2].iter().map(|&rig| Driver::new(rig).preferences()) {
        for (id, position, played, best) in examples() {
            let reason = reasons(position, &played, &best)[0];
            let better = remedy(reason, Color::Black, best[0], preferences);
            assert!(better.contains(&best[0].to_string()), "{id}: {better}");
            assert!(explanation(reason, Color::Black, preferences).ends_with('.'), "{id}");
        }
        assert!(Idea::ALL.iter().all(|&idea| advice(idea, preferences.language).len() > 9));
    }
}

#[test]
fn a_review_opens_with_three_sentences_and_explains_the_turning_point() {
    let (review, preferences) = (&*THROWN_AWAY, english());
    let opening = summary(review, Some(Color::White), preferences).unwrap();
    let sentences: Vec<_> = opening.split_inclusive(". ").collect();
    assert_eq!(sentences.len(), 3, "{opening}");
    assert_eq!(sentences[1], "The game turned at move 56, when Red played b2 instead of g2. ");
    assert!(sentences[2].starts_with("One thing for Red to practise: "));
    let turn = comment(review, review.turning_point().unwrap(), preferences).unwrap();
    let start = "Here the game turns. b2 costs 24 discs, and with them a forced win. That move \
                 could wait. Now Green can take g2 and gain a tempo.";
    assert!(turn.starts_with(start) && turn.ends_with(preferences.language.text("term.tempo")));
}

#[test]
fn none_of_the_last_few_moves_is_called_safe() {
    let words = comments(&THROWN_AWAY, english()).swap_remove(54);
    assert!(words.starts_with("b1 costs 16 discs.") && !words.contains("safe"), "{words}");
}

#[test]
fn a_term_is_explained_where_it_first_appears_and_not_again() {
    let preferences = english();
    let comments = comments(&THROWN_AWAY, preferences);
    for (word, key) in [("frontier", "term.frontier"), ("mobility", "term.mobility")] {
        let uses = comments.iter().filter(|comment| comment.contains(word));
        let explains: Vec<_> = uses.map(|it| it.contains(preferences.language.text(key))).collect();
        assert!(explains.len() > 1 && explains[0] && !explains[1..].contains(&true), "{word}");
    }
}

#[test]
fn a_mistake_that_no_idea_explains_gets_both_lines() {
    let (review, preferences) = (&*THROWN_AWAY, english());
    let silent = review.verdicts().filter(|(_, it)| it.is_mistake() && it.reason().is_none());
    let checked = silent.inspect(|(ply, verdict)| {
        let words = comment(review, *ply, preferences).unwrap();
        assert!(words.contains(&format!("Better is {}.", verdict.best.played)), "{words}");
        for value in [verdict.played, verdict.best] {
            assert!(
                words.contains(&format!("After {}, {}", value.line[0], value.line[1])),
                "{words}"
            );
        }
    });
    assert!(checked.count() > 0);
}

#[test]
fn only_a_best_move_that_breaks_a_rule_of_thumb_is_praised() {
    let words = |example: &Example, line: &[Move]| {
        let mut game = Game::new(example.position);
        game.play(line[0]).unwrap();
        comment(&reviewed(&game, Effort::Study), 0, english()).unwrap()
    };
    let (attack, quiet) = (Example::exercise(Idea::Edges, 2), Example::exercise(Idea::Frontier, 0));
    let praise = words(attack, &attack.best);
    assert!(praise.starts_with("Well found!") && praise.contains("The obvious"), "{praise}");
    assert!(words(attack, &attack.tempting).contains(" costs about "));
    assert!(words(quiet, &quiet.best).starts_with("No move is better"));
}

#[test]
fn taking_a_corner_is_called_that() {
    for example in (0..EXERCISES).map(|index| Example::exercise(Idea::Corners, index)) {
        let words = remedy(example.reason, Color::Black, example.best[0], english());
        let takes_it = example.best[0] == example.reason.square.into();
        assert_eq!(words.contains("takes the corner"), takes_it, "{words}");
    }
}

#[test]
fn a_corner_given_away_in_the_opening_is_named_even_if_it_can_wait() {
    let mut game = Game::new(Position::GIGA);
    for square in ["c6", "c3", "d3", "e3", "b2"] {
        game.play(square.parse().unwrap()).unwrap();
    }
    let words = comment(&reviewed(&game, Effort::Study), 4, english()).unwrap();
    assert!(words.contains("corner a1"), "{words}");
}

#[test]
fn a_move_far_from_a_corner_is_not_said_to_hand_it_over_at_once() {
    let words = comments(&THROWN_AWAY, english()).swap_remove(31);
    assert!(words.starts_with("g8 costs"), "{words}");
    assert!(!words.contains("h1") || words.contains("A few turns later"), "{words}");
}

#[test]
fn no_slip_costs_more_discs_than_the_board_has() {
    let example = Example::exercise(Idea::Corners, 1);
    let value = |line: &[Move], discs| {
        let score = Score::from_discs(discs);
        MoveValue { played: line[0], score, is_exact: false, line: line.to_vec() }
    };
    let (played, best) = (value(&example.tempting, -30), value(&example.best, 38));
    let words = slip(&Verdict::new(example.position, &played, &best), english());
    assert!(words.contains("a heavy loss") && !words.contains("68"), "{words}");
}
