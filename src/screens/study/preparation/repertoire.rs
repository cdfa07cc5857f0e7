//! A player's repertoire with one colour: its lines, its gaps, and the ways to drill, fill and save it.

use super::adding;
use super::two_lists::{Row, Table, TwoLists, Wish};
use crate::engine::{ByColor, Color, Game, Position};
use crate::notation::{MoveTree, Scoresheet};
use crate::platform::Event;
use crate::records::PlayerId;
use crate::records::preparation::{Gap, MOST_MOVES, Refusal, Repertoire};
use crate::screens::coach::Solving;
use crate::screens::dialogs::files::open_file;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::records::{Share, loading, wording};
use crate::session::coach::{CoachCommand, CoachEvent, repertoire_round};
use crate::session::study::ReplySearch;
use crate::session::{self, CoachContext};
use crate::workbench::{Button, Column, GAP_X, Ui};

const MOST_GAPS: usize = 50;

/// `S` is the screen that shows a line. It opens this one itself, so it is not named here.
pub struct RepertoireScreen<S> {
    open: fn(Game) -> S,
    player: PlayerId,
    color: Color,
    /// That of the records, when all below was made.
    revision: Option<u64>,
    repertoire: Repertoire,
    answers: ByColor<usize>,
    lines: Vec<Row>,
    /// For each line, the discs before the first move that is its alone.
    forks: Vec<usize>,
    search: ReplySearch,
    /// `None` until the replies are known.
    gaps: Option<Vec<Row>>,
    lists: TwoLists,
    /// A file is being picked, read or added at this screen's wish.
    is_importing: bool,
}

pub enum Command {
    Wish(Wish),
    Drill,
    Import,
    Export,
    AskToRemove,
    Send(CoachCommand),
    Close,
}

impl<S: Screen> RepertoireScreen<S> {
    pub fn new(player: PlayerId, color: Color, open: fn(Game) -> S) -> RepertoireScreen<S> {
        let (revision, repertoire, answers, lines, forks, search, gaps, lists, is_importing) =
            Default::default();
        RepertoireScreen {
            open,
            player,
            color,
            revision,
            repertoire,
            answers,
            lines,
            forks,
            search,
            gaps,
            lists,
            is_importing,
        }
    }

    fn reread(&mut self, context: &CoachContext) {
        let preparation = context.store.preparation(self.player);
        self.answers = ByColor::from_fn(|color| preparation.repertoire(color).answers(color));
        self.repertoire = preparation.repertoire(self.color).clone();
        let branches = self.repertoire.branches().into_iter();
        (self.lines, self.forks) =
            branches.map(|(line, fork)| (Row::of_moves(line, []), fork)).unzip();
        self.search.cover(&self.repertoire, self.color);
        self.gaps = None;
    }

    fn ask_to_remove(&self, shell: &mut Shell<Command>) {
        let (index, language) = (self.lists.lists[0].selected, shell.language);
        let Some((row, &fork)) = self.lines.get(index).zip(self.forks.get(index)) else { return };
        let turns = row.line.positions().zip(row.line.moves());
        let Some((position, square)) =
            turns.filter_map(|(at, it)| Some((at, it.square()?))).nth(fork)
        else {
            return;
        };
        let verb = language.text("study.delete");
        let text = language
            .format("repertoire.remove", &[("moves", &row.cells[0]), ("number", &(fork + 1))]);
        let question = Question::new(verb, text)
            .answer(verb, CoachCommand::Unprepare(self.player, self.color, position, square));
        shell.ask(question.way_out(language.text("workbench.cancel")), Command::Send);
    }
}

impl<S: Screen> Screen for RepertoireScreen<S> {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        if self.revision.replace(context.store.revision()) != Some(context.store.revision()) {
            self.reread(context);
        }
        if self.search.work(context.library, context.engine) {
            shell.animate();
        }
        if self.gaps.is_none() && self.search.is_done() {
            let gaps =
                self.repertoire.gaps(self.color, &self.search.replies).into_iter().take(MOST_GAPS);
            let mut gaps: Vec<_> = gaps.collect();
            if self.color == Color::Black && self.lines.is_empty() {
                gaps.push(Gap { line: Game::new(Position::OTHELLO), chance: 1.0 });
            }
            let chance = |chance: f64| {
                if chance < 0.005 { "<1%".to_owned() } else { format!("{:.0}%", 100.0 * chance) }
            };
            self.gaps = Some(
                gaps.into_iter().map(|gap| Row::of_moves(gap.line, [chance(gap.chance)])).collect(),
            );
        }
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.is_importing =
            matches!(command, Command::Import | Command::Send(CoachCommand::Prepare(..)));
        match command {
            Command::Wish(Wish::Color(color)) => {
                (self.color, self.revision, self.lists) = (color, None, TwoLists::default())
            }
            Command::Wish(Wish::Open(line)) => shell.open((self.open)(line)),
            Command::Drill => {
                let round = repertoire_round(
                    &self.repertoire,
                    self.color,
                    &self.search.replies,
                    context.now,
                );
                round.into_iter().for_each(|source| shell.open(Solving::new(self.player, source)));
            }
            Command::Import => open_file(shell),
            Command::Export => {
                let tree = self.repertoire.tree();
                let game = Game::along(Position::OTHELLO, &tree.main_line().collect::<Vec<_>>());
                let mut sheet = Scoresheet::new(game.expect("a repertoire is legal"));
                sheet.names[self.color] =
                    context.store.player_name(self.player, shell.language).to_owned();
                sheet.event = shell.language.text("repertoire.title").to_owned();
                tree.annotate(&mut sheet);
                shell.open(Share::new(sheet));
            }
            Command::AskToRemove => self.ask_to_remove(shell),
            Command::Send(command) => shell.send(session::Command::Coach(command)),
            Command::Close => shell.close(),
        }
    }

    /// A file is taken whole or not at all.
    fn receive(&mut self, event: &Event, _: &mut CoachContext, shell: &mut Shell<Command>) -> bool {
        match event {
            Event::Opened(files) if self.is_importing => loading::read(shell, files.clone(), None),
            Event::GamesRead(_, games) if self.is_importing => {
                let sheets = (0..games.len().min(MOST_MOVES)).map(|index| games.get(index));
                let trees =
                    sheets.map(|sheet| sheet.map(|it| (it.game.start(), MoveTree::of(&it))));
                match trees.collect() {
                    Ok(_) if games.len() > MOST_MOVES => {
                        adding::report(CoachEvent::NotPrepared(Refusal::TooMany), shell)
                    }
                    // It may have been opened for another purpose, after a cancelled import.
                    Ok(trees) => {
                        let language = shell.language;
                        let verb = language.text("repertoire.import-yes");
                        let text = language.format("repertoire.import", &[("count", &games.len())]);
                        let command = CoachCommand::Prepare(self.player, self.color, trees);
                        let question = Question::new(language.text("repertoire.title"), text)
                            .answer(verb, command);
                        shell
                            .ask(question.way_out(language.text("workbench.cancel")), Command::Send)
                    }
                    Err(problem) => shell.tell(wording::problem_in_file(shell.language, problem)),
                }
            }
            _ => return false,
        }
        true
    }

    fn hear(&mut self, event: session::Event, _: &mut CoachContext, shell: &mut Shell<Command>) {
        if let session::Event::Coach(event) = event
            && std::mem::take(&mut self.is_importing)
        {
            adding::report(event, shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let language = ui.language;
        let name = context.store.player_name(self.player, language);
        let closed = ui.title_bar(&language.format("repertoire.of", &[("name", &name)]));
        let mut rest = ui.room().inset(GAP_X, 5);
        let last = ui.cut_last_row(&mut rest);
        let rows =
            if ui.is_tall() { [ui.cut_last_row(&mut rest), last] } else { last.columns(GAP_X) };
        let tabs = ByColor::from_fn(|it| {
            language.format("repertoire.answers", &[("count", &self.answers[it])])
        });
        let lines = Table {
            headings: [language.text("repertoire.lines"), ""],
            columns: &[Column::REST],
            rows: &self.lines,
            if_empty: language.text("repertoire.empty"),
        };
        let gaps = Table {
            headings: [language.text("repertoire.gaps"), language.text("repertoire.how-often")],
            columns: &[Column::REST, Column::right(4)],
            rows: self.gaps.as_deref().unwrap_or_default(),
            if_empty: language.text(if self.gaps.is_some() {
                "repertoire.no-gaps"
            } else {
                "library.busy"
            }),
        };
        let wish =
            self.lists.show(ui, context.preferences, rest, (tabs, self.color), [lines, gaps]);
        let button = |key, is_enabled| Button::new(language.text(key)).enabled(is_enabled);
        let has_lines = !self.lines.is_empty();
        let buttons = [
            (
                button("repertoire.drill", self.answers[self.color] > 0 && self.gaps.is_some())
                    .lit(true),
                Command::Drill,
            ),
            (button("study.delete", has_lines), Command::AskToRemove),
            (button("library.import", true), Command::Import),
            (button("library.export", has_lines), Command::Export),
        ];
        let worked = ui.buttons(rows.map(|row| row.columns::<2>(GAP_X)).concat(), buttons);
        worked.or(wish.map(Command::Wish)).or(closed.then_some(Command::Close))
    }
}
