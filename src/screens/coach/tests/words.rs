use std::sync::LazyLock;

use super::*;
use crate::coach::puzzle::{EXERCISES, Example};
use crate::coach::review::tests::{replay, reviewed};
use crate::coach::review::{Effort, Idea, Review, Verdict, examples};
use crate::engine::analysis::values::MoveValue;
use crate::engine::{Game, Move, Position, Score};
use crate::screens::coach::puzzles::remarks::slip;
use crate::screens::coach::words::{Words, advice, counts};
use crate::session::Preferences;
use crate::text::Language;

/// Red has a win with five squares left, and plays b2 where g2 was needed.
static THROWN_AWAY: LazyLock<Review> = LazyLock::new(|| {
    let moves = "c4e3f4g5f2c3g4g1g6d6e2c5b6h4e6b5c6f7e8c7d8a7a5b8g3f6b3d3b4a6a8g8d2a3e1c2d1h2h6f3\
                 a4f5d7f1h1c1h3h5h7h8f8e7a2c8b1b2";
    reviewed(&replay(moves), Effort::Study)
});

fn english() -> Preferences {
    Driver::new(Rig::WINDOW).preferences()
}

fn to(pupil: Color) -> Words {
    Words::to(pupil, english())
}

fn value(line: &[Move], discs: i8) -> MoveValue {
    MoveValue {
        played: line[0],
        score: Score::from_discs(discs),
        is_exact: false,
        line: line.to_vec(),
    }
}

#[test]
fn every_flaw_has_its_words_in_every_language_and_none_calls_the_pupil_by_a_colour() {
    for preferences in Rig::ALL[..2].iter().map(|&rig| Driver::new(rig).preferences()) {
        let words = Words::to(Color::Black, preferences);
        for (id, position, played, best) in examples() {
            let (played, best) = (value(&played, -20), value(&best, 0));
            let verdict = Verdict::new(position, &played, &best);
            let (flaw, remedy) = (words.flaw(&verdict), words.remedy(&verdict));
            assert!(remedy.contains(&best.played.to_string()) && flaw.ends_with('.'), "{id}");
            assert!(!(flaw + &remedy).contains(preferences.color_name(Color::Black)), "{id}");
            assert!(verdict.showings().iter().all(|(line, _)| !line.is_empty()), "{id}");
        }
        assert!(Idea::ALL.iter().all(|&idea| advice(idea, preferences.language).len() > 9));
    }
}

#[test]
fn the_summary_agrees_with_the_turning_point_and_the_graph() {
    let (review, words) = (&*THROWN_AWAY, to(Color::White));
    let ply = review.turning_point().unwrap();
    let turn =
        "The game turned at move 56. You could win for sure. Then you played b2 instead of g2.";
    assert!(words.summary(review).unwrap().ends_with(turn));
    assert!(review.lead(ply).is_some_and(|lead| lead.is_exact && lead.score < Score::DRAW));
    let start = "Here the game turns. b2 costs 24 discs, and with them a forced win.";
    assert!(words.comment(review, ply).unwrap().starts_with(start));
}

#[test]
fn no_mistake_is_explained_by_squares_alone() {
    let (review, words) = (&*THROWN_AWAY, to(Color::Black));
    let (_, position, played, best) = examples().nth(1).unwrap();
    let (played, best) = (value(&played, 0), value(&best, -20));
    let unexplained = Verdict::new(position, &best, &played);
    assert_eq!(unexplained.reason(), None);
    for verdict in review.verdicts().map(|it| it.1).filter(Verdict::is_mistake).chain([unexplained])
    {
        for sentence in [words.flaw(&verdict), words.remedy(&verdict)] {
            assert!(sentence.split(' ').filter(|word| word.len() > 3).count() >= 2, "{sentence}");
        }
    }
}

#[test]
fn only_a_best_move_that_breaks_a_rule_of_thumb_is_praised() {
    let words = |example: &Example, line: &[Move]| {
        let mut game = Game::new(example.position);
        game.play(line[0]).unwrap();
        to(Color::Black).comment(&reviewed(&game, Effort::Study), 0).unwrap()
    };
    let (attack, quiet) = (Example::exercise(Idea::Edges, 2), Example::exercise(Idea::Frontier, 1));
    let praise = words(attack, &attack.best);
    assert!(praise.starts_with("Well found!") && praise.contains("The obvious"), "{praise}");
    assert!(words(attack, &attack.tempting).contains(" costs about "));
    assert!(words(quiet, &quiet.best).starts_with("No move is better"));
}

#[test]
fn a_corner_given_away_in_the_opening_is_named_even_if_it_can_wait() {
    let mut game = Game::new(Position::GIGA);
    for square in ["c6", "c3", "d3", "e3", "b2"] {
        game.play(square.parse().unwrap()).unwrap();
    }
    let words = to(Color::Black).comment(&reviewed(&game, Effort::Study), 4).unwrap();
    assert!(words.contains("corner a1"), "{words}");
}

#[test]
fn a_move_far_from_a_corner_is_not_said_to_hand_it_over_at_once() {
    let words = to(Color::White).comment(&THROWN_AWAY, 31).unwrap();
    assert!(words.starts_with("g8 costs"), "{words}");
    assert!(!words.contains("h1") || words.contains("A few turns later"), "{words}");
}

#[test]
fn no_slip_costs_more_discs_than_the_board_has() {
    let example = Example::demonstration(Idea::Corners);
    let (played, best) = (value(&example.tempting, -30), value(&example.best, 38));
    let words = slip(&Verdict::new(example.position, &played, &best), english());
    assert!(words.contains("a loss") && !words.contains("68"), "{words}");
}

#[test]
fn no_chapter_uses_a_term_from_a_later_one() {
    let terms = [
        (Idea::Frontier, "frontier quiet front still"),
        (Idea::Mobility, "mobili"),
        (Idea::Stability, "stable stabil"),
        (Idea::Edges, "wedge unbalanced keil unausgeglichen"),
        (Idea::Tempo, "tempo"),
        (Idea::Access, "access poison zugang gift"),
        (Idea::Diagonals, "diagonal"),
        (Idea::Parity, "parit region gebiet"),
    ];
    for (language, rig) in Language::ALL.into_iter().zip(Rig::ALL) {
        let words = Words::to(Color::Black, Driver::new(rig).preferences());
        for idea in Idea::ALL {
            let mut said = language.variants(&format!("idea.{}", idea.id())).join(" ");
            said +=
                &words.explanation(Example::demonstration(idea).reason().unwrap(), Color::Black);
            said += advice(idea, language);
            for example in (0..EXERCISES).map(|index| Example::exercise(idea, index)) {
                said += language.text(&format!("exercise.{}", example.measure.id()));
                said += &counts(example, &example.squares(), language);
            }
            let mut later =
                terms.iter().filter(|(of, _)| *of > idea).flat_map(|it| it.1.split(' '));
            assert_eq!(later.find(|term| said.to_lowercase().contains(term)), None, "{idea:?}");
        }
        let praises = std::collections::BTreeSet::from_iter(language.variants("course.right"));
        assert_eq!(praises.len(), EXERCISES);
    }
}
