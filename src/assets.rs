//! The text files of `assets/`, in the packs that the build script has sorted them into.
//!
//! The native game embeds every pack. The page embeds the first and fetches the others, so whoever
//! asks for a file there must be able to do without it for a while, or be a late screen.

use std::sync::OnceLock;

// `PACKS`, with each one's name and, if it is embedded, its text: `first`, one for each language
// but the default, and `late`.
include!(concat!(env!("OUT_DIR"), "/packs.rs"));

pub const PACK_COUNT: usize = PACKS.len();

/// Each with its path.
type Files = Vec<(&'static str, &'static str)>;

static UNPACKED: [OnceLock<Files>; PACK_COUNT] = [const { OnceLock::new() }; PACK_COUNT];

/// The text of a file such as `music/title.txt`, or `None` until it has arrived.
pub fn late(path: &str) -> Option<&'static str> {
    (0..PACK_COUNT).find_map(|pack| in_pack(pack, path))
}

/// Whether a file has arrived whose path begins so.
pub fn has_folder(path: &str) -> bool {
    (0..PACK_COUNT).filter_map(files).flatten().any(|(name, _)| name.starts_with(path))
}

pub fn in_pack(pack: usize, path: &str) -> Option<&'static str> {
    files(pack)?.iter().find(|(name, _)| *name == path).map(|&(_, text)| text)
}

/// The default language's pack is the first, and the others follow in their order.
pub fn has_pack(pack: usize) -> bool {
    files(pack).is_some()
}

pub fn has_late_pack() -> bool {
    has_pack(PACK_COUNT - 1)
}

/// `build.sh` moves all code that is reached only through this out of the page's first download.
/// That code comes with the late pack, without which this panics.
#[inline(never)]
pub fn late_code<R>(work: impl FnOnce() -> R) -> R {
    // This also keeps the compiler from merging it with a function that runs earlier.
    assert!(has_late_pack());
    work()
}

/// The names of the packs that the page has to fetch.
pub fn missing_packs() -> impl Iterator<Item = &'static str> {
    (0..PACK_COUNT).filter(|&pack| !has_pack(pack)).map(|pack| PACKS[pack].0)
}

/// Takes in a pack that the page has fetched.
pub fn receive(name: &str, text: String) {
    if let Some(pack) = PACKS.iter().position(|&(known, _)| known == name) {
        UNPACKED[pack].get_or_init(|| unpack(text.leak()));
    }
}

fn files(pack: usize) -> Option<&'static Files> {
    #[cfg(test)]
    if WITHHELD.get().contains(&PACKS[pack].0) {
        return None;
    }
    match PACKS[pack].1 {
        Some(embedded) => Some(UNPACKED[pack].get_or_init(|| unpack(embedded))),
        None => UNPACKED[pack].get(),
    }
}

fn unpack(pack: &'static str) -> Files {
    pack.split('\x0C').filter_map(|file| file.split_once('\n')).collect()
}

/// What is made of a file when it is first wanted, once it has arrived.
pub struct Late<T> {
    path: &'static str,
    make: fn(&'static str) -> T,
    value: OnceLock<T>,
}

impl<T> Late<T> {
    pub const fn new(path: &'static str, make: fn(&'static str) -> T) -> Late<T> {
        Late { path, make, value: OnceLock::new() }
    }

    pub fn get(&self) -> Option<&T> {
        late(self.path).map(|text| self.value.get_or_init(|| (self.make)(text)))
    }
}

#[cfg(test)]
thread_local! {
    /// The packs that a test on this thread does without, as the page does at first.
    pub static WITHHELD: std::cell::Cell<&'static [&'static str]> =
        const { std::cell::Cell::new(&[]) };
}
