use super::*;
use crate::engine::Score;
use crate::engine::analysis::MoveValue;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> SquareSet {
    names.split_whitespace().map(square).collect()
}

/// Black is to move.
fn discs(black: &str, white: &str) -> Position {
    Position::from_discs(squares(black), squares(white), Color::Black).unwrap()
}

/// Rows from the top, with `X` to move.
fn diagram(rows: &str) -> Position {
    let cells = || Square::all().zip(rows.chars().filter(|cell| !cell.is_whitespace()));
    let [mover, other] = ['X', 'O'].map(|disc| {
        cells().filter_map(|(square, cell)| (cell == disc).then_some(square)).collect()
    });
    Position::from_discs(mover, other, Color::Black).unwrap()
}

fn value(line: &str, discs: i8, is_exact: bool) -> MoveValue {
    let line: Vec<Move> = line.split(' ').map(|played| played.parse().unwrap()).collect();
    MoveValue { played: line[0], score: Score::from_discs(discs), is_exact, line }
}

fn found(
    test: fn(&Line, &Line) -> Option<Reason>,
    position: Position,
    played: &str,
    best: &str,
) -> Option<(Flaw, SquareSet)> {
    let [played, best] =
        [played, best].map(|line| Line::new(position, &value(line, 0, false).line));
    test(&played, &best).map(|reason| (reason.flaw, reason.squares))
}

#[test]
fn every_disc_is_lost_only_if_the_best_line_keeps_one() {
    let position = discs("c4", "d4 c5 f4");
    let lost = Some((Flaw::LosesEveryDisc, squares("b4")));
    assert_eq!(found(wipe_out, position, "e4 b4", "c6"), lost);
    assert_eq!(found(wipe_out, position, "c6", "e4 b4"), None);
    assert_eq!(found(wipe_out, position, "e4 b4", "e4 b4"), None);
}

#[test]
fn a_corner_is_given_up_only_if_the_best_line_keeps_the_corners() {
    let position = discs("b4 f4", "b3 c3 e4");
    let lost = Some((Flaw::GivesUpCorner(square("a1")), squares("a1")));
    assert_eq!(found(corner, position, "b2 a1", "d4 e5"), lost);
    assert_eq!(found(corner, position, "d4 e5", "b2 a1"), None);
    assert_eq!(found(corner, discs("b4 f4 g7", "b3 c3 e4 f6"), "b2 a1", "d4 h8"), None);
    let on_offer_anyway = discs("b2 b4 g4", "c3 b5 f4");
    assert_eq!(found(corner, on_offer_anyway, "b6 a1", "e4 a5"), None);
}

#[test]
fn the_square_beside_a_corner_matters_only_while_the_corner_is_empty() {
    let opened = |discs| Some((Flaw::OpensCorner(square("a1")), squares(discs)));
    assert_eq!(found(beside_corner, discs("b4 f4", "b3 e4"), "b2", "d4"), opened("a1 b2"));
    assert_eq!(found(beside_corner, discs("d1 f4", "c1 e4"), "b1", "d4"), opened("a1 b1"));
    assert_eq!(found(beside_corner, discs("a3 f4", "b2 e4"), "c1", "d4"), opened("a1 b2"));
    assert_eq!(found(beside_corner, discs("a1 b4 f4", "b3 e4"), "b2", "d4"), None);
    assert_eq!(found(beside_corner, discs("b4 h4", "b3 h3"), "b2", "h2"), None);
}

#[test]
fn a_wedge_needs_a_disc_on_either_side_and_none_in_the_best_line() {
    let position = discs("c1 e3 f6", "e2 f3 e6");
    let wedged = Some((Flaw::LetsWedgeIn(square("d1")), squares("c1 d1 e1")));
    assert_eq!(found(wedge, position, "e1 d1", "d6 d3"), wedged);
    assert_eq!(found(wedge, position, "e1 d1", "d6"), None, "the best line is too short to tell");
    assert_eq!(found(wedge, discs("e3 f6", "e2 f3 e6"), "e1 d1", "d6 d3"), None);
    assert_eq!(found(wedge, discs("c1 e3 f6", "f1 e2 f3 e6"), "e1 d1", "d6 d3"), None);
    assert_eq!(found(wedge, discs("c1 e3 f6 a3 a5 b4", "e2 f3 e6 c4"), "e1 d1", "d6 a4"), None);
}

#[test]
fn moves_are_too_few_only_beside_a_line_that_keeps_many() {
    let position =
        diagram("........ ........ ...O.XO. ...OOX.. ..OOOOOO ..XOOOOO ....OO.. ...OOO..");
    let few = Some((Flaw::LeavesFewMoves { left: 3, possible: 9 }, squares("c3 c4 c7")));
    assert_eq!(found(few_moves, position, "h2 e3", "c4 f2"), few);
    assert_eq!(found(few_moves, position, "c4 f2", "h2 e3"), None);
    assert_eq!(found(few_moves, Position::OTHELLO, "f5 f6", "f5 d6"), None);
}

#[test]
fn a_wall_is_long_and_newly_built() {
    let position =
        diagram("........ .......X ...OOXX. ...OOO.. ..OOOOOO ..XOOOOO ....OO.. ...OOO..");
    assert_eq!(
        found(wall, position, "c3", "c4"),
        Some((Flaw::BuildsWall, squares("c3 d3 e3 f3 g3")))
    );
    assert_eq!(found(wall, position, "c4", "c3"), None);
    let two_walls = discs("b3 b6", "c3 d3 e3 f3 c6 d6 e6");
    assert_eq!(found(wall, two_walls, "g3", "f6"), None);
    assert_eq!(found(wall, discs("a3 b3 c3 d3 b6", "e3 c6"), "f3", "d6"), None, "it stood before");
}

#[test]
fn the_last_move_in_a_region_is_lost_only_if_the_best_line_has_it() {
    let position =
        diagram("XXXXXXXO O.OXOX.O OOOOXOOO XOXXXXOO XOOXXOOO XOOOXOOO XO.OOOOO ..OOOOXO");
    let (played, best) = ("a8 b8 g2 c7 b2", "g2 a8 b8 pass c7 pass b2");
    let lost = Some((Flaw::LosesLastMove(square("c7")), squares("c7 a8 b8")));
    assert_eq!(found(last_move, position, played, best), lost);
    assert_eq!(found(last_move, position, best, played), None);
    assert_eq!(found(last_move, position, played, "g2 a8 b8"), None, "the best line is unfinished");
}

#[test]
fn a_win_is_missed_only_if_it_was_proved_and_is_gone() {
    let flaws = |played, best, is_exact| {
        let (played, best) = (value("f5", played, is_exact), value("d3", best, is_exact));
        let reasons = Verdict::new(Position::OTHELLO, &played, &best).reasons();
        reasons.iter().map(|reason| (reason.flaw, reason.squares)).collect::<Vec<_>>()
    };
    assert_eq!(flaws(0, 2, true), [(Flaw::MissesWin, squares("d3"))]);
    assert_eq!(flaws(-10, 10, false), []);
    assert_eq!(flaws(2, 20, true), []);
    assert_eq!(flaws(-20, 0, true), []);
}

#[test]
fn a_small_loss_gets_no_lecture() {
    let position = discs("b4 f4", "b3 c3 e4");
    let reasons = |cost: i8| {
        Verdict::new(position, &value("b2 a1", -cost, false), &value("d4 e5", 0, false)).reasons()
    };
    assert_eq!(reasons(3), []);
    assert_eq!(reasons(4)[0].flaw, Flaw::GivesUpCorner(square("a1")));
}
