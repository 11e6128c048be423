//! Explanations and hints.
