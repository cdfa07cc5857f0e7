//! One puzzle on the board, with the coach defending.

use super::remarks::{applause, prompt, slip, tally};
use super::source::Source;
use crate::audio::Effect;
use crate::coach::SOLVED_TO_PASS;
use crate::coach::puzzle::{Attempt, Standing};
use crate::coach::review::Review;
use crate::engine::{Color, Move, Position, Square, SquareSet};
use crate::jobs::Job;
use crate::records::PlayerId;
use crate::screens::board::{BoardView, Scene, draw_hint};
use crate::screens::coach::demonstration::{Demonstration, SEQUEL_PLIES, seen_at};
use crate::screens::coach::exercise::Exercise;
use crate::screens::coach::stage::{mark, panel, perform, show_words};
use crate::screens::coach::voice::CoachVoice;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{CoachContext, JobChain};
use crate::table::Played;
use crate::workbench::{Button, Key, Ui};

#[derive(Clone, Copy)]
pub enum Command {
    Play(Square),
    Leave,
    Hint,
    ShowWhy,
    Again,
    Next,
    Retry,
}

pub struct Solving {
    player: PlayerId,
    source: Source,
    /// `None` while the engine makes the puzzle.
    attempt: Option<Attempt>,
    /// Whether the first try succeeded, once that is settled.
    first_try: Option<bool>,
    /// This try has had its fanfare or its groan.
    has_ended: bool,
    shows_hint: bool,
    /// When the last move has been seen, so that the coach may answer or pass.
    ready_at: f64,
    refutation: Option<Demonstration>,
    jobs: JobChain,
    board: BoardView,
    voice: CoachVoice,
}

impl Solving {
    pub fn new(player: PlayerId, source: Source) -> Solving {
        Solving {
            player,
            attempt: source.attempt(),
            source,
            first_try: None,
            has_ended: false,
            shows_hint: false,
            ready_at: 0.0,
            refutation: None,
            jobs: JobChain::default(),
            board: BoardView::default(),
            voice: CoachVoice::default(),
        }
    }

    /// The costliest mistakes that `color` made, one by one. `None` if there were none.
    pub fn of_mistakes(player: PlayerId, review: &Review, color: Color) -> Option<Solving> {
        Some(Solving::new(player, Source::mistakes(review, color)?))
    }

    fn standing(&self) -> Standing<'_> {
        self.attempt.as_ref().map_or(Standing::Waiting, Attempt::standing)
    }

    fn play(&mut self, played: Move, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let Some(attempt) = &mut self.attempt else { return };
        let before = attempt.game().position();
        if attempt.play(played).is_err() {
            return context.narrator.play(&Effect::Buzz);
        }
        let played = Played::of(before, played);
        self.ready_at = seen_at(played, context.now.seconds, context.preferences.pace);
        self.shows_hint = false;
        context.narrator.position_changed();
        perform(played, &mut self.board, context, shell);
        shell.animate();
    }

    fn note_try(&mut self, is_solved: bool, context: &mut CoachContext) {
        let Some(attempt) = &self.attempt else { return };
        let (is_first, now) = (self.first_try.is_none(), context.now);
        context.store.update_practice(self.player, |practice| {
            self.source.note_try(practice, attempt, is_first, is_solved, now)
        });
        self.first_try.get_or_insert(is_solved);
    }

    fn end_try(&mut self, is_solved: bool, context: &mut CoachContext) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        context.narrator.play(if is_solved { &Effect::Success } else { &Effect::Failure });
        self.note_try(is_solved, context);
    }

    /// Whether this very puzzle completed its grade.
    fn has_passed_grade(&self, context: &CoachContext) -> bool {
        let Source::Graded(grade, _) = self.source else { return false };
        let solved = context.store.practice(self.player).progress(grade).solved;
        self.first_try == Some(true) && solved == SOLVED_TO_PASS
    }

    /// Best play by both sides after the slip: to the bitter end if it cost a win, and otherwise
    /// until its flaw is plain.
    fn refute(&self, now: f64) -> Option<Demonstration> {
        let Standing::Slipped(verdict) = self.standing() else { return None };
        let (line, reason) = (&verdict.played.line, verdict.reason());
        let (plies, marks) = match reason {
            _ if verdict.throws_away_win() => (line.len(), reason.map(|reason| reason.at_once)),
            Some(reason) => (reason.plies.max(1), Some(reason.squares)),
            None => (SEQUEL_PLIES.min(line.len()), None),
        };
        let game = self.attempt.as_ref()?.game().clone();
        Some(Demonstration::new(game, &line[1..plies], marks.unwrap_or_default(), now))
    }

    fn leave(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.voice.hush(context);
        shell.close();
    }

    fn move_on(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.leave(context, shell);
        let practice = context.store.practice(self.player);
        match self.source.successor(&practice, self.has_passed_grade(context), context.now) {
            Some(next) => shell.open(Solving::new(self.player, next)),
            None => tally(&self.source, &practice, shell.language)
                .into_iter()
                .for_each(|it| shell.mention(it)),
        }
    }

    fn words(&self, context: &CoachContext) -> String {
        let language = context.preferences.language;
        let Some(attempt) = self.attempt.as_ref().filter(|_| !self.jobs.has_failed()) else {
            let key = if self.jobs.has_failed() { "coach.no-engine" } else { "puzzle.making" };
            return language.text(key).to_owned();
        };
        match attempt.standing() {
            Standing::Slipped(verdict) => slip(&verdict, context.preferences),
            Standing::Strayed(answer) => language.format("puzzle.strayed", &[("move", &answer)]),
            Standing::ToPlay(advice) if self.shows_hint => {
                language.format("puzzle.hint", &[("move", &advice)])
            }
            Standing::Solved if self.has_passed_grade(context) => {
                language.text("puzzle.passed").to_owned()
            }
            Standing::Solved => {
                applause(&self.source, attempt, self.first_try != Some(false), context.preferences)
            }
            _ => prompt(&self.source, attempt, context.preferences),
        }
    }

    fn scene(&self, context: &CoachContext) -> Scene {
        let game = self.refutation.as_ref().map(Demonstration::game);
        let scene = match game.or(self.attempt.as_ref().map(Attempt::game)) {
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
        let marks = match (&self.refutation, self.standing()) {
            (Some(refutation), _) => Some(refutation.marks()),
            (None, Standing::Slipped(verdict)) => verdict.reason().map(|reason| reason.at_once),
            (None, Standing::Strayed(answer)) => answer.square().map(SquareSet::from),
            (None, _) => None,
        };
        mark(ui, layout.board, marks.unwrap_or_default());
        let color = self.attempt.as_ref().map_or(Color::Black, Attempt::player);
        layout.show_cards(ui, context.preferences, scene, color);
        chosen.filter(|_| scene.invites_move)
    }

    fn show_buttons(&self, ui: &mut Ui, layout: &Exercise) -> Option<Command> {
        let standing = self.standing();
        let has_slipped = matches!(standing, Standing::Slipped(_) | Standing::Strayed(_));
        let has_moved = self.attempt.as_ref().is_some_and(|it| !it.game().moves().is_empty());
        let button = |key| Button::new(ui.language.text(key));
        let first = match standing {
            _ if self.jobs.has_failed() => (button("coach.retry"), Command::Retry),
            Standing::Slipped(_) => (button("coach.why"), Command::ShowWhy),
            _ => (
                button("game.hint").enabled(matches!(standing, Standing::ToPlay(_))),
                Command::Hint,
            ),
        };
        let again = button("coach.again").enabled(has_moved).lit(has_slipped);
        let next = button(match self.first_try {
            None => "coach.skip",
            Some(_) if self.source.is_last() => "coach.done",
            Some(_) => "coach.next",
        });
        let next = next.enabled(self.attempt.is_some()).lit(standing == Standing::Solved);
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
                self.note_try(false, context);
                self.shows_hint = true;
            }
            Command::ShowWhy => {
                self.refutation = self.refute(context.now.seconds);
                self.board.animate(None, context.now.seconds, context.preferences.pace);
            }
            Command::Again => {
                self.attempt.iter_mut().for_each(Attempt::restart);
                (self.has_ended, self.shows_hint, self.refutation) = (false, false, None);
                self.board.animate(None, context.now.seconds, context.preferences.pace);
            }
            Command::Next => {
                // A puzzle that is skipped counts as missed, and so comes back.
                if self.first_try.is_none() {
                    self.note_try(false, context);
                }
                self.move_on(context, shell);
            }
            Command::Retry => self.jobs.start_over(),
        }
    }

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        for report in self.jobs.take_reports() {
            match &mut self.attempt {
                Some(attempt) => attempt.notebook.hear(&report),
                None => self.attempt = self.source.attempt_from(report),
            }
        }
        if let Some(refutation) = &mut self.refutation {
            refutation.update(&mut self.board, context, shell);
        }
        match self.standing() {
            Standing::Follows(played) if context.now.seconds >= self.ready_at => {
                self.play(played, context, shell)
            }
            Standing::Follows(_) => shell.wake_at(self.ready_at),
            Standing::Slipped(_) | Standing::Strayed(_) => self.end_try(false, context),
            Standing::Solved => self.end_try(true, context),
            Standing::Unsound => {
                if let Source::Drill(puzzle) = &self.source {
                    context.store.update_practice(self.player, |it| it.remove_drill(puzzle));
                }
                return self.move_on(context, shell);
            }
            Standing::Waiting | Standing::ToPlay(_) => {}
        }
        self.jobs.go_on(context.engine, || match &self.attempt {
            Some(attempt) => Some(Job::Answer(attempt.open_questions())),
            None => self.source.job(),
        });
        let words = self.words(context);
        let is_fresh = self.attempt.as_ref().is_some_and(|it| it.game().moves().is_empty());
        if is_fresh || self.has_ended || self.shows_hint {
            self.voice.speak(context, &words);
        } else if self.jobs.has_failed() || matches!(self.source, Source::Opening(..)) {
            self.voice.announce(shell, &words);
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let left = ui.title_bar(&self.source.title(ui.language)).then_some(Command::Leave);
        let layout = Exercise::layout(ui);
        let board_has_focus = ui.has_focus(layout.board.0);
        let typed = ui.take_key(|key| self.shortcut(key, board_has_focus));
        let played = self.show_board(ui, context, &layout).map(Command::Play);
        let room = panel(ui, layout.words);
        show_words(ui, context, room, &self.words(context));
        let worked = self.show_buttons(ui, &layout).or(typed);
        worked.inspect(|_| ui.focus_on(layout.board.0)).or(played).or(left)
    }
}
