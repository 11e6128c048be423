//! Every solution, by trying every filling.
