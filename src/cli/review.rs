//! `giga-cli review`

use std::io::{self, Write, stdout};
use std::path::PathBuf;

use super::input::Input;
use super::thinking::think;
use crate::coach::review::{Effort, Flaw, Reason, Review, Verdict};
use crate::engine::opening::book::Book;
use crate::engine::{Color, Game, Move};
use crate::jobs::{Brain, Job};

#[derive(clap::Args)]
pub struct Arguments {
    /// Games in any format that `convert` reads; - reads standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let input = Input::read(&arguments.file)?;
    input.for_each_game(|number, sheet| {
        let review = study(Review::new(&sheet.game).after_drawn(sheet.drawn_plies()));
        for (ply, verdict) in review.verdicts() {
            write_verdict(review.move_number(ply), &verdict)?;
        }
        remark!("game {number}: {}", summary(&review));
        for (color, lesson) in review.losers().filter_map(|it| Some((it, review.lesson(it)?))) {
            remark!("game {number}: lesson for {color:?}: {}", lesson.idea().id());
        }
        if let Some(opening) = opening(&sheet.game).filter(|_| review.drawn_plies() == 0) {
            remark!("game {number}: {opening}");
        }
        Ok(())
    })
}

/// Each game gets a new brain, so that its estimates do not depend on the games before it.
fn study(mut review: Review) -> Review {
    let job = Job::Answer(review.open_questions(Effort::Study).collect());
    think(&mut Brain::new(1), &job, |report| review.notebook.hear(&report));
    review
}

fn write_verdict(number: usize, verdict: &Verdict) -> io::Result<()> {
    let (played, best, cost) = (verdict.played.played, verdict.best.played, verdict.cost());
    let certainty = if verdict.value.is_exact { "exact" } else { "estimate" };
    let spelt = |line: &[Move]| line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let mut reasons = Vec::new();
    reasons.extend(verdict.throws_away_win().then(|| "misses a forced win".to_owned()));
    match verdict.reason() {
        Some(reason) => reasons.push(describe(reason)),
        None if verdict.is_mistake() => {
            let [played, best] = [verdict.played, verdict.best].map(|value| value.score);
            reasons.push(format!(
                "better is {}, which leads to {best} instead of {played}",
                spelt(&verdict.best.line)
            ))
        }
        None => {}
    }
    let reason = if reasons.is_empty() { "-".to_owned() } else { reasons.join("; ") };
    writeln!(stdout(), "{number:<2} {played} {best} {cost:>2} {certainty:<8} {reason}")
}

fn describe(reason: Reason) -> String {
    let Reason { square, counts: [has, instead], .. } = reason;
    let when = if reason.plies <= 2 { "" } else { " a few turns on" };
    let counts = format!("({has} instead of {instead})");
    match reason.flaw {
        Flaw::LosesEveryDisc => "loses every disc".into(),
        Flaw::GivesUpCorner => format!("gives up the corner {square}{when}"),
        Flaw::MissesCorner => format!("passes up the corner {square}"),
        Flaw::OpensCorner => format!("opens the square beside the corner {square}"),
        Flaw::LeavesDiagonal => format!("fails to cut the diagonal to {square}"),
        Flaw::LetsWedgeIn => format!("lets a wedge in at {square}"),
        Flaw::LosesUnbalancedEdge => format!("loses the unbalanced edge with the gap at {square}"),
        Flaw::SparesUnbalancedEdge => format!("spares an unbalanced edge the attack from {square}"),
        Flaw::LosesStableDiscs => format!("gives the opponent more stable discs {counts}"),
        Flaw::LosesEdge => {
            format!("ends with fewer discs on the edge that {square} settles {counts}")
        }
        Flaw::BuildsWall => format!("ends up with more frontier discs{when} {counts}"),
        Flaw::SparesWall => format!("leaves the opponent fewer frontier discs{when} {counts}"),
        Flaw::LosesQuietMoves => format!("leaves too few quiet moves{when} {counts}"),
        Flaw::GivesQuietMoves => format!("gives the opponent more quiet moves{when} {counts}"),
        Flaw::TakesEdgeEarly => "goes to the edge too soon".into(),
        Flaw::LeavesCentre => "leaves the middle too soon".into(),
        Flaw::WidensFrontier => format!("leaves more frontier discs {counts}"),
        Flaw::GrabsDiscs => format!("turns too many discs {counts}"),
        Flaw::AllowsQuietAnswer => format!("allows the quiet answer {square}"),
        Flaw::GivesMoves => format!("gives the opponent more moves{when} {counts}"),
        Flaw::LeavesFewMoves => format!("leaves too few moves{when} {counts}"),
        Flaw::RunsOutOfSafeMoves => "runs out of safe moves".into(),
        Flaw::LetsOpponentOff => "fails to run the opponent out of safe moves".into(),
        Flaw::WastesTempo => format!("could wait, and loses a tempo at {square}"),
        Flaw::SpendsFreeMove => format!("spends a free move, and the opponent gets {square}{when}"),
        Flaw::HurriesToCorner => "takes a corner that could wait".into(),
        Flaw::HasToPass => format!("leads to a pass, and the opponent moves again at {square}"),
        Flaw::MissesPass => "fails to make the opponent pass".into(),
        Flaw::GivesAccess => format!("allows access to the quiet move {square}"),
        Flaw::LosesAccess => format!("loses access to the quiet move {square}"),
        Flaw::IsPoisoned => format!("is poisoned: it also turns the frontier disc {square}"),
        Flaw::LosesLastMove => format!("loses the last move in the region of {square}"),
        Flaw::Miscounts => format!("ends with fewer discs {counts}"),
    }
}

fn summary(review: &Review) -> String {
    let [black, white] = Color::ALL.map(|color| review.average_loss(color).unwrap_or(0.0));
    let turning_point = match review.turning_point() {
        Some(ply) => format!("turning point at move {}", review.move_number(ply)),
        None => "no turning point".to_owned(),
    };
    format!("{turning_point}; average loss: Black {black:.1}, White {white:.1}")
}

/// The opening's name, and where the game left the book. `None` if it was never in it.
fn opening(game: &Game) -> Option<String> {
    let exit = Book::shipped().exit(&game.positions().collect::<Vec<_>>())?;
    let name = game.opening_name().map(|name| format!("{name}; ")).unwrap_or_default();
    let Some(played) = game.moves().get(exit.plies) else {
        return Some(format!("{name}in the book throughout"));
    };
    Some(match exit.usual.first() {
        Some(usual) => {
            let number = exit.plies + 1;
            format!("{name}left the book with move {number}, {played}, where {usual} is usual")
        }
        None => format!("{name}the book ends after move {}", exit.plies),
    })
}
