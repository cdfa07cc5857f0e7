use super::*;
use crate::coach::review::tests::{answer, reports};
use crate::engine::analysis::values::Depth;
use crate::engine::{Color, Game, Move, Position};
use crate::jobs::{Brain, Job, Report};

fn compose(brain: &mut Brain, recipe: Recipe) -> Position {
    match reports(brain, &Job::Puzzle(recipe))[..] {
        [Report::Puzzle(puzzle)] => puzzle,
        ref other => panic!("{other:?}"),
    }
}

fn choices(position: Position) -> impl Iterator<Item = Move> {
    position.legal_moves().map(Move::Place).chain(position.must_pass().then_some(Move::Pass))
}

/// A proof by the rules alone, which owes nothing to the engine.
fn is_won_for(color: Color, position: Position) -> bool {
    let wins = |played| is_won_for(color, position.play(played).unwrap());
    match position.to_move() == color {
        _ if position.is_over() => position.leader() == Some(color),
        true => choices(position).any(wins),
        false => choices(position).all(wins),
    }
}

pub fn winning_moves(position: Position) -> Vec<Move> {
    let wins = |&played: &Move| is_won_for(position.to_move(), position.play(played).unwrap());
    choices(position).filter(wins).collect()
}

/// An ending in which Black has a win, makes the worst move, and is shown no mercy.
pub fn botched_ending() -> Game {
    let mut brain = Brain::new(1);
    let mut game = Game::new(compose(&mut brain, Recipe::daily(20_000)));
    let worst = brain.value_moves(game.start(), Depth::Exact, &Vec::new()).unwrap().pop().unwrap();
    worst.line.iter().for_each(|&played| game.play(played).unwrap());
    game
}

/// Lets the engine answer and the defender move until the player is needed or the attempt ends.
fn settle(brain: &mut Brain, attempt: &mut Attempt) {
    loop {
        answer(brain, attempt.open_questions(), &mut attempt.notebook);
        let Standing::Follows(played) = attempt.standing() else { return };
        attempt.play(played).unwrap();
    }
}

#[test]
fn every_grade_has_its_size_and_exactly_one_winning_move() {
    let mut brain = Brain::new(1);
    for (grade, empties) in Grade::all().zip([3, 4, 6, 8, 10, 12]) {
        for number in 0..if empties > 8 { 2 } else { 12 } {
            let puzzle = compose(&mut brain, Recipe::graded(grade, number));
            assert_eq!(puzzle.empties().len(), empties);
            assert!(puzzle.legal_moves().len() > 1);
            assert_eq!(winning_moves(puzzle).len(), 1, "{grade:?} {number}");
        }
    }
}

#[test]
fn the_daily_puzzle_never_changes_and_differs_from_the_next() {
    let mut brain = Brain::new(1);
    let puzzle = compose(&mut brain, Recipe::daily(20_000));
    let discs = Color::ALL.map(|color| puzzle.discs(color).bits());
    assert_eq!((discs, puzzle.to_move()), ([0xace0e8d2928c80, 0x7e101f172d6d323f], Color::Black));
    assert_ne!(puzzle, compose(&mut brain, Recipe::daily(20_001)));
}

#[test]
fn any_winning_move_counts_and_any_other_slips() {
    let mut brain = Brain::new(1);
    for day in 0..8 {
        let mut attempt = Attempt::new(compose(&mut brain, Recipe::daily(day)));
        assert_eq!(attempt.standing(), Standing::Waiting);
        settle(&mut brain, &mut attempt);
        while let Standing::ToPlay(advice) = attempt.standing() {
            let position = attempt.game().position();
            let wins = winning_moves(position);
            assert!(wins.contains(&advice));
            for played in choices(position) {
                let mut tried = attempt.clone();
                tried.play(played).unwrap();
                settle(&mut brain, &mut tried);
                assert_eq!(
                    matches!(tried.standing(), Standing::Slipped(_)),
                    !wins.contains(&played)
                );
            }
            attempt.play(wins[wins.len() - 1]).unwrap();
            settle(&mut brain, &mut attempt);
        }
        assert_eq!(attempt.standing(), Standing::Solved);
    }
}

#[test]
fn a_position_without_a_win_is_not_offered() {
    let mut brain = Brain::new(1);
    let puzzle = compose(&mut brain, Recipe::daily(0));
    let lost = puzzle.play(winning_moves(puzzle)[0]).unwrap();
    let mut attempt = Attempt::new(lost);
    settle(&mut brain, &mut attempt);
    assert_eq!(attempt.standing(), Standing::Unsound);
}

#[test]
fn a_training_endgame_is_won_by_few_moves_and_a_real_one_is_preferred() {
    let mut brain = Brain::new(1);
    let mut find = |empties, candidates, seed| {
        brain
            .find_endgame(
                &EndgameRecipe { empties, candidates, seed },
                &crate::engine::analysis::report::Unattended,
            )
            .unwrap()
    };
    for empties in [6, 9] {
        let made_up = find(empties, Vec::new(), 1);
        let wins = winning_moves(made_up).len();
        assert!(
            made_up.empties().len() == empties
                && (1..=made_up.legal_moves().len() / 3).contains(&wins)
        );
        let lost = made_up.play(winning_moves(made_up)[0]).unwrap();
        assert_eq!(find(empties, vec![lost, made_up], 2), made_up);
    }
}
