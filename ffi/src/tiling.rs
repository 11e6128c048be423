//! Tilings.
