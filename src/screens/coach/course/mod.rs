//! The course's table of contents: the first lesson, a chapter on each idea, and the openings.

mod chapter;

pub use chapter::Chapter;

use super::lesson::Lesson;
use super::puzzles::Openings;
use super::words::{chapter_name, heading};
use crate::coach::puzzle::EXERCISES;
use crate::coach::review::Idea;
use crate::records::PlayerId;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::RecordsContext;
use crate::workbench::{Button, Column, List, Ui};

const SIZE: (i32, i32) = (352, 280);
const COLUMNS: [Column; 3] = [Column::right(2), Column::REST, Column::right(3)];
/// The chapters stand between the first lesson and the openings.
const ROWS: usize = Idea::ALL.len() + 2;

pub struct Contents {
    player: PlayerId,
    list: List,
    /// The row that was last put forward as the next to do.
    suggested: Option<usize>,
}

pub enum Command {
    Open(usize),
    Close,
}

fn idea_in(row: usize) -> Option<Idea> {
    Idea::ALL.get(row.checked_sub(1)?).copied()
}

impl Contents {
    pub fn new(player: PlayerId) -> Contents {
        Contents { player, list: List::default(), suggested: None }
    }
}

impl Screen for Contents {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut RecordsContext, _: &mut Shell<Command>) {
        let practice = context.store.practice(self.player);
        let next = match practice.next_chapter() {
            _ if !practice.has_begun() && !context.preferences.settings.lesson_offered => 0,
            chapter => chapter.map_or(ROWS - 1, |idea| 1 + idea as usize),
        };
        if self.suggested.replace(next) != Some(next) {
            self.list.selected = next;
        }
    }

    fn obey(&mut self, command: Command, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        let Command::Open(row) = command else { return shell.close() };
        match idea_in(row) {
            Some(idea) => shell.open(Chapter::new(self.player, idea)),
            None if row == 0 => shell.open(Lesson::default()),
            None => shell.open(Openings::new(self.player, shell.language)),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let (language, practice) = (ui.language, context.store.practice(self.player));
        let height = ROWS as i32 * ui.list_row_height() + ui.row_height() + 6;
        let height = height.min(SIZE.1).min(ui.window_height() - 2 * ui.bar().height);
        let name = context.store.player_name(self.player, language);
        let window = ui.window(&heading("course.title", name, language), SIZE.0, height);
        let mut rest = window.inside;
        let row = ui.cut_last_row(&mut rest);
        let cells = |row: usize| match idea_in(row) {
            Some(idea) => {
                let tally = match practice.solved_exercises(idea) {
                    EXERCISES => "✓".to_owned(),
                    solved => format!("{solved}/{EXERCISES}"),
                };
                vec![row.to_string(), chapter_name(idea, language).to_owned(), tally]
            }
            None => {
                let key = if row == 0 { "coach.lesson" } else { "course.openings" };
                vec![String::new(), language.text(key).to_owned()]
            }
        };
        let is_opened = ui.list(rest, &mut self.list, &COLUMNS, ROWS, cells).is_opened;
        let is_begun = ui.button(row, Button::new(language.text("course.begin")).lit(true));
        let opened = (is_opened || is_begun).then_some(Command::Open(self.list.selected));
        opened.or(window.is_closed.then_some(Command::Close))
    }
}
