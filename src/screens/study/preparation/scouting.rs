//! The requester that narrows the explorer: to some games, a player, a colour and some years.

use std::collections::BTreeSet;

use super::player_page::PlayerPage;
use crate::engine::{Color, Game};
use crate::records::PlayerId;
use crate::records::library::players;
use crate::records::preparation::{Games, Scope};
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::search_list::SearchList;
use crate::session::coach::CoachCommand;
use crate::session::study::ScopeCache;
use crate::session::{self, RecordsContext};
use crate::text::Language;
use crate::workbench::{Button, Column, GAP_X, Rect, Ui, shortened};

const WIDTH: i32 = 368;
const NAME_WIDTH: i32 = 72;
/// What a cycle gadget's arrows and frame take.
const ARROWS: i32 = 44;

/// `S` is the screen that shows a line. It opens this one itself, so it is not named here.
pub struct Scouting<S> {
    open: fn(Game) -> S,
    player: PlayerId,
    /// All the games that the filter picks from.
    games: ScopeCache,
    /// Those that they have, after `None`.
    years: Vec<Option<u16>>,
}

pub enum Command {
    Narrow(Scope),
    AskForPlayer,
    Page,
    Close,
}

impl<S: Screen> Scouting<S> {
    pub fn new(player: PlayerId, open: fn(Game) -> S) -> Scouting<S> {
        Scouting { open, player, games: ScopeCache::default(), years: vec![None] }
    }
}

/// Returns whether the games are others now.
fn show_games(ui: &mut Ui, row: Rect, games: &mut Games, context: &RecordsContext) -> bool {
    let (language, library) = (ui.language, context.library);
    let collections = library.shared().iter().map(|(id, _)| Games::Collection(id.clone()));
    let options: Vec<_> = [Games::Library, Games::Own].into_iter().chain(collections).collect();
    let name = language.text("scouting.games");
    let area = ui.named(row, name, NAME_WIDTH);
    ui.cycle(area, name, games, &options, |games| {
        let text = match games {
            Games::Library => language.text("library.all"),
            Games::Own => language.text("scouting.own"),
            Games::Collection(id) => {
                library.index_of(id).map_or("?", |it| &library.collection(it).name)
            }
        };
        shortened(text, area.width - ARROWS)
    })
}

impl<S: Screen> Screen for Scouting<S> {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let scope =
            Scope { games: context.store.preparation(self.player).scope.games, ..Scope::default() };
        if self.games.follow(&scope, self.player, context.library, context.store, shell.language) {
            let dates = self
                .games
                .games
                .collections()
                .flat_map(|it| (0..it.len()).map(|game| it.heading(game).0.date));
            let years: BTreeSet<_> =
                dates.map(|date| date.map(|it| it.year)).chain([None]).collect();
            self.years = years.into_iter().collect();
        }
    }

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        match command {
            Command::Narrow(scope) => {
                shell.send(session::Command::Coach(CoachCommand::Narrow(self.player, scope)))
            }
            Command::AskForPlayer => {
                let mut scope = context.store.preparation(self.player).scope;
                shell.ask(
                    PlayerList::new(players(self.games.games.collections()), shell.language),
                    |player| {
                        scope.filter.side = scope.filter.side.filter(|_| player.is_some());
                        scope.filter.player = player;
                        Command::Narrow(scope)
                    },
                );
            }
            Command::Page => {
                shell.close();
                shell.open(PlayerPage::new(self.player, context, self.open));
            }
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let (language, mut scope) = (ui.language, context.store.preparation(self.player).scope);
        let mut form = ui.form(language.text("scouting.title"), WIDTH, 5, ui.row_height());
        let mut is_changed = show_games(ui, form.row(), &mut scope.games, context);
        let (filter, is_own) = (&mut scope.filter, scope.games == Games::Own);
        let name = if is_own {
            Some(context.store.player_name(self.player, language))
        } else {
            filter.player.as_deref()
        };
        let area = ui.named(form.row(), language.text("new.player"), NAME_WIDTH);
        let label =
            shortened(name.unwrap_or(language.text("scouting.everybody")), area.width - ARROWS)
                + "…";
        let (has_player, is_asked) =
            (name.is_some(), ui.button(area, Button::new(&label).enabled(!is_own)));
        let colors = Color::ALL.map(|it| (Some(it), context.preferences.color_name(it).to_owned()));
        let sides = [(None, language.text("scouting.both").to_owned())].into_iter();
        let sides: Vec<_> = sides.chain(colors.into_iter().filter(|_| has_player)).collect();
        is_changed |= ui.choice_row(
            &mut form.row(),
            NAME_WIDTH,
            language.text("scouting.color"),
            &mut filter.side,
            &sides,
        );
        for (key, year) in
            [("scouting.from", &mut filter.first_year), ("scouting.to", &mut filter.last_year)]
        {
            let area = ui.named(form.row(), language.text(key), NAME_WIDTH);
            let text = |year: &Option<u16>| {
                year.map_or(language.text("scouting.any-year").to_owned(), |it| it.to_string())
            };
            is_changed |= ui.cycle(area, language.text(key), year, &self.years, text);
        }
        let buttons = [
            (Button::new(language.text("scouting.page")).enabled(has_player), Command::Page),
            (Button::primary(language.text("workbench.ok")), Command::Close),
        ];
        let worked = ui.buttons(form.foot.columns::<2>(GAP_X), buttons);
        (is_changed.then_some(Command::Narrow(scope)))
            .or(is_asked.then_some(Command::AskForPlayer))
            .or(worked)
            .or(form.window.is_closed.then_some(Command::Close))
    }
}

/// Its answer is `None` for everybody.
struct PlayerList {
    names: Vec<Option<String>>,
    list: SearchList,
}

impl PlayerList {
    fn new(players: Vec<(String, usize)>, language: Language) -> PlayerList {
        let everybody = (None, vec![language.text("scouting.everybody").to_owned()]);
        let rows = players
            .into_iter()
            .map(|(name, games)| (Some(name.clone()), vec![name, games.to_string()]));
        let (names, rows) = [everybody].into_iter().chain(rows).unzip();
        PlayerList { names, list: SearchList::new(rows) }
    }
}

impl Dialog for PlayerList {
    type Answer = Option<String>;

    fn show(&mut self, ui: &mut Ui) -> Reply<Option<String>> {
        let height = (ui.window_height() - 2 * ui.bar().height).min(280);
        let window = ui.window(ui.language.text("new.player"), WIDTH, height);
        let mut rest = window.inside;
        let row = ui.cut_last_row(&mut rest);
        let is_opened = self.list.show(ui, rest, &[Column::REST, Column::right(5)]);
        let ok = Button::new(ui.language.text("workbench.ok"))
            .lit(true)
            .enabled(self.list.selected().is_some());
        Reply::after(ui.accept_or_cancel(window, row, ok, is_opened), || {
            Some(self.names[self.list.selected()?].clone())
        })
    }
}
