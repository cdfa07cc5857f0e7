//! The graph of who was ahead: Black above the line and White below, striped where it is a guess.

use super::state::StudyState;
use crate::engine::{Color, Move};
use crate::screens::board::Palette;
use crate::session::Preferences;
use crate::workbench::{Rect, Rgb, Ui};

/// Marks a note or a fork. No board or disc has it in any palette.
const REMARK: Rgb = Rgb(0x27E);
/// The lead that reaches the edge. Smaller ones grow by their root, so that a close game shows.
const FULL_LEAD: f32 = 48.0;

/// Returns the number of the move that the player points at with the button or a finger down.
pub fn show_graph(
    ui: &mut Ui,
    preferences: Preferences,
    area: Rect,
    state: &StudyState,
) -> Option<usize> {
    let has_input = ui.has_input();
    let touch = ui.gadget(area, ui.language.text("review.graph"));
    let (inside, count) = (ui.well(area), state.study.main().path().len() + 1);
    if ui.canvas.shows(area) {
        paint(ui, Palette::of(preferences.settings.palette), inside, state);
    }
    ui.mark_focus(area, touch);
    let point = touch.click.or(ui.hand.at.filter(|_| touch.is_held && has_input))?;
    ui.focus_on(area);
    Some(((point.x - inside.x).max(0) as usize * count / inside.width as usize).min(count - 1))
}

fn paint(ui: &mut Ui, palette: &Palette, inside: Rect, state: &StudyState) {
    let (review, moves) = (&state.analyzer.review, state.study.main().moves());
    let plies: Vec<_> =
        (0..=moves.len()).filter(|&it| moves.get(it) != Some(&Move::Pass)).collect();
    let column = |number| inside.column(number, plies.len(), 0);
    let (middle, reach) = (inside.center().y, (inside.height - 1) / 2);
    ui.canvas.fill(inside, palette.squares[0]);
    for (number, &ply) in plies.iter().enumerate() {
        let Some(lead) = review.lead(ply) else { continue };
        let discs = lead.score.discs();
        let height = ((discs.abs() / FULL_LEAD).sqrt().min(1.0) * reach as f32).round() as i32;
        let (leader, y) =
            if discs > 0.0 { (Color::Black, middle - height) } else { (Color::White, middle + 1) };
        let bar = Rect { y, height, ..column(number) };
        // An estimate is a row of thin bars; what is proved is one solid shape.
        let width = if lead.is_exact { bar.width } else { bar.width - (bar.width / 3).max(1) };
        ui.canvas.fill(bar.sized(width, height), palette.discs[leader].body);
    }
    ui.canvas.fill(Rect { y: middle, height: 1, ..inside }, palette.line);

    let tree = state.study.tree();
    let nodes = std::iter::successors(Some(tree), |node| Some(&node.branches.first()?.1));
    for (number, node) in nodes.enumerate() {
        if node.branches.len() > 1 || !node.note.is_empty() {
            ui.canvas.fill(column(number).centered(6, inside.height).cut_bottom(3), REMARK);
        }
    }

    let progress = if state.attention.analyses { review.progress() } else { 0.0 };
    if progress < 1.0 {
        // The study runs from the last move to the first.
        let studied = (inside.width as f32 * progress) as i32;
        ui.canvas.fill({ inside }.cut_bottom(2).cut_right(studied), ui.theme.accent);
    } else if let Some(number) = state.turning_point() {
        let top = column(number).centered(2, inside.height).sized(2, 1);
        for row in 0..4 {
            ui.canvas.fill(top.moved(0, row).inset(2 * (row - 3), 0), ui.theme.dark);
        }
    }
    let cursor = column(state.place_in_game()).centered(2, inside.height);
    ui.canvas.fill(cursor.inset(-1, 0), ui.theme.dark);
    ui.canvas.fill(cursor, if state.is_away() { ui.theme.accent } else { ui.theme.text });
}
