use super::*;
use crate::engine::analysis::report::{Survey, Unattended};
use crate::engine::analysis::values::{Depth, MoveValue};
use crate::engine::{Engine, Level, Square};
use crate::jobs::{Brain, Job, Listener, Report};

/// Giga 2 loses 31-33 to a stronger program.
pub const CLOSE_GAME: &str = "e6f6f5f4g3e7f7g5h5d6d8e8f8g6c5f3h6c6d3h2e3c3d2c4b4b3a2c1e1c2\
    h3h4h1g4b6g7h8b5a5d7c8g8h7d1b1e2f1a7a6a4f2g1b7a1a3a8b8c7g2b2";

impl Listener for Vec<Report> {
    fn now(&self) -> f64 {
        0.0
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        self.push(report);
    }
}

pub fn reports(brain: &mut Brain, job: &Job) -> Vec<Report> {
    let mut reports = Vec::new();
    brain.run(job, &mut reports);
    reports
}

pub fn answer(brain: &mut Brain, questions: Vec<Question>, notebook: &mut Notebook) {
    let asked = questions.len();
    let reports = reports(brain, &Job::Answer(questions));
    assert_eq!(reports.len(), asked);
    reports.iter().for_each(|report| notebook.hear(report));
}

pub fn replay(transcript: &str) -> Game {
    let mut game = Game::new(Position::OTHELLO);
    for start in (0..transcript.len()).step_by(2) {
        game.place(transcript[start..start + 2].parse::<Square>().unwrap()).unwrap();
    }
    game
}

/// The last `plies` moves of `game`, as a game of their own.
pub fn ending(game: &Game, plies: usize) -> Game {
    let skipped = game.moves().len() - plies;
    let mut ending = Game::new(game.position_after(skipped));
    game.moves()[skipped..].iter().for_each(|&played| ending.play(played).unwrap());
    ending
}

pub fn reviewed(game: &Game, effort: Effort) -> Review {
    let mut review = Review::new(game);
    answer(&mut Brain::new(1), review.open_questions(effort).collect(), &mut review.notebook);
    review
}

/// A review of the first moves of a game, in which Black's lead goes through `leads`.
fn with_leads(leads: &[i8], is_exact: bool) -> Review {
    with_leads_from(0, leads, is_exact)
}

/// The same after an even number of moves.
fn with_leads_from(first: usize, leads: &[i8], is_exact: bool) -> Review {
    let game = ending(&replay(CLOSE_GAME).truncated(first + leads.len() - 1), leads.len() - 1);
    let mut review = Review::new(&game);
    for (ply, position) in game.positions().enumerate() {
        let mut note = |candidate, played, lead: i8| {
            let score = Score::from_discs(if ply % 2 == 0 { lead } else { -lead });
            let value = MoveValue { played, score, is_exact, line: vec![played] };
            review.notebook.note(Question { position, candidate, effort: Effort::Study }, value);
        };
        let played = game.moves().get(ply).copied();
        let other = position.legal_moves().map(Move::Place).find(|&other| Some(other) != played);
        note(None, other.unwrap(), leads[ply]);
        if let Some(played) = played {
            note(Some(played), played, leads[ply + 1]);
        }
    }
    review
}

#[test]
fn a_glance_values_every_move_and_leaves_the_study_open() {
    let review = reviewed(&replay(CLOSE_GAME), Effort::Glance);
    assert_eq!(review.verdicts().count(), 60);
    assert!(!review.verdict(0).unwrap().value.is_exact);
    assert_eq!(review.open_questions(Effort::Glance).count(), 0);
    assert_eq!(review.progress(), 0.0);
}

#[test]
fn exact_losses_add_up_to_the_result() {
    let review = reviewed(&ending(&replay(CLOSE_GAME), 12), Effort::Study);
    assert_eq!(review.progress(), 1.0);
    let mut lead = review.lead(0).unwrap().score.whole_discs();
    for (_, verdict) in review.verdicts() {
        assert!(verdict.value.is_exact);
        lead += if verdict.mover() == Color::Black { -verdict.cost() } else { verdict.cost() };
    }
    assert_eq!(lead, 31 - 33);
}

#[test]
fn a_game_without_moves_has_a_value_and_nothing_else() {
    let review = reviewed(&Game::new(Position::GIGA), Effort::Glance);
    assert!(review.lead(0).is_some());
    assert_eq!((review.turning_point(), review.average_loss(Color::Black)), (None, None));
}

#[test]
fn each_side_has_its_average_loss() {
    let review = with_leads(&[0, -3, -2, -8, -8], false);
    assert_eq!(Color::ALL.map(|color| review.average_loss(color)), [Some(4.5), Some(0.5)]);
}

#[test]
fn the_turning_point_is_where_the_loser_gave_most_chances_away_for_good() {
    let turning_point = |leads: &[i8]| with_leads_from(20, leads, false).turning_point();
    assert_eq!(turning_point(&[0, -1, -1, -30, -30, -62]), Some(2), "not the largest loss");
    assert_eq!(turning_point(&[9, -20, 4, -14, -14, -16]), Some(2), "not one that was repaid");
    assert_eq!(turning_point(&[1, -1, -1, -2]), None, "still open");
    assert_eq!(turning_point(&[-58, -62, -62, -62]), None, "lost anyway");
    assert_eq!(with_leads_from(50, &[-4, -4, 0, 0, 0], true).turning_point(), Some(1), "drawn");
}

#[test]
fn an_opening_nuance_is_no_moment_but_the_same_loss_later_is() {
    let moments = |first| with_leads_from(first, &[0, -8, -8, -8], false).moments(Color::Black);
    assert_eq!([moments(2), moments(24)], [vec![], vec![0]]);
}

#[test]
fn a_difference_within_the_error_of_its_estimates_is_no_mistake() {
    let is_mistake = |first, leads: &[i8], is_exact| {
        with_leads_from(first, leads, is_exact).verdict(0).unwrap().is_mistake()
    };
    assert!(is_mistake(20, &[2, -2], false) && is_mistake(44, &[10, 6], true));
    assert!(!is_mistake(36, &[3, -3], false), "just before the endgame");
    assert!(!is_mistake(20, &[-40, -46], false), "in a rout");
    let glanced = reviewed(&replay(CLOSE_GAME), Effort::Glance);
    assert!(
        glanced.verdicts().all(|(_, it)| it.value.is_exact || it.cost() >= 12 || !it.is_mistake())
    );
}

#[test]
fn drawn_moves_are_nobodys_fault() {
    let review = with_leads(&[0, -40, -40, -40], false).after_drawn(2);
    assert_eq!(review.verdicts().map(|(ply, _)| ply).collect::<Vec<_>>(), [2]);
    assert_eq!((review.turning_point(), review.average_loss(Color::Black)), (None, Some(0.0)));
}

#[test]
fn a_corner_that_both_lines_win_is_not_put_down_to_the_better_one() {
    let mut game = Game::new(Position::GIGA);
    let moves = "d6c5e6e7b5e3f6d3e8a5c4f8f4d8c7d7c2b8c8g3b7a7c6f3f2b1g8h8g5h4g7e1h3h2f1g1f5h6h5f7g2h1a6a4c3b3b2a1a3";
    (0..moves.len())
        .step_by(2)
        .for_each(|at| game.place(moves[at..at + 2].parse().unwrap()).unwrap());
    let review = reviewed(&ending(&game, 1), Effort::Study);
    let verdict = review.verdict(0).unwrap();
    let found = reasons(verdict.position, &verdict.played.line, &verdict.best.line);
    assert!(verdict.is_mistake() && found.iter().all(|reason| reason.flaw != Flaw::LeavesDiagonal));
}

/// The share of mistakes with a reason, and how often one holds with the two moves swapped.
fn coverage(reviews: &[Review]) -> (f32, f32) {
    let mistakes =
        || reviews.iter().flat_map(Review::verdicts).map(|it| it.1).filter(Verdict::is_mistake);
    let named = mistakes().filter(|it| it.reason().is_some()).count() as f32;
    let swapped =
        mistakes().filter(|it| !reasons(it.position, &it.best.line, &it.played.line).is_empty());
    (named / mistakes().count() as f32, swapped.count() as f32 / named)
}

/// Black's moves in a game between two levels, studied but for the endgames that take long.
fn studied_game(levels: [Level; 2], seed: u64) -> Review {
    let (mut engine, mut game) = (Engine::new(), Game::new(Position::OTHELLO));
    let level = |game: &Game| levels[usize::from(game.position().to_move() == Color::White)];
    while let Some(next) =
        engine.choose_move(game.position(), level(&game), seed << 8 | game.moves().len() as u64)
    {
        game.play(next).unwrap();
    }
    let mut review = Review::new(&game);
    let mut open = review.open_questions_of(Color::Black);
    open.retain(|it| !(17..=EXACT_EMPTIES).contains(&it.position.empties().len()));
    answer(&mut Brain::new(1), open, &mut review.notebook);
    review
}

#[test]
fn most_mistakes_of_club_players_get_a_reason_and_few_do_with_the_moves_swapped() {
    let reviews: Vec<_> =
        (0..24).map(|seed| studied_game([Level::Giga5, Level::Giga6], seed)).collect();
    let (named, swapped) = coverage(&reviews);
    assert!(named >= 0.8 && swapped <= 0.4, "{named} {swapped}");
}

#[test]
fn each_habit_of_a_level_is_the_lesson_of_most_of_its_games() {
    for (level, fault) in [(Level::Greedy, Fault::Greed), (Level::Giga3Half, Fault::EarlyEdges)] {
        let lesson = |seed| studied_game([level, Level::Giga5], seed).lesson(Color::Black);
        let faults: Vec<_> = (0..5).filter_map(lesson).map(|lesson| lesson.fault).collect();
        assert!(faults.iter().filter(|&&it| it == fault).count() >= 3, "{level}: {faults:?}");
    }
}

#[test]
fn only_a_proved_win_can_be_thrown_away() {
    let leads = [2, 0, 6, 4, 4, -2];
    let thrown = |is_exact, color| with_leads(&leads, is_exact).wins_thrown_away(color).count();
    assert_eq!((thrown(true, Color::Black), thrown(true, Color::White)), (2, 0));
    assert_eq!(thrown(false, Color::Black), 0);
}

#[test]
fn quality_follows_the_cost_and_the_result() {
    let quality =
        |leads: &[i8], is_exact| with_leads(leads, is_exact).verdict(0).unwrap().quality();
    assert_eq!(quality(&[1, 3], false), Quality::Best, "an estimate above the best");
    assert_eq!(quality(&[2, 0], false), Quality::Playable);
    assert_eq!(quality(&[2, 0], true), Quality::Blunder);
    assert_eq!(quality(&[10, 6], true), Quality::Mistake);
    assert_eq!(quality(&[20, 8], false), Quality::Blunder);
}

#[test]
fn a_card_has_every_move_in_its_phase_and_every_reason_under_its_idea() {
    let review = reviewed(&replay(CLOSE_GAME), Effort::Study);
    let card = Card::sum(Color::ALL.map(|color| review.card(color)));
    let verdicts: Vec<_> = review.verdicts().map(|(_, verdict)| verdict).collect();
    for (loss, twenty) in card.phases.iter().zip(verdicts.chunks(20)) {
        assert_eq!((loss.moves, loss.discs as i32), (20, twenty.iter().map(Verdict::cost).sum()));
    }
    let explained = verdicts.iter().filter_map(Verdict::reason).count();
    assert_eq!(card.ideas.iter().map(|(_, loss)| loss.moves as usize).sum::<usize>(), explained);
    assert!(explained > 5 && card.ideas.is_sorted_by(|a, b| a.1.moves >= b.1.moves));
}

#[test]
fn an_exact_survey_replaces_an_estimate_for_good() {
    let position = ending(&replay(CLOSE_GAME), 6).start();
    let values = Brain::new(1).value_moves(position, Depth::Exact, &Unattended).unwrap();
    let worst = values.last().unwrap().clone();
    let question = Question { position, candidate: None, effort: Effort::Study };
    let estimate = Report::Answer(question, MoveValue { is_exact: false, ..worst.clone() });
    let survey = Survey { position, depth: Depth::Exact, values: values.clone(), millis: 0 };
    let mut notebook = Notebook::default();
    [&estimate, &Report::Survey(survey), &estimate].into_iter().for_each(|it| notebook.hear(it));
    assert_eq!(
        notebook.verdict(position, worst.played),
        Some(Verdict::new(position, &worst, &values[0]))
    );
}
