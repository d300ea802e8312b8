//! What was read from the disk, and worked out from it, for as long as it holds.

use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

/// It is locked only to fetch or store one value, so nobody waits for another's disk.
pub struct Cache<Key, Value>(Mutex<FxHashMap<Key, Value>>);

impl<Key, Value> Default for Cache<Key, Value> {
    fn default() -> Self {
        Cache(Mutex::default())
    }
}

impl<Key: Eq + Hash, Value: Clone> Cache<Key, Value> {
    pub fn get(&self, key: &Key) -> Option<Value> {
        self.map().get(key).cloned()
    }

    pub fn insert(&self, key: Key, value: Value) {
        self.map().insert(key, value);
    }

    pub fn retain(&self, is_kept: impl Fn(&Value) -> bool) {
        self.map().retain(|_, value| is_kept(value));
    }

    pub fn clear(&self) {
        self.map().clear();
    }

    fn map(&self) -> MutexGuard<'_, FxHashMap<Key, Value>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
