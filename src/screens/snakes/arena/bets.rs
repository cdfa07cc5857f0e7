//! The Bets window, and what is said about a bet.

use crate::screens::frame::dialog::{Dialog, Reply};
use crate::snakes::{Bet, Settlement, Snake};
use crate::text::Language;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 320;
const NAME_WIDTH: i32 = 80;
const TEXT_HEIGHT: i32 = 4 * LINE_HEIGHT + GAP_Y;
const FIRST_STAKE: u32 = 10;
/// The stakes on offer are these times a power of ten, and everything.
const ROUND_STAKES: [u32; 3] = [1, 2, 5];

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
        let stakes: Vec<_> = stakes(*coins).map(|stake| (stake, stake.to_string())).collect();
        ui.choice_row(rows, NAME_WIDTH, language.text("snakes.stake"), &mut bet.stake, &stakes);

        let [place, withdraw] = ["snakes.place-bet", "snakes.no-bet"].map(|key| language.text(key));
        let worked =
            ui.button_row(ui.cut_last_row(rows), &[Button::primary(place), Button::new(withdraw)]);
        Reply::of(worked.map(|index| (index == 0).then_some(*bet)), window.is_closed)
    }
}

fn stakes(coins: u32) -> impl Iterator<Item = u32> {
    let powers = std::iter::successors(Some(1u32), |power| power.checked_mul(10));
    let round = powers.flat_map(|power| ROUND_STAKES.map(|stake| stake.saturating_mul(power)));
    round.take_while(move |&stake| stake < coins).chain([coins])
}

/// A bet in words. `key` says on which battle it is.
pub fn wording(language: Language, key: &str, bet: Bet, snakes: &[Snake]) -> Option<String> {
    let name = &snakes[bet.seat(snakes)?].name;
    Some(language.format(key, &[("stake", &bet.stake), ("name", name)]))
}

/// What became of a bet.
pub fn settlement(language: Language, Settlement { bet, payout, coins }: Settlement) -> String {
    let (key, amount) = match payout {
        0 => ("snakes.bet-lost", bet.stake),
        payout if payout == bet.stake => ("snakes.bet-refunded", payout),
        payout => ("snakes.bet-won", payout),
    };
    language.format(key, &[("amount", &amount), ("coins", &coins)])
}
