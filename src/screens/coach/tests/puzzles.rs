use super::*;
use crate::coach::puzzle::tests::winning_moves;
use crate::engine::Game;
use crate::records::preparation::{Endgames, RUN_SECONDS};

fn open_puzzles(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    driver.menu("coach.name", "coach.puzzles");
    driver
}

fn has_legal_move(driver: &mut Driver) -> bool {
    let legal = driver.text("board.legal");
    driver.gadgets.iter().any(|gadget| gadget.label.ends_with(&legal))
}

/// Waits for a puzzle, and learns from its task which side the player has.
fn await_puzzle(driver: &mut Driver) -> Position {
    driver.wait_until(has_legal_move);
    let is_named = |&color: &Color| {
        let preferences = driver.preferences();
        let task = preferences
            .language
            .format("puzzle.task", &[("color", &preferences.color_name(color))]);
        driver.shows(&task)
    };
    let color = Color::ALL.into_iter().find(is_named).unwrap();
    on_board(driver, color)
}

fn solve(driver: &mut Driver) {
    let color = await_puzzle(driver).to_move();
    while has_legal_move(driver) {
        let winner = winning_moves(on_board(driver, color))[0];
        driver.click(&winner.to_string());
        driver.wait_until(|it| has_legal_move(it) || on_board(it, color).is_over());
    }
    driver.wait(1.0);
    assert_eq!(on_board(driver, color).leader(), Some(color));
}

fn slip(driver: &mut Driver) {
    let puzzle = await_puzzle(driver);
    let wins = winning_moves(puzzle);
    let loser = puzzle.legal_moves().find(|&square| !wins.contains(&square.into())).unwrap();
    driver.click(&loser.to_string());
    driver.wait_for("coach.why");
}

#[test]
fn the_daily_puzzle_is_missed_explained_and_solved_in_every_layout() {
    let mut puzzles = Vec::new();
    for rig in Rig::ALL {
        let mut driver = open_puzzles(rig);
        driver.look("puzzles");
        driver.click("puzzles.daily");
        driver.look("puzzle-making");
        puzzles.push(await_puzzle(&mut driver));
        driver.wait(0.5);
        driver.look("puzzle");
        slip(&mut driver);
        driver.click("coach.why");
        driver.wait(20.0);
        driver.look("puzzle-slip");
        assert!(on_board(&mut driver, Color::Black).is_over());
        driver.click("coach.again");
        driver.click("game.hint");
        driver.look("puzzle-hint");
        assert!(driver.shows(&winning_moves(puzzles[0])[0].to_string()));
        driver.press(Key::Escape);
        driver.click("puzzles.daily");
        solve(&mut driver);
        driver.look("puzzle-solved");
        driver.click("coach.done");
        assert!(driver.shows("puzzles.daily-done") && driver.shows("puzzles.box-resting"));
        driver.look("puzzles-resting");
    }
    assert!(puzzles.iter().all(|&puzzle| puzzle == puzzles[0]));
}

#[test]
fn five_clean_solutions_lead_to_the_next_grade() {
    let mut driver = open_puzzles(Rig::WINDOW);
    driver.click("Grade 1");
    for _ in 0..5 {
        solve(&mut driver);
        driver.press(Key::Enter);
    }
    assert!(driver.announcements().contains(&driver.text("puzzle.passed")));
    assert!(driver.shows("Grade 2, puzzle 1"));
    let mut driver = driver.restart();
    driver.type_text("z");
    assert!(driver.shows("Grade 1: ✓"));
}

#[test]
fn a_missed_puzzle_comes_back_later() {
    let mut driver = open_puzzles(Rig::WINDOW);
    driver.click("Grade 2");
    let missed = await_puzzle(&mut driver);
    slip(&mut driver);
    driver.click("coach.again");
    solve(&mut driver);
    driver.press(Key::Escape);
    assert!(driver.shows("Drill box: 0 of 1 due") && driver.shows("Grade 2: 0/5"));
    driver.wait(600.0);
    driver.send([]);
    driver.click("Drill box: 1 of 1 due");
    assert_eq!(await_puzzle(&mut driver), missed);
    solve(&mut driver);
    driver.click("coach.next");
    assert!(driver.shows("Drill box: 0 of 1 due"));
}

#[test]
fn a_win_thrown_away_is_found_without_a_review_and_only_once() {
    let mut driver = with_a_botched_game();
    driver.type_text("z");
    wait_for_text(&mut driver, "puzzles.box-due");
    assert!(driver.context().store.games_to_search(PlayerId::GUEST).is_empty());
    driver.click("Drill box");
    assert_eq!(await_puzzle(&mut driver), botched_ending().start());
    solve(&mut driver);
}

#[test]
fn without_the_engine_the_coach_says_so_and_can_try_again() {
    let mut driver = open_puzzles(Rig::PHONE);
    driver.has_engine = false;
    driver.click("puzzles.daily");
    wait_for_text(&mut driver, "coach.no-engine");
    driver.has_engine = true;
    driver.click("coach.retry");
    solve(&mut driver);
}

fn endgames(driver: &mut Driver) -> Endgames {
    driver.store().preparation(PlayerId::GUEST).endgames
}

#[test]
fn an_endgame_moves_the_rating_once_and_a_miss_ends_the_streak_and_comes_back() {
    let mut driver = open_puzzles(Rig::PHONE);
    driver.click("training.title");
    driver.click("training.rated");
    assert_eq!(await_puzzle(&mut driver).empties().len(), 6);
    solve(&mut driver);
    driver.look("endgame-solved");
    let won = endgames(&mut driver);
    assert!(won.rating > Endgames::default().rating && won.streak == 1);
    driver.click("coach.next");
    slip(&mut driver);
    driver.click("coach.again");
    solve(&mut driver);
    let mut driver = driver.restart();
    let lost = endgames(&mut driver);
    assert!(lost.rating < won.rating && (lost.tried, lost.streak, lost.best_streak) == (2, 0, 1));
    assert_eq!(driver.store().practice(PlayerId::GUEST).open_drills(), 1);
}

#[test]
fn a_run_goes_on_by_itself_ends_after_three_minutes_and_leaves_the_rating_alone() {
    let mut driver = open_puzzles(Rig::WINDOW);
    driver.click("training.title");
    driver.click("training.run");
    let color = await_puzzle(&mut driver).to_move();
    driver.look("endgame-run");
    while endgames(&mut driver).best_run == 0 {
        let winner = winning_moves(on_board(&mut driver, color))[0];
        driver.click(&winner.to_string());
        driver.wait_until(|it| has_legal_move(it) || endgames(it).best_run > 0);
    }
    assert_eq!(await_puzzle(&mut driver).empties().len(), 6);
    driver.wait_until(|it| it.shows("You solved 1."));
    assert!(driver.seconds >= RUN_SECONDS);
    assert_eq!(endgames(&mut driver), Endgames { best_run: 1, ..Endgames::default() });
}

#[test]
fn counting_takes_the_margin_that_the_line_leads_to_in_every_layout() {
    for rig in Rig::every() {
        let mut driver = open_puzzles(rig);
        driver.look("puzzles");
        driver.click("training.title");
        driver.look("training");
        driver.click("training.counting");
        driver.wait_until(|it| !it.shows("puzzle.making"));
        driver.look("counting");
        let opening = driver.text("counting.task")[..7].to_owned();
        let task = driver.announcements().rsplit(&opening).next().unwrap().to_owned();
        let is_named = |color: &Color| task.contains(driver.preferences().color_name(*color));
        let color = Color::ALL.into_iter().find(is_named).unwrap();
        let mut line = Game::new(on_board(&mut driver, color));
        task.split([' ', ',', '?'])
            .filter_map(|it| it.parse().ok())
            .for_each(|it| line.place(it).unwrap());
        let margin = line.position().final_lead(color);
        (0..margin.abs() / 2).for_each(|_| driver.click(if margin < 0 { "-2" } else { "+2" }));
        let say = driver.text("counting.say");
        driver.click(say.split(' ').next().unwrap());
        assert!(line.position().is_over() && driver.shows(&driver.text("counting.right")[..3]));
    }
}
