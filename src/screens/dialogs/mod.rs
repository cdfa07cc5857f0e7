//! Small windows that any screen may open.

pub(super) mod dealing;
pub(super) mod files;
pub(super) mod help;
pub(super) mod options;
pub(super) mod other_copy;
pub(super) mod question;
pub(super) mod uncopied;
