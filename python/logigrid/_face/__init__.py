"""The calls that every kind of puzzle has, and their results."""
