//! Painting on 7 x 7 cells by click, drag or key. The card and the test field both use it.

use crate::screens::snakes::card_view::{cell_of, mark_name, spot_name};
use crate::snakes::{Mark, Spot};
use crate::workbench::{Grid, Input, Key, Point, Ui};

/// A change to one cell.
#[derive(Clone, Copy)]
pub struct Dab {
    pub spot: Spot,
    pub mark: Option<Mark>,
    /// An earlier dab of the same drag has changed a cell.
    pub continues_stroke: bool,
}

pub struct Sheet {
    cursor: Point,
    /// The dab with which the drag in progress began.
    stroke: Option<Dab>,
}

impl Default for Sheet {
    fn default() -> Sheet {
        Sheet { cursor: Point::new(Spot::REACH, Spot::REACH - 1), stroke: None }
    }
}

impl Sheet {
    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// Takes the input for cells that are drawn already. For a screen reader, `place` names
    /// them and `nothing` one without a mark. Painting a cell with what it holds rubs that out.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        grid: Grid,
        [place, nothing]: [&str; 2],
        brush: Option<Mark>,
        mark_at: impl Fn(Spot) -> Option<Mark>,
    ) -> Option<Dab> {
        let language = ui.language;
        let describe = |spot| match spot {
            Spot::HEAD => format!("{place}: {}", language.text("snakes.own-head")),
            _ => format!(
                "{place} {}: {}",
                spot_name(language, spot),
                mark_at(spot).map_or(nothing.to_owned(), |mark| mark_name(language, mark))
            ),
        };
        Spot::around_head().for_each(|spot| ui.hotspot(cell_of(grid, spot), &describe(spot)));
        let spot_at = |cell: Point| Spot::new(cell.x, cell.y);
        let label = describe(spot_at(self.cursor));
        let outcome = ui.grid(grid, &mut self.cursor, &label);
        if outcome.shows_cursor {
            ui.cell_cursor(grid.cell(self.cursor));
        }
        let dab = |spot, mark| Dab { spot, mark, continues_stroke: false };
        let toggle = |spot| dab(spot, brush.filter(|_| mark_at(spot) != brush));

        let rubs_out = |key| outcome.shows_cursor && matches!(key, Key::Delete | Key::Backspace);
        let dab = if ui.hand.pressed_at.is_none_or(|point| !grid.area.contains(point)) {
            self.stroke = None;
            let rubbed = ui.key_if(rubs_out).then(|| dab(spot_at(self.cursor), None));
            rubbed.or(outcome.chosen.map(|cell| toggle(spot_at(cell))))?
        } else {
            // The grid has taken the release if that came inside it.
            if outcome.is_released || ui.input_if(|it| matches!(it, Input::Released(_))) {
                self.stroke = None;
            }
            let spot = spot_at(outcome.pointed?);
            if ui.input_if(|it| matches!(it, Input::Pressed(..))) {
                self.stroke = Some(toggle(spot));
            }
            Dab { spot, ..self.stroke? }
        };
        let changes = dab.spot != Spot::HEAD && mark_at(dab.spot) != dab.mark;
        if let Some(stroke) = &mut self.stroke {
            stroke.continues_stroke |= changes;
        }
        changes.then_some(dab)
    }
}
