"""Puzzles of categories and clues, and the calls that only they have."""
