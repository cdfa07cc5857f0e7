//! The requester in which an opening is picked for drilling.

use super::solving::Solving;
use crate::coach::puzzle::Source;
use crate::engine::Color;
use crate::engine::opening::names::Opening;
use crate::records::PlayerId;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::search_list::SearchList;
use crate::session::Preferences;
use crate::text::Language;
use crate::workbench::{Button, Column, GAP_Y, LINE_HEIGHT, Ui};

const SIZE: (i32, i32) = (400, 280);
const COLUMNS: [Column; 2] = [Column::REST, Column::right(8)];

pub struct Openings {
    player: PlayerId,
    /// By name.
    openings: Vec<&'static Opening>,
    list: SearchList,
}

pub enum Command {
    Drill(&'static Opening, Color),
    Close,
}

impl Openings {
    pub fn new(player: PlayerId, language: Language) -> Openings {
        let mut openings: Vec<_> = Opening::all().iter().collect();
        openings.sort_by_cached_key(|opening| opening.name.to_lowercase());
        let row = |Opening { name, line }: &&Opening| {
            vec![
                name.to_string(),
                language.format("course.length", &[("moves", &line.moves().len())]),
            ]
        };
        Openings { player, list: SearchList::new(openings.iter().map(row).collect()), openings }
    }
}

impl Screen for Openings {
    type Command = Command;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn obey(&mut self, command: Command, _: &mut Preferences, shell: &mut Shell<Command>) {
        match command {
            Command::Drill(opening, color) => {
                shell.open(Solving::new(self.player, Source::Opening(opening, color)))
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
        let is_opened = self.list.show(ui, rest, &COLUMNS);
        let selected = self.list.selected().map(|index| self.openings[index]);
        let line: Vec<_> =
            selected.iter().flat_map(|it| it.line.moves()).map(|it| it.to_string()).collect();
        ui.centered_paragraph(moves, &line.join(" "), ui.theme.accent);
        let labels = Color::ALL.map(|color| {
            language.format("course.as", &[("color", &preferences.color_name(color))])
        });
        let chosen = ui.button_row(
            row,
            &labels.each_ref().map(|it| Button::new(it).enabled(selected.is_some())),
        );
        let color = chosen.or(is_opened.then_some(0)).map(|index| Color::ALL[index]);
        selected
            .zip(color)
            .map(|(opening, color)| Command::Drill(opening, color))
            .or(window.is_closed.then_some(Command::Close))
    }
}
