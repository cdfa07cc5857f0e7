//! The cup for every four opponents beaten.

use crate::engine::Level;
use crate::narrator::{Cue, Mood, Occasion};
use crate::records::{PlayerId, Statistics};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::celebration::{self, GOLD};
use crate::screens::parts::face::Face;
use crate::screens::parts::stars::{self, Size};
use crate::session::PlayContext;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Ui};

/// The rays behind each cup, and its metal.
const LOOKS: [([&[u16]; 2], [u16; 4]); 4] = [
    ([&[0x012, 0x134, 0x256], &[0x134, 0x256, 0x378]], [0xFED, 0xFB8, 0xD84, 0xA52]),
    ([&[0x003, 0x126, 0x238], &[0x126, 0x249, 0x35B]], [0xFFF, 0xEEF, 0xBBD, 0x88A]),
    ([&[0x301, 0x612, 0x922], &[0x512, 0x822, 0xB42]], GOLD),
    ([&[0x103, 0x416, 0x725], &[0x315, 0x628, 0x946]], [0xFFF, 0xCFF, 0x8DF, 0x59D]),
];
const FIREWORKS: f64 = 5.0;
const CUP: i32 = 26;

pub struct Milestone {
    /// From 1.
    cup: usize,
    player: PlayerId,
    /// The four strongest that are beaten, with their stars.
    beaten: Vec<(Level, u8)>,
    began_at: Option<f64>,
    words: Option<String>,
}

impl Milestone {
    pub fn new(cup: usize, player: PlayerId, context: &PlayContext) -> Milestone {
        let statistics = Statistics::of(player, &context.store.history());
        let beaten = statistics.beaten().rev().take(4).map(|it| (it, statistics.stars(it)));
        let mut beaten: Vec<_> = beaten.collect();
        beaten.reverse();
        Milestone { cup, player, beaten, began_at: None, words: None }
    }
}

impl Screen for Milestone {
    type Command = ();
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::AfterGame;
    const IS_LATE: bool = true;

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<()>) {
        if self.began_at.is_none() {
            self.began_at = Some(shell.now.seconds);
            self.words = context.narrator.cue(Cue::Occasion(Occasion::Milestone));
        }
    }

    fn obey(&mut self, (): (), _: &mut PlayContext, shell: &mut Shell<()>) {
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<()> {
        let (language, (rays, metal)) = (ui.language, LOOKS[self.cup - 1]);
        let is_closed = ui.title_bar(language.text("milestone.title"));
        let seconds = (ui.now - self.began_at.unwrap_or(ui.now)).min(FIREWORKS);
        let seconds = if context.preferences.reduces_motion { FIREWORKS } else { seconds };
        let mut room = ui.room().inset(6, GAP_Y);
        let button = ui.cut_last_row(&mut room);
        let mut room = room.centered(room.width.min(460), room.height.min(250));
        let (width, height) = Face::size(1);
        let words = room.cut_bottom(2 * LINE_HEIGHT + GAP_Y);
        let faces = room.cut_bottom(height + 10);
        let (reason, title) = (room.cut_bottom(2 * LINE_HEIGHT + GAP_Y), room.cut_bottom(26));
        celebration::sunburst(ui, ui.room(), room.center(), rays, seconds);
        if seconds < FIREWORKS {
            celebration::fireworks(ui, ui.room(), seconds, 12);
        }
        let rise = (60.0 * (-5.0 * seconds).exp()) as i32;
        let scale = (room.height / CUP).min(4);
        celebration::medal(ui, room.moved(0, rise), &format!("cup-{}", self.cup), scale);
        celebration::shining(
            ui,
            title,
            language.text(&format!("milestone.cup-{}", self.cup)),
            &metal,
        );
        let name = context.store.player_name(self.player, language);
        let values: [(_, &dyn std::fmt::Display); 3] =
            [("name", &name), ("count", &(4 * self.cup)), ("all", &Level::all().len())];
        ui.centered_paragraph(reason, &language.format("milestone.for", &values), ui.theme.text);
        for (&(level, won), mut place) in self.beaten.iter().zip(faces.columns::<4>(0)) {
            let face = place.cut_top(height).centered(width, height);
            let beaten = Face { level: Some(level), mood: Mood::Beaten };
            beaten.show(ui, face, context.narrator, context.preferences);
            stars::row(ui, place.moved(0, 2), Size::Small, won);
        }
        let said = context.narrator.caption().or(self.words.as_deref()).unwrap_or_default();
        ui.centered_paragraph(words, said, ui.theme.faint);
        let row = button.centered(button.width.min(460), button.height);
        (ui.lone_button(row, Button::primary(language.text("game.go-on"))) || is_closed)
            .then_some(())
    }
}
