//! The window that asks for a player's name.

use crate::records::{MAX_NAME_LENGTH, PlayerId};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Event, Preferences, RecordsCommand, RecordsEvent};
use crate::store::{NameError, Store};
use crate::workbench::{Answer, Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

const WIDTH: i32 = 336;

pub struct Naming {
    /// `None` for a new player.
    player: Option<PlayerId>,
    field: TextField,
    /// Whether a newcomer takes over Guest's games and progress, if there are any.
    keeps_guests_records: Option<bool>,
    refusal: Option<NameError>,
}

impl Naming {
    /// While Guest has the first seat, a newcomer is most likely whoever has played as Guest.
    pub fn newcomer(store: &Store) -> Naming {
        let is_guest = store.settings().setup.players[0] == PlayerId::GUEST;
        let keeps_guests_records = store.has_guest_played().then_some(is_guest);
        Naming { player: None, keeps_guests_records, ..Naming::of(PlayerId::GUEST, "") }
    }

    pub fn of(player: PlayerId, name: &str) -> Naming {
        // Room for too much, so that a long name is refused and not cut short.
        let field = TextField::new(name, 2 * MAX_NAME_LENGTH);
        Naming { player: Some(player), field, keeps_guests_records: None, refusal: None }
    }
}

impl Screen for Naming {
    type Command = Answer;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<Answer> {
        let language = ui.language;
        let title = if self.player.is_some() { "players.rename" } else { "players.new" };
        let rows = 2 + i32::from(self.keeps_guests_records.is_some());
        let height = rows * (ui.row_height() + GAP_Y) + LINE_HEIGHT + GAP_Y;
        let window = ui.window(language.text(title), WIDTH, height);
        let mut rest = window.inside;
        let typed = self.field.text();
        let is_entered =
            ui.text_field(ui.cut_row(&mut rest), language.text("players.name"), &mut self.field);
        self.refusal.take_if(|_| self.field.text() != typed);
        let row = ui.cut_last_row(&mut rest);
        if let Some(keeps) = &mut self.keeps_guests_records {
            let area = ui.cut_last_row(&mut rest);
            ui.check_box(area, language.text("players.keep-guests"), keeps);
        }
        match self.refusal {
            Some(refusal) => ui.centered_paragraph(rest, &refusal.text(language), ui.theme.accent),
            None => ui.centered_paragraph(rest, language.text("players.name-note"), ui.theme.faint),
        }
        let ok = Button::primary(language.text("workbench.ok"));
        ui.accept_or_cancel(window, row, ok, is_entered)
    }

    fn obey(&mut self, answer: Answer, _: &mut Preferences, shell: &mut Shell<Answer>) {
        let (name, keeps_guests_records) =
            (self.field.text(), self.keeps_guests_records == Some(true));
        match (answer, self.player) {
            (Answer::Cancelled, _) => shell.close(),
            (_, Some(player)) => shell.change_records(RecordsCommand::RenamePlayer(player, name)),
            (_, None) => {
                shell.change_records(RecordsCommand::AddPlayer { name, keeps_guests_records })
            }
        }
    }

    fn hear(&mut self, event: Event, _: &mut Preferences, shell: &mut Shell<Answer>) {
        match event {
            Event::Records(RecordsEvent::Named(Ok(_))) => shell.close(),
            Event::Records(RecordsEvent::Named(Err(refusal))) => {
                shell.announce(self.refusal.insert(refusal).text(shell.language))
            }
            _ => {}
        }
    }
}
