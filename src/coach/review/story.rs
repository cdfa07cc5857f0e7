//! How a game went, in one statement.

use super::verdict::Value;
use crate::engine::{ByColor, Color, Position};

/// A lead of fewer discs is no lead to speak of.
const CLEAR_DISCS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// The loser never stood clearly better, and the winner did from this ply on.
    Led {
        winner: Color,
        since: usize,
        score: ByColor<u8>,
    },
    /// The loser stood clearly better, for the last time before this ply.
    Turned {
        winner: Color,
        until: usize,
        score: ByColor<u8>,
    },
    Drawn,
    /// The game stops short of its end, where this side stands better by so much, if either does.
    Open(Option<(Color, Value)>),
}

impl Story {
    /// `leads` has Black's after every number of plies, up to the `end`.
    pub(super) fn of(leads: &[Value], end: Position) -> Option<Story> {
        let for_side = |color, lead: &Value| match color {
            Color::Black => *lead,
            Color::White => Value { score: -lead.score, ..*lead },
        };
        let discs = |color, lead: &Value| for_side(color, lead).score.whole_discs();
        let is_clear =
            |color, lead: &Value| discs(color, lead) >= if lead.is_exact { 1 } else { CLEAR_DISCS };
        if !end.is_over() {
            let last = leads.last()?;
            let leader = Color::ALL.into_iter().find(|&color| is_clear(color, last));
            return Some(Story::Open(leader.map(|color| (color, for_side(color, last)))));
        }
        let (Some(winner), score) = (end.leader(), end.final_score()) else {
            return Some(Story::Drawn);
        };
        Some(match leads.iter().rposition(|lead| is_clear(!winner, lead)) {
            Some(until) => Story::Turned { winner, until, score },
            None => {
                let since = leads.iter().rposition(|lead| !is_clear(winner, lead)).unwrap_or(0);
                Story::Led { winner, since, score }
            }
        })
    }
}
