use super::*;
use crate::engine::Square;
use crate::engine::analysis::report::{Survey, Unattended};
use crate::engine::analysis::values::{Depth, MoveValue};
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
    let game = replay(CLOSE_GAME).truncated(leads.len() - 1);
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
fn the_turning_point_is_where_the_loser_gave_most_away_for_good() {
    let turning_point = |leads: &[i8], is_exact| with_leads(leads, is_exact).turning_point();
    assert_eq!(turning_point(&[0, -1, -1, -20, -20, -50], false), Some(2), "not the largest loss");
    assert_eq!(turning_point(&[9, -20, 4, -4, -4, -6], false), Some(2), "not one that was repaid");
    assert_eq!(turning_point(&[0, -3, -9, -25, -25], false), Some(2), "not an opening's trifle");
    assert_eq!(turning_point(&[2, -2, -2, -40, -40], true), Some(0));
    assert_eq!(turning_point(&[-4, -4, 0, 0, 0], true), Some(1), "a win that became a draw");
    assert_eq!(turning_point(&[1, -1, -1, -2], false), None, "still open");
    assert_eq!(turning_point(&[-4, -8, -8, -20], true), None, "lost from the start");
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
fn the_story_tells_a_comeback_from_a_steady_lead() {
    let end = replay(CLOSE_GAME).position();
    let story = |leads: &[i8], end| {
        let value = |&lead| Value { score: Score::from_discs(lead), is_exact: false };
        Story::of(&leads.iter().map(value).collect::<Vec<_>>(), end).unwrap()
    };
    let (winner, score) = (Color::White, end.final_score());
    assert_eq!(story(&[0, -5, 3, -1, -9, -6], end), Story::Led { winner, since: 3, score });
    assert_eq!(story(&[0, 9, 4, 3, -9, -2], end), Story::Turned { winner, until: 2, score });
    assert_eq!(story(&[0, 9, 3], Position::OTHELLO), Story::Open(None));
    let lead = Value { score: Score::from_discs(5), is_exact: false };
    assert_eq!(story(&[0, -5], Position::OTHELLO), Story::Open(Some((winner, lead))));
}

#[test]
fn a_card_has_every_move_in_its_phase_and_every_reason_under_its_idea() {
    let review = reviewed(&replay(CLOSE_GAME), Effort::Glance);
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
