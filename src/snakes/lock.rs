//! The password on a snake's cards: a lock among friends. The cards are not encrypted.

use rand::Rng;
use sha2::Sha256;

const SALT_LENGTH: usize = 16;
const HASH_LENGTH: usize = 32;
/// Few enough that a phone checks a password without a pause.
const ROUNDS: u32 = 50_000;

/// A salt, followed by the password's PBKDF2-HMAC-SHA-256 hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock(pub(super) [u8; Lock::LENGTH]);

impl Lock {
    pub(super) const LENGTH: usize = SALT_LENGTH + HASH_LENGTH;

    pub fn new(password: &str, lots: &mut impl Rng) -> Lock {
        Lock::with_salt(password, &lots.random::<[u8; SALT_LENGTH]>())
    }

    pub fn opens_with(&self, password: &str) -> bool {
        Lock::with_salt(password, &self.0[..SALT_LENGTH]) == *self
    }

    fn with_salt(password: &str, salt: &[u8]) -> Lock {
        let mut bytes = [0; Lock::LENGTH];
        bytes[..SALT_LENGTH].copy_from_slice(salt);
        pbkdf2::pbkdf2_hmac::<Sha256>(password.as_bytes(), salt, ROUNDS, &mut bytes[SALT_LENGTH..]);
        Lock(bytes)
    }
}
