"""Playing a puzzle of any kind."""
