//! What the Battle screen shows beside and over the field.

use super::bets;
use super::viewing::{State, Viewing};
use crate::screens::snakes::show::{
    Banner, Layout, Playback, Score, fireworks, plate, scoreboard, scores_in_words,
};
use crate::screens::snakes::verdict::verdict;
use crate::screens::snakes::{art, card_view};
use crate::snakes::{Club, FIELD_SIDE, MAX_STEPS, START_LENGTH};
use crate::text::Language;
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Rect, Ui};

pub fn title(language: Language, playback: &Playback) -> String {
    let step = format!("{:3}", playback.step());
    language.format("snakes.battle-progress", &[("step", &step), ("steps", &MAX_STEPS)])
}

/// The lengths, and who has led when. Returns the seat that the player has chosen to watch.
pub fn standings(ui: &mut Ui, layout: &Layout, viewing: &Viewing, watched: usize) -> Option<usize> {
    let (playback, snakes) = (&viewing.playback, viewing.snakes());
    let (chronicle, line) = (playback.chronicle(), layout.timeline);
    ui.canvas.fill(line, ui.theme.panel);
    let step_at = |x: i32| (x * MAX_STEPS as i32 / line.width) as usize;
    if ui.canvas.shows(line) && viewing.state != State::Ready {
        for x in (0..line.width).step_by(2).take_while(|&x| step_at(x) <= playback.step()) {
            let leader = chronicle.leader(step_at(x)).map(|seat| playback.coat(seat).skin);
            let colour = leader.map_or(ui.theme.ghost, |skin| art::shades(skin)[0]);
            ui.canvas.fill(line.moved(x, 0).sized(2, line.height), colour);
        }
    }
    let backed = viewing.open_bet().and_then(|it| it.bet.seat(snakes));
    let score = |(seat, points)| Score {
        figure: playback.figure(seat),
        coat: playback.coat(seat),
        points,
        is_backed: backed == Some(seat),
    };
    let scores: Vec<_> =
        chronicle.lengths(playback.step()).into_iter().enumerate().map(score).collect();
    scoreboard(ui, layout.board, &scores, 2 * START_LENGTH as u32, Some(watched))
}

/// The card that moved the watched snake in the last step, or else its face.
pub fn watched_card(ui: &mut Ui, layout: &Layout, viewing: &Viewing, seat: usize, may_see: bool) {
    let (playback, snake) = (&viewing.playback, &viewing.snakes()[seat]);
    if layout.caption.is_none() && !viewing.is_under_way() {
        return;
    }
    // At speed the cards would only flicker.
    let is_hurrying = playback.is_hurrying(viewing.pace);
    let words = match viewing.state {
        State::Running if is_hurrying => ui.language.text("snakes.hurrying").to_owned(),
        State::Running | State::Paused => last_move(ui.language, playback, seat, may_see),
        _ => snake.name.clone(),
    };
    let made = playback.chronicle().made(playback.step(), seat);
    let fired =
        made.filter(|_| may_see && viewing.is_under_way() && !is_hurrying).and_then(|it| it.card);
    match (fired, layout.caption) {
        (Some(index), caption) => {
            card_view::card(
                ui.canvas,
                layout.card,
                &snake.deck.cards()[index],
                playback.coat(seat).skin,
            );
            if caption.is_none() {
                plate(
                    ui,
                    layout.card.sized(2 * CHAR_WIDTH, LINE_HEIGHT + 1),
                    &(index + 1).to_string(),
                    Align::Left,
                    ui.theme.text,
                );
            }
        }
        (None, Some(_)) => {
            ui.well(layout.card);
            playback.figure(seat).draw(ui.canvas, layout.card);
        }
        (None, None) => {
            let mut inside = ui.well(layout.card);
            ui.centered_paragraph(inside.cut_bottom(2 * LINE_HEIGHT + 2), &words, ui.theme.text);
            playback
                .figure(seat)
                .draw_face(ui.canvas, inside.centered(inside.width, inside.height.min(26)));
        }
    }
    layout.caption.inspect(|&area| ui.centered_paragraph(area, &words, ui.theme.text));
}

/// The bet that is running, or the one that waits for the next battle, or else the coins.
pub fn purse(ui: &mut Ui, area: Rect, viewing: &Viewing, club: &Club) {
    let running = viewing.open_bet().map(|it| it.bet);
    let is_this_battle = running.is_some() || viewing.state == State::Ready;
    let key = if is_this_battle { "snakes.bet-on" } else { "snakes.bet-next" };
    let bet =
        running.or(club.bet).and_then(|bet| bets::wording(ui.language, key, bet, viewing.snakes()));
    let ink = if bet.is_some() { ui.theme.accent } else { ui.theme.faint };
    let words =
        bet.unwrap_or_else(|| ui.language.format("snakes.purse", &[("coins", &club.coins)]));
    match ui.is_tall() {
        true if viewing.is_under_way() => {}
        true => plate(ui, area, &words, Align::Right, ink),
        false => ui.centered_paragraph(area, &words, ink),
    }
}

/// The result, the lesson's praise, or the sign of a second look.
pub fn over_field(ui: &mut Ui, field: Rect, viewing: &Viewing, is_still: bool) {
    let (playback, language) = (&viewing.playback, ui.language);
    let (chronicle, step) = (playback.chronicle(), playback.step());
    if playback.close_up().is_some() {
        plate(
            ui,
            field.inset(8, 4),
            language.text("snakes.decisive-bite"),
            Align::Left,
            ui.theme.accent,
        );
    }
    let Some(text) = &viewing.message else { return };
    let banner = Banner { figure: None, headline: None, text };
    match viewing.state {
        State::Finished(since) => {
            if viewing.is_won_by_a_player() && !is_still {
                fireworks(ui, field, ui.now - since, 7);
            }
            let verdict = verdict(language, viewing.snakes(), &chronicle.lengths(step));
            let figure = chronicle.leader(step).map(|seat| playback.figure(seat));
            Banner { figure, headline: Some(&verdict), ..banner }.show(ui, field);
        }
        // It keeps clear of the pupil's head.
        State::Running | State::Paused => {
            let is_low =
                chronicle.field(step).body(0).front().is_some_and(|head| head.y > FIELD_SIDE / 2);
            banner.show(ui, field.row(if is_low { 0 } else { 1 }, 2, field.height / 4));
        }
        State::Ready | State::Stopped => banner.show(ui, field),
    }
}

/// The state of the battle for a screen reader.
pub fn summary(language: Language, playback: &Playback, watched: usize, may_see: bool) -> String {
    let snakes = playback.chronicle().snakes();
    let lengths = scores_in_words(snakes.iter().zip(playback.chronicle().lengths(playback.step())));
    let last_move = last_move(language, playback, watched, may_see);
    format!("{}. {lengths}. {}: {last_move}", title(language, playback), snakes[watched].name)
}

fn last_move(language: Language, playback: &Playback, seat: usize, may_see: bool) -> String {
    let (chronicle, step) = (playback.chronicle(), playback.step());
    let (key, index) = match chronicle.made(step, seat).map(|made| made.card) {
        _ if step == 0 => return chronicle.snakes()[seat].name.clone(),
        _ if !chronicle.field(step).is_alive(seat) => ("snakes.move-dead", 0),
        _ if !may_see => ("snakes.move-locked", 0),
        None => ("snakes.move-waits", 0),
        Some(None) => ("snakes.move-random", 0),
        Some(Some(index)) => ("snakes.move-card", index),
    };
    language.format(key, &[("number", &(index + 1))])
}
