//! What a face is doing, and which patches of its portrait show that.

use crate::narrator::Mood;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mouth {
    #[default]
    Shut,
    Ajar,
    Open,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    pub mood: Mood,
    pub is_blinking: bool,
    pub mouth: Mouth,
    /// Counts the frames of the movement that goes with thinking and with triumph. It may grow
    /// for ever.
    pub beat: usize,
}

/// The poses in which a patch shows. What it leaves unsaid makes no difference.
#[derive(Default)]
pub struct Condition {
    moods: Vec<Mood>,
    needs_blink: bool,
    mouth: Option<Mouth>,
    /// A frame, counted from 1, and how many the movement has.
    frame: Option<(usize, usize)>,
}

impl Condition {
    /// Reads words such as `blink calm pleased` or `thinking 2/3`.
    pub fn parse(words: &str) -> Option<Condition> {
        let mut condition = Condition::default();
        for word in words.split_whitespace() {
            match word {
                "calm" => condition.moods.push(Mood::Calm),
                "thinking" => condition.moods.push(Mood::Thinking),
                "pleased" => condition.moods.push(Mood::Pleased),
                "worried" => condition.moods.push(Mood::Worried),
                "triumphant" => condition.moods.push(Mood::Triumphant),
                "beaten" => condition.moods.push(Mood::Beaten),
                "blink" => condition.needs_blink = true,
                "ajar" => condition.mouth = Some(Mouth::Ajar),
                "open" => condition.mouth = Some(Mouth::Open),
                _ => condition.frame = Some(frame(word)?),
            }
        }
        Some(condition)
    }

    pub fn holds_in(&self, pose: Pose) -> bool {
        (self.moods.is_empty() || self.moods.contains(&pose.mood))
            && (pose.is_blinking || !self.needs_blink)
            && self.mouth.is_none_or(|mouth| mouth == pose.mouth)
            && self.frame.is_none_or(|(frame, count)| pose.beat % count + 1 == frame)
    }
}

fn frame(word: &str) -> Option<(usize, usize)> {
    let (frame, count) = word.split_once('/')?;
    let (frame, count) = (frame.parse().ok()?, count.parse().ok()?);
    (1..=count).contains(&frame).then_some((frame, count))
}
