//! The state of an NBoard engine, and its answers.

use std::cell::Cell;
use std::io::{self, Write, stdout};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::inbox::Inbox;
use super::request::{Refusal, Request};
use super::times::Times;
use crate::cli::seed::random_seed;
use crate::engine::analysis::values::{Depth, MoveValue, Standings};
use crate::engine::search::{Horizon, Known};
use crate::engine::{Color, Game, Level, Move, Position, Score};
use crate::jobs::{Brain, Listener, Report};

/// Until the client sets one.
const FIRST_DEPTH: u8 = 16;
/// Solving so many more empty squares than the depth takes about as long as the midgame did, up
/// to the second number. Beyond it the solver falls behind.
const SOLVED_BEYOND_DEPTH: u8 = 8;
const SOLVED_EARLY_UP_TO: u8 = 24;
/// How often a long search shows that it is alive, and so learns whether the client is.
const HEARTBEAT: Duration = Duration::from_secs(1);

pub struct Session<'a> {
    brain: Brain,
    inbox: &'a Inbox,
    game: Game,
    times: Times,
    depth: u8,
}

impl<'a> Session<'a> {
    pub fn new(brain: Brain, inbox: &'a Inbox) -> Session<'a> {
        let game = Game::new(Position::OTHELLO);
        Session { brain, inbox, game, times: Times::default(), depth: FIRST_DEPTH }
    }

    /// A refused request changes nothing.
    pub fn obey(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Hello => writeln!(stdout(), "set myname Giga-Reversi")?,
            Request::SetDepth(depth) => self.depth = depth,
            Request::SetGame(game, times) => (self.game, self.times) = (game, times),
            Request::Move(played, seconds) => self.play(played, seconds)?,
            Request::Hint(_) | Request::Go if self.game.position().is_over() => {
                refuse(&Refusal::GameOver)?;
            }
            Request::Hint(count) => self.busy("Analysing", |it| it.hint(count, None).map(drop))?,
            Request::Analyze => self.busy("Analysing the game", Session::analyze)?,
            Request::Go => self.go()?,
            Request::Learn => writeln!(stdout(), "learned")?,
            Request::Ping(number) => writeln!(stdout(), "pong {number}")?,
            Request::SetContempt | Request::Quit => {}
        }
        Ok(())
    }

    fn busy<T>(
        &mut self,
        status: &str,
        work: impl FnOnce(&mut Self) -> io::Result<T>,
    ) -> io::Result<T> {
        writeln!(stdout(), "status {status}")?;
        self.brain.move_on();
        let outcome = work(self)?;
        writeln!(stdout(), "status").map(|()| outcome)
    }

    /// A forced pass may be sent or left out.
    fn play(&mut self, played: Move, seconds: f64) -> io::Result<()> {
        let outcome = match played {
            Move::Place(square) => self.game.place(square),
            Move::Pass => self.game.play(played),
        };
        match outcome {
            Ok(()) => self.times.0[!self.game.position().to_move()].spend(seconds),
            Err(why) => refuse(&Refusal::Illegal(played, why))?,
        }
        Ok(())
    }

    fn go(&mut self) -> io::Result<()> {
        let (position, started) = (self.game.position(), Instant::now());
        let mut rng = StdRng::seed_from_u64(random_seed());
        let (played, score) = match self.brain.recall(Level::Max, position, &mut rng) {
            Some((square, entry)) => (square.into(), entry.score),
            None => {
                let moves_to_make = position.empties().len().div_ceil(2) as u32;
                let millis = self.times.0[position.to_move()].allowance(moves_to_make);
                let deadline = millis.map(|millis| started + Duration::from_millis(millis.into()));
                let best = self.busy("Thinking", |it| it.hint(1, deadline))?;
                (best.played, best.score)
            }
        };
        let seconds = started.elapsed().as_secs_f64();
        writeln!(stdout(), "=== {}/{}/{seconds:.2}", name(played), discs(score))
    }

    /// Sends the best `count` moves after each depth, and returns the very best. The game is on.
    fn hint(&mut self, count: usize, deadline: Option<Instant>) -> io::Result<MoveValue> {
        let position = self.game.position();
        let book = self.brain.book();
        let book_moves: Vec<_> = book.iter().flat_map(|book| book.moves(position)).collect();
        let book_depth = book.map_or(0, |book| book.depth.into());
        let known: Vec<_> = (book_moves.iter())
            .map(|&(square, entry)| Known {
                played: square.into(),
                score: entry.score.steps(),
                depth: book_depth,
            })
            .collect();

        let (watch, nodes_before) = (Watch::new(self.inbox, deadline), self.brain.nodes());
        let (goal, mut best, mut outcome) = (self.goal(position), None, Ok(()));
        let write = |standings: &Standings| {
            for (value, is_known) in &standings.moves {
                let (line, score) = (line(&value.line), discs(value.score));
                let in_book = |square| *is_known && value.played == Move::Place(square);
                match book_moves.iter().find(|&&(square, _)| in_book(square)) {
                    Some((_, entry)) => {
                        writeln!(stdout(), "book {line} {score} {} {book_depth}", entry.games)?;
                    }
                    None => {
                        let depth = depth(standings.horizon, position);
                        writeln!(stdout(), "search {line} {score} 0 {depth}")?;
                    }
                }
            }
            let seconds = watch.started.elapsed().as_secs_f64();
            writeln!(stdout(), "nodestats {} {seconds:.2}", standings.nodes - nodes_before)
        };
        self.brain.rank_moves(position, &known, count, goal, &watch, |standings| {
            outcome = write(&standings);
            best = standings.moves.into_iter().next();
        });
        outcome.map(|()| best.expect("the first depth is never cut short").0)
    }

    /// Goes back through the game, so that each played move is worth what it was found to lead to.
    /// NBoard draws these values as Black's lead.
    fn analyze(&mut self) -> io::Result<()> {
        let watch = Watch::new(self.inbox, None);
        let positions: Vec<_> = self.game.positions().collect();
        let mut lead =
            Score::from_discs(self.game.position().final_lead(self.game.position().to_move()));
        for (plies, &position) in positions.iter().enumerate().rev() {
            let played = self.game.moves().get(plies);
            let known =
                played.map(|&played| Known { played, score: -lead.steps(), depth: u32::MAX });
            let goal = self.goal(position);
            let hear = |standings: Standings| lead = standings.moves[0].0.score;
            self.brain.rank_moves(position, known.as_slice(), 1, goal, &watch, hear);
            if watch.is_cancelled() {
                break;
            }
            let for_black = if position.to_move() == Color::Black { lead } else { -lead };
            writeln!(stdout(), "analysis {plies} {}", discs(for_black))?;
        }
        Ok(())
    }

    fn goal(&self, position: Position) -> Depth {
        let solved_from = self.depth.saturating_add(SOLVED_BEYOND_DEPTH).min(SOLVED_EARLY_UP_TO);
        let is_solved = position.empties().len() <= solved_from.into();
        if is_solved { Depth::Exact } else { Depth::Plies(self.depth) }
    }
}

/// NBoard shows this in its status line.
pub fn refuse(refusal: &Refusal) -> io::Result<()> {
    writeln!(stdout(), "status Error: {refusal}")
}

/// Stops a search for the next request, at its deadline, or when the client has gone.
struct Watch<'a> {
    inbox: &'a Inbox,
    started: Instant,
    deadline: Option<Instant>,
    next_heartbeat: Cell<Instant>,
    is_deserted: Cell<bool>,
}

impl Watch<'_> {
    fn new(inbox: &Inbox, deadline: Option<Instant>) -> Watch<'_> {
        let started = Instant::now();
        let next_heartbeat = Cell::new(started + HEARTBEAT);
        Watch { inbox, started, deadline, next_heartbeat, is_deserted: Cell::new(false) }
    }
}

impl Listener for Watch<'_> {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn is_cancelled(&self) -> bool {
        let now = Instant::now();
        if now >= self.next_heartbeat.get() {
            self.next_heartbeat.set(now + HEARTBEAT);
            let seconds = (now - self.started).as_secs();
            self.is_deserted.set(writeln!(stdout(), "status Searching, {seconds} s").is_err());
        }
        self.inbox.has_request()
            || self.is_deserted.get()
            || self.deadline.is_some_and(|deadline| now >= deadline)
    }

    fn report(&mut self, _report: Report) {}
}

fn name(played: Move) -> String {
    played.square().map_or("PA".to_owned(), |square| square.name().to_ascii_uppercase())
}

fn line(moves: &[Move]) -> String {
    moves.iter().map(|&played| name(played)).collect()
}

fn discs(score: Score) -> String {
    format!("{:.2}", score.discs())
}

/// Plies; or for a search to the end of the game, how sure each of its cuts is.
fn depth(horizon: Horizon, position: Position) -> String {
    if (horizon.depth as usize) < position.empties().len() {
        horizon.depth.to_string()
    } else {
        format!("{}%", horizon.selectivity.percent())
    }
}
