//! The coach's part on the study board: the review, the chapters, the drills, and what is said.

use super::board::StudyBoard;
use super::command::Command;
use super::commentary;
use super::state::StudyState;
use crate::records::Seat;
use crate::screens::coach::{Chapter, Pupils, ReviewEnd, ReviewScreen};
use crate::screens::frame::screen::Shell;
use crate::session::coach::drills_of;
use crate::session::{self, CoachContext};

impl StudyBoard {
    pub(super) fn open_review(&self, context: &CoachContext, shell: &mut Shell<Command>) {
        let (study, game) = (&self.state.study, &self.state.study.sheet().game);
        let mut review = study.review_of(game);
        review.notebook = self.state.analyzer.review.notebook.clone();
        let (names, own) = (self.state.names(context), study.own().cloned());
        let pupils = Pupils { names, own, side: self.state.pupil };
        let reply_to = shell.reply_to(|end| Command::Reviewed(Box::new(end)));
        shell.open(ReviewScreen::new(game.clone(), review, pupils, reply_to));
    }

    pub(super) fn return_from_review(
        &mut self,
        end: ReviewEnd,
        context: &mut CoachContext,
        shell: &mut Shell<Command>,
    ) {
        (self.state.pupil, self.state.analyzer.review.notebook) = (end.side, end.notebook);
        let is_unseen = std::mem::take(&mut self.is_behind_review);
        match end.analysis_at {
            Some(discs) => {
                (self.state.attention.analyses, self.state.attention.explores) = (true, false);
                self.go_to(&self.state.study.sheet().game.path()[..discs], context, shell);
            }
            None if is_unseen => shell.close(),
            None => {}
        }
    }

    /// What is learnt goes to the pupil's record, or to that of whoever played last.
    pub(super) fn open_chapter(&self, context: &CoachContext, shell: &mut Shell<Command>) {
        let own = self.state.study.own().zip(self.state.pupil);
        let player = match own.map(|(own, color)| &own.seats[color]) {
            Some(&Seat::Player(player)) => player,
            _ => context.preferences.settings.setup.players[0],
        };
        self.state
            .reason()
            .into_iter()
            .for_each(|it| shell.open(Chapter::new(player, it.flaw.idea())));
    }

    /// Wins that a player from the roster threw away go into their drill box.
    pub(super) fn file_drills(&mut self, shell: &mut Shell<Command>) {
        let StudyState { study, analyzer, .. } = &self.state;
        if let Some(own) = study.own().filter(|_| study.is_as_played() && analyzer.is_studied())
            && !std::mem::replace(&mut self.has_filed_drills, true)
        {
            shell.send(session::Command::Coach(drills_of(&analyzer.review, own)));
        }
    }

    pub(super) fn comment(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let (state, preferences) = (&self.state, context.preferences);
        if state.analyzer.has_failed() {
            return self.voice.announce(shell, shell.language.text("coach.no-engine"));
        }
        let commentary = commentary::commentary(state, context);
        match commentary.is_spoken {
            _ if !commentary.is_final => {}
            true => self.voice.speak(context, &commentary.words),
            false => self.voice.announce(shell, &commentary.words),
        }
        if let Some(analysis) = state.analysis().filter(|_| state.analyzer.is_settled(&state.study))
        {
            let result = commentary::result(state, preferences).map(|result| result + " ");
            let values = commentary::reading(&analysis, shell.language);
            self.reader.announce(shell, &(result.unwrap_or_default() + &values));
        }
    }
}
