//! The first engine's results, and how far they can be trusted.

use std::cmp::Ordering;
use std::fmt;

/// 95% of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    margins: i64,
}

impl Tally {
    pub fn add(&mut self, margin: i32) {
        self.margins += i64::from(margin);
        match margin.cmp(&0) {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.draws += 1,
            Ordering::Less => self.losses += 1,
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, a draw being half a win.
    fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// Wilson's interval, which stays honest for few games and lopsided scores.
    fn interval(&self) -> (f64, f64) {
        let (score, games) = (self.score(), f64::from(self.games()));
        let pull = Z_95 * Z_95 / games;
        let centre = (score + pull / 2.0) / (1.0 + pull);
        let reach = Z_95 * ((score * (1.0 - score) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        ((centre - reach).max(0.0), (centre + reach).min(1.0))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Tally { wins, draws, losses, margins } = *self;
        let (games, score, (low, high)) = (self.games(), self.score(), self.interval());
        let margin = margins as f64 / f64::from(games);
        writeln!(out, "games: {games}, won {wins}, drawn {draws}, lost {losses}")?;
        let [percent, low, high] = [score, low, high].map(|share| 100.0 * share);
        writeln!(out, "score: {percent:.1}%, 95% interval {low:.1}% to {high:.1}%")?;
        write!(out, "margin: {margin:+.1} discs a game")?;
        if 0.0 < score && score < 1.0 {
            write!(out, ", {:+.0} Elo", 400.0 * (score / (1.0 - score)).log10())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_has_the_textbook_interval() {
        let tally = Tally { wins: 58, draws: 4, losses: 38, margins: 310 };
        let summary = "games: 100, won 58, drawn 4, lost 38\n\
            score: 60.0%, 95% interval 50.2% to 69.1%\n\
            margin: +3.1 discs a game, +70 Elo";
        assert_eq!(tally.to_string(), summary);
    }

    #[test]
    fn a_clean_sweep_leaves_room_for_doubt() {
        let mut tally = Tally::default();
        (0..10).for_each(|_| tally.add(2));
        assert!(tally.to_string().ends_with("72.2% to 100.0%\nmargin: +2.0 discs a game"));
    }
}
