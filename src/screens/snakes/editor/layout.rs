//! Where the parts of the editor lie.

use crate::screens::snakes::card_view;
use crate::workbench::{GAP_X, GAP_Y, Point, Rect, Ui};

const CARD: Point = card_view::size(Point::new(40, 20));
const TABS: Point = Point::new(350, 20);
const GAP: i32 = 3;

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

impl Layout {
    pub fn new(ui: &mut Ui, panel: Panel) -> Layout {
        if ui.is_tall() { Layout::portrait(ui, panel) } else { Layout::landscape(ui) }
    }

    fn landscape(ui: &mut Ui) -> Layout {
        let mut stage = ui.stage().inset(4, 2);
        let mut top = stage.cut_top(TABS.y);
        let tabs = top.cut_left(TABS.x);
        top.cut_left(GAP_X);
        let [level, battle] = top.centered(top.width, ui.row_height()).columns(GAP_X);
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
            modifiers: Some(ui.cut_row(&mut left)),
            advice: Some(left.sized(CARD.x + 32, left.height)),
            test_field: Some(test_field),
            scenes: Some(ui.cut_row(&mut right)),
            verdict: Some(right),
            services: Some(services),
            undo: Some(undo),
            level: Some(level),
            panels: Vec::new(),
        }
    }

    fn portrait(ui: &mut Ui, panel: Panel) -> Layout {
        let mut stage = ui.stage().inset(4, 2);
        let tabs = stage.cut_top(ui.row_height());
        stage.cut_top(GAP);
        let mut middle = stage.cut_top(CARD.y);
        let grid = Some(middle.cut_left(CARD.x));
        middle.cut_left(4);
        let [card, test, more, undo, battle] = middle.rows(GAP_Y);
        let panels = vec![(Panel::Card, card), (Panel::Test, test), (Panel::Services, more)];
        stage.cut_top(GAP_Y);

        let mut layout = Layout { tabs, battle, undo: Some(undo), panels, ..Layout::default() };
        let rest = &mut stage;
        match panel {
            Panel::Card => {
                (layout.card, layout.palette) = (grid, Some(ui.cut_row(rest)));
                layout.modifiers = Some(ui.cut_row(rest));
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
