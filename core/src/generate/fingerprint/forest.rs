//! Trees over nameless symbols, and a hash of them that no renaming changes.
//!
//! Symbols are coloured by the places in which they stand, until no colour splits. Where some still
//! share a colour, each in turn is singled out and the least result is taken, as in McKay's nauty.

use crate::base::{Error, FaultKind, Halt, Meter, Sort};

/// The most symbols that are singled out, one after another. It bounds the stack.
const DEEPEST: usize = 200;

/// Spreads every bit over all, and maps no two values to one.
fn scramble(value: u128) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let value = (value ^ (value >> 64)).wrapping_mul(ODD);
    let value = (value ^ (value >> 61)).wrapping_mul(ODD);
    value ^ (value >> 67)
}

fn then(state: u128, word: u128) -> u128 {
    scramble(scramble(state ^ 0x243f_6a88_85a3_08d3).wrapping_add(word))
}

pub(super) fn digest(words: impl IntoIterator<Item = u128>) -> u128 {
    words.into_iter().fold(1, then)
}

pub(super) fn tag(name: &str) -> u128 {
    name.bytes().fold(0, |word: u128, byte| word.rotate_left(8) ^ u128::from(byte))
}

/// A node, by its index. It is above all that were made before it.
pub(super) type Tree = usize;

enum Node {
    Symbol(usize),
    Branch { label: u128, is_ordered: bool, children: Vec<Tree> },
}

/// The last node made is the root.
#[derive(Default)]
pub(super) struct Forest {
    nodes: Vec<Node>,
    /// For each symbol, whether it stands anywhere.
    used: Vec<bool>,
}

impl Forest {
    fn add(&mut self, node: Node) -> Tree {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub(super) fn symbol(&mut self, symbol: usize) -> Tree {
        self.used.resize(self.used.len().max(symbol + 1), false);
        self.used[symbol] = true;
        self.add(Node::Symbol(symbol))
    }

    /// The symbol, if it stands anywhere else. One that does not needs no telling apart.
    pub(super) fn symbol_if_used(&mut self, symbol: usize) -> Option<Tree> {
        (self.used.get(symbol) == Some(&true)).then(|| self.symbol(symbol))
    }

    pub(super) fn list(&mut self, label: u128, children: Vec<Tree>) -> Tree {
        self.add(Node::Branch { label, is_ordered: true, children })
    }

    pub(super) fn set(&mut self, label: u128, children: Vec<Tree>) -> Tree {
        self.add(Node::Branch { label, is_ordered: false, children })
    }

    pub(super) fn canonical(&self, meter: &mut Meter) -> Result<u128, Error> {
        self.least(vec![0; self.used.len()], DEEPEST, meter)
    }

    fn hashes(&self, colours: &[u128], meter: &mut Meter) -> Result<Vec<u128>, Halt> {
        let mut hashes: Vec<u128> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            meter.charge(1)?;
            hashes.push(match node {
                Node::Symbol(symbol) => then(2, colours[*symbol]),
                Node::Branch { label, is_ordered, children } => {
                    let parts = children.iter().map(|&child| hashes[child]);
                    let whole = match is_ordered {
                        true => digest(parts),
                        false => parts.fold(0, u128::wrapping_add),
                    };
                    then(*label, whole)
                }
            });
        }
        Ok(hashes)
    }

    /// Splits colours until none does. Returns the root's hash, and the symbols of the least
    /// colour that several share.
    fn refine(&self, colours: &mut [u128], meter: &mut Meter) -> Result<(u128, Vec<usize>), Halt> {
        let mut symbols: Vec<_> = (0..colours.len()).filter(|&it| self.used[it]).collect();
        let mut before = 0;
        loop {
            symbols.order_by_key(|&symbol| colours[symbol]);
            let classes = || symbols.chunk_by(|&a, &b| colours[a] == colours[b]);
            let (hashes, count) = (self.hashes(colours, meter)?, classes().count());
            if count == before || count == symbols.len() {
                let shared = classes().find(|class| class.len() > 1).unwrap_or_default();
                return Ok((hashes[hashes.len() - 1], shared.to_vec()));
            }
            before = count;
            // What surrounds each node, handed down from the root.
            let mut contexts = vec![0; self.nodes.len()];
            for (tree, node) in self.nodes.iter().enumerate().rev() {
                meter.charge(tree % 2)?;
                let context = then(contexts[tree], hashes[tree]);
                match node {
                    Node::Symbol(it) => colours[*it] = colours[*it].wrapping_add(context),
                    Node::Branch { is_ordered, children, .. } => {
                        for (place, &child) in children.iter().enumerate() {
                            let place = if *is_ordered { place as u128 } else { 0 };
                            contexts[child] = context.wrapping_add(place);
                        }
                    }
                }
            }
        }
    }

    fn least(
        &self,
        mut colours: Vec<u128>,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<u128, Error> {
        let (hash, shared) = self.refine(&mut colours, meter)?;
        let (mut samples, mut results) = (Vec::new(), Vec::new());
        for symbol in shared {
            let mut singled = colours.clone();
            singled[symbol] = then(singled[symbol], hash);
            // Two choices that lead to one labelling are images of each other under a symmetry.
            let sample = self.first(singled.clone(), meter)?;
            if !samples.contains(&sample) {
                samples.push(sample);
                results.push(self.least(
                    singled,
                    depth.checked_sub(1).ok_or_else(too_even)?,
                    meter,
                )?);
            }
        }
        Ok(results.into_iter().min().unwrap_or(hash))
    }

    /// The hash under some labelling that tells all symbols apart.
    fn first(&self, mut colours: Vec<u128>, meter: &mut Meter) -> Result<u128, Error> {
        for _ in 0..DEEPEST {
            let (hash, shared) = self.refine(&mut colours, meter)?;
            let Some(&symbol) = shared.first() else { return Ok(hash) };
            colours[symbol] = then(colours[symbol], hash);
        }
        Err(too_even())
    }
}

fn too_even() -> Error {
    let message = format!(
        "the clues treat over {DEEPEST} items alike, which is too many for a fingerprint; add clues that tell them apart"
    );
    Error::invalid(FaultKind::TooLarge, message)
}
