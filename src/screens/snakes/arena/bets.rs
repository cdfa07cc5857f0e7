//! The Bets window, and what is said about a bet.

use crate::screens::frame::dialog::{Dialog, Reply};
use crate::snakes::{Bet, Settlement, Snake};
use crate::text::Language;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 320;
const NAME_WIDTH: i32 = 80;
const TEXT_HEIGHT: i32 = 4 * LINE_HEIGHT + GAP_Y;
const FIRST_STAKE: u32 = 10;

/// It answers with the bet, or with none if that is withdrawn.
pub struct Bets {
    bet: Bet,
    coins: u32,
    fighters: Vec<Snake>,
}

impl Bets {
    pub fn new(placed: Option<Bet>, coins: u32, fighters: Vec<Snake>) -> Bets {
        let bet = placed.unwrap_or(Bet { on: fighters[0].id, stake: FIRST_STAKE });
        Bets { bet: Bet { stake: bet.stake.min(coins), ..bet }, coins, fighters }
    }
}

impl Dialog for Bets {
    type Answer = Option<Bet>;

    fn show(&mut self, ui: &mut Ui) -> Reply<Option<Bet>> {
        let (language, Bets { bet, coins, fighters }) = (ui.language, self);
        let height = TEXT_HEIGHT + 3 * (ui.row_height() + GAP_Y);
        let mut window = ui.window(language.text("snakes.bets"), WIDTH, height);
        let rows = &mut window.inside;
        let odds = language.format("snakes.odds", &[("coins", coins), ("factor", &fighters.len())]);
        ui.paragraph(rows.cut_top(TEXT_HEIGHT), &odds, ui.theme.text);

        let snakes: Vec<_> = fighters.iter().map(|snake| (snake.id, snake.name.clone())).collect();
        ui.choice_row(rows, NAME_WIDTH, language.text("snakes.snake"), &mut bet.on, &snakes);
        let stakes: Vec<_> = Bet::stakes(*coins).map(|stake| (stake, stake.to_string())).collect();
        ui.choice_row(rows, NAME_WIDTH, language.text("snakes.stake"), &mut bet.stake, &stakes);

        let [place, withdraw] = ["snakes.place-bet", "snakes.no-bet"].map(|key| language.text(key));
        let worked =
            ui.button_row(ui.cut_last_row(rows), &[Button::primary(place), Button::new(withdraw)]);
        Reply::of(worked.map(|index| (index == 0).then_some(*bet)), window.is_closed)
    }
}

/// A bet in words. `key` says on which battle it is.
pub fn wording(language: Language, key: &str, bet: Bet, snakes: &[Snake]) -> Option<String> {
    let name = &snakes[bet.seat(snakes)?].name;
    Some(language.format(key, &[("stake", &bet.stake), ("name", name)]))
}

/// What became of a bet.
pub fn settlement(language: Language, settled: &Settlement) -> String {
    let Settlement { bet, payout, coins, .. } = *settled;
    let (key, amount) = match payout {
        0 => ("snakes.bet-lost", bet.stake),
        payout if payout == bet.stake => ("snakes.bet-refunded", payout),
        payout => ("snakes.bet-won", payout),
    };
    language.format(key, &[("amount", &amount), ("coins", &coins)])
}

/// How a battle ended that the viewer did not see out, and what became of the bet on it.
pub fn unseen_end(language: Language, settled: &Settlement) -> String {
    let end = match &settled.winner {
        Some(name) => language.format("snakes.bet-stands", &[("name", name)]),
        None => language.text("snakes.bet-stands-tie").to_owned(),
    };
    format!("{end} {}", settlement(language, settled))
}
