//! The frame loop. It sleeps until there is input, news from the machine, or a timer falls due.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::Platform;
use macroquad::window::next_frame;

use super::picture::Picture;
use super::{Machine, Program};

/// Ample for the one rectangle that is drawn.
const VERTEX_CAPACITY: usize = 16;

/// What the native window and the page have in common.
pub fn settings() -> Conf {
    Conf {
        miniquad_conf: macroquad::miniquad::conf::Conf {
            high_dpi: true,
            icon: None,
            platform: Platform { blocking_event_loop: true, ..Platform::default() },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        draw_call_vertex_capacity: VERTEX_CAPACITY,
        draw_call_index_capacity: VERTEX_CAPACITY,
        ..Conf::default()
    }
}

pub async fn run(mut program: impl Program, mut machine: Machine) {
    let mut picture = Picture::new();
    let mut due = Some(0.0);
    loop {
        let now = machine.start_frame();
        let was_resized = picture.fit_window();
        let events = machine.events(picture.canvas());
        if was_resized || !events.is_empty() || due.is_some_and(|due| due <= now.seconds) {
            let response = picture.paint(|canvas| program.frame(now, events, canvas));
            due = response.wake_after.map(|delay| now.seconds + delay);
            for request in response.requests {
                machine.perform(request);
            }
        }
        picture.show();
        machine.wake_at(due);
        next_frame().await;
    }
}
