//! Dominosa grids as text.
