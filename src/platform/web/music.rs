//! Performs a tune for the page, which asks for slice after slice between the frames.

#![allow(unsafe_code, reason = "the browser boundary")]

use std::cell::RefCell;

use super::bridge::{call, call_with_text};
use crate::audio::Performance;
use crate::platform::Music;

thread_local! {
    static PERFORMANCE: RefCell<Option<Performance>> = const { RefCell::new(None) };
}

pub fn obey(music: Music) {
    match music {
        Music::Play(tune) => {
            let performance = Performance::of(tune);
            let frames = performance.as_ref().map_or(0, Performance::frames);
            PERFORMANCE.set(performance);
            call_with_text("beginTune", &[frames.to_string(), tune.loops().to_string()]);
        }
        Music::Level { level, rests_after } => {
            let numbers = [level, rests_after as f32, Music::FALLING, Music::RISING, Music::FADING];
            call("setMusicLevel", &[bytes_of(&numbers)]);
        }
        Music::Stop => {
            PERFORMANCE.set(None);
            call("stopTune", &[]);
        }
    }
}

/// Hands over the next slice, and tells whether there was one.
// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
extern "C" fn perform_slice() -> bool {
    let slice = PERFORMANCE.with_borrow_mut(|performance| performance.as_mut()?.next());
    slice.map(|[left, right]| call("extendTune", &[bytes_of(&left), bytes_of(&right)])).is_some()
}

/// As a `Float32Array` has them.
pub fn bytes_of(numbers: &[f32]) -> &[u8] {
    // SAFETY: floats have no padding, and any of their bytes is a valid `u8`.
    unsafe { std::slice::from_raw_parts(numbers.as_ptr().cast(), size_of_val(numbers)) }
}
