//! The path of the formants from sound to sound.
//!
//! Where two sounds meet, the more closed one decides where the formants stand and how long they
//! take to get there. Those glides are most of what tells one consonant from another.

use std::array;

use super::timing::Segment;
use crate::audio::words::phoneme::{Formants, Manner, Phoneme, Place};

/// The share of a diphthong spent at its first target, and the share by which it reaches its last.
const DIPHTHONG_GLIDE: [f32; 2] = [0.2, 0.95];
/// A closed consonant has moved to the shape of its release by this share of its length.
const CLOSED_GLIDE: [f32; 2] = [0.1, 0.7];

/// The formants at one end of a sound, and the milliseconds over which they let go of that.
#[derive(Clone, Copy)]
struct Edge {
    formants: Formants,
    reach: [f32; 3],
}

/// The formants through one segment.
pub struct Path {
    targets: [Formants; 2],
    glide: [f32; 2],
    edges: [Option<Edge>; 2],
    milliseconds: f32,
}

impl Path {
    pub fn at(&self, milliseconds: f32) -> Formants {
        let [from, to] = self.targets;
        let progress = milliseconds / self.milliseconds;
        let share = ((progress - self.glide[0]) / (self.glide[1] - self.glide[0])).clamp(0.0, 1.0);
        let eased = share * share * (3.0 - 2.0 * share);
        let mut formants = array::from_fn(|n| from[n] + (to[n] - from[n]) * eased);

        let distances = [milliseconds, self.milliseconds - milliseconds];
        for ((edge, target), distance) in self.edges.iter().zip(self.targets).zip(distances) {
            let Some(edge) = edge else { continue };
            for n in 0..3 {
                let hold = (1.0 - distance / edge.reach[n].min(self.milliseconds)).max(0.0);
                formants[n] += (edge.formants[n] - target[n]) * hold * hold;
            }
        }
        formants
    }
}

/// A path for each segment.
pub fn paths(segments: &[Segment]) -> Vec<Path> {
    let mut paths: Vec<Path> = (0..segments.len()).map(|index| alone(segments, index)).collect();
    for index in 1..segments.len() {
        let pair = [segments[index - 1].phoneme, segments[index].phoneme];
        if pair.iter().all(|phoneme| is_closed(phoneme)) {
            continue;
        }
        let targets = [paths[index - 1].targets[1], paths[index].targets[0]];
        let [left, right] = meeting(pair, targets);
        paths[index - 1].edges[1] = Some(left);
        paths[index].edges[0] = Some(right);
    }
    for (path, segment) in paths.iter_mut().zip(segments) {
        if segment.phoneme.manner == Manner::Nasal {
            path.targets = [murmur(segment.phoneme.place); 2];
        } else if is_closed(segment.phoneme) {
            follow_edges(path);
        }
    }
    paths
}

/// Whether the mouth in front of the narrowing hardly rings. Behind a uvular sound it is wide open.
fn is_closed(phoneme: &Phoneme) -> bool {
    phoneme.manner >= Manner::Nasal && phoneme.place != Place::Uvula
}

/// The nose has resonances of its own. The jump from them to the vowel's tells "n" from "l".
fn murmur(place: Place) -> Formants {
    match place {
        Place::Lips => [400.0, 1000.0, 2150.0],
        Place::Velum => [400.0, 1900.0, 2500.0],
        _ => [400.0, 1250.0, 2400.0],
    }
}

/// The path of a segment before its neighbours pull at it.
fn alone(segments: &[Segment], index: usize) -> Path {
    let Segment { phoneme, milliseconds, .. } = segments[index];
    let targets = match segments.get(index + 1) {
        Some(next) if phoneme.manner == Manner::Glottal => [next.phoneme.targets[0]; 2],
        _ => phoneme.targets,
    };
    let targets = targets.map(|target| target.map(f32::from));
    Path { targets, glide: DIPHTHONG_GLIDE, edges: [None; 2], milliseconds }
}

/// Behind a closure the tongue moves straight from one vowel's edge to the next. Only the first
/// formant sinks to the consonant's own target.
fn follow_edges(path: &mut Path) {
    let [start, end] = path.edges;
    for (target, edge) in path.targets.iter_mut().zip([start.or(end), end.or(start)]) {
        if let Some(edge) = edge {
            target[1..].copy_from_slice(&edge.formants[1..]);
        }
    }
    path.glide = CLOSED_GLIDE;
}

/// The edges of two sounds that meet, with these targets.
fn meeting(pair: [&Phoneme; 2], targets: [Formants; 2]) -> [Edge; 2] {
    let ruler = usize::from(pair[1].manner > pair[0].manner);
    let (phoneme, own, other) = (pair[ruler], targets[ruler], targets[1 - ruler]);
    let Grip { yielding, inside, outside } = Grip::of(phoneme);
    let mut formants: Formants = array::from_fn(|n| own[n] + (other[n] - own[n]) * yielding[n]);
    if phoneme.place == Place::Velum {
        [formants[1], formants[2]] = velar_pinch(other);
    }
    array::from_fn(|side| Edge {
        formants,
        reach: if side == ruler { [inside; 3] } else { outside },
    })
}

/// The second and third formant where a velar meets `vowel`. The tongue closes wherever the vowel
/// has it, so there is no one locus: back vowels follow one line and front vowels a flatter one.
fn velar_pinch(vowel: Formants) -> [f32; 2] {
    const LOWEST_THIRD: f32 = 2200.0;
    const NARROWEST_RATIO: f32 = 1.25;
    let (back, front) = (1.4 * vowel[1], 1400.0 + 0.42 * vowel[1]);
    let second = back.min(front);
    [second, (NARROWEST_RATIO * second).max(vowel[2].min(LOWEST_THIRD))]
}

/// How a sound rules the meeting with a more open one.
struct Grip {
    /// How far each formant stands towards the other sound's target.
    yielding: [f32; 3],
    /// The milliseconds of the glide within the sound, and of each formant's in its neighbour.
    inside: f32,
    outside: [f32; 3],
}

impl Grip {
    fn of(phoneme: &Phoneme) -> Grip {
        let (yielding, inside, outside) = match (phoneme.manner, phoneme.place) {
            (Manner::Glottal | Manner::Vowel, _) => ([0.5, 0.5, 0.5], 60.0, [60.0, 60.0, 60.0]),
            (Manner::Glide, _) => ([0.4, 0.4, 0.35], 50.0, [70.0, 95.0, 95.0]),
            (Manner::Lateral, _) => ([0.35, 0.35, 0.2], 20.0, [30.0, 70.0, 70.0]),
            (_, Place::Lips) => ([0.45, 0.6, 0.35], 15.0, [30.0, 55.0, 55.0]),
            (_, Place::Teeth | Place::Ridge) => ([0.3, 0.33, 0.25], 15.0, [50.0, 80.0, 80.0]),
            (_, Place::Palate) => ([0.3, 0.22, 0.12], 15.0, [55.0, 90.0, 90.0]),
            (_, Place::Velum) => ([0.2, 0.0, 0.0], 15.0, [65.0, 90.0, 90.0]),
            (_, Place::Uvula | Place::Open) => ([0.5, 0.4, 0.3], 25.0, [50.0, 80.0, 80.0]),
        };
        Grip { yielding, inside, outside }
    }
}
