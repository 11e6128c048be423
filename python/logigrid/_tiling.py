"""Tilings."""

__all__: list[str] = []
