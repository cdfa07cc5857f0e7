//! JSON, CSV and the links of other sites. None has a standard, but all label their values.

pub mod address;
pub mod csv;
mod egaroucid;
mod fields;
mod figures;
pub mod json;
mod object;
mod role;
