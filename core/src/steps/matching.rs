//! Bipartite matching by augmenting paths, from which Hall sets are read off.

/// Fills `owners`, which starts empty, with the taker of each value. If some takers have too few
/// values between them, returns those takers.
pub(crate) fn assign<I: Iterator<Item = usize>>(
    takers: usize,
    mut options: impl FnMut(usize) -> I,
    owners: &mut [Option<usize>],
) -> Result<(), Vec<usize>> {
    for taker in 0..takers {
        if let Some(free) = options(taker).find(|&value| owners[value].is_none()) {
            owners[free] = Some(taker);
            continue;
        }
        // Each entry is a taker that could move: the value it would give up, and to which entry.
        let mut movers = vec![(taker, None)];
        let (mut seen, mut at) = (vec![false; owners.len()], 0);
        let mut free = 'search: loop {
            let Some(&(mover, _)) = movers.get(at) else {
                return Err(movers.into_iter().map(|(mover, _)| mover).collect());
            };
            for value in options(mover).filter(|&value| !std::mem::replace(&mut seen[value], true))
            {
                let Some(owner) = owners[value] else { break 'search value };
                movers.push((owner, Some((value, at))));
            }
            at += 1;
        };
        loop {
            owners[free] = Some(movers[at].0);
            let Some(given_up) = movers[at].1 else { break };
            (free, at) = given_up;
        }
    }
    Ok(())
}
