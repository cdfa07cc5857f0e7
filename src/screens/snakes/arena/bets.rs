//! The Bets window, and what is said about a bet.

use crate::screens::dialog::{Dialog, Reply};
use crate::snakes::{Bet, Snake};
use crate::text::Language;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Rect, Ui};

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
        let bet = placed.unwrap_or(Bet { seat: 0, stake: FIRST_STAKE.min(coins) });
        Bets { bet, coins, fighters }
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

        let seat = |(seat, snake): (usize, &Snake)| (seat, format!("{} {}", seat + 1, snake.name));
        let seats: Vec<_> = fighters.iter().enumerate().map(seat).collect();
        ui.choice_row(rows, NAME_WIDTH, language.text("snakes.snake"), &mut bet.seat, &seats);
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

/// The coins and the bet, before a battle.
pub fn reminder(ui: &mut Ui, area: Rect, bet: Option<Bet>, coins: u32, snakes: &[Snake]) {
    let text = match bet.and_then(|bet| Some((bet.stake, snakes.get(bet.seat)?))) {
        Some((stake, snake)) => {
            ui.language.format("snakes.bet-on", &[("stake", &stake), ("name", &snake.name)])
        }
        None => ui.language.format("snakes.purse", &[("coins", &coins)]),
    };
    ui.centered_paragraph(area, &text, ui.theme.faint);
}

/// What became of a bet that has been settled.
pub fn settlement(language: Language, bet: Bet, coins: u32, lengths: &[u32]) -> String {
    let (key, amount) = match bet.payout(lengths) {
        0 => ("snakes.bet-lost", bet.stake),
        payout if payout == bet.stake => ("snakes.bet-refunded", payout),
        payout => ("snakes.bet-won", payout),
    };
    language.format(key, &[("amount", &amount), ("coins", &coins)])
}
