//! Search for small networks, where setting up the learning solver would be most of the cost.

use crate::base::{Halt, Meter};
use crate::network::Network;

/// Returns false, having reported nothing, if the network is better left to the solver.
pub(super) fn find(
    _network: &Network,
    _at_most: usize,
    _meter: &mut Meter,
    _report: &mut dyn FnMut(&[u64]),
) -> Result<bool, Halt> {
    Ok(false)
}
