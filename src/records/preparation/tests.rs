use super::*;
use crate::coach::review::tests::replay;
use crate::engine::{Position, Square};
use crate::notation::{MoveTree, Reader, Scoresheet};

fn trees(text: &str) -> Vec<(Position, MoveTree)> {
    let sheets: Vec<_> =
        Reader::new(text.as_bytes()).unwrap().games().map(Result::unwrap).collect();
    sheets.iter().map(|sheet| (sheet.game.start(), MoveTree::of(sheet))).collect()
}

fn of_black(text: &str) -> Repertoire {
    let mut repertoire = Repertoire::default();
    repertoire.add(&trees(text), Color::Black, 0).unwrap();
    repertoire
}

fn moves_after(repertoire: &Repertoire, line: &str) -> Vec<&'static str> {
    repertoire.moves(replay(line).position()).into_iter().map(Square::name).collect()
}

fn replies(known: &[(&str, &[(&str, u32)])]) -> Replies {
    let mut replies = Replies::default();
    for (line, moves) in known {
        replies
            .learn(replay(line).position(), moves.iter().map(|it| (it.0.parse().unwrap(), it.1)));
    }
    replies
}

#[test]
fn mirror_images_and_transpositions_are_one() {
    let repertoire = of_black("f5d6c5f4e3c6d3f6e6d7g3");
    assert_eq!([moves_after(&repertoire, ""), moves_after(&repertoire, "d3c5")], [["f5"], ["d6"]]);
    assert_eq!(moves_after(&repertoire, "f5d6c5f6e6f4d3c6e3d7"), ["g3"]);
    assert_eq!(repertoire.clone().add(&trees("d3c5d6"), Color::Black, 1), Ok(Added::default()));
}

#[test]
fn the_player_has_one_move_in_a_position_and_a_new_line_replaces_it() {
    let mut repertoire = Repertoire::default();
    let file = trees("[Event \"?\"] 1. f5 d6 (1... f6 2. e6) 2. c3 (2. c5 f4) *");
    assert_eq!(
        repertoire.add(&file, Color::Black, 0),
        Ok(Added { new: 5, replaced: 0, left_out: 1 })
    );
    let changed = repertoire.add(&trees("f5d6c5"), Color::Black, 0);
    assert_eq!(
        (changed, moves_after(&repertoire, "f5d6")),
        (Ok(Added { new: 1, replaced: 1, left_out: 0 }), vec!["c5"])
    );
    let giga = [(Position::GIGA, MoveTree::default())];
    assert_eq!(repertoire.add(&giga, Color::Black, 0), Err(Refusal::OtherStart));
}

#[test]
fn its_tree_brings_the_same_repertoire_back() {
    let repertoire = of_black("f5d6c3d3c4\nf5f6e6f4e3\nd3c5f6e3c3");
    let mut sheet = Scoresheet::new(replay(""));
    repertoire.tree().annotate(&mut sheet);
    let mut copy = Repertoire::default();
    copy.add(&[(Position::OTHELLO, MoveTree::of(&sheet))], Color::Black, 0).unwrap();
    assert_eq!((copy.answers(Color::Black), copy), (6, repertoire));
}

#[test]
fn too_many_moves_are_refused_whole() {
    fn grow(position: Position, depth: usize) -> MoveTree {
        let moves = position.legal_moves().filter(|_| depth > 0);
        let branches = moves.map(|it| (it, grow(position.play(it.into()).unwrap(), depth - 1)));
        let wanted = if position.to_move() == Color::Black { 1 } else { usize::MAX };
        MoveTree { note: String::new(), branches: branches.take(wanted).collect() }
    }
    let mut repertoire = of_black("f5d6c3");
    let huge = [(Position::OTHELLO, grow(Position::OTHELLO, 13))];
    assert_eq!(repertoire.add(&huge, Color::Black, 1), Err(Refusal::TooMany));
    assert_eq!(repertoire, of_black("f5d6c3"));
}

#[test]
fn replies_are_drawn_as_often_as_people_play_them_and_the_rest_are_gaps() {
    let repertoire = of_black("f5d6c3\nf5f6e6");
    let replies = replies(&[
        ("f5", &[("d6", 60), ("f6", 20), ("f4", 20)]),
        ("f5d6c3", &[("d3", 9), ("g5", 1)]),
    ]);
    let lots = &mut crate::mutation::lots(28);
    let drawn =
        (0..1000).filter(|_| repertoire.draw(Color::Black, &replies, lots) == replay("f5d6c3"));
    assert!((690..810).contains(&drawn.count()));
    let gaps = repertoire.gaps(Color::Black, &replies);
    let gaps: Vec<_> =
        gaps.into_iter().map(|gap| (gap.line, (100.0 * gap.chance).round())).collect();
    assert_eq!(
        gaps,
        [(replay("f5d6c3d3"), 54.0), (replay("f5f4"), 20.0), (replay("f5d6c3g5"), 6.0)]
    );
}

#[test]
fn a_game_leaves_it_by_either_sides_move_or_not_at_all() {
    let repertoire = of_black("f5d6c3d3c4");
    let exit = |line| {
        let Exit { discs, played, prepared } = repertoire.exit(&replay(line), Color::Black)?;
        Some((discs, played.name(), prepared.map(Square::name)))
    };
    assert_eq!(exit("d3c5d6e3"), Some((2, "d6", Some("f6"))));
    assert_eq!([exit("f5d6c3g5c6"), exit("f5d6c3d3c4f4f6")], [Some((3, "g5", None)), None]);
}

#[test]
fn of_two_copies_the_later_change_stays_whichever_takes_the_other_in() {
    let mut one = Preparation::default();
    one.repertoire_mut(Color::Black).add(&trees("f5d6c3\nf5f6e6"), Color::Black, 0).unwrap();
    let mut other = one.clone();
    one.repertoire_mut(Color::Black).remove(replay("f5").position(), "f6".parse().unwrap(), 5);
    one.repertoire_mut(Color::Black).add(&trees("f5d6c5"), Color::Black, 5).unwrap();
    other.repertoire_mut(Color::Black).add(&trees("f5d6c4"), Color::Black, 9).unwrap();
    for (mut ours, theirs) in [(one.clone(), other.clone()), (other, one)] {
        ours.absorb(&theirs);
        let (once, repertoire) = (ours.clone(), ours.repertoire(Color::Black));
        assert_eq!(
            [moves_after(repertoire, "f5"), moves_after(repertoire, "f5d6")],
            [["d6"], ["c4"]]
        );
        ours.absorb(&theirs);
        assert_eq!(ours, once);
    }
}

#[test]
fn the_rating_leads_to_the_puzzles_that_a_player_solves_half_of() {
    for ability in [6, 13, 20] {
        let mut endgames = Endgames::default();
        (0..200).for_each(|_| {
            endgames.note(endgames.next_empties(), endgames.next_empties() <= ability)
        });
        assert!(endgames.next_empties().abs_diff(ability) <= 2, "{ability}: {endgames:?}");
        assert!(endgames.best_streak >= endgames.streak.max(1));
    }
}

#[test]
fn a_deleted_reply_is_a_gap_again() {
    let mut repertoire = of_black("f5d6c3\nf5f6e6");
    repertoire.remove(replay("f5").position(), "f6".parse().unwrap(), 1);
    let gaps = repertoire.gaps(Color::Black, &replies(&[("f5", &[("d6", 60), ("f6", 40)])]));
    assert_eq!(gaps, [Gap { line: replay("f5f6"), chance: 0.4 }]);
}
