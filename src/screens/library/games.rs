//! Games of the library to search and pick from.

use super::details::DetailsForm;
use crate::engine::opening::names::Opening;
use crate::engine::{Position, Square};
use crate::notation::{Date, Scoresheet};
use crate::records::library::{Details, sightings};
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::date;
use crate::screens::records::game_list::{GameList, Row};
use crate::session::{Library, RecordsCommand, RecordsContext};
use crate::store::StudyKey;
use crate::text::Language;
use crate::workbench::{Button, GAP_X, Ui};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    All,
    /// The collection with this id.
    One(String),
    /// The games that went on from here with this move.
    Through(Position, Square),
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

#[derive(Clone, Copy)]
struct Place {
    collection: u32,
    game: u32,
    discs: u8,
}

/// `S` is the screen that shows a game. It opens such lists itself, so it is not named here.
pub struct Games<S> {
    title: String,
    source: Source,
    open: fn(Scoresheet, Entrance) -> S,
    /// Of the library or of the records, when the games were listed.
    revision: Option<u64>,
    /// One of these two is empty.
    places: Vec<Place>,
    studies: Vec<Scoresheet>,
    list: GameList,
}

pub enum Command {
    Close,
    Study,
    Review,
    /// Asks for the details of a library's game, or whether to delete a study.
    Change,
    Send(RecordsCommand),
}

impl<S: Screen> Games<S> {
    pub fn new(title: String, source: Source, open: fn(Scoresheet, Entrance) -> S) -> Games<S> {
        let (places, studies, list) = (Vec::new(), Vec::new(), GameList::new(0));
        Games { title, source, open, revision: None, places, studies, list }
    }

    /// The latest games come first, unless they are a file's, which has its own order.
    fn find(&self, library: &Library) -> Vec<Place> {
        let place = |collection: usize, game: usize, discs: usize| Place {
            collection: collection as u32,
            game: game as u32,
            discs: discs as u8,
        };
        let of = |collection: usize| {
            (0..library.collection(collection).len()).map(move |game| place(collection, game, 0))
        };
        let mut places: Vec<_> = match &self.source {
            Source::One(id) => return library.index_of(id).into_iter().flat_map(of).collect(),
            Source::All => (0..library.collections().len()).flat_map(of).collect(),
            &Source::Through(position, square) => {
                let found = sightings(library.collections(), &Default::default(), position, square)
                    .into_iter();
                found.map(|it| place(it.collection, it.game, it.discs)).collect()
            }
            Source::Studies => Vec::new(),
        };
        places.sort_by_cached_key(|it| {
            std::cmp::Reverse(
                library.collection(it.collection as usize).heading(it.game as usize).0.date,
            )
        });
        places
    }

    fn refresh(&mut self, context: &RecordsContext) {
        let is_of_studies = self.source == Source::Studies;
        let revision =
            if is_of_studies { context.store.revision() } else { context.library.revision() };
        if self.revision.replace(revision) != Some(revision) {
            self.places = self.find(context.library);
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
                let (it, opening) = context
                    .library
                    .collection(place.collection as usize)
                    .heading(place.game as usize);
                searched_text(
                    [it.names.black, it.names.white, it.event, Opening::lineage(opening)],
                    it.date,
                    language,
                )
            }
            None => {
                let Scoresheet { names, event, date, game, .. } = &studies[index];
                let opening = game.opening_name().map_or("", Opening::lineage);
                searched_text([&names.black, &names.white, event, opening], *date, language)
            }
        })
    }

    fn sheet(&self, index: usize, library: &Library) -> Scoresheet {
        match self.places.get(index) {
            Some(place) => library.collection(place.collection as usize).sheet(place.game as usize),
            None => self.studies[index].clone(),
        }
    }

    fn row(&self, index: usize, context: &RecordsContext) -> Row {
        let sheet = self.sheet(index, context.library);
        let remark = match sheet.game.opening_name() {
            _ if !sheet.event.is_empty() => &sheet.event,
            _ if sheet.game.moves().is_empty() => {
                context.preferences.language.text("library.position")
            }
            opening => opening.unwrap_or(""),
        };
        Row::of(&sheet, remark, context.preferences).or_recorded(&sheet)
    }

    fn ask_for_change(&self, index: usize, library: &Library, shell: &mut Shell<Command>) {
        let (language, sheet) = (shell.language, self.sheet(index, library));
        let Some(&Place { collection, game, .. }) = self.places.get(index) else {
            let verb = language.text("study.delete");
            let question = Question::new(verb, language.text("library.delete-study"))
                .answer(verb, RecordsCommand::DeleteStudy(StudyKey::of_other(&sheet.game)));
            return shell.ask(question.way_out(language.text("workbench.cancel")), Command::Send);
        };
        let (collection, game) = (library.id(collection as usize).to_owned(), game as usize);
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
        let buttons = [button("history.replay").lit(true), button("review.open"), button(change)];
        match ui.button_row(actions, &buttons).or(is_opened.then_some(0)) {
            Some(0) => Some(Command::Study),
            Some(1) => Some(Command::Review),
            Some(_) => Some(Command::Change),
            None => closed,
        }
    }

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        match (command, self.list.selected()) {
            (Command::Close, _) => shell.close(),
            (Command::Study, Some(index)) => {
                let discs = self.places.get(index).map_or(0, |place| place.discs.into());
                shell.open((self.open)(self.sheet(index, context.library), Entrance::At(discs)));
            }
            (Command::Review, Some(index)) => {
                shell.open((self.open)(self.sheet(index, context.library), Entrance::Analysed))
            }
            (Command::Change, Some(index)) => self.ask_for_change(index, context.library, shell),
            (Command::Send(command), _) => shell.change_records(command),
            (Command::Study | Command::Review | Command::Change, None) => {}
        }
    }
}
