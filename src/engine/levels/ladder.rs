//! How each level comes to its move.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::classic::{Deliberation, gain};
use super::temperament::{Repertoire, Temperament};
use crate::engine::analysis::report::{Listener, Report};
use crate::engine::brain::Brain;
use crate::engine::eval::Network;
use crate::engine::opening::book::Entry;
use crate::engine::rules::score::{DISC, WIPE_OUT};
use crate::engine::search::{Horizon, Search, Window};
use crate::engine::{Level, Position, Square};

/// What a point of the 1988 reckoning is worth to a naive player: a corner counts as 20 discs.
const STEPS_PER_POINT: f32 = DISC as f32 / 5.0;
const MILLIS_BETWEEN_REPORTS: f64 = 25.0;
/// While so many squares are empty, `max` varies its play even outside the book.
const MAX_VARIES_FROM_EMPTIES: usize = 55;

impl Temperament {
    /// `None` if there is no move or the listener cancels.
    fn choose(
        self,
        position: Position,
        rng: &mut impl Rng,
        listener: &mut dyn Listener,
    ) -> Option<Square> {
        let mut search = Search::new(Network::trained(), self.table_bytes(), 1);
        let empties = position.empties().len();
        let counts_out = empties <= self.exact_from;
        let temperament = if counts_out { Temperament::sound(64, empties, 0.0) } else { self };

        // With a likely best move first, the others need only be shown to fall short of it.
        let glance = Horizon::selective(temperament.depth.min(empties as u32) / 2);
        let mut best =
            search.choose(position.board(), glance, &mut |_| listener.is_cancelled())?.square;
        let others = position.legal_moves().filter(|&square| square != best);
        let candidates: Vec<_> = [best].into_iter().chain(others).collect();
        let mut best_appeal = f32::MIN;
        for (done, &square) in candidates.iter().enumerate() {
            listener.report(Report::Progress { done: done as f32 / candidates.len() as f32, best });
            listener.report(Report::Weighs(square));
            let mut judge = Judge { temperament, search: &mut search, rng, listener };
            let urge = temperament
                .habit
                .map_or(0.0, |(habit, pull)| habit.shown_by(position, square) * pull);
            let appeal = judge.appeal(position, square, urge, best_appeal)?;
            if appeal > best_appeal {
                (best, best_appeal) = (square, appeal);
            }
        }
        (!listener.is_cancelled()).then_some(best)
    }
}

struct Judge<'a, R> {
    temperament: Temperament,
    search: &'a mut Search<'static>,
    rng: &'a mut R,
    listener: &'a dyn Listener,
}

impl<R: Rng> Judge<'_, R> {
    /// How good `square` looks, in steps. Anything up to `to_beat` is only an upper bound.
    fn appeal(
        &mut self,
        position: Position,
        square: Square,
        urge: f32,
        to_beat: f32,
    ) -> Option<f32> {
        let Temperament { depth, insight, blur, oversight, .. } = self.temperament;
        let after = position.play(square.into()).ok()?;
        let seen: Vec<_> =
            after.legal_moves().filter(|_| !self.rng.random_bool(oversight)).collect();
        let threat = seen.iter().map(|&reply| gain(after, reply)).max().unwrap_or(0);
        let liking = (gain(position, square) - threat) as f32 * STEPS_PER_POINT;
        // The difference of two even draws: small errors are common, large ones rare.
        let error = (self.rng.random::<f32>() - self.rng.random::<f32>()) * blur * DISC as f32;
        let prejudice = (1.0 - insight) * liking + error + urge * DISC as f32;

        let needed =
            (((to_beat - prejudice) / insight).floor() as i32).clamp(-WIPE_OUT - 1, WIPE_OUT);
        let window = Window { alpha: needed, beta: WIPE_OUT + 1 };
        let mut score = i32::MAX;
        if seen.is_empty() || seen.len() == after.legal_moves().len() {
            score = -self.score(after, -window, depth - 1)?;
        } else {
            for reply in seen {
                score = score.min(self.score(after.play(reply.into()).ok()?, window, depth - 2)?);
            }
        }
        Some(insight * score as f32 + prejudice)
    }

    fn score(&mut self, position: Position, window: Window, depth: u32) -> Option<i32> {
        let is_exact = position.empties().len() < self.temperament.exact_from;
        let horizon = if is_exact { Horizon::EXACT } else { Horizon::selective(depth) };
        let should_stop = &mut || self.listener.is_cancelled();
        self.search.score_within(position.board(), window, horizon, should_stop)
    }
}

fn report_weighing(squares: impl Iterator<Item = Square>, listener: &mut dyn Listener) {
    squares.for_each(|square| listener.report(Report::Weighs(square)));
}

impl Brain {
    /// `None` if there is no move or the listener cancels.
    pub(crate) fn choose(
        &mut self,
        level: Level,
        position: Position,
        millis: u32,
        rng: &mut impl Rng,
        listener: &mut dyn Listener,
    ) -> Option<Square> {
        if !level.needs_engine() || position.legal_moves().len() <= 1 {
            report_weighing(position.legal_moves(), listener);
            Deliberation::new(level, position).decide(rng)
        } else if let Some((square, _)) = self.recall(level, position, rng) {
            let in_book = self.book().into_iter().flat_map(|book| book.moves(position));
            report_weighing(in_book.map(|(square, _)| square), listener);
            Some(square)
        } else if let Some(temperament) = Temperament::of(level) {
            temperament.choose(position, rng, listener)
        } else if position.empties().len() >= MAX_VARIES_FROM_EMPTIES {
            Temperament::MAX_IN_THE_OPENING.choose(position, rng, listener)
        } else {
            self.think(position, millis.into(), listener)
        }
    }

    /// Draws lots among the book's good moves, by the root of how often people play them.
    pub fn recall(
        &self,
        level: Level,
        position: Position,
        rng: &mut impl Rng,
    ) -> Option<(Square, Entry)> {
        let (slack, book) = (Repertoire::of(level)?.slack(position)?, self.book()?);
        let least = book.entry(position)?.score.discs() - slack;
        let good: Vec<_> =
            book.moves(position).filter(|(_, entry)| entry.score.discs() >= least).collect();
        good.choose_weighted(rng, |(_, entry)| entry.games.isqrt()).ok().copied()
    }

    /// Searches until the game is solved or the time is up.
    fn think(
        &mut self,
        position: Position,
        millis: f64,
        listener: &mut dyn Listener,
    ) -> Option<Square> {
        // Each pass of the search goes through them all.
        report_weighing(position.legal_moves(), listener);
        let started = listener.now();
        let mut next_report = 0.0;
        let choice = self.search().choose(position.board(), Horizon::EXACT, &mut |best| {
            let spent = listener.now() - started;
            if spent >= next_report && spent < millis {
                next_report = spent + MILLIS_BETWEEN_REPORTS;
                listener.report(Report::Progress { done: (spent / millis) as f32, best });
            }
            spent >= millis || listener.is_cancelled()
        })?;
        (!listener.is_cancelled()).then_some(choice.square)
    }
}
