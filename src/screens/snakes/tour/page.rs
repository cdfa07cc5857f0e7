//! A match that has been played, with all that is shown of it.

use crate::screens::snakes::art::{Coat, Figure};
use crate::screens::snakes::show::scores_in_words;
use crate::screens::snakes::verdict::verdict;
use crate::snakes::{Fortune, Match, winner};
use crate::text::Language;

#[derive(Clone)]
pub struct Page {
    pub title: String,
    pub arena: usize,
    pub played: Match,
    /// Each entrant's change of rating, or none for a match that is only shown again.
    pub changes: Vec<i32>,
    /// What the match means for the ladder.
    pub note: String,
}

impl Page {
    pub fn coats(&self) -> Vec<Coat> {
        Coat::of_rivals(&self.played.entrants)
    }

    /// An entrant as it looks after so many battles.
    pub fn figure(&self, entrant: usize, battles: usize) -> Figure<'_> {
        let points = self.played.points_after(battles);
        let (leads, is_over) =
            (winner(&points) == Some(entrant), battles == self.played.rounds.len());
        let is_behind = points.iter().filter(|&&other| other > points[entrant]).count();
        let fortune = match is_behind {
            0 if leads && is_over => Fortune::Glad,
            0 if leads => Fortune::Leading,
            0 => Fortune::Even,
            1 if !is_over => Fortune::Even,
            _ => Fortune::Trailing,
        };
        let figure = Figure::of(&self.played.entrants[entrant]).in_skin(self.coats()[entrant].skin);
        figure.feeling(fortune).crowned(leads)
    }

    pub fn scores(&self, battles: usize) -> String {
        scores_in_words(self.played.entrants.iter().zip(self.played.points_after(battles)))
    }

    pub fn verdict(&self, language: Language) -> String {
        verdict(language, &self.played.entrants, &self.played.points())
    }

    pub fn is_won_by_a_player(&self) -> bool {
        self.played.winner().is_some_and(|it| !self.played.entrants[it].is_built_in())
    }
}
