//! The `logigrid` command.
