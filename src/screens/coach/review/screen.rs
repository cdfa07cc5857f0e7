//! The review as a screen.

use super::evidence;
use super::pages::{Page, Pages, View};
use crate::coach::puzzle::Source;
use crate::coach::review::{Notebook, Review};
use crate::engine::{ByColor, Color, Game, SquareSet};
use crate::narrator::Mood;
use crate::records::preparation::Exit;
use crate::records::{PlayerId, Seat, StoredGame};
use crate::screens::board::{BoardView, Scene};
use crate::screens::coach::course::Chapter;
use crate::screens::coach::demonstration::Demonstration;
use crate::screens::coach::exercise::Exercise;
use crate::screens::coach::puzzles::Solving;
use crate::screens::coach::stage::{contrast, mark};
use crate::screens::coach::voice::CoachVoice;
use crate::screens::coach::words::Words;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::coach::{Tutorial, drills_of};
use crate::session::{self, CoachContext, Preferences};
use crate::workbench::{Button, Key, Ui};

/// Who played the game.
pub struct Pupils {
    pub names: ByColor<String>,
    /// If it is one from the history.
    pub own: Option<StoredGame>,
    /// The side to advise, if that is known.
    pub side: Option<Color>,
}

/// What the review hands back when it is left.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewEnd {
    pub side: Option<Color>,
    pub notebook: Notebook,
    /// After how many discs the analysis is wanted, if it is.
    pub analysis_at: Option<usize>,
}

pub struct ReviewScreen {
    game: Game,
    pupils: Pupils,
    tutorial: Tutorial,
    exit: Option<Exit>,
    /// Among the pages, once there are any.
    index: usize,
    /// Whether the keyboard has been put on Next, which is ghosted until there are pages.
    has_focused: bool,
    demonstration: Demonstration,
    board: BoardView,
    voice: CoachVoice,
    reply_to: ReplyTo<ReviewEnd>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Side(Color),
    Turn(usize),
    Practise,
    Chapter,
    Analysis,
    Retry,
    Leave,
}

impl ReviewScreen {
    /// `review` is of `game`, and may know some of it already.
    pub fn new(
        game: Game,
        review: Review,
        pupils: Pupils,
        reply_to: ReplyTo<ReviewEnd>,
    ) -> ReviewScreen {
        let demonstration = Demonstration::new(game.clone(), &[], SquareSet::EMPTY, 0.0);
        let (tutorial, (board, voice)) = (Tutorial::new(review, pupils.side), Default::default());
        ReviewScreen {
            game,
            pupils,
            tutorial,
            exit: None,
            index: 0,
            has_focused: false,
            demonstration,
            board,
            voice,
            reply_to,
        }
    }

    fn pages(&self) -> Option<(Pages<'_>, Page)> {
        let Tutorial { review, pupil, .. } = &self.tutorial;
        let pages = Pages {
            review,
            findings: self.tutorial.findings()?,
            pupil: (*pupil)?,
            exit: self.exit,
        };
        Some((pages, pages.all().nth(self.index)?))
    }

    fn addressing(&self, preferences: Preferences) -> Words {
        Words::new(self.tutorial.pupil, &self.pupils.names, preferences)
    }

    fn words(&self, preferences: Preferences) -> (String, Mood) {
        let (key, mood) = match self.pages() {
            Some((pages, page)) => {
                return (pages.words(page, &self.addressing(preferences)), pages.mood(page));
            }
            None if self.tutorial.pupil.is_none() => ("tutor.which-side", Mood::Calm),
            None if self.tutorial.has_failed() => ("coach.no-engine", Mood::Beaten),
            None => ("review.looking", Mood::Thinking),
        };
        (preferences.language.text(key).to_owned(), mood)
    }

    /// What is learnt goes to the pupil's record, or to that of whoever played last.
    fn player(&self, preferences: Preferences) -> PlayerId {
        match self.pupils.own.as_ref().zip(self.tutorial.pupil).map(|(own, it)| &own.seats[it]) {
            Some(&Seat::Player(player)) => player,
            _ => preferences.settings.setup.players[0],
        }
    }

    fn turn_to(&mut self, index: usize, now: f64) {
        (self.index, self.board) = (index, BoardView::default());
        let (game, (line, marks)) = match self.pages() {
            Some((pages, Page::Moment(index, view))) => {
                let (ply, verdict) = pages.moment(index);
                let showing = match view {
                    View::Choice => Default::default(),
                    View::Played => verdict.showings()[0],
                    View::Better => verdict.showings()[1],
                };
                (self.game.truncated(ply), showing)
            }
            Some((_, Page::Exit(exit))) => {
                let before = Game::along(self.game.start(), &self.game.path()[..exit.discs]);
                (before.expect("the game is legal"), Default::default())
            }
            _ => (self.game.clone(), Default::default()),
        };
        self.demonstration = Demonstration::new(game, line, marks, now);
    }

    fn leave(&mut self, wants_analysis: bool, shell: &mut Shell<Command>) {
        let discs = match self.pages() {
            Some((pages, Page::Moment(index, _))) => {
                pages.review.move_number(pages.moment(index).0) - 1
            }
            _ => self.game.path().len(),
        };
        let (side, notebook) = (self.tutorial.pupil, self.tutorial.review.notebook.clone());
        self.reply_to.send(ReviewEnd {
            side,
            notebook,
            analysis_at: wants_analysis.then_some(discs),
        });
        shell.close();
    }

    /// Returns whether the board was worked, which turns the page.
    fn show_board(&mut self, ui: &mut Ui, preferences: Preferences, layout: &Exercise) -> bool {
        let (words, mut board) = (self.addressing(preferences), std::mem::take(&mut self.board));
        let (area, mut is_worked) = (layout.board, false);
        let mut scene = Scene { takes_input: true, ..Scene::after(self.demonstration.game()) };
        match self.pages() {
            Some((pages, Page::Lesson | Page::Advice)) => {
                let lesson = pages.findings.lesson.as_ref();
                match lesson.zip(evidence::position(lesson, &self.game)) {
                    Some((lesson, position)) => {
                        scene = Scene::still(position);
                        board.show(ui, preferences, area, scene);
                        evidence::show_squares(ui, area, pages, lesson);
                    }
                    None => evidence::show_curves(ui, area.frame(), pages, &words),
                }
            }
            page => {
                is_worked = board.show(ui, preferences, area, scene).is_some();
                mark(ui, area, self.demonstration.marks());
                match page {
                    Some((_, Page::Exit(Exit { played, prepared: None, .. }))) => {
                        mark(ui, area, played.into())
                    }
                    Some((_, Page::Exit(Exit { played, prepared, .. }))) => {
                        contrast(ui, area, [Some(played), prepared])
                    }
                    _ => {}
                }
                if let Some((pages, Page::Moment(index, view))) = page {
                    let (_, verdict) = pages.moment(index);
                    let signs = [(verdict.played, View::Better), (verdict.best, View::Played)];
                    contrast(
                        ui,
                        area,
                        signs.map(|(it, but)| it.played.square().filter(|_| view != but)),
                    );
                }
            }
        }
        self.board = board;
        let side = words.pupil.unwrap_or(Color::Black);
        let first =
            if words.pupil.is_some() { ui.language.text("coach.you") } else { &words.names[side] };
        layout.show_counts(ui, preferences, scene, side, [first, &words.names[!side]]);
        is_worked
    }

    fn show_buttons(
        &self,
        ui: &mut Ui,
        preferences: Preferences,
        layout: &Exercise,
    ) -> Option<Command> {
        let (language, index, names) =
            (ui.language, self.index, self.addressing(preferences).names);
        let (button, primary) =
            (|key| Button::new(language.text(key)), |key| Button::primary(language.text(key)));
        let back =
            (button("lesson.previous").enabled(index > 0), Command::Turn(index.saturating_sub(1)));
        let [middle, last] = match self.pages() {
            None if self.tutorial.pupil.is_none() => {
                Color::ALL.map(|it| (Button::new(&names[it]), Command::Side(it)))
            }
            None if self.tutorial.has_failed() => [back, (primary("coach.retry"), Command::Retry)],
            None => [back, (primary("coach.next").enabled(false), Command::Turn(0))],
            Some((pages, Page::Advice)) => {
                let practise = (button("course.learn"), Command::Practise);
                let onward = match pages.idea() {
                    Some(_) => (primary("course.chapter"), Command::Chapter),
                    None => (primary("coach.done"), Command::Leave),
                };
                [if pages.findings.moments.is_empty() { back } else { practise }, onward]
            }
            Some(_) => [back, (primary("coach.next"), Command::Turn(index + 1))],
        };
        layout.show_buttons(ui, [(button("study.analysis"), Command::Analysis), middle, last])
    }

    fn shortcut(&self, key: Key) -> Option<Command> {
        match (key, self.pages()) {
            (Key::Char('y' | 'Y'), _) => Some(Command::Analysis),
            (Key::Left, Some(_)) => self.index.checked_sub(1).map(Command::Turn),
            (Key::Right, Some((_, page))) if page != Page::Advice => {
                Some(Command::Turn(self.index + 1))
            }
            _ => None,
        }
    }
}

impl Screen for ReviewScreen {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.voice.hush(context);
        let (player, pages) = (self.player(context.preferences), self.pages().map(|it| it.0));
        match command {
            Command::Side(color) => self.tutorial.pupil = Some(color),
            Command::Turn(index) => self.turn_to(index, context.now.seconds),
            Command::Practise => {
                let source = pages.and_then(|it| Source::mistakes(it.review, it.pupil));
                source.into_iter().for_each(|source| shell.open(Solving::new(player, source)));
            }
            Command::Chapter => {
                let idea = pages.and_then(Pages::idea);
                idea.into_iter().for_each(|idea| shell.open(Chapter::new(player, idea)));
            }
            Command::Analysis => self.leave(true, shell),
            Command::Retry => self.tutorial.retry(),
            Command::Leave => self.leave(false, shell),
        }
    }

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        if let Some(pupil) = self.tutorial.pupil.filter(|_| self.tutorial.findings().is_none()) {
            let preparation = context.store.preparation(self.player(context.preferences));
            self.exit = preparation.repertoire(pupil).exit(&self.game, pupil);
        }
        if self.tutorial.work(context.engine)
            && let Some(own) = &self.pupils.own
        {
            shell.send(session::Command::Coach(drills_of(&self.tutorial.review, own)));
        }
        self.demonstration.update(&mut self.board, context, shell);
        match self.words(context.preferences) {
            (_, Mood::Thinking) => {}
            (words, _) => self.voice.speak(context, &words),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let preferences = context.preferences;
        let title =
            self.pages().map(|(pages, page)| pages.title(page, &self.addressing(preferences)));
        let left = ui.title_bar(title.as_deref().unwrap_or(ui.language.text("review.open")));
        let (layout, (words, mood)) = (Exercise::layout(ui), self.words(preferences));
        let typed = ui.take_key(|key| self.shortcut(key));
        if title.is_some() && !std::mem::replace(&mut self.has_focused, true) {
            layout.focus_on_way_on(ui);
        }
        let is_worked = self.show_board(ui, preferences, &layout);
        let typed = typed.or_else(|| self.shortcut(Key::Right).filter(|_| is_worked));
        layout.show_coach(ui, context, mood, &words);
        self.show_buttons(ui, preferences, &layout).or(typed).or(left.then_some(Command::Leave))
    }
}
