//! Where the parts of the editor lie.

use crate::screens::snakes::card_view;
use crate::snakes::Spot;
use crate::workbench::{GAP_X, GAP_Y, Point, Rect, Ui};

const CARD: Point = card_view::size(Point::new(40, 20));
const TABS: Point = Point::new(350, 20);
const GAP: i32 = 3;
const BATTLE_WIDTH: i32 = 88;
const SWITCH_WIDTH: i32 = 68;

/// A phone has room for one of these at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Card,
    Test,
    Services,
}

impl Panel {
    pub fn key(self) -> &'static str {
        match self {
            Panel::Card => "snakes.card",
            Panel::Test => "snakes.test",
            Panel::Services => "snakes.more",
        }
    }
}

#[derive(Default)]
pub struct Layout {
    pub tabs: Rect,
    pub battle: Rect,
    pub card: Option<Rect>,
    pub palette: Option<Rect>,
    pub modifiers: Option<Rect>,
    pub advice: Option<Rect>,
    pub test_field: Option<Rect>,
    pub scenes: Option<Rect>,
    pub verdict: Option<Rect>,
    pub services: Option<Rect>,
    pub undo: Option<Rect>,
    pub level: Option<Rect>,
    pub panels: Vec<(Panel, Rect)>,
}

/// Whether this is a phone, either way up.
pub fn has_panels(ui: &Ui) -> bool {
    ui.is_tall() || ui.is_sideways()
}

impl Layout {
    pub fn new(ui: &mut Ui, panel: Panel, has_modifiers: bool) -> Layout {
        match has_panels(ui) {
            true => Layout::paneled(ui, panel, has_modifiers),
            false => Layout::landscape(ui, has_modifiers),
        }
    }

    fn landscape(ui: &mut Ui, has_modifiers: bool) -> Layout {
        let mut stage = ui.stage().inset(4, 2);
        let mut top = stage.cut_top(TABS.y);
        let tabs = top.cut_left(TABS.x);
        top.cut_left(GAP_X);
        let mut level = top.centered(top.width, ui.row_height());
        let battle = level.cut_right(BATTLE_WIDTH);
        level.cut_right(GAP_X);
        stage.cut_top(GAP);
        let mut services = stage.cut_bottom(ui.row_height()).moved(0, -1);
        let undo = services.cut_right(services.width / 8 - 6);
        services.cut_right(6);

        let (mut left, mut right) = (stage.cut_left(CARD.x), stage.cut_right(CARD.x));
        let (card, test_field) = (left.cut_top(CARD.y), right.cut_top(CARD.y));
        let palette = stage.inset(8, 0).cut_top(CARD.y + ui.row_height() + 1);
        left.cut_top(GAP_Y);
        right.cut_top(GAP_Y);
        Layout {
            tabs,
            battle,
            card: Some(card),
            palette: Some(palette),
            modifiers: has_modifiers.then(|| ui.cut_row(&mut left)),
            advice: Some(left.sized(CARD.x + if has_modifiers { 32 } else { 0 }, left.height)),
            test_field: Some(test_field),
            scenes: Some(ui.cut_row(&mut right)),
            verdict: Some(right),
            services: Some(services),
            undo: Some(undo),
            level: Some(level),
            panels: Vec::new(),
        }
    }

    /// The panel's tools lie below the card, or beside it if the phone is on its side.
    fn paneled(ui: &mut Ui, panel: Panel, has_modifiers: bool) -> Layout {
        let mut stage = ui.finger_stage().inset(4, 2);
        let (tabs, grid, switches);
        if ui.is_tall() {
            tabs = stage.cut_top(ui.row_height());
            stage.cut_top(GAP);
            let mut middle = stage.cut_top(CARD.y);
            grid = middle.cut_left(CARD.x);
            middle.cut_left(4);
            switches = middle;
            stage.cut_top(GAP_Y);
        } else {
            stage = stage.inset(2, 2).moved(-2, -1);
            let cell = ((stage.height - 2 * card_view::FRAME.y) / Spot::SIDE).min(stage.width / 32);
            let size = card_view::size(Point::new(2 * cell, cell));
            grid = stage.cut_left(size.x).centered(size.x, size.y);
            stage = Rect { y: grid.y, height: grid.height, ..stage };
            stage.cut_left(GAP_X + 2);
            switches = stage.cut_right(SWITCH_WIDTH);
            stage.cut_right(GAP_X);
            tabs = ui.cut_row(&mut stage);
        }
        let [card, test, more, undo, battle] = switches.rows(GAP_Y);
        let panels = vec![(Panel::Card, card), (Panel::Test, test), (Panel::Services, more)];

        let grid = Some(grid);
        let mut layout = Layout { tabs, battle, undo: Some(undo), panels, ..Layout::default() };
        let rest = &mut stage;
        match panel {
            Panel::Card => {
                (layout.card, layout.palette) = (grid, Some(ui.cut_row(rest)));
                layout.modifiers = has_modifiers.then(|| ui.cut_row(rest));
                layout.advice = Some(*rest);
            }
            Panel::Test => {
                (layout.test_field, layout.palette) = (grid, Some(ui.cut_row(rest)));
                layout.scenes = Some(ui.cut_row(rest));
                layout.verdict = Some(*rest);
            }
            Panel::Services => {
                layout.card = grid;
                layout.services = Some(rest.cut_top(2 * ui.row_height() + GAP_Y));
                rest.cut_top(GAP_Y);
                layout.level = Some(ui.cut_row(rest));
                layout.advice = Some(*rest);
            }
        }
        layout
    }
}
