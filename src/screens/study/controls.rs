//! The study board's commands that are not always there to be used, each with its label.

use super::command::Command;
use super::state::StudyState;
use crate::engine::{Color, Game, Square};
use crate::session::coach::CoachCommand;
use crate::session::study::Edit;

/// The key of a text, and what it would do now.
pub type Control = (&'static str, Option<Command>);

fn control(key: &'static str, command: Command, is_enabled: bool) -> Control {
    (key, is_enabled.then_some(command))
}

impl StudyState {
    pub fn mistake(&self) -> Control {
        let next = self.analyzer.next_mistake(self.place_in_game() + 1, self.pupil);
        ("review.mistake", next.filter(|_| self.attention.analyses).map(Command::Explain))
    }

    pub fn turn(&self) -> Control {
        let number = self.analyzer.turning_point().filter(|_| self.attention.analyses);
        ("review.turn", number.map(Command::Explain))
    }

    pub fn book_exit(&self) -> Control {
        ("study.book-exit", self.exit_number().map(Command::GoToMove))
    }

    pub fn remark(&self) -> Control {
        ("study.next-remark", self.study.tree().next_remark(self.study.path()).map(Command::GoTo))
    }

    pub fn why(&self) -> Control {
        control(
            "coach.why",
            Command::ShowWhy,
            self.verdict().is_some_and(|it| it.is_surely_worse()),
        )
    }

    pub fn chapter(&self, key: &'static str) -> Control {
        control(key, Command::Chapter, self.reason().is_some())
    }

    pub fn review(&self, key: &'static str) -> Control {
        control(key, Command::Review, !self.study.sheet().game.moves().is_empty())
    }

    pub fn best_line(&self) -> Control {
        control("review.best", Command::ShowBestLine, self.best_play().is_some())
    }

    pub fn solve(&self) -> Control {
        match self.analyzer.solving() {
            Some(_) => ("study.cancel-solving", Some(Command::CancelSolving)),
            None => control(
                "study.solve",
                Command::Solve,
                self.analyzer.can_solve(self.study.position()),
            ),
        }
    }

    pub fn play_on(&self) -> Control {
        match self.can_resume() {
            true => ("history.resume", Some(Command::Resume)),
            false => control("replay.play-on", Command::PlayOn, !self.shown().position().is_over()),
        }
    }

    pub fn way_back(&self) -> Control {
        let is_game = self.study.main().path().starts_with(&self.study.sheet().game.path());
        let key = if is_game { "review.return" } else { "study.to-main" };
        control(key, Command::Return, self.is_away())
    }

    pub fn prepare(&self, key: &'static str) -> Control {
        control(key, Command::AskToPrepare, !self.study.tree().branches.is_empty())
    }

    pub fn unprepare(&self) -> Control {
        let removal = |(before, square): (Game, Square)| {
            let position = before.position();
            let has = |&color: &Color| self.preparation.repertoire(color).has(position, square);
            let color = [position.to_move(), !position.to_move()].into_iter().find(has)?;
            Some(Command::Prepare(CoachCommand::Unprepare(self.player, color, position, square)))
        };
        ("repertoire.take-out", self.study.last_move().and_then(removal))
    }

    pub fn promote(&self) -> Control {
        control("study.promote", Command::Edit(Edit::Promote), self.study.fork().is_some())
    }

    pub fn delete(&self) -> Control {
        control("study.delete", Command::AskToDelete, self.study.can_delete())
    }
}
