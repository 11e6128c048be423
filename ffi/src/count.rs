//! Counting, odds, samples and questions.
