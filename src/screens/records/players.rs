//! The roster.

use super::StatisticsScreen;
use super::naming::Naming;
use crate::records::PlayerId;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{self, RecordsCommand, RecordsContext};
use crate::workbench::{Button, Column, GAP_X, GAP_Y, List, Ui};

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
    /// This player plays from now on.
    Choose(PlayerId),
    Close,
}

impl Screen for Players {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let language = shell.language;
        match command {
            Command::Name(None) => shell.open(Naming::newcomer(context.store)),
            Command::Name(Some(player)) => {
                shell.open(Naming::of(player, context.store.player_name(player, language)))
            }
            Command::AskToDelete(player) => {
                let name = context.store.player_name(player, language);
                let text = language.format("players.delete-question", &[("name", &name)]);
                let delete = language.text("players.delete");
                let question = Question::new(delete, text).answer(delete, player);
                shell.ask(question.way_out(language.text("workbench.cancel")), Command::Delete);
            }
            Command::Delete(player) => shell.change_records(RecordsCommand::DeletePlayer(player)),
            Command::Statistics(player) => shell.open(StatisticsScreen::new(player)),
            Command::Choose(player) => {
                let mut settings = context.preferences.settings;
                let [first, second] = settings.setup.players;
                if player != first {
                    settings.setup.players =
                        [player, if second == player { first } else { second }];
                    shell.send(session::Command::ChangeSettings(settings));
                    let name = context.store.player_name(player, language);
                    shell.mention(language.format("players.chosen", &[("name", &name)]));
                }
                shell.close();
            }
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let language = ui.language;
        let players = context.store.players();
        self.follow(&players, context.preferences.settings.setup.players[0]);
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
            (button("workbench.ok").lit(true), Command::Choose(player)),
        ];
        let edit = ui.buttons(edit_row.columns::<3>(GAP_X), edits);
        let other = ui.buttons(last_row.columns::<2>(GAP_X), others);
        edit.or(other).or(window.is_closed.then_some(Command::Close))
    }
}

impl Players {
    /// Selects the `present` player at first and then a newcomer. Else it keeps to the same player.
    fn follow(&mut self, players: &[PlayerId], present: PlayerId) {
        let is_new =
            |it| if self.known.is_empty() { it == &present } else { !self.known.contains(it) };
        let newcomer = players.iter().position(is_new);
        let same = players.iter().position(|it| Some(it) == self.known.get(self.list.selected));
        self.list.selected = newcomer.or(same).unwrap_or(self.list.selected);
        self.known = players.to_vec();
    }
}
