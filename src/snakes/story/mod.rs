//! A battle that is known to its end, and so can be told well. Nothing here changes a result.

mod chronicle;
mod debrief;
mod highlights;
mod pacing;
mod remarks;

pub use chronicle::{Bite, Chronicle, Fortune};
pub use debrief::{CardUse, Debrief, Mishap, Moment, Tip};
pub use pacing::{HURRIED, pacing};
pub use remarks::{Remark, remarks};
