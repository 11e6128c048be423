//! Models of variables and rules.
