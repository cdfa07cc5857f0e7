//! The study board's menus, buttons and keys, and when each can be used.

use super::command::Command;
use super::desk::Desk;
use crate::screens::dialog::{Dialog, Reply};
use crate::session::study::Edit;
use crate::text::Language;
use crate::workbench::{Button, Item, Key, Menu, MenuCursor, MenuOutcome, Rect, Ui, text_width};

const GAP: i32 = 6;
/// The least that a button has beside its label.
const PADDING: i32 = 12;

/// The key of a text, and what it would do now.
type Control = (&'static str, Option<Command>);

fn control(key: &'static str, command: Command, is_enabled: bool) -> Control {
    (key, is_enabled.then_some(command))
}

impl Desk {
    fn mistake(&self) -> Control {
        let next = self.adviser.next_mistake(self.place_in_game());
        ("review.mistake", next.filter(|_| self.attention.analyses).map(Command::GoToMove))
    }

    fn turn(&self) -> Control {
        let number = self.adviser.turning_point().filter(|_| self.attention.analyses);
        ("review.turn", number.map(Command::GoToMove))
    }

    fn book_exit(&self) -> Control {
        ("study.book-exit", self.exit_number().map(Command::GoToMove))
    }

    fn why(&self) -> Control {
        control("coach.why", Command::ShowWhy, self.verdict().is_some_and(|it| it.cost() > 0))
    }

    fn chapter(&self, key: &'static str) -> Control {
        control(key, Command::Chapter, self.reason().is_some())
    }

    fn learn(&self, key: &'static str) -> Control {
        let has_erred = |color| !self.adviser.review.costliest_mistakes(color).is_empty();
        let is_ready = self.attention.analyses && self.adviser.is_studied();
        control(key, Command::LearnFromMistakes, is_ready && self.pupil().is_some_and(has_erred))
    }

    fn best_line(&self) -> Control {
        control("review.best", Command::ShowBestLine, self.line_to_show().is_some())
    }

    fn solve(&self) -> Control {
        match self.adviser.solving() {
            Some(_) => ("study.cancel-solving", Some(Command::CancelSolving)),
            None => control(
                "study.solve",
                Command::Solve,
                self.adviser.can_solve(self.study.position()),
            ),
        }
    }

    fn play_on(&self) -> Control {
        match self.can_resume() {
            true => ("history.resume", Some(Command::Resume)),
            false => control("replay.play-on", Command::PlayOn, !self.shown().position().is_over()),
        }
    }

    fn way_back(&self) -> Control {
        control("review.return", Command::Return, self.is_away())
    }

    fn promote(&self) -> Control {
        control("study.promote", Command::Edit(Edit::Promote), self.study.fork().is_some())
    }

    fn delete(&self) -> Control {
        control("study.delete", Command::AskToDelete, self.study.can_delete())
    }

    /// The buttons that matter most at this point, in that order. A row takes as many as fit.
    fn actions(&self) -> Vec<Control> {
        let note = ("study.note", Some(Command::AskForNote));
        let share = ("replay.share", Some(Command::Share));
        let has_game = !self.study.sheet().game.moves().is_empty();
        let mut actions = match self.attention.analyses {
            _ if self.demonstration.is_some() => vec![self.way_back(), self.play_on()],
            _ if self.is_away() => {
                vec![self.way_back(), self.promote(), self.delete(), note, self.play_on()]
            }
            _ if !has_game => vec![self.solve(), self.play_on(), share, note],
            false => vec![self.play_on(), note, share, self.book_exit()],
            true if self.study.is_at_end() && self.study.position().is_over() => {
                let puzzles = ("review.puzzles", Some(Command::Puzzles));
                vec![self.turn(), self.learn("course.learn"), self.mistake(), puzzles, share]
            }
            true if self.study.is_at_end() => {
                vec![self.mistake(), self.turn(), self.play_on(), self.solve(), share]
            }
            true => {
                let [why, best, solve] = [self.why(), self.best_line(), self.solve()];
                let chapter = Some(self.chapter("course.chapter")).filter(|it| it.1.is_some());
                let rest = chapter.into_iter().chain([solve, note, self.play_on()]);
                [self.mistake(), why, best].into_iter().chain(rest).collect()
            }
        };
        if self.adviser.has_failed() {
            actions.insert(0, ("coach.retry", Some(Command::Retry)));
        } else if self.adviser.solving().is_some() {
            actions = vec![self.solve()];
        }
        actions
    }
}

/// The letters a to h name columns, so they cannot be shortcuts.
pub fn menus(desk: &Desk, language: Language) -> Vec<Menu<Command>> {
    let item = |(key, command): Control| {
        let is_enabled = command.is_some();
        Item::new(language.text(key), command.unwrap_or(Command::Return)).enabled(is_enabled)
    };
    let always = |key, command| item((key, Some(command)));
    let game = vec![
        item(desk.play_on()).key(Key::Char('p')),
        always("study.set-up", Command::SetUp).key(Key::Char('u')),
        always("replay.share", Command::Share).key(Key::Command('s')).after_line(),
        always("share.menu-copy", Command::Copy).key(Key::Command('c')),
        always("picture.menu", Command::Picture).key(Key::Char('i')),
        always("help.controls", Command::Help).key(Key::Function(1)).after_line(),
    ];
    let line = vec![
        always("study.note", Command::AskForNote).key(Key::Char('k')),
        item(desk.promote()).key(Key::Char('+')),
        item(desk.delete()).key(Key::Delete),
        item(desk.book_exit()).key(Key::Char('v')).after_line(),
        item(desk.way_back()).key(Key::Escape),
    ];
    let engine = vec![
        always("study.analysis", Command::ToggleAnalysis)
            .key(Key::Char('y'))
            .checked(desk.attention.analyses),
        item(desk.solve()).key(Key::Char('x')),
        item(desk.mistake()).key(Key::Char('n')).after_line(),
        item(desk.turn()).key(Key::Char('t')),
        item(desk.why()).key(Key::Char('w')),
        item(desk.best_line()).key(Key::Char('l')),
        item(desk.chapter("course.to-chapter")).key(Key::Char('q')).after_line(),
        item(desk.learn("course.learn-menu")).key(Key::Char('j')),
        always("coach.puzzles", Command::Puzzles).key(Key::Char('z')).after_line(),
    ];
    let view = vec![
        always("study.explore", Command::ToggleExplorer)
            .key(Key::Char('o'))
            .checked(desk.attention.explores),
        always("study.turn", Command::Turn).key(Key::Char('r')).after_line(),
        always("study.mirror", Command::Mirror).key(Key::Char('m')),
        always("study.straighten", Command::Straighten).key(Key::Char('0')),
    ];
    [("study.game", game), ("study.line", line), ("coach.name", engine), ("study.view", view)]
        .map(|(key, items)| Menu { title: language.text(key), items })
        .into()
}

/// The keys that step, unless the board or a list has taken them.
pub fn stepping_key(key: Key) -> Option<Command> {
    match key {
        Key::Left | Key::Backspace | Key::Char(',') => Some(Command::Back),
        Key::Right | Key::Char('.') => Some(Command::Forward),
        Key::Home => Some(Command::First),
        Key::End => Some(Command::Last),
        _ => None,
    }
}

/// The arrows, and the switches beside them.
pub fn show_steps(ui: &mut Ui, desk: &Desk, row: Rect) -> Option<Command> {
    let language = ui.language;
    let arrow = |sign, key| Button::new(sign).spoken(language.text(key));
    let mut arrows = vec![
        (arrow("◀", "replay.back"), Command::Back),
        (arrow("▶", "replay.forward"), Command::Forward),
    ];
    let mut switches = vec![
        ("study.analysis", desk.attention.analyses, Command::ToggleAnalysis),
        ("study.explore", desk.attention.explores, Command::ToggleExplorer),
    ];
    if ui.is_tall() {
        switches.push(("review.moves", desk.shows_list, Command::ToggleList));
    } else {
        arrows.insert(0, (arrow("|◀", "replay.first"), Command::First));
        arrows.push((arrow("▶|", "replay.last"), Command::Last));
    }
    let needs = switches.iter().map(|(key, ..)| text_width(language.text(key)) + PADDING);
    let arrow_width = ui.by_shape(32, 48);
    let needs: Vec<_> = arrows.iter().map(|_| arrow_width).chain(needs).collect();
    let switches = (switches.into_iter())
        .map(|(key, is_on, command)| (Button::new(language.text(key)).lit(is_on), command));
    ui.buttons(spread(row, &needs), arrows.into_iter().chain(switches))
}

pub fn show_actions(ui: &mut Ui, desk: &Desk, mut row: Rect) -> Option<Command> {
    let (language, actions) = (ui.language, desk.actions());
    if let Some(done) = desk.adviser.solving() {
        let bar = row.cut_right(row.width / 2 - GAP);
        ui.progress_bar(bar.centered(bar.width, bar.height.min(11)), done);
        row.cut_right(GAP);
    }
    let mut room = row.width + GAP;
    let needs = actions.iter().map(|(key, _)| text_width(language.text(key)) + PADDING);
    let fits = |need: &i32| {
        room -= need + GAP;
        room >= 0
    };
    let needs: Vec<_> = needs.take_while(fits).collect();
    let button = |(key, command): Control| {
        (Button::new(language.text(key)).enabled(command.is_some()), command)
    };
    ui.buttons(spread(row, &needs), actions.into_iter().map(button)).flatten()
}

/// Places of at least these widths that fill `row`.
fn spread(mut row: Rect, needs: &[i32]) -> Vec<Rect> {
    let mut spare = row.width + GAP - needs.iter().map(|need| need + GAP).sum::<i32>();
    let place = |(index, need): (usize, &i32)| {
        let share = spare / (needs.len() - index) as i32;
        spare -= share;
        (row.cut_left(need + share), row.cut_left(GAP)).0
    };
    needs.iter().enumerate().map(place).collect()
}

/// A menu that has dropped down.
pub struct OpenMenu {
    pub menus: Vec<Menu<Command>>,
    pub cursor: MenuCursor,
}

impl Dialog for OpenMenu {
    type Answer = Command;

    fn show(&mut self, ui: &mut Ui) -> Reply<Command> {
        if ui.key(Key::Escape) {
            return Reply::Dismissed;
        }
        match ui.open_menu_in(ui.bar_beside_back(), &self.menus, &mut self.cursor) {
            MenuOutcome::Open => Reply::Open,
            MenuOutcome::Dismissed => Reply::Dismissed,
            MenuOutcome::Chosen(command) => Reply::Answered(command),
        }
    }
}
