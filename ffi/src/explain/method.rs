//! Methods, for any kind of puzzle.
//!
//! A level is "easy", "medium", "hard", "expert" or "extreme". A technique goes by its name too, as
//! in "cross_out". A null method has every technique.

use logigrid::Method;

use crate::prelude::*;

/// The techniques that a solver may use.
pub struct logigrid_method {
    inner: Method,
}

pub(crate) fn method_of(method: Option<&logigrid_method>) -> Method {
    method.map(|method| method.inner).unwrap_or_default()
}

exports!(
    /// Makes a method with every technique.
    fn logigrid_method_new(method: Out<*mut logigrid_method>) {
        give(logigrid_method { inner: Method::new() })
    }

    /// Frees a method.
    fn logigrid_method_free(method: Box<logigrid_method>);

    /// Turns off every technique above this level.
    fn logigrid_method_up_to(method: &mut logigrid_method, level: &str) {
        let method = &mut method.inner;
        *method = method.up_to(level.parse()?);
    }

    /// Turns one technique on or off.
    fn logigrid_method_set_technique(method: &mut logigrid_method, technique: &str, on: bool) {
        let (method, technique) = (&mut method.inner, technique.parse()?);
        *method = if on { method.with(technique) } else { method.without(technique) };
    }

    /// Turns every technique off, so that a few can be turned on.
    fn logigrid_method_clear_techniques(method: &mut logigrid_method) {
        method.inner = method.inner.only([]);
    }

    /// Makes and cites only marks on this board: "pairs" for every two categories, which is the
    /// default, or "rows" for each against the rows.
    fn logigrid_method_set_board(method: &mut logigrid_method, board: &str) {
        let method = &mut method.inner;
        *method = method.board(board.parse()?);
    }

    /// Tells walk-throughs and hints in this style: "full", which is the default, or "brief".
    fn logigrid_method_set_style(method: &mut logigrid_method, style: &str) {
        let method = &mut method.inner;
        *method = method.style(style.parse()?);
    }
);
