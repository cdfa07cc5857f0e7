//! The row of games by link that wait for the player. It never takes more than that one row.

use crate::screens::friends::what_is_due;
use crate::screens::menus::Action;
use crate::session::{Command, LinkGames, PlayContext};
use crate::workbench::{Button, CHAR_WIDTH, GAP_X, Rect, Ui};

const WIDTHS: (i32, i32) = (164, 260);
const MORE_WIDTH: i32 = 48;
const MOST_SHOWN: i32 = 3;

pub fn show_link_games(
    ui: &mut Ui,
    row: Rect,
    link_games: &LinkGames,
    context: &PlayContext,
) -> Option<Action> {
    let games = link_games.due();
    let fitting = |width: i32| ((width + GAP_X) / (WIDTHS.0 + GAP_X)).clamp(1, MOST_SHOWN) as usize;
    let mut row = row.centered(row.width.min(games.len() as i32 * WIDTHS.1), row.height);
    let mut asked = None;
    if games.len() > fitting(row.width) {
        let area = row.cut_right(MORE_WIDTH);
        row.cut_right(GAP_X);
        let more = games.len() - fitting(row.width);
        let (label, spoken) =
            (format!("+{more}"), ui.language.format("link.more", &[("count", &more)]));
        asked = ui.button(area, Button::new(&label).spoken(&spoken)).then_some(Action::TwoPlayers);
    }
    let shown = games.len().min(fitting(row.width));
    for (index, (stage, stored)) in games[..shown].iter().enumerate() {
        let area = row.column(index, shown, GAP_X);
        let label = what_is_due(*stage, stored, context, area.width - CHAR_WIDTH);
        if ui.button(area, Button::new(&label).lit(index == 0)) {
            asked = Some(Action::Send(Command::Resume(Box::new(stored.clone()))));
        }
    }
    asked
}
