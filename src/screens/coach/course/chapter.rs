//! A chapter's demonstration: the idea, a move that neglects it, and the move that heeds it.

use crate::coach::puzzle::{Example, Source};
use crate::coach::review::{Flaw, Idea};
use crate::engine::{Game, Move, SquareSet};
use crate::records::PlayerId;
use crate::screens::board::{BoardView, Scene};
use crate::screens::coach::demonstration::Demonstration;
use crate::screens::coach::exercise::Exercise;
use crate::screens::coach::puzzles::Solving;
use crate::screens::coach::stage::{mark, panel, show_words};
use crate::screens::coach::voice::CoachVoice;
use crate::screens::coach::words::{chapter_name, explanation, remedy};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{CoachContext, Preferences};
use crate::workbench::{Button, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Idea,
    Mistake,
    Remedy,
}

#[derive(Clone, Copy)]
pub enum Command {
    Turn(Page),
    Exercises,
    Leave,
}

pub struct Chapter {
    player: PlayerId,
    idea: Idea,
    page: Page,
    demonstration: Demonstration,
    board: BoardView,
    voice: CoachVoice,
}

impl Chapter {
    pub fn new(player: PlayerId, idea: Idea) -> Chapter {
        Chapter::at(player, idea, Page::Idea, 0.0)
    }

    fn at(player: PlayerId, idea: Idea, page: Page, now: f64) -> Chapter {
        let example = Example::demonstration(idea);
        let (line, marks) = match page {
            Page::Idea => (&example.best[..0], SquareSet::EMPTY),
            Page::Mistake => (&example.tempting[..example.reason.plies], example.reason.squares),
            Page::Remedy => (until_proved(example), example.best[0].square().into_iter().collect()),
        };
        let demonstration = Demonstration::new(Game::new(example.position), line, marks, now);
        let (board, voice) = Default::default();
        Chapter { player, idea, page, demonstration, board, voice }
    }

    fn words(&self, preferences: Preferences) -> String {
        let (language, example) = (preferences.language, Example::demonstration(self.idea));
        let (reason, mover) = (example.reason, example.position.to_move());
        let (opening, rest) = match self.page {
            Page::Idea => return language.text(&format!("idea.{}", self.idea.id())).to_owned(),
            Page::Mistake => ("course.suppose", explanation(reason, mover, preferences)),
            Page::Remedy => ("course.instead", remedy(reason, mover, example.best[0], preferences)),
        };
        let (color, played) = (preferences.color_name(mover), example.tempting[0]);
        format!("{} {rest}", language.format(opening, &[("color", &color), ("move", &played)]))
    }
}

/// The best line, as far as it takes to bear the words out.
fn until_proved(example: &Example) -> &[Move] {
    let (reason, line) = (example.reason, &example.best);
    let plies = match reason.flaw {
        Flaw::MissesCorner | Flaw::LeavesDiagonal | Flaw::SparesUnbalancedEdge => {
            line.iter().position(|it| it.square() == Some(reason.square)).map_or(1, |ply| ply + 1)
        }
        Flaw::LosesLastMove | Flaw::Miscounts => line.len(),
        _ => reason.plies,
    };
    &line[..plies.min(line.len())]
}

impl Screen for Chapter {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.voice.hush(context);
        match command {
            Command::Turn(page) => {
                *self = Chapter::at(self.player, self.idea, page, context.now.seconds)
            }
            Command::Exercises => {
                let index = context.store.practice(self.player).next_exercise(self.idea);
                shell.close();
                shell.open(Solving::new(self.player, Source::Exercise(self.idea, index)));
            }
            Command::Leave => shell.close(),
        }
    }

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.demonstration.update(&mut self.board, context, shell);
        let words = self.words(context.preferences);
        self.voice.speak(context, &words);
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let (language, preferences) = (ui.language, context.preferences);
        let left = ui.title_bar(chapter_name(self.idea, language)).then_some(Command::Leave);
        let layout = Exercise::layout(ui);
        let game = self.demonstration.game();
        let shows_legal_moves = self.page == Page::Idea;
        let scene = Scene { takes_input: true, shows_legal_moves, ..Scene::after(game) };
        let is_board_worked = self.board.show(ui, preferences, layout.board, scene).is_some();
        mark(ui, layout.board, self.demonstration.marks());
        layout.show_cards(ui, preferences, scene, game.start().to_move());
        let room = panel(ui, layout.words);
        show_words(ui, context, room, &self.words(preferences));

        let (back, onward, on) = match self.page {
            Page::Idea => (Page::Idea, "coach.next", Command::Turn(Page::Mistake)),
            Page::Mistake => (Page::Idea, "coach.next", Command::Turn(Page::Remedy)),
            Page::Remedy => (Page::Mistake, "course.exercises", Command::Exercises),
        };
        let button = |key| Button::new(language.text(key)).enabled(self.page != Page::Idea);
        let buttons = [
            (button("lesson.previous"), Command::Turn(back)),
            (button("course.again"), Command::Turn(self.page)),
            (Button::primary(language.text(onward)), on),
        ];
        layout.show_buttons(ui, buttons).or(is_board_worked.then_some(on)).or(left)
    }
}
