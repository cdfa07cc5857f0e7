//! Snake Battle's main menu: a picture for each thing to do.

use super::{arena, art, editor, exchange, form, help, league, passport};
use crate::platform::Event;
use crate::screens::options::Options;
use crate::screens::{Desk, Screen};
use crate::snakes::Skin;
use crate::workbench::{Align, CHAR_WIDTH, GAP_X, GAP_Y, Key, Rect, Ui, text_width};

struct Entry {
    picture: &'static str,
    name: &'static str,
    purpose: &'static str,
    action: fn(&mut Desk),
}

const fn entry(
    picture: &'static str,
    [name, purpose]: [&'static str; 2],
    action: fn(&mut Desk),
) -> Entry {
    Entry { picture, name, purpose, action }
}

const ENTRIES: [Entry; 8] = [
    entry("new", ["snakes.new", "snakes.new-purpose"], form::create),
    entry("passport", ["snakes.passport", "snakes.passport-purpose"], passport::open),
    entry(
        "intelligence",
        ["snakes.intelligence", "snakes.intelligence-purpose"],
        editor::choose_and_open,
    ),
    entry("battle", ["snakes.battle", "snakes.battle-purpose"], arena::open),
    entry("league", ["snakes.league", "snakes.league-purpose"], league::open),
    entry("file", ["snakes.file", "snakes.file-purpose"], exchange::open),
    entry("help", ["snakes.help", "snakes.help-purpose"], help::open),
    entry("reversi", ["snakes.reversi", "snakes.reversi-purpose"], leave),
];

const LABEL_HEIGHT: i32 = 12;
const TITLE_WIDTH: i32 = 212;

pub struct PictureMenu;

impl Screen for PictureMenu {
    fn is_window(&self) -> bool {
        false
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        exchange::is_for_snakes(event) && exchange::import(desk, event)
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        if ui.title_bar(language.text("snakes.title")) {
            return leave(desk);
        }
        if ui.key(Key::Function(1)) {
            return help::open(desk);
        }
        let options = language.text("menu.options");
        let place = ui.bar().centered(text_width(options) + 2 * CHAR_WIDTH, ui.bar().height);
        if ui.bar_title(place, options, false) || ui.key(Key::Char('o')) {
            desk.open(Options);
        }
        let mut stage = ui.stage().inset(12, 2);
        let foot = stage.cut_bottom(ui.by_layout(28, 22));
        if !ui.is_portrait() || stage.height > 4 * (art::PORTRAIT.y + 2 * LABEL_HEIGHT + GAP_Y) {
            title(ui, stage.cut_top(ui.by_layout(38, 22)));
        }
        let is_newcomer = desk.records.club().snakes.is_empty();
        let mut purpose = if is_newcomer { "snakes.welcome" } else { "snakes.motto" };
        let columns = ui.by_layout(4, 2);
        for (index, entry) in ENTRIES.iter().enumerate() {
            let row = stage.row(index / columns, ENTRIES.len() / columns, ui.by_layout(7, GAP_Y));
            let area = row.column(index % columns, columns, ui.by_layout(14, GAP_X));
            let touch = ui.gadget(area, language.text(entry.name));
            let (mut face, ink) =
                ui.button_face(area, touch, is_newcomer && entry.picture == "help");
            ui.label(face.cut_bottom(LABEL_HEIGHT), language.text(entry.name), Align::Center, ink);
            let frame = face.inset(2, 0).moved(0, 1).sized(face.width - 4, face.height - 1);
            ui.canvas.fill(frame, if touch.is_hovered { ui.theme.hover } else { ui.theme.panel });
            art::picture(ui.canvas, frame, entry.picture);
            if touch.shows_focus || touch.is_hovered && !ui.hand.uses_keyboard {
                purpose = entry.purpose;
            }
            if ui.is_activated(touch) {
                (entry.action)(desk);
            }
        }
        ui.centered_paragraph(foot.moved(0, 2), language.text(purpose), ui.theme.faint);
    }
}

fn title(ui: &mut Ui, area: Rect) {
    ui.headline(area, ui.language.text("snakes.title"), ui.theme.accent);
    let width = (area.width - TITLE_WIDTH) / 2;
    let sides = [{ area }.cut_left(width), { area }.cut_right(width)];
    for (seat, (side, skin)) in sides.into_iter().zip([Skin::Green, Skin::Red]).enumerate() {
        art::swatch(ui.canvas, side.inset(4, 0), art::Coat { skin, seat: 2 - seat });
    }
}

fn leave(desk: &mut Desk) {
    desk.narrator.hush();
    desk.close();
}
