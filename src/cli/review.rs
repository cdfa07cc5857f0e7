//! `giga-cli review`

use std::io::{self, Write, stdout};
use std::path::PathBuf;

use super::input::Input;
use super::thinking::think;
use crate::engine::job::{Brain, Job};
use crate::engine::opening::book::Book;
use crate::engine::review::{Effort, Flaw, Review, Verdict};
use crate::engine::{Color, Game};

#[derive(clap::Args)]
pub struct Arguments {
    /// Games in any format that `convert` reads; - reads standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let input = Input::read(&arguments.file)?;
    let mut brain = Brain::new(1);
    input.for_each_game(|number, sheet| {
        let review = study(&mut brain, &sheet.game);
        for (ply, verdict) in review.verdicts() {
            write_verdict(review.move_number(ply), &verdict)?;
        }
        remark!("game {number}: {}", summary(&review));
        if let Some(opening) = opening(&sheet.game) {
            remark!("game {number}: {opening}");
        }
        Ok(())
    })
}

fn study(brain: &mut Brain, game: &Game) -> Review {
    let mut review = Review::new(game);
    let job = Job::Answer(review.open_questions(Effort::Study).collect());
    think(brain, &job, |report| review.notebook.hear(&report));
    review
}

fn write_verdict(number: usize, verdict: &Verdict) -> io::Result<()> {
    let (played, best, cost) = (verdict.played.played, verdict.best.played, verdict.cost());
    let certainty = if verdict.value.is_exact { "exact" } else { "estimate" };
    let reasons: Vec<_> = verdict.reasons().iter().map(|reason| describe(reason.flaw)).collect();
    let reason = if !reasons.is_empty() {
        reasons.join("; ")
    } else if verdict.is_mistake() {
        verdict.best.line.iter().fold("better is".to_owned(), |line, next| format!("{line} {next}"))
    } else {
        "-".to_owned()
    };
    writeln!(stdout(), "{number:<2} {played} {best} {cost:>2} {certainty:<8} {reason}")
}

fn describe(flaw: Flaw) -> String {
    match flaw {
        Flaw::MissesWin => "misses a forced win".to_owned(),
        Flaw::LosesEveryDisc => "loses every disc".to_owned(),
        Flaw::GivesUpCorner(corner) => format!("gives up the corner {corner}"),
        Flaw::LetsWedgeIn(square) => format!("lets a wedge in at {square}"),
        Flaw::OpensCorner(corner) => format!("opens the square beside the corner {corner}"),
        Flaw::LosesLastMove(square) => format!("loses the last move in the region of {square}"),
        Flaw::LeavesFewMoves { left, possible } => {
            format!("leaves too few moves ({left} instead of {possible})")
        }
        Flaw::BuildsWall => "builds a wall".to_owned(),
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
