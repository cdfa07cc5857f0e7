//! The Battle screen: the field, the board of lengths, and the viewer's controls.

mod bets;
mod board;
mod controls;
mod field_view;
mod playback;
mod replay;

use bets::Bets;
use controls::Control;
use field_view::MINI_CELL;
use playback::{Pace, Playback, Stakes, State};
use replay::Replay;

use rand::rngs::StdRng;

use super::art;
use super::lineup::Lineup;
use super::password::unlock;
use super::verdict::verdict;
use crate::narrator::Weight;
use crate::screens::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::Clubhouse;
use crate::snakes::{Battle, Bet, FIELD_SIDE, Lock, START_COINS, Snake, built_ins, fresh_seed};
use crate::workbench::{GAP_Y, LINE_HEIGHT, Point, Rect, Ui};

/// The lesson's battle is one in which the first card bites within this many steps.
const LESSON_STEPS: std::ops::Range<u32> = 15..40;
const LESSON_TRIES: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    /// The player chooses the snakes, bets, and starts as many battles as they like.
    Open,
    /// One battle of a match is shown again.
    Review,
    /// The battle pauses at the pupil's first bite.
    Lesson,
}

pub struct Arena {
    occasion: Occasion,
    playback: Playback,
    pace: Pace,
    /// The seat whose cards are on show.
    watched: usize,
    /// What the last battle came to, or why it did not.
    outcome: Option<String>,
    /// On the next battle.
    bet: Option<Bet>,
    /// The locks whose password has been given.
    opened: Vec<Lock>,
}

pub enum Command {
    Control(Control),
    Watch(usize),
    Reveal(Option<Lock>),
    Bet(Option<Bet>),
    Replay(u64),
}

/// The pupil, its rivals, and a battle in which it soon bites.
fn lesson_battle(pupil: &Snake, rng: &mut StdRng) -> Playback {
    let snakes: Vec<_> = [pupil].into_iter().chain(&built_ins()[..3]).cloned().collect();
    let bites_soon = |&seed: &u64| {
        let mut battle = Battle::new(&snakes.iter().collect::<Vec<_>>(), seed);
        let first_bite = (0..LESSON_STEPS.end).find(|_| {
            battle.step();
            has_pupil_bitten(&battle)
        });
        first_bite.is_some_and(|step| LESSON_STEPS.contains(&step))
    };
    let seed = std::iter::repeat_with(|| fresh_seed(rng)).take(LESSON_TRIES).find(bites_soon);
    Playback::start(snakes, seed.unwrap_or_default(), Stakes::Counts(None))
}

fn has_pupil_bitten(battle: &Battle) -> bool {
    battle.last_move(0).is_some_and(|made| made.victim.is_some())
}

impl Screen for Arena {
    type Command = Command;
    type Uses<'a> = Clubhouse<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, house: &mut Clubhouse, shell: &mut Shell<Command>) {
        let now = shell.now.seconds;
        let is_between_battles =
            self.occasion != Occasion::Review && !self.playback.state().is_under_way();
        if is_between_battles
            && house.visit.fighters(&house.records.club()) != self.playback.snakes()
        {
            self.line_up(house, None);
        }
        while self.playback.is_step_due(now, self.pace) {
            self.step(house, shell);
        }
        self.playback.sound_bites(house.narrator, now);
        if let Some(seconds) = self.playback.next_change(now) {
            shell.wake_at(seconds);
        }
    }

    fn show(&mut self, ui: &mut Ui, house: &Clubhouse) -> Option<Command> {
        let title = self.playback.title(ui.language);
        let left = ui.title_bar(&title).then_some(Control::Exit);
        let [field, board, status, buttons] = layout(ui);
        let (state, sight) = (self.playback.state(), self.may_see().then_some(self.watched));
        let sparks = if house.preferences.reduces_motion {
            Vec::new()
        } else {
            self.playback.sparks(ui.now)
        };
        field_view::field(ui, field, &self.playback, sight, &sparks);
        let watched = board::lengths(ui, board, &self.playback, self.watched).map(Command::Watch);
        match &self.outcome {
            Some(outcome) => field_view::banner(ui, field, outcome, &self.playback),
            None if state == State::Ready => {
                let coins = house.records.club().coins;
                bets::reminder(ui, status, self.bet, coins, self.playback.snakes())
            }
            None => {}
        }
        if state != State::Ready {
            board::fired_card(ui, status, &self.playback, self.watched, sight.is_some());
        }
        let can_set_up = self.occasion != Occasion::Review;
        let control = controls::show(ui, buttons, state, self.pace, can_set_up);
        left.or(control).map(Command::Control).or(watched)
    }

    fn obey(&mut self, command: Command, house: &mut Clubhouse, shell: &mut Shell<Command>) {
        match command {
            Command::Control(control) => self.work(control, house, shell),
            Command::Watch(seat) => {
                self.watched = seat;
                let snake = &self.playback.snakes()[seat];
                if !self.may_see() {
                    unlock(shell, snake, Command::Reveal(snake.lock));
                }
            }
            Command::Reveal(lock) => self.opened.extend(lock),
            Command::Bet(None) => self.bet = None,
            Command::Bet(bet) => self.line_up(house, bet),
            Command::Replay(seed) => self.begin(seed, Stakes::Replay),
        }
    }
}

/// The field with its walls, the board, the status and the buttons.
fn layout(ui: &mut Ui) -> [Rect; 4] {
    let cell = ui.by_shape(art::TILE, MINI_CELL);
    let wall = ui.by_shape(Point::new(8, 4), Point::new(4, 2));
    let (width, height) = (FIELD_SIDE * cell.x + 2 * wall.x, FIELD_SIDE * cell.y + 2 * wall.y);
    let mut stage = ui.stage();
    let rows = |count: i32| count * (ui.row_height() + GAP_Y) - GAP_Y;
    if ui.is_tall() {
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
    pub fn ready(house: &Clubhouse) -> Arena {
        let snakes = house.visit.fighters(&house.records.club());
        Arena::new(house, Occasion::Open, Playback::ready(snakes))
    }

    /// From the editor, where the snake's password has been given.
    pub fn with(house: &mut Clubhouse, snake: &Snake) -> Arena {
        house.visit.favour(&snake.name);
        Arena { opened: snake.lock.into_iter().collect(), ..Arena::ready(house) }
    }

    /// A battle of a match.
    pub fn review(house: &Clubhouse, snakes: Vec<Snake>, seed: u64) -> Arena {
        Arena::new(house, Occasion::Review, Playback::start(snakes, seed, Stakes::Replay))
    }

    pub fn lesson(house: &mut Clubhouse, pupil: &Snake) -> Arena {
        let playback = lesson_battle(pupil, house.rng);
        house.visit.lineup = playback.snakes().iter().map(|snake| snake.name.clone()).collect();
        let opened = pupil.lock.into_iter().collect();
        Arena { opened, ..Arena::new(house, Occasion::Lesson, playback) }
    }

    fn new(house: &Clubhouse, occasion: Occasion, playback: Playback) -> Arena {
        let club = house.records.club();
        let favourite = house.visit.favourite(&club);
        let watched = playback.snakes().iter().position(|snake| snake.name == favourite.name);
        Arena {
            occasion,
            playback,
            pace: Pace::Normal,
            watched: watched.unwrap_or(0),
            outcome: None,
            bet: None,
            opened: Vec::new(),
        }
    }

    /// Puts the chosen snakes in their starting places.
    fn line_up(&mut self, house: &Clubhouse, bet: Option<Bet>) {
        let opened = std::mem::take(&mut self.opened);
        *self = Arena { pace: self.pace, bet, opened, ..Arena::ready(house) };
    }

    /// Whether the watched snake's cards may be shown.
    fn may_see(&self) -> bool {
        self.playback.snakes()[self.watched].lock.is_none_or(|lock| self.opened.contains(&lock))
    }

    fn read_out(&self, shell: &mut Shell<Command>) {
        shell.announce(board::summary(
            shell.language,
            &self.playback,
            self.watched,
            self.may_see(),
        ));
    }

    fn open_bets(&self, house: &mut Clubhouse, shell: &mut Shell<Command>) {
        if house.records.club().coins == 0 {
            house.records.update_club(|club| club.coins = START_COINS);
            shell.mention(shell.language.format("snakes.fresh-coins", &[("coins", &START_COINS)]));
        }
        let club = house.records.club();
        shell.ask(Bets::new(self.bet, club.coins, house.visit.fighters(&club)), Command::Bet);
    }

    fn begin(&mut self, seed: u64, stakes: Stakes) {
        self.playback = Playback::start(self.playback.snakes().to_vec(), seed, stakes);
        self.outcome = None;
    }

    fn begin_next(&mut self, house: &mut Clubhouse) {
        let bet = self.bet.take();
        match self.occasion {
            Occasion::Review => self.begin(self.playback.seed(), Stakes::Replay),
            _ => self.begin(fresh_seed(house.rng), Stakes::Counts(bet)),
        }
        house.narrator.hush();
    }

    fn work(&mut self, control: Control, house: &mut Clubhouse, shell: &mut Shell<Command>) {
        let state = self.playback.state();
        match control {
            Control::Start if state == State::Running => {
                self.playback.set_state(State::Paused);
                self.read_out(shell);
            }
            Control::Start if state == State::Paused => self.playback.set_state(State::Running),
            Control::Start => self.begin_next(house),
            Control::Step => {
                if !state.is_under_way() {
                    self.begin_next(house);
                }
                self.playback.set_state(State::Paused);
                self.step(house, shell);
                self.read_out(shell);
            }
            Control::Stop => {
                self.playback.set_state(State::Over);
                self.conclude(shell, shell.language.text("snakes.stopped").to_owned());
            }
            Control::Pace(pace) => self.pace = if self.pace == pace { Pace::Normal } else { pace },
            Control::Replay => {
                let last_seed = (state != State::Ready).then(|| self.playback.seed());
                shell.ask(Replay::new(last_seed), Command::Replay);
            }
            Control::Snakes => {
                let keys = ["snakes.lineup", "workbench.ok"];
                shell.open(Lineup::new(keys, ReplyTo::nobody()));
            }
            Control::Bets => self.open_bets(house, shell),
            Control::Exit => shell.close(),
        }
    }

    fn step(&mut self, house: &mut Clubhouse, shell: &mut Shell<Command>) {
        self.playback.step(shell.now.seconds);
        if self.playback.state() == State::Over {
            self.finish(house, shell);
        } else if self.occasion == Occasion::Lesson && has_pupil_bitten(self.playback.battle()) {
            self.occasion = Occasion::Open;
            self.playback.set_state(State::Paused);
            let language = shell.language;
            house.narrator.say(language.text("snakes.lesson-bite"), Weight::Important);
            self.outcome = Some(language.text("snakes.lesson-done").to_owned());
            shell.announce(language.text("snakes.lesson-done"));
        } else {
            self.outcome = None;
        }
    }

    /// Enters the result and settles the bet.
    fn finish(&mut self, house: &mut Clubhouse, shell: &mut Shell<Command>) {
        let language = shell.language;
        let lengths: Vec<_> = self.playback.battle().field().lengths().collect();
        let names: Vec<_> =
            self.playback.snakes().iter().map(|snake| snake.name.as_str()).collect();
        let verdict = verdict(language, &names, &lengths);
        house.narrator.say(&verdict, Weight::Verdict);
        let mut lines = vec![verdict, self.playback.ending(language).to_owned()];
        match self.playback.stakes() {
            Stakes::Replay => lines.push(language.text("snakes.was-replay").to_owned()),
            Stakes::Counts(bet) => {
                house.records.update_club(|club| club.enter_battle(&names, &lengths, bet));
                let coins = house.records.club().coins;
                lines.extend(bet.map(|bet| bets::settlement(language, bet, coins, &lengths)));
            }
        }
        self.read_out(shell);
        self.conclude(shell, lines.join("\n"));
    }

    fn conclude(&mut self, shell: &mut Shell<Command>, outcome: String) {
        shell.announce(&outcome);
        self.outcome = Some(outcome);
    }
}
