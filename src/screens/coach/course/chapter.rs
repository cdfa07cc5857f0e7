//! A chapter's demonstration: the idea, a count after each of two moves, and what comes of the worse.

use crate::coach::puzzle::{Example, Source};
use crate::coach::review::Idea;
use crate::engine::{Game, SquareSet};
use crate::narrator::Mood;
use crate::records::PlayerId;
use crate::screens::board::{BoardView, Scene};
use crate::screens::coach::demonstration::Demonstration;
use crate::screens::coach::exercise::Exercise;
use crate::screens::coach::puzzles::Solving;
use crate::screens::coach::stage::{contrast, mark};
use crate::screens::coach::voice::CoachVoice;
use crate::screens::coach::words::{Words, chapter_name, counts};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{CoachContext, Preferences};
use crate::text::Language;
use crate::workbench::{Button, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    /// By its index among the idea's paragraphs.
    Idea(usize),
    Question,
    CountWorse,
    CountBetter,
    Consequence,
}

#[derive(Clone, Copy)]
pub enum Command {
    /// To the page with this index. The exercises follow the last.
    Turn(usize),
    Leave,
}

pub struct Chapter {
    player: PlayerId,
    idea: Idea,
    index: usize,
    demonstration: Demonstration,
    board: BoardView,
    voice: CoachVoice,
}

fn paragraphs(idea: Idea, language: Language) -> &'static [String] {
    language.variants(&format!("idea.{}", idea.id()))
}

impl Chapter {
    pub fn new(player: PlayerId, idea: Idea) -> Chapter {
        let game = Game::new(Example::demonstration(idea).position);
        let demonstration = Demonstration::new(game, &[], SquareSet::EMPTY, 0.0);
        let (board, voice) = Default::default();
        Chapter { player, idea, index: 0, demonstration, board, voice }
    }

    fn page(&self, index: usize, language: Language) -> Option<Page> {
        let ideas = (0..paragraphs(self.idea, language).len()).map(Page::Idea);
        ideas
            .chain([Page::Question, Page::CountWorse, Page::CountBetter, Page::Consequence])
            .nth(index)
    }

    fn demonstration(&self, page: Page, now: f64) -> Demonstration {
        let example = Example::demonstration(self.idea);
        let (position, measure, [worse, better]) =
            (example.position, example.measure, example.squares());
        let counting = |square| (measure.line(position, square), measure.squares(position, square));
        let (line, marks) = match (page, example.reason()) {
            (Page::CountWorse, _) => counting(worse),
            (Page::CountBetter, _) => counting(better),
            (Page::Consequence, Some(reason)) => {
                (example.tempting[..reason.plies].to_vec(), reason.squares)
            }
            _ => Default::default(),
        };
        Demonstration::new(Game::new(position), &line, marks, now)
    }

    fn words(&self, preferences: Preferences) -> String {
        let (language, example) = (preferences.language, Example::demonstration(self.idea));
        let (mover, [worse, better]) = (example.position.to_move(), example.squares());
        let words = Words::to(mover, preferences);
        let say = |key| {
            words.fill(
                key,
                mover,
                &[("color", &words.names[mover]), ("move", &worse), ("best", &better)],
            )
        };
        let sentences = match self.page(self.index, language) {
            Some(Page::Idea(index)) => return paragraphs(self.idea, language)[index].clone(),
            Some(Page::Question) => [say("course.you-are"), say("course.which")],
            Some(Page::CountWorse) => return counts(example, &[worse], language),
            Some(Page::CountBetter) => {
                return counts(example, &[worse, better], language) + "\n" + &say("course.so");
            }
            _ => [
                say("course.suppose"),
                example.reason().map(|it| words.explanation(it, mover)).unwrap_or_default(),
            ],
        };
        sentences.join(" ")
    }
}

impl Screen for Chapter {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.voice.hush(context);
        let Command::Turn(index) = command else { return shell.close() };
        match self.page(index, shell.language) {
            Some(page) => {
                self.demonstration = self.demonstration(page, context.now.seconds);
                (self.index, self.board) = (index, BoardView::default());
            }
            None => {
                let index = context.store.practice(self.player).next_exercise(self.idea);
                shell.close();
                shell.open(Solving::new(self.player, Source::Exercise(self.idea, index)));
            }
        }
    }

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.demonstration.update(&mut self.board, context, shell);
        self.voice.speak(context, &self.words(context.preferences));
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let (language, preferences, index) = (ui.language, context.preferences, self.index);
        let left = ui.title_bar(chapter_name(self.idea, language)).then_some(Command::Leave);
        let (layout, page, game) =
            (Exercise::layout(ui), self.page(index, language), self.demonstration.game());
        let shows_legal_moves = matches!(page, Some(Page::Idea(_)));
        let scene = Scene { takes_input: true, shows_legal_moves, ..Scene::after(game) };
        let chosen = self.board.show(ui, preferences, layout.board, scene);
        let candidates = Example::demonstration(self.idea).squares();
        let (marks, mood) = match page {
            Some(Page::Question) => (candidates.into_iter().collect(), Mood::Thinking),
            Some(Page::CountBetter) => (self.demonstration.marks(), Mood::Pleased),
            Some(Page::Consequence) => (self.demonstration.marks(), Mood::Worried),
            _ => (self.demonstration.marks(), Mood::Calm),
        };
        mark(ui, layout.board, marks);
        match page {
            Some(Page::CountWorse) => contrast(ui, layout.board, [Some(candidates[0]), None]),
            Some(Page::CountBetter) => contrast(ui, layout.board, candidates.map(Some)),
            _ => {}
        }
        layout.show_cards(ui, preferences, scene, game.start().to_move());
        layout.show_coach(ui, context, mood, &self.words(preferences));

        let onward =
            if page == Some(Page::Consequence) { "course.exercises" } else { "coach.next" };
        let (button, on) = (|key| Button::new(language.text(key)), Command::Turn(index + 1));
        let buttons = [
            (button("lesson.previous").enabled(index > 0), Command::Turn(index.saturating_sub(1))),
            (button("course.again"), Command::Turn(index)),
            (Button::primary(language.text(onward)), on),
        ];
        // The better square answers the question, and must not be shown as the worse.
        let is_answer = |square| page == Some(Page::Question) && square == candidates[1];
        let worked = chosen.map(|it| if is_answer(it) { Command::Turn(index + 2) } else { on });
        layout.show_buttons(ui, buttons).or(worked).or(left)
    }
}
