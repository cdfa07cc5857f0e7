//! The study board's two rows of buttons: those that step, and those that matter at this point.

use super::command::Command;
use super::controls::Control;
use super::desk::Desk;
use crate::workbench::{Button, Rect, Ui, text_width};

const GAP: i32 = 6;
/// The least that a button has beside its label.
const PADDING: i32 = 12;

/// The arrows, and the switches beside them.
pub fn show_steps(ui: &mut Ui, desk: &Desk, row: Rect) -> Option<Command> {
    let language = ui.language;
    let arrow = |sign, key| Button::new(sign).spoken(language.text(key));
    let mut arrows = vec![
        (arrow("◀", "replay.back"), Command::Back),
        (arrow("▶", "replay.forward"), Command::Forward),
    ];
    let mut switches = vec![
        ("study.analysis", desk.attention.analyses, Command::ToggleAnalysis),
        ("study.explore", desk.attention.explores, Command::ToggleExplorer),
    ];
    if ui.is_tall() {
        switches.push(("review.moves", desk.shows_list, Command::ToggleList));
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

pub fn show_actions(ui: &mut Ui, desk: &Desk, mut row: Rect) -> Option<Command> {
    let (language, actions) = (ui.language, actions(desk));
    if let Some(done) = desk.adviser.solving() {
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
fn actions(desk: &Desk) -> Vec<Control> {
    let note = ("study.note", Some(Command::AskForNote));
    let share = ("replay.share", Some(Command::Share));
    let has_game = !desk.study.sheet().game.moves().is_empty();
    let mut actions = match desk.attention.analyses {
        _ if desk.demonstration.is_some() => vec![desk.way_back(), desk.play_on()],
        _ if desk.is_away() => {
            vec![desk.way_back(), desk.promote(), desk.delete(), note, desk.play_on()]
        }
        _ if !has_game => vec![desk.solve(), desk.play_on(), share, note],
        false if desk.study.can_delete() => vec![desk.play_on(), note, desk.delete(), share],
        false => {
            let remark = Some(desk.remark()).filter(|it| it.1.is_some());
            remark.into_iter().chain([desk.play_on(), note, share, desk.book_exit()]).collect()
        }
        true if desk.study.is_at_end() && !desk.asks_about_move => {
            let puzzles = ("review.puzzles", Some(Command::Puzzles));
            let onward = if desk.study.position().is_over() { puzzles } else { desk.play_on() };
            vec![desk.turn(), desk.learn("course.learn"), desk.mistake(), onward, share]
        }
        true => {
            let [why, best, solve] = [desk.why(), desk.best_line(), desk.solve()];
            let chapter = Some(desk.chapter("course.chapter")).filter(|it| it.1.is_some());
            let rest = chapter.into_iter().chain([solve, note, desk.play_on()]);
            [desk.mistake(), why, best].into_iter().chain(rest).collect()
        }
    };
    if desk.adviser.has_failed() {
        actions.insert(0, ("coach.retry", Some(Command::Retry)));
    } else if desk.adviser.solving().is_some() {
        actions = vec![desk.solve()];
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
