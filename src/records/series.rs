//! One request's share of a batch.

use std::collections::BTreeSet;

use logigrid_core::{Fingerprint, GENERATOR_VERSION, Record, Request};

/// After this many repeats in a row, the request has run out of distinct puzzles.
const REPEATS: usize = 200;
/// An index that gives no puzzle counts as this many repeats, since it is slow and seldom alone.
const FAILURE: usize = 20;

#[derive(Debug, Clone)]
pub(super) struct Series {
    pub(super) request: Request,
    pub(super) wanted: usize,
    pub(super) accepted: usize,
    /// The request's own index, of the record that it needs next.
    pub(super) next: u64,
    /// What the archive has turned away since a record was last accepted. The first time is no
    /// repeat: a series that was published before goes on to new puzzles in the end.
    pub(super) refused: BTreeSet<Fingerprint>,
    pub(super) repeats: usize,
    failures: u64,
}

impl Series {
    /// The requests take the records in turn. One that is listed twice has two turns.
    pub(super) fn share(requests: impl IntoIterator<Item = Request>, count: usize) -> Vec<Self> {
        let (requests, mut all) = (Vec::from_iter(requests), Vec::<Self>::new());
        let turns = requests.len();
        for (turn, request) in requests.into_iter().enumerate() {
            let wanted = count / turns + usize::from(turn < count % turns);
            match all.iter_mut().find(|it| it.is_for(&request, version(&request))) {
                Some(same) => same.wanted += wanted,
                None => all.push(Self {
                    request,
                    wanted,
                    accepted: 0,
                    next: 0,
                    refused: BTreeSet::new(),
                    repeats: 0,
                    failures: 0,
                }),
            }
        }
        all
    }

    /// Whether the generator's version is pinned makes no other series.
    fn is_for(&self, request: &Request, generator: u32) -> bool {
        let mut request = request.clone();
        request.version = self.request.version;
        request == self.request && generator == version(&self.request)
    }

    pub(super) fn has(&self, record: &Record) -> bool {
        self.is_for(record.request(), record.version())
    }

    pub(super) fn missing(&self) -> usize {
        self.wanted.saturating_sub(self.accepted)
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.repeats >= REPEATS
    }

    pub(super) fn is_open(&self) -> bool {
        self.missing() > 0 && !self.is_exhausted()
    }

    /// Whether one more failure would be its third, with nothing else ever found.
    pub(super) fn is_hopeless(&self) -> bool {
        self.failures == self.next && self.next >= 2
    }

    pub(super) fn fail(&mut self) {
        self.failures += 1;
        self.repeats += FAILURE;
    }
}

fn version(request: &Request) -> u32 {
    request.version.unwrap_or(GENERATOR_VERSION)
}

/// A batch's indexes go round its series. This is the one for a series' own index.
pub(super) fn batch_index(all: &[Series], place: usize, own: u64) -> u64 {
    own.saturating_mul(all.len() as u64).saturating_add(place as u64)
}

/// The place of the series that a batch's index belongs to, and its own index there.
pub(super) fn own_index(all: &[Series], index: u64) -> (usize, u64) {
    let count = all.len().max(1) as u64;
    ((index % count) as usize, index / count)
}
