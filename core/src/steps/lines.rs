//! What a line settles by its counts alone. A line is some cells of which a bounded number are
//! ticks: an item against a category, the values of a variable, or the marks of a rule.

/// A line's bounds on its ticks, and its cells so far.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tallies {
    pub(crate) min: usize,
    pub(crate) max: usize,
    pub(crate) ticks: usize,
    pub(crate) open: usize,
}

/// What an argument about one line comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    /// All its open cells get the same mark.
    Fill,
    /// It is out of its bounds.
    Broken,
}

impl Tallies {
    /// A line that has as many ticks as it may has crosses everywhere else.
    #[inline]
    pub(crate) fn cross_out(self) -> Option<Finding> {
        match self.ticks > self.max {
            true => Some(Finding::Broken),
            false => (self.ticks == self.max && self.open > 0).then_some(Finding::Fill),
        }
    }

    /// A line that needs every cell that it has left has ticks there.
    #[inline]
    pub(crate) fn last_one(self) -> Option<Finding> {
        match self.ticks + self.open < self.min {
            true => Some(Finding::Broken),
            false => (self.ticks + self.open == self.min && self.open > 0).then_some(Finding::Fill),
        }
    }
}
