//! Choosing the games of the history that are to be deleted.

use std::collections::BTreeSet;

use crate::records::GameId;
use crate::workbench::{Button, Rect, Ui};

#[derive(Default)]
pub struct Ticks(BTreeSet<GameId>);

#[derive(Clone, Copy)]
pub enum Choice {
    /// The selected game changes its tick.
    One,
    /// It and all that are listed below it are ticked.
    Older,
    /// Every listed game is ticked.
    All,
    None,
}

impl Ticks {
    pub fn has(&self, id: GameId) -> bool {
        self.0.contains(&id)
    }

    pub fn ids(&self) -> Vec<GameId> {
        self.0.iter().copied().collect()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// What is not listed any more loses its tick, so that nothing unseen is deleted.
    pub fn keep_to(&mut self, listed: &[GameId]) {
        self.0 = listed.iter().copied().filter(|&id| self.has(id)).collect();
    }

    pub fn choose(&mut self, choice: Choice, listed: &[GameId], selected: GameId) {
        match choice {
            Choice::One if self.has(selected) => _ = self.0.remove(&selected),
            Choice::One => _ = self.0.insert(selected),
            Choice::Older => self.0.extend(listed.iter().skip_while(|&&id| id != selected)),
            Choice::All => self.0.extend(listed),
            Choice::None => self.0.clear(),
        }
    }

    /// The buttons that tick many games at once, of `listed` in all.
    pub fn show_choices(&self, ui: &mut Ui, row: Rect, listed: usize) -> Option<Choice> {
        let whole = match listed > 0 && self.count() == listed {
            true => ("deleting.none", Choice::None),
            false => ("deleting.all", Choice::All),
        };
        let choices = [whole, ("deleting.older", Choice::Older)];
        let buttons =
            choices.map(|(key, _)| Button::new(ui.language.text(key)).enabled(listed > 0));
        ui.button_row(row, &buttons).map(|index| choices[index].1)
    }
}
