//! Players, settings, history, statistics and the save format.
