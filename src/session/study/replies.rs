//! Finds out how often people play each reply to a repertoire: in the library or else in the book.

use crate::engine::{Color, Position};
use crate::jobs::{Job, Report};
use crate::records::library::{Filter, continuations};
use crate::records::preparation::{Repertoire, Replies};
use crate::session::engine_client::PendingJob;
use crate::session::{EngineClient, Library};

/// With fewer games in a position, the book knows better.
const LEAST_GAMES: u32 = 20;

#[derive(Default)]
pub struct ReplySearch {
    pub replies: Replies,
    /// The nearest to the start comes last.
    open: Vec<Position>,
    asked: Vec<PendingJob>,
}

impl ReplySearch {
    pub fn cover(&mut self, repertoire: &Repertoire, color: Color) {
        let positions = repertoire.lines().into_iter().rev().map(|line| line.position());
        self.open =
            positions.filter(|&it| it.to_move() != color && !self.replies.knows(it)).collect();
    }

    pub fn is_done(&self) -> bool {
        self.open.is_empty() && self.asked.is_empty()
    }

    /// Searches the library for one position. Returns whether there is work for the next frame.
    pub fn work(&mut self, library: &Library, engine: &mut EngineClient) -> bool {
        library.load();
        for report in self.asked.iter_mut().flat_map(PendingJob::take_reports) {
            if let Report::BookMoves(position, moves) = report
                && !moves.is_empty()
            {
                self.replies.learn(position, moves.iter().map(|it| (it.square, it.games)));
            }
        }
        self.asked.retain(|job| !job.is_finished());
        let Some(position) = self.open.pop_if(|_| library.is_ready()) else { return false };
        let found = continuations(library.collections(), &Filter::default(), position);
        if found.iter().map(|it| it.score.games).sum::<u32>() < LEAST_GAMES {
            self.asked.push(engine.ask(Job::BookMoves(position)));
        }
        self.replies.learn(position, found.iter().map(|it| (it.square, it.score.games)));
        true
    }
}
