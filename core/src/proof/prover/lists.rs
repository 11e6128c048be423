//! A list for each choice or mark. There can be millions of those, and to make or free a vector
//! for each would outlast a timeout.

use std::ops::{Index, IndexMut};

use crate::base::{Halt, Meter};

/// Lists that grow, of which most stay empty.
pub(super) struct SparseLists<T> {
    /// Each key's place in `lists`. The list at 0 stands for all that were never written to.
    places: Vec<u32>,
    lists: Vec<Vec<T>>,
}

impl<T> SparseLists<T> {
    pub(super) fn new(keys: usize) -> Self {
        Self { places: vec![0; keys], lists: vec![Vec::new()] }
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Vec<T>> {
        self.lists.iter_mut()
    }
}

impl<T> Index<usize> for SparseLists<T> {
    type Output = Vec<T>;

    #[inline]
    fn index(&self, key: usize) -> &Vec<T> {
        &self.lists[self.places[key] as usize]
    }
}

impl<T> IndexMut<usize> for SparseLists<T> {
    #[inline]
    fn index_mut(&mut self, key: usize) -> &mut Vec<T> {
        if self.places[key] == 0 {
            self.places[key] = self.lists.len() as u32;
            self.lists.push(Vec::new());
        }
        &mut self.lists[self.places[key] as usize]
    }
}

/// For each key, the groups that hold it, in order.
#[derive(Default)]
pub(super) struct Memberships {
    starts: Vec<u32>,
    groups: Vec<u32>,
}

impl Memberships {
    pub(super) fn new(keys: usize, groups: &[&[usize]], meter: &mut Meter) -> Result<Self, Halt> {
        let mut starts = meter.filled(0_u32, keys + 1)?;
        for members in groups {
            meter.charge(members.len() / 4)?;
            members.iter().for_each(|&key| starts[key] += 1);
        }
        // Each start is first its list's end, and moves down as the list is filled from the back.
        (1..=keys).for_each(|key| starts[key] += starts[key - 1]);
        let mut all = meter.filled(0, starts[keys] as usize)?;
        for (group, members) in groups.iter().enumerate().rev() {
            meter.charge(members.len() / 4)?;
            for &key in *members {
                starts[key] -= 1;
                all[starts[key] as usize] = group as u32;
            }
        }
        Ok(Self { starts, groups: all })
    }
}

impl Index<usize> for Memberships {
    type Output = [u32];

    #[inline]
    fn index(&self, key: usize) -> &[u32] {
        &self.groups[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
