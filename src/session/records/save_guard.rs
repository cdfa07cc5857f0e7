//! Sees to it that nothing is lost unnoticed: saves again what the store refused, guards the way
//! out meanwhile, and asks a browser to keep what it holds.

use crate::platform::Request;
use crate::store::Store;

/// Seconds between attempts to save what is unsaved.
const RETRY_PAUSE: f64 = 3.0;

pub(in crate::session) struct SaveGuard {
    /// `Some` from when something is unsaved until the player has heard that nothing is.
    retry_at: Option<f64>,
    is_guarding: bool,
    storage: Storage,
}

/// What is known of whether the saves will last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Storage {
    /// Some browsers put the question to the player, so it waits until there is something to keep.
    /// There was nothing at this revision of the records.
    Unasked(Option<u64>),
    /// The player has yet to hear so.
    AtRisk,
    Settled,
}

impl SaveGuard {
    pub fn new(is_browser: bool) -> SaveGuard {
        let storage = if is_browser { Storage::Unasked(None) } else { Storage::Settled };
        SaveGuard { retry_at: None, is_guarding: false, storage }
    }

    pub fn due_at(&self) -> Option<f64> {
        self.retry_at
    }

    /// Returns whether what was unsaved has been saved since the last call, by whatever means.
    pub fn retry_if_due(&mut self, store: &mut Store, now: f64) -> bool {
        if let Some(due) = self.retry_at.as_mut().filter(|due| **due <= now) {
            *due = now + RETRY_PAUSE;
            store.retry();
        }
        self.retry_at.take_if(|_| !store.has_unsaved()).is_some()
    }

    pub fn hear_of_risk(&mut self) {
        self.storage = Storage::AtRisk;
    }

    /// For a moment at which a notice interrupts nothing.
    pub fn pass_on_risk(&mut self, store: &mut Store) {
        if self.storage == Storage::AtRisk {
            self.storage = Storage::Settled;
            store.warn_of_erasure();
        }
    }

    /// Comes when all of a frame's changes are made. While the library `is_saving`, the way out is
    /// guarded although nothing has failed.
    pub fn requests(&mut self, store: &Store, is_saving: bool, now: f64) -> Vec<Request> {
        let mut requests = Vec::new();
        let has_unsaved = store.has_unsaved();
        if has_unsaved {
            self.retry_at.get_or_insert(now + RETRY_PAUSE);
        }
        let is_at_stake = has_unsaved || is_saving;
        if std::mem::replace(&mut self.is_guarding, is_at_stake) != is_at_stake {
            requests.push(Request::GuardClosing(is_at_stake));
        }
        if let Storage::Unasked(seen) = &mut self.storage
            && seen.replace(store.revision()) != Some(store.revision())
            && store.has_anything()
        {
            self.storage = Storage::Settled;
            requests.push(Request::KeepStorage);
        }
        requests
    }
}
