//! The Puzzles requester: the daily one, the drill box and the grades.

mod counting;
mod openings;
pub(super) mod remarks;
mod solving;
mod training;

pub use openings::Openings;
pub use solving::Solving;
use training::Training;

use crate::coach::puzzle::{Grade, Source};
use crate::coach::{Practice, SOLVED_TO_PASS};
use crate::records::PlayerId;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::coach::{GameSearch, today};
use crate::session::{self, CoachContext};
use crate::workbench::{Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui, shortened};

const WIDTH: i32 = 352;
const NOTE_HEIGHT: i32 = 3 * LINE_HEIGHT + GAP_Y;
const NAME_WIDTH: i32 = 200;

pub struct Puzzles {
    player: PlayerId,
    /// `None` until the player's games have been looked up.
    search: Option<GameSearch>,
}

pub enum Command {
    Player(PlayerId),
    Solve(Source),
    Train,
    /// Tells a screen reader how the box stands, once the findings are filed.
    Announce,
    Close,
}

impl Puzzles {
    pub fn new(player: PlayerId) -> Puzzles {
        Puzzles { player, search: None }
    }

    fn show_player(&self, ui: &mut Ui, context: &CoachContext, row: Rect) -> Option<Command> {
        let (language, players) = (ui.language, context.store.players());
        let label = language.text("new.player");
        let area = ui.named(row, label, row.width / 4);
        let name = |&id: &PlayerId| shortened(context.store.player_name(id, language), NAME_WIDTH);
        let mut player = self.player;
        ui.cycle(area, label, &mut player, &players, name).then_some(Command::Player(player))
    }

    /// The key of what there is to say about the drill box.
    fn note(&self, practice: &Practice, due: usize) -> &'static str {
        match practice.open_drills() {
            _ if self.search.as_ref().is_some_and(GameSearch::has_failed) => "coach.no-engine",
            _ if !self.search.as_ref().is_some_and(GameSearch::is_done) => "puzzles.searching",
            0 => "puzzles.box-empty",
            _ if due == 0 => "puzzles.box-resting",
            _ => "puzzles.box-due",
        }
    }
}

impl Screen for Puzzles {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let was_searching = self.search.as_ref().is_some_and(|it| !it.is_done());
        search_games(&mut self.search, self.player, context, shell);
        if was_searching && self.search.as_ref().is_some_and(GameSearch::is_done) {
            shell.go_on_with(Command::Announce);
        }
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.search.iter_mut().for_each(GameSearch::pause);
        match command {
            Command::Player(player) => *self = Puzzles::new(player),
            Command::Solve(source) => shell.open(Solving::new(self.player, source)),
            Command::Train => shell.open(Training(self.player)),
            Command::Announce => {
                let practice = context.store.practice(self.player);
                let due = practice.due_drills(context.now.unix).len();
                shell.announce(shell.language.text(self.note(&practice, due)));
            }
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let language = ui.language;
        let rows = 4 + Grade::COUNT.div_ceil(grade_columns(ui)) as i32;
        let height = rows * (ui.row_height() + GAP_Y) + NOTE_HEIGHT;
        let window = ui.window(
            language.text("review.puzzles"),
            WIDTH * grade_columns(ui) as i32 / 2,
            height,
        );
        let mut rest = window.inside;
        let player = self.show_player(ui, context, ui.cut_row(&mut rest));
        rest.cut_top(GAP_Y);

        let (practice, day) = (context.store.practice(self.player), today(context.now));
        let mut chosen = None;
        let daily =
            if practice.has_solved_daily(day) { "puzzles.daily-done" } else { "puzzles.daily" };
        if ui.button(ui.cut_row(&mut rest), language.text(daily)) {
            chosen = Some(Source::Daily(day));
        }
        let due = practice.due_drills(context.now.unix).len();
        let label =
            language.format("puzzles.box", &[("due", &due), ("all", &practice.open_drills())]);
        if ui.button(ui.cut_row(&mut rest), Button::primary(&label).enabled(due > 0)) {
            chosen = practice.next_drill(context.now.unix);
        }
        let note = language.text(self.note(&practice, due));
        ui.centered_paragraph(rest.cut_top(NOTE_HEIGHT).moved(0, -1), note, ui.theme.faint);
        let other = ui
            .button(ui.cut_last_row(&mut rest), language.text("training.title"))
            .then_some(Command::Train);
        let grade = show_grades(ui, rest, &practice, due == 0);

        let source = chosen.or(grade.map(|it| practice.next_of_grade(it)));
        source
            .map(Command::Solve)
            .or(other)
            .or(player)
            .or(window.is_closed.then_some(Command::Close))
    }
}

/// Begins or goes on with the search of a player's games, and has its findings filed.
pub fn search_games<C: 'static>(
    search: &mut Option<GameSearch>,
    player: PlayerId,
    context: &mut CoachContext,
    shell: &mut Shell<C>,
) {
    let search = search
        .get_or_insert_with(|| GameSearch::new(player, context.store.games_to_search(player)));
    search.work(context.engine).into_iter().for_each(|it| shell.send(session::Command::Coach(it)));
}

/// A phone on its side has the width, and not the height.
fn grade_columns(ui: &Ui) -> usize {
    if ui.is_sideways() { 3 } else { 2 }
}

/// Returns the grade that was chosen.
fn show_grades(ui: &mut Ui, area: Rect, practice: &Practice, suggests: bool) -> Option<Grade> {
    let (mut chosen, columns) = (None, grade_columns(ui));
    for grade in Grade::all() {
        let row = area.moved(0, (grade.index() / columns) as i32 * (ui.row_height() + GAP_Y));
        let place = row.sized(row.width, ui.row_height());
        let solved = practice.progress(grade).solved;
        let tally = if solved < SOLVED_TO_PASS {
            format!("{solved}/{SOLVED_TO_PASS}")
        } else {
            "✓".into()
        };
        let values = [("grade", &(grade.index() + 1) as _), ("tally", &tally as _)];
        let label = ui.language.format("puzzles.grade", &values);
        let is_suggested = suggests && grade == practice.suggested_grade();
        let button = if is_suggested { Button::primary(&label) } else { Button::new(&label) };
        if ui.button(place.column(grade.index() % columns, columns, GAP_X), button) {
            chosen = Some(grade);
        }
    }
    chosen
}
