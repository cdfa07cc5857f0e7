use super::picture::Picture;
use super::pose::Condition;
use super::{Emblem, Mouth, Portrait, Pose};
use crate::engine::Level;
use crate::narrator::Mood::{self, *};
use crate::workbench::{Canvas, Point, Rect, Rgb};

const MOODS: [Mood; 6] = [Calm, Thinking, Pleased, Worried, Triumphant, Beaten];
const MOUTHS: [Mouth; 3] = [Mouth::Shut, Mouth::Ajar, Mouth::Open];
/// A colour that no picture uses.
const GROUND: Rgb = Rgb(0xF0F);

fn seats() -> impl Iterator<Item = (&'static str, &'static Portrait)> {
    let levels = Level::all().map(|level| (level.id(), Portrait::of(level)));
    levels.chain([("person", Portrait::person()), ("coach", Portrait::coach())])
}

fn all_differ(pictures: &[Picture]) -> bool {
    pictures.iter().enumerate().all(|(index, picture)| !pictures[..index].contains(picture))
}

/// The pixels that `draw` colours on an empty canvas, row by row.
fn drawn(draw: impl FnOnce(&mut Canvas)) -> Vec<(Point, [u8; 4])> {
    let mut canvas = Canvas::new(640, 256, crate::workbench::Target::MOUSE);
    canvas.fill(canvas.area(), GROUND);
    draw(&mut canvas);
    let place = |index| Point::new(index % canvas.width(), index / canvas.width());
    let pixels = (0..).zip(canvas.rgba().chunks(4)).filter(|(_, rgba)| *rgba != GROUND.rgba());
    pixels.map(|(index, rgba)| (place(index), rgba.try_into().unwrap())).collect()
}

#[test]
fn every_seat_has_a_portrait_of_its_own_that_fills_its_frame() {
    let frame = Rect::new(7, 5, 2 * Portrait::WIDTH, 2 * Portrait::HEIGHT);
    for (id, portrait) in seats() {
        let pixels = drawn(|canvas| portrait.draw(canvas, Point::new(7, 5), 2, Pose::default()));
        assert_eq!(pixels.len() as i32, frame.width * frame.height, "{id}");
        assert!(pixels.iter().all(|&(place, _)| frame.contains(place)), "{id}");
    }
    let faces: Vec<_> = seats().map(|(_, portrait)| portrait.posed(Pose::default())).collect();
    assert!(all_differ(&faces));
}

#[test]
fn every_mood_blink_and_mouth_shows_on_every_beat() {
    for (id, portrait) in seats() {
        for beat in 0..6 {
            let mut pictures = Vec::new();
            for mood in MOODS {
                let face =
                    |is_blinking, mouth| portrait.posed(Pose { mood, is_blinking, mouth, beat });
                let faces = [false, true].map(|blinks| MOUTHS.map(|mouth| face(blinks, mouth)));
                assert!(all_differ(faces.as_flattened()), "{id}, {mood:?}, beat {beat}");
                pictures.push(face(false, Mouth::Shut));
            }
            assert!(all_differ(&pictures), "{id}, beat {beat}");
        }
    }
}

#[test]
fn opponents_move_on_every_beat_of_thought_and_triumph_and_else_keep_still() {
    for level in Level::all() {
        for mood in MOODS {
            let face = |beat| Portrait::of(level).posed(Pose { mood, beat, ..Pose::default() });
            for beat in 0..6 {
                let moves = face(beat) != face(beat + 1);
                assert_eq!(moves, matches!(mood, Thinking | Triumphant), "{level}, {mood:?}");
            }
        }
    }
}

#[test]
fn patches_whose_words_hold_are_laid_over_the_base_in_order() {
    let portrait = Portrait::parse(
        "; A comment.\n\n[colors]\na=100 b=200\nc=300\n\n[base]\naaaa\n\n\
         [thinking beaten at 1,0]\nb.b\n\n[thinking 2/3 at 0,0]\ncc\n\n[open blink at 3,0]\nc\n",
    );
    let shows = |pose, row| {
        let ink = |letter| Some(Rgb(u16::from(letter - b'a' + 1) << 8));
        portrait.posed(pose) == Picture::from_rows(&[row], ink)
    };
    let calm = Pose::default();
    assert!(shows(calm, "aaaa"));
    assert!(shows(Pose { mood: Beaten, beat: 1, ..calm }, "abab"));
    assert!(shows(Pose { mood: Thinking, beat: 3, ..calm }, "abab"));
    assert!(shows(Pose { mood: Thinking, beat: 4, ..calm }, "ccab"));
    assert!(shows(Pose { mouth: Mouth::Open, ..calm }, "aaaa"));
    assert!(shows(Pose { mouth: Mouth::Open, is_blinking: true, ..calm }, "aaac"));
}

#[test]
fn a_misspelt_condition_is_refused() {
    for words in ["thinkng", "calm 0/2", "calm 3/2", "calm 1/0", "calm 1/"] {
        assert!(Condition::parse(words).is_none(), "{words}");
    }
}

#[test]
fn a_portrait_is_cut_off_at_the_edge_of_the_canvas() {
    let at = |x, y| {
        drawn(|canvas| Portrait::person().draw(canvas, Point::new(x, y), 3, Pose::default()))
    };
    let moved = |(place, rgba): (Point, _)| (Point::new(place.x - 50, place.y - 20), rgba);
    let mut rest: Vec<_> = at(0, 0).into_iter().map(moved).collect();
    rest.retain(|(place, _)| place.x >= 0 && place.y >= 0);
    assert!(at(-50, -20) == rest);
}

#[test]
fn emblems_have_their_sizes_and_a_clear_ground() {
    use Emblem as E;
    let icons = [E::TWO_PLAYERS, E::TROPHY, E::MORTARBOARD, E::SNAKE, E::COG];
    let sizes: [(&[Emblem], _); 5] = [
        (&[E::LARGE_LOGO], (560, 44)),
        (&[E::SMALL_LOGO], (336, 32)),
        (&[E::LARGE_STAR, E::LARGE_EMPTY_STAR], (34, 17)),
        (&[E::SMALL_STAR, E::SMALL_EMPTY_STAR], (14, 7)),
        (&icons, (24, 12)),
    ];
    for (emblems, (width, height)) in sizes {
        for emblem in emblems {
            assert_eq!((emblem.width(), emblem.height()), (width, height), "{emblem:?}");
            let inked = drawn(|canvas| emblem.draw(canvas, Point::default(), 1)).len() as i32;
            assert!((width * height / 4..width * height).contains(&inked), "{emblem:?}");
        }
    }
}
