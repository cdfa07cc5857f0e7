mod damage;
mod figures;
mod formats;
mod importing;
mod programs;
mod samples;
mod typed;
mod variations;
