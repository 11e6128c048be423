//! Branching for [`Lanes`]. Items at known distances move as one rigid block, and the block to
//! place next is the one that would settle most for the places that it has left.

use super::lanes::{Fixpoint, ItemIndex, Lanes, Pair, Places, if_single};
use crate::base::{Halt, Meter};

/// Past this many branches the puzzle is of a kind where learning from conflicts pays.
const MOST_BRANCHES: usize = 150_000;

/// What placing one block gives another that a clue ties to it.
struct Tie {
    blocks: [usize; 2],
    strength: f32,
}

struct Block {
    /// Its lowest item.
    root: ItemIndex,
    size: f32,
    /// Grows with the dead ends that it is part of; `boost` is its square root.
    blame: f32,
    boost: f32,
}

struct Blocks<const N: usize> {
    all: Vec<Block>,
    ties: Vec<Tie>,
    /// Each item's block, by index; `u16::MAX` for a settled item.
    block_of: Places<N>,
    /// For each block, its size while it is open, and its worth.
    scratch: Vec<[f32; 2]>,
}

/// Hands over each solution until `found` returns true. Returns false if it gave up.
#[inline]
pub(super) fn search<const N: usize>(
    mut lanes: Lanes<N>,
    mut places: Places<N>,
    meter: &mut Meter,
    found: &mut impl FnMut(&Places<N>) -> bool,
) -> Result<bool, Halt> {
    let mut blocks = None;
    let mut siblings = Vec::new();
    for _ in 0..MOST_BRANCHES {
        let (end, rounds) = lanes.propagate(&mut places);
        meter.charge(rounds * N / 2)?;
        match end {
            Fixpoint::Open => {
                let cell =
                    blocks.get_or_insert_with(|| Blocks::new(&mut lanes, &places)).choose(&places);
                let first = places[cell] & places[cell].wrapping_neg();
                places[cell] ^= first;
                siblings.push(places);
                places[cell] = first;
                continue;
            }
            Fixpoint::Solved if found(&places) => return Ok(true),
            Fixpoint::Solved => {}
            Fixpoint::Failed => blocks.iter_mut().for_each(|blocks| blocks.blame(&places, &lanes)),
        }
        let Some(sibling) = siblings.pop() else { return Ok(true) };
        places = sibling;
    }
    Ok(false)
}

impl<const N: usize> Blocks<N> {
    /// Finds the blocks of a propagated grid, and ties each item straight to its block's root.
    fn new(lanes: &mut Lanes<N>, places: &Places<N>) -> Self {
        let is_open = |cell: ItemIndex| places[cell] != if_single(places[cell]);
        // At a fixed point, items of one block have the same places but for a shift.
        let lowest = |cell: ItemIndex| places[cell].trailing_zeros() as u8;
        let cells = (0..lanes.rows * N).map(|cell| cell as ItemIndex).filter(|&cell| is_open(cell));
        let mut parent = Places::<N>(std::array::from_fn(|index| {
            std::array::from_fn(|lane| (index * N + lane) as u16)
        }));
        let root_of = |parent: &Places<N>, mut cell: ItemIndex| {
            while parent[cell] != u16::from(cell) {
                cell = parent[cell] as ItemIndex;
            }
            cell
        };
        for shift in lanes.shifts.drain(..).filter(|shift| is_open(shift.a)) {
            let (a, b) = (root_of(&parent, shift.a), root_of(&parent, shift.b));
            if lowest(a) <= lowest(b) { parent[b] = a.into() } else { parent[a] = b.into() }
        }
        let (mut all, mut block_of) =
            (Vec::<Block>::with_capacity(lanes.rows * N), Places([[u16::MAX; N]; N]));
        for cell in cells {
            let root = root_of(&parent, cell);
            if block_of[root] == u16::MAX {
                block_of[root] = all.len() as u16;
                all.push(Block { root, size: 0.0, blame: 1.0, boost: 1.0 });
            }
            block_of[cell] = block_of[root];
            all[usize::from(block_of[root])].size += 1.0;
            lanes.shifts.extend((cell != root).then(|| Pair {
                a: root,
                b: cell,
                by: lowest(cell) - lowest(root),
            }));
        }
        let gaps = lanes.gaps.iter().map(|gap| ([gap.a, gap.b], 0.5));
        let options = lanes
            .eithers
            .iter()
            .flat_map(|&[subject, a, b]| [([subject, a], 0.3), ([subject, b], 0.3)]);
        let mut ties = Vec::with_capacity(lanes.gaps.len() + 2 * lanes.eithers.len());
        for ([a, b], strength) in
            gaps.chain(options).filter(|&([a, b], _)| is_open(a) && is_open(b))
        {
            ties.push(Tie { blocks: [block_of[a].into(), block_of[b].into()], strength });
        }
        Self { scratch: Vec::with_capacity(all.len()), all, ties, block_of }
    }

    fn choose(&mut self, places: &Places<N>) -> ItemIndex {
        self.scratch.clear();
        self.scratch.extend(
            self.all.iter().map(|block| {
                [if if_single(places[block.root]) == 0 { block.size } else { 0.0 }; 2]
            }),
        );
        for &Tie { blocks: [a, b], strength } in &self.ties {
            self.scratch[a][1] += strength * self.scratch[b][0];
            self.scratch[b][1] += strength * self.scratch[a][0];
        }
        // The bits of a positive number sort as it does, so the best is one integer maximum.
        let scores = self.all.iter().zip(&self.scratch).map(|(block, [_, worth])| {
            let score = worth * block.boost * SHARE[places[block.root].count_ones() as usize];
            u64::from(score.to_bits()) << 8 | u64::from(block.root)
        });
        scores.max().unwrap_or(0) as ItemIndex
    }

    /// Blames the items left with no place, or else all those of a category with a place unfilled.
    fn blame(&mut self, places: &Places<N>, lanes: &Lanes<N>) {
        let items = &places.0[..lanes.rows];
        let (mut unfilled, mut emptied) = (lanes.full, [false; N]);
        for item in items {
            for lane in 0..N {
                unfilled[lane] &= !item[lane];
                emptied[lane] |= item[lane] == 0;
            }
        }
        for lane in
            (0..N).filter(|&lane| lanes.full[lane] != 0 && (emptied[lane] || unfilled[lane] != 0))
        {
            for (item, block) in items.iter().zip(&self.block_of.0) {
                if let Some(block) = self.all.get_mut(usize::from(block[lane])) {
                    block.blame += if item[lane] == 0 { 0.1 } else { 0.01 };
                    block.boost = block.blame.sqrt();
                }
            }
        }
    }
}

/// One over the number of places left; nothing for a block that is placed.
const SHARE: [f32; 17] = {
    let (mut share, mut count) = ([0.0; 17], 2);
    while count < share.len() {
        share[count] = 1.0 / count as f32;
        count += 1;
    }
    share
};
