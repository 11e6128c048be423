"""Generating puzzles."""
