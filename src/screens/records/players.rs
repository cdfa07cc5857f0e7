//! The roster, and the window that asks for a name.

use super::StatisticsScreen;
use crate::records::{MAX_NAME_LENGTH, PlayerId};
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::RecordsContext;
use crate::store::NameError;
use crate::workbench::{Answer, Button, Column, GAP_X, GAP_Y, LINE_HEIGHT, List, TextField, Ui};

const WIDTH: i32 = 368;
const LIST_ROWS: i32 = 6;

#[derive(Default)]
pub struct Players {
    list: List,
    /// The roster as it was last shown, to notice a newcomer.
    known: Vec<PlayerId>,
}

pub enum Command {
    /// `None` for a new player.
    Name(Option<PlayerId>),
    AskToDelete(PlayerId),
    Delete(PlayerId),
    Statistics(PlayerId),
    Close,
}

impl Screen for Players {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let language = shell.language;
        match command {
            Command::Name(player) => {
                let name = player.map_or("", |id| context.store.player_name(id, language));
                shell.open(Naming::new(player, name));
            }
            Command::AskToDelete(player) => {
                let name = context.store.player_name(player, language);
                let text = language.format("players.delete-question", &[("name", &name)]);
                let delete = language.text("players.delete");
                let question = Question::new(delete, text).answer(delete, player);
                shell.ask(question.way_out(language.text("workbench.cancel")), Command::Delete);
            }
            Command::Delete(player) => context.store.delete_player(player),
            Command::Statistics(player) => shell.open(StatisticsScreen::new(player)),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let language = ui.language;
        let players = context.store.players();
        self.follow(&players);
        let height = (LIST_ROWS + 2) * ui.row_height() + 2 * GAP_Y;
        let window =
            ui.window(language.text("players.title"), WIDTH, height.min(ui.window_height()));
        let mut rest = window.inside;
        let [last_row, edit_row] = [(); 2].map(|()| ui.cut_last_row(&mut rest));
        let name_of = |index| vec![context.store.player_name(players[index], language).to_owned()];
        ui.list(rest, &mut self.list, &[Column::REST], players.len(), name_of);

        let player = players[self.list.selected];
        let button = |key| Button::new(language.text(key));
        let [rename, delete] = ["players.rename", "players.delete"]
            .map(|key| button(key).enabled(player != PlayerId::GUEST));
        let edits = [
            (button("players.add"), Command::Name(None)),
            (rename, Command::Name(Some(player))),
            (delete, Command::AskToDelete(player)),
        ];
        let others = [
            (button("statistics.title"), Command::Statistics(player)),
            (button("workbench.ok").lit(true), Command::Close),
        ];
        let edit = ui.buttons(edit_row.columns::<3>(GAP_X), edits);
        let other = ui.buttons(last_row.columns::<2>(GAP_X), others);
        edit.or(other).or(window.is_closed.then_some(Command::Close))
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

struct Naming {
    /// `None` for a new player.
    player: Option<PlayerId>,
    field: TextField,
    refusal: Option<NameError>,
}

impl Naming {
    fn new(player: Option<PlayerId>, name: &str) -> Naming {
        // Room for too much, so that a long name is refused and not cut short.
        let field = TextField::new(name, 2 * MAX_NAME_LENGTH);
        Naming { player, field, refusal: None }
    }

    fn accept(&self, context: &mut RecordsContext, now: i64) -> Result<(), NameError> {
        let name = self.field.text();
        if let Some(player) = self.player {
            return context.store.rename_player(player, &name);
        }
        // Whoever gives their name wants to play under it, if a guest has a seat.
        let newcomer = context.store.add_player(&name, now)?;
        context.store.update_settings(|settings| {
            let seats = &mut settings.setup.players;
            if let Some(seat) = seats.iter_mut().find(|seat| **seat == PlayerId::GUEST) {
                *seat = newcomer;
            }
        });
        Ok(())
    }
}

impl Screen for Naming {
    type Command = Answer;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &RecordsContext) -> Option<Answer> {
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
        ui.accept_or_cancel(window, row, ok, is_entered)
    }

    fn obey(&mut self, answer: Answer, context: &mut RecordsContext, shell: &mut Shell<Answer>) {
        let outcome = (answer == Answer::Accepted).then(|| self.accept(context, shell.now.unix));
        self.refusal = outcome.and_then(Result::err);
        match self.refusal {
            Some(refusal) => shell.announce(refusal.text(shell.language)),
            None => shell.close(),
        }
    }
}
