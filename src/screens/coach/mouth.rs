//! The coach's voice, and what a screen reader hears of it.

use crate::narrator::Weight;
use crate::screens::screen::Shell;
use crate::session::Coach;

/// Says each of a screen's changing texts once.
#[derive(Default)]
pub struct Mouth {
    said: String,
}

impl Mouth {
    /// Aloud. A screen reader hears it too, as it does every caption.
    pub fn speak(&mut self, coach: &mut Coach, words: &str) {
        if self.is_news(words) {
            coach.narrator.say(words, Weight::Important);
        }
    }

    /// To a screen reader only.
    pub fn announce<C: 'static>(&mut self, shell: &mut Shell<C>, words: &str) {
        if self.is_news(words) {
            shell.announce(words);
        }
    }

    /// Breaks off, so that even the same words are said afresh.
    pub fn hush(&mut self, coach: &mut Coach) {
        self.said.clear();
        coach.narrator.hush();
    }

    fn is_news(&mut self, words: &str) -> bool {
        let is_news = !words.is_empty() && self.said != words;
        words.clone_into(&mut self.said);
        is_news
    }
}
