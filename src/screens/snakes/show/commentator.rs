//! The frog who talks the viewer through a battle, from a safe distance.

use std::fmt::Display;

use crate::narrator::{Narrator, Weight};
use crate::screens::parts::bubble::bubble;
use crate::screens::snakes::art;
use crate::session::SnakeContext;
use crate::snakes::{Remark, Snake};
use crate::text::{Language, fill};
use crate::workbench::{Point, Rect, Ui, text_height, text_width};

const SIZE: Point = Point::new(44, 17);
/// Seconds from one line to the next, unless that is big news, and to mere chatter.
const PAUSE: f64 = 5.0;
const LONG_PAUSE: f64 = 10.0;

#[derive(Default)]
pub struct Commentator {
    spoke_at: Option<f64>,
    /// Chooses among the variants of a line.
    lines: usize,
}

impl Commentator {
    pub fn new(seed: u64) -> Commentator {
        Commentator { spoke_at: None, lines: seed as u16 as usize }
    }

    /// Passes a remark on the battle of these snakes, if the time is right.
    pub fn remark(
        &mut self,
        remark: Remark,
        snakes: &[Snake],
        now: f64,
        context: &mut SnakeContext,
    ) {
        let (key, seats, pause) = match remark {
            Remark::Start => ("snakes.say-start", [0; 2], 0.0),
            Remark::FirstBite(biter, victim) => ("snakes.say-first-bite", [biter, victim], 0.0),
            Remark::Kill(biter, victim) => ("snakes.say-kill", [biter, victim], 0.0),
            Remark::Lead(seat) => ("snakes.say-lead", [seat; 2], PAUSE),
            Remark::Knot(seat) => ("snakes.say-knot", [seat; 2], PAUSE),
            Remark::Feast(biter, victim) => ("snakes.say-feast", [biter, victim], PAUSE),
            Remark::Lull => ("snakes.say-lull", [0; 2], LONG_PAUSE),
        };
        if !context.narrator.is_speaking() && self.spoke_at.is_none_or(|at| now >= at + pause) {
            let [name, victim] = seats.map(|seat| &snakes[seat].name);
            self.spoke_at = Some(now);
            self.say(
                key,
                &[("name", name), ("victim", victim)],
                context.preferences.language,
                context.narrator,
            );
        }
    }

    /// Says a line at once.
    pub fn say(
        &mut self,
        key: &str,
        values: &[(&str, &dyn Display)],
        language: Language,
        narrator: &mut Narrator,
    ) {
        let variants = language.variants(key);
        self.lines += 1;
        narrator.say(&fill(&variants[self.lines % variants.len()], values), Weight::Important);
    }

    /// At the bottom left of `area`, with whatever the narrator is saying.
    pub fn show(ui: &mut Ui, mut area: Rect, context: &SnakeContext) {
        let narrator = &*context.narrator;
        let place = area.cut_left(SIZE.x).cut_bottom(SIZE.y);
        let is_open = narrator.mouth() > 0.3 && !context.preferences.reduces_motion;
        art::picture(ui.canvas, place, if is_open { "commentator-talking" } else { "commentator" });
        if let Some(words) = narrator.caption() {
            let width = (text_width(words) + 24).min(area.width - 6);
            let height = (text_height(words, width - 18) + 8).max(19).min(area.height);
            bubble(ui, area.cut_left(width).cut_bottom(height), place, words);
        }
    }
}
