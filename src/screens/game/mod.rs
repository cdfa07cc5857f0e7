//! The game: the board, the buttons, the counts and the opponent.

mod clocks;
mod layout;
mod moves;
mod plate;
mod speaker;
mod status;
mod thinking;

use layout::Layout;

use super::board::{BoardView, Scene, draw_hint};
use super::decor::{Decor, Places, Scenery};
use super::dialogs::options::voice_key;
use super::finale::{Finale, LastWord};
use super::frame::screen::{Kind, Screen, Shell};
use super::friends;
use super::menus::{self, Action, Place};
use super::parts::score_cards::score_cards;
use crate::audio::Voice;
use crate::engine::Move;
use crate::narrator::Cue;
use crate::records::{Settings, Stage};
use crate::session::{self, ActiveGame, Event, PlayContext};
use crate::table;
use crate::workbench::{Align, Button, Ui};

/// Seconds for which the Pass switch is lit, and then dark, while it is the only thing to do.
const BLINK: f64 = 0.5;
/// It then stays lit, so that a game left standing costs nothing.
const BLINKING_SECONDS: f64 = 6.0;
/// Seconds of thinking after which the computer can be seen to need a push.
const SLOW_THOUGHT: f64 = 0.3;

#[derive(Default)]
pub struct GameScreen {
    board: BoardView,
    scenery: Scenery,
    must_pass_since: Option<f64>,
    thinking_since: Option<f64>,
    /// What the opponent said at the end, for when the evaluation is opened again.
    last_word: Option<LastWord>,
}

pub enum Command {
    Act(Action),
    SwitchVoice,
    Evaluate,
    KeepLastWord(LastWord),
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        Command::Act(action)
    }
}

fn send(command: session::Command) -> Command {
    Action::Send(command).into()
}

impl Screen for GameScreen {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Board;

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let now = shell.now.seconds;
        let is_thinking = context.active.is_some_and(ActiveGame::awaits_engine);
        self.thinking_since = is_thinking.then(|| self.thinking_since.unwrap_or(now));
    }

    fn hear(&mut self, event: Event, context: &mut PlayContext, shell: &mut Shell<Command>) {
        use table::Event::{BrokenOff, Concluded, Moved, Redone, TookBack};
        let (now, pace) = (shell.now.seconds, context.preferences.pace);
        let played = match event {
            Event::Table(Moved(played) | Redone(played)) => Some(played),
            Event::Table(TookBack | BrokenOff) | Event::CaughtUp => None,
            // A game that has changed hands since its evaluation concludes once more.
            Event::Table(Concluded) if self.last_word.is_some() => return,
            Event::Table(Concluded) => return shell.go_on_with(Command::Evaluate),
            Event::Hinted(square) => return self.board.point_at(square),
            Event::MustPass => return self.must_pass_since = Some(now),
            Event::Cleared => return shell.close(),
            _ => return,
        };
        self.board.animate(played, now, pace);
        self.must_pass_since = None;
        // The relay may overrule a result.
        let is_new_end = event == Event::Table(BrokenOff);
        self.last_word
            .take_if(|_| is_new_end || !context.active.is_some_and(|it| it.table().is_over()));
        let stored = context.active.map(|active| active.table().stored());
        let unsent = stored.filter(|it| it.stage() == Some(Stage::ToSend) && it.live.is_none());
        if let Some(words) = unsent.and_then(|stored| friends::turn_sentence(stored, context)) {
            shell.announce(words);
        }
    }

    fn obey(&mut self, command: Command, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let (language, settings) = (shell.language, context.preferences.settings);
        match command {
            Command::Act(action) => menus::perform(action, Place::Board, context, shell),
            Command::SwitchVoice => {
                let voice =
                    if settings.voice == Voice::Speech { Voice::Beeps } else { Voice::Speech };
                shell.send(session::Command::ChangeSettings(Settings { voice, ..settings }));
                shell.send(session::Command::Say(Cue::SoundCheck));
                let [name, value] =
                    ["options.voice", voice_key(voice)].map(|key| language.text(key));
                shell.mention(format!("{name}: {value}"));
            }
            Command::Evaluate => {
                let (last_word, keep) =
                    (self.last_word.clone(), shell.reply_to(Command::KeepLastWord));
                if let Some(finale) = Finale::new(context, shell.now.seconds, last_word, keep) {
                    shell.open(finale);
                }
            }
            Command::KeepLastWord(words) => self.last_word = Some(words),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let (active, preferences) = (context.active?, context.preferences);
        let table = active.table();
        let decor = Decor::of_game(active.levels(), preferences);
        let layout = Layout::of(ui, table.is_timed(), decor.is_some());
        let chosen = menus::show(ui, layout.bar, context, Place::Board).map(Command::Act);
        self.furnish(ui, &layout, decor);
        let played = self.show_board(ui, &layout, active, decor, context);
        let worked = self.show_buttons(ui, &layout, active, context);

        let names = context.names(table.stored());
        let (counts, to_move) =
            (Scene::still(table.position()).counts(), table.position().to_move());
        score_cards(
            ui,
            preferences,
            layout.cards,
            &names,
            counts,
            (!table.is_over()).then_some(to_move),
        );
        if let Some(clocks) = table.stored().clocks {
            clocks::show_clocks(ui, layout.clocks, table, clocks);
        }
        let turn = status::turn_sentence(active, &names, context);
        plate::words(ui, layout.turn, &turn, ui.theme.text, layout.is_furnished);
        let slow_at = self.thinking_since.map(|since| since + SLOW_THOUGHT);
        slow_at.filter(|&at| at > ui.now).into_iter().for_each(|at| ui.wake_at(at));
        let is_slow = slow_at.is_some_and(|at| at <= ui.now) && active.can_hurry();
        let is_hurried = speaker::show_speaker(ui, &layout, active, context, is_slow);
        let is_switched =
            !layout.scope.is_empty() && speaker::show_scope(ui, layout.scope, context);
        if !layout.moves.is_empty() && !table.is_covered() {
            moves::show_moves(ui, layout.moves, &table.stored().game, preferences);
        }
        if !layout.tip.is_empty() {
            let tip = ui.language.text(status::tip(active, ui.hand.uses_keyboard));
            ui.label(layout.tip.inset(8, 0), tip, Align::Left, ui.theme.faint);
        }
        ui.keep_for_notes(layout.bubble);
        let hurried = is_hurried.then(|| send(session::Command::MoveNow));
        chosen.or(played).or(worked).or(hurried).or(is_switched.then_some(Command::SwitchVoice))
    }
}

impl GameScreen {
    /// Lays the opponent's table, and gives what is drawn afterwards its colours.
    fn furnish(&mut self, ui: &mut Ui, layout: &Layout, decor: Option<&'static Decor>) {
        self.board.inks = decor.map(|decor| decor.inks);
        let Some(decor) = decor else { return };
        let Layout { rim, board, shelf, bar, .. } = *layout;
        let (places, below) = (Places { room: ui.canvas.area(), rim, board, shelf }, ui.room());
        for part in [below, ui.bar().sized(bar.x, bar.height)] {
            ui.canvas.within(part, |canvas| self.scenery.draw(canvas, decor, places));
        }
        ui.theme = &decor.theme;
        for ground in layout.buttons.into_iter().chain([layout.tip]) {
            ui.canvas.fill(ground, ui.theme.panel);
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        active: &ActiveGame,
        decor: Option<&Decor>,
        context: &PlayContext,
    ) -> Option<Command> {
        let (table, preferences) = (active.table(), context.preferences);
        thinking::show_bar(ui, layout, active.progress(), decor);
        if table.is_covered() {
            let is_worked = clocks::show_cover(ui, layout.board, table.is_paused());
            return is_worked.then(|| send(session::Command::Pause));
        }
        let mut scene = Scene { takes_input: true, ..Scene::after(&table.stored().game) };
        if active.is_persons_turn() {
            scene = scene.inviting(preferences.settings.show_legal_moves);
        }
        let chosen = self.board.show(ui, preferences, layout.board, scene);
        thinking::show_weighing(ui, layout, active, decor, preferences);
        if let Some(square) = active.hint() {
            draw_hint(ui, layout.board.cell(square));
        }
        let played = send(session::Command::Play(chosen?.into()));
        Some(if table.is_concluded() { Command::Evaluate } else { played })
    }

    fn show_buttons(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        active: &ActiveGame,
        context: &PlayContext,
    ) -> Option<Command> {
        use session::Command::{Hint, Pause, Play, Undo};
        let (table, language) = (active.table(), ui.language);
        let button = |key| Button::new(language.text(key));
        let is_still = context.preferences.reduces_motion;
        let is_lit = self.must_pass_since.is_some_and(|since| is_still || blink(ui, since));
        let can_pass = !table.is_over() && !table.is_watched();
        let pause = || match table.is_paused() {
            true => (button("game.go-on").lit(true), send(Pause)),
            false => (button("game.pause").enabled(table.can_pause()), send(Pause)),
        };
        let buttons = [
            match table.is_timed() {
                _ if table.stored().link.is_some() => {
                    let (button, errand) = friends::first_button(table, context);
                    (button, Action::Friend(errand).into())
                }
                true => pause(),
                false => {
                    (button("game.pass").lit(is_lit).enabled(can_pass), send(Play(Move::Pass)))
                }
            },
            match table.is_concluded() {
                true => (button("game.result").lit(true), Command::Evaluate),
                false => (button("game.end").enabled(!table.is_over()), Action::AskToEnd.into()),
            },
            match table.is_watched() && !table.is_over() {
                true => pause(),
                false => (button("game.undo").enabled(table.can_undo()), send(Undo)),
            },
            (button("game.hint").enabled(active.can_hint()), send(Hint)),
        ];
        ui.buttons(layout.buttons, buttons)
    }
}

/// Whether something that has been blinking since then is lit now.
fn blink(ui: &mut Ui, since: f64) -> bool {
    let blinks = ((ui.now - since) / BLINK).floor();
    if blinks * BLINK >= BLINKING_SECONDS {
        return true;
    }
    ui.wake_at(since + (blinks + 1.0) * BLINK);
    blinks % 2.0 == 0.0
}
