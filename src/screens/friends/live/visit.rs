//! A visit to a room without a seat in it: the wait for the relay, and then the game to watch.

use super::status::trouble_key;
use crate::engine::{ByColor, Color, Game, Position};
use crate::records::Ending;
use crate::relay::State;
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::score_cards::score_cards;
use crate::session::{Command, Contact, Event, LiveCommand, LiveEvent, PlayContext, move_in_words};
use crate::table::{Played, Reading, clocks_after};
use crate::workbench::{Align, GAP_X, GAP_Y, LINE_HEIGHT, Ui};

/// At the board's left and above it, for its digits and letters.
const MARGIN: (i32, i32) = (28, 14);
const CARD: i32 = 19;
const CLOCK: i32 = 20;
const WORDS: i32 = 6 * LINE_HEIGHT;
const LEAST_SIDE: i32 = 200;

#[derive(Default)]
pub struct Visit {
    board: BoardView,
    /// It stays on show while the line is cut.
    seen: Option<(State, f64)>,
}

pub struct Leave;

impl Screen for Visit {
    type Command = Leave;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Full;

    fn if_given_up(&self) -> Option<Command> {
        Some(Command::Live(LiveCommand::Withdraw))
    }

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<Leave>) {
        let Some(news) = context.live.watched().filter(|&it| Some(it) != self.seen.as_ref()) else {
            return;
        };
        let (game, preferences) = (&news.0.snapshot.game, context.preferences);
        match self.seen.replace(news.clone()).map(|(before, _)| before.snapshot.game) {
            None => shell.announce(shell.language.text("live.watching")),
            Some(before) if before == *game => {}
            Some(before) => {
                let played = Played::step(&before, game);
                self.board.animate(played, shell.now.seconds, preferences.pace);
                let Some(played) = played else { return };
                preferences.pace.move_sound(played).iter().for_each(|it| context.narrator.play(it));
                let name = &self.names(context)[played.side];
                shell.announce(move_in_words(played, name, game.position(), preferences));
            }
        }
    }

    fn hear(&mut self, event: Event, _: &mut PlayContext, shell: &mut Shell<Leave>) {
        if event == Event::Live(LiveEvent::Visiting) {
            shell.close();
        }
    }

    fn obey(&mut self, _: Leave, _: &mut PlayContext, shell: &mut Shell<Leave>) {
        shell.send(Command::Live(LiveCommand::Withdraw));
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Leave> {
        let is_left = ui.title_bar(ui.language.text("live.title"));
        let mut room = ui.room().inset(GAP_X, GAP_Y);
        let mut side = match ui.is_tall() {
            true => room.cut_bottom(CARD + CLOCK + WORDS + GAP_Y),
            false => room.cut_right(
                (room.width - 2 * room.height - MARGIN.0).clamp(LEAST_SIDE, 2 * LEAST_SIDE),
            ),
        };
        let cell = ((room.height - MARGIN.1 - GAP_Y) / 8).min((room.width - MARGIN.0 - GAP_X) / 16);
        let place = room.centered(16 * cell + MARGIN.0 + GAP_X, 8 * cell + MARGIN.1 + GAP_Y);
        let area = BoardArea::at(place.x + MARGIN.0, place.y + MARGIN.1, cell);
        let fresh = Game::new(Position::OTHELLO);
        let scene = Scene::after(self.seen.as_ref().map_or(&fresh, |it| &it.0.snapshot.game));
        self.board.show(ui, context.preferences, area, scene);

        if let Some((state, heard_at)) = &self.seen {
            let height = CARD + if state.snapshot.clocks.is_some() { CLOCK } else { 0 };
            let mut cards = match ui.is_tall() {
                true => side.cut_top(height).columns(6),
                false => {
                    side.cut_top(place.y + MARGIN.1 - side.y);
                    side.cut_top(2 * height + GAP_Y).rows(GAP_Y)
                }
            };
            let to_move = scene.active().filter(|_| !state.snapshot.ending.is_final());
            if let Some(clocks) = clocks_after(state, ui.now - heard_at) {
                for (color, card) in Color::ALL.into_iter().zip(&mut cards) {
                    let (dial, is_running) = (card.cut_bottom(CLOCK), to_move == Some(color));
                    ui.canvas.fill(dial, ui.theme.dark);
                    let ink = if is_running { ui.theme.text } else { ui.theme.ghost };
                    ui.headline(dial, &Reading::of(clocks, color).to_string(), ink);
                    state.clock_runs_in.into_iter().for_each(|_| ui.wake_at(ui.now + 0.25));
                }
            }
            score_cards(
                ui,
                context.preferences,
                cards,
                &self.names(context),
                scene.counts(),
                to_move,
            );
            let note = ui.language.text("live.watching-short");
            ui.label(side.cut_bottom(LINE_HEIGHT + GAP_Y), note, Align::Center, ui.theme.faint);
        }
        ui.centered_paragraph(side, &self.words(context), ui.theme.text);
        is_left.then_some(Leave)
    }
}

impl Visit {
    fn names(&self, context: &PlayContext) -> ByColor<String> {
        ByColor::from_fn(|side| match self.seen.as_ref().map(|it| &it.0.snapshot.names[side]) {
            Some(name) if !name.is_empty() => name.clone(),
            _ => context.preferences.color_name(side).to_owned(),
        })
    }

    fn words(&self, context: &PlayContext) -> String {
        let language = context.preferences.language;
        let state = match (context.live.contact(), context.live.watched()) {
            (Contact::Lost(refusal), _) => return language.text(trouble_key(refusal)).to_owned(),
            (_, None) => return language.text("live.connecting").to_owned(),
            (_, Some((state, _))) => state,
        };
        let (position, ending) = (state.snapshot.game.position(), state.snapshot.ending);
        let absent = Color::ALL.into_iter().find(|&side| !state.is_present[side]);
        let (key, side) = match (ending, position.leader(), absent) {
            _ if context.narrator.caption().is_some() => {
                return context.narrator.caption().unwrap_or_default().to_owned();
            }
            (Ending::Resigned(side), ..) => ("live.end-resigned", side),
            (Ending::OutOfTime(side), ..) => ("live.end-time", side),
            (Ending::PlayedOut, Some(side), _) => ("live.end-won", side),
            (Ending::PlayedOut, None, _) => ("live.end-drawn", Color::Black),
            (_, _, Some(side)) => ("live.away", side),
            _ => ("turn.person", position.to_move()),
        };
        language.format(key, &[("name", &self.names(context)[side])])
    }
}
