//! The counts of the parts met so far, under their whole keys and within a number of bytes.

use std::hash::Hasher;

use super::Natural;
use crate::base::hash::FastHasher;

/// A part's count, and its node in the circuit where one is being built.
#[derive(Clone)]
pub(super) struct Known {
    pub(super) count: Natural,
    pub(super) node: u32,
}

struct CachedCount {
    known: Known,
    /// Where its key ends in `keys`. It starts where the one before ends.
    key_end: u32,
}

/// The hash of an entry's key and one more than its index; all zero where the slot is empty.
#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    entry: u32,
}

pub(super) struct Cache {
    /// Open addressing, at most half full. Its length is 0 or a power of two.
    slots: Vec<Slot>,
    entries: Vec<CachedCount>,
    keys: Vec<u32>,
    /// What large counts take on the heap.
    number_bytes: usize,
    allowed_bytes: usize,
}

#[inline]
pub(super) fn hash(key: &[u32]) -> u32 {
    let mut hasher = FastHasher::default();
    for pair in key.chunks(2) {
        hasher.write_u64(u64::from(pair[0]) << 32 | u64::from(pair[pair.len() - 1]));
    }
    hasher.finish() as u32
}

impl Cache {
    pub(super) fn new(allowed_bytes: usize) -> Self {
        // Positions are held in 32 bits.
        let allowed_bytes = allowed_bytes.min(u32::MAX as usize);
        let (slots, entries, keys) = Default::default();
        Self { slots, entries, keys, number_bytes: 0, allowed_bytes }
    }

    #[inline]
    pub(super) fn get(&self, key: &[u32], hash: u32) -> Option<&Known> {
        let mask = self.slots.len().checked_sub(1)?;
        let mut place = hash as usize;
        loop {
            let slot = self.slots[place & mask];
            let index = (slot.entry as usize).checked_sub(1)?;
            if slot.hash == hash
                && self.keys[self.key_start(index)..self.key_start(index + 1)] == *key
            {
                return Some(&self.entries[index].known);
            }
            place = (place & mask) + 1;
        }
    }

    #[inline]
    fn key_start(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.entries[before].key_end as usize)
    }

    /// Remembers a count, forgetting older ones if it must.
    #[inline]
    pub(super) fn insert(&mut self, key: &[u32], hash: u32, known: Known) {
        let number_bytes = known.count.heap_bytes();
        if !self.make_room(key.len(), number_bytes) {
            self.forget_older_half();
            if !self.make_room(key.len(), number_bytes) {
                return;
            }
        }
        self.number_bytes += number_bytes;
        self.keys.extend_from_slice(key);
        self.entries.push(CachedCount { known, key_end: self.keys.len() as u32 });
        self.place(Slot { hash, entry: self.entries.len() as u32 });
    }

    #[inline]
    fn place(&mut self, slot: Slot) {
        let mask = self.slots.len() - 1;
        let mut place = slot.hash as usize & mask;
        while self.slots[place].entry != 0 {
            place = (place + 1) & mask;
        }
        self.slots[place] = slot;
    }

    /// Grows the tables to hold one more entry, unless that would pass the cap.
    #[inline]
    fn make_room(&mut self, key_length: usize, number_bytes: usize) -> bool {
        let first_size = (self.allowed_bytes / 512).clamp(1, 64);
        let entries = (self.entries.len() + 1).max(first_size).next_power_of_two();
        let entries = entries.max(self.slots.len() / 2);
        let bytes = entries * (size_of::<CachedCount>() + 2 * size_of::<Slot>());
        let spare = self.allowed_bytes.saturating_sub(bytes + self.number_bytes + number_bytes);
        let (needed, most) = (self.keys.len() + key_length, spare / size_of::<u32>());
        if needed.max(self.keys.capacity()) > most {
            return false;
        }
        if needed > self.keys.capacity() {
            let size = (needed + needed / 2).max(first_size * 8).min(most);
            self.keys.reserve_exact(size - self.keys.len());
        }
        if entries * 2 > self.slots.len() {
            self.entries.reserve_exact(entries - self.entries.len());
            let old = std::mem::replace(&mut self.slots, vec![Slot::default(); entries * 2]);
            old.into_iter().filter(|slot| slot.entry != 0).for_each(|slot| self.place(slot));
        }
        true
    }

    fn forget_older_half(&mut self) {
        let forgotten = self.entries.len().div_ceil(2);
        let words = self.key_start(forgotten);
        self.keys.drain(..words);
        let freed = self.entries.drain(..forgotten).map(|entry| entry.known.count.heap_bytes());
        self.number_bytes -= freed.sum::<usize>();
        self.entries.iter_mut().for_each(|entry| entry.key_end -= words as u32);
        self.slots.fill(Slot::default());
        for index in 0..self.entries.len() {
            let hash = hash(&self.keys[self.key_start(index)..self.key_start(index + 1)]);
            self.place(Slot { hash, entry: index as u32 + 1 });
        }
    }
}
