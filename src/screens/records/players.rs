//! The roster, and the window that asks for a name.

use super::StatisticsScreen;
use crate::records::{MAX_NAME_LENGTH, NameError, PlayerId};
use crate::screens::question::Question;
use crate::screens::{Desk, Screen};
use crate::workbench::{Answer, Button, Column, GAP_Y, LINE_HEIGHT, List, TextField, Ui};

const WIDTH: i32 = 368;
const LIST_ROWS: i32 = 6;

#[derive(Default)]
pub struct Players {
    list: List,
    /// The roster as it was last shown, to notice a newcomer.
    known: Vec<PlayerId>,
}

impl Screen for Players {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let players = desk.records.players();
        self.follow(&players);
        let height = (LIST_ROWS + 2) * ui.row_height() + 2 * GAP_Y;
        let window = ui.window(language.text("players.title"), WIDTH, height);
        let mut rest = window.inside;
        let [last_row, edit_row] = [(); 2].map(|()| ui.cut_last_row(&mut rest));
        let name_of = |index| vec![desk.records.player_name(players[index], language).to_owned()];
        ui.list(rest, &mut self.list, &[Column::REST], players.len(), name_of);

        let player = players[self.list.selected];
        let button = |key| Button::new(language.text(key));
        let [rename, delete] = ["players.rename", "players.delete"]
            .map(|key| button(key).enabled(player != PlayerId::GUEST));
        match ui.button_row(edit_row, &[button("players.add"), rename, delete]) {
            Some(0) => Naming::open(desk, None),
            Some(1) => Naming::open(desk, Some(player)),
            Some(_) => ask_to_delete(desk, player),
            None => {}
        }
        match ui
            .button_row(last_row, &[button("statistics.title"), button("workbench.ok").lit(true)])
        {
            Some(0) => StatisticsScreen::open(desk, player),
            choice if choice.is_some() || window.is_closed => desk.close(),
            _ => {}
        }
    }
}

impl Players {
    /// Selects a newcomer, or else keeps to the same player when the order changes.
    fn follow(&mut self, players: &[PlayerId]) {
        let newcomer = players.iter().position(|player| !self.known.contains(player));
        let same = players.iter().position(|it| Some(it) == self.known.get(self.list.selected));
        self.list.selected = newcomer.or(same).unwrap_or(self.list.selected);
        self.known = players.to_vec();
    }
}

fn ask_to_delete(desk: &mut Desk, player: PlayerId) {
    let language = desk.language();
    let name = desk.records.player_name(player, language);
    let question = language.format("players.delete-question", &[("name", &name)]);
    desk.open(
        Question::new(language.text("players.delete"), question)
            .answer(language.text("players.delete"), move |desk| desk.records.delete_player(player))
            .way_out(language.text("workbench.cancel")),
    );
}

struct Naming {
    /// `None` for a new player.
    player: Option<PlayerId>,
    field: TextField,
    refusal: Option<NameError>,
}

impl Naming {
    fn open(desk: &mut Desk, player: Option<PlayerId>) {
        let name = player.map_or("", |id| desk.records.player_name(id, desk.language()));
        // Room for too much, so that a long name is refused and not cut short.
        let field = TextField::new(name, 2 * MAX_NAME_LENGTH);
        desk.open(Naming { player, field, refusal: None });
    }

    fn accept(&self, desk: &mut Desk) -> Result<(), NameError> {
        let name = self.field.text();
        if let Some(player) = self.player {
            return desk.records.rename_player(player, &name);
        }
        // Whoever gives their name wants to play under it, if a guest has a seat.
        let newcomer = desk.records.add_player(&name, desk.now.unix)?;
        desk.change_settings(|settings| {
            let seats = &mut settings.setup.players;
            if let Some(seat) = seats.iter_mut().find(|seat| **seat == PlayerId::GUEST) {
                *seat = newcomer;
            }
        });
        Ok(())
    }
}

impl Screen for Naming {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let title = if self.player.is_some() { "players.rename" } else { "players.new" };
        let height = 2 * (ui.row_height() + GAP_Y) + LINE_HEIGHT + GAP_Y;
        let window = ui.window(language.text(title), WIDTH - 32, height);
        let mut rest = window.inside;
        let is_entered =
            ui.text_field(ui.cut_row(&mut rest), language.text("players.name"), &mut self.field);
        let row = ui.cut_last_row(&mut rest);
        match self.refusal {
            Some(refusal) => ui.centered_paragraph(rest, &refusal.text(language), ui.theme.accent),
            None => ui.centered_paragraph(rest, language.text("players.name-note"), ui.theme.faint),
        }
        let ok = Button::primary(language.text("workbench.ok"));
        match ui.accept_or_cancel(window, row, ok, is_entered) {
            Some(Answer::Accepted) => {
                self.refusal = self.accept(desk).err();
                match self.refusal {
                    Some(refusal) => desk.announce(refusal.text(language)),
                    None => desk.close(),
                }
            }
            Some(Answer::Cancelled) => desk.close(),
            None => {}
        }
    }
}
