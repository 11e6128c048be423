//! The reasoner for grids: the techniques that a person uses, on the marks that a person sees.

pub(crate) mod parts;
