//! One battle on the Battle screen, from its first step to the second look at its decisive bite.

use super::bets;
use crate::audio::{Effect, SnakeEffect};
use crate::narrator::Weight;
use crate::screens::frame::screen::Shell;
use crate::screens::snakes::art::Coat;
use crate::screens::snakes::show::{Beat, Commentator, Pace, Playback};
use crate::screens::snakes::verdict::verdict;
use crate::session::{SnakeCommand, SnakeContext};
use crate::snakes::{Chronicle, Ending, Remark, START_LENGTH, Settlement, Snake, remarks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Ready,
    Running,
    Paused,
    /// Since this time.
    Finished(f64),
    Stopped,
}

pub enum Stakes {
    /// The result goes into the passports. A bet is settled already, and told at the end.
    Counts(Option<Settlement>),
    /// The result may be known beforehand, so it counts for nothing.
    Replay,
}

pub struct Viewing {
    pub playback: Playback,
    pub state: State,
    pub pace: Pace,
    /// In the lesson, the battle pauses when the pupil has grown.
    pub awaits_bite: bool,
    /// What the battle came to, or why it waits.
    pub message: Option<String>,
    stakes: Stakes,
    remarks: Vec<Option<Remark>>,
    commentator: Commentator,
}

impl Viewing {
    /// The snakes in their starting places.
    pub fn ready(snakes: Vec<Snake>) -> Viewing {
        Viewing { state: State::Ready, ..Viewing::start(snakes, 0, Stakes::Replay) }
    }

    pub fn start(snakes: Vec<Snake>, seed: u64, stakes: Stakes) -> Viewing {
        let (coats, chronicle) = (Coat::of_rivals(&snakes), Chronicle::new(snakes, seed));
        Viewing {
            remarks: remarks(&chronicle),
            playback: Playback::new(chronicle, coats),
            state: State::Running,
            pace: Pace::Directed,
            awaits_bite: false,
            message: None,
            stakes,
            commentator: Commentator::new(seed),
        }
    }

    pub fn snakes(&self) -> &[Snake] {
        self.playback.chronicle().snakes()
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, State::Running | State::Paused)
    }

    /// Whether the last step has been seen, though the show may go on.
    pub fn is_decided(&self) -> bool {
        self.playback.close_up().is_some() || self.playback.is_at_end()
    }

    /// The bet on this battle, until the viewer has been told how it came out.
    pub fn open_bet(&self) -> Option<&Settlement> {
        let Stakes::Counts(settlement) = &self.stakes else { return None };
        settlement.as_ref().filter(|_| self.is_under_way())
    }

    pub fn pause(&mut self) {
        self.state = State::Paused;
        self.playback.hold();
    }

    /// Does what has fallen due.
    pub fn run<C: 'static>(&mut self, context: &mut SnakeContext, shell: &mut Shell<C>) {
        while self.state == State::Running {
            match self.playback.beat(shell.now.seconds, self.pace) {
                None => return shell.animate(),
                Some(Beat::Step) => self.step(context, shell),
                Some(Beat::End) => self.look_back_or_finish(context, shell),
            }
        }
    }

    fn look_back_or_finish<C: 'static>(
        &mut self,
        context: &mut SnakeContext,
        shell: &mut Shell<C>,
    ) {
        let is_due = self.pace != Pace::Fast && self.playback.close_up().is_none();
        let Some(bite) = self.playback.chronicle().decisive_bite().filter(|_| is_due) else {
            return self.finish(context, shell);
        };
        self.playback.close_in(bite);
        context.narrator.play(&Effect::Snake(SnakeEffect::Rewind));
        self.commentator.say("snakes.say-again", &[], shell.language, context.narrator);
    }

    pub fn step<C: 'static>(&mut self, context: &mut SnakeContext, shell: &mut Shell<C>) {
        if self.playback.is_at_end() {
            return self.finish(context, shell);
        }
        let (now, language) = (shell.now.seconds, shell.language);
        self.playback.advance(now, context.narrator);
        self.message = None;
        let (chronicle, step) = (self.playback.chronicle(), self.playback.step());
        if self.playback.close_up().is_some() {
            return;
        }
        if step == chronicle.last_step() && matches!(self.stakes, Stakes::Counts(_)) {
            shell.send(SnakeCommand::FinishBattle.into());
        }
        let is_live = self.state == State::Running && self.pace != Pace::Fast;
        if self.awaits_bite && chronicle.lengths(step)[0] > START_LENGTH as u32 {
            self.awaits_bite = false;
            self.pause();
            context.narrator.say(language.text("snakes.lesson-bite"), Weight::Important);
            shell.announce(&*self.message.insert(language.text("snakes.lesson-done").to_owned()));
        } else if let Some(remark) = self.remarks[step].filter(|_| is_live) {
            if remark == Remark::Start {
                context.narrator.play(&Effect::Snake(SnakeEffect::Whistle));
            }
            self.commentator.remark(remark, chronicle.snakes(), now, context);
        }
    }

    /// Shows the result, and tells what became of the bet.
    pub fn finish<C: 'static>(&mut self, context: &mut SnakeContext, shell: &mut Shell<C>) {
        self.playback.skip_to_end();
        let (language, chronicle) = (shell.language, self.playback.chronicle());
        let (last, winner) = (chronicle.last_step(), chronicle.leader(chronicle.last_step()));
        let verdict = verdict(language, chronicle.snakes(), &chronicle.lengths(last));
        context.narrator.say(&verdict, Weight::Verdict);
        if self.is_won_by_a_player() {
            context.narrator.play(&Effect::Win);
        }
        let mut lines = vec![
            language
                .text(match chronicle.ending() {
                    Ending::LastSnake => "snakes.last-snake",
                    Ending::Standstill => "snakes.standstill",
                    Ending::OutOfSteps if winner.is_some_and(|it| chronicle.is_stuck(last, it)) => {
                        "snakes.won-in-a-knot"
                    }
                    Ending::OutOfSteps => "snakes.out-of-steps",
                })
                .to_owned(),
        ];
        lines.extend(
            matches!(self.stakes, Stakes::Replay)
                .then(|| language.text("snakes.was-replay").to_owned()),
        );
        if let Some(settled) = self.open_bet() {
            lines.push(bets::settlement(language, settled));
            shell.send(SnakeCommand::AcknowledgeBet.into());
        }
        self.conclude(State::Finished(shell.now.seconds), lines, shell);
    }

    pub fn stop<C: 'static>(&mut self, context: &mut SnakeContext, shell: &mut Shell<C>) {
        context.narrator.hush();
        self.playback.hold();
        let stopped = shell.language.text("snakes.stopped").to_owned();
        let lines = [stopped].into_iter().chain(self.bet_cut_short(shell)).collect();
        self.conclude(State::Stopped, lines, shell);
    }

    /// What to say of the bet on a battle that the viewer leaves before its end.
    pub fn bet_cut_short<C: 'static>(&self, shell: &mut Shell<C>) -> Option<String> {
        let settled = self.open_bet()?;
        shell.send(SnakeCommand::AcknowledgeBet.into());
        Some(bets::unseen_end(shell.language, settled))
    }

    pub fn is_won_by_a_player(&self) -> bool {
        let chronicle = self.playback.chronicle();
        chronicle
            .leader(chronicle.last_step())
            .is_some_and(|seat| !self.snakes()[seat].is_built_in())
    }

    fn conclude<C: 'static>(&mut self, state: State, lines: Vec<String>, shell: &mut Shell<C>) {
        self.state = state;
        shell.announce(&*self.message.insert(lines.join("\n")));
    }
}
