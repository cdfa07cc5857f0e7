//! The main screen: the board, the three switches, the counts and the voice.

mod intro;
mod layout;
mod status;

use intro::Intro;
use layout::Layout;

use super::board::{BoardView, Scene, draw_hint};
use super::caption::caption_panel;
use super::menus::{self, OpenMenu};
use super::new_game::NewGame;
use super::score_cards::score_cards;
use super::{Desk, Screen};
use crate::engine::{Move, Square};
use crate::platform::{Event, Trouble};
use crate::table::{Command, Table};
use crate::workbench::{Align, Button, Key, Rect, Ui};

/// Seconds for which the Pass switch is lit, and then dark, while it is the only thing to do.
const BLINK: f64 = 0.5;
/// It then stays lit, so that a game left standing costs nothing.
const BLINKING_SECONDS: f64 = 6.0;

#[derive(Default)]
pub struct GameScreen {
    board: BoardView,
    intro: Intro,
    must_pass_since: Option<f64>,
    /// The hint that the keyboard's cursor was last put on.
    followed_hint: Option<Square>,
}

impl Screen for GameScreen {
    fn is_window(&self) -> bool {
        false
    }

    fn update(&mut self, desk: &mut Desk) {
        self.intro.update(desk);
        desk.advance_table();
        let Some(table) = &desk.table else { return };
        let must_pass = table.is_persons_turn() && table.position().must_pass();
        let is_news = must_pass && self.must_pass_since.is_none();
        self.must_pass_since = must_pass.then(|| self.must_pass_since.unwrap_or(desk.now.seconds));
        if let Some(square) = table.hint().filter(|&hint| Some(hint) != self.followed_hint) {
            self.board.point_at(square);
        }
        self.followed_hint = table.hint();
        if is_news {
            desk.announce(status::turn_sentence(desk));
        }
    }

    fn uncovered(&mut self, desk: &mut Desk) {
        if let Some(table) = &mut desk.table {
            table.come_back(desk.now.seconds);
        }
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        let is_current = desk.is_current(desk.table_ticket);
        match (event, &mut desk.table) {
            (Event::Report(ticket, report), Some(table))
                if is_current && *ticket == desk.table_ticket =>
            {
                table.hear(report);
            }
            (Event::Trouble(Trouble::NoEngine), Some(table)) if is_current => {
                table.do_without_engine()
            }
            _ => {}
        }
        desk.follow_table();
        false
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let menus = menus::menus(desk);
        if let Some(index) = ui.menu_bar(&menus, ui.language.text("app.name")) {
            desk.open(OpenMenu::new(index));
        }
        if let Some(action) = ui.shortcut(&menus).or_else(|| ui.take_key(customary_shortcut)) {
            action(desk);
        }
        let (layout, scene) = (Layout::of(ui), self.scene(desk));
        self.show_board(ui, desk, &layout, scene);
        self.show_switches(ui, desk, layout.switches);
        let active = desk.is_playing().then_some(scene.position.to_move());
        score_cards(ui, desk, layout.cards, &desk.side_names(), scene.counts(), active);
        ui.centered_paragraph(layout.turn, &status::turn_sentence(desk), ui.theme.text);
        caption_panel(ui, desk, layout.caption);
        show_helpers(ui, desk, layout.helpers);
        if let Some(area) = layout.tip {
            let tip = status::tip(desk.table.as_ref(), ui.hand.uses_keyboard);
            ui.label(area, ui.language.text(tip), Align::Left, ui.theme.faint);
        }
    }
}

impl GameScreen {
    fn scene(&self, desk: &Desk) -> Scene {
        let Some(table) = &desk.table else { return self.intro.scene(desk) };
        let scene = Scene { takes_input: true, ..Scene::after(&table.stored().game) };
        if table.is_persons_turn() {
            scene.inviting(desk.settings().show_legal_moves)
        } else {
            scene
        }
    }

    fn show_board(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Layout, scene: Scene) {
        let chosen = self.board.show(ui, desk, layout.board, scene);
        let table = desk.table.as_ref();
        ui.progress_bar(layout.progress, table.and_then(Table::progress).unwrap_or(0.0));
        if let Some(square) = table.and_then(Table::candidate).filter(|_| !desk.reduces_motion()) {
            ui.canvas.frame(layout.board.cell(square).inset(6, 3), ui.theme.accent);
        }
        if let Some(square) = table.and_then(Table::hint) {
            draw_hint(ui, layout.board.cell(square));
        }
        match chosen {
            Some(square) if desk.is_playing() => desk.command(Command::Play(square.into())),
            Some(_) if !self.board.is_moving() => {
                self.intro = Intro::Done;
                NewGame::open(desk);
            }
            _ => {}
        }
    }

    fn show_switches(&self, ui: &mut Ui, desk: &mut Desk, [pass, end, sound]: [Rect; 3]) {
        let language = ui.language;
        let is_playing = desk.is_playing();
        let has_played = desk.table.is_some();
        let has_person = desk.table_is(|table| !table.is_watched());
        let is_lit = self.must_pass_since.is_some_and(|since| blink(desk, since));
        if ui.button(
            pass,
            Button::new(language.text("game.pass")).lit(is_lit).enabled(is_playing && has_person),
        ) {
            desk.command(Command::Play(Move::Pass));
        }
        if is_playing && ui.button(end, language.text("game.end")) {
            menus::ask_to_end(desk);
        } else if !is_playing
            && ui.button(end, Button::new(language.text("game.new")).lit(has_played))
        {
            NewGame::open(desk);
        }
        if ui.button(sound, sound_label(desk)) {
            menus::toggle_sound(desk);
        }
    }
}

/// The computer also talks while a window is open, so the Sound switch works beside one.
pub fn keep_sound_switch_alive(ui: &mut Ui, desk: &mut Desk) {
    let [.., sound] = Layout::of(ui).switches;
    if ui.is_beside_window(sound) {
        ui.hotspot(sound, sound_label(desk));
        if ui.click(sound).is_some() {
            menus::toggle_sound(desk);
        }
    }
}

fn sound_label(desk: &Desk) -> &'static str {
    desk.language().text(if desk.settings().sound { "game.sound-on" } else { "game.sound-off" })
}

/// Undo and Hint, which become Pause and Now where those are of more use.
fn show_helpers(ui: &mut Ui, desk: &mut Desk, areas: [Rect; 2]) {
    let first = match desk.table_is(|table| table.is_watched() && !table.is_over()) {
        true if desk.table_is(Table::is_paused) => ("game.go-on", Command::Pause, true),
        true => ("game.pause", Command::Pause, true),
        false => ("game.undo", Command::Undo, desk.table_is(Table::can_undo)),
    };
    let second = match desk.table_is(|table| table.can_hurry() && table.awaits_engine()) {
        true => ("game.now", Command::MoveNow, true),
        false => ("game.hint", Command::Hint, desk.table_is(Table::can_hint)),
    };
    for (area, (key, command, is_enabled)) in areas.into_iter().zip([first, second]) {
        if ui.button(area, Button::new(ui.language.text(key)).enabled(is_enabled)) {
            desk.command(command);
        }
    }
}

/// Whether something that has been blinking since then is lit now.
fn blink(desk: &mut Desk, since: f64) -> bool {
    let blinks = ((desk.now.seconds - since) / BLINK).floor();
    if desk.reduces_motion() || blinks * BLINK >= BLINKING_SECONDS {
        return true;
    }
    desk.wake_at(since + (blinks + 1.0) * BLINK);
    blinks % 2.0 == 0.0
}

/// Keys that every program has, and the menus need not list.
fn customary_shortcut(key: Key) -> Option<menus::Action> {
    match key {
        Key::Command('z') => Some(|desk| desk.command(Command::Undo)),
        Key::Command('y') => Some(|desk| desk.command(Command::Redo)),
        Key::Escape => Some(menus::ask_to_leave),
        _ => None,
    }
}
