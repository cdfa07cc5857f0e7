//! The coach's voice, and what a screen reader hears of it.

use crate::screens::frame::screen::Shell;
use crate::session::CoachContext;

/// Says each of a screen's changing texts once.
#[derive(Default)]
pub struct CoachVoice {
    said: String,
}

impl CoachVoice {
    /// Aloud. A screen reader hears it too, as it does every caption.
    pub fn speak(&mut self, context: &mut CoachContext, words: &str) {
        if self.is_news(words) {
            context.narrator.coach(words);
        }
    }

    /// To a screen reader only.
    pub fn announce<C: 'static>(&mut self, shell: &mut Shell<C>, words: &str) {
        if self.is_news(words) {
            shell.announce(words);
        }
    }

    /// Breaks off, so that even the same words are said afresh.
    pub fn hush(&mut self, context: &mut CoachContext) {
        self.said.clear();
        context.narrator.hush();
    }

    fn is_news(&mut self, words: &str) -> bool {
        let is_news = !words.is_empty() && self.said != words;
        words.clone_into(&mut self.said);
        is_news
    }
}
