//! The study board as it is drawn, and the command that its input stands for.

use super::command::Command;
use super::layout::Layout;
use super::state::StudyState;
use super::{buttons, commentary, explorer, facts, graph, menus, move_list, sides, values};
use crate::engine::Square;
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::coach::stage::{mark, panel, show_trace};
use crate::session::CoachContext;
use crate::session::study::Attention;
use crate::workbench::{CHAR_WIDTH, Key, LINE_HEIGHT, List, Rect, Rgb, Scroll, Ui};
use crate::workbench::{text_height, text_width};

/// Colours that no board or disc has in any palette.
const NEXT_MOVE: Rgb = Rgb(0x27E);
const OTHER_MOVE: Rgb = Rgb(0x9BF);

#[derive(Default)]
pub struct View {
    pub board: BoardView,
    list: List,
    pub explorer: List,
    pub words: Scroll,
}

impl View {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        context: &CoachContext,
        state: &StudyState,
    ) -> Option<Command> {
        let (preferences, menus) = (context.preferences, menus::menus(state, ui.language));
        let returned = (state.is_away() && ui.key(Key::Escape)).then_some(Command::Return);
        let status = facts::status(state, preferences);
        let titles: i32 = menus.iter().map(|menu| text_width(menu.title) + 2 * CHAR_WIDTH).sum();
        let spare = ui.bar_beside_back().width - titles - ui.corner().width - text_width(&status);
        let title = match (ui.is_tall() || spare < CHAR_WIDTH) && !state.study.path().is_empty() {
            true => facts::place(state, ui.language),
            false => status,
        };
        ui.read_out(ui.language.text("study.title"));
        let left = ui.title_bar(&title).then_some(Command::Leave);
        let opened = ui.menu_titles(ui.bar_beside_back(), &menus).map(Command::OpenMenu);
        let mut commands = vec![returned, left, opened];

        let (layout, is_tall) =
            (Layout::of(ui, state.attention == Attention::default()), ui.is_tall());
        let is_board_hidden = is_tall && state.shows_list;
        sides::show(ui, context, layout.sides, state);
        let is_crowded = is_tall && state.attention.explores;
        // The arrow keys step, unless the keyboard has taken the focus to the board.
        let resting_place = if is_crowded { layout.explorer } else { layout.graph };
        ui.prefer_focus(resting_place);
        if !is_board_hidden {
            commands.push(self.show_board(ui, context, state, layout.board).map(Command::Play));
            if ui.has_focus(layout.board.0) && !ui.hand.uses_keyboard {
                ui.focus_on(resting_place);
            }
        }
        if !is_crowded {
            commands.push(
                graph::show_graph(ui, preferences, layout.graph, state).map(Command::GoToMove),
            );
        }
        if is_board_hidden || !is_tall {
            let picked = move_list::show(ui, preferences, layout.list, &mut self.list, state);
            commands.push(picked.map(Command::GoTo));
        }
        match state.attention.explores {
            true => commands.push(explorer::show(ui, layout.explorer, &mut self.explorer, state)),
            false => self.show_words(ui, context, state, layout.words),
        }
        commands.push(buttons::show_steps(ui, state, layout.steps));
        if !is_crowded {
            commands.push(buttons::show_actions(ui, state, layout.actions));
        }
        commands.extend([ui.take_key(menus::stepping_key), ui.shortcut(&menus)]);
        commands.into_iter().flatten().next()
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        context: &CoachContext,
        state: &StudyState,
        area: BoardArea,
    ) -> Option<Square> {
        let has_pips = context.preferences.settings.show_legal_moves && !state.attention.analyses;
        let scene = Scene::after(state.shown()).inviting(has_pips);
        let chosen = self.board.show(ui, context.preferences, area, scene);
        if ui.canvas.shows(area.0) && !self.board.is_moving() {
            self.annotate(ui, state, area);
        }
        chosen
    }

    fn annotate(&self, ui: &mut Ui, state: &StudyState, board: BoardArea) {
        let symmetry = self.board.symmetry;
        let cell = |square| board.cell(symmetry.square(square));
        if let Some((demonstration, _)) = &state.demonstration {
            return mark(ui, board, symmetry.squares(demonstration.marks()));
        }
        let (branches, analysis) = (&state.study.here().branches, state.analysis());
        for (rank, &(square, _)) in branches.iter().enumerate() {
            let ink = if rank == 0 { NEXT_MOVE } else { OTHER_MOVE };
            if analysis.is_some() {
                ui.canvas.fill(cell(square), ink);
            } else if branches.len() > 1 {
                ui.canvas.frame(cell(square), ink);
                ui.canvas.frame(cell(square).inset(2, 1), ink);
            }
        }
        if let Some(analysis) = analysis {
            values::show(ui, board, symmetry, &analysis);
        }
    }

    fn show_words(&mut self, ui: &mut Ui, context: &CoachContext, state: &StudyState, area: Rect) {
        let mut room = panel(ui, area).inset(-4, -1);
        // Where rows are few, the words on a mistake need them all.
        let is_roomy = room.height > 7 * LINE_HEIGHT;
        let has_row = is_roomy || !state.verdict().is_some_and(|verdict| verdict.is_mistake());
        let has_row = has_row && state.demonstration.is_none();
        if let Some(analysis) = state.analysis().filter(|_| has_row) {
            let (width, rows) = (room.width - 8, if is_roomy { 2 } else { 1 });
            // Wrapping wastes up to a move at the end of a row.
            let length = rows * width - (rows - 1) * text_width(" a1");
            let line = commentary::best_line(&analysis, length, ui.language);
            let place = room.cut_bottom(text_height(&line, width)).inset(4, 0);
            ui.canvas.fill(place.inset(-4, 0), ui.theme.panel);
            ui.paragraph(place, &line, ui.theme.text);
        }
        let paragraphs = paragraphs(ui, context, state, room.width);
        let rest = ui.scrolled_paragraphs(room, &mut self.words, &paragraphs);
        if state.attention.analyses {
            show_trace(ui, context, rest);
        }
    }
}

/// What there is to read, the most pressing first.
fn paragraphs(
    ui: &Ui,
    context: &CoachContext,
    state: &StudyState,
    width: i32,
) -> Vec<(String, Rgb)> {
    let (preferences, language, theme) = (context.preferences, ui.language, ui.theme);
    let (study, analyses) = (&state.study, state.attention.analyses);
    let text_if = |is_so: bool, key| is_so.then(|| language.text(key).to_owned());
    let has_failed = state.analyzer.has_failed();
    let is_solving = state.analyzer.solving().is_some();
    let coaches = analyses && !has_failed && !is_solving;
    let comment = coaches.then(|| commentary::commentary(state, context).words);
    if let Some((demonstration, _)) = &state.demonstration {
        return vec![
            (comment.unwrap_or_default(), theme.accent),
            (commentary::moves(demonstration), theme.text),
        ];
    }
    let moves = (ui.is_tall() && !analyses).then_some((width / CHAR_WIDTH - 9) as usize / 3);
    let is_at_an_end = study.path().is_empty() || study.is_at_end();
    let is_at_exit = state.exit_number() == Some(study.path().len());
    let tip = match state.stake.game() {
        None => "study.tip",
        Some(game) if game.allows_help() => "study.counts-as-help",
        Some(_) => "link.no-help",
    };
    let paragraphs = [
        (text_if(has_failed, "coach.no-engine"), theme.accent),
        (text_if(is_solving, "study.solving"), theme.accent),
        (moves.and_then(|count| facts::nearby_moves(state, count)), theme.text),
        (facts::standstill(state, preferences), theme.text),
        (Some(study.here().note.clone()).filter(|note| !note.is_empty()), theme.good),
        (comment.filter(|words| !words.is_empty()), theme.accent),
        (commentary::result(state, preferences).filter(|_| analyses), theme.text),
        (
            facts::opening(state, language).filter(|_| !analyses || is_at_an_end || is_at_exit),
            theme.faint,
        ),
        (facts::occasion(state, preferences).filter(|_| !analyses), theme.faint),
        (text_if(!analyses && is_at_an_end && !study.position().is_over(), tip), theme.ghost),
    ];
    paragraphs.into_iter().filter_map(|(text, ink)| Some((text?, ink))).collect()
}
