//! The first lesson: eight small boards, from enclosing a disc to mobility. It needs no engine.

use super::demonstration::seen_at;
use super::exercise::Exercise;
use super::stage::{mark, perform};
use super::voice::CoachVoice;
use crate::audio::Effect;
use crate::coach::first_lesson::{FirstLesson, PUPIL, Stage};
use crate::engine::{IllegalMove, Move};
use crate::narrator::Mood;
use crate::records::Settings;
use crate::screens::board::{BoardView, Scene};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{self, CoachContext, Preferences};
use crate::table::Played;
use crate::workbench::{Button, Key, Ui};

#[derive(Clone, Copy)]
pub enum Command {
    Play(Move),
    /// To the board with this index, afresh. After the last, the lesson ends.
    Turn(usize),
}

pub struct Lesson {
    progress: FirstLesson,
    /// Why the rules refused the last try.
    refusal: Option<IllegalMove>,
    reply_at: f64,
    board: BoardView,
    voice: CoachVoice,
}

impl Default for Lesson {
    fn default() -> Lesson {
        Lesson::at(0)
    }
}

impl Lesson {
    fn at(index: usize) -> Lesson {
        let (board, voice) = Default::default();
        Lesson { progress: FirstLesson::at(index), refusal: None, reply_at: 0.0, board, voice }
    }

    fn play(&mut self, played: Move, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let before = self.progress.game().position();
        self.refusal = self.progress.play(played).err();
        match self.refusal {
            Some(refusal) => {
                context.narrator.play(&Effect::Buzz);
                shell.mention(shell.language.text(match refusal {
                    IllegalMove::Occupied => "lesson.taken",
                    IllegalMove::NeedlessPass => "lesson.no-passing",
                    _ => "lesson.encloses-nothing",
                }));
            }
            None => {
                let played = Played::of(before, played);
                self.reply_at = seen_at(played, shell.now.seconds, context.preferences.pace);
                perform(played, &mut self.board, context, shell);
            }
        }
    }

    fn words(&self, preferences: Preferences) -> String {
        let replies = self.progress.game().position().legal_moves().len();
        let values = [("color", &preferences.color_name(PUPIL) as _), ("replies", &replies as _)];
        preferences.language.format(&self.progress.key(), &values)
    }

    /// What the lit button does, and with it Enter or a click on the board.
    fn way_on(&self) -> Option<Command> {
        match self.progress.stage() {
            Stage::Wrong => Some(Command::Turn(self.progress.index())),
            Stage::Right => Some(Command::Turn(self.progress.index() + 1)),
            Stage::Asking | Stage::Replying => None,
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        context: &CoachContext,
        layout: &Exercise,
    ) -> Option<Command> {
        let is_asking = self.progress.stage() == Stage::Asking;
        let scene =
            Scene { invites_move: is_asking, ..Scene::after(self.progress.game()).inviting(true) };
        let chosen = self.board.show(ui, context.preferences, layout.board, scene);
        mark(ui, layout.board, self.progress.marks());
        layout.show_cards(ui, context.preferences, scene, PUPIL);
        match chosen? {
            square if is_asking => Some(Command::Play(square.into())),
            _ => self.way_on().filter(|_| !self.board.is_moving()),
        }
    }

    fn show_buttons(&self, ui: &mut Ui, layout: &Exercise) -> Option<Command> {
        let (index, stage) = (self.progress.index(), self.progress.stage());
        let button = |key| Button::new(ui.language.text(key));
        let must_pass = self.progress.game().position().must_pass();
        let middle = match stage {
            Stage::Asking => (button("game.pass").lit(must_pass), Command::Play(Move::Pass)),
            _ => (button("coach.again").lit(stage == Stage::Wrong), Command::Turn(index)),
        };
        let onward = button(match stage {
            _ if index + 1 == FirstLesson::LENGTH => "coach.done",
            Stage::Right => "coach.next",
            _ => "coach.skip",
        });
        let buttons = [
            (button("lesson.previous").enabled(index > 0), Command::Turn(index.saturating_sub(1))),
            middle,
            (onward.lit(stage == Stage::Right), Command::Turn(index + 1)),
        ];
        layout.show_buttons(ui, buttons)
    }
}

impl Screen for Lesson {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        if self.refusal.is_some() {
            shell.take_note_down();
        }
        match command {
            Command::Play(played) => self.play(played, context, shell),
            Command::Turn(FirstLesson::LENGTH) => {
                self.voice.hush(context);
                shell.close();
            }
            Command::Turn(index) => *self = Lesson::at(index),
        }
    }

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let settings = context.preferences.settings;
        if !settings.lesson_offered {
            let settings = Settings { lesson_offered: true, ..settings };
            shell.send(session::Command::ChangeSettings(settings));
        }
        if self.progress.reply().is_some() && shell.now.seconds < self.reply_at {
            shell.wake_at(self.reply_at);
        } else if self.progress.reply().is_some() {
            self.progress.make_reply();
            if let Some(played) = Played::all_of(self.progress.game()).last() {
                perform(played, &mut self.board, context, shell);
            }
        }
        let words = self.words(context.preferences);
        self.voice.speak(context, &words);
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let values =
            [("number", &(self.progress.index() + 1) as _), ("all", &FirstLesson::LENGTH as _)];
        let is_left = ui.title_bar(&ui.language.format("lesson.title", &values));
        let layout = Exercise::layout(ui);
        let played = self.show_board(ui, context, &layout);
        let mood = match self.progress.stage() {
            Stage::Right => Mood::Pleased,
            Stage::Wrong => Mood::Worried,
            Stage::Asking | Stage::Replying => Mood::Calm,
        };
        layout.show_coach(ui, context, mood, &self.words(context.preferences));
        let worked = self.show_buttons(ui, &layout);
        let passed = self.progress.stage() == Stage::Asking && ui.key(Key::Char('p'));
        let command = played.or(worked).or(passed.then_some(Command::Play(Move::Pass)));
        command
            .inspect(|_| ui.focus_on(layout.board.0))
            .or(is_left.then_some(Command::Turn(FirstLesson::LENGTH)))
    }
}
