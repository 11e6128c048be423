"""Models of variables and rules."""

__all__: list[str] = []
