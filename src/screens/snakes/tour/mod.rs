//! The unseen screen that leads through a match or a climb: gate, highlights, table and ceremony.

mod ceremony;
mod gate;
mod highlights;
mod page;
mod report;

use ceremony::Ceremony;
pub use gate::Gate;
use highlights::Highlights;
use page::Page;
use report::Report;

use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::snakes::scenery::arena_title;
use crate::session::SnakeContext;
use crate::snakes::{Climb, Club, Match, Stage};
use crate::text::Language;
use crate::workbench::Ui;

pub struct Tour {
    pages: Vec<Page>,
    first: Option<Act>,
    ceremony: Option<Ceremony>,
    /// The whole climb counts, so a viewer who leaves early is told its end.
    unseen_end: Option<String>,
}

/// With the index of its page.
#[derive(Clone, Copy)]
pub enum Act {
    Gate(usize),
    Highlights(usize),
    Table(usize),
    Ceremony,
}

impl Screen for Tour {
    type Command = Act;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn show(&mut self, _: &mut Ui, _: &SnakeContext) -> Option<Act> {
        None
    }

    /// It is on top only at the start, and when an act has ended without asking for the next.
    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Act>) {
        if let Some(first) = self.first.take() {
            return shell.go_on_with(first);
        }
        context.narrator.hush();
        self.unseen_end.take().inspect(|end| shell.mention(end));
        shell.close();
    }

    fn obey(&mut self, act: Act, _: &mut SnakeContext, shell: &mut Shell<Act>) {
        match act {
            Act::Gate(index) => {
                let then =
                    move |watches| if watches { Act::Highlights(index) } else { Act::Table(index) };
                shell.open(Gate::before(&self.pages[index], index > 0, shell.reply_to(then)));
            }
            Act::Highlights(index) => {
                let then = shell.reply_to(move |()| Act::Table(index));
                shell.open(Highlights::new(self.pages[index].clone(), then));
            }
            Act::Table(index) => {
                let (next, onward) = match index + 1 {
                    next if next < self.pages.len() => (Act::Gate(next), "snakes.next-arena"),
                    _ if self.ceremony.is_some() => (Act::Ceremony, "snakes.move-in"),
                    _ => (Act::Ceremony, "workbench.ok"),
                };
                self.unseen_end.take_if(|_| onward == "workbench.ok");
                shell.open(Report::new(
                    self.pages[index].clone(),
                    onward,
                    shell.reply_to(move |()| next),
                ));
            }
            Act::Ceremony => {
                self.unseen_end = None;
                self.ceremony.take().into_iter().for_each(|ceremony| shell.open(ceremony));
            }
        }
    }
}

impl Tour {
    /// A match on its own is held where the second snake lives. A replay has no `changes`.
    pub fn of_match(played: Match, changes: Vec<i32>, club: &Club, language: Language) -> Tour {
        let note =
            if changes.is_empty() { language.text("snakes.was-replay") } else { "" }.to_owned();
        let (title, arena) =
            (language.text("snakes.match").to_owned(), club.home_ground(&played.entrants[1]));
        let page = Page { title, arena, played, changes, note };
        let unseen_end = (!page.changes.is_empty()).then(|| page.verdict(language));
        Tour { pages: vec![page], first: Some(Act::Highlights(0)), ceremony: None, unseen_end }
    }

    /// A climb of at least one match.
    pub fn of_climb(climb: Climb, changes: Vec<Vec<i32>>, language: Language) -> Tour {
        let ceremony = Ceremony::of(&climb, language);
        let said = |key| language.format(key, &[("name", &climb.challenger)]);
        let end =
            ceremony.as_ref().map_or_else(|| said("snakes.climb-failed"), |it| it.words.clone());
        let page = |(stage, changes): (&Stage, _)| {
            let note = said(match stage.is_won() {
                true if stage.is_at_top() => "snakes.tops-the-ladder",
                true => "snakes.climbs-on",
                false => "snakes.climb-failed",
            });
            let Stage { arena, played } = stage.clone();
            Page { title: arena_title(language, arena), arena, played, changes, note }
        };
        let pages = climb.stages.iter().zip(changes).map(page).collect();
        Tour { pages, first: Some(Act::Gate(0)), ceremony, unseen_end: Some(end) }
    }
}
