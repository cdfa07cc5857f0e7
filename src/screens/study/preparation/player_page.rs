//! A scouted player's openings and scores, and the positions where they most often leave best play.

use super::two_lists::{Row, Table, TwoLists, Wish};
use crate::coach::review::{Effort, Notebook, Question};
use crate::engine::opening::names::Opening;
use crate::engine::{ByColor, Color, Game, Position};
use crate::jobs::Job;
use crate::records::PlayerId;
use crate::records::library::{Choice, Profile, Score};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::coach::CoachCommand;
use crate::session::study::GamesInScope;
use crate::session::{self, CoachContext, JobChain, RecordsContext};
use crate::text::Language;
use crate::workbench::{Column, GAP_X, Ui};

const COLUMNS: [Column; 3] = [Column::REST, Column::right(3), Column::right(4)];

/// `S` is the screen that shows a line. It opens this one itself, so it is not named here.
pub struct PlayerPage<S> {
    open: fn(Game) -> S,
    /// Who is scouting.
    player: PlayerId,
    name: String,
    profiles: ByColor<Profile>,
    color: Color,
    notebook: Notebook,
    jobs: JobChain,
    lists: TwoLists,
}

fn percent(score: Score) -> String {
    score.share().map(|share| format!("{:.0}%", 100.0 * share)).unwrap_or_default()
}

impl<S: Screen> PlayerPage<S> {
    pub fn new(player: PlayerId, context: &RecordsContext, open: fn(Game) -> S) -> PlayerPage<S> {
        let scope = context.store.preparation(player).scope;
        let games = GamesInScope::of(
            &scope,
            player,
            context.library,
            context.store,
            context.preferences.language,
        );
        let profiles =
            ByColor::from_fn(|side| Profile::of(games.collections(), &games.filter, side));
        let (name, color) =
            (games.filter.player.unwrap_or_default(), scope.filter.side.unwrap_or(Color::Black));
        let (notebook, jobs, lists) = Default::default();
        PlayerPage { open, player, name, profiles, color, notebook, jobs, lists }
    }

    fn open_questions(&self) -> Vec<Question> {
        let about =
            |it: &Choice| Question::about(it.line.position(), [it.square.into()], Effort::Study);
        self.profiles[self.color]
            .choices
            .iter()
            .flat_map(about)
            .filter(|it| self.notebook.is_open(it))
            .collect()
    }

    fn openings(&self, language: Language) -> Vec<Row> {
        let row = |(name, score): &(String, Score)| {
            let opening = Opening::all().iter().find(|it| it.name == name);
            let name = opening.map_or(language.text("scouting.unnamed"), |it| it.name);
            let line = opening.map_or(Game::new(Position::OTHELLO), |it| it.line.clone());
            Row {
                cells: vec![name.to_owned(), score.games.to_string(), percent(*score)],
                line,
                is_moves: false,
            }
        };
        self.profiles[self.color].openings.iter().map(row).collect()
    }

    /// Each ends with the move in question.
    fn slips(&self) -> Vec<Row> {
        let row = |Choice { line, square, games }: &Choice| {
            let verdict =
                self.notebook.verdict_by(line.position(), (*square).into(), Effort::Study)?;
            let mut line = line.clone();
            line.place(*square).ok()?;
            verdict
                .is_surely_worse()
                .then(|| Row::of_moves(line, [games.to_string(), (-verdict.cost()).to_string()]))
        };
        self.profiles[self.color].choices.iter().filter_map(row).collect()
    }
}

impl<S: Screen> Screen for PlayerPage<S> {
    /// `None` closes it.
    type Command = Option<Wish>;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut CoachContext, _: &mut Shell<Option<Wish>>) {
        self.jobs.take_reports().iter().for_each(|report| self.notebook.hear(report));
        let open = self.open_questions();
        self.jobs.go_on(context.engine, || (!open.is_empty()).then_some(Job::Answer(open)));
    }

    fn obey(
        &mut self,
        wish: Option<Wish>,
        context: &mut CoachContext,
        shell: &mut Shell<Option<Wish>>,
    ) {
        self.jobs.start_over();
        match wish {
            Some(Wish::Color(color)) => (self.color, self.lists) = (color, TwoLists::default()),
            Some(Wish::Open(line)) => {
                let mut scope = context.store.preparation(self.player).scope;
                scope.filter.side = Some(self.color);
                shell.send(session::Command::Coach(CoachCommand::Narrow(self.player, scope)));
                shell.open((self.open)(line));
            }
            None => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Option<Wish>> {
        let (language, is_closed) = (ui.language, ui.title_bar(&self.name));
        let tab = |color| {
            let total = self.profiles[color].total;
            if total.share().is_none() {
                return language.format("history.count", &[("count", &total.games)]);
            }
            language
                .format("scouting.total", &[("count", &total.games), ("score", &percent(total))])
        };
        let openings = Table {
            headings: [language.text("scouting.openings"), language.text("scouting.games-score")],
            columns: &COLUMNS,
            rows: &self.openings(language),
            if_empty: language.text("scouting.no-games"),
        };
        let state = match self.open_questions().is_empty() {
            true => "scouting.no-slips",
            false if self.jobs.has_failed() => "coach.no-engine",
            false => "library.busy",
        };
        let slips = Table {
            headings: [language.text("scouting.slips"), language.text("scouting.games-discs")],
            columns: &COLUMNS,
            rows: &self.slips(),
            if_empty: language.text(state),
        };
        let (area, tabs) = (ui.room().inset(GAP_X, 5), (ByColor::from_fn(tab), self.color));
        let wish = self.lists.show(ui, context.preferences, area, tabs, [openings, slips]);
        wish.map(Some).or(is_closed.then_some(None))
    }
}
