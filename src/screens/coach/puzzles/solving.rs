//! One puzzle on the board, with the coach defending.

use super::remarks::{applause, counted, prompt, slip, title};
use crate::audio::Effect;
use crate::coach::puzzle::{Attempt, Endgame, Measure, Run, Source, Standing};
use crate::engine::{Color, Move, Position, Square, SquareSet};
use crate::narrator::Mood;
use crate::records::PlayerId;
use crate::records::preparation::Endgames;
use crate::screens::board::{BoardView, Scene, draw_hint};
use crate::screens::coach::demonstration::{Demonstration, seen_at};
use crate::screens::coach::exercise::Exercise;
use crate::screens::coach::sparring::Sparring;
use crate::screens::coach::stage::{contrast, mark, perform};
use crate::screens::coach::voice::CoachVoice;
use crate::screens::coach::words::counts;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::coach::{CoachCommand, Solver};
use crate::session::{self, CoachContext};
use crate::table::Reading;
use crate::workbench::{Button, Key, Ui};

#[derive(Clone, Copy)]
pub enum Command {
    Play(Square),
    Leave,
    Hint,
    ShowWhy,
    Again,
    Next,
    /// These two wait until the try is on the record, which they go by.
    MoveOn,
    Speak,
    Retry,
}

pub struct Solving {
    solver: Solver,
    shows_hint: bool,
    /// When the last move has been seen, so that the coach may answer or pass.
    ready_at: f64,
    refutation: Option<Demonstration>,
    board: BoardView,
    voice: CoachVoice,
}

fn record(command: Option<CoachCommand>, shell: &mut Shell<Command>) {
    command.into_iter().for_each(|command| shell.send(session::Command::Coach(command)));
}

impl Solving {
    pub fn new(player: PlayerId, source: Source) -> Solving {
        let (shows_hint, ready_at, refutation, board, voice) = Default::default();
        let solver = Solver::new(player, source);
        Solving { solver, shows_hint, ready_at, refutation, board, voice }
    }

    fn standing(&self) -> Standing<'_> {
        self.solver.standing()
    }

    fn play(&mut self, played: Move, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let Some(Ok(played)) = self.solver.play(played) else {
            return context.narrator.play(&Effect::Buzz);
        };
        self.ready_at = seen_at(played, context.now.seconds, context.preferences.pace);
        self.shows_hint = false;
        context.narrator.position_changed();
        perform(played, &mut self.board, context, shell);
        shell.animate();
    }

    /// Best play by both sides after the slip: to the bitter end if it cost a win, and otherwise
    /// until its flaw is plain.
    fn refute(&self, now: f64) -> Option<Demonstration> {
        let Standing::Slipped(verdict) = self.standing() else { return None };
        let [(shown, marks), _] = verdict.showings();
        let (line, marks) = match verdict.throws_away_win() {
            true => (&verdict.played.line[..], Default::default()),
            false => (shown, marks),
        };
        let game = self.solver.attempt()?.game().clone();
        Some(Demonstration::new(game, &line[1..], marks, now))
    }

    fn leave(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.voice.hush(context);
        shell.close();
    }

    fn move_on(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.leave(context, shell);
        let player = self.solver.player;
        match (self.solver.successor(context), &self.solver.source) {
            (Some(next), _) => shell.open(Solving::new(player, next)),
            (None, &Source::Exercise(idea, _)) => shell.open(Sparring::new(player, idea)),
            (None, _) => {}
        }
    }

    /// A run waits for nobody: it goes on to the next puzzle, and ends when its time is up.
    fn keep_time(&mut self, run: Run, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let (now, language) = (context.now.seconds, shell.language);
        if now >= run.ends_at {
            self.leave(context, shell);
            let best = context.store.preparation(self.solver.player).endgames.best_run;
            let blanks = [("count", &run.solved as _), ("best", &best.max(run.solved) as _)];
            shell.tell(language.format("training.time-up", &blanks));
        } else if self.solver.has_ended() && now >= self.ready_at {
            shell.go_on_with(Command::MoveOn);
        } else {
            let tick = run.ends_at - (run.ends_at - now).ceil() + 1.0;
            shell.wake_at(if self.solver.has_ended() { tick.min(self.ready_at) } else { tick });
        }
    }

    fn title(&self, context: &CoachContext) -> String {
        let language = context.preferences.language;
        let Some(run) = self.solver.run() else { return title(&self.solver.source, language) };
        let left = Reading { seconds: (run.ends_at - context.now.seconds).ceil() as u32 };
        language.format("training.run-title", &[("time", &left), ("count", &run.solved)])
    }

    fn words(&self, context: &CoachContext) -> String {
        let remark = self.remark(context);
        let Source::Endgame(Endgame { run: None, .. }) = self.solver.source else { return remark };
        let Endgames { rating, streak, .. } =
            context.store.preparation(self.solver.player).endgames;
        let standing = context
            .preferences
            .language
            .format("training.standing", &[("rating", &rating), ("streak", &streak)]);
        if self.standing() == Standing::Solved { format!("{remark} {standing}") } else { remark }
    }

    fn remark(&self, context: &CoachContext) -> String {
        let language = context.preferences.language;
        let Some(attempt) = self.solver.attempt().filter(|_| !self.solver.has_failed()) else {
            let key = if self.solver.has_failed() { "coach.no-engine" } else { "puzzle.making" };
            return language.text(key).to_owned();
        };
        match attempt.standing() {
            Standing::Slipped(verdict) => match counted(&self.solver.source, attempt) {
                Some((example, square, _)) => {
                    format!(
                        "{}\n{}",
                        counts(example, &[square], language),
                        language.text("course.wrong")
                    )
                }
                None => slip(&verdict, context.preferences),
            },
            Standing::Strayed(answer) => language.format("puzzle.strayed", &[("move", &answer)]),
            Standing::ToPlay(advice) if self.shows_hint => {
                language.format("puzzle.hint", &[("move", &advice)])
            }
            Standing::Solved
                if self.solver.has_passed_grade(&context.store.practice(self.solver.player)) =>
            {
                language.text("puzzle.passed").to_owned()
            }
            Standing::Solved => applause(&self.solver, attempt, context.preferences),
            _ => prompt(&self.solver.source, attempt, context.preferences),
        }
    }

    fn speak(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let (words, solver) = (self.words(context), &self.solver);
        let is_fresh = solver.attempt().is_some_and(|it| it.game().moves().is_empty());
        if solver.run().is_some() {
            self.voice.announce(shell, &words);
        } else if is_fresh || solver.has_ended() || self.shows_hint {
            self.voice.speak(context, &words);
        } else if solver.has_failed() || solver.source.is_line() {
            self.voice.announce(shell, &words);
        }
    }

    fn scene(&self, context: &CoachContext) -> Scene {
        let game = self.refutation.as_ref().map(Demonstration::game);
        let scene = match game.or(self.solver.attempt().map(Attempt::game)) {
            Some(game) => Scene::after(game),
            None => Scene { hidden: !SquareSet::EMPTY, ..Scene::still(Position::OTHELLO) },
        };
        match self.standing() {
            Standing::ToPlay(_) => scene.inviting(context.preferences.settings.show_legal_moves),
            _ => Scene { takes_input: true, ..scene },
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        context: &CoachContext,
        layout: &Exercise,
    ) -> Option<Square> {
        let scene = self.scene(context);
        let chosen = self.board.show(ui, context.preferences, layout.board, scene);
        if let (Standing::ToPlay(Move::Place(advice)), true) = (self.standing(), self.shows_hint) {
            draw_hint(ui, layout.board.cell(advice));
        }
        let counted = self.solver.attempt().and_then(|it| counted(&self.solver.source, it));
        // What is counted at the end of a game is not on the board yet.
        let counted =
            counted.map(
                |(it, _, squares)| {
                    if it.measure == Measure::FinalDiscs { SquareSet::EMPTY } else { squares }
                },
            );
        let marks = match (&self.refutation, self.standing()) {
            (Some(refutation), _) => Some(refutation.marks()),
            _ if counted.is_some() => counted,
            (None, Standing::Slipped(verdict)) => verdict.reason().map(|reason| reason.at_once),
            (None, Standing::Strayed(answer)) => answer.square().map(SquareSet::from),
            (None, _) => None,
        };
        if let Some(mistake) = self.solver.source.mistake().filter(|_| scene.invites_move) {
            contrast(ui, layout.board, [mistake.played.played.square(), None]);
        }
        mark(ui, layout.board, marks.unwrap_or_default());
        let color = self.solver.attempt().map_or(Color::Black, Attempt::player);
        layout.show_cards(ui, context.preferences, scene, color);
        chosen.filter(|_| scene.invites_move)
    }

    fn show_buttons(&self, ui: &mut Ui, layout: &Exercise) -> Option<Command> {
        let standing = self.standing();
        let has_slipped = matches!(standing, Standing::Slipped(_) | Standing::Strayed(_));
        let has_moved = self.solver.attempt().is_some_and(|it| !it.game().moves().is_empty());
        let button = |key| Button::new(ui.language.text(key));
        let first = match standing {
            _ if self.solver.has_failed() => (button("coach.retry"), Command::Retry),
            Standing::Slipped(_) => (button("coach.why"), Command::ShowWhy),
            _ => (
                button("game.hint").enabled(matches!(standing, Standing::ToPlay(_))),
                Command::Hint,
            ),
        };
        let again = button("coach.again").enabled(has_moved).lit(has_slipped);
        let next = button(match self.solver.first_try() {
            None => "coach.skip",
            Some(_) if self.solver.source.is_last() => "coach.done",
            Some(_) => "coach.next",
        });
        let next = next.enabled(self.solver.attempt().is_some()).lit(standing == Standing::Solved);
        let buttons = [first, (again, Command::Again), (next, Command::Next)];
        layout.show_buttons(ui, buttons)
    }

    /// Once a try has ended, Enter does what the lit button does.
    fn shortcut(&self, key: Key, board_has_focus: bool) -> Option<Command> {
        let is_enter = key == Key::Enter && board_has_focus;
        match (key, self.standing()) {
            (Key::Char('t' | 'T'), Standing::ToPlay(_)) => Some(Command::Hint),
            (Key::Char('w' | 'W'), Standing::Slipped(_)) => Some(Command::ShowWhy),
            (_, Standing::Slipped(_) | Standing::Strayed(_)) if is_enter => Some(Command::Again),
            (_, Standing::Solved) if is_enter => Some(Command::Next),
            _ => None,
        }
    }
}

impl Screen for Solving {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        match command {
            Command::Play(square) => self.play(square.into(), context, shell),
            Command::Leave => self.leave(context, shell),
            Command::Hint => {
                record(self.solver.take_hint(), shell);
                self.shows_hint = true;
            }
            Command::ShowWhy => {
                self.refutation = self.refute(context.now.seconds);
                self.board.animate(None, context.now.seconds, context.preferences.pace);
            }
            Command::Again => {
                self.solver.restart();
                (self.shows_hint, self.refutation) = (false, None);
                self.board.animate(None, context.now.seconds, context.preferences.pace);
            }
            Command::Next => {
                record(self.solver.skip(), shell);
                shell.go_on_with(Command::MoveOn);
            }
            Command::MoveOn => self.move_on(context, shell),
            Command::Speak => self.speak(context, shell),
            Command::Retry => self.solver.retry(),
        }
    }

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.solver.work(context.engine);
        if let Some(refutation) = &mut self.refutation {
            refutation.update(&mut self.board, context, shell);
        }
        let outcome = self.solver.settle();
        match self.standing() {
            Standing::Follows(played) if context.now.seconds >= self.ready_at => {
                self.play(played, context, shell)
            }
            Standing::Follows(_) => shell.wake_at(self.ready_at),
            Standing::Unsound => shell.go_on_with(Command::MoveOn),
            Standing::Solved if outcome.is_some() => context.narrator.play(&Effect::Success),
            _ if outcome.is_some() => context.narrator.play(&Effect::Failure),
            _ => {}
        }
        record(outcome, shell);
        shell.go_on_with(Command::Speak);
        self.solver.run().into_iter().for_each(|run| self.keep_time(run, context, shell));
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let left = ui.title_bar(&self.title(context)).then_some(Command::Leave);
        let layout = Exercise::layout(ui);
        let board_has_focus = ui.has_focus(layout.board.0);
        let typed = ui.take_key(|key| self.shortcut(key, board_has_focus));
        let played = self.show_board(ui, context, &layout).map(Command::Play);
        let mood = match self.standing() {
            Standing::Solved => Mood::Pleased,
            Standing::Slipped(_) | Standing::Strayed(_) => Mood::Worried,
            Standing::Waiting | Standing::Follows(_) => Mood::Thinking,
            Standing::ToPlay(_) | Standing::Unsound => Mood::Calm,
        };
        layout.show_coach(ui, context, mood, &self.words(context));
        let worked = self.show_buttons(ui, &layout).or(typed);
        worked.inspect(|_| ui.focus_on(layout.board.0)).or(played).or(left)
    }
}
