//! Sets of marks that cannot all hold, each watched through its first two.

use super::lists::SparseLists;
use super::pieces::Literal;
use crate::base::Sort;
use crate::proof::certificate::Reason;

/// Nogoods that span no more levels of supposition than this are never forgotten.
const TIGHT: usize = 3;

pub(super) struct Nogood {
    /// Empty once it is forgotten.
    pub(super) marks: Vec<Literal>,
    pub(super) reason: Reason,
    pub(super) levels: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub(super) nogood: u32,
    /// Another of its marks. While that is false, there is no need to look.
    pub(super) blocker: Literal,
}

pub(super) struct Nogoods {
    pub(super) all: Vec<Nogood>,
    /// For each mark, the nogoods to look at when it is made.
    pub(super) watches: SparseLists<Watch>,
    live: usize,
    room: usize,
}

impl Nogoods {
    pub(super) fn new(choices: usize) -> Self {
        Self { all: Vec::new(), watches: SparseLists::new(2 * choices), live: 0, room: 2000 }
    }

    pub(super) fn add(&mut self, nogood: Nogood) -> u32 {
        let index = self.all.len() as u32;
        if let [first, second, ..] = nogood.marks[..] {
            self.watches[first.index()].push(Watch { nogood: index, blocker: second });
            self.watches[second.index()].push(Watch { nogood: index, blocker: first });
        }
        self.all.push(nogood);
        self.live += 1;
        index
    }

    pub(super) fn clear(&mut self) {
        for nogood in self.all.drain(..) {
            nogood.marks.iter().take(2).for_each(|mark| self.watches[mark.index()].clear());
        }
        self.live = 0;
    }

    /// Forgets the looser half once there are too many. Nothing may be supposed at the time.
    pub(super) fn thin_out(&mut self) {
        if self.live < self.room {
            return;
        }
        let is_loose = |nogood: &&mut Nogood| nogood.levels > TIGHT && !nogood.marks.is_empty();
        let mut loose: Vec<_> = self.all.iter_mut().filter(is_loose).collect();
        loose.order_by_key(|nogood| std::cmp::Reverse(nogood.levels));
        let forgotten = loose.len() / 2;
        loose[..forgotten].iter_mut().for_each(|nogood| nogood.marks = Vec::new());
        for watches in self.watches.iter_mut() {
            watches.retain(|watch| !self.all[watch.nogood as usize].marks.is_empty());
        }
        self.live -= forgotten;
        self.room = self.room.max(self.live + 1000) + 300;
    }
}
