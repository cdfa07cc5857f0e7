//! The Battle screen: the show, and the viewer's controls.

mod bets;
mod controls;
mod panels;
mod replay;
mod tips;
mod viewing;

use bets::Bets;
pub use bets::unseen_end;
use controls::{Control, Controls};
use replay::Replay;
pub use tips::Example;
use tips::Tips;
use viewing::{Stakes, State, Viewing};

use super::lineup::Lineup;
use super::password::unlock;
use super::scenery::arena_title;
use super::show::{Commentator, Layout, Pace, stadium};
use crate::audio::Tune;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::{Event, SnakeCommand, SnakeContext, SnakeEvent};
use crate::snakes::{Bet, Lock, Snake, first_bite_seed, with_first_rivals};
use crate::workbench::Ui;

/// For so many seconds after the end, a press that was meant for the battle starts no other.
const AFTERMATH: f64 = 1.0;

/// It answers if the player wants to see something in the editor.
pub struct Arena {
    /// The player chooses the snakes, bets, and starts as many battles as they like. Otherwise one
    /// battle is shown, and counts for nothing.
    is_open: bool,
    /// The arena whose scenery it has.
    ground: usize,
    viewing: Viewing,
    /// The seat whose cards are on show.
    watched: usize,
    /// The locks whose password has been given.
    opened: Vec<Lock>,
    to_editor: ReplyTo<Example>,
}

pub enum Command {
    Close,
    Control(Control),
    Watch(usize),
    /// The watched snake's password has been given, for this if not for a look.
    Reveal(Option<Control>),
    AskForBet,
    Bet(Option<Bet>),
    Replay(u64),
    Edit(Box<Example>),
}

impl Screen for Arena {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        if self.viewing.is_under_way() {
            self.viewing.run(context, shell);
            if !self.viewing.is_under_way() {
                self.read_out(shell);
            }
        } else if self.is_open && context.store.club().fighters() != self.viewing.snakes() {
            self.line_up(context);
        }
    }

    fn hear(&mut self, event: Event, _: &mut SnakeContext, _: &mut Shell<Command>) {
        if let Event::Snakes(SnakeEvent::BattleBegun { snakes, seed, settlement }) = event
            && self.is_open
        {
            // Another window may have changed the line-up.
            self.watched = self.watched.min(snakes.len() - 1);
            let awaits_bite = self.viewing.awaits_bite && self.viewing.state == State::Ready;
            self.viewing = Viewing::start(snakes, seed, Stakes::Counts(settlement));
            self.viewing.awaits_bite = awaits_bite;
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let (viewing, is_still) = (&self.viewing, context.preferences.reduces_motion);
        let title = match viewing.state {
            State::Ready => arena_title(ui.language, self.ground),
            _ => panels::title(ui.language, &viewing.playback),
        };
        let closed = ui.title_bar(&title).then_some(Command::Close);
        let layout = Layout::new(ui);
        let is_followed = self.may_see() && viewing.is_under_way() && !viewing.is_decided();
        stadium(
            ui,
            &layout,
            self.ground,
            &viewing.playback,
            is_followed.then_some(self.watched),
            is_still,
        );
        let watched = panels::standings(ui, &layout, viewing, self.watched).map(Command::Watch);
        panels::over_field(ui, layout.field, viewing, is_still);
        panels::watched_card(ui, &layout, viewing, self.watched, self.may_see());
        if self.is_open {
            panels::purse(ui, layout.purse, viewing, &context.store.club());
        }
        Commentator::show(ui, layout.commentary, context);
        let controls = self.controls(ui);
        let control = controls::show(ui, layout.buttons, controls, viewing.pace);
        closed.or(control.map(Command::Control)).or(watched)
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match command {
            Command::Close => {
                let waiting = context.store.club().bet.filter(|_| self.is_open);
                let stays = |bet| {
                    bets::wording(shell.language, "snakes.bet-stays", bet, self.viewing.snakes())
                };
                let stays = waiting.and_then(stays);
                if let Some(word) = self.viewing.bet_cut_short(shell).or(stays) {
                    shell.mention(word);
                }
                context.narrator.hush();
                shell.close();
            }
            Command::Control(control) => self.work(control, context, shell),
            Command::Watch(seat) => {
                self.watched = seat;
                if !self.may_see() {
                    unlock(shell, self.watched_snake(), Command::Reveal(None));
                }
            }
            Command::Reveal(then) => {
                self.opened.extend(self.watched_snake().lock);
                then.inspect(|&control| shell.go_on_with(Command::Control(control)));
            }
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
            Command::Replay(seed) => self.replay(seed),
            Command::Edit(example) => {
                self.to_editor.send(*example);
                shell.close();
            }
        }
    }
}

impl Arena {
    /// With the club's line-up, on the home ground of its first snake.
    pub fn open(context: &SnakeContext, to_editor: ReplyTo<Example>) -> Arena {
        let viewing = Viewing::ready(context.store.club().fighters());
        Arena { is_open: true, ..Arena::new(context, viewing, to_editor) }
    }

    /// A battle of a match, or from a passport.
    pub fn review(
        context: &SnakeContext,
        snakes: Vec<Snake>,
        seed: u64,
        to_editor: ReplyTo<Example>,
    ) -> Arena {
        Arena::new(context, Viewing::start(snakes, seed, Stakes::Replay), to_editor)
    }

    /// The lesson's battle. That of a practice snake, which is on no roster, counts for nothing.
    /// The session begins any other.
    pub fn lesson(
        context: &mut SnakeContext,
        pupil: &Snake,
        is_practice: bool,
        to_editor: ReplyTo<Example>,
    ) -> Arena {
        let snakes = with_first_rivals(pupil);
        let mut arena = if is_practice {
            let seed = first_bite_seed(&snakes, context.rng);
            Arena::review(context, snakes, seed, to_editor)
        } else {
            Arena { is_open: true, ..Arena::new(context, Viewing::ready(snakes), to_editor) }
        };
        (arena.viewing.awaits_bite, arena.watched) = (true, 0);
        arena.unlocked(pupil)
    }

    /// This snake's password has been given.
    pub fn unlocked(self, snake: &Snake) -> Arena {
        Arena { opened: snake.lock.into_iter().collect(), ..self }
    }

    pub fn in_arena(self, ground: usize) -> Arena {
        Arena { ground, ..self }
    }

    fn new(context: &SnakeContext, viewing: Viewing, to_editor: ReplyTo<Example>) -> Arena {
        let mut arena =
            Arena { is_open: false, ground: 0, viewing, watched: 0, opened: Vec::new(), to_editor };
        arena.take_seats(context);
        arena
    }

    /// Puts the chosen snakes in their starting places.
    fn line_up(&mut self, context: &SnakeContext) {
        self.viewing = Viewing::ready(context.store.club().fighters());
        self.take_seats(context);
    }

    fn take_seats(&mut self, context: &SnakeContext) {
        let (club, snakes) = (context.store.club(), self.viewing.snakes());
        let favourite = context.selection.favourite(&club);
        self.watched = snakes.iter().position(|snake| snake.id == favourite.id).unwrap_or(0);
        self.ground = club.home_ground(&snakes[0]);
    }

    fn watched_snake(&self) -> &Snake {
        &self.viewing.snakes()[self.watched]
    }

    /// Whether the watched snake's cards may be shown.
    fn may_see(&self) -> bool {
        self.watched_snake().lock.is_none_or(|lock| self.opened.contains(&lock))
    }

    fn read_out(&self, shell: &mut Shell<Command>) {
        shell.announce(panels::summary(
            shell.language,
            &self.viewing.playback,
            self.watched,
            self.may_see(),
        ));
    }

    fn replay(&mut self, seed: u64) {
        self.viewing = Viewing::start(self.viewing.snakes().to_vec(), seed, Stakes::Replay);
    }

    /// Where Pause and Step were, the end of a battle brings nothing that would wipe its result.
    fn controls(&self, ui: &mut Ui) -> Controls {
        let [snakes, bets] = [Control::Snakes, Control::Bets].map(|it| (it, self.is_open));
        let [step, replay] = [Control::Step, Control::Replay].map(|it| (it, true));
        let watching = |first| {
            let [slow, fast] = [Pace::Slow, Pace::Fast].map(|pace| (Control::Pace(pace), true));
            let last = if self.viewing.is_decided() { Control::Skip } else { Control::Stop };
            [(first, true), slow, fast, step, (last, true)]
        };
        match self.viewing.state {
            State::Ready => [(Control::Start, true), snakes, bets, step, replay],
            State::Running => watching(Control::Pause),
            State::Paused => watching(Control::GoOn),
            State::Stopped => {
                [(Control::Start, true), snakes, bets, replay, (Control::Tips, false)]
            }
            State::Finished(since) => {
                let has_sunk_in = ui.now >= since + AFTERMATH;
                if !has_sunk_in {
                    ui.wake_at(since + AFTERMATH);
                }
                [(Control::Tips, true), snakes, bets, replay, (Control::Start, has_sunk_in)]
            }
        }
    }

    fn work(&mut self, control: Control, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let may_see = self.may_see();
        let viewing = &mut self.viewing;
        match control {
            Control::Start => {
                context.narrator.hush();
                match self.is_open {
                    true => shell.send(SnakeCommand::BeginBattle.into()),
                    false => self.replay(self.viewing.playback.chronicle().seed()),
                }
            }
            Control::Pause => {
                viewing.pause();
                self.read_out(shell);
            }
            Control::GoOn => viewing.state = State::Running,
            Control::Step if viewing.state == State::Ready => {
                shell.send(SnakeCommand::BeginBattle.into());
                shell.go_on_with(Command::Control(Control::Step));
            }
            Control::Step => {
                viewing.pause();
                viewing.step(context, shell);
                self.read_out(shell);
            }
            Control::Stop => viewing.stop(context, shell),
            Control::Skip => {
                viewing.finish(context, shell);
                self.read_out(shell);
            }
            // The lesson's pause is not the viewer's own, who expects a pace to end it.
            Control::Pace(pace) if viewing.message.is_some() => {
                (viewing.pace, viewing.state) = (pace, State::Running)
            }
            Control::Pace(pace) => {
                viewing.pace = if viewing.pace == pace { Pace::Directed } else { pace }
            }
            Control::Tips if !may_see => {
                unlock(shell, self.watched_snake(), Command::Reveal(Some(control)))
            }
            Control::Tips => {
                let to_editor = shell.reply_to(|example| Command::Edit(Box::new(example)));
                shell.open(Tips::new(&self.viewing.playback, self.watched, self.ground, to_editor));
            }
            Control::Replay => {
                let last_seed =
                    (viewing.state != State::Ready).then(|| viewing.playback.chronicle().seed());
                shell.ask(Replay::new(last_seed), Command::Replay);
            }
            Control::Snakes => {
                shell.open(Lineup::new(["snakes.lineup", "workbench.ok"], ReplyTo::nobody()))
            }
            Control::Bets => {
                shell.send(SnakeCommand::OpenPurse.into());
                shell.go_on_with(Command::AskForBet);
            }
        }
    }
}
