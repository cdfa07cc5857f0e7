//! One sort for every kind of list.
//!
//! The standard library compiles its sort anew for each type and key, at over a gzipped kilobyte
//! each time, and collecting into a `BTreeMap` sorts too. Code that is part of the page uses these.

use std::cmp::Ordering;

pub trait OrderBy<T> {
    /// Does what `sort_by_cached_key` does.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
    }
}

/// `compare` takes the places that two items had at first.
fn sort(
    length: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    // Each cycle of the permutation is walked once, and marked as done on the way.
    for start in 0..length {
        let mut place = start;
        while sources[place] != start {
            swap(place, sources[place]);
            place = std::mem::replace(&mut sources[place], place);
        }
        sources[place] = place;
    }
}

/// Collects into a map or a set by inserting.
pub fn gathered<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn it_orders_as_a_stable_sort_does() {
        let mut lots = StdRng::seed_from_u64(1);
        for length in 0..200 {
            let mut ours: Vec<_> = (0..length).map(|at| (lots.random_range(0..20), at)).collect();
            let mut standard = ours.clone();
            ours.order_by(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
