use super::{Recorder, played_down_to, reference, strewn};
use crate::engine::analysis::values::Depth;
use crate::engine::{Position, Score};
use crate::jobs::Brain;

#[test]
fn an_exact_line_is_legal_and_ends_at_its_score() {
    let mut brain = Brain::new(1);
    for position in (0..60).flat_map(|seed| [played_down_to(9, seed), strewn(7, seed)]) {
        let values = brain.value_moves(position, Depth::Exact, &Recorder::default());
        assert_eq!(values.is_none(), position.is_over());
        for value in values.into_iter().flatten() {
            let lead = -reference::lead(position.play(value.played).unwrap());
            assert_eq!((value.score, value.is_exact), (Score::from_discs(lead as i8), true));
            let end = value.line.iter().try_fold(position, |at, &next| at.play(next)).unwrap();
            assert!(end.is_over());
            assert_eq!(reference::lead(end.with_to_move(position.to_move())), lead);
        }
    }
}

#[test]
fn an_estimate_has_a_legal_line_as_long_as_its_depth() {
    let position = played_down_to(40, 1);
    let best = Brain::new(1).best_move(position, Depth::Plies(6), &Recorder::default()).unwrap();
    assert_eq!((best.is_exact, best.line.len(), best.line[0]), (false, 6, best.played));
    assert!(best.line.iter().try_fold(position, |at, &next| at.play(next)).is_ok());
}

#[test]
fn estimates_come_close_to_exact_scores() {
    let mut brain = Brain::new(1);
    let mut score =
        |position, depth| brain.best_move(position, depth, &Recorder::default()).unwrap().score;
    let errors = (0..50).map(|seed| {
        let position = played_down_to(14, seed);
        (score(position, Depth::Plies(2)) - score(position, Depth::Exact)).discs().abs()
    });
    let mean = errors.sum::<f32>() / 50.0;
    assert!(mean < 6.0, "{mean}");
}

#[test]
fn a_cancelled_analysis_has_no_answer() {
    let listener = Recorder { cancel_after_polls: Some(10), ..Recorder::default() };
    assert_eq!(Brain::new(2).best_move(Position::OTHELLO, Depth::Exact, &listener), None);
}

#[test]
fn a_selective_search_sees_a_wipe_out_coming() {
    let play = |at: Position, square: &str| at.play(square.parse().unwrap()).unwrap();
    let before = "d3 c3 f5 f6 f7 f4 f3 e3 b2".split(' ').fold(Position::OTHELLO, play);
    for plies in [6, 10, 14] {
        let (played, listener) = ("g3".parse().unwrap(), &Recorder::default());
        let value = Brain::new(1).value_move(before, played, Depth::Plies(plies), listener);
        assert_eq!(value.unwrap().score, Score::from_discs(-64), "{plies} plies");
    }
}
