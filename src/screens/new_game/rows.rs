//! The choices in the New game requester, a row each.

use super::time;
use crate::engine::{Color, Level};
use crate::records::{Mode, Party, PlayerId, Seat, Setup, Start, UndoRule};
use crate::session::Preferences;
use crate::workbench::{Align, Button, Form, GAP_X, Ui, shortened};

const NAME_WIDTH: i32 = 88;
/// What is left of a name where it shares a gadget with other words.
const SHORT_NAME_WIDTH: i32 = 96;
const MORE_WIDTH: i32 = 44;
const PARTIES: [Party; 2] = [Party::First, Party::Second];

pub struct Rows<'a, 'b> {
    pub ui: &'a mut Ui<'b>,
    pub form: &'a mut Form,
    pub players: &'a [(PlayerId, String)],
    pub preferences: Preferences,
    pub setup: &'a mut Setup,
}

impl Rows<'_, '_> {
    /// A single player is left out unless `names_player`.
    pub fn parties(&mut self, names_player: bool) {
        let (language, players) = (self.ui.language, self.players);
        let describe =
            |level: Level| (level, format!("{} ({})", language.level_name(level), level.rating()));
        let levels: Vec<_> = Level::all().map(describe).collect();
        let Setup { mode, players: seated, level, watched, .. } = *self.setup;
        match mode {
            Mode::OnePlayer => {
                if names_player {
                    self.setup.players[0] = self.choice("new.player", seated[0], players);
                }
                self.setup.level = self.choice("new.level", level, &levels);
            }
            Mode::TwoPlayers => {
                self.setup.players[0] = self.choice("new.player", seated[0], players);
                self.setup.players[1] = self.choice("new.opponent", seated[1], players);
            }
            Mode::Watch => {
                self.setup.watched[0] = self.choice("new.level", watched[0], &levels);
                self.setup.watched[1] = self.choice("new.opponent", watched[1], &levels);
            }
        }
    }

    pub fn start(&mut self) {
        let starts = [
            (Start::Giga, "new.giga"),
            (Start::Othello, "new.othello"),
            (Start::Balanced, "new.balanced"),
        ];
        self.setup.start = self.choice("new.start", self.setup.start, &self.texts(starts));
    }

    pub fn begins(&mut self, key: &str) {
        let mut options = self.texts([(None, "new.by-lot")]);
        options.extend(PARTIES.map(|party| (Some(party), self.party_name(party))));
        self.setup.begins = self.choice(key, self.setup.begins, &options);
    }

    /// The first party's colour, unless `opener` is given: then that goes to whoever begins.
    pub fn color(&mut self, opener: Option<Color>) {
        let language = self.ui.language;
        if let Some(color) = opener {
            return self.fixed(
                "new.color",
                &language
                    .format("new.color-begins", &[("color", &self.preferences.color_name(color))]),
            );
        }
        let name = shortened(&self.party_name(Party::First), SHORT_NAME_WIDTH);
        let describe = |color| {
            language.format(
                "new.has-color",
                &[("name", &name), ("color", &self.preferences.color_name(color))],
            )
        };
        let mut options = Color::ALL.map(|color| (Some(color), describe(color))).to_vec();
        options.extend(self.texts([(None, "new.by-lot")]));
        self.setup.color = self.choice("new.color", self.setup.color, &options);
    }

    pub fn handicap(&mut self) {
        let language = self.ui.language;
        if self.setup.start == Start::Balanced {
            return self.fixed("new.handicap", language.text("new.no-handicap"));
        }
        let mut options = self.texts([((0, Party::First), "new.no-handicap")]);
        for party in PARTIES {
            let name = shortened(&self.party_name(party), SHORT_NAME_WIDTH);
            options.extend((1..=Setup::MAX_HANDICAP).map(|corners| {
                let key = if corners == 1 { "new.corner-for" } else { "new.corners-for" };
                ((corners, party), language.format(key, &[("count", &corners), ("name", &name)]))
            }));
        }
        let chosen = (self.setup.handicap, self.setup.handicap_for);
        (self.setup.handicap, self.setup.handicap_for) =
            self.choice("new.handicap", chosen, &options);
    }

    pub fn undo(&mut self) {
        let rules =
            self.texts([(UndoRule::Free, "new.undo-free"), (UndoRule::Once, "new.undo-once")]);
        match self.setup.mode {
            Mode::OnePlayer => {
                self.setup.undo_alone = self.choice("new.undo", self.setup.undo_alone, &rules)
            }
            Mode::TwoPlayers => {
                self.setup.undo_together = self.choice("new.undo", self.setup.undo_together, &rules)
            }
            Mode::Watch => self.fixed("new.undo", "–"),
        }
    }

    /// Returns whether the player wants to set a time of their own.
    pub fn clock(&mut self) -> bool {
        if self.setup.mode == Mode::Watch {
            self.fixed("clock.name", "–");
            return false;
        }
        let (language, mut row) = (self.ui.language, self.form.row());
        let more = row.cut_right(MORE_WIDTH);
        row.cut_right(GAP_X - 4);
        let (name, options) =
            (language.text("clock.name"), time::options(self.setup.clock, language));
        self.ui.choice_row(&mut row, NAME_WIDTH, name, &mut self.setup.clock, &options);
        self.ui.button(more, Button::new("…").spoken(language.text("clock.own-title")))
    }

    /// Namesakes are numbered.
    fn party_name(&self, party: Party) -> String {
        let names = PARTIES.map(|party| match self.setup.seat(party) {
            Seat::Computer(level) => self.ui.language.level_name(level),
            seat => {
                let mut named = self.players.iter();
                named
                    .find(|(id, _)| seat == Seat::Player(*id))
                    .map(|it| it.1.clone())
                    .unwrap_or_default()
            }
        });
        if names[0] == names[1] {
            format!("{} ({})", names[party], party as u8 + 1)
        } else {
            names[party].clone()
        }
    }

    fn texts<T, const N: usize>(&self, options: [(T, &str); N]) -> Vec<(T, String)> {
        options.map(|(value, key)| (value, self.ui.language.text(key).to_owned())).into()
    }

    fn choice<T: Copy + PartialEq>(
        &mut self,
        key: &str,
        mut value: T,
        options: &[(T, String)],
    ) -> T {
        self.ui.choice_row(
            &mut self.form.row(),
            NAME_WIDTH,
            self.ui.language.text(key),
            &mut value,
            options,
        );
        value
    }

    /// A row that the other choices leave no choice in.
    fn fixed(&mut self, key: &str, text: &str) {
        let ui = &mut *self.ui;
        let area = ui.named(self.form.row(), ui.language.text(key), NAME_WIDTH);
        ui.canvas.frame(area, ui.theme.ghost);
        ui.label(area, text, Align::Center, ui.theme.faint);
    }
}
