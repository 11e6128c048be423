//! Bytes as people save them, and errors that point into them.
