//! What the words for each flaw claim, checked on the plain grid.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::grid::*;
use crate::coach::review::{Flaw, Reason};

pub fn is_true(reason: Reason, played: &Replay, best: &Replay) -> bool {
    let Reason { plies, counts, .. } = reason;
    let (square, marks): (_, Vec<_>) = (cell(reason.square), reason.squares.map(cell).collect());
    let (start, shown, first) = (played.after(0), played.after(plies), played.first());
    let both = |count: &dyn Fn(&Replay) -> usize| [count(played), count(best)];
    let can_play = |grid: Grid, side, cell| !grid.runs(side, cell).is_empty();
    let is_answer = played.ply_on(square) == Some(1);
    let waits = |line: &Replay| {
        let later = line.ply_on(first).unwrap();
        line.taker(first) == Some(ME) && (0..=later).all(|it| !can_play(line.after(it), YOU, first))
    };
    let has_passed = |line: &Replay, side| {
        (0..line.moves.len().min(10)).any(|it| line.moves[it].is_none() && side_after(it) == side)
    };
    match reason.flaw {
        Flaw::LosesEveryDisc => shown.all(ME).is_empty() && !best.after(64).all(ME).is_empty(),
        Flaw::GivesUpCorner => {
            let is_kept = best.taker(square) != Some(YOU) && !can_play(best.after(1), YOU, square);
            rims(square) == 2 && start.at(square) == EMPTY && shown.at(square) == YOU && is_kept
        }
        Flaw::MissesCorner => {
            rims(square) == 2 && best.taker(square) == Some(ME) && shown.at(square) == YOU
        }
        Flaw::OpensCorner => {
            let disc = *marks.iter().find(|&&it| it != square).unwrap();
            let is_new = start.at(disc) != ME && played.after(1).at(disc) == ME;
            let is_bridge = match played.ply_on(square) {
                Some(ply) => played.after(ply).runs(YOU, square).concat().contains(&disc),
                None => !stays(played.after(1), &[disc], 400),
            };
            let is_shut = best.taker(square) != Some(YOU) && !touch(best.first(), square);
            rims(square) == 2 && touch(disc, square) && is_new && is_bridge && is_shut
        }
        Flaw::LeavesDiagonal => {
            let diagonal = || (1..7).map(|step| ((square.0 - step).abs(), (square.1 - step).abs()));
            let is_cut = |line: &Replay| diagonal().any(|it| line.after(1).at(it) == ME);
            let is_beside = start.at(diagonal().next().unwrap()) == YOU;
            is_beside
                && !is_cut(played)
                && is_cut(best)
                && best.taker(square) == Some(ME)
                && played.taker(square) != Some(ME)
        }
        Flaw::LetsWedgeIn => {
            let (x, y) = square;
            let sides =
                if y % 7 == 0 { [(x - 1, y), (x + 1, y)] } else { [(x, y - 1), (x, y + 1)] };
            let is_wedged = |line: &Replay| {
                let after = line.ply_on(square).map(|ply| line.after(ply + 1));
                after.is_some_and(|it| it.at(square) == YOU && sides.map(|s| it.at(s)) == [ME; 2])
            };
            rims(square) == 1 && is_wedged(played) && !is_wedged(best)
        }
        Flaw::LosesUnbalancedEdge => {
            let is_lost = |grid: Grid| marks.iter().all(|&disc| grid.at(disc) == YOU);
            let is_unbalanced = edge_from(played.after(1), square) == "..XXXXX.";
            is_unbalanced && marks.len() == 5 && is_lost(shown) && !is_lost(best.after(plies))
        }
        Flaw::SparesUnbalancedEdge => {
            let gaps = cells().filter(|&it| rims(it) == 1 && touch(it, square));
            let mut gaps = gaps.filter(|it| [it.0, it.1].iter().any(|at| [1, 6].contains(at)));
            let is_spared = best.taker(square) == Some(ME) && played.taker(square) != Some(ME);
            gaps.any(|gap| edge_from(start, gap) == "..OOOOO.") && is_spared
        }
        Flaw::LosesStableDiscs => {
            let are_theirs = marks.iter().all(|&disc| shown.at(disc) == YOU);
            are_theirs
                && stays(shown, &marks, 10)
                && marks.len() == counts[0]
                && counts[0] > counts[1]
        }
        Flaw::LosesEdge => {
            let own = |grid: Grid| marks.iter().filter(|&&it| grid.at(it) == ME).count();
            let is_edge = marks.len() == 8 && marks.iter().all(|&it| rims(it) > 0);
            is_edge
                && counts == both(&|line| own(line.after(64)))
                && own(shown) == counts[0]
                && counts[0] < counts[1]
        }
        Flaw::BuildsWall => {
            counts == both(&|line| outside(line.after(plies), ME)) && counts[0] > counts[1]
        }
        Flaw::SparesWall => {
            counts == both(&|line| outside(line.after(plies), YOU)) && counts[0] < counts[1]
        }
        Flaw::LosesQuietMoves => {
            counts == both(&|line| quiet_moves(line.after(plies), ME))
                && side_after(plies) == ME
                && counts[0] < counts[1]
        }
        Flaw::GivesQuietMoves => {
            counts == both(&|line| quiet_moves(line.after(plies), YOU))
                && side_after(plies) == YOU
                && counts[0] > counts[1]
        }
        Flaw::TakesEdgeEarly => {
            both(&|line| rims(line.first())) == [1, 0] && start.all(EMPTY).len() > 32
        }
        Flaw::LeavesCentre => {
            let is_inside = |(x, y): Cell| (2..6).contains(&x) && (2..6).contains(&y);
            !is_inside(first) && is_inside(best.first()) && start.all(EMPTY).len() > 40
        }
        Flaw::WidensFrontier => {
            let is_louder = played.loudness(0) > best.loudness(0);
            counts == both(&|line| outside(line.after(1), ME)) && counts[0] > counts[1] && is_louder
        }
        Flaw::GrabsDiscs => {
            counts == both(&|line| line.after(1).all(ME).len() - start.all(ME).len() - 1)
                && counts[0] > counts[1]
        }
        Flaw::AllowsQuietAnswer => is_answer && played.loudness(1) < best.loudness(1).min(2),
        Flaw::GivesMoves => {
            counts == both(&|line| line.after(plies).moves(YOU).len())
                && (side_after(plies), &marks) == (YOU, &shown.moves(YOU))
                && counts[0] > counts[1] + 1
        }
        Flaw::LeavesFewMoves => {
            counts == both(&|line| line.after(plies).moves(ME).len())
                && (side_after(plies), &marks) == (ME, &shown.moves(ME))
                && counts[0] + 1 < counts[1]
        }
        Flaw::RunsOutOfSafeMoves => {
            side_after(plies) == ME
                && !shown.has_safe_move(ME)
                && best.after(plies).has_safe_move(ME)
        }
        Flaw::LetsOpponentOff => {
            side_after(plies) == YOU
                && shown.has_safe_move(YOU)
                && !best.after(plies).has_safe_move(YOU)
        }
        Flaw::WastesTempo => {
            is_answer && square == best.first() && can_play(best.after(2), ME, first)
        }
        Flaw::SpendsFreeMove => square == best.first() && shown.at(square) == YOU && waits(best),
        Flaw::HurriesToCorner => rims(first) == 2 && square == first && waits(best),
        Flaw::HasToPass => {
            let has_two_in_a_row = played.moves[plies - 2..plies] == [None, Some(square)];
            has_two_in_a_row && played.taker(square) == Some(YOU) && !has_passed(best, ME)
        }
        Flaw::MissesPass => has_passed(best, YOU) && !has_passed(played, YOU),
        Flaw::GivesAccess => {
            is_answer && played.loudness(1) < 2 && !can_play(best.after(1), YOU, square)
        }
        Flaw::LosesAccess => {
            let is_out_of_reach = shown.at(square) == EMPTY && !can_play(shown, ME, square);
            square == best.first() && best.loudness(0) < 2 && plies == 2 && is_out_of_reach
        }
        Flaw::IsPoisoned => {
            let runs = start.runs(ME, first);
            runs.iter().any(|run| run.iter().all(|&disc| !shown.is_outside(disc)))
                && runs.concat().contains(&square)
                && shown.is_outside(square)
                && played.loudness(0) > best.loudness(0)
        }
        Flaw::LosesLastMove => {
            let last =
                |line: &Replay| marks.iter().filter_map(|&it| line.ply_on(it)).max().unwrap();
            let is_near = |&empty: &Cell| marks.iter().any(|&it| it == empty || touch(it, empty));
            start.all(EMPTY).into_iter().filter(is_near).eq(marks.iter().copied())
                && (counts[0], played.moves[last(played)]) == (marks.len(), Some(square))
                && both(&last).map(side_after) == [YOU, ME]
        }
        Flaw::Miscounts => counts == both(&|line| score(line.after(64))) && counts[0] < counts[1],
    }
}

fn outside(grid: Grid, side: u8) -> usize {
    grid.all(side).into_iter().filter(|&it| grid.is_outside(it)).count()
}

fn quiet_moves(grid: Grid, side: u8) -> usize {
    let is_quiet = |&cell: &Cell| {
        let after = grid.after(side, cell);
        grid.runs(side, cell).concat().into_iter().filter(|&it| after.is_outside(it)).count() < 2
    };
    grid.safe_moves(side).into_iter().filter(is_quiet).count()
}

/// The edge that `gap` lies on, read from the corner beside it.
fn edge_from(grid: Grid, gap: Cell) -> String {
    let corner = cells().find(|&it| rims(it) == 2 && touch(it, gap)).unwrap();
    let along = |step| (corner.0 + step * (gap.0 - corner.0), corner.1 + step * (gap.1 - corner.1));
    (0..8).map(|step| char::from(grid.at(along(step)))).collect()
}

/// Whether `discs` keep their colour through so many games of random moves by either side.
fn stays(start: Grid, discs: &[Cell], games: u64) -> bool {
    (0..games).all(|seed| {
        let (mut grid, mut rng) = (start, StdRng::seed_from_u64(seed));
        loop {
            let moves =
                [ME, YOU].map(|side| grid.moves(side).into_iter().map(move |it| (side, it)));
            let moves: Vec<_> = moves.into_iter().flatten().collect();
            let Some(&(side, cell)) = moves.choose(&mut rng) else { return true };
            grid = grid.after(side, cell);
            if discs.iter().any(|&disc| grid.at(disc) != start.at(disc)) {
                return false;
            }
        }
    })
}

fn score(end: Grid) -> usize {
    assert!(end.moves(ME).is_empty() && end.moves(YOU).is_empty());
    match [ME, YOU].map(|side| end.all(side).len()) {
        [mine, yours] if mine > yours => 64 - yours,
        [mine, yours] if mine < yours => mine,
        _ => 32,
    }
}
