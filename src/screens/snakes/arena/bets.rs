//! The Bets window, and what is said about a bet.

use crate::screens::{Desk, Screen};
use crate::snakes::{Bet, START_COINS, Snake};
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Rect, Ui};

const WIDTH: i32 = 320;
const NAME_WIDTH: i32 = 80;
const TEXT_HEIGHT: i32 = 4 * LINE_HEIGHT + GAP_Y;
const FIRST_STAKE: u32 = 10;
/// The stakes on offer are these times a power of ten, and everything.
const ROUND_STAKES: [u32; 3] = [1, 2, 5];

struct Bets(Bet);

pub fn open(desk: &mut Desk) {
    if desk.records.club().coins == 0 {
        desk.records.update_club(|club| club.coins = START_COINS);
        desk.mention(desk.language().format("snakes.fresh-coins", &[("coins", &START_COINS)]));
    }
    let stake = FIRST_STAKE.min(desk.records.club().coins);
    desk.open(Bets(desk.snakes.bet.unwrap_or(Bet { seat: 0, stake })));
}

impl Screen for Bets {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (language, Bets(bet)) = (ui.language, self);
        let height = TEXT_HEIGHT + 3 * (ui.row_height() + GAP_Y);
        let mut window = ui.window(language.text("snakes.bets"), WIDTH, height);
        let rows = &mut window.inside;
        let club = desk.records.club();
        let fighters = desk.snakes.fighters(&club);
        let odds =
            language.format("snakes.odds", &[("coins", &club.coins), ("factor", &fighters.len())]);
        ui.paragraph(rows.cut_top(TEXT_HEIGHT), &odds, ui.theme.text);

        let seat = |(seat, snake): (usize, &Snake)| (seat, format!("{} {}", seat + 1, snake.name));
        let seats: Vec<_> = fighters.iter().enumerate().map(seat).collect();
        ui.choice_row(rows, NAME_WIDTH, language.text("snakes.snake"), &mut bet.seat, &seats);
        let stakes: Vec<_> = stakes(club.coins).map(|stake| (stake, stake.to_string())).collect();
        ui.choice_row(rows, NAME_WIDTH, language.text("snakes.stake"), &mut bet.stake, &stakes);

        let [place, withdraw] = ["snakes.place-bet", "snakes.no-bet"].map(|key| language.text(key));
        let worked =
            ui.button_row(ui.cut_last_row(rows), &[Button::primary(place), Button::new(withdraw)]);
        if let Some(index) = worked {
            desk.snakes.bet = (index == 0).then_some(*bet);
        }
        if worked.is_some() || window.is_closed {
            desk.close();
        }
    }
}

fn stakes(coins: u32) -> impl Iterator<Item = u32> {
    let powers = std::iter::successors(Some(1u32), |power| power.checked_mul(10));
    let round = powers.flat_map(|power| ROUND_STAKES.map(|stake| stake.saturating_mul(power)));
    round.take_while(move |&stake| stake < coins).chain([coins])
}

/// The coins and the bet, before a battle.
pub fn reminder(ui: &mut Ui, desk: &Desk, area: Rect, snakes: &[Snake]) {
    let text = match desk.snakes.bet.and_then(|bet| Some((bet.stake, snakes.get(bet.seat)?))) {
        Some((stake, snake)) => {
            ui.language.format("snakes.bet-on", &[("stake", &stake), ("name", &snake.name)])
        }
        None => ui.language.format("snakes.purse", &[("coins", &desk.records.club().coins)]),
    };
    ui.centered_paragraph(area, &text, ui.theme.faint);
}

/// What became of a bet that has been settled.
pub fn settlement(desk: &Desk, bet: Bet, lengths: &[u32]) -> String {
    let (key, amount) = match bet.payout(lengths) {
        0 => ("snakes.bet-lost", bet.stake),
        payout if payout == bet.stake => ("snakes.bet-refunded", payout),
        payout => ("snakes.bet-won", payout),
    };
    desk.language().format(key, &[("amount", &amount), ("coins", &desk.records.club().coins)])
}
