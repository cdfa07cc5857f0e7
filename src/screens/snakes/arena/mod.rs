//! The Battle screen: the field, the board of lengths, and the viewer's controls.

mod bets;
mod board;
mod controls;
mod field_view;
mod layout;
mod playback;
mod replay;

use bets::Bets;
pub use bets::unseen_end;
use controls::Control;
use layout::Layout;
use playback::{Pace, Playback, Stakes, State};
use replay::Replay;

use super::lineup::Lineup;
use super::password::unlock;
use super::verdict::verdict;
use crate::narrator::Weight;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::{Event, SnakeCommand, SnakeContext, SnakeEvent};
use crate::snakes::{Bet, Lock, Snake, first_bite_seed, with_first_rivals};
use crate::workbench::{Rect, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    /// The player chooses the snakes, bets, and starts as many battles as they like.
    Open,
    /// One battle is shown, and counts for nothing.
    Review,
}

pub struct Arena {
    occasion: Occasion,
    /// In the lesson, the battle pauses when the pupil has grown.
    awaits_bite: bool,
    playback: Playback,
    pace: Pace,
    /// The seat whose cards are on show.
    watched: usize,
    /// What the last battle came to, or why it did not.
    outcome: Option<String>,
    /// The locks whose password has been given.
    opened: Vec<Lock>,
}

pub enum Command {
    Close,
    Control(Control),
    Watch(usize),
    Reveal(Option<Lock>),
    AskForBet,
    Bet(Option<Bet>),
    Replay(u64),
}

impl Screen for Arena {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let now = shell.now.seconds;
        let is_between_battles =
            self.occasion == Occasion::Open && !self.playback.state().is_under_way();
        if is_between_battles && context.store.club().fighters() != self.playback.snakes() {
            self.line_up(context);
        }
        while self.playback.is_step_due(now, self.pace) {
            self.step(context, shell);
        }
        self.playback.sound_bites(context.narrator, now);
        if let Some(seconds) = self.playback.next_change(now) {
            shell.wake_at(seconds);
        }
    }

    fn hear(&mut self, event: Event, _: &mut SnakeContext, _: &mut Shell<Command>) {
        if let Event::Snakes(SnakeEvent::BattleBegun { snakes, seed, settlement }) = event
            && self.occasion == Occasion::Open
        {
            let is_step = self.playback.state() == State::Paused;
            self.playback = Playback::start(snakes, seed, Stakes::Counts(settlement));
            self.playback.set_state(if is_step { State::Paused } else { State::Running });
            self.outcome = None;
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let title = self.playback.title(ui.language);
        let closed = ui.title_bar(&title).then_some(Command::Close);
        let Layout { field, board, card, caption, purse, buttons } = Layout::new(ui);
        let (state, sight) = (self.playback.state(), self.may_see().then_some(self.watched));
        let sparks = if context.preferences.reduces_motion {
            Vec::new()
        } else {
            self.playback.sparks(ui.now)
        };
        field_view::field(ui, field, &self.playback, sight, &sparks);
        let watched = board::lengths(ui, board, &self.playback, self.watched).map(Command::Watch);
        if let Some(outcome) = &self.outcome {
            field_view::banner(ui, field, outcome, &self.playback);
        }
        board::fired_card(ui, card, &self.playback, self.watched, sight.is_some());
        board::caption(ui, caption, &self.playback, self.watched, sight.is_some());
        let can_set_up = self.occasion == Occasion::Open;
        if can_set_up {
            self.show_purse(ui, purse, context);
        }
        let control = controls::show(ui, buttons, state, self.pace, can_set_up);
        closed.or(control.map(Command::Control)).or(watched)
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match command {
            Command::Close => {
                let waiting = context.store.club().bet.filter(|_| self.occasion == Occasion::Open);
                let stays = |bet| {
                    bets::wording(shell.language, "snakes.bet-stays", bet, self.playback.snakes())
                };
                let stays = waiting.and_then(stays);
                if let Some(word) = self.bet_cut_short(shell).or(stays) {
                    shell.mention(word);
                }
                shell.close();
            }
            Command::Control(control) => self.work(control, context, shell),
            Command::Watch(seat) => {
                self.watched = seat;
                let snake = &self.playback.snakes()[seat];
                if !self.may_see() {
                    unlock(shell, snake, Command::Reveal(snake.lock));
                }
            }
            Command::Reveal(lock) => self.opened.extend(lock),
            Command::AskForBet => {
                let club = context.store.club();
                shell.ask(Bets::new(club.bet, club.coins, club.fighters()), Command::Bet);
            }
            Command::Bet(bet) => {
                shell.send(SnakeCommand::PlaceBet(bet).into());
                if bet.is_some() {
                    self.line_up(context);
                }
            }
            Command::Replay(seed) => self.begin(seed, Stakes::Replay),
        }
    }
}

impl Arena {
    pub fn ready(context: &SnakeContext) -> Arena {
        let snakes = context.store.club().fighters();
        Arena::new(context, Occasion::Open, Playback::ready(snakes))
    }

    /// From the editor, where the snake's password has been given.
    pub fn with(context: &mut SnakeContext, snake: &Snake) -> Arena {
        context.selection.look_at(snake.id);
        Arena { opened: snake.lock.into_iter().collect(), ..Arena::ready(context) }
    }

    /// A battle of a match, or from a passport.
    pub fn review(context: &SnakeContext, snakes: Vec<Snake>, seed: u64) -> Arena {
        Arena::new(context, Occasion::Review, Playback::start(snakes, seed, Stakes::Replay))
    }

    /// The lesson's battle. That of a practice snake, which is on no roster, counts for nothing.
    pub fn lesson(context: &mut SnakeContext, pupil: &Snake, is_practice: bool) -> Arena {
        let arena = if is_practice {
            let snakes = with_first_rivals(pupil);
            let seed = first_bite_seed(&snakes, context.rng);
            Arena::review(context, snakes, seed)
        } else {
            Arena::ready(context)
        };
        Arena { awaits_bite: true, watched: 0, opened: pupil.lock.into_iter().collect(), ..arena }
    }

    fn new(context: &SnakeContext, occasion: Occasion, playback: Playback) -> Arena {
        let club = context.store.club();
        let favourite = context.selection.favourite(&club);
        let watched = playback.snakes().iter().position(|snake| snake.id == favourite.id);
        Arena {
            occasion,
            awaits_bite: false,
            playback,
            pace: Pace::Normal,
            watched: watched.unwrap_or(0),
            outcome: None,
            opened: Vec::new(),
        }
    }

    /// Puts the chosen snakes in their starting places.
    fn line_up(&mut self, context: &SnakeContext) {
        let opened = std::mem::take(&mut self.opened);
        *self = Arena { pace: self.pace, opened, ..Arena::ready(context) };
    }

    /// The bet that is running, or the one that waits for the next battle, or else the coins.
    fn show_purse(&self, ui: &mut Ui, area: Rect, context: &SnakeContext) {
        let state = self.playback.state();
        let running = self.playback.settlement().filter(|_| state.is_under_way()).map(|it| it.bet);
        let is_this_battle = running.is_some() || state == State::Ready;
        let key = if is_this_battle { "snakes.bet-on" } else { "snakes.bet-next" };
        let worded = |bet| bets::wording(ui.language, key, bet, self.playback.snakes());
        match running.or(context.store.club().bet).and_then(worded) {
            Some(bet) => ui.centered_paragraph(area, &bet, ui.theme.accent),
            None => {
                let coins = context.store.club().coins;
                let purse = ui.language.format("snakes.purse", &[("coins", &coins)]);
                ui.centered_paragraph(area, &purse, ui.theme.faint);
            }
        }
    }

    /// What to say of the bet on a battle that the viewer leaves before its end.
    fn bet_cut_short(&self, shell: &mut Shell<Command>) -> Option<String> {
        let settled =
            self.playback.settlement().filter(|_| self.playback.state().is_under_way())?;
        shell.send(SnakeCommand::AcknowledgeBet.into());
        Some(unseen_end(shell.language, settled))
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

    fn begin(&mut self, seed: u64, stakes: Stakes) {
        self.playback = Playback::start(self.playback.snakes().to_vec(), seed, stakes);
        (self.outcome, self.awaits_bite) = (None, false);
    }

    fn begin_next(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match self.occasion {
            Occasion::Review => self.begin(self.playback.seed(), Stakes::Replay),
            Occasion::Open => {
                self.awaits_bite = false;
                shell.send(SnakeCommand::BeginBattle.into());
            }
        }
        context.narrator.hush();
    }

    fn work(&mut self, control: Control, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let state = self.playback.state();
        match control {
            Control::Start if state == State::Running => {
                self.playback.set_state(State::Paused);
                self.read_out(shell);
            }
            Control::Start if state == State::Paused => self.playback.set_state(State::Running),
            Control::Start => self.begin_next(context, shell),
            // One step too many must not wipe the result away.
            Control::Step if state == State::Over => {
                shell.mention(shell.language.text("snakes.no-more-steps"))
            }
            Control::Step if state == State::Ready => {
                self.begin_next(context, shell);
                self.playback.set_state(State::Paused);
                shell.go_on_with(Command::Control(Control::Step));
            }
            Control::Step => {
                self.playback.set_state(State::Paused);
                self.step(context, shell);
                self.read_out(shell);
            }
            Control::Stop => {
                let mut lines = vec![shell.language.text("snakes.stopped").to_owned()];
                lines.extend(self.bet_cut_short(shell));
                self.playback.set_state(State::Over);
                self.conclude(shell, lines.join("\n"));
            }
            // The lesson's pause is not the viewer's own, who expects a pace to end it.
            Control::Pace(pace) if state == State::Paused && self.outcome.is_some() => {
                self.pace = pace;
                self.playback.set_state(State::Running);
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
            Control::Bets => {
                shell.send(SnakeCommand::OpenPurse.into());
                shell.go_on_with(Command::AskForBet);
            }
        }
    }

    fn step(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        self.playback.step(shell.now.seconds);
        if self.playback.state() == State::Over {
            self.finish(context, shell);
        } else if self.awaits_bite && self.playback.battle().has_first_seat_grown() {
            self.awaits_bite = false;
            self.playback.set_state(State::Paused);
            let language = shell.language;
            context.narrator.say(language.text("snakes.lesson-bite"), Weight::Important);
            self.outcome = Some(language.text("snakes.lesson-done").to_owned());
            shell.announce(language.text("snakes.lesson-done"));
        } else {
            self.outcome = None;
        }
    }

    /// Enters the result, and tells what became of the bet.
    fn finish(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let language = shell.language;
        let lengths: Vec<_> = self.playback.battle().field().lengths().collect();
        let verdict = verdict(language, self.playback.snakes(), &lengths);
        context.narrator.say(&verdict, Weight::Verdict);
        let mut lines = vec![verdict, self.playback.ending(language).to_owned()];
        match self.playback.stakes() {
            Stakes::Replay => lines.push(language.text("snakes.was-replay").to_owned()),
            Stakes::Counts(settlement) => {
                shell.send(SnakeCommand::FinishBattle.into());
                if let Some(settled) = settlement {
                    shell.send(SnakeCommand::AcknowledgeBet.into());
                    lines.push(bets::settlement(language, settled));
                }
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
