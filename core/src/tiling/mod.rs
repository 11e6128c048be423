//! Exact cover and Dominosa.
