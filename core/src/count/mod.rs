//! Exact counts, odds, samples and questions.
