//! The values of positions and moves: what can be asked, and how it is answered.

pub(crate) mod question;
pub(crate) mod report;
pub(crate) mod survey;
pub(crate) mod values;
