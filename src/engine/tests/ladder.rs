use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Recorder, played_down_to, position, reference, strewn};
use crate::engine::analysis::values::Depth;
use crate::engine::levels::temperament::Temperament;
use crate::engine::{Color, Engine, Level, Move, Position};
use crate::jobs::{Brain, Job, Report};

fn think(level: Level, position: Position, millis: u32, mut listener: Recorder) -> Recorder {
    Brain::new(1).run(&Job::Move { level, position, seed: 0, millis }, &mut listener);
    listener
}

#[test]
fn every_level_plays_legally_on_any_board() {
    let mut brain = Brain::new(1);
    for (level, seed) in Level::all().flat_map(|level| (0..12).map(move |seed| (level, seed))) {
        let (position, mut listener) = (strewn(5 * seed as usize + 1, seed), Recorder::default());
        brain.run(&Job::Move { level, position, seed, millis: 3 }, &mut listener);
        match listener.reports.last() {
            Some(&Report::Move(square)) => assert!(position.legal_moves().contains(square)),
            _ => assert!(position.legal_moves().is_empty()),
        }
    }
}

#[test]
fn ratings_rise_with_the_ladder() {
    assert!(Level::all().map(Level::rating).is_sorted_by(|lower, higher| lower < higher));
}

/// Two neighbours play until one is so many wins ahead that, by their ratings, the weaker would
/// get there first in one race of a hundred.
#[test]
fn each_level_beats_the_one_below() {
    const POLLS_OF_MAX: u32 = 40;
    let (mut brain, levels) = (Brain::new(1), Vec::from_iter(Level::all()));
    for &[weaker, stronger] in levels.array_windows() {
        let goal = 800u32.div_ceil(stronger.rating().abs_diff(weaker.rating())).max(3);
        let (mut lead, mut games) = (0i32, 0);
        while lead.unsigned_abs() < goal {
            let (side, mut position) = (Color::ALL[games % 2], Position::OTHELLO);
            let rng = &mut StdRng::seed_from_u64(games as u64);
            while !position.is_over() {
                let level = if position.to_move() == side { stronger } else { weaker };
                let chosen =
                    brain.choose(level, position, POLLS_OF_MAX, rng, &mut Recorder::default());
                position = position.play(chosen.map_or(Move::Pass, Move::Place)).unwrap();
            }
            (lead, games) = (lead + i32::from(position.final_lead(side).signum()), games + 1);
        }
        assert!(lead > 0, "{stronger} is {lead} wins from {weaker} after {games} games");
    }
}

#[test]
fn a_habit_shows_more_in_its_level_than_in_either_neighbour() {
    let mut engine = Engine::new();
    let positions: Vec<_> =
        (0..150).map(|seed| played_down_to(20 + seed as usize % 25, seed)).collect();
    let levels: Vec<_> = Level::all().collect();
    let mut habits = 0;
    for &[below, owner, above] in levels.array_windows() {
        let Some((habit, _)) = Temperament::of(owner).and_then(|it| it.habit) else { continue };
        let [below, own, above] = [below, owner, above].map(|level| {
            let forgone = positions.iter().zip(0..).filter_map(|(&at, seed)| {
                let shown = |square| habit.shown_by(at, square);
                let most = at.legal_moves().map(shown).reduce(f32::max)?;
                Some(most - shown(engine.choose_move(at, level, seed)?.square()?))
            });
            forgone.sum::<f32>()
        });
        assert!(own < 0.9 * below.min(above), "{owner} forgoes {own}, beside {below} and {above}");
        habits += 1;
    }
    assert_eq!(habits, 4);
}

#[test]
fn a_rung_repeats_itself_for_a_seed_whatever_it_did_before() {
    let (position, mut seasoned) = (played_down_to(30, 3), Engine::new());
    for seed in 0..5 {
        let fresh = Engine::new().choose_move(position, Level::Giga7, seed);
        seasoned.choose_move(position, Level::Giga8, seed);
        assert_eq!(seasoned.choose_move(position, Level::Giga7, seed), fresh);
    }
}

#[test]
fn even_max_varies_its_opening() {
    let (mut engine, position) =
        (Engine::new(), Position::OTHELLO.play("f5".parse().unwrap()).unwrap());
    let replies: HashSet<_> =
        (0..20).map(|seed| engine.choose_move(position, Level::Max, seed)).collect();
    assert!(replies.len() > 1);
}

#[test]
fn strong_levels_play_the_last_squares_perfectly() {
    let mut engine = Engine::new();
    for (seed, level) in (0..30).zip([Level::Giga7, Level::Giga9, Level::Max].into_iter().cycle()) {
        let position = played_down_to(10, seed);
        let after = position.play(engine.choose_move(position, level, seed).unwrap()).unwrap();
        assert_eq!(-reference::lead(after), reference::lead(position));
    }
}

#[test]
fn a_blocked_level_passes_and_a_finished_game_has_no_move() {
    let mut engine = Engine::new();
    assert_eq!(engine.choose_move(position("OX"), Level::Giga5, 0), Some(Move::Pass));
    assert_eq!(engine.think_until(position("OX"), || false), Some(Move::Pass));
    assert_eq!(engine.choose_move(position("X"), Level::Max, 0), None);
}

#[test]
fn progress_rises_and_always_offers_a_legal_move() {
    let position = played_down_to(40, 1);
    for level in [Level::Giga8, Level::Max] {
        let reports = think(level, position, 100, Recorder::default()).reports;
        let shares = reports.iter().filter_map(|report| match *report {
            Report::Progress { done, best } => {
                position.legal_moves().contains(best).then_some(done)
            }
            _ => None,
        });
        let shares: Vec<_> = shares.collect();
        let weighed = reports.iter().filter_map(|report| match *report {
            Report::Weighs(square) => Some(square),
            _ => None,
        });
        let mut weighed: Vec<_> = weighed.collect();
        weighed.sort();
        assert_eq!(weighed, Vec::from_iter(position.legal_moves()));
        assert!(shares.len() >= 4, "{reports:?}");
        assert_eq!(shares.len() + weighed.len(), reports.len() - 1);
        assert!(shares.is_sorted() && shares.iter().all(|share| (0.0..1.0).contains(share)));
    }
}

#[test]
fn max_moves_as_soon_as_its_time_is_up() {
    for millis in [0, 50] {
        let listener = think(Level::Max, played_down_to(40, 1), millis, Recorder::default());
        assert!(matches!(listener.reports.last(), Some(Report::Move(_))));
        assert!((1.0..=2.0).contains(&(listener.millis.get() - f64::from(millis))));
    }
}

#[test]
fn a_cancelled_level_stops_at_once_and_does_not_move() {
    for level in [Level::Giga9, Level::Max] {
        let listener = Recorder { cancel_after_polls: Some(2), ..Recorder::default() };
        let listener = think(level, played_down_to(40, 1), u32::MAX, listener);
        assert!(listener.polls.get() <= 5);
        assert!(!listener.reports.iter().any(|report| matches!(report, Report::Move(_))));
    }
}

#[test]
fn balanced_openings_differ_and_stand_a_deeper_look() {
    let mut brain = Brain::new(1);
    let positions = (0..6).map(|seed| {
        let mut listener = Recorder::default();
        brain.run(&Job::BalancedOpening { seed }, &mut listener);
        let [Report::Opening(moves)] = &listener.reports[..] else { panic!("no opening") };
        let position =
            moves.iter().try_fold(Position::OTHELLO, |at, &next| at.play(next.into())).unwrap();
        let lead = brain.best_move(position, Depth::Plies(12), &listener).unwrap().score;
        assert!(moves.len() == 8 && lead.discs().abs() < 4.0, "{moves:?} {lead}");
        position
    });
    assert_eq!(positions.collect::<HashSet<_>>().len(), 6);
}
