//! The study board's two rows of buttons: those that step, and those that matter at this point.

use super::command::Command;
use super::controls::Control;
use super::menus;
use super::state::StudyState;
use crate::workbench::{Button, Rect, Ui, text_width};

const GAP: i32 = 6;
/// The least that a button has beside its label.
const PADDING: i32 = 12;

/// The arrows, and the switches beside them.
pub fn show_steps(ui: &mut Ui, state: &StudyState, row: Rect) -> Option<Command> {
    let language = ui.language;
    let arrow = |sign, key| Button::new(sign).spoken(language.text(key));
    let mut arrows = vec![
        (arrow("◀", "replay.back"), Command::Back),
        (arrow("▶", "replay.forward"), Command::Forward),
    ];
    let mut switches = vec![
        ("study.analysis", state.attention.analyses, Command::ToggleAnalysis),
        ("study.explore", state.attention.explores, Command::ToggleExplorer),
    ];
    if ui.is_tall() && state.attention.explores && !state.shows_list {
        switches[0] = ("study.prepare", false, Command::OpenMenu(menus::PREPARE));
    }
    if ui.is_tall() {
        switches.push(("review.moves", state.shows_list, Command::ToggleList));
    } else {
        arrows.insert(0, (arrow("|◀", "replay.first"), Command::First));
        arrows.push((arrow("▶|", "replay.last"), Command::Last));
    }
    let needs = switches.iter().map(|(key, ..)| text_width(language.text(key)) + PADDING);
    let arrow_width = ui.by_shape(32, 48);
    let needs: Vec<_> = arrows.iter().map(|_| arrow_width).chain(needs).collect();
    let switches = (switches.into_iter())
        .map(|(key, is_on, command)| (Button::new(language.text(key)).lit(is_on), command));
    ui.buttons(spread(row, &needs), arrows.into_iter().chain(switches))
}

pub fn show_actions(ui: &mut Ui, state: &StudyState, mut row: Rect) -> Option<Command> {
    let (language, actions) = (ui.language, actions(state));
    if let Some(done) = state.analyzer.solving() {
        let bar = row.cut_right(row.width / 2 - GAP);
        ui.progress_bar(bar.centered(bar.width, bar.height.min(11)), done);
        row.cut_right(GAP);
    }
    let mut room = row.width + GAP;
    let needs = actions.iter().map(|(key, _)| text_width(language.text(key)) + PADDING);
    let fits = |need: &i32| {
        room -= need + GAP;
        room >= 0
    };
    let needs: Vec<_> = needs.take_while(fits).collect();
    let button = |(key, command): Control| {
        (Button::new(language.text(key)).enabled(command.is_some()), command)
    };
    ui.buttons(spread(row, &needs), actions.into_iter().map(button)).flatten()
}

/// The buttons that matter most at this point, in that order. A row takes as many as fit.
fn actions(state: &StudyState) -> Vec<Control> {
    let note = ("study.note", Some(Command::AskForNote));
    let share = ("replay.share", Some(Command::Share));
    let has_game = !state.study.sheet().game.moves().is_empty();
    let mut actions = match state.attention.analyses {
        _ if state.demonstration.is_some() => vec![state.way_back(), state.play_on()],
        _ if state.attention.explores => {
            let repertoire = ("repertoire.title", Some(Command::Repertoire));
            vec![
                ("scouting.open", Some(Command::Scout)),
                state.prepare("repertoire.add"),
                repertoire,
            ]
        }
        _ if state.is_away() => {
            let why =
                Some(state.why()).filter(|_| state.verdict().is_some_and(|it| it.is_mistake()));
            let rest = [state.promote(), state.delete(), note, state.play_on()];
            [state.way_back()].into_iter().chain(why).chain(rest).collect()
        }
        _ if !has_game => vec![state.solve(), state.play_on(), share, note],
        false if state.study.can_delete() => vec![state.play_on(), note, state.delete(), share],
        false => {
            let remark = Some(state.remark()).filter(|it| it.1.is_some());
            let is_over = state.study.position().is_over();
            let onward = if is_over { state.review("review.open") } else { state.play_on() };
            remark.into_iter().chain([onward, note, share, state.book_exit()]).collect()
        }
        true if state.study.is_at_end() && state.study.is_as_played() => {
            let puzzles = ("review.puzzles", Some(Command::Puzzles));
            let onward = if state.study.position().is_over() { puzzles } else { state.play_on() };
            vec![state.turn(), state.review("review.open"), state.mistake(), onward, share]
        }
        true => {
            let [why, best, solve] = [state.why(), state.best_line(), state.solve()];
            let chapter = Some(state.chapter("course.chapter")).filter(|it| it.1.is_some());
            let rest = chapter.into_iter().chain([solve, note, state.play_on()]);
            [state.mistake(), why, best].into_iter().chain(rest).collect()
        }
    };
    if state.analyzer.has_failed() {
        actions.insert(0, ("coach.retry", Some(Command::Retry)));
    } else if state.analyzer.solving().is_some() {
        actions = vec![state.solve()];
    }
    actions
}

/// Places of at least these widths that fill `row`.
fn spread(mut row: Rect, needs: &[i32]) -> Vec<Rect> {
    let mut spare = row.width + GAP - needs.iter().map(|need| need + GAP).sum::<i32>();
    let place = |(index, need): (usize, &i32)| {
        let share = spare / (needs.len() - index) as i32;
        spare -= share;
        (row.cut_left(need + share), row.cut_left(GAP)).0
    };
    needs.iter().enumerate().map(place).collect()
}
