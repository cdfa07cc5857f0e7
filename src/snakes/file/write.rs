//! Writes a snake file, with a legend for whoever edits it.

use std::fmt::{self, Display, Formatter};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::{BLANK, ELEMENT_LETTERS, GROUP_LETTERS, HEAD, NOT, VERSION};
use crate::snakes::{Card, Group, Lock, Mark, Snake, Spot};

const LEGEND: &str = "\
# A snake for Snake Battle, in Giga-Reversi.
# ^ head, . anything, E empty, W wall, O own body, Q own tail, H B T enemy head, body, tail.
# ! before a letter is NOT. After it, r (red) and k (black) are AND, b (blue) and g (green) OR.
";

impl Display for Snake {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{LEGEND}format: {VERSION}")?;
        writeln!(out, "snake: {}\ncolour: {}", self.name, self.skin.id())?;
        if let Some(Lock(bytes)) = &self.lock {
            writeln!(out, "lock: {}", BASE64_URL_SAFE_NO_PAD.encode(bytes))?;
        }
        for (number, card) in (1..).zip(self.deck.cards()) {
            match card.frame {
                Group::Grey => writeln!(out, "\ncard {number}")?,
                frame => writeln!(out, "\ncard {number} frame {}", frame.id())?,
            }
            for row in 0..Spot::SIDE {
                let cells = (0..Spot::SIDE).map(|column| cell_text(card, Spot::new(column, row)));
                writeln!(out, "{}", cells.collect::<Vec<_>>().join(" ").trim_end())?;
            }
        }
        Ok(())
    }
}

/// Three characters wide, with the letter in the middle.
fn cell_text(card: &Card, spot: Spot) -> String {
    match card.mark(spot) {
        None => format!(" {} ", if spot == Spot::HEAD { HEAD } else { BLANK }),
        Some(Mark { element, is_crossed, group }) => format!(
            "{}{}{:1}",
            if is_crossed { NOT } else { ' ' },
            ELEMENT_LETTERS[element as usize],
            GROUP_LETTERS[group as usize]
        ),
    }
}
