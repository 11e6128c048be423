"""What every layer uses: errors, limits, sizes, and the ways that results show themselves."""
