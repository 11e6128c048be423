//! The second model: named variables and rules.
