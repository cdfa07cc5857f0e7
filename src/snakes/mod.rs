//! Snake Battle: field, cards, battle and league.
