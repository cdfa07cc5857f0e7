//! The history: the stored games to pick from, or to delete.

use super::deleting::Deleting;
use super::game_list::{GameList, Row};
use super::ticks::{Choice, Ticks};
use super::wording::remark_key;
use crate::notation::Format;
use crate::records::{GameId, StoredGame};
use crate::screens::dialogs::files::save_file;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::dated_name;
use crate::screens::study::StudyBoard;
use crate::session::{self, RecordsContext, seat_names};
use crate::store::StudyKey;
use crate::text::Language;
use crate::workbench::{Button, GAP_X, Key, Rect, Ui};

pub struct History {
    title: String,
    /// Newest first, as of this revision of the records.
    games: Vec<StoredGame>,
    revision: Option<u64>,
    list: GameList,
    /// `Some` while the player chooses games to delete.
    ticks: Option<Ticks>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Close,
    Replay,
    Review,
    Resume,
    SaveList,
    Tick(Choice),
    StopTicking,
    /// The ticked games or, without tick boxes, the selected one.
    AskToDelete,
}

fn row(stored: &StoredGame, context: &RecordsContext) -> Row {
    let language = context.preferences.language;
    let remark = remark_key(stored).map_or("", |key| language.text(key));
    // A file has a level's title, but the player knows the machine by its name.
    let names = seat_names(&stored.seats, context.store, context.preferences);
    Row {
        names,
        ..Row::of(&context.store.scoresheet(stored, language), remark, context.preferences)
    }
}

impl History {
    pub fn new(language: Language) -> History {
        let title = language.text("history.title").to_owned();
        History { title, games: Vec::new(), revision: None, list: GameList::new(0), ticks: None }
    }

    pub fn for_making_room(language: Language) -> History {
        History { ticks: Some(Ticks::default()), ..History::new(language) }
    }

    fn listed(&self) -> Vec<GameId> {
        self.list.shown().iter().map(|&index| self.games[index].id).collect()
    }

    fn show_ticking(&self, ui: &mut Ui, ticks: &Ticks, rows: [Rect; 2]) -> Option<Command> {
        let is_ready = !self.list.is_searching();
        let listed = if is_ready { self.list.shown().len() } else { 0 };
        let choice = ticks.show_choices(ui, rows[0], listed).map(Command::Tick);
        let delete = ui.language.format("deleting.ticked", &[("count", &ticks.count())]);
        let can_delete = is_ready && ticks.count() > 0;
        let delete = Button::new(&delete).lit(true).enabled(can_delete);
        let worked = ui.button_row(rows[1], &[delete, ui.language.text("workbench.cancel").into()]);
        let typed = (can_delete && ui.key(Key::Delete)).then_some(Command::AskToDelete);
        choice.or(worked.map(|it| [Command::AskToDelete, Command::StopTicking][it])).or(typed)
    }

    fn show_actions(&self, ui: &mut Ui, rows: [Rect; 2]) -> Option<Command> {
        let (language, selected) = (ui.language, self.list.selected());
        let button = |key| Button::new(language.text(key)).enabled(selected.is_some());
        let can_resume = selected.is_some_and(|index| !self.games[index].ending.is_final());
        let can_save = selected.is_some() && !self.list.is_searching();
        let viewers = [
            button("history.replay").lit(true),
            button("review.open"),
            button("history.resume").enabled(can_resume),
        ];
        let viewer = ui.button_row(rows[0], &viewers);
        let others = [button("history.save-list").enabled(can_save), button("history.delete")];
        let other = ui.button_row(rows[1], &others);
        let typed = (selected.is_some() && ui.key(Key::Delete)).then_some(Command::AskToDelete);
        (viewer.map(|it| [Command::Replay, Command::Review, Command::Resume][it]))
            .or(other.map(|it| [Command::SaveList, Command::Tick(Choice::One)][it]))
            .or(typed)
    }
}

impl Screen for History {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        if self.revision != Some(context.store.revision()) {
            let selected = self.list.selected().map(|index| self.games[index].id);
            self.games = context.store.history().into_iter().rev().collect();
            self.revision = Some(context.store.revision());
            self.list.refill(self.games.len());
            self.list.select(self.games.iter().position(|game| Some(game.id) == selected));
        }
        let was_searching = self.list.is_searching();
        let notes = |stored| context.store.study_notes(&StudyKey::of_own(stored));
        if self
            .list
            .search(|index| row(&self.games[index], context).text() + &notes(&self.games[index]))
        {
            shell.animate();
        } else if was_searching {
            let listed = self.listed();
            self.ticks.iter_mut().for_each(|ticks| ticks.keep_to(&listed));
        }
    }

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let selected = self.list.selected().map(|index| &self.games[index]);
        let sheet_of = |stored| context.store.scoresheet(stored, context.preferences.language);
        let board_of =
            |stored| StudyBoard::of_stored(stored, context.store, context.preferences.language);
        match (command, selected) {
            (Command::Close, _) => shell.close(),
            (Command::StopTicking, _) => self.ticks = None,
            (_, None) => {}
            (Command::Tick(choice), Some(game)) => {
                let (listed, selected) = (self.listed(), game.id);
                let ticks = self.ticks.get_or_insert_default();
                ticks.choose(choice, &listed, selected);
                shell.announce(
                    shell.language.format("deleting.count", &[("count", &ticks.count())]),
                );
            }
            (Command::AskToDelete, Some(game)) => {
                let games = self.ticks.as_ref().map_or(vec![game.id], Ticks::ids);
                let single = self.games.iter().find(|game| games == [game.id]);
                let description = single.map(|game| row(game, context).description());
                let reply_to = shell.reply_to(|()| Command::StopTicking);
                shell.open(Deleting { games, description, reply_to });
            }
            (Command::Replay | Command::Review, Some(game)) if !game.allows_help() => {
                shell.tell(shell.language.text("link.no-help"))
            }
            (Command::Replay, Some(game)) => shell.open(board_of(game)),
            (Command::Review, Some(game)) => shell.open(board_of(game).reviewing()),
            (Command::Resume, Some(game)) => {
                shell.send(session::Command::Resume(Box::new(game.clone())))
            }
            (Command::SaveList, _) => {
                let games = self.list.shown().iter().rev().map(|&index| &self.games[index]);
                let text = games.map(|game| Format::Pgn.write(&sheet_of(game))).collect();
                save_file(shell, &dated_name(shell.now, "games", "pgn"), text);
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let closed = match self.ticks {
            None => ui.title_bar(&self.title).then_some(Command::Close),
            Some(_) => {
                ui.title_bar(ui.language.text("deleting.title")).then_some(Command::StopTicking)
            }
        };
        let mut rest = ui.room().inset(GAP_X, 5);
        let mut last_row = ui.cut_last_row(&mut rest);
        let rows = match ui.is_tall() {
            true => [ui.cut_last_row(&mut rest), last_row],
            false => {
                let first = last_row.cut_left(last_row.width * 53 / 100);
                last_row.cut_left(GAP_X);
                [first, last_row]
            }
        };
        let row = |index: usize| Row {
            is_ticked: self.ticks.as_ref().map(|ticks| ticks.has(self.games[index].id)),
            ..row(&self.games[index], context)
        };
        let is_opened = self.list.show(ui, context.preferences, rest, row);
        let command = match &self.ticks {
            None => self.show_actions(ui, rows).or(is_opened.then_some(Command::Replay)),
            Some(ticks) => self
                .show_ticking(ui, ticks, rows)
                .or(is_opened.then_some(Command::Tick(Choice::One))),
        };
        // Other buttons take the place of the one that was worked.
        if matches!(command, Some(Command::Tick(Choice::One) | Command::StopTicking)) {
            ui.focus_on(self.list.area());
        }
        command.or(closed)
    }
}
