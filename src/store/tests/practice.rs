use super::import;
use crate::coach::puzzle::{Grade, Puzzle, Task};
use crate::coach::review::tests::{CLOSE_GAME, replay};
use crate::coach::review::{Card, Idea, Loss};
use crate::engine::Position;
use crate::records::PlayerId;
use crate::store::{MemoryStorage, Store};

const DAY: i64 = 24 * 60 * 60;

fn endgame(empties: usize) -> Puzzle {
    replay(&CLOSE_GAME[..2 * (60 - empties)]).position().into()
}

#[test]
fn a_backup_holds_middle_games_openings_exercises_and_cards() {
    let open = || Store::open(Box::new(MemoryStorage::default()));
    let (mut here, mut there) = (open(), open());
    let recall = Task::Recall { opening: "Comp'Oth".into(), answer: "f5".parse().unwrap() };
    there.update_practice(PlayerId::GUEST, |practice| {
        practice.add_drill(Puzzle { task: Task::GoodMove, ..endgame(40) });
        practice.add_drill(Puzzle { position: Position::OTHELLO, task: recall });
        practice.solve_exercise(Idea::Parity, 3);
        let loss = Loss { moves: 1, discs: 9 };
        practice
            .add_card("100".into(), Card { phases: [loss; 3], ideas: vec![(Idea::Edges, loss)] });
    });
    import(&mut here, &there.backup());
    assert_eq!(here.practice(PlayerId::GUEST).open_drills(), 2);
    assert_eq!(here.practice(PlayerId::GUEST), there.practice(PlayerId::GUEST));
}

#[test]
fn a_backup_merges_both_boxes_and_importing_it_again_changes_nothing() {
    let open = || Store::open(Box::new(MemoryStorage::default()));
    let (mut here, mut there) = (open(), open());
    here.update_practice(PlayerId::GUEST, |practice| {
        practice.add_drill(endgame(6));
        practice.add_drill(endgame(8));
    });
    there.update_practice(PlayerId::GUEST, |practice| {
        practice.note_try(endgame(6), false, DAY);
        practice.add_drill(endgame(4));
        practice.advance(Grade::HARDEST, true);
        practice.solve_daily(7);
    });
    import(&mut here, &there.backup());
    let merged = here.practice(PlayerId::GUEST);
    assert_eq!(merged.due_drills(DAY), [endgame(4), endgame(8)]);
    assert_eq!((merged.open_drills(), merged.progress(Grade::HARDEST).solved), (3, 1));
    assert!(merged.has_solved_daily(7));
    import(&mut here, &there.backup());
    assert_eq!(here.practice(PlayerId::GUEST), merged);
}

#[test]
fn an_endgame_too_deep_to_set_costs_no_progress() {
    let storage = MemoryStorage::default();
    super::open(&storage).update_practice(PlayerId::GUEST, |practice| {
        assert!(practice.add_drill(endgame(6)) && !practice.add_drill(endgame(22)));
        practice.add_drill(Puzzle { task: Task::GoodMove, ..endgame(22) });
    });
    super::rewrite(&storage, "practice.ron", |text| text.replace("GoodMove", "Win"));
    assert_eq!(super::open(&storage).practice(PlayerId::GUEST).due_drills(DAY), [endgame(6)]);
}
