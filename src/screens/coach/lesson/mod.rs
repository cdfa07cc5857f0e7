//! The first lesson: eight small boards, from enclosing a disc to mobility. It needs no engine.

mod course;

use course::{Course, PUPIL, Stage};

use super::demonstration::seen_at;
use super::stage::{Exercise, Mouth, mark, panel, show_words};
use super::words::last_move;
use crate::engine::{IllegalMove, Move};
use crate::screens::board::{BoardView, Scene};
use crate::screens::{Desk, Screen};
use crate::voice::Effect;
use crate::workbench::{Button, Key, Ui};

#[derive(Clone, Copy)]
enum Command {
    Play(Move),
    /// To the board with this index, afresh. After the last, the lesson ends.
    Turn(usize),
}

pub struct Lesson {
    course: Course,
    /// Why the rules refused the last try.
    refusal: Option<IllegalMove>,
    reply_at: f64,
    board: BoardView,
    mouth: Mouth,
}

impl Lesson {
    pub fn open(desk: &mut Desk) {
        desk.change_settings(|settings| settings.lesson_offered = true);
        desk.open(Lesson::at(0));
    }

    fn at(index: usize) -> Lesson {
        let (board, mouth) = Default::default();
        Lesson { course: Course::at(index), refusal: None, reply_at: 0.0, board, mouth }
    }

    fn obey(&mut self, command: Command, desk: &mut Desk) {
        if self.refusal.is_some() {
            desk.toast.take_down();
        }
        match command {
            Command::Play(played) => self.play(played, desk),
            Command::Turn(Course::LENGTH) => leave(desk),
            Command::Turn(index) => *self = Lesson::at(index),
        }
    }

    fn play(&mut self, played: Move, desk: &mut Desk) {
        self.reply_at = seen_at(self.course.game(), played, desk);
        self.refusal = self.course.play(played).err();
        match self.refusal {
            Some(refusal) => {
                desk.narrator.play(&Effect::Buzz);
                desk.mention(desk.language().text(match refusal {
                    IllegalMove::Occupied => "lesson.taken",
                    IllegalMove::NeedlessPass => "lesson.no-passing",
                    _ => "lesson.encloses-nothing",
                }));
            }
            None => desk.announce(last_move(self.course.game(), desk)),
        }
    }

    fn words(&self, desk: &Desk) -> String {
        let replies = self.course.game().position().legal_moves().len();
        let values = [("color", &desk.color_name(PUPIL) as _), ("replies", &replies as _)];
        desk.language().format(&self.course.key(), &values)
    }

    /// What the lit button does, and with it Enter or a click on the board.
    fn way_on(&self) -> Option<Command> {
        match self.course.stage() {
            Stage::Wrong => Some(Command::Turn(self.course.index())),
            Stage::Right => Some(Command::Turn(self.course.index() + 1)),
            Stage::Asking | Stage::Replying => None,
        }
    }

    fn show_board(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Exercise) -> Option<Command> {
        let is_asking = self.course.stage() == Stage::Asking;
        let scene =
            Scene { invites_move: is_asking, ..Scene::after(self.course.game()).inviting(true) };
        let chosen = self.board.show(ui, desk, layout.board, scene);
        mark(ui, layout.board, self.course.marks());
        layout.show_cards(ui, desk, scene, PUPIL);
        match chosen? {
            square if is_asking => Some(Command::Play(square.into())),
            _ => self.way_on().filter(|_| !self.board.is_moving()),
        }
    }

    fn show_buttons(&self, ui: &mut Ui, layout: &Exercise) -> Option<Command> {
        let (index, stage) = (self.course.index(), self.course.stage());
        let button = |key| Button::new(ui.language.text(key));
        let must_pass = self.course.game().position().must_pass();
        let middle = match stage {
            Stage::Asking => (button("game.pass").lit(must_pass), Command::Play(Move::Pass)),
            _ => (button("coach.again").lit(stage == Stage::Wrong), Command::Turn(index)),
        };
        let onward = button(match stage {
            _ if index + 1 == Course::LENGTH => "coach.done",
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
    fn is_window(&self) -> bool {
        false
    }

    fn update(&mut self, desk: &mut Desk) {
        if self.course.reply().is_some() && desk.now.seconds < self.reply_at {
            desk.wake_at(self.reply_at);
        } else if self.course.reply().is_some() {
            self.course.make_reply();
            desk.announce(last_move(self.course.game(), desk));
        }
        let words = self.words(desk);
        self.mouth.speak(desk, &words);
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let values = [("number", &(self.course.index() + 1) as _), ("all", &Course::LENGTH as _)];
        if ui.title_bar(&ui.language.format("lesson.title", &values)) {
            leave(desk);
        }
        let layout = Exercise::layout(ui);
        let played = self.show_board(ui, desk, &layout);
        let room = panel(ui, layout.words);
        show_words(ui, desk, room, &self.words(desk));
        let worked = self.show_buttons(ui, &layout);
        let passed = self.course.stage() == Stage::Asking && ui.key(Key::Char('p'));
        if let Some(command) = played.or(worked).or(passed.then_some(Command::Play(Move::Pass))) {
            self.obey(command, desk);
            ui.focus_on(layout.board.0);
        }
    }
}

fn leave(desk: &mut Desk) {
    desk.narrator.hush();
    desk.close();
}
