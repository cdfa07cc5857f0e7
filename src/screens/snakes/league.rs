//! The League screen: the ladder, the ratings, and the way into matches.

use super::art::{self, Coat};
use super::lineup::Lineup;
use super::passport::Passport;
use super::picker::{self, Picker};
use super::report::{Page, Report};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Event, SnakeCommand, SnakeContext, SnakeEvent};
use crate::snakes::{ARENAS, Climb, Club, Snake, SnakeId, Stage};
use crate::text::Language;
use crate::workbench::{
    Align, Button, CHAR_WIDTH, GAP_X, GAP_Y, List, Rect, Ui, shortened, text_width,
};

const ARENA_NAMES: [&str; ARENAS] = [
    "snakes.arena-1",
    "snakes.arena-2",
    "snakes.arena-3",
    "snakes.arena-4",
    "snakes.arena-5",
    "snakes.arena-6",
    "snakes.arena-7",
    "snakes.arena-8",
];
const LADDER_WIDTH: i32 = 356;
const HEAD_WIDTH: i32 = art::TILE.x + 4;

#[derive(Default)]
pub struct League {
    ratings: List,
    /// A phone shows the ratings in place of the ladder.
    shows_ratings: bool,
}

pub enum Command {
    Close,
    PickChallenger,
    Challenge(Snake),
    SetUpMatch,
    PlayMatch,
    Passport(SnakeId),
}

fn arena_title(language: Language, arena: usize) -> String {
    let number = language.format("snakes.arena", &[("number", &(arena + 1))]);
    format!("{number}: {}", language.text(ARENA_NAMES[arena]))
}

impl Screen for League {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let language = ui.language;
        let mut command = ui.title_bar(language.text("snakes.league")).then_some(Command::Close);
        let club = context.store.club();
        let mut stage = ui.finger_stage().inset(ui.by_shape(6, 2), GAP_Y);
        let labels =
            ["snakes.challenge", "snakes.match", "snakes.ratings"].map(|key| language.text(key));
        let buttons = [
            Button::primary(labels[0]),
            Button::new(labels[1]),
            Button::new(labels[2]).lit(self.shows_ratings),
        ];
        let beside = ui.is_sideways().then(|| cut_ladder(&mut stage));
        let row = ui.cut_last_row(&mut stage).inset(2, 0).moved(-2, 0);
        match ui.button_row(row, &buttons[..ui.by_shape(2, 3)]) {
            Some(0) => command = Some(Command::PickChallenger),
            Some(1) => command = Some(Command::SetUpMatch),
            Some(_) => self.shows_ratings ^= true,
            None => {}
        }
        if !ui.is_tall() {
            ladder(ui, beside.unwrap_or_else(|| cut_ladder(&mut stage)), &club);
        } else if !self.shows_ratings {
            ladder(ui, stage, &club);
            return command;
        }
        let ranked = club.standings();
        let picked = picker::snake_list(ui, stage, &mut self.ratings, &club, &ranked);
        command.or(picked.map(|snake| Command::Passport(snake.id)))
    }

    fn hear(&mut self, event: Event, _: &mut SnakeContext, shell: &mut Shell<Command>) {
        match event {
            Event::Snakes(SnakeEvent::MatchPlayed(played, changes)) => {
                let title = shell.language.text("snakes.match").to_owned();
                shell.open(Report::new(vec![Page { title, played, changes, note: String::new() }]));
            }
            Event::Snakes(SnakeEvent::Climbed(climb, changes)) => report(climb, changes, shell),
            Event::Snakes(SnakeEvent::ChallengerGone) => {
                shell.tell(shell.language.text("snakes.challenger-gone"))
            }
            _ => {}
        }
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match command {
            Command::Close => shell.close(),
            Command::PickChallenger => {
                shell.ask(Picker::new("snakes.challenger", context), Command::Challenge)
            }
            Command::Challenge(challenger) => shell.send(SnakeCommand::Climb(challenger.id).into()),
            Command::SetUpMatch => {
                let keys = ["snakes.match", "snakes.play-match"];
                shell.open(Lineup::new(keys, shell.reply_to(|()| Command::PlayMatch)));
            }
            Command::PlayMatch => shell.send(SnakeCommand::PlayMatch.into()),
            Command::Passport(id) => {
                context.selection.look_at(id);
                shell.open(Passport::default());
            }
        }
    }
}

fn cut_ladder(stage: &mut Rect) -> Rect {
    let ladder = stage.cut_left(LADDER_WIDTH.max(stage.width / 2));
    stage.cut_left(GAP_X);
    ladder
}

/// The arenas from the top down. The players' snakes stand out.
fn ladder(ui: &mut Ui, area: Rect, club: &Club) {
    for (rung, arena) in area.rows::<ARENAS>(2).into_iter().zip((0..ARENAS).rev()) {
        let (title, residents) = (arena_title(ui.language, arena), club.ladder.residents(arena));
        let touch = ui.gadget(rung, &format!("{title}. {}", residents.join(", ")));
        ui.canvas.fill(rung, ui.theme.panel);
        let [heading, names] = rung.inset(3, 1).rows(0);
        ui.label(heading, &title, Align::Left, ui.theme.faint);
        residents_row(ui, names, &Vec::from_iter(residents.iter().filter_map(|it| club.find(it))));
        ui.mark_focus(rung, touch);
    }
}

/// In columns, unless a long name pushes its neighbours aside.
fn residents_row(ui: &mut Ui, row: Rect, snakes: &[&Snake]) {
    let needs: Vec<_> = snakes.iter().map(|snake| HEAD_WIDTH + text_width(&snake.name)).collect();
    for (snake, mut place) in snakes.iter().zip(row.columns_for(&needs, CHAR_WIDTH)) {
        art::swatch(ui.canvas, place.cut_left(HEAD_WIDTH), Coat::of(snake));
        let ink = if snake.is_built_in() { ui.theme.text } else { ui.theme.accent };
        ui.label(place, &shortened(&snake.name, place.width), Align::Left, ink);
    }
}

fn report(climb: Climb, changes: Vec<Vec<i32>>, shell: &mut Shell<Command>) {
    let language = shell.language;
    let name = &climb.challenger;
    let ending = match (climb.highest_won(), &climb.ousted) {
        (Some(arena), Some(ousted)) => language.format(
            "snakes.moves-in",
            &[("name", name), ("number", &(arena + 1)), ("ousted", ousted)],
        ),
        _ => language.format("snakes.climb-failed", &[("name", name)]),
    };
    let page = |(stage, changes): (Stage, _)| {
        let (title, note) = (
            arena_title(language, stage.arena),
            language.format("snakes.climbs-on", &[("name", name)]),
        );
        Page { title, played: stage.played, changes, note }
    };
    let mut pages: Vec<_> = climb.stages.into_iter().zip(changes).map(page).collect();
    match pages.last_mut() {
        Some(last) => last.note = ending,
        None => return shell.tell(language.format("snakes.at-the-top", &[("name", name)])),
    }
    shell.open(Report::new(pages));
}
