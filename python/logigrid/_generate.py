"""Generating puzzles."""

__all__: list[str] = []
