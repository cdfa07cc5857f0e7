//! Games of the library to search and pick from.

use super::details::{DetailsForm, Renaming};
use crate::engine::opening::names::Opening;
use crate::engine::{Position, Square};
use crate::notation::{Date, Scoresheet};
use crate::records::library::{Collection, Details, sightings};
use crate::records::preparation::{self, Scope};
use crate::records::{PlayerId, StoredGame};
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::date;
use crate::screens::records::game_list::{GameList, Row};
use crate::session::study::GamesInScope;
use crate::session::{RecordsCommand, RecordsContext};
use crate::store::{ListedStudy, StudyKey};
use crate::text::Language;
use crate::workbench::{Button, GAP_X, Ui};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    All,
    /// The collection with this id.
    One(String),
    /// The games in the player's scope that went on from here with this move.
    Through(PlayerId, Position, Square),
    /// The games and positions with the player's lines or notes, other than the history's.
    Studies,
}

/// How a picked game is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// After so many discs.
    At(usize),
    Analysed,
}

pub struct PickedGame {
    pub sheet: Scoresheet,
    /// If it is one from the history.
    pub own: Option<StoredGame>,
    pub entrance: Entrance,
}

#[derive(Clone, Copy)]
struct Place {
    collection: u32,
    game: u32,
    discs: u8,
}

impl Place {
    fn of(self, games: &GamesInScope) -> &Collection {
        &games.collections[self.collection as usize].1
    }
}

/// `S` is the screen that shows a game. It opens such lists itself, so it is not named here.
pub struct Games<S> {
    title: String,
    source: Source,
    open: Box<dyn Fn(PickedGame) -> S>,
    games: GamesInScope,
    /// Of the library or of the records, when the games were listed.
    revision: Option<u64>,
    /// One of these two is empty.
    places: Vec<Place>,
    studies: Vec<ListedStudy>,
    list: GameList,
    utc_offset: i32,
}

pub enum Command {
    Close,
    Study,
    Review,
    /// Asks for the details of a library's game, or whether to delete a study.
    Change,
    Rename,
    Send(RecordsCommand),
}

impl<S: Screen> Games<S> {
    pub fn new(
        title: String,
        source: Source,
        open: impl Fn(PickedGame) -> S + 'static,
    ) -> Games<S> {
        let (places, studies, list) = (Vec::new(), Vec::new(), GameList::new(0));
        Games {
            title,
            source,
            open: Box::new(open),
            games: GamesInScope::default(),
            revision: None,
            places,
            studies,
            list,
            utc_offset: 0,
        }
    }

    /// The latest games come first, unless they are a file's, which has its own order.
    fn find(&self) -> Vec<Place> {
        let place = |collection: usize, game: usize, discs: usize| Place {
            collection: collection as u32,
            game: game as u32,
            discs: discs as u8,
        };
        let all = self.games.collections().enumerate();
        let all = all.flat_map(|(index, it)| (0..it.len()).map(move |game| place(index, game, 0)));
        let mut places: Vec<_> = match self.source {
            Source::One(_) => return all.collect(),
            Source::All => all.collect(),
            Source::Through(_, position, square) => {
                let found =
                    sightings(self.games.collections(), &self.games.filter, position, square);
                found.into_iter().map(|it| place(it.collection, it.game, it.discs)).collect()
            }
            Source::Studies => Vec::new(),
        };
        places.sort_by_cached_key(|it| {
            std::cmp::Reverse(it.of(&self.games).heading(it.game as usize).0.date)
        });
        places
    }

    fn refresh(&mut self, context: &RecordsContext) {
        let is_of_studies = self.source == Source::Studies;
        let revision =
            if is_of_studies { context.store.revision() } else { context.library.revision() };
        if self.revision.replace(revision) != Some(revision) {
            let (player, scope) = match self.source.clone() {
                Source::Through(player, ..) => (player, context.store.preparation(player).scope),
                Source::One(id) => (
                    PlayerId::GUEST,
                    Scope { games: preparation::Games::Collection(id), ..Scope::default() },
                ),
                Source::All | Source::Studies => (PlayerId::GUEST, Scope::default()),
            };
            self.games = GamesInScope::of(
                &scope,
                player,
                context.library,
                context.store,
                context.preferences.language,
            );
            self.places = self.find();
            self.studies = if is_of_studies { context.store.other_studies() } else { Vec::new() };
            self.list.refill(self.places.len() + self.studies.len());
        }
    }

    /// Returns whether there is more to look through.
    fn search(&mut self, context: &RecordsContext) -> bool {
        let (places, studies, language) =
            (&self.places, &self.studies, context.preferences.language);
        self.list.search(|index| match places.get(index) {
            Some(place) => {
                let (collection, game) = (place.of(&self.games), place.game as usize);
                let (it, opening) = collection.heading(game);
                let texts = [it.names.black, it.names.white, it.event, Opening::lineage(opening)];
                searched_text(texts, it.date, language) + &collection.notes(game)
            }
            None => {
                let ListedStudy { sheet, name, changed, notes } = &studies[index];
                let opening = sheet.game.opening_name().map_or("", Opening::lineage);
                let texts = [&sheet.names.black, &sheet.names.white, &sheet.event, opening];
                searched_text(texts, changed.map(Date::from_unix).or(sheet.date), language)
                    + " "
                    + name
                    + notes
            }
        })
    }

    fn sheet(&self, index: usize) -> Scoresheet {
        match self.places.get(index) {
            Some(place) => place.of(&self.games).sheet(place.game as usize),
            None => self.studies[index].sheet.clone(),
        }
    }

    fn pick(&self, index: usize, entrance: Entrance) -> S {
        let own = self.places.get(index).and_then(|it| self.games.own.get(it.game as usize));
        (self.open)(PickedGame { sheet: self.sheet(index), own: own.cloned(), entrance })
    }

    fn row(&self, index: usize, context: &RecordsContext) -> Row {
        let (mut sheet, study) = (self.sheet(index), self.studies.get(index));
        let day = |unix| Date::from_unix(unix + i64::from(self.utc_offset));
        sheet.date = study.and_then(|it| it.changed).map(day).or(sheet.date);
        let name = study.map_or("", |it| &it.name);
        let remark = match sheet.game.opening_name() {
            _ if !name.is_empty() => name,
            _ if !sheet.event.is_empty() => &sheet.event,
            _ if sheet.game.moves().is_empty() => {
                context.preferences.language.text("library.position")
            }
            opening => opening.unwrap_or(""),
        };
        Row::of(&sheet, remark, context.preferences).or_recorded(&sheet)
    }

    fn ask_for_change(&self, index: usize, shell: &mut Shell<Command>) {
        let (language, sheet) = (shell.language, self.sheet(index));
        let Some(&Place { collection, game, .. }) = self.places.get(index) else {
            let verb = language.text("study.delete");
            let question = Question::new(verb, language.text("library.delete-study"))
                .answer(verb, RecordsCommand::DeleteStudy(StudyKey::of_other(&sheet.game)));
            return shell.ask(question.way_out(language.text("workbench.cancel")), Command::Send);
        };
        let (collection, game) =
            (self.games.collections[collection as usize].0.clone(), game as usize);
        let seen = Box::new(Details::of(&sheet));
        shell.ask(DetailsForm::new(&sheet), move |wished| {
            Command::Send(RecordsCommand::CorrectGame {
                collection,
                game,
                seen,
                wished: wished.into(),
            })
        });
    }
}

fn searched_text(texts: [&str; 4], day: Option<Date>, language: Language) -> String {
    texts.join(" ") + " " + &day.map(|day| date(language, day)).unwrap_or_default()
}

impl<S: Screen> Screen for Games<S> {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        self.utc_offset = shell.now.utc_offset;
        self.refresh(context);
        if self.search(context) {
            shell.animate();
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        // Under a window it gets no updates, while the collections may change.
        self.refresh(context);
        let closed = ui.title_bar(&self.title).then_some(Command::Close);
        let (language, mut rest) = (ui.language, ui.room().inset(GAP_X, 5));
        let actions = ui.cut_last_row(&mut rest);
        let mut list = std::mem::replace(&mut self.list, GameList::new(0));
        let is_opened = list.show(ui, context.preferences, rest, |index| self.row(index, context));
        self.list = list;
        let change = if self.source == Source::Studies { "study.delete" } else { "library.edit" };
        let button = |key| Button::new(language.text(key)).enabled(self.list.selected().is_some());
        let mut buttons = vec![button("history.replay").lit(true), button("review.open")];
        buttons.extend(self.games.own.is_empty().then(|| button(change)));
        if self.source == Source::Studies {
            buttons[1] = button("library.rename");
        }
        match ui.button_row(actions, &buttons).or(is_opened.then_some(0)) {
            Some(0) => Some(Command::Study),
            Some(1) if self.source == Source::Studies => Some(Command::Rename),
            Some(1) => Some(Command::Review),
            Some(_) => Some(Command::Change),
            None => closed,
        }
    }

    fn obey(&mut self, command: Command, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        match (command, self.list.selected()) {
            (Command::Close, _) => shell.close(),
            (Command::Study, Some(index)) => {
                let discs = self.places.get(index).map_or(0, |place| place.discs.into());
                shell.open(self.pick(index, Entrance::At(discs)));
            }
            (Command::Review, Some(index)) => shell.open(self.pick(index, Entrance::Analysed)),
            (Command::Change, Some(index)) => self.ask_for_change(index, shell),
            (Command::Rename, Some(index)) => {
                let ListedStudy { sheet, name, .. } = &self.studies[index];
                let key = StudyKey::of_other(&sheet.game);
                shell.ask(Renaming::new(name), |name| {
                    Command::Send(RecordsCommand::NameStudy(key, name))
                });
            }
            (Command::Send(command), _) => shell.change_records(command),
            (Command::Study | Command::Review | Command::Change | Command::Rename, None) => {}
        }
    }
}
