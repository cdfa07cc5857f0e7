//! A snake's passport: portrait, rating, record and recent fights.

use super::arena::{Arena, Example};
use super::art::{self, PAPER, PAPER_SHADE};
use super::editor::Editor;
use super::form::Form;
use super::password::{LockWindow, unlock};
use super::picker::Picker;
use super::scenery::Scenery;
use super::tour::Tour;
use crate::audio::Tune;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{SnakeCommand, SnakeContext};
use crate::snakes::{Club, Fight, Outcome, Replay, Snake, SnakeId};
use crate::text::Language;
use crate::workbench::{
    Align, Button, Column, GAP_X, GAP_Y, LINE_HEIGHT, List, Rect, Rgb, Ui, shortened,
};

const COVER: Rgb = Rgb(0x912);
const FAINT_INK: Rgb = Rgb(0x754);
/// From this width a page has room for a photo of twice the size.
const LARGE_PAGE: i32 = 460;
const FACTS: usize = 7;
/// The kind of fight, the outcome, the points, the change of rating and the rivals.
const COLUMNS: [Column; 5] =
    [Column::left(6), Column::left(8), Column::right(4), Column::right(3), Column::REST];
/// The same in two lines.
const TALL_COLUMNS: [Column; 3] = [Column::left(8), Column::right(3), Column::REST];

/// It shows the favourite's.
#[derive(Default)]
pub struct Passport {
    fights: List,
}

pub enum Command {
    Close,
    Pick,
    Show(SnakeId),
    /// Asks for the password, and goes on with one of the next three.
    Unlock(fn(Snake) -> Command),
    OpenCards(Snake),
    OpenForm(Snake),
    OpenLock(Snake),
    AskToDelete,
    Delete(SnakeId),
    /// Shows the selected fight again.
    Replay,
    Study(Example),
}

impl Screen for Passport {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let closed = ui.title_bar(ui.language.text("snakes.passport")).then_some(Command::Close);
        let club = context.store.club();
        let snake = context.selection.favourite(&club);
        let mut stage = ui.finger_stage().inset(if ui.has_menu_sheet() { 8 } else { 24 }, GAP_Y);
        let buttons = ui.cut_last_row(&mut stage);
        let mut upper = match ui.is_sideways() {
            true => (stage.cut_left(stage.width / 2), stage.cut_left(2 * GAP_X)).0,
            false => stage.cut_top(ui.row_height() + 2 * GAP_Y + ui.by_shape(98, 102)),
        };
        let top = ui.cut_row(&mut upper);
        let chosen = chooser(ui, top, &club, snake);
        upper.cut_bottom(GAP_Y);
        page(ui, upper, &club, snake);
        ui.label(
            stage.cut_top(LINE_HEIGHT + 1),
            ui.language.text("snakes.recent"),
            Align::Left,
            ui.theme.accent,
        );
        let fights = club.career(&snake.name).recent;
        let is_opened = self.recent_fights(ui, stage, &fights);
        let can_replay = fights.get(self.fights.selected).is_some_and(|it| it.bout.is_some());
        let replayed = (is_opened && can_replay).then_some(Command::Replay);
        actions(ui, buttons, snake, can_replay).or(replayed).or(chosen).or(closed)
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let (language, club) = (shell.language, context.store.club());
        let snake = context.selection.favourite(&club);
        match command {
            Command::Close => shell.close(),
            Command::Pick => {
                shell.ask(Picker::new("snakes.passport", context), |snake| Command::Show(snake.id))
            }
            Command::Show(id) => {
                context.selection.look_at(id);
                self.fights = List::default();
            }
            Command::Unlock(then) => unlock(shell, snake, then(snake.clone())),
            Command::OpenCards(snake) => shell.open(Editor::new(&snake, context.selection)),
            Command::OpenForm(snake) => shell.open(Form::amend(&snake)),
            Command::OpenLock(snake) => shell.open(LockWindow::new(snake)),
            Command::AskToDelete => {
                let text = language.format("snakes.delete-question", &[("name", &snake.name)]);
                let delete = language.text("snakes.delete");
                let question = Question::new(delete, text).answer(delete, snake.id);
                shell.ask(question.way_out(language.text("workbench.cancel")), Command::Delete);
            }
            Command::Delete(id) => shell.send(SnakeCommand::Dismiss(id).into()),
            Command::Study(example) => Editor::open_at(example, context, shell),
            Command::Replay => {
                if let Some(fight) = club.career(&snake.name).recent.get(self.fights.selected) {
                    replay(fight, &club, context, shell);
                }
            }
        }
    }
}

fn replay(fight: &Fight, club: &Club, context: &SnakeContext, shell: &mut Shell<Command>) {
    match club.replay(fight) {
        Some(Replay::Battle(snakes, seed)) => {
            shell.open(Arena::review(context, snakes, seed, shell.reply_to(Command::Study)))
        }
        Some(Replay::Match(played)) => {
            shell.open(Tour::of_match(played, Vec::new(), club, shell.language))
        }
        None => shell.mention(shell.language.text("snakes.no-replay")),
    }
}

impl Passport {
    /// Returns whether a fight was opened.
    fn recent_fights(&mut self, ui: &mut Ui, area: Rect, fights: &[Fight]) -> bool {
        let (language, has_two_lines) = (ui.language, ui.is_tall() || ui.is_sideways());
        let columns = if has_two_lines { &TALL_COLUMNS[..] } else { &COLUMNS[..] };
        let rivals_width = Column::cells(columns, area.inset(14, 0))[columns.len() - 1].width;
        let cells = |index: usize| {
            let Fight { rivals, battles, points, outcome, rating_change, .. } = &fights[index];
            let is_match = *battles > 1;
            let kind = language.text(if is_match { "snakes.match" } else { "snakes.single" });
            let outcome = outcome_name(language, *outcome);
            let change = if is_match { format!("{rating_change:+}") } else { String::new() };
            let listed = |names: &[String]| shortened(&names.join(", "), rivals_width);
            if !has_two_lines {
                return vec![
                    kind.into(),
                    outcome.into(),
                    points.to_string(),
                    change,
                    listed(rivals),
                ];
            }
            let (above, below) = rivals.split_at(rivals.len().div_ceil(2));
            let rivals = format!("{}\n{}", listed(above), listed(below));
            vec![format!("{kind}\n{outcome}"), format!("{points}\n{change}"), rivals]
        };
        let outcome = ui.list(area, &mut self.fights, columns, fights.len(), cells);
        if fights.is_empty() {
            ui.centered_paragraph(area, language.text("snakes.no-fights"), ui.theme.faint);
        }
        outcome.is_opened
    }
}

fn outcome_name(language: Language, outcome: Outcome) -> &'static str {
    language.text(match outcome {
        Outcome::Won => "snakes.won",
        Outcome::Tied => "snakes.tied",
        Outcome::Lost => "snakes.lost",
    })
}

fn chooser(ui: &mut Ui, mut row: Rect, club: &Club, snake: &Snake) -> Option<Command> {
    let roster_button = row.cut_right(row.width / 3);
    row.cut_right(GAP_X);
    let roster: Vec<_> = club.roster().collect();
    let mut shown = snake;
    let label = ui.language.text("snakes.snake");
    let is_stepped = ui.cycle(row, label, &mut shown, &roster, |snake| snake.name.clone());
    let picked =
        ui.button(roster_button, ui.language.text("snakes.roster")).then_some(Command::Pick);
    picked.or(is_stepped.then_some(Command::Show(shown.id)))
}

fn page(ui: &mut Ui, area: Rect, club: &Club, snake: &Snake) {
    ui.canvas.fill(area.moved(4, 2), ui.theme.shadow);
    ui.canvas.fill(area, COVER);
    ui.canvas.fill(area.inset(4, 2), PAPER);
    let (scale, margin, gap) = if area.width >= LARGE_PAGE { (2, 16, 24) } else { (1, 10, 8) };
    let mut inside = area.inset(margin, 6);
    let photo = inside.cut_left(scale * art::PORTRAIT.x + 12);
    let photo = photo.centered(photo.width, photo.height.min(scale * art::PORTRAIT.y + 14));
    Scenery::of(club.home_ground(snake)).landscape(ui, photo, photo.height * 3 / 5, 1);
    ui.canvas.frame(photo, ui.theme.dark);
    art::Figure::of(snake).draw(ui.canvas, photo);
    inside.cut_left(gap);

    let facts = facts(ui.language, club, snake);
    let spoken: Vec<_> = facts.iter().map(|(name, value)| format!("{name} {value}")).collect();
    let touch = ui.gadget(area, &spoken.join(", "));
    ui.mark_focus(area, touch);
    for ((name, value), row) in facts.iter().zip(inside.rows::<FACTS>(0)) {
        ui.canvas.dither({ row }.cut_bottom(1), PAPER_SHADE);
        ui.label(row, name, Align::Left, FAINT_INK);
        ui.label(row, value, Align::Right, ui.theme.dark);
    }
}

fn facts(language: Language, club: &Club, snake: &Snake) -> [(&'static str, String); FACTS] {
    let career = club.career(&snake.name);
    let rank = club.rank(&snake.name);
    let rating = match club.roster().all(|it| club.career(&it.name).rating == career.rating) {
        true => career.rating.to_string(),
        false => {
            language.format("snakes.rating-rank", &[("rating", &career.rating), ("rank", &rank)])
        }
    };
    let or_dash =
        |number: Option<usize>| number.map_or("–".to_owned(), |number| number.to_string());
    let cards = if snake.lock.is_some() { "snakes.cards-locked" } else { "snakes.cards-open" };
    [
        ("snakes.name", snake.name.clone()),
        ("snakes.rating", rating),
        ("snakes.home", or_dash(club.ladder.arena_of(&snake.name).map(|arena| arena + 1))),
        ("snakes.battles", career.battles().to_string()),
        ("snakes.record", format!("{}/{}/{}", career.won, career.tied, career.lost)),
        ("snakes.longest", or_dash((career.battles() > 0).then_some(career.longest as usize))),
        ("snakes.cards", language.format(cards, &[("count", &snake.deck.cards().len())])),
    ]
    .map(|(key, value)| (language.text(key), value))
}

fn actions(ui: &mut Ui, row: Rect, snake: &Snake, can_replay: bool) -> Option<Command> {
    let (language, is_own) = (ui.language, !snake.is_built_in());
    let button = |key| Button::new(language.text(key));
    let buttons = [
        button("snakes.cards"),
        button("snakes.replay").enabled(can_replay),
        button("snakes.change").enabled(is_own),
        button("snakes.password").enabled(is_own),
        button("snakes.delete").enabled(is_own),
    ];
    let commands = [
        Command::Unlock(Command::OpenCards),
        Command::Replay,
        Command::Unlock(Command::OpenForm),
        Command::Unlock(Command::OpenLock),
        Command::AskToDelete,
    ];
    commands.into_iter().nth(ui.button_row(row, &buttons)?)
}
