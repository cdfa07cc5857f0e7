//! The Battle screen: the field, the board of lengths, and the viewer's controls.

mod bets;
mod board;
mod controls;
mod field_view;
mod playback;
mod replay;

use controls::Control;
use playback::{Pace, Playback, Stakes, State};

use super::{art, lineup};
use crate::narrator::Weight;
use crate::screens::{Desk, Screen};
use crate::snakes::{Battle, FIELD_SIDE, Snake, built_ins, fresh_seed};
use crate::workbench::{GAP_Y, LINE_HEIGHT, Point, Rect, Ui};

/// The lesson's battle is one in which the first card bites within this many steps.
const LESSON_STEPS: std::ops::Range<u32> = 15..40;
const LESSON_TRIES: usize = 2000;
const MINI_CELL: Point = Point::new(14, 7);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    /// The player chooses the snakes, bets, and starts as many battles as they like.
    Open,
    /// One battle of a match is shown again.
    Review,
    /// The battle pauses at the pupil's first bite.
    Lesson,
}

struct Arena {
    occasion: Occasion,
    playback: Playback,
    pace: Pace,
    /// The seat whose cards are on show.
    watched: usize,
    /// What the last battle came to, or why it did not.
    outcome: Option<String>,
}

pub fn open(desk: &mut Desk) {
    desk.snakes.opened.clear();
    let arena = Arena::ready(desk);
    desk.open(arena);
}

/// Opens from the editor, where the snake's password has been given.
pub fn open_with(desk: &mut Desk, snake: &Snake) {
    desk.snakes.favour(&snake.name);
    open(desk);
    desk.snakes.opened.extend(snake.lock);
}

/// Shows a battle of a match.
pub fn review(desk: &mut Desk, snakes: Vec<Snake>, seed: u64) {
    desk.snakes.opened.clear();
    let arena = Arena::new(desk, Occasion::Review, Playback::start(snakes, seed, Stakes::Replay));
    desk.open(arena);
}

pub fn open_lesson(desk: &mut Desk, pupil: &Snake) {
    let snakes: Vec<_> = [pupil].into_iter().chain(&built_ins()[..3]).cloned().collect();
    let bites_soon = |&seed: &u64| {
        let mut battle = Battle::new(&snakes.iter().collect::<Vec<_>>(), seed);
        let first_bite = (0..LESSON_STEPS.end).find(|_| {
            battle.step();
            has_pupil_bitten(&battle)
        });
        first_bite.is_some_and(|step| LESSON_STEPS.contains(&step))
    };
    let seed =
        std::iter::repeat_with(|| fresh_seed(&mut desk.rng)).take(LESSON_TRIES).find(bites_soon);
    desk.snakes.opened = pupil.lock.into_iter().collect();
    desk.snakes.lineup = snakes.iter().map(|snake| snake.name.clone()).collect();
    let playback = Playback::start(snakes, seed.unwrap_or_default(), Stakes::Counts(None));
    let arena = Arena::new(desk, Occasion::Lesson, playback);
    desk.open(arena);
}

fn has_pupil_bitten(battle: &Battle) -> bool {
    battle.last_move(0).is_some_and(|made| made.victim.is_some())
}

impl Screen for Arena {
    fn is_window(&self) -> bool {
        false
    }

    fn uncovered(&mut self, desk: &mut Desk) {
        self.follow_windows(desk);
    }

    fn update(&mut self, desk: &mut Desk) {
        while self.playback.is_step_due(desk.now.seconds, self.pace) {
            self.step(desk);
        }
        self.playback.sound_bites(desk);
        if let Some(seconds) = self.playback.next_change(desk.now.seconds) {
            desk.wake_at(seconds);
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let title = self.playback.title(ui.language);
        if ui.title_bar(&title) {
            return self.obey(Control::Exit, desk);
        }
        let [field, board, status, buttons] = layout(ui);
        let sight =
            board::may_see(desk, &self.playback.snakes()[self.watched]).then_some(self.watched);
        let sparks =
            if desk.reduces_motion() { Vec::new() } else { self.playback.sparks(desk.now.seconds) };
        field_view::field(ui, field, &self.playback, sight, &sparks);
        if let Some(seat) = board::lengths(ui, board, &self.playback, self.watched) {
            self.watched = seat;
            board::ask_to_see(desk, &self.playback.snakes()[seat]);
        }
        match &self.outcome {
            Some(outcome) => field_view::banner(ui, field, outcome, &self.playback),
            None if self.playback.state() == State::Ready => {
                bets::reminder(ui, desk, status, self.playback.snakes())
            }
            None => {}
        }
        if self.playback.state() != State::Ready {
            board::fired_card(ui, status, &self.playback, self.watched, sight.is_some());
        }
        if let Some(control) = controls::show(
            ui,
            buttons,
            self.playback.state(),
            self.pace,
            self.occasion != Occasion::Review,
        ) {
            self.obey(control, desk);
        }
    }
}

/// The field with its walls, the board, the status and the buttons.
fn layout(ui: &Ui) -> [Rect; 4] {
    let cell = ui.by_layout(art::TILE, MINI_CELL);
    let wall = ui.by_layout(Point::new(8, 4), Point::new(4, 2));
    let (width, height) = (FIELD_SIDE * cell.x + 2 * wall.x, FIELD_SIDE * cell.y + 2 * wall.y);
    let rows = |count: i32| count * (ui.row_height() + GAP_Y) - GAP_Y;
    let mut stage = ui.stage();
    if ui.is_portrait() {
        stage = stage.inset(0, 1);
        let buttons = stage.cut_bottom(rows(2) + 2).inset(4, 1).moved(-2, -1);
        let board = stage
            .cut_top((stage.height - height - LINE_HEIGHT - 2).min(2 * ui.row_height()))
            .inset(1, 0);
        let field = stage.cut_top(height + 2).centered(width, height);
        return [field, board, stage.inset(4, 0), buttons];
    }
    let field = stage.cut_left(width + 4).centered(width, height);
    let mut side = stage.inset(4, 6).moved(-2, 0);
    let (board, buttons) = (side.cut_top(60), side.cut_bottom(rows(5)));
    [field, board, side.inset(0, 3), buttons]
}

impl Arena {
    fn new(desk: &Desk, occasion: Occasion, playback: Playback) -> Arena {
        let club = desk.records.club();
        let favourite = desk.snakes.favourite(&club);
        let watched = playback.snakes().iter().position(|snake| snake.name == favourite.name);
        Arena {
            occasion,
            playback,
            pace: Pace::Normal,
            watched: watched.unwrap_or(0),
            outcome: None,
        }
    }

    fn ready(desk: &Desk) -> Arena {
        let snakes = desk.snakes.fighters(&desk.records.club());
        Arena::new(desk, Occasion::Open, Playback::ready(snakes))
    }

    /// Takes up what was chosen in the windows for the line-up, a bet and a replay.
    fn follow_windows(&mut self, desk: &mut Desk) {
        if self.occasion == Occasion::Review || self.playback.state().is_under_way() {
            return;
        }
        let is_new_bet = desk.snakes.bet.is_some() && self.playback.state() != State::Ready;
        if is_new_bet || desk.snakes.fighters(&desk.records.club()) != self.playback.snakes() {
            *self = Arena { pace: self.pace, ..Arena::ready(desk) };
        }
        if let Some(seed) = desk.snakes.replay.take() {
            self.begin(seed, Stakes::Replay);
        }
    }

    fn begin(&mut self, seed: u64, stakes: Stakes) {
        self.playback = Playback::start(self.playback.snakes().to_vec(), seed, stakes);
        self.outcome = None;
    }

    fn begin_next(&mut self, desk: &mut Desk) {
        match self.occasion {
            Occasion::Review => self.begin(self.playback.seed(), Stakes::Replay),
            _ => self.begin(fresh_seed(&mut desk.rng), Stakes::Counts(desk.snakes.bet.take())),
        }
        desk.narrator.hush();
    }

    fn obey(&mut self, control: Control, desk: &mut Desk) {
        let state = self.playback.state();
        match control {
            Control::Start if state == State::Running => {
                self.playback.set_state(State::Paused);
                desk.announce(board::summary(desk, &self.playback, self.watched));
            }
            Control::Start if state == State::Paused => self.playback.set_state(State::Running),
            Control::Start => self.begin_next(desk),
            Control::Step => {
                if !state.is_under_way() {
                    self.begin_next(desk);
                }
                self.playback.set_state(State::Paused);
                self.step(desk);
                desk.announce(board::summary(desk, &self.playback, self.watched));
            }
            Control::Stop => {
                self.playback.set_state(State::Over);
                self.conclude(desk, desk.language().text("snakes.stopped").to_owned());
            }
            Control::Pace(pace) => self.pace = if self.pace == pace { Pace::Normal } else { pace },
            Control::Replay => {
                replay::open(desk, (state != State::Ready).then(|| self.playback.seed()))
            }
            Control::Snakes => lineup::open(desk, ["snakes.lineup", "workbench.ok"], |_| {}),
            Control::Bets => bets::open(desk),
            Control::Exit => {
                desk.snakes.bet = None;
                desk.narrator.hush();
                desk.close();
            }
        }
    }

    fn step(&mut self, desk: &mut Desk) {
        self.playback.step(desk.now.seconds);
        if self.playback.state() == State::Over {
            self.finish(desk);
        } else if self.occasion == Occasion::Lesson && has_pupil_bitten(self.playback.battle()) {
            self.occasion = Occasion::Open;
            self.playback.set_state(State::Paused);
            let language = desk.language();
            desk.narrator.say(language.text("snakes.lesson-bite"), Weight::Important);
            self.outcome = Some(language.text("snakes.lesson-done").to_owned());
            desk.announce(language.text("snakes.lesson-done"));
        } else {
            self.outcome = None;
        }
    }

    /// Enters the result and settles the bet.
    fn finish(&mut self, desk: &mut Desk) {
        let language = desk.language();
        let lengths: Vec<_> = self.playback.battle().field().lengths().collect();
        let names: Vec<_> =
            self.playback.snakes().iter().map(|snake| snake.name.as_str()).collect();
        let verdict = super::verdict(language, &names, &lengths);
        desk.narrator.say(&verdict, Weight::Verdict);
        let mut lines = vec![verdict, self.playback.ending(language).to_owned()];
        match self.playback.stakes() {
            Stakes::Replay => lines.push(language.text("snakes.was-replay").to_owned()),
            Stakes::Counts(bet) => {
                desk.records.update_club(|club| club.enter_battle(&names, &lengths, bet));
                lines.extend(bet.map(|bet| bets::settlement(desk, bet, &lengths)));
            }
        }
        desk.announce(board::summary(desk, &self.playback, self.watched));
        self.conclude(desk, lines.join("\n"));
    }

    fn conclude(&mut self, desk: &mut Desk, outcome: String) {
        desk.announce(&outcome);
        self.outcome = Some(outcome);
    }
}
