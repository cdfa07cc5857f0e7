//! The League screen: the ladder, the ratings, and the way into matches.

use super::ladder::ladder;
use super::lineup::Lineup;
use super::passport::Passport;
use super::picker::{self, Picker};
use super::tour::{Gate, Tour};
use crate::audio::Tune;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Event, SnakeCommand, SnakeContext, SnakeEvent};
use crate::snakes::{Snake, SnakeId};
use crate::workbench::{Button, GAP_X, GAP_Y, List, Rect, Ui};

const LADDER_WIDTH: i32 = 356;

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
    Visit(usize),
}

impl Screen for League {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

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
        if ui.is_tall() && !self.shows_ratings {
            return command.or(ladder(ui, stage, &club).map(Command::Visit));
        }
        if !ui.is_tall() {
            let visited = ladder(ui, beside.unwrap_or_else(|| cut_ladder(&mut stage)), &club);
            command = command.or(visited.map(Command::Visit));
        }
        let ranked = club.standings();
        let picked = picker::snake_list(ui, stage, &mut self.ratings, &club, &ranked);
        command.or(picked.map(|snake| Command::Passport(snake.id)))
    }

    fn hear(&mut self, event: Event, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match event {
            Event::Snakes(SnakeEvent::MatchPlayed(played, changes)) => {
                shell.open(Tour::of_match(played, changes, &context.store.club(), shell.language));
            }
            Event::Snakes(SnakeEvent::Climbed(climb, _)) if climb.stages.is_empty() => shell
                .tell(shell.language.format("snakes.at-the-top", &[("name", &climb.challenger)])),
            Event::Snakes(SnakeEvent::Climbed(climb, changes)) => {
                shell.open(Tour::of_climb(climb, changes, shell.language))
            }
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
            Command::Visit(arena) => shell.open(Gate::visit(arena, &context.store.club())),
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
