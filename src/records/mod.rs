//! Generated records, archives and batches.
