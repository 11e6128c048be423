//! Finite-domain constraints.
