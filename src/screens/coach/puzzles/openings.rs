//! The requester in which an opening is picked for drilling.

use super::solving::Solving;
use crate::coach::puzzle::Source;
use crate::engine::Color;
use crate::engine::opening::names::Opening;
use crate::records::PlayerId;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::Preferences;
use crate::workbench::{Button, Column, GAP_Y, LINE_HEIGHT, List, Ui};

const SIZE: (i32, i32) = (400, 280);
const COLUMNS: [Column; 2] = [Column::REST, Column::right(8)];

pub struct Openings {
    player: PlayerId,
    list: List,
}

pub enum Command {
    Drill(Color),
    Close,
}

impl Openings {
    pub fn new(player: PlayerId) -> Openings {
        Openings { player, list: List::default() }
    }

    fn selected(&self) -> &'static Opening {
        &Opening::all()[self.list.selected]
    }
}

impl Screen for Openings {
    type Command = Command;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn obey(&mut self, command: Command, _: &mut Preferences, shell: &mut Shell<Command>) {
        match command {
            Command::Drill(color) => {
                shell.open(Solving::new(self.player, Source::Opening(self.selected(), color)))
            }
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, preferences: &Preferences) -> Option<Command> {
        let (language, height) =
            (ui.language, SIZE.1.min(ui.window_height() - 2 * ui.bar().height));
        let window = ui.window(language.text("course.openings"), SIZE.0, height);
        let mut rest = window.inside;
        let row = ui.cut_last_row(&mut rest);
        let moves = rest.cut_bottom(2 * LINE_HEIGHT);
        rest.cut_bottom(GAP_Y);
        let cells = |index: usize| {
            let Opening { name, line } = &Opening::all()[index];
            let length = language.format("course.length", &[("moves", &line.moves().len())]);
            vec![name.to_string(), length]
        };
        let is_opened =
            ui.list(rest, &mut self.list, &COLUMNS, Opening::all().len(), cells).is_opened;
        let line: Vec<_> = self.selected().line.moves().iter().map(|it| it.to_string()).collect();
        ui.centered_paragraph(moves, &line.join(" "), ui.theme.accent);
        let labels = Color::ALL.map(|color| {
            language.format("course.as", &[("color", &preferences.color_name(color))])
        });
        let chosen = ui.button_row(row, &[Button::new(&labels[0]), Button::new(&labels[1])]);
        let color = chosen.or(is_opened.then_some(0)).map(|index| Color::ALL[index]);
        color.map(Command::Drill).or(window.is_closed.then_some(Command::Close))
    }
}
