//! The final evaluation: the result, and a comment that fits it.

use super::board::Scene;
use super::coach::ReviewScreen;
use super::new_game::{self, NewGame};
use super::score_cards::score_cards;
use super::{Desk, Screen};
use crate::engine::{ByColor, Color};
use crate::narrator::{Cue, Side};
use crate::records::{Ending, Seat, Statistics, StoredGame};
use crate::table::Table;
use crate::workbench::{Button, GAP_X, GAP_Y, Ui, text_height};

const WIDTH: i32 = 368;
const HEADLINE_HEIGHT: i32 = 22;
const CARD_HEIGHT: i32 = 21;
const COMMENT_HEIGHT: i32 = 28;

pub struct Verdict {
    stored: StoredGame,
    names: ByColor<String>,
    headline: String,
    comment: String,
    /// The tournament score if it differs, and what the game did for the rating.
    small_print: String,
}

impl Verdict {
    pub fn new(table: &Table, desk: &mut Desk) -> Verdict {
        let stored = table.stored().clone();
        let cue = Cue::Verdict { position: table.position(), computers: table.computers() };
        let comment = desk.narrator.cue(cue).unwrap_or_default();
        let names = desk.names_of(&stored.seats);
        let leader = table.position().leader();
        let key = match leader.map(|color| Side::of(color, table.computers())) {
            _ if stored.ending == Ending::Stopped => "verdict.stopped",
            None => "verdict.draw",
            Some(Side::You) => "verdict.you-win",
            Some(_) => "verdict.wins",
        };
        let headline =
            desk.language().format(key, &[("name", &names[leader.unwrap_or(Color::Black)])]);
        let notes = [score_note(&stored, desk), rating_note(&stored, desk)];
        let small_print = notes.into_iter().flatten().collect::<Vec<_>>().join("\n");
        Verdict { stored, names, headline, comment, small_print }
    }
}

impl Screen for Verdict {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let notes_height = match self.small_print.is_empty() {
            true => 0,
            false => text_height(&self.small_print, ui.window_width(WIDTH)) + GAP_Y,
        };
        let height =
            HEADLINE_HEIGHT + CARD_HEIGHT + COMMENT_HEIGHT + notes_height + GAP_Y + ui.row_height();
        let window = ui.window(language.text("verdict.title"), WIDTH, height);
        let mut rest = window.inside;
        ui.headline(rest.cut_top(HEADLINE_HEIGHT).moved(0, -2), &self.headline, ui.theme.text);
        let (scene, cards) =
            (Scene::after(&self.stored.game), rest.cut_top(CARD_HEIGHT).columns(GAP_X));
        let winner = scene.position.leader().filter(|_| self.stored.ending == Ending::PlayedOut);
        score_cards(ui, desk, cards, &self.names, scene.counts(), winner);
        ui.centered_paragraph(rest.cut_top(COMMENT_HEIGHT), &self.comment, ui.theme.accent);
        let row = ui.cut_last_row(&mut rest);
        ui.centered_paragraph(rest, &self.small_print, ui.theme.faint);

        let buttons = [
            Button::primary(language.text("verdict.again")),
            Button::new(language.text("review.open")),
            Button::new(language.text("verdict.change")),
        ];
        // As in 1988, a click anywhere in the window starts the next game.
        let choice = ui.button_row(row, &buttons).or_else(|| ui.click(window.inside).map(|_| 0));
        if choice == Some(1) {
            return ReviewScreen::open_stored(desk, &mut self.stored);
        }
        if choice.is_some() || window.is_closed {
            desk.close();
        }
        match choice {
            Some(0) => new_game::start(desk),
            Some(_) => NewGame::open(desk),
            None => {}
        }
    }
}

fn score_note(stored: &StoredGame, desk: &Desk) -> Option<String> {
    let position = stored.game.position();
    let ByColor { black, white } = position.final_score();
    match stored.ending {
        Ending::Stopped => Some(desk.language().text("verdict.not-counted").to_owned()),
        _ if position.empties().is_empty() => None,
        _ => {
            Some(desk.language().format("verdict.empties", &[("black", &black), ("white", &white)]))
        }
    }
}

/// Only for a player's game against the computer.
fn rating_note(stored: &StoredGame, desk: &mut Desk) -> Option<String> {
    let player = match &stored.seats {
        _ if stored.ending != Ending::PlayedOut => return None,
        ByColor { black: Seat::Player(id), white: Seat::Computer(_) }
        | ByColor { black: Seat::Computer(_), white: Seat::Player(id) } => *id,
        _ => return None,
    };
    let language = desk.language();
    if stored.assisted || stored.handicapped().is_some() {
        return Some(language.text("verdict.assisted").to_owned());
    }
    let rating = Statistics::of(player, &desk.records.history()).rating;
    let next = language.level_name(rating.suggested_opponent());
    Some(language.format("verdict.rating", &[("rating", &rating.value()?), ("level", &next)]))
}
